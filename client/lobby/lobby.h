/* The screens before play, the way from one to the next, and their backdrop. */
#pragma once

#include "client/menus/menu.h"
#include "client/shell/screen.h"

extern const Screen title_screen, games_screen, saves_screen, cast_screen, missions_screen, character_screen,
    host_screen, join_screen, settings_screen, loading_screen;

/* Goes where the command line's launch leads. */
void lobby_begin(LocalPlayer *player);

/* Goes to the title screen of that mission, as mission_open takes it, or else says why not. */
void lobby_open_title(LocalPlayer *player, const char *mission);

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

/* Goes on to loading once the launch says what to play. With no name, that is at first only to learn whether
 * they are new, and what the mission offers them. */
void lobby_proceed(LocalPlayer *player);

/* Of InstalledMission, the caller's: the games that can be begun, the campaign first, with their titles
 * translated. The featured one is among them, at the index given. */
GPtrArray *lobby_list_games(const LocalPlayer *player, int *featured);

/* What the skin's mission is called, translated. */
const char *lobby_game_title(const Shell *shell, Ui *ui);

/* Covers the viewport with the title's picture, and plays its music. */
void lobby_backdrop(LocalPlayer *player);
