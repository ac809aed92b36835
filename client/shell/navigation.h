/* Which screen shows, which is wanted next, and the way back. A screen names the next one here, and so knows
 * nothing else of it; the screen loop makes the change. */
#pragma once

#include <stdbool.h>

typedef enum {
    SCREEN_NONE,
    SCREEN_TITLE,
    SCREEN_GAMES,
    SCREEN_SAVES,
    SCREEN_CAST,
    SCREEN_MISSIONS,
    SCREEN_CHARACTER,
    SCREEN_HOST,
    SCREEN_JOIN,
    SCREEN_SETTINGS,
    SCREEN_LOADING,
    SCREEN_PLAY,
    SCREEN_COUNT
} ScreenId;

/* Zeroed at first. */
typedef struct {
    ScreenId current, next;
    ScreenId history[SCREEN_COUNT]; /* the menus that led here, each once */
    int depth;
    bool quit;
} Navigation;

void navigation_go(Navigation *navigation, ScreenId screen);

/* To the menu that led here, or else to the title. */
void navigation_back(Navigation *navigation);
