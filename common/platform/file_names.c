#include "common/platform/files.h"

static bool is_device(const char *name)
{
    static const char *const DEVICES[] = {"con", "prn", "aux", "nul", "conin$", "conout$", NULL};
    static const char *const NUMBERS[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³", NULL};
    g_autofree char *stem = g_strchomp(g_ascii_strdown(name, (gssize)strcspn(name, ".")));
    bool is_port = g_str_has_prefix(stem, "com") || g_str_has_prefix(stem, "lpt");
    return g_strv_contains(DEVICES, stem) || (is_port && g_strv_contains(NUMBERS, stem + strlen("com")));
}

static const char *name_fault(const char *name)
{
    if (g_str_equal(name, ".") || g_str_equal(name, "..")) return NULL;
    for (const char *at = name; *at; at++)
        if ((unsigned char)*at < ' ' || strchr("<>:\"\\|?*", *at))
            return "a name there cannot hold any of < > : \" \\ | ? *";
    if (g_str_has_suffix(name, ".") || g_str_has_suffix(name, " "))
        return "a name there cannot end in a dot or a space";
    return is_device(name) ? "it keeps that name for a device" : NULL;
}

const char *path_fault_on_windows(const char *relative)
{
    g_auto(GStrv) names = g_strsplit(relative, "/", -1);
    const char *fault = NULL;
    for (char **name = names; *name && !fault; name++) fault = name_fault(*name);
    return fault;
}
