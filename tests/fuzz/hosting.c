/* One text, read as a host's file of options and as what a home remembers of a world. */
#include "common/base/each.h"
#include "common/platform/files.h"
#include "server/host/config_file.h"
#include "server/host/world_memory.h"
#include "tests/fuzz/fuzz.h"

static void try_options(const uint8_t *data, size_t size)
{
    static const GOptionEntry ENTRIES[] = {{"port", .arg = G_OPTION_ARG_INT},
                                           {"seed", .arg = G_OPTION_ARG_INT64},
                                           {"web", .arg = G_OPTION_ARG_NONE},
                                           {"relay", .arg = G_OPTION_ARG_STRING},
                                           {"save", .arg = G_OPTION_ARG_FILENAME},
                                           {"allow-folder", .arg = G_OPTION_ARG_FILENAME_ARRAY},
                                           {0}};
    g_autofree char *path = fuzz_write("options", data, size);
    g_auto(GStrv) arguments = config_file_read(path, ENTRIES, &(Error){0});
    for (char **argument = arguments; argument && *argument; argument++)
        g_assert(g_str_has_prefix(*argument, "--"));
}

static void try_memory(const uint8_t *data, size_t size)
{
    g_autofree char *save = home_path(HOME_DATA, "world.db"), *secret = world_memory_secret_file(save);
    g_autoptr(GString) path = g_string_new(secret);
    g_string_replace(path, ".secret", ".json", 0);
    Error error;
    if (!file_write(path->str, size ? data : (const uint8_t *)"", size, &error)) g_error("%s", error.text);
    g_auto(WorldMemory) memory = {0};
    world_memory_read(&memory, save, &error);
    g_assert(memory.save && memory.port >= 0 && memory.port <= UINT16_MAX);
}

void fuzz_one(const uint8_t *data, size_t size)
{
    try_options(data, size);
    try_memory(data, size);
}

void fuzz_make_seeds(void)
{
    fuzz_offer_text("\xef\xbb\xbf# Friday\r\nport = 28001\nweb = true\n\nsave = ~/a "
                    "b.db\nrelay=[::1]:4\nallow-folder = ..\nseed = -1\n");
    fuzz_offer_json(
        "{'version':1,'save':'file:///a%20b.db','character':'Ann','password':'plum','port':1,'upnp':true,"
        "'public':false,'listed':true,'web':true,'world_id':'ab','relay':'c','relay_password':'d'}");
}
