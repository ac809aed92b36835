#include "client/render/missiles.h"
#include "tests/support/suite.h"

static const Volley ARROW = {"props/arrow", {CELL, 5 * CELL}, DIR_E,      .speed = 10,
                             .range = 8,    .count = 1,       .help = 32, .burst = ""};

/* Where the last shot is after half a second, or (0, 0) if it has ended. A wall's column of -1 is none. */
static Point fly(Volley volley, Figure *monster, int wall)
{
    g_auto(GridBuffer) room = grid_create(0, 0, 12, 12);
    for (int y = 0; y < 12; y++) grid_set_solid(&room, (Cell){wall, y}, true);
    g_autoptr(GPtrArray) figures = g_ptr_array_new();
    if (monster) g_ptr_array_add(figures, monster);
    Airspace air = {&room.grid, figures, effects_create()};
    Missiles *missiles = missiles_create();
    missiles_loose(missiles, air, volley);
    const GArray *flying = missiles_advance(missiles, air, 0.5);
    Point at = flying->len ? g_array_index(flying, ReplicaEntity, flying->len - 1).at : (Point){0};
    missiles_destroy(missiles);
    effects_destroy(air.effects);
    return at;
}

START_TEST(a_shot_bends_toward_a_monster_and_ends_at_it_or_at_a_wall)
{
    ck_assert(point_equal(fly(ARROW, NULL, -1), (Point){6 * CELL, 5 * CELL}));
    ck_assert_int_eq(fly(ARROW, NULL, 3).x, 0);

    Figure monster = {.entity = {.info = {.id = 1, .kind = KIND_MONSTER}, .at = {5 * CELL, 7 * CELL}}};
    ck_assert_int_eq(fly(ARROW, &monster, 3).x, 0);
    ck_assert(monster.hold == 0);
    ck_assert_int_eq(fly(ARROW, &monster, -1).x, 0);
    ck_assert(monster.hold > 0);
    Volley piercing = ARROW;
    piercing.pierces = true;
    ck_assert_int_gt(fly(piercing, &monster, -1).y, 7 * CELL);
}
END_TEST

START_TEST(each_shot_hides_one_of_the_servers_and_nobody_elses)
{
    g_auto(GridBuffer) room = grid_create(0, 0, 12, 12);
    g_autoptr(GPtrArray) figures = g_ptr_array_new();
    Missiles *missiles = missiles_create();
    missiles_loose(missiles, (Airspace){&room.grid, figures}, ARROW);
    ReplicaEntity own = {{70000, "", ARROW.sprite, KIND_PROJECTILE}, .at = ARROW.from};
    ReplicaEntity far = own, spit = own, second = own;
    far.at.x += 6 * CELL;
    spit.info.sprite = "props/spit";
    second.info.id++;
    ck_assert(!missiles_claim(missiles, &far) && !missiles_claim(missiles, &spit));
    ck_assert(missiles_claim(missiles, &own) && !missiles_claim(missiles, &second));
    own.at = far.at;
    ck_assert(missiles_claim(missiles, &own));
    missiles_destroy(missiles);
}
END_TEST

SUITE(a_shot_bends_toward_a_monster_and_ends_at_it_or_at_a_wall,
      each_shot_hides_one_of_the_servers_and_nobody_elses)
