#include "client/shell/launch.h"

#include "common/base/text.h"

void launch_init(Launch *launch)
{
    *launch = (Launch){0};
    server_options_init(&launch->server);
}

void launch_clear(Launch *launch)
{
    server_options_clear(&launch->server);
    g_free(launch->invitation);
    g_free(launch->name);
    g_free(launch->role);
    launch_init(launch);
}

void launch_set(char **string, const char *text)
{
    text_replace(string, text && *text ? text : NULL);
}
