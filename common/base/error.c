#include "common/base/error.h"

bool error_set(Error *error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    g_strlcpy(error->text, text, sizeof error->text);
    return false;
}

bool error_wrap(Error *error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *doing = g_strdup_vprintf(format, values);
    va_end(values);
    return error_set(error, "%s: %s", doing, error->text);
}

bool error_take(Error *error, GError *cause)
{
    error_set(error, "%s", cause->message);
    g_error_free(cause);
    return false;
}
