/* Finding a friend's game: by invitation, on the LAN, or among those joined before. */
#include "client/lobby/lobby.h"
#include "client/lobby/recent.h"
#include "client/menus/mission_names.h"
#include "common/base/log.h"
#include "common/udp/discovery.h"

enum { WIDTH = 360, HEIGHT = 150, BUTTON_WIDTH = 56 };

typedef struct {
    TextField invitation;
    LanSearch *search;
    GPtrArray *recent;
    GHashTable *titles;
    List lan_list, recent_list;
} Join;

static void *start(LocalPlayer *player)
{
    Join *join = g_new0(Join, 1);
    text_field_set(&join->invitation, player->shell->launch.invitation);
    join->recent = recent_servers();
    join->titles = mission_titles(ui_language(player->ui));
    Error error;
    join->search = lan_search_start(&error);
    if (!join->search) log_warning("%s", error.text);
    return join;
}

static void go_to(LocalPlayer *player, const char *invitation, bool as_another)
{
    Error error;
    if (!address_parse(invitation, &(ServerAddress){0}, &error)) {
        alerts_tell(&player->shell->alerts, tr(player->ui, "That is not an invitation"),
                    ui_format(player->ui, "%s\n\n%s",
                              tr(player->ui, "An invitation looks like 192.168.1.5:28000#1f0c…"),
                              error.text));
        return;
    }
    lobby_join(player, invitation, as_another);
}

static void invitation_row(LocalPlayer *player, Join *join, SDL_Rect row)
{
    Ui *ui = player->ui;
    SDL_Rect buttons = cut_right(&row, 2 * BUTTON_WIDTH);
    cut_right(&row, UI_GAP);
    bool entered = ui_field(ui, row, &join->invitation, tr(ui, "Paste an invitation, or type an address"));
    if (ui_button(ui, rect_column(buttons, 0, 2), tr(ui, "Paste"))) {
        text_field_set(&join->invitation, "");
        text_field_paste(&join->invitation);
    }
    if (ui_button(ui, rect_column(buttons, 1, 2), tr(ui, "Join")) || entered)
        go_to(player, join->invitation.text, false);
}

static const char *title_here(const Join *join, const char *title)
{
    const char *translated = g_hash_table_lookup(join->titles, title);
    return translated ? translated : title;
}

static void lan_games(LocalPlayer *player, Join *join, SDL_Rect area)
{
    Ui *ui = player->ui;
    int count = lan_search_count(join->search);
    area = menu_section(ui, area, tr(ui, "On this network"), count ? NULL : tr(ui, "Looking for games…"));
    bool chosen = ui_list(ui, area, &join->lan_list, count, menu_entry_height(ui));
    for (int i = join->lan_list.first; i < join->lan_list.end; i++) {
        const LanGame *game = lan_search_game(join->search, i);
        const GameNotice *notice = &game->notice;
        g_autofree char *address = address_format(&game->address);
        const char *remark = notice->version != PROTOCOL_VERSION ? tr(ui, "Other version")
                             : notice->has_password              ? tr(ui, "Password")
                                                                 : NULL;
        const char *title = title_here(join, notice->title);
        const char *host = game->address.hosts->host;
        menu_entry(ui, ui_list_row(&join->lan_list, i),
                   (MenuEntry){title, ui_format(ui, "%d/%d", notice->players, notice->max_players),
                               COLOUR_ACCENT,
                               *notice->host_name ? ui_format(ui, "%s · %s", notice->host_name, host) : host,
                               remark ? remark : ui_format(ui, "%d ms", game->ping_ms)});
        if (i != join->lan_list.selected) continue;
        if (chosen || (join->lan_list.focused && ui_take(ui, MENU_THIRD))) go_to(player, address, !chosen);
    }
}

static void recent_games(LocalPlayer *player, Join *join, SDL_Rect area)
{
    Ui *ui = player->ui;
    List *list = &join->recent_list;
    int count = (int)join->recent->len;
    area = menu_section(ui, area, tr(ui, "Joined before"),
                        count ? NULL : tr(ui, "Games that you join are listed here."));
    bool chosen = ui_list(ui, area, list, count, menu_entry_height(ui));
    for (int i = list->first; i < list->end; i++) {
        const RecentServer *server = join->recent->pdata[i];
        menu_entry(
            ui, ui_list_row(list, i),
            (MenuEntry){title_here(join, server->title), server->name, COLOUR_ACCENT, server->address});
    }
    if (!list->focused) return;
    const RecentServer *selected = join->recent->pdata[list->selected];
    if (chosen || ui_take(ui, MENU_THIRD)) go_to(player, selected->address, !chosen);
    if (ui_take(ui, MENU_SECOND)) {
        recent_forget(selected->address);
        g_ptr_array_remove_index(join->recent, list->selected);
    }
}

static void update(LocalPlayer *player, void *state, double seconds)
{
    (void)seconds;
    Join *join = state;
    Ui *ui = player->ui;
    lan_search_service(join->search, player->shell->now);
    lobby_backdrop(player);
    SDL_Rect area = menu_panel(ui, tr(ui, "Join a game"), WIDTH, HEIGHT);
    if (ui_page(ui, "join")) ui_focus_next(ui);
    invitation_row(player, join, menu_row(ui, &area));
    cut_top(&area, UI_GAP);
    /* The focus goes by order, and an empty list has no place in that. */
    bool had_games = join->lan_list.end > 0, has_games = lan_search_count(join->search) > 0;
    bool shifts = join->recent_list.focused && has_games != had_games;
    if (shifts) ui_focus_none(ui);
    lan_games(player, join, rect_column(area, 0, 2));
    if (shifts) ui_focus_next(ui);
    recent_games(player, join, rect_column(area, 1, 2));

    const Hint hints[] = {{MENU_CONFIRM, tr(ui, "Choose")},
                          {MENU_SECOND, join->recent_list.focused ? tr(ui, "Forget") : NULL},
                          {MENU_THIRD, join->recent_list.focused || join->lan_list.focused
                                           ? tr(ui, "Another character")
                                           : NULL},
                          {MENU_BACK, tr(ui, "Back")}};
    ui_footer(ui, hints, G_N_ELEMENTS(hints));
    if (ui_back(ui)) navigation_back(&player->shell->navigation);
}

static void end(LocalPlayer *player, void *state)
{
    (void)player;
    Join *join = state;
    lan_search_stop(join->search);
    g_ptr_array_unref(join->recent);
    g_hash_table_unref(join->titles);
    g_free(join);
}

const Screen join_screen = {start, update, .end = end};
