/* The choices for opening a game to friends, before it starts or from the pause menu. */
#pragma once

#include "client/menus/menu.h"

typedef struct {
    TextField port, password, public_address, relay, relay_password;
    bool upnp, web, is_public;
    bool has_page;
    bool is_open; /* the game is, and so its port is fixed */
} HostForm;

/* As the shell's server is hosted; or, with none yet, as the launch's world was last time. */
void host_form_init(HostForm *form, LocalPlayer *player);

/* Draws it over whatever is there. Accepting writes the choices into the shell's launch. */
FormResult host_form_update(LocalPlayer *player, HostForm *form, const char *accept_label);
