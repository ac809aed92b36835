#include "client/render/split.h"
#include "common/base/random.h"
#include "tests/support/suite.h"

#include <math.h>

static const double FRAME = 1.0 / 60;

START_TEST(panes_cover_the_window_and_never_overlap)
{
    SDL_Point window = {1367, 769};
    for (int count = 1; count <= 4; count++) {
        int area = 0;
        for (int i = 0; i < count; i++) {
            SDL_Rect pane = split_pane(window, i, count);
            ck_assert(pane.x + pane.w <= window.x && pane.y + pane.h <= window.y);
            area += pane.w * pane.h;
            for (int j = 0; j < i; j++) {
                SDL_Rect other = split_pane(window, j, count);
                ck_assert(!SDL_HasIntersection(&pane, &other));
            }
        }
        ck_assert_int_eq(area, window.x * window.y);
    }
}
END_TEST

START_TEST(players_who_dither_at_any_distance_change_the_view_at_most_once)
{
    Random random = {3};
    for (int percent = 0; percent <= 200; percent++) {
        Split split = percent % 2 ? (Split){1, 1} : (Split){0};
        int changes = 0;
        for (int frame = 0; frame < 600; frame++) {
            bool before = split_is_whole(&split);
            split_step(&split, percent / 200.0 + (double)random_below(&random, 200) / 1000, FRAME);
            changes += split_is_whole(&split) != before;
        }
        ck_assert_int_le(changes, 1);
    }
}
END_TEST

START_TEST(the_panes_line_up_before_they_join_and_part_from_where_they_were)
{
    Split split = {0};
    int frames = 0;
    while (!split_is_whole(&split)) {
        double before = split_glide(&split);
        split_step(&split, 0.1, FRAME);
        ck_assert_double_lt(split_glide(&split) - before, 0.1);
        ck_assert_int_lt(++frames, 60);
    }
    ck_assert_double_eq(split_glide(&split), 1);
    split_step(&split, INFINITY, FRAME);
    ck_assert(!split_is_whole(&split));
    ck_assert_double_gt(split_glide(&split), 0.9);
}
END_TEST

START_TEST(a_room_that_shows_whole_never_splits)
{
    Projection room = {.bounds = {0, 0, 320, 1000}};
    ck_assert_double_eq(split_spread(&room, (PixelBox){0, 10, 320, 10}, (Pixel){400, 300}), 0);
    ck_assert_double_eq(split_spread(&room, (PixelBox){0, 0, 320, 150}, (Pixel){400, 300}), 0.5);
}
END_TEST

SUITE(panes_cover_the_window_and_never_overlap,
      players_who_dither_at_any_distance_change_the_view_at_most_once,
      the_panes_line_up_before_they_join_and_part_from_where_they_were, a_room_that_shows_whole_never_splits)
