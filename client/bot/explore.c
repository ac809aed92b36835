#include "client/bot/explore.h"

#include "client/bot/script.h"
#include "common/base/files.h"

extern const char BOT_EXPLORER[];

enum { SEEDS = 1000000 };

void explore_prepare(ServerOptions *server)
{
    if (server->seed < 0) server->seed = g_random_int_range(0, SEEDS);
    if (server->record) return;
    g_autofree char *folder = home_path(HOME_CACHE, "recordings");
    g_autofree char *whole = g_canonicalize_filename(server->mission, NULL),
                    *name = g_path_get_basename(whole);
    g_mkdir_with_parents(folder, 0700);
    server->record = g_strdup_printf("%s/%s-%" G_GINT64_FORMAT ".rec", folder, name, server->seed);
}

int explore_run(Crew *crew, const ServerOptions *server, const ExploreOptions *options)
{
    g_autofree char *seed = g_strdup_printf("%" G_GINT64_FORMAT, server->seed);
    g_autofree char *players = g_strdup_printf("%d", options->players);
    g_autofree char *seconds = g_strdup_printf("%.0f", options->seconds);
    char name[] = "=[explorer]", json[] = "json";
    char *arguments[] = {name, seed, players, seconds, server->record, options->json ? json : NULL, NULL};
    return script_play_text(crew, BOT_EXPLORER, arguments);
}
