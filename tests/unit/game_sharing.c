/* Many worlds on one load of a mission. */
#include "server/game/game.h"
#include "server/world/world.h"
#include "tests/support/map_samples.h"

static Content *load_map(const char *attributes, const char *body)
{
    Error error;
    Content *content = content_load(sample_write_map(attributes, body), NULL, &error);
    ck_assert_msg(content, "%s", error.text);
    return content;
}

static Map *begin_world(Store *store, const Content *content)
{
    Error error;
    return world_find_map(world_create(store, content, client_output_discarded()), "map", &error);
}

static void end_world(Map *map)
{
    Store *store = map->world->store;
    world_destroy(map->world);
    store_destroy(store);
}

static void assert_tiles(Map *map, const char *expected)
{
    for (Cell cell = {0}; expected[cell.x]; cell.x++) {
        ck_assert_uint_eq(terrain_tile(&map->terrain, 0, cell), expected[cell.x] - '0');
        ck_assert_int_eq(map_cell_is_closed(map, cell, NULL), expected[cell.x] == '2');
    }
}

START_TEST(worlds_on_one_load_do_not_see_each_others_tiles)
{
    g_autoptr(Content) content = load_map("width='3' height='1'", SAMPLE_TILESET
                                          "<layer name='ground'><data encoding='csv'>1,2,1</data></layer>");
    Map *first = begin_world(store_create(0), content), *second = begin_world(store_create(0), content);
    ck_assert_ptr_eq(first->level, second->level);
    map_set_tile(first, NULL, 0, (Cell){1, 0}, 1);
    map_set_tile(second, NULL, 0, (Cell){2, 0}, 2);
    assert_tiles(first, "111");
    assert_tiles(second, "122");

    Store *saved = first->world->store;
    world_destroy(first->world);
    Map *fresh = begin_world(store_create(0), content), *resumed = begin_world(saved, content);
    assert_tiles(fresh, "121");
    assert_tiles(resumed, "111");
    assert_tiles(second, "122");
    ck_assert_msg(fresh->terrain.grid.solid == fresh->level->original_grid.solid,
                  "a new world copies no grid");
    end_world(fresh);
    end_world(resumed);
    end_world(second);
}
END_TEST

START_TEST(every_tile_of_a_staggered_map_can_change_and_is_listed_in_order)
{
    enum { SIDE = 256 };
    g_autoptr(GString) body = g_string_new(SAMPLE_TILESET "<layer name='ground'><data encoding='csv'>1");
    for (int i = 1; i < SIDE * SIDE; i++) g_string_append(body, ",1");
    g_autoptr(Content) content = load_map("orientation='staggered' width='256' height='256'",
                                          g_string_append(body, "</data></layer>")->str);
    Map *map = begin_world(store_create(0), content);
    const Grid *grid = &map->terrain.grid;
    for (int y = grid->top; y < grid->top + grid->height; y++)
        for (int x = grid->left; x < grid->left + grid->width; x++)
            if (level_has_cell(map->level, 0, (Cell){x, y})) map_set_tile(map, NULL, 0, (Cell){x, y}, 2);

    g_autoptr(GArray) changes = terrain_changes(&map->terrain);
    ck_assert_int_eq(changes->len, (int)(SIDE * SIDE));
    const TileChange *change = &g_array_index(changes, TileChange, 0);
    int right = 0;
    for (guint i = 0; i < changes->len; i++)
        right += change[i].gid == 2 && grid_solid(grid, change[i].cell) &&
                 !grid_solid(&map->level->original_grid, change[i].cell) &&
                 (!i || grid_index(grid, change[i - 1].cell) < grid_index(grid, change[i].cell));
    ck_assert_int_eq(right, changes->len);
    end_world(map);
}
END_TEST

SUITE(worlds_on_one_load_do_not_see_each_others_tiles,
      every_tile_of_a_staggered_map_can_change_and_is_listed_in_order)
