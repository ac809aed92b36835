#include "common/tiled/tiled_reader.h"

#include "common/assets/picture.h"
#include "common/base/each.h"
#include "common/base/text.h"

enum { FRAME_MILLISECONDS_MAX = 3600000, TILE_OVERHEAD = 256, NAME_CHARACTERS_KEPT = 128 };

static void destroy_tile(void *data)
{
    TiledTile *tile = data;
    g_free(tile->class);
    g_free(tile->ground);
    g_free(tile->footsteps);
    g_free(tile->current);
    g_free(tile->image.path);
    properties_unref(tile->properties);
    g_clear_pointer(&tile->frames, g_array_unref);
    g_clear_pointer(&tile->shapes, g_array_unref);
    g_free(tile);
}

static void clear_tileset(void *data)
{
    TiledTileset *tileset = data;
    g_free(tileset->name);
    g_free(tileset->image.path);
    properties_unref(tileset->properties);
    g_hash_table_unref(tileset->tiles);
}

void tileset_unref(void *tileset)
{
    g_atomic_rc_box_release_full(tileset, clear_tileset);
}

GHashTable *tiled_tileset_cache_create(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, tileset_unref);
}

static GArray *read_frames(const Reader *reader, const json_t *node)
{
    const json_t *list = read_list(reader, node, "animation");
    if (!json_array_size(list)) return NULL;
    GArray *frames = g_array_new(FALSE, FALSE, sizeof(TiledFrame));
    int64_t ends = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        ends += read_integer(reader, item, "duration", 0, 0, FRAME_MILLISECONDS_MAX);
        TiledFrame frame = {read_integer(reader, item, "tileid", REQUIRED, 0, GID_NUMBER),
                            MIN(ends, UINT32_MAX)};
        g_array_append_val(frames, frame);
    }
    return frames;
}

static void read_tile_picture(const Reader *reader, const json_t *node, const TiledTileset *tileset,
                              TiledTile *tile)
{
    tile->image = read_image(reader, node);
    int64_t width = read_integer(reader, node, "width", 0, 0, PICTURE_SIDE_MAX);
    int64_t height = read_integer(reader, node, "height", 0, 0, PICTURE_SIDE_MAX);
    tile->part = (TiledRect){read_integer(reader, node, "x", 0, 0, PICTURE_SIDE_MAX),
                             read_integer(reader, node, "y", 0, 0, PICTURE_SIDE_MAX),
                             width ? width : tile->image.width, height ? height : tile->image.height};
    tile->declared_size.x = width ? width : read_number(reader, node, "imagewidth", tileset->tile_width);
    tile->declared_size.y = height ? height : read_number(reader, node, "imageheight", tileset->tile_height);
}

static void interpret_tile(const Reader *reader, const json_t *node, TiledTile *tile)
{
    g_autoptr(GArray) properties = properties_merge(NULL, tile->properties);
    inherit_class(reader, node, &properties, tile->class, "tile");
    bool solid = tile->shapes || g_ascii_strcasecmp(tile->class, "solid") == 0;
    tile->solid = properties_flag(properties, "solid", solid);
    tile->light = properties_number(properties, "light", 0);
    tile->ground = g_strdup(properties_string(properties, "ground", NULL));
    tile->current = g_strdup(properties_string(properties, "current", NULL));
    tile->footsteps = g_strdup(properties_string(properties, "footsteps", NULL));
}

static TiledTile *read_tile(const Reader *reader, const json_t *node, TiledTileset *tileset, uint32_t id)
{
    TiledTile *tile = g_new0(TiledTile, 1);
    g_hash_table_insert(tileset->tiles, GUINT_TO_POINTER(id), tile);
    reader_spend(reader, node, TILE_OVERHEAD);
    tile->class = read_class(reader, node, "");
    tile->properties = read_properties(reader, node);
    tile->frames = read_frames(reader, node);
    read_tile_picture(reader, node, tileset, tile);
    const json_t *shapes = json_object_get(node, "objectgroup");
    if (json_array_size(json_object_get(shapes, "objects")))
        tile->shapes = read_objects(reader, shapes, read_tile_shape);
    interpret_tile(reader, node, tile);
    return tile;
}

/* Until Tiled 1.2, JSON kept tiles and their properties in two objects, by id. */
static void read_old_tiles(const Reader *reader, const json_t *node, const char *key, TiledTileset *tileset)
{
    const char *number;
    json_t *entry;
    json_object_foreach (json_object_get(node, key), number, entry) {
        guint64 id;
        if (!g_ascii_string_to_unsigned(number, 10, 0, GID_NUMBER, &id, NULL))
            reader_fail(reader, node, "\"%.40s\" is not the id of a tile", number);
        if (!reader_ok(reader)) return;
        if (g_hash_table_contains(tileset->tiles, GUINT_TO_POINTER(id))) continue;
        TiledTile *tile =
            read_tile(reader, json_object_get(json_object_get(node, "tiles"), number), tileset, id);
        properties_unref(tile->properties);
        const json_t *values = json_object_get(json_object_get(node, "tileproperties"), number);
        tile->properties = read_property_values(reader, node, values);
        interpret_tile(reader, node, tile);
    }
}

static void read_tiles(const Reader *reader, const json_t *node, TiledTileset *tileset)
{
    read_old_tiles(reader, node, "tiles", tileset);
    read_old_tiles(reader, node, "tileproperties", tileset);
    if (json_is_object(json_object_get(node, "tiles"))) return;
    const json_t *list = read_list(reader, node, "tiles");
    for (size_t i = 0; i < json_array_size(list) && reader_ok(reader); i++) {
        const json_t *item = json_array_get(list, i);
        read_tile(reader, item, tileset, read_integer(reader, item, "id", REQUIRED, 0, GID_NUMBER));
    }
}

static void read_layout(const Reader *reader, const json_t *node, TiledTileset *tileset)
{
    static const char *const alignments[] = {"unspecified", "topleft",     "top",   "topright",
                                             "left",        "center",      "right", "bottomleft",
                                             "bottom",      "bottomright", NULL};
    const json_t *offset = json_object_get(node, "tileoffset");
    tileset->offset = (Pixel){read_number(reader, offset, "x", 0), read_number(reader, offset, "y", 0)};
    int alignment = read_word(reader, node, "objectalignment", alignments);
    int column = (alignment - 1) % 3, row = (alignment - 1) / 3;
    tileset->aligned = alignment > 0;
    tileset->alignment = (Pixel){column / 2.0, row / 2.0};
    tileset->fits_grid = read_word(reader, node, "tilerendersize", (const char *[]){"tile", "grid", NULL});
    tileset->keeps_aspect =
        read_word(reader, node, "fillmode", (const char *[]){"stretch", "preserve-aspect-fit", NULL});
    const json_t *grid = json_object_get(node, "grid");
    if (g_str_equal(read_string(grid, "orientation", ""), "isometric"))
        tileset->diamond =
            (Pixel){read_number(reader, grid, "width", 0), read_number(reader, grid, "height", 0)};
}

static int count_tiles(const TiledTileset *tileset, int image_side, int tile_side)
{
    int64_t room = (int64_t)image_side - tileset->margin + tileset->spacing;
    return (int)CLAMP(room / (tile_side + tileset->spacing), 0, PICTURE_SIDE_MAX);
}

static TiledTileset *build_tileset(const Reader *reader, const json_t *node)
{
    TiledTileset *tileset = g_atomic_rc_box_new0(TiledTileset);
    tileset->tiles = g_hash_table_new_full(NULL, NULL, NULL, destroy_tile);
    tileset->name = text_start(read_string(node, "name", ""), NAME_CHARACTERS_KEPT);
    int least = *read_string(node, "image", "") ? 1 : 0;
    tileset->tile_width = (int)read_integer(reader, node, "tilewidth", REQUIRED, least, PICTURE_SIDE_MAX);
    tileset->tile_height = (int)read_integer(reader, node, "tileheight", REQUIRED, least, PICTURE_SIDE_MAX);
    tileset->margin = (int)read_integer(reader, node, "margin", 0, 0, PICTURE_SIDE_MAX);
    tileset->spacing = (int)read_integer(reader, node, "spacing", 0, 0, PICTURE_SIDE_MAX);
    tileset->image = read_image(reader, node);
    if (tileset->image.path) {
        tileset->columns = count_tiles(tileset, tileset->image.width, tileset->tile_width);
        tileset->rows = count_tiles(tileset, tileset->image.height, tileset->tile_height);
    }
    tileset->properties = read_classed_properties(reader, node, "tileset");
    read_layout(reader, node, tileset);
    read_tiles(reader, node, tileset);
    if (!reader_ok(reader)) g_clear_pointer(&tileset, tileset_unref);
    return tileset;
}

static TiledTileset *read_external(const Reader *from, const json_t *node, const char *path)
{
    TiledLoad *load = from->load;
    TiledTileset *tileset = g_hash_table_lookup(load->tilesets, path);
    if (tileset) return g_atomic_rc_box_acquire(tileset);
    g_auto(Reader) reader = {load, path};
    if (!reader_open(&reader, "tileset", from, node)) return NULL;
    if (json_object_get(reader.root, "source"))
        reader_fail(&reader, reader.root,
                    "a tileset's file cannot refer to another: that could form a cycle");
    tileset = build_tileset(&reader, reader.root);
    if (tileset) g_hash_table_insert(load->tilesets, g_strdup(path), g_atomic_rc_box_acquire(tileset));
    return tileset;
}

TiledTileset *read_tileset(const Reader *reader, const json_t *node)
{
    GPtrArray *owned = reader->load->map->tilesets;
    g_autofree char *path = read_path(reader, node, "source");
    TiledTileset *tileset = path ? read_external(reader, node, path) : build_tileset(reader, node);
    if (!tileset) return NULL;
    if (g_ptr_array_find(owned, tileset, NULL))
        tileset_unref(tileset);
    else
        g_ptr_array_add(owned, tileset);
    if (owned->len > TILED_TILESETS_MAX)
        reader_fail(reader, node, "the map is past the limit of %d tilesets", TILED_TILESETS_MAX);
    return tileset;
}
