#include "client/app/echoes.h"
#include "tests/support/suite.h"

static bool repeats(Echoes *echoes, const char *sound, int seat, int milliseconds)
{
    json_auto_t *data = json_pack("{ss}", "name", sound);
    return echoes_repeats(echoes, &(Cue){(char *)"sound", data}, seat, (int64_t)milliseconds * 1000);
}

START_TEST(two_blows_that_four_players_hear_sound_twice)
{
    Echoes *echoes = echoes_create();
    int played = 0;
    for (int seat = 0; seat < 4; seat++)
        for (int blow = 0; blow < 2; blow++) played += !repeats(echoes, "hit", seat, 50 * seat);
    ck_assert_int_eq(played, 2);
    echoes_destroy(echoes);
}
END_TEST

START_TEST(another_sound_or_a_later_one_is_no_echo)
{
    Echoes *echoes = echoes_create();
    ck_assert(!repeats(echoes, "hit", 0, 0));
    ck_assert(!repeats(echoes, "coin", 1, 0));
    ck_assert(!repeats(echoes, "hit", 1, 1000));
    echoes_destroy(echoes);
}
END_TEST

SUITE(two_blows_that_four_players_hear_sound_twice, another_sound_or_a_later_one_is_no_echo)
