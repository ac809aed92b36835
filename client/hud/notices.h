/* Notices, banners, the map's title and the credits. */
#pragma once

#include "client/ui/widgets.h"

typedef struct Notices Notices;

Notices *notices_create(void);
void notices_destroy(Notices *notices);
void notices_add(Notices *notices, const char *text);
void notices_add_banner(Notices *notices, const char *text, const char *detail);

/* For when two players come to share a view. */
void notices_hand_over(Notices *from, Notices *to);

/* Replaces the title of the map before; "" shows none. */
void notices_show_title(Notices *notices, const char *title);
void notices_roll_credits(Notices *notices, Ui *ui, const Connection *connection, const json_t *lines);
bool notices_credits_rolling(const Notices *notices);
void notices_draw(Notices *notices, Ui *ui, SDL_Rect area, double seconds);
void notices_draw_credits(Notices *notices, Ui *ui, const Input *input, double seconds);
