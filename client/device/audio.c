#include "client/device/audio.h"

#include "client/device/music.h"
#include "client/device/sound_system.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "common/platform/clock.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>

enum { SAMPLE_RATE = 44100, BUFFER_SAMPLES = 1024, CHANNEL_COUNT = 32 };

/* An effect is decoded whole, so a long one could fill the memory. */
enum { EFFECT_SECONDS_MAX = 30, TAKES_MAX = 9, EFFECTS_KEPT_MAX = 512 };

/* The same effect twice within this time would only be louder. */
enum { ECHO_MICROSECONDS = 45000 };

/* But a faint one must not swallow one that is louder by this much, such as the player's own step. */
static const double CLEARLY_LOUDER = 0.4;

/* An effect that takes longer to come no longer belongs to what is on screen. */
enum { LATE_MICROSECONDS_MAX = 500000 };

/* In cells. */
static const double FULL_VOLUME_RANGE = 4, SILENT_RANGE = 20;

typedef struct {
    Mix_Chunk *chunk;
    GByteArray *samples; /* that the chunk plays */
} Take;

typedef struct {
    GArray *takes; /* of Take; none when it is missing */
    guint last;
    int64_t played_at;
    double loudness; /* as last played */
} SoundEffect;

/* A call for an effect that was still being fetched. */
typedef struct {
    double loudness, pan;
    int64_t at;
} Call;

typedef struct {
    char *wanted, *playing; /* "" for silence */
    GBytes *file;           /* NULL once another file has come to bear its name */
    Music *music;           /* the sound card's thread uses this and the rest, under the lock */
    double volume;
    bool leaving;
} Loop;

struct Audio {
    bool open;
    const Media *media;
    GHashTable *effects;
    GHashTable *calls; /* the last for each name */
    double effects_volume;
    char *missing; /* not yet taken */
    GMutex lock;
    Loop loops[LOOP_COUNT];
};

static void take_clear(void *data)
{
    Take *take = data;
    Mix_FreeChunk(take->chunk);
    g_byte_array_unref(take->samples);
}

static void effect_free(void *data)
{
    SoundEffect *effect = data;
    g_array_unref(effect->takes);
    g_free(effect);
}

static void mix_loops(void *data, Uint8 *buffer, int size)
{
    Audio *audio = data;
    g_mutex_lock(&audio->lock);
    for (Loop *loop = audio->loops; loop < audio->loops + LOOP_COUNT; loop++)
        if (loop->music) music_mix(loop->music, buffer, size, loop->volume, loop->leaving);
    g_mutex_unlock(&audio->lock);
}

Audio *audio_create(void)
{
    sound_system_hush();
    Audio *audio = g_new0(Audio, 1);
    audio->effects = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, effect_free);
    audio->calls = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    audio->effects_volume = 1;
    g_mutex_init(&audio->lock);
    for (int i = 0; i < LOOP_COUNT; i++) audio->loops[i] = (Loop){g_strdup(""), g_strdup(""), .volume = 1};
    audio->open = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                  Mix_OpenAudio(SAMPLE_RATE, MIX_DEFAULT_FORMAT, 2, BUFFER_SAMPLES) == 0;
    if (!audio->open) {
        log_warning("playing without sound: %s", SDL_GetError());
        return audio;
    }
    Mix_AllocateChannels(CHANNEL_COUNT);
    Mix_HookMusic(mix_loops, audio);
    return audio;
}

void audio_destroy(Audio *audio)
{
    if (!audio) return;
    g_hash_table_unref(audio->effects);
    g_hash_table_unref(audio->calls);
    if (audio->open) {
        Mix_HookMusic(NULL, NULL);
        Mix_CloseAudio();
        Mix_Quit();
    }
    for (Loop *loop = audio->loops; loop < audio->loops + LOOP_COUNT; loop++) {
        music_destroy(loop->music);
        g_free(loop->wanted);
        g_free(loop->playing);
        g_bytes_unref(loop->file);
    }
    g_mutex_clear(&audio->lock);
    g_free(audio->missing);
    g_free(audio);
}

static GBytes *find_sound(const Audio *audio, const char *name, bool *is_coming, Error *error)
{
    g_autofree char *stem = g_strconcat("audio/", name, NULL);
    return media_find_sound(audio->media, stem, is_coming, error);
}

void audio_use(Audio *audio, const Media *media)
{
    audio->media = media;
    g_hash_table_remove_all(audio->effects);
    for (Loop *loop = audio->loops; loop < audio->loops + LOOP_COUNT; loop++) {
        bool is_coming = false;
        g_autoptr(GBytes) file =
            loop->file ? find_sound(audio, loop->playing, &is_coming, &(Error){0}) : NULL;
        if (is_coming || (file && !g_bytes_equal(file, loop->file)))
            g_clear_pointer(&loop->file, g_bytes_unref);
    }
}

void audio_set_volumes(Audio *audio, double music, double effects)
{
    g_mutex_lock(&audio->lock);
    audio->loops[LOOP_MUSIC].volume = music;
    audio->loops[LOOP_AMBIENCE].volume = audio->effects_volume = effects;
    g_mutex_unlock(&audio->lock);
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

static Mix_Chunk *decode_effect(GBytes *file, GByteArray *samples, Error *error)
{
    g_autoptr(Sound) sound = sound_open(file, error);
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

static char *take_name(const char *name, guint index)
{
    return index ? g_strdup_printf("%s.%u", name, index + 1) : g_strdup(name);
}

/* Of GBytes. NULL while any is still coming. With none, `error` says why. */
static GPtrArray *find_takes(const Audio *audio, const char *name, Error *error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    bool is_whole = true;
    for (guint i = 0; i < TAKES_MAX; i++) {
        g_autofree char *take = take_name(name, i);
        bool is_coming;
        GBytes *file = find_sound(audio, take, &is_coming, error);
        if (!file && !is_coming) break;
        if (file) g_ptr_array_add(files, file);
        is_whole &= !is_coming;
    }
    return is_whole ? g_steal_pointer(&files) : NULL;
}

static void load_take(Audio *audio, SoundEffect *effect, const char *name, GBytes *file)
{
    Error error;
    Take take = {.samples = g_byte_array_new()};
    if ((take.chunk = decode_effect(file, take.samples, &error))) {
        g_array_append_val(effect->takes, take);
    } else {
        report_missing(audio, "sound", name, &error);
        take_clear(&take);
    }
}

/* NULL while it is coming. */
static SoundEffect *find_effect(Audio *audio, const char *name)
{
    SoundEffect *effect = g_hash_table_lookup(audio->effects, name);
    if (effect) return effect;
    Error error;
    g_autoptr(GPtrArray) files = find_takes(audio, name, &error);
    if (!files) return NULL;
    if (g_hash_table_size(audio->effects) >= EFFECTS_KEPT_MAX) g_hash_table_remove_all(audio->effects);

    effect = g_new0(SoundEffect, 1);
    effect->takes = g_array_new(FALSE, FALSE, sizeof(Take));
    g_array_set_clear_func(effect->takes, take_clear);
    g_hash_table_insert(audio->effects, g_strdup(name), effect);
    if (!files->len) report_missing(audio, "sound", name, &error);
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *take = take_name(name, i);
        load_take(audio, effect, take, files->pdata[i]);
    }
    return effect;
}

/* Any but the last. */
static Mix_Chunk *next_take(SoundEffect *effect)
{
    guint count = effect->takes->len;
    if (count > 1) effect->last = (effect->last + (guint)g_random_int_range(1, (int)count)) % count;
    return g_array_index(effect->takes, Take, effect->last).chunk;
}

/* False while the effect is coming. */
static bool answer(Audio *audio, const char *name, Call call)
{
    SoundEffect *effect = find_effect(audio, name);
    if (!effect) return false;
    int64_t now = clock_now();
    int channel = Mix_GroupAvailable(-1);
    if (!effect->takes->len || channel < 0 ||
        (now - effect->played_at < ECHO_MICROSECONDS && call.loudness < effect->loudness + CLEARLY_LOUDER))
        return true;

    effect->played_at = now;
    effect->loudness = call.loudness;
    Mix_Volume(channel, (int)(call.loudness * audio->effects_volume * MIX_MAX_VOLUME));
    Mix_SetPanning(channel, (Uint8)(255 * MIN(1, 1 - call.pan)), (Uint8)(255 * MIN(1, 1 + call.pan)));
    Mix_PlayChannel(channel, next_take(effect), 0);
    return true;
}

static gboolean answer_late(void *name, void *data, void *audio)
{
    const Call *call = data;
    return clock_now() - call->at > LATE_MICROSECONDS_MAX || answer(audio, name, *call);
}

void audio_play_at(Audio *audio, const char *name, double distance, double pan)
{
    double loudness = MIN(1, (SILENT_RANGE - distance) / (SILENT_RANGE - FULL_VOLUME_RANGE));
    Call call = {loudness, pan, clock_now()};
    if (audio->open && loudness > 0 && !answer(audio, name, call))
        g_hash_table_insert(audio->calls, g_strdup(name), g_memdup2(&call, sizeof call));
}

void audio_play(Audio *audio, const char *name)
{
    audio_play_at(audio, name, 0, 0);
}

void audio_loop(Audio *audio, LoopKind kind, const char *name)
{
    Loop *loop = &audio->loops[kind];
    if (!name) name = "";
    if (!g_str_equal(loop->wanted, name)) text_replace(&loop->wanted, name);
}

static Music *open_wanted(Audio *audio, Loop *loop)
{
    g_clear_pointer(&loop->file, g_bytes_unref);
    text_replace(&loop->playing, loop->wanted);
    if (!*loop->playing) return NULL;

    Error error;
    bool is_coming;
    loop->file = find_sound(audio, loop->playing, &is_coming, &error);
    if (is_coming) {
        text_replace(&loop->playing, "");
        return NULL;
    }
    Sound *sound = loop->file ? sound_open(loop->file, &error) : NULL;
    Music *music = sound ? music_create(sound, &error) : NULL;
    if (!music)
        report_missing(audio, loop == &audio->loops[LOOP_MUSIC] ? "music" : "ambience", loop->playing,
                       &error);
    return music;
}

static void update_loop(Audio *audio, Loop *loop)
{
    g_mutex_lock(&audio->lock);
    loop->leaving = !g_str_equal(loop->wanted, loop->playing) || (loop->music && !loop->file);
    bool has_left = loop->leaving && (!loop->music || music_has_faded(loop->music));
    g_mutex_unlock(&audio->lock);
    if (!has_left) return;

    Music *old = loop->music, *next = open_wanted(audio, loop);
    g_mutex_lock(&audio->lock);
    loop->music = next;
    loop->leaving = false;
    g_mutex_unlock(&audio->lock);
    music_destroy(old);
}

void audio_update(Audio *audio)
{
    g_hash_table_foreach_remove(audio->calls, answer_late, audio);
    for (int i = 0; audio->open && i < LOOP_COUNT; i++) update_loop(audio, &audio->loops[i]);
}
