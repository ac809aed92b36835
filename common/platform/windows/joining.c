/* GLib joins paths with backslashes here. The linker sends each call of g_build_filename to this instead. */
#include <glib.h>

char *__wrap_g_build_filename(const char *first, ...);

char *__wrap_g_build_filename(const char *first, ...)
{
    va_list rest;
    va_start(rest, first);
    char *path = g_build_filename_valist(first, &rest);
    va_end(rest);
    return g_strdelimit(path, "\\", '/');
}
