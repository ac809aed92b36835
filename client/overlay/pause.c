#include "client/connection/panel_data.h"
#include "client/connection/views.h"
#include "client/menus/folder_question.h"
#include "client/menus/menu.h"
#include "client/overlay/overlay_menus.h"
#include "common/platform/frames.h"

enum { BUTTONS_WIDTH = 140, NOTES_WIDTH = 190, NOTES_ROWS = 9 };

/* Commands wait for a running world, so the pause ends first. */
static void command(Connection *connection, const char *verb, const char *target)
{
    connection_pause(connection, false);
    connection_command(connection, verb, NULL, target, 0);
}

static void show_hosting(LocalPlayer *player, PauseMenu *menu)
{
    host_form_init(&menu->hosting, player);
    menu->page = PAUSE_HOSTING;
}

static void draw_host_controls(LocalPlayer *player, PauseMenu *menu, SDL_Rect area)
{
    Ui *ui = player->ui;
    SDL_Rect row = menu_row(ui, &area);
    g_autoptr(GArray) guests = embed_guests(local_server_embedded(player->shell->server));
    if (ui_button(ui, rect_column(row, 0, 2),
                  tr_with(ui, "Guests ({count})", "count", ui_format(ui, "%u", guests->len)))) {
        menu->players = (PlayersMenu){0};
        menu->page = PAUSE_PLAYERS;
    }
    if (ui_button(ui, rect_column(row, 1, 2), tr(ui, "Hosting…"))) show_hosting(player, menu);
    if (ui_button(ui, area, tr(ui, "Close to friends")))
        departure_ask(&player->shell->departure, DEPART_CLOSE);
}

static void draw_notes(LocalPlayer *player, PauseMenu *menu, SDL_Rect area, const char *invitation,
                       const Reach *reach)
{
    SDL_Rect controls = cut_bottom(&area, menu_rows_height(player->ui, 2));
    cut_bottom(&area, UI_GAP / 2);
    if (invitation_update(player, area, invitation, reach)) menu->page = PAUSE_LINK;
    draw_host_controls(player, menu, controls);
}

/* For when large text leaves it no room beside the buttons. */
static void invitation_page(LocalPlayer *player, PauseMenu *menu)
{
    Ui *ui = player->ui;
    Reach reach;
    g_autofree char *invitation = embed_invitation(local_server_embedded(player->shell->server), &reach);
    SDL_Rect area = menu_panel(ui, NULL, NOTES_WIDTH + BUTTONS_WIDTH, menu_rows_height(ui, NOTES_ROWS - 1));
    ui_page(ui, "invitation");
    if (invitation) draw_notes(player, menu, area, invitation, &reach);
    if (menu_footer(ui) || !invitation) menu->page = PAUSE_MAIN;
}

typedef enum {
    CHOICE_RESUME,
    CHOICE_HOLD,
    CHOICE_TRAVEL,
    CHOICE_ESCAPE,
    CHOICE_HOST,
    CHOICE_INVITATION,
    CHOICE_SETTINGS,
    CHOICE_LEAVE_SEAT,
    CHOICE_TITLE,
    CHOICE_QUIT,
    CHOICE_COUNT
} Choice;

static bool is_held(const Connection *connection)
{
    return data_flag(connection_panel(connection, "paused"), "held");
}

static bool may_release(const Connection *connection)
{
    return is_held(connection) && connection_rights(connection) == RIGHTS_ADMIN;
}

/* Where others may come and go, the menu is always laid out as for company, so that no button moves. */
static bool expects_company(const LocalPlayer *player, bool listening)
{
    return listening || !player->shell->server || player->shell->launch.spectate ||
           json_array_size(connection_panel(player->connection, "party"));
}

/* Leaves NULL what is not on offer, and counts the rest. */
static int offer_choices(LocalPlayer *player, bool listening, const char *labels[CHOICE_COUNT])
{
    Ui *ui = player->ui;
    const Connection *connection = player->connection;
    const Level *level = connection_level(connection);
    bool plays = !player->shell->launch.spectate, serves = player->shell->server && player->seat == 0;
    labels[CHOICE_RESUME] = may_release(connection) ? tr(ui, "Resume for everyone") : tr(ui, "Resume");
    bool is_shared = expects_company(player, listening);
    if (is_shared && connection_rights(connection) == RIGHTS_ADMIN)
        labels[CHOICE_HOLD] = tr(ui, "Pause for everyone");
    if (is_shared) labels[CHOICE_TRAVEL] = plays ? tr(ui, "Travel to a friend") : tr(ui, "Watch a player");
    if (plays && level && level->on_escape) labels[CHOICE_ESCAPE] = tr(ui, "Leave this dungeon");
    if (serves && !listening && !program_is_a_page()) labels[CHOICE_HOST] = tr(ui, "Open to friends");
    labels[CHOICE_SETTINGS] = tr(ui, "Settings");
    if (player->seat > 0) labels[CHOICE_LEAVE_SEAT] = tr(ui, "Leave; the others play on");
    if (player->seat == 0)
        labels[CHOICE_TITLE] = serves ? tr(ui, "Save and go to the title") : tr(ui, "Leave the game");
    if (player->seat == 0) labels[CHOICE_QUIT] = serves ? tr(ui, "Save and quit") : tr(ui, "Quit");
    int count = 0;
    for (Choice choice = 0; choice < CHOICE_COUNT; choice++) count += labels[choice] != NULL;
    return count;
}

/* False when the choice closes the menu. */
static bool act(LocalPlayer *player, PauseMenu *menu, Choice choice)
{
    switch (choice) {
    case CHOICE_RESUME:
        if (may_release(player->connection)) connection_console(player->connection, "resume");
        return false;
    case CHOICE_HOLD:
        connection_console(player->connection, "pause");
        menu->shown = false;
        return true;
    case CHOICE_TRAVEL: menu->page = PAUSE_TRAVEL; return true;
    case CHOICE_ESCAPE: command(player->connection, "escape", NULL); return false;
    case CHOICE_HOST: show_hosting(player, menu); return true;
    case CHOICE_INVITATION: menu->page = PAUSE_INVITATION; return true;
    case CHOICE_SETTINGS: menu->page = PAUSE_SETTINGS; return true;
    case CHOICE_LEAVE_SEAT: player->is_leaving = true; return true;
    case CHOICE_TITLE: departure_ask(&player->shell->departure, DEPART_TO_TITLE); return true;
    case CHOICE_QUIT: departure_ask(&player->shell->departure, DEPART_QUIT); return true;
    default: return false;
    }
}

/* The panels of the mission's own entries. The array is the caller's. */
static GPtrArray *offer_pages(const LocalPlayer *player)
{
    GPtrArray *pages = connection_views(player->connection, PAGE_PREFIX);
    for (guint i = pages->len; i-- > 0;)
        if (player->shell->launch.spectate ||
            !data_has(connection_view(player->connection, pages->pdata[i]), "title"))
            g_ptr_array_remove_index(pages, i);
    return pages;
}

/* False when one is chosen, which closes the menu. */
static bool draw_pages(LocalPlayer *player, PauseMenu *menu, const GPtrArray *pages, SDL_Rect *buttons)
{
    for (guint i = 0; i < pages->len; i++) {
        const json_t *title = json_object_get(connection_view(player->connection, pages->pdata[i]), "title");
        if (!ui_button(player->ui, menu_row(player->ui, buttons),
                       ui_text(player->ui, player->connection, title)))
            continue;
        g_strlcpy(menu->chosen_page, pages->pdata[i], sizeof menu->chosen_page);
        menu->leads_to = OVERLAY_PAGE;
    }
    return menu->leads_to != OVERLAY_PAGE;
}

/* Where the world may run it keeps to the side, if that leaves any of the world to see. */
static SDL_Rect draw_panel(Ui *ui, PauseMenu *menu, const char *title, bool is_shared, int width, int height)
{
    if (is_shared && width + MENU_SIGHT_MIN <= ui_screen(ui).w)
        return menu_side_panel(ui, title, width, height, &menu->covered);
    ui_dim(ui);
    return menu_panel(ui, title, width, height);
}

static bool main_page(LocalPlayer *player, PauseMenu *menu)
{
    Ui *ui = player->ui;
    const Connection *connection = player->connection;
    const Embedded *server = player->seat == 0 ? local_server_embedded(player->shell->server) : NULL;
    Reach reach;
    g_autofree char *invitation = server ? embed_invitation(server, &reach) : NULL;
    const char *labels[CHOICE_COUNT] = {0};
    g_autoptr(GPtrArray) pages = offer_pages(player);
    int count = offer_choices(player, invitation, labels) + (int)pages->len;
    bool company = player->shell->launch.spectate || json_array_size(connection_panel(connection, "party"));
    bool world_runs = company && !connection_panel(connection, "paused");
    bool is_shared = expects_company(player, invitation);
    int note = is_shared ? ui_line(ui) + UI_GAP : 0;
    bool has_notes = invitation && menu_rows_height(ui, NOTES_ROWS) + note <= menu_room(ui);
    if (invitation && !has_notes) labels[CHOICE_INVITATION] = tr(ui, "Invitation");
    count += labels[CHOICE_INVITATION] != NULL;

    int width = BUTTONS_WIDTH + (has_notes ? NOTES_WIDTH + UI_BORDER : 0),
        height = menu_rows_height(ui, has_notes ? MAX(count, NOTES_ROWS) : count) + note;
    SDL_Rect area = draw_panel(ui, menu, world_runs ? tr(ui, "Menu") : tr(ui, "Paused"), is_shared, width,
                               MIN(height, menu_room(ui)));
    SDL_Rect top = cut_top(&area, note);
    if (world_runs)
        ui_label(ui, top,
                 data_flag(connection_panel(connection, "dialogue"), "party")
                     ? tr(ui, "A scene is playing!")
                     : tr(ui, "It stops when all have paused."),
                 (Look){TEXT_SMALL, COLOUR_DIM, ALIGN_CENTRE});
    SDL_Rect buttons = cut_left(&area, area.w * BUTTONS_WIDTH / width);
    cut_left(&area, UI_BORDER);

    ui_page(ui, "pause");
    if (!menu->shown) ui_focus_next(ui);
    menu->shown = true;
    bool open = true, crosses = false;
    Scroller scroller = ui_scroll_begin(ui, buttons, menu_rows_height(ui, count), &menu->scroll, false);
    for (Choice choice = 0; choice < CHOICE_COUNT; choice++) {
        if (choice == CHOICE_HOLD && labels[choice] && is_held(connection))
            ui_disabled_button(ui, menu_row(ui, &scroller.content), labels[choice]);
        else if (labels[choice] && ui_button(ui, menu_row(ui, &scroller.content), labels[choice]))
            open = act(player, menu, choice);
        /* Most of these have no button beside them for the focus to find. */
        crosses |= has_notes && choice != CHOICE_QUIT && ui_last_focused(ui) && ui_take(ui, MENU_RIGHT);
        if (choice == CHOICE_HOLD) open &= draw_pages(player, menu, pages, &scroller.content);
    }
    ui_scroll_end(ui, &scroller);
    if (crosses) ui_focus_next(ui);
    if (has_notes) draw_notes(player, menu, area, invitation, &reach);
    return !menu_footer(ui) && !ui_take(ui, ACTION_PAUSE) && open;
}

static void hosting_page(LocalPlayer *player, PauseMenu *menu)
{
    Ui *ui = player->ui;
    Shell *shell = player->shell;
    bool is_open = menu->hosting.is_open;
    FormResult result = host_form_update(player, &menu->hosting, is_open ? tr(ui, "Apply") : tr(ui, "Open"));
    if (result == FORM_CANCELLED) menu->page = PAUSE_MAIN;
    if (result != FORM_ACCEPTED) return;
    menu->page = is_open ? PAUSE_MAIN : PAUSE_OPENING;
    Error error;
    if (!embed_set_hosting(local_server_embedded(shell->server), &shell->launch.server, &error))
        alerts_tell(&shell->alerts, tr(ui, "That did not work"), error.text);
    else if (is_open)
        alerts_toast(&shell->alerts, tr(ui, "Changed, and remembered for this world."));
}

static void opening_page(LocalPlayer *player, PauseMenu *menu)
{
    FormResult result = folder_question_update(player);
    if (result == FORM_CANCELLED) menu->page = PAUSE_MAIN;
    if (result != FORM_ACCEPTED) return;
    Embedded *server = local_server_embedded(player->shell->server);
    Error error;
    if (embed_listen(server, &error)) {
        *menu = (PauseMenu){0};
    } else {
        menu->page = PAUSE_HOSTING;
        ui_sound(player->ui, "ui_error");
        alerts_toast(&player->shell->alerts, error.text);
    }
}

static bool travel_page(LocalPlayer *player, PauseMenu *menu)
{
    Ui *ui = player->ui;
    Connection *connection = player->connection;
    const json_t *party = connection_panel(connection, "party");
    int count = (int)json_array_size(party);
    SDL_Rect area = menu_panel(
        ui, player->shell->launch.spectate ? tr(ui, "Watch a player") : tr(ui, "Travel to a friend"),
        NOTES_WIDTH, CLAMP(count, 3, 8) * ui_row(ui));
    ui_page(ui, "travel");
    if (!count) menu_section(ui, area, NULL, tr(ui, "Nobody else is here."));
    bool chosen = count && ui_list(ui, area, &menu->friends, count, ui_row(ui));
    for (int i = menu->friends.first; count && i < menu->friends.end; i++) {
        const json_t *friend = json_array_get(party, i);
        SDL_Rect row = rect_inset(ui_list_row(&menu->friends, i), UI_GAP, 0);
        ui_bar(ui, rect_centred(cut_right(&row, 40), 36, 5), data_number(friend, "health"), COLOUR_BAD);
        ui_label(ui, row, data_string(friend, "name"), (Look){0});
    }
    if (menu_footer(ui)) menu->page = PAUSE_MAIN;
    if (!chosen) return true;
    const char *name = data_string(json_array_get(party, menu->friends.selected), "name");
    if (player->shell->launch.spectate)
        connection_follow(connection, name);
    else
        command(connection, "travel", name);
    return false;
}

bool pause_update(LocalPlayer *player, PauseMenu *menu, double seconds)
{
    menu->covered = 0;
    if (menu->page != PAUSE_MAIN) ui_dim(player->ui);
    switch (menu->page) {
    case PAUSE_SETTINGS:
        if (!settings_menu_update(player, &menu->settings, seconds)) menu->page = PAUSE_MAIN;
        connection_set_language(player->connection, ui_language(player->ui));
        return true;
    case PAUSE_INVITATION: invitation_page(player, menu); return true;
    case PAUSE_LINK:
        if (!link_update(player)) menu->page = PAUSE_MAIN;
        return true;
    case PAUSE_HOSTING: hosting_page(player, menu); return true;
    case PAUSE_OPENING: opening_page(player, menu); return true;
    case PAUSE_PLAYERS:
        if (!players_update(player, &menu->players)) menu->page = PAUSE_MAIN;
        return true;
    case PAUSE_TRAVEL: return travel_page(player, menu);
    default: return main_page(player, menu);
    }
}
