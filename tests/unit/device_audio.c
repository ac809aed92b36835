#include "client/device/audio.h"
#include "tests/support/suite.h"

#include <SDL.h>

START_TEST(having_no_sound_card_costs_one_line_of_the_log)
{
    g_setenv("SDL_AUDIODRIVER", "alsa", TRUE);
    g_setenv("ALSA_CONFIG_PATH", scratch_write("alsa.conf", "# No devices.\n"), TRUE);
    capture_standard_error();
    Audio *audio = audio_create();
    audio_play(audio, "hit");
    audio_loop(audio, LOOP_MUSIC, "music/title");
    audio_update(audio);
    audio_destroy(audio);
    SDL_Quit();
    const char *said = captured_standard_error();
    ck_assert_msg(g_regex_match_simple("^warning: playing without sound: .+$", said, 0, 0), "%s", said);
}
END_TEST

SUITE(having_no_sound_card_costs_one_line_of_the_log)
