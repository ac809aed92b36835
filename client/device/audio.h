/* Loops and effects, by their stems under audio/ ("hit", "music/inn"), from Ogg Vorbis or WAV files. With no
 * audio device every call does nothing. That, or a missing sound, gets one line in the log. A sound that must
 * be fetched plays when it has come, unless it is an effect that would then be too late. */
#pragma once

#include "client/device/media.h"

typedef struct Audio Audio;

/* One of each plays at a time. Ambience has the effects' volume. */
typedef enum { LOOP_MUSIC, LOOP_AMBIENCE, LOOP_COUNT } LoopKind;

Audio *audio_create(void);
void audio_destroy(Audio *audio);

/* From now on looks there, which it borrows. */
void audio_use(Audio *audio, const Media *media);

/* Each from 0 to 1. */
void audio_set_volumes(Audio *audio, double music, double effects);

/* Fades over to a loop, or to silence for NULL or "". Naming the one that plays changes nothing. */
void audio_loop(Audio *audio, LoopKind kind, const char *name);

/* An effect with several takes ("hit", "hit.2" and so on) plays any but the one last heard. */
void audio_play(Audio *audio, const char *name);

/* The same, quieter the more cells away it is. `pan` is from -1, on the left, to 1. */
void audio_play_at(Audio *audio, const char *name, double distance, double pan);

/* The name of the sound last found missing or unplayable, given once; or NULL. The caller frees it. */
char *audio_take_missing(Audio *audio);

/* Carries fades along. Once a frame. */
void audio_update(Audio *audio);
