#include "client/device/image.h"
#include "client/render/map_draw.h"
#include "client/render/map_export.h"
#include "client/render/map_textures.h"
#include "common/assets/picture.h"
#include "common/platform/files.h"
#include "tests/support/suite.h"

enum { RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff, WHITE = 0xffffff, SPRITE = 0x808080, SIDE = 32 };

#define TILES(attributes, gids) "<layer " attributes "><data encoding='csv'>" gids "</data></layer>"
#define UPRIGHT(gids)                                                                                        \
    "<layer><properties><property name='upright' value='true'/></properties><data encoding='csv'>" gids      \
    "</data></layer>"

/* A column of three cells of 8 x 8. Tiles are 8 x 24: red, green, blue with a white top left corner, and a
 * fourth that is red for 100 ms and then green for 50. */
static const char *write_map(const char *layers)
{
    SDL_Surface *sheet = SDL_CreateRGBSurfaceWithFormat(0, 32, 24, 32, SDL_PIXELFORMAT_RGB888);
    for (int i = 0; i < 3; i++) SDL_FillRect(sheet, &(SDL_Rect){8 * i, 0, 8, 24}, RED >> 8 * i);
    image_row(sheet, 0)[16] = WHITE;
    ck_assert(image_save(sheet, scratch_path("sheet.png"), &(Error){0}));
    SDL_FreeSurface(sheet);
    g_autofree char *map = g_strdup_printf(
        "<map width='1' height='3' tilewidth='8' tileheight='8'><tileset firstgid='1' tilewidth='8' "
        "tileheight='24'>"
        "<image source='sheet.png'/><tile id='3'><animation><frame tileid='0' duration='100'/>"
        "<frame tileid='1' duration='50'/></animation></tile></tileset>%s</map>",
        layers);
    return scratch_write("map.tmx", map);
}

static void draw_sprite(void *renderer)
{
    SDL_SetRenderDrawColor(renderer, 128, 128, 128, 255);
    SDL_RenderFillRect(renderer, NULL);
}

/* The colour at one point of a frame in play. A sprite covers all that was drawn before it. */
static uint32_t colour_at(const char *layers, MapFrame frame, MapSprite sprite, int x, int y)
{
    Error error;
    FileSource source = source_on_disk();
    g_autoptr(TiledMap) map = tiled_load(&source, write_map(layers), &error);
    ck_assert_msg(map, "%s", error.text);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_ABGR8888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    MapPainter *painter = map_painter_create(renderer, map, &source, &error);
    ck_assert_msg(painter, "%s", error.text);
    sprite.context = renderer;
    frame.sprites = &sprite;
    frame.sprite_count = sprite.draw != NULL;
    map_draw(painter, &frame);
    uint32_t colour = 0;
    SDL_RenderReadPixels(renderer, &(SDL_Rect){x, y, 1, 1}, SDL_PIXELFORMAT_ARGB8888, &colour, sizeof colour);
    map_painter_destroy(painter);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    return colour & WHITE;
}

static const MapFrame WHOLE = {{0, 0, SIDE, SIDE}, 1};
static const MapSprite NOBODY = {0};

START_TEST(a_sprite_shows_through_only_the_overhead_tile_that_covers_it)
{
    const char *layers = TILES("name='ground'", "0,1,0") TILES("name='Over 1'", "0,2,0");
    MapSprite under = {{4, 6}, false, draw_sprite, .size = {2, 2}, .show_through = draw_sprite},
              apart = under;
    apart.foot.y = 23;
    ck_assert_uint_eq(colour_at(layers, WHOLE, under, 4, 4), SPRITE);
    ck_assert_uint_eq(colour_at(layers, WHOLE, apart, 4, 4), GREEN);
}
END_TEST

START_TEST(a_sprite_passes_behind_and_before_what_stands)
{
    static const struct {
        const char *layers;
        uint32_t behind, before;
    } cases[] = {
        {TILES("", "0,2,0") UPRIGHT("0,1,0"), RED, SPRITE},
        {UPRIGHT("0,1,0") TILES("", "0,2,0"), GREEN, GREEN},
        {TILES("", "0,2,0") "<objectgroup><object gid='1' y='16'/></objectgroup>", RED, SPRITE},
        {"<objectgroup><object gid='2' y='18'/></objectgroup>" UPRIGHT("0,1,0"), GREEN, SPRITE},
        {TILES("name='Fringe'", "0,1,0") TILES("name='Collision'", "0,2,0"), RED, SPRITE},
        {TILES("name='ground'", "0,1,0") TILES("name='Over 1'", "0,2,0"), GREEN, GREEN},
        {TILES("name='ground'", "0,1,0") TILES("name='more'", "0,2,0"), SPRITE, SPRITE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *layers = cases[i].layers;
        ck_assert_msg(colour_at(layers, WHOLE, (MapSprite){{4, 6}, false, draw_sprite}, 4, 4) ==
                          cases[i].behind,
                      "%s", layers);
        ck_assert_msg(colour_at(layers, WHOLE, (MapSprite){{4, 20}, false, draw_sprite}, 4, 4) ==
                          cases[i].before,
                      "%s", layers);
    }
    ck_assert_uint_eq(colour_at(UPRIGHT("0,1,0"), WHOLE, (MapSprite){{4, 20}, true, draw_sprite}, 4, 4), RED);
}
END_TEST

START_TEST(an_animation_follows_the_clock)
{
    const uint32_t moments[][2] = {{0, RED}, {99, RED}, {100, GREEN}, {149, GREEN}, {150, RED}};
    for (size_t i = 0; i < G_N_ELEMENTS(moments); i++)
        ck_assert_uint_eq(
            colour_at(TILES("", "0,0,4"), (MapFrame){WHOLE.view, 1, moments[i][0]}, NOBODY, 4, 4),
            moments[i][1]);
}
END_TEST

START_TEST(flips_tint_scale_and_parallax_place_the_right_pixels)
{
    ck_assert_uint_eq(colour_at(TILES("", "0,0,2147483651"), WHOLE, NOBODY, 7, 0), WHITE);
    ck_assert_uint_eq(colour_at(TILES("", "0,0,1073741827"), WHOLE, NOBODY, 0, 23), WHITE);
    ck_assert_uint_eq(colour_at(TILES("", "0,0,2684354563"), WHOLE, NOBODY, 23, 16), WHITE);
    ck_assert_uint_eq(colour_at(TILES("tintcolor='#00ff00'", "0,0,3"), WHOLE, NOBODY, 0, 0), GREEN);
    MapFrame close = {{-2, -2, 6, 6}, 4};
    ck_assert_uint_eq(colour_at(TILES("", "0,0,3"), close, NOBODY, 11, 11), WHITE);
    ck_assert_uint_eq(colour_at(TILES("", "0,0,3"), close, NOBODY, 12, 11), BLUE);
    ck_assert_uint_eq(colour_at(TILES("parallaxx='0.5'", "0,0,3"), WHOLE, NOBODY, SIDE / 4, 0), WHITE);
    const char *repeated = "<imagelayer repeatx='1' offsetx='-1000'><image source='sheet.png'/></imagelayer>";
    ck_assert_uint_eq(colour_at(repeated, WHOLE, NOBODY, 8, 0), WHITE);
}
END_TEST

START_TEST(an_export_shows_collision_layers_and_grows_by_offsets)
{
    Error error;
    const char *png = scratch_path("out.png");
    ck_assert(map_render_file(write_map(TILES("name='collision' offsetx='-2.5' opacity='0.5'", "0,0,1")), png,
                              &error));
    g_autoptr(GBytes) bytes = file_read(png, 1 << 20, &error);
    SDL_Surface *picture = image_decode(bytes, &error);
    ck_assert(picture->w == 11 && picture->h == 24);
    ck_assert_uint_eq(image_row(picture, 5)[4], 0x80000000 | RED);
    ck_assert_uint_eq(image_row(picture, 5)[10], 0);
    SDL_FreeSurface(picture);
    ck_assert(!map_render_file(scratch_path("map.tmx"), scratch_path("no/folder.png"), &error));
    assert_contains(error.text, "cannot write");
}
END_TEST

static SDL_Surface *export_map(const char *text)
{
    Error error;
    const char *png = scratch_path("out.png");
    ck_assert_msg(map_render_file(scratch_write("map.tmx", text), png, &error), "%s", error.text);
    g_autoptr(GBytes) bytes = file_read(png, 1 << 20, &error);
    return image_decode(bytes, &error);
}

/* Each pixel's red and green say where it is. */
static uint32_t ramp_at(int x, int y)
{
    return 0xff000000 | (uint32_t)(x % 251) << 16 | (uint32_t)(y % 251) << 8;
}

static void write_ramp(int width, int height)
{
    SDL_Surface *ramp = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) image_row(ramp, y)[x] = ramp_at(x, y);
    Error error;
    ck_assert(image_save(ramp, scratch_path("ramp.png"), &error));
    SDL_FreeSurface(ramp);
}

START_TEST(a_hexagonal_tile_turns_by_sixths_round_its_centre)
{
    write_ramp(40, 40);
    /* Where the pixel (30, 20) goes, which is 10.5 to the right of the centre and 0.5 below it. */
    static const uint32_t turns[][3] = {{GID_FLIP_DIAGONAL, 24, 29},
                                        {GID_TURN_120, 14, 28},
                                        {GID_FLIP_DIAGONAL | GID_TURN_120, 9, 19},
                                        {GID_FLIP_DIAGONAL | GID_FLIP_X, 14, 11},
                                        {GID_TURN_120 | GID_FLIP_X | GID_FLIP_Y, 25, 11}};
    for (size_t i = 0; i < G_N_ELEMENTS(turns); i++) {
        g_autofree char *map = g_strdup_printf(
            "<map orientation='hexagonal' hexsidelength='20' width='1' height='1' tilewidth='40' "
            "tileheight='40'>"
            "<tileset firstgid='1' tilewidth='40' tileheight='40'><image source='ramp.png'/></tileset>" TILES(
                "", "%u") "</map>",
            1 | turns[i][0]);
        SDL_Surface *picture = export_map(map);
        ck_assert_uint_eq(image_row(picture, (int)turns[i][2])[turns[i][1]], ramp_at(30, 20));
        SDL_FreeSurface(picture);
    }
}
END_TEST

START_TEST(tiles_that_lie_across_textures_are_drawn_whole)
{
    enum { TILE = 25, COUNT = 2 * MAP_TEXTURE_SIDE / TILE, WIDE = TILE * COUNT };
    write_ramp(WIDE, TILE);
    g_autoptr(GString) turned = g_string_new(NULL);
    for (uint32_t i = 0; i < 2 * COUNT; i++)
        g_string_append_printf(turned, "%u,", i < COUNT ? (i + 1) | GID_FLIP_DIAGONAL : 0);
    g_autofree char *map =
        g_strdup_printf("<map width='%d' height='2' tilewidth='25' tileheight='25'><tileset firstgid='1' "
                        "tilewidth='25' tileheight='25'>"
                        "<image source='ramp.png'/></tileset><tileset firstgid='1000' tilewidth='%d' "
                        "tileheight='25'><image source='ramp.png'/></tileset>" TILES(
                            "", "%s") "<objectgroup><object gid='%u' y='50'/></objectgroup></map>",
                        COUNT, WIDE, turned->str, 1000 | GID_FLIP_X);
    SDL_Surface *picture = export_map(map);
    int wrong = 0;
    for (int y = 0; y < TILE; y++) {
        for (int x = 0; x < WIDE; x++) {
            wrong += image_row(picture, y)[x] != ramp_at(x - x % TILE + y, x % TILE);
            wrong += image_row(picture, TILE + y)[x] != ramp_at(WIDE - 1 - x, y);
        }
    }
    ck_assert_int_eq(wrong, 0);
    SDL_FreeSurface(picture);
}
END_TEST

START_TEST(the_widest_picture_is_drawn_close_up)
{
    write_ramp(PICTURE_SIDE_MAX, 8);
    MapFrame far_end = {{PICTURE_SIDE_MAX - 8, 0, PICTURE_SIDE_MAX, 8}, 4};
    ck_assert_uint_eq(
        colour_at("<imagelayer><image source='ramp.png'/></imagelayer>", far_end, NOBODY, 31, 13),
        ramp_at(PICTURE_SIDE_MAX - 1, 3) & WHITE);
}
END_TEST

START_TEST(only_a_whole_picture_is_decoded)
{
    Error error;
    const char svg[] = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>";
    g_autoptr(GBytes) disguised = g_bytes_new_static(svg, sizeof svg);
    ck_assert_ptr_null(image_decode(disguised, &error));
    write_map("");
    g_autoptr(GBytes) png = file_read(scratch_path("sheet.png"), 1 << 20, &error);
    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(png, 0, g_bytes_get_size(png) - 20);
    ck_assert_ptr_null(image_decode(cut, &error));
    assert_contains(error.text, "cut short");

    SDL_Surface *sheet = image_decode(png, &error);
    image_apply_key(sheet, (SDL_Color){0, 255, 0});
    ck_assert(image_row(sheet, 0)[8] == 0 && image_row(sheet, 0)[0] == (0xff000000 | RED));
    SDL_FreeSurface(sheet);
}
END_TEST

SUITE(a_hexagonal_tile_turns_by_sixths_round_its_centre, tiles_that_lie_across_textures_are_drawn_whole,
      the_widest_picture_is_drawn_close_up, a_sprite_passes_behind_and_before_what_stands,
      a_sprite_shows_through_only_the_overhead_tile_that_covers_it, an_animation_follows_the_clock,
      flips_tint_scale_and_parallax_place_the_right_pixels,
      an_export_shows_collision_layers_and_grows_by_offsets, only_a_whole_picture_is_decoded)
