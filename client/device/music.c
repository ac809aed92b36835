#include "client/device/music.h"

#include <SDL_mixer.h>

enum { PIECE_FRAMES = 1024 };

/* A loop of a few frames would otherwise keep the card's thread seeking. */
enum { PIECES_A_CALL_MAX = 256 };

static const double FADE_SECONDS = 0.7;

struct Music {
    Sound *sound;
    SDL_AudioStream *converter;
    double fade, fade_a_sample;
};

SDL_AudioStream *mixer_converter_create(const Sound *sound, Error *error)
{
    int rate, channels;
    SDL_AudioFormat format;
    Mix_QuerySpec(&rate, &format, &channels);
    SDL_AudioStream *converter = SDL_NewAudioStream(AUDIO_F32SYS, (Uint8)sound_format(sound)->channels,
                                                    sound_format(sound)->rate, format, (Uint8)channels, rate);
    if (!converter) error_set(error, "%s", SDL_GetError());
    return converter;
}

void music_mix(Music *music, Uint8 *buffer, int size, double volume, bool leaving)
{
    float samples[PIECE_FRAMES * SOUND_CHANNELS_MAX];
    int frame_size = sound_format(music->sound)->channels * (int)sizeof *samples;
    for (int i = 0; i < PIECES_A_CALL_MAX && SDL_AudioStreamAvailable(music->converter) < size; i++) {
        int frames = sound_read_looping(music->sound, samples, PIECE_FRAMES);
        if (!frames) break;
        SDL_AudioStreamPut(music->converter, samples, frames * frame_size);
    }

    double step = leaving ? -music->fade_a_sample : music->fade_a_sample;
    Sint16 *out = (Sint16 *)buffer;
    g_autofree Sint16 *own = g_malloc0((size_t)size);
    SDL_AudioStreamGet(music->converter, own, size);
    for (int i = 0; i < size / (int)sizeof *out; i++) {
        music->fade = CLAMP(music->fade + step, 0, 1);
        out[i] = (Sint16)CLAMP(out[i] + own[i] * music->fade * volume, G_MININT16, G_MAXINT16);
    }
}

Music *music_create(Sound *sound, Error *error)
{
    SDL_AudioStream *converter = mixer_converter_create(sound, error);
    if (!converter) {
        sound_close(sound);
        return NULL;
    }
    int rate, channels;
    Mix_QuerySpec(&rate, NULL, &channels);
    Music *music = g_new(Music, 1);
    *music = (Music){
        .sound = sound, .converter = converter, .fade_a_sample = 1 / (FADE_SECONDS * rate * channels)};
    return music;
}

void music_destroy(Music *music)
{
    if (!music) return;
    SDL_FreeAudioStream(music->converter);
    sound_close(music->sound);
    g_free(music);
}

bool music_has_faded(const Music *music)
{
    return music->fade <= 0;
}
