/* What the player has chosen, kept between runs in a key file. Plain data: copy it freely. */
#pragma once

#include "client/device/bindings.h"
#include "common/base/error.h"
#include "common/i18n/language.h"

enum { SCALE_MAX = 8, TEXT_SIZE_MIN = 90, TEXT_SIZE_MAX = 200, TEXT_SPEED_MAX = 200 };

typedef struct {
    Bindings bindings;
    int master_volume, music_volume, effects_volume; /* percent */
    int scale;                                       /* of the world; 0 suits it to the window */
    int text_size;                                   /* percent */
    int text_speed;                                  /* characters a second; 0 shows a line at once */
    bool fullscreen, shake, flashes;
    bool plain_font;                       /* the system's, in place of any pixel font */
    int hints_seen;                        /* a bit for each first-time hint */
    char language[LANGUAGE_BYTES_MAX + 1]; /* such as "zh_CN"; empty follows the system */
} Settings;

Settings settings_defaults(void);

bool settings_equal(const Settings *a, const Settings *b);

/* No file gives the defaults. A damaged one gives them too, but fails, and is kept as PATH.damaged.
 * An unknown name is skipped, with a line in the log. */
bool settings_load(Settings *settings, const char *path, Error *error);
bool settings_save(const Settings *settings, const char *path, Error *error);
