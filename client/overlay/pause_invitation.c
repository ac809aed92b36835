#include "client/overlay/overlay_menus.h"
#include "client/overlay/qr_code.h"

enum { LINK_WIDTH = 360, CODE_SIDE = 150 };

static const char *explain_reach(Ui *ui, const Reach *reach, const char *advice)
{
    static const char *const WHO[] = {
        [REACH_THIS_MACHINE] = TR_LATER("Only this computer can reach the game."),
        [REACH_LAN] = TR_LATER("Only your own network can reach the game."),
        [REACH_IPV6] = TR_LATER("Your own network can reach the game, and perhaps friends with IPv6."),
        [REACH_FORWARDED] =
            TR_LATER("Friends anywhere can reach the game, if your router forwards its port."),
        [REACH_ANYONE] = TR_LATER("Friends anywhere can reach the game."),
    };
    const char *who = tr(ui, WHO[reach->kind]);
    if (reach->kind == REACH_ANYONE) return ui_format(ui, "%s %s", who, advice);
    if (reach->is_pending) return ui_format(ui, "%s %s", who, tr(ui, "Looking for a way in from outside…"));
    if (*reach->problem.text) return ui_format(ui, "%s\n%s", who, reach->problem.text);
    return reach->kind == REACH_FORWARDED
               ? who
               : ui_format(ui, "%s %s", who,
                           tr(ui, "For friends elsewhere, set UPnP or a relay under Hosting."));
}

static void copy(LocalPlayer *player, const char *text, const char *advice)
{
    alerts_toast(&player->shell->alerts, SDL_SetClipboardText(text) == 0 ? advice : SDL_GetError());
}

/* An invitation or a link has no spaces at which to wrap. */
static char *break_up(const char *text)
{
    GString *lines = g_string_new(text);
    g_string_insert_c(lines, strrchr(text, '-') - text, '\n');
    g_string_replace(lines, "#", "\n#", 1);
    const char *slashes = strstr(text, "//"), *path = slashes ? strchr(slashes + 2, '/') + 1 : NULL;
    if (path && *path != '#') g_string_insert_c(lines, path - text, '\n');
    return g_string_free(lines, FALSE);
}

/* The advice is for when anyone can use it. */
static void draw_way_in(Ui *ui, SDL_Rect area, const char *text, const Reach *reach, const char *advice)
{
    const Look look = {TEXT_SMALL, COLOUR_ACCENT, ALIGN_CENTRE};
    g_autofree char *lines = break_up(text);
    SDL_Rect box = cut_top(&area, ui_measure(ui, lines, area.w - 2 * UI_GAP, look).y + 2 * UI_GAP + 2);
    ui_frame(ui, box, "ui/slot");
    ui_paragraph(ui, rect_inset(box, UI_GAP, UI_GAP + 1), lines, look);
    bool is_poor = reach->kind < REACH_FORWARDED && !reach->is_pending;
    ui_paragraph(ui, rect_inset(area, 0, 3), explain_reach(ui, reach, advice),
                 (Look){TEXT_SMALL, is_poor ? COLOUR_TEXT : COLOUR_DIM, ALIGN_CENTRE});
}

/* The buttons are at the foot, since the text above grows when the router answers. */
bool invitation_update(LocalPlayer *player, SDL_Rect area, const char *invitation, const Reach *reach)
{
    Ui *ui = player->ui;
    ui_label(ui, menu_row(ui, &area), tr(ui, "Invitation"), (Look){.align = ALIGN_CENTRE});
    SDL_Rect buttons = cut_bottom(&area, ui_row(ui));
    draw_way_in(ui, area, invitation, reach, tr(ui, "They paste this under Join."));
    if (ui_button(ui, rect_column(buttons, 0, 2), tr(ui, "Copy this")))
        copy(player, invitation, tr(ui, "Copied. Your friend pastes it under Join."));
    return ui_button(ui, rect_column(buttons, 1, 2), tr(ui, "Browser link…"));
}

static void explain_its_lack(LocalPlayer *player, SDL_Rect area)
{
    Ui *ui = player->ui;
    ui_paragraph(
        ui, rect_inset(area, UI_GAP, UI_GAP),
        embed_has_page()
            ? tr(ui, "There is no link yet. Switch on “Let browsers join” under Hosting.")
            : tr(ui, "There is no link, as the page for browsers has not been built. ./run web builds it. "
                     "Or set a relay that serves it, under Hosting."),
        (Look){0});
}

static void draw_link(LocalPlayer *player, SDL_Rect area, const char *link, const Reach *reach)
{
    Ui *ui = player->ui;
    qr_code_draw(ui, cut_left(&area, MIN(area.h, area.w / 2)), link);
    cut_left(&area, UI_BORDER);
    if (ui_button(ui, cut_bottom(&area, ui_row(ui)), tr(ui, "Copy the link")))
        copy(player, link, tr(ui, "Copied. Your friend opens it in a browser."));
    draw_way_in(ui, area, link, reach, tr(ui, "They open this link, or scan it."));
}

bool link_update(LocalPlayer *player)
{
    Ui *ui = player->ui;
    Reach reach;
    g_autofree char *link = embed_link(local_server_embedded(player->shell->server), &reach);
    SDL_Rect area = menu_panel(ui, tr(ui, "Join in a browser"), LINK_WIDTH,
                               MIN(MAX(CODE_SIDE, menu_rows_height(ui, 8)), menu_room(ui)));
    ui_page(ui, "link");
    if (link)
        draw_link(player, area, link, &reach);
    else
        explain_its_lack(player, area);
    return !menu_footer(ui);
}
