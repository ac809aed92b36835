#include "client/device/audio.h"

#include "client/device/music.h"
#include "common/base/log.h"
#include "common/platform/clock.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <alsa/asoundlib.h>
#include <math.h>

enum { SAMPLE_RATE = 44100, BUFFER_SAMPLES = 1024, CHANNEL_COUNT = 24 };

/* An effect is decoded whole, so a long one could fill the memory. */
enum { EFFECT_SECONDS_MAX = 30, EFFECTS_KEPT_MAX = 512 };

/* The same effect twice within this time would only be louder. */
enum { ECHO_MICROSECONDS = 45000 };

/* In cells. */
static const double FULL_VOLUME_RANGE = 4, SILENT_RANGE = 20;

typedef struct {
    Mix_Chunk *chunk;    /* NULL when it is missing */
    GByteArray *samples; /* that the chunk plays */
    int64_t played_at;
} SoundEffect;

struct Audio {
    bool open;
    const Media *media;
    GHashTable *effects;
    double music_volume, effects_volume;
    char *wanted, *playing; /* names of music; "" for silence */
    char *missing;          /* not yet taken */
    Music *music;
    GBytes *music_file; /* NULL once another file has come to bear its name */
};

static void effect_free(void *data)
{
    SoundEffect *effect = data;
    Mix_FreeChunk(effect->chunk);
    g_byte_array_unref(effect->samples);
    g_free(effect);
}

static void say_nothing(const char *file G_GNUC_UNUSED, int line G_GNUC_UNUSED,
                        const char *function G_GNUC_UNUSED, int code G_GNUC_UNUSED,
                        const char *format G_GNUC_UNUSED, ...)
{
}

Audio *audio_create(void)
{
    /* With no sound card, ALSA would print a line for each step of its search. */
    snd_lib_error_set_handler(say_nothing);
    Audio *audio = g_new0(Audio, 1);
    audio->effects = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, effect_free);
    audio->music_volume = audio->effects_volume = 1;
    audio->wanted = g_strdup("");
    audio->playing = g_strdup("");
    audio->open = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                  Mix_OpenAudio(SAMPLE_RATE, MIX_DEFAULT_FORMAT, 2, BUFFER_SAMPLES) == 0;
    if (audio->open)
        Mix_AllocateChannels(CHANNEL_COUNT);
    else
        log_warning("playing without sound: %s", SDL_GetError());
    return audio;
}

void audio_destroy(Audio *audio)
{
    if (!audio) return;
    g_hash_table_unref(audio->effects);
    if (audio->open) {
        g_clear_pointer(&audio->music, music_stop);
        Mix_CloseAudio();
        Mix_Quit();
    }
    g_free(audio->wanted);
    g_free(audio->playing);
    g_free(audio->missing);
    g_bytes_unref(audio->music_file);
    g_free(audio);
}

static GBytes *find_sound(const Audio *audio, const char *name, Error *error)
{
    g_autofree char *stem = g_strconcat("audio/", name, NULL);
    return media_find(audio->media, stem, ASSET_SOUND, error);
}

void audio_use(Audio *audio, const Media *media)
{
    audio->media = media;
    g_hash_table_remove_all(audio->effects);
    g_autoptr(GBytes) file = audio->music_file ? find_sound(audio, audio->playing, &(Error){0}) : NULL;
    if (file && !g_bytes_equal(file, audio->music_file)) g_clear_pointer(&audio->music_file, g_bytes_unref);
}

void audio_set_volumes(Audio *audio, double music, double effects)
{
    audio->effects_volume = effects;
    audio->music_volume = music;
    if (audio->music) music_set_volume(audio->music, music);
}

static bool feed_effect(SDL_AudioStream *converter, Sound *sound, Error *error)
{
    enum { PIECE_FRAMES = 1024 };
    const SoundFormat *format = sound_format(sound);
    float samples[PIECE_FRAMES * SOUND_CHANNELS_MAX];
    for (int total = 0, frames; (frames = sound_read(sound, samples, PIECE_FRAMES));) {
        if ((total += frames) > EFFECT_SECONDS_MAX * format->rate)
            return error_set(error, "it is longer than %d seconds", EFFECT_SECONDS_MAX);
        SDL_AudioStreamPut(converter, samples, frames * format->channels * (int)sizeof *samples);
    }
    SDL_AudioStreamFlush(converter);
    return SDL_AudioStreamAvailable(converter) > 0 || error_set(error, "it is empty");
}

static Mix_Chunk *decode_effect(const Audio *audio, const char *name, GByteArray *samples, Error *error)
{
    g_autoptr(GBytes) file = find_sound(audio, name, error);
    g_autoptr(Sound) sound = file ? sound_open(file, error) : NULL;
    SDL_AudioStream *converter = sound ? mixer_converter_create(sound, error) : NULL;
    if (converter && feed_effect(converter, sound, error)) {
        g_byte_array_set_size(samples, (guint)SDL_AudioStreamAvailable(converter));
        SDL_AudioStreamGet(converter, samples->data, (int)samples->len);
    }
    SDL_FreeAudioStream(converter);
    return samples->len ? Mix_QuickLoad_RAW(samples->data, samples->len) : NULL;
}

static void report_missing(Audio *audio, const char *kind, const char *name, const Error *error)
{
    log_warning("cannot play the %s \"%s\": %s", kind, name, error->text);
    g_free(audio->missing);
    audio->missing = g_strdup(name);
}

char *audio_take_missing(Audio *audio)
{
    return g_steal_pointer(&audio->missing);
}

static SoundEffect *find_effect(Audio *audio, const char *name)
{
    SoundEffect *effect = g_hash_table_lookup(audio->effects, name);
    if (effect) return effect;
    if (g_hash_table_size(audio->effects) >= EFFECTS_KEPT_MAX) g_hash_table_remove_all(audio->effects);

    Error error;
    effect = g_new0(SoundEffect, 1);
    effect->samples = g_byte_array_new();
    effect->chunk = decode_effect(audio, name, effect->samples, &error);
    if (!effect->chunk) report_missing(audio, "sound", name, &error);
    g_hash_table_insert(audio->effects, g_strdup(name), effect);
    return effect;
}

void audio_play_at(Audio *audio, const char *name, double right, double below)
{
    double loudness = MIN(1, (SILENT_RANGE - hypot(right, below)) / (SILENT_RANGE - FULL_VOLUME_RANGE));
    if (!audio->open || !(loudness > 0)) return;
    SoundEffect *effect = find_effect(audio, name);
    int64_t now = clock_now();
    int channel = Mix_GroupAvailable(-1);
    if (!effect->chunk || channel < 0 || now - effect->played_at < ECHO_MICROSECONDS) return;

    double pan = right / SILENT_RANGE;
    effect->played_at = now;
    Mix_Volume(channel, (int)(loudness * audio->effects_volume * MIX_MAX_VOLUME));
    Mix_SetPanning(channel, (Uint8)(255 * MIN(1, 1 - pan)), (Uint8)(255 * MIN(1, 1 + pan)));
    Mix_PlayChannel(channel, effect->chunk, 0);
}

void audio_play(Audio *audio, const char *name)
{
    audio_play_at(audio, name, 0, 0);
}

void audio_music(Audio *audio, const char *name)
{
    if (!name) name = "";
    if (g_str_equal(audio->wanted, name)) return;
    g_free(audio->wanted);
    audio->wanted = g_strdup(name);
}

static void start_music(Audio *audio)
{
    g_clear_pointer(&audio->music, music_stop);
    g_clear_pointer(&audio->music_file, g_bytes_unref);
    g_free(audio->playing);
    audio->playing = g_strdup(audio->wanted);
    if (!*audio->playing) return;

    Error error;
    audio->music_file = find_sound(audio, audio->playing, &error);
    Sound *sound = audio->music_file ? sound_open(audio->music_file, &error) : NULL;
    audio->music = sound ? music_start(sound, audio->music_volume, &error) : NULL;
    if (!audio->music) report_missing(audio, "music", audio->playing, &error);
}

void audio_update(Audio *audio)
{
    bool changing =
        audio->open && (!g_str_equal(audio->wanted, audio->playing) || (audio->music && !audio->music_file));
    if (audio->music) music_set_leaving(audio->music, changing);
    if (changing && (!audio->music || music_has_left(audio->music))) start_music(audio);
}
