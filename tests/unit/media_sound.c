#include "common/media/sound.h"
#include "common/platform/files.h"
#include "tests/support/suite.h"

#include <math.h>
#include <sndfile.h>

enum { RATE = 8000, FRAMES = 3200 };

static float tone(int frame)
{
    return (float)(0.5 * sin(2 * G_PI * 210 * frame / RATE));
}

static GBytes *record(int format, int channels, SF_INSTRUMENT *loops)
{
    SNDFILE *file = sf_open(scratch_path("tone"), SFM_WRITE, &(SF_INFO){0, RATE, channels, format});
    ck_assert_msg(file, "%x: %s", format, sf_strerror(NULL));
    if (loops) sf_command(file, SFC_SET_INSTRUMENT, loops, sizeof *loops);
    for (int i = 0; i < FRAMES; i++) sf_writef_float(file, (float[SOUND_CHANNELS_MAX]){tone(i)}, 1);
    sf_close(file);
    return file_read(scratch_path("tone"), 1 << 20, &(Error){0});
}

static float next_sample(Sound *sound)
{
    float frame[SOUND_CHANNELS_MAX];
    ck_assert(sound_read_looping(sound, frame, 1) == 1);
    return *frame;
}

static void assert_gives_its_tone_twice(int format, int channels)
{
    g_autoptr(GBytes) file = record(format, channels, NULL);
    Error error;
    ck_assert_msg(sound_verify(file, &error), "%x: %s", format, error.text);
    g_autoptr(Sound) sound = sound_open(file, &error);
    int length = (int)sound_format(sound)->frames;
    ck_assert(length >= FRAMES && sound_format(sound)->channels == channels);
    double miss = 0;
    for (int at = 0; at < 2 * length; at++)
        miss += fabsf(next_sample(sound) - (at % length < FRAMES ? tone(at % length) : 0));
    ck_assert_msg(miss / (2 * length) < 0.05, "%x is off by %g", format, miss / (2 * length));
}

static void assert_damaged_wherever_cut(int format)
{
    g_autoptr(GBytes) file = record(format, 1, NULL);
    for (size_t size = 0; size + 9 < g_bytes_get_size(file); size += 37) {
        g_autoptr(GBytes) start = g_bytes_new_from_bytes(file, 0, size);
        ck_assert_msg(!sound_verify(start, &(Error){0}), "%x passes at %zu bytes", format, size);
    }
}

START_TEST(every_kind_of_wav_gives_its_tone_and_goes_round_again)
{
    static const int KINDS[][2] = {{SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 1},
                                   {SF_FORMAT_WAV | SF_FORMAT_PCM_24, 2},
                                   {SF_FORMAT_WAV | SF_FORMAT_PCM_32, 1},
                                   {SF_FORMAT_WAV | SF_FORMAT_FLOAT, 2},
                                   {SF_FORMAT_WAV | SF_FORMAT_DOUBLE, 1},
                                   {SF_FORMAT_WAV | SF_FORMAT_ULAW, 1},
                                   {SF_FORMAT_WAV | SF_FORMAT_ALAW, 1},
                                   {SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM, 2},
                                   {SF_FORMAT_WAV | SF_FORMAT_MS_ADPCM, 1},
                                   {SF_FORMAT_WAV | SF_FORMAT_GSM610, 1},
                                   {SF_FORMAT_WAVEX | SF_FORMAT_PCM_16, 6},
                                   {SF_FORMAT_RF64 | SF_FORMAT_PCM_16, 1},
                                   {SF_FORMAT_WAV | SF_FORMAT_PCM_16 | SF_ENDIAN_BIG, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) assert_gives_its_tone_twice(KINDS[i][0], KINDS[i][1]);
}
END_TEST

START_TEST(music_repeats_the_loop_that_its_file_marks)
{
    SF_INSTRUMENT marks = {.loop_count = 1, .loops = {{SF_LOOP_FORWARD, 100, 150}}};
    g_autoptr(GBytes) file = record(SF_FORMAT_WAV | SF_FORMAT_FLOAT, 1, &marks);
    g_autoptr(Sound) sound = sound_open(file, &(Error){0});
    for (int at = 0; at < 400; at++) ck_assert(next_sample(sound) == tone(at < 100 ? at : 100 + at % 50));
}
END_TEST

START_TEST(a_wav_that_is_cut_short_anywhere_is_called_damaged)
{
    assert_damaged_wherever_cut(SF_FORMAT_WAV | SF_FORMAT_MS_ADPCM);
}
END_TEST

START_TEST(an_ogg_gives_its_tone_twice_and_is_called_damaged_wherever_it_is_cut)
{
    assert_gives_its_tone_twice(SF_FORMAT_OGG | SF_FORMAT_VORBIS, 2);
    assert_damaged_wherever_cut(SF_FORMAT_OGG | SF_FORMAT_VORBIS);
}
END_TEST

SUITE(every_kind_of_wav_gives_its_tone_and_goes_round_again, music_repeats_the_loop_that_its_file_marks,
      a_wav_that_is_cut_short_anywhere_is_called_damaged,
      an_ogg_gives_its_tone_twice_and_is_called_damaged_wherever_it_is_cut)
