/* The games that can be gone on with, as rows: the saves, and other people's games that were joined. */
#pragma once

#include "client/lobby/recent.h"
#include "client/menus/menu.h"
#include "client/menus/mission_names.h"

/* Has a save or a server. */
typedef struct {
    SaveSummary *save;
    RecentServer *server;
    bool is_foreign;    /* a save of another mission than the featured one */
    MissionNames names; /* looked up when it first comes into view */
} GameRow;

/* Of GameRow, newest first, but with foreign ones last. The caller's. `featured` may be NULL. */
GArray *game_list_load(const Mission *featured, bool with_joined);

/* The row of that save, however its path is spelt; or -1. */
int game_list_find(const GArray *rows, const char *path);

/* In a box of menu_entry_height. */
void game_row_draw(Ui *ui, SDL_Rect box, GameRow *row);

/* Its characters, or else its file. Borrowed until the frame ends. */
const char *game_label(Ui *ui, const SaveSummary *save);

/* Local time, to the minute; "" for 0. Borrowed likewise. */
const char *game_date(Ui *ui, int64_t unix_seconds);
