/* What an author made in Tiled that has no effect in the game. */
#include "common/base/each.h"
#include "common/base/text.h"
#include "common/level/current.h"
#include "common/mission/atlas.h"
#include "common/platform/files.h"
#include "server/check/check.h"

#include <math.h>

static void check_current(Check *check, const char *current, const char *where)
{
    Error error;
    if (current && !current_parse(current, &(Point){0}, &error))
        check_report(check, SEVERITY_ERROR, "%s: %s", where, error.text);
}

static void check_layer(Check *check, const Level *level, const TiledLayer *layer, const char *where)
{
    const char *current = properties_string(layer->properties, "current", NULL);
    check_current(check, current, where);
    if (current && !layer->gids)
        check_report(check, SEVERITY_WARNING, "%s: `current` is read only on tiles and tile layers", where);
    if (layer->blends)
        check_report(check, SEVERITY_WARNING, "%s: its blend mode is not read, so it is drawn normally",
                     where);
    if (layer->solid && layer->kind == LAYER_IMAGE)
        check_report(check, SEVERITY_WARNING, "%s: a picture blocks nothing: draw walls as tiles or shapes",
                     where);
    Pixel tile = level->projection.tile;
    if (layer->solid && layer->gids &&
        (fabs(layer->offset.x) > tile.x / 2 || fabs(layer->offset.y) > tile.y / 2))
        check_report(check, SEVERITY_WARNING, "%s: its offset does not move the cells that it blocks", where);
    if (properties_get(layer->properties, "light").kind != VALUE_NIL)
        check_report(check, SEVERITY_WARNING, "%s: `light` is read on tiles and objects, not on a layer",
                     where);
}

static void check_tiles(Check *check, const Level *level, const TiledLayer *layer, const char *where)
{
    const TiledMap *map = level->map;
    uint32_t last = 0;
    bool lacks_one = false;
    for (int i = 0; i < map->cells.width * map->cells.height; i++) {
        uint32_t gid = layer->gids[i] & GID_NUMBER;
        if (!gid || gid == last) continue;
        last = gid;
        const TiledTile *tile = tiled_tile_info(tiled_find_tile(map, gid));
        if (tile && tiled_is_marker(&(TiledObject){.class = tile->class}))
            check_report(check, SEVERITY_WARNING,
                         "%s: a tile of class \"%s\" counts only as an object, not on a tile layer", where,
                         tile->class);
        if (lacks_one || layer->collision || level_has_gid(level, gid)) continue;
        lacks_one = true;
        check_report(check, SEVERITY_WARNING, "%s: no tileset has a picture for tile %u", where, gid);
    }
}

static void check_object(Check *check, const Level *level, const TiledLayer *layer, const TiledObject *object)
{
    static const char *const NEEDS[][2] = {
        {"script", "event"}, {"monster", "event"}, {"sprite", "event"}, {"map", "door"}, {"spawn", "door"}};
    if (tiled_is_marker(object)) return;
    g_autofree char *where = level_locate(level, object);
    if (object->shape == SHAPE_TEXT && object->visible && layer->visible && !layer->collision)
        check_report(check, SEVERITY_WARNING, "%s: text is not drawn in the game: hide it if it is a note",
                     where);
    for (size_t i = 0; i < G_N_ELEMENTS(NEEDS); i++) {
        if (!properties_string(object->properties, NEEDS[i][0], NULL)) continue;
        check_report(check, SEVERITY_WARNING, "%s: `%s` is read only on an object of class \"%s\"", where,
                     NEEDS[i][0], NEEDS[i][1]);
        return;
    }
}

static bool has_walls(const Level *level)
{
    const Grid *grid = &level->original_grid;
    int64_t free_cells = 0;
    for (int64_t i = 0; i < (int64_t)grid->width * grid->height; i++) free_cells += !grid->solid[i];
    return free_cells < (int64_t)level->map->cells.width * level->map->cells.height;
}

/* By the words that other engines use. */
static bool suggests_walls(const char *name)
{
    static const char *const STEMS[] = {"wall",   "block", "obstacle",   "solid",
                                        "collid", "colis", "impassable", "barrier"};
    g_autofree char *lower = g_ascii_strdown(name, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(STEMS); i++)
        if (strstr(lower, STEMS[i])) return true;
    Nearest nearest = {.word = lower};
    nearest_offer(&nearest, "collision");
    return nearest.best != NULL;
}

static void check_tileset(Check *check, const Level *level, const TiledTileset *tileset, bool is_open)
{
    const char *label = level->map->label;
    for (const char *const *name =
             (const char *const[]){"solid", "light", "ground", "current", "footsteps", NULL};
         *name; name++)
        if (properties_get(tileset->properties, *name).kind != VALUE_NIL)
            check_report(check, SEVERITY_WARNING, "%s: `%s` is read on a tile, not on its whole tileset",
                         label, *name);
    g_autoptr(GList) tiles = g_hash_table_get_values(tileset->tiles);
    g_autofree char *where = g_strdup_printf("%s: tileset \"%s\"", label, tileset->name);
    for (const GList *each = tiles; each; each = each->next) {
        const TiledTile *tile = each->data;
        check_current(check, tile->current, where);
        if (!is_open || tile->solid || !tile->properties) continue;
        FOR_EACH_VALUE (Property, property, tile->properties)
            if (suggests_walls(property->name) && properties_flag(tile->properties, property->name, false))
                check_report(
                    check, SEVERITY_WARNING,
                    "%s: nothing on this map blocks, and its tiles' `%s` is not read: call it `solid`", label,
                    property->name);
    }
}

static void check_level(Check *check, const Level *level)
{
    const char *label = level->map->label;
    bool is_open = !has_walls(level);
    FOR_EACH (TiledLayer, layer, level->map->layers) {
        g_autofree char *where = layer->line
                                     ? g_strdup_printf("%s:%d: layer \"%s\"", label, layer->line, layer->name)
                                     : g_strdup_printf("%s: layer \"%s\"", label, layer->name);
        check_layer(check, level, layer, where);
        if (is_open && properties_flag(layer->properties, "solid", true) && !layer->solid &&
            suggests_walls(layer->name))
            check_report(check, SEVERITY_WARNING,
                         "%s: nothing on this map blocks: if this layer should, give it the property `solid`",
                         where);
        if (layer->gids) check_tiles(check, level, layer, where);
        if (layer->objects)
            FOR_EACH_VALUE (TiledObject, object, layer->objects) check_object(check, level, layer, object);
    }
    FOR_EACH (TiledTileset, tileset, level->map->tilesets) check_tileset(check, level, tileset, is_open);
}

static bool is_named_world(const Mission *mission, const Mod *mod, const char *file)
{
    FOR_EACH (MissionWorld, world, mission->worlds) {
        g_autofree char *tidy = source_join(".", world->path),
                        *path = g_build_filename(mod->folder, tidy, NULL);
        if (g_str_equal(path, file)) return true;
    }
    return false;
}

/* Windows cannot hold these, so it would lose them or refuse the pack. */
static void check_names_travel(Check *check, const Mod *mod)
{
    g_autoptr(GHashTable) spellings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GPtrArray) files = mod_list_files(mod, "");
    FOR_EACH (char, file, files) {
        const char *fault = path_fault_on_windows(file);
        if (fault)
            check_report(check, SEVERITY_WARNING, "%s/%s: Windows cannot have this file, as %s", mod->folder,
                         file, fault);
        for (size_t size = 1; size <= strlen(file); size++) {
            if (file[size] && file[size] != '/') continue;
            g_autofree char *part = g_utf8_make_valid(file, (gssize)size), *folded = g_utf8_strdown(part, -1);
            const char *other = g_hash_table_lookup(spellings, folded);
            if (!other)
                g_hash_table_insert(spellings, g_steal_pointer(&folded), g_steal_pointer(&part));
            else if (!g_str_equal(other, part))
                check_report(check, SEVERITY_WARNING,
                             "%s/%s: Windows takes this for %s, as only capitals differ", mod->folder, part,
                             other);
        }
    }
}

static void check_files(Check *check, const Mod *mod)
{
    check_names_travel(check, mod);
    g_autoptr(GPtrArray) worlds = atlas_list_files(mod->folder, false, ".world");
    FOR_EACH (char, file, worlds)
        if (!is_named_world(check->content->mission, mod, file))
            check_report(check, SEVERITY_WARNING,
                         "%s: this world is not read until mission.json names it as \"world\"", file);
    g_autoptr(GPtrArray) files = mod_list_files(mod, "maps");
    FOR_EACH (char, file, files) {
        bool is_map = g_str_has_suffix(file, ".tmx") || g_str_has_suffix(file, ".tmj");
        if (is_map && strchr(file, '/') != strrchr(file, '/'))
            check_report(check, SEVERITY_WARNING,
                         "%s/%s: this map is not read, as it is not directly in maps/", mod->folder, file);
    }
}

void check_unread(Check *check)
{
    FOR_EACH (char, doubt, check->content->doubts) check_report(check, SEVERITY_WARNING, "%s", doubt);
    FOR_EACH (Mod, mod, check->content->mission->mods) check_files(check, mod);
    FOR_EACH (Level, level, check->content->levels) check_level(check, level);
}
