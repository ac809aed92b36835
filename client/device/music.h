/* One piece of music or ambience, which fades in and goes round its loop. It is decoded as it is mixed. The
 * mixer must be open, and only one thread may use a piece at a time. */
#pragma once

#include "common/media/sound.h"

#include <SDL.h>

typedef struct Music Music;

/* Takes the sound. */
Music *music_create(Sound *sound, Error *error);
void music_destroy(Music *music);

/* Adds its next samples to the mixer's buffer, at a volume from 0 to 1. While `leaving` it fades away. */
void music_mix(Music *music, Uint8 *buffer, int size, double volume, bool leaving);
bool music_has_faded(const Music *music);

/* Turns what sound_read gives into what the mixer plays. The caller's. */
SDL_AudioStream *mixer_converter_create(const Sound *sound, Error *error);
