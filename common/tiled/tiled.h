/* A map as Tiled 1.0 to 1.12 saves it, in XML or JSON, with its templates applied and its groups folded into
 * their layers. A map owns all that it points to. Loading keeps no shared state, so any thread may do it. */
#pragma once

#include "common/assets/source.h"
#include "common/sim/projection.h"
#include "common/tiled/properties.h"

enum {
    TILED_SIDE_MAX = 4096,        /* cells */
    TILED_COORDINATE_MAX = 8192,  /* cells from the origin of an infinite map */
    TILED_AREA_MAX = 2048 * 2048, /* cells in one layer */
    TILED_CELLS_MAX = 32 << 20,   /* in all layers */
    TILED_LAYERS_MAX = 256,       /* not counting groups */
    TILED_OBJECTS_MAX = 100000,   /* in a map */
    TILED_TILESETS_MAX = 1024,
    TILED_PATTERNS_MAX = 64,            /* in a world */
    TILED_TILE_SIDE_MAX = 4096,         /* pixels */
    TILED_DEPTH_MAX = 64,               /* of nested elements */
    TILED_DETAIL_BYTES_MAX = 128 << 20, /* of names, properties and tile entries, inherited copies too */
};

/* A gid is a tile's number in its map, under four flags. */
#define GID_FLIP_X 0x80000000U
#define GID_FLIP_Y 0x40000000U
#define GID_FLIP_DIAGONAL 0x20000000U /* on a hexagonal map, a turn of 60 degrees */
#define GID_TURN_120 0x10000000U
#define GID_NUMBER 0x0fffffffU

typedef enum { TILED_ORTHOGONAL, TILED_ISOMETRIC, TILED_STAGGERED, TILED_HEXAGONAL } TiledOrientation;

typedef struct {
    uint8_t red, green, blue, alpha;
} TiledColour;

typedef struct {
    int32_t x, y, width, height;
} TiledRect;

typedef struct {
    char *path;        /* for the map's FileSource; NULL when there is no picture */
    int width, height; /* the real ones, unless the source is without images */
    TiledColour key;   /* drawn as clear, when its alpha is not 0 */
} TiledImage;

typedef struct TiledTileset TiledTileset;

/* A tile, wherever it is placed. */
typedef struct {
    const TiledTileset *tileset; /* NULL for none */
    uint32_t id, flags;
} TiledTileRef;

typedef enum {
    SHAPE_RECTANGLE,
    SHAPE_ELLIPSE,
    SHAPE_CAPSULE,
    SHAPE_POINT,
    SHAPE_POLYGON,
    SHAPE_POLYLINE,
    SHAPE_TEXT
} TiledShape;

typedef struct {
    int id, line;       /* the line is 0 in JSON */
    char *name, *class; /* never NULL */
    TiledShape shape;   /* a tile object is a rectangle */
    Pixel at, size;     /* in Tiled's object units: see tiled_object_to_pixel */
    bool natural_size;  /* a tile object that states none; `size` is then what its tileset declares */
    double rotation;    /* degrees clockwise round `at` */
    double opacity;
    bool visible;
    TiledTileRef tile;
    GArray *points;         /* of Pixel, from `at`; NULL unless a polygon or polyline */
    Properties *properties; /* its own, over its template's, its tile's and its class's */
} TiledObject;

typedef struct {
    uint32_t id;
    uint32_t ends; /* milliseconds from the start of the animation */
} TiledFrame;

/* What a tileset says of one tile. Most tiles of a sheet have no such entry. */
typedef struct {
    char *class;
    Properties *properties; /* its own, without its class's */
    TiledImage image;       /* in a collection */
    TiledRect part;         /* of that image */
    Pixel declared_size;
    GArray *frames;  /* of TiledFrame, or NULL */
    GArray *shapes;  /* of TiledObject, or NULL */
    bool solid;      /* by property, class or collision shape */
    double light;    /* radius in cells */
    char *ground;    /* such as "water"; NULL when not given */
    char *current;   /* such as "e 6"; likewise */
    char *footsteps; /* a sound; likewise */
} TiledTile;

struct TiledTileset {
    char *name; /* never NULL */
    int tile_width, tile_height, margin, spacing;
    int columns, rows; /* of the sheet; 0 for a collection */
    TiledImage image;
    Pixel offset;
    bool aligned;      /* it sets the anchor of its tile objects */
    Pixel alignment;   /* that anchor, in fractions of the size from the top left */
    bool fits_grid;    /* tiles are drawn at the map's tile size */
    bool keeps_aspect; /* a resized tile keeps its proportions */
    Pixel diamond;     /* the grid on which its tiles' shapes are drawn, if that is isometric; else 0 */
    Properties *properties;
    GHashTable *tiles; /* GUINT_TO_POINTER(id) to TiledTile */
};

typedef enum { LAYER_TILES, LAYER_OBJECTS, LAYER_IMAGE } TiledLayerKind;

typedef struct {
    TiledLayerKind kind;
    char *name;
    int line;               /* 0 in JSON */
    Properties *properties; /* its own, over its class's and its groups' */
    bool collision;         /* it only marks walls, as its name or class says, or those of a group round it */
    bool solid;             /* all on it blocks: it marks walls, or has the property `solid` */
    bool blends;            /* by a mode other than the normal one */
    bool visible;
    double opacity;
    TiledColour tint;
    Pixel offset, parallax;

    const uint32_t *gids; /* tiles: row by row over the map's `cells` */

    GArray *objects;    /* objects: of TiledObject */
    bool in_file_order; /* rather than from the top down */

    TiledImage image;
    bool repeat_x, repeat_y;
} TiledLayer;

typedef struct {
    uint32_t first_gid;
    TiledTileset *tileset;
} TiledGidRange;

typedef struct {
    char *label; /* of its file */
    TiledOrientation orientation;
    TiledRect cells; /* of an infinite map: the bounds of its 16 x 16 blocks that hold a tile */
    int declared_height;
    int tile_width, tile_height, hex_side;
    bool stagger_x, stagger_even;
    bool draws_leftward, draws_upward;
    TiledColour background;
    Pixel parallax_origin;
    Properties *properties;
    GPtrArray *layers;   /* of TiledLayer, from the bottom up */
    GArray *ranges;      /* of TiledGidRange, rising */
    GPtrArray *tilesets; /* of TiledTileset: each once, those of templates too */
} TiledMap;

/* NULL on failure, with the file, the line where there is one, and the cause. */
TiledMap *tiled_load(const FileSource *source, const char *path, Error *error);
void tiled_destroy(TiledMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TiledMap, tiled_destroy)

/* For FileSource.tilesets. Free it with g_hash_table_unref, before or after its maps. */
GHashTable *tiled_tileset_cache_create(void);

/* The classes of a .tiled-project file, for FileSource.classes: a new reference, or NULL on failure. Sets
 * `has_type_file` when the project leaves its classes to another file, as Tiled 1.8 and earlier did. */
json_t *tiled_load_classes(const FileSource *source, const char *path, bool *has_type_file, Error *error);

/* A map in a world. */
typedef struct {
    char *path;
    Pixel at; /* of its pixel (0, 0) */
} TiledPlacement;

/* The maps of a .world file: a new array of TiledPlacement, or NULL on failure. Its patterns choose among
 * `paths` (of char), which are the source's maps. */
GArray *tiled_load_world(const FileSource *source, const char *path, const GPtrArray *paths, Error *error);

/* A .json file may be a map, a tileset or a template. One that is malformed counts as a map. */
bool tiled_json_is_map(GBytes *bytes);

const char *tiled_orientation_name(TiledOrientation orientation);

TiledTileRef tiled_find_tile(const TiledMap *map, uint32_t gid);

/* NULL when the tileset says nothing of it. */
const TiledTile *tiled_tile_info(TiledTileRef tile);

/* The picture that holds a tile, and where in it. NULL when the tileset has no such tile. */
const TiledImage *tiled_tile_picture(TiledTileRef tile, TiledRect *part);

/* Where a layer keeps the gid of one of Tiled's cells. NULL off the map. */
const uint32_t *tiled_gid_at(const TiledMap *map, const TiledLayer *layer, Cell tiled);

/* In any letter case. */
bool tiled_is_class(const TiledObject *object, const char *class);

/* True for an event, a door or a spawn, which never blocks by its shape. */
bool tiled_is_marker(const TiledObject *object);
