/* The menus behind overlay.h. Each state starts zeroed, and each update is false once its menu has closed. */
#pragma once

#include "client/menus/host_form.h"
#include "client/menus/settings_menu.h"
#include "client/overlay/overlay.h"

typedef enum { PLAYERS_BROWSING, PLAYERS_KICKING, PLAYERS_BANNING } PlayersStep;

typedef struct {
    PlayersStep step;
    List list;
    Visitor selected;
} PlayersMenu;

/* A page of the host's pause menu. */
bool players_update(LocalPlayer *player, PlayersMenu *menu);

/* Draws the invitation there. True when the player asks for the link, which has a page of its own. */
bool invitation_update(LocalPlayer *player, SDL_Rect area, const char *invitation, const Reach *reach);
bool link_update(LocalPlayer *player);

typedef enum {
    PAUSE_MAIN,
    PAUSE_SETTINGS,
    PAUSE_INVITATION,
    PAUSE_LINK,
    PAUSE_HOSTING,
    PAUSE_OPENING,
    PAUSE_PLAYERS,
    PAUSE_TRAVEL
} PausePage;

typedef struct {
    PausePage page;
    bool shown;
    SettingsMenu settings;
    HostForm hosting;
    PlayersMenu players;
    List friends;
    OverlayKind leads_to; /* on closing */
    char chosen_page[WORD_BYTES_MAX + 1];
    int scroll;
    int covered; /* the width that it takes at the right, while it keeps to the side */
} PauseMenu;

bool pause_update(LocalPlayer *player, PauseMenu *menu, double seconds);
