#include "client/menus/host_form.h"

enum { WIDTH = 300 };

static const char *const NO_PAGE = TR_LATER("The page for browsers has not been built. ./run web builds it.");

static void fill_from(HostForm *form, const ServerOptions *options)
{
    *form = (HostForm){.port.limit = 5,
                       .password.limit = PASSWORD_BYTES_MAX,
                       .password.secret = true,
                       .public_address.limit = HOST_BYTES_MAX,
                       .relay.limit = HOST_BYTES_MAX,
                       .relay_password.limit = PASSWORD_BYTES_MAX,
                       .relay_password.secret = true,
                       .upnp = options->upnp,
                       .web = options->web,
                       .has_page = embed_has_page(),
                       .is_public = options->is_public};
    g_autofree char *port = g_strdup_printf("%d", options->port);
    text_field_set(&form->port, port);
    text_field_set(&form->password, options->password);
    text_field_set(&form->public_address, options->public_address);
    text_field_set(&form->relay, options->relay);
    text_field_set(&form->relay_password, options->relay_password);
}

void host_form_init(HostForm *form, LocalPlayer *player)
{
    const ServerOptions *launch = &player->shell->launch.server;
    const Embedded *server = local_server_embedded(player->shell->server);
    ServerOptions options;
    server_options_copy(&options, launch);
    Error error;
    if (!(server ? embed_get_hosting(server, &options, &error)
                 : server_options_recall(&options, launch->save, &error)))
        alerts_tell(&player->shell->alerts, tr(player->ui, "Set the password again"), error.text);
    fill_from(form, &options);
    server_options_clear(&options);
    g_autofree char *invitation = server ? embed_invitation(server, &(Reach){0}) : NULL;
    form->is_open = invitation;
}

/* What is wrong with the form, or NULL. */
static const char *find_fault(Ui *ui, const HostForm *form, guint64 *port)
{
    const char *address = form->public_address.text;
    if (!g_ascii_string_to_unsigned(form->port.text, 10, 0, G_MAXUINT16, port, NULL))
        return tr(ui, "The port is a number up to 65535.");
    if (strlen(form->password.text) > PASSWORD_BYTES_MAX) return tr(ui, "The password is too long.");
    if (*address && !host_port_parse(address, DEFAULT_PORT, &(HostPort){0}, &(Error){0}))
        return tr(ui, "The public address is a name or an address, with or without a port.");
    if (*form->relay.text &&
        !host_port_parse(form->relay.text, DEFAULT_RELAY_PORT, &(HostPort){0}, &(Error){0}))
        return tr(ui, "The relay is a name or an address, with or without a port.");
    return form->web && !form->has_page ? tr(ui, NO_PAGE) : NULL;
}

/* Draws the fields, and gives the help for the one that has the focus. */
static const char *fill_in(Ui *ui, HostForm *form, SDL_Rect *area, bool *entered)
{
    const char *help =
        tr(ui,
           "Friends with the invitation from the pause menu come straight in. Others knock, and you decide.");
    SDL_Rect row = menu_row(ui, area);
    *entered = !form->is_open && menu_field(ui, row, tr(ui, "Port"), &form->port, NULL);
    if (form->is_open) {
        ui_label(ui, rect_inset(cut_right(&row, row.w * 3 / 5), UI_GAP + 1, 0), form->port.text,
                 (Look){.colour = COLOUR_DIM});
        ui_label(ui, rect_inset(row, UI_GAP, 0), tr(ui, "Port"), (Look){.colour = COLOUR_DIM});
        help = tr(ui, "Whoever is in stays in. To change the port, close the game to friends first.");
    } else if (ui_last_focused(ui)) {
        help = tr(ui, "Friends outside your network need this UDP port forwarded to you.");
    }
    *entered |= menu_field(ui, menu_row(ui, area), tr(ui, "Password"), &form->password, tr(ui, "None"));
    if (ui_last_focused(ui)) help = tr(ui, "Everyone must give it, and whoever knows it may join.");
    *entered |= menu_field(ui, menu_row(ui, area), tr(ui, "Public address"), &form->public_address,
                           tr(ui, "Automatic"));
    if (ui_last_focused(ui))
        help = tr(ui, "Goes in the invitation, in place of this computer's own address.");
    ui_toggle(ui, menu_row(ui, area), tr(ui, "Let browsers join"), &form->web);
    if (ui_last_focused(ui))
        help = form->has_page
                   ? tr(ui,
                        "Serves the game as a web page, on the same port over TCP. Friends need only a link.")
                   : tr(ui, NO_PAGE);
    ui_toggle(ui, menu_row(ui, area), tr(ui, "Open the router's port (UPnP)"), &form->upnp);
    if (ui_last_focused(ui)) help = tr(ui, "Asks your router to forward the port until you quit.");
    *entered |= menu_field(ui, menu_row(ui, area), tr(ui, "Relay"), &form->relay, tr(ui, "None"));
    if (ui_last_focused(ui))
        help = tr(
            ui,
            "A meeting point that gets friends through any router. Somebody must run one: see the manual.");
    *entered |=
        menu_field(ui, menu_row(ui, area), tr(ui, "Relay password"), &form->relay_password, tr(ui, "None"));
    if (ui_last_focused(ui)) help = tr(ui, "If the relay asks hosts for one. Guests do not need it.");
    ui_toggle(ui, menu_row(ui, area), tr(ui, "Open to anyone"), &form->is_public);
    if (ui_last_focused(ui)) help = tr(ui, "Whoever can reach the game comes in without knocking.");
    return help;
}

FormResult host_form_update(LocalPlayer *player, HostForm *form, const char *accept_label)
{
    Ui *ui = player->ui;
    SDL_Rect area =
        menu_panel(ui, tr(ui, "Play with friends"), WIDTH, menu_rows_height(ui, 9) + 3 * ui_line(ui));
    SDL_Rect buttons = cut_bottom(&area, ui_row(ui));
    bool fresh = ui_page(ui, "host"), entered;
    if (fresh) ui_focus_none(ui);
    const char *help = fill_in(ui, form, &area, &entered);
    guint64 port;
    const char *fault = find_fault(ui, form, &port);
    ui_paragraph(ui, rect_inset(area, UI_GAP, 2), fault ? fault : help,
                 (Look){TEXT_SMALL, fault ? COLOUR_BAD : COLOUR_DIM});

    if (fresh || entered) ui_focus_next(ui);
    bool accepted = ui_button(ui, rect_column(buttons, 0, 2), accept_label);
    bool cancelled = ui_button(ui, rect_column(buttons, 1, 2), tr(ui, "Back"));
    if (menu_footer(ui) || cancelled) return FORM_CANCELLED;
    if (accepted && fault) ui_sound(ui, "ui_error");
    if (!accepted || fault) return FORM_OPEN;

    ServerOptions *options = &player->shell->launch.server;
    options->port = (int)port;
    options->upnp = form->upnp;
    options->web = form->web;
    options->is_public = form->is_public;
    options->hosting_is_chosen = true;
    text_replace(&options->password, form->password.text);
    launch_set(&options->public_address, form->public_address.text);
    launch_set(&options->relay, form->relay.text);
    launch_set(&options->relay_password, form->relay_password.text);
    return FORM_ACCEPTED;
}
