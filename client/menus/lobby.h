/* The screens before play, the way from one to the next, and their backdrop. */
#pragma once

#include "client/menus/menu.h"
#include "client/shell/screen.h"

extern const Screen title_screen, saves_screen, cast_screen, missions_screen, character_screen, host_screen,
    join_screen, settings_screen, loading_screen;

/* Goes where the command line's launch leads. */
void lobby_begin(LocalPlayer *player);

/* Starts the launch of another game from the title, with nothing left of the last. */
void lobby_start(Shell *shell, LaunchKind kind, ScreenId screen);

/* Makes the launch that world's, with nothing left of how another was hosted. Any of the three may be NULL.
 */
void lobby_choose_world(LocalPlayer *player, const char *mission, const char *mods, const char *save);

/* Goes on in the launch's save as the host's own character. It asks which when they have none there, or want
 * to play `as_another`. */
void lobby_resume(LocalPlayer *player, const SaveSummary *save, bool as_another);

/* Goes on once the launch has its world: to the host's form if that is to come, else as lobby_proceed. */
void lobby_open_world(LocalPlayer *player);

/* Goes on to a friend's game, by a well-formed invitation. */
void lobby_join(LocalPlayer *player, const char *invitation, bool as_another);

/* Takes a file that was dropped on the window to the list of saves, unless a game is under way. */
void lobby_take_file(LocalPlayer *player, const char *file);

/* Goes on once the launch says what to play: to character creation if it has no name yet, else to loading. A
 * guest goes to loading first, since only the server knows whether they are new. */
void lobby_proceed(LocalPlayer *player);

/* Covers the viewport with the title's picture. */
void lobby_backdrop(LocalPlayer *player);
