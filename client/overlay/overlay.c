#include "client/connection/panel_data.h"
#include "client/connection/views.h"
#include "client/overlay/overlay_menus.h"
#include "client/ui/view_menu.h"

/* A mission's menu, and what the player has done in it. */
typedef struct {
    ViewMenu *menu;
    char *identity; /* while this stays the same, so do focus and selection */
    uint32_t question;
    uint32_t closed; /* the panel's revision that the player has closed, until the server agrees */
} Offer;

struct Overlay {
    LocalPlayer *player;
    OverlayKind kind;
    bool pausing;    /* as the server was last told */
    bool pauses_too; /* another player at this machine has paused for all */
    bool in_party_talk;
    double drawn_at;
    Offer asked, staying; /* by a scene; and outside one */
    char page[WORD_BYTES_MAX + 1];
    union {
        PauseMenu pause;
        ViewMenu *page;
    } menu;
};

Overlay *overlay_create(LocalPlayer *player)
{
    Overlay *overlay = g_new0(Overlay, 1);
    overlay->player = player;
    return overlay;
}

static void clear_menu(Overlay *overlay)
{
    if (overlay->kind == OVERLAY_PAGE) view_menu_destroy(overlay->menu.page);
    memset(&overlay->menu, 0, sizeof overlay->menu);
}

static void forget_offer(Offer *offer)
{
    g_clear_pointer(&offer->menu, view_menu_destroy);
    g_clear_pointer(&offer->identity, g_free);
}

void overlay_destroy(Overlay *overlay)
{
    if (!overlay) return;
    clear_menu(overlay);
    forget_offer(&overlay->asked);
    forget_offer(&overlay->staying);
    g_free(overlay);
}

void overlay_open(Overlay *overlay, OverlayKind kind)
{
    clear_menu(overlay);
    overlay->kind = kind;
    if (kind == OVERLAY_PAGE) overlay->menu.page = view_menu_create();
    overlay->drawn_at = ui_time(overlay->player->ui);
    input_consume(overlay->player->input);
    ui_sound(overlay->player->ui, kind == OVERLAY_NONE ? "ui_back" : "ui_confirm");
}

static void open_page(Overlay *overlay, const char *panel)
{
    g_strlcpy(overlay->page, panel, sizeof overlay->page);
    overlay_open(overlay, OVERLAY_PAGE);
}

void overlay_open_by_key(Overlay *overlay, Action key)
{
    const char *page = connection_page_with_key(overlay->player->connection, action_id(key));
    if (page) open_page(overlay, page);
}

void overlay_close_page(Overlay *overlay, const char *panel)
{
    if (overlay->kind == OVERLAY_PAGE && g_str_equal(overlay->page, panel))
        overlay_open(overlay, OVERLAY_NONE);
}

bool overlay_is_open(const Overlay *overlay)
{
    return overlay->kind != OVERLAY_NONE;
}

/* The panel of the menu that the server has put before the player, or NULL. Talk comes first. */
static const char *offered_panel(const Overlay *overlay)
{
    const Connection *connection = overlay->player->connection;
    bool talks = connection_panel(connection, DIALOGUE_PANEL);
    const char *panel = talks ? DIALOGUE_PANEL : MENU_PANEL;
    bool is_closed =
        connection_panel_revision(connection, panel) == (talks ? overlay->asked : overlay->staying).closed;
    return connection_view(connection, panel) && !is_closed && !overlay->player->shell->launch.spectate
               ? panel
               : NULL;
}

/* Nobody misses the story for having been in their bag. */
static void yield_to_party(Overlay *overlay)
{
    bool talks = data_flag(connection_panel(overlay->player->connection, DIALOGUE_PANEL), "party");
    if (talks && !overlay->in_party_talk && overlay->kind == OVERLAY_PAGE)
        overlay_open(overlay, OVERLAY_NONE);
    overlay->in_party_talk = talks;
}

static void follow_offers(Overlay *overlay)
{
    if (!connection_view(overlay->player->connection, MENU_PANEL)) forget_offer(&overlay->staying);
    bool offered = offered_panel(overlay);
    if (offered && overlay->kind == OVERLAY_NONE) overlay_open(overlay, OVERLAY_OFFERED);
    if (!offered && overlay->kind == OVERLAY_OFFERED) overlay_open(overlay, OVERLAY_NONE);
}

/* A scene that asks again with the same `id`, as in a loop, finds the focus where it was. */
static bool update_offered(Overlay *overlay)
{
    LocalPlayer *player = overlay->player;
    const char *panel = offered_panel(overlay),
               *id = data_string(connection_view(player->connection, panel), "id");
    bool is_asked = g_str_equal(panel, DIALOGUE_PANEL);
    Offer *offer = is_asked ? &overlay->asked : &overlay->staying;
    uint32_t question = is_asked ? connection_view_revision(player->connection, panel) : 0;
    if (g_strcmp0(id, offer->identity) != 0 || (question != offer->question && !*id)) {
        forget_offer(offer);
        *offer = (Offer){view_menu_create(), g_strdup(id)};
    }
    if (question != offer->question) view_menu_clear_fields(offer->menu);
    offer->question = question;
    if (view_menu_update(offer->menu, player->ui, player->connection, panel, !is_asked)) return true;
    offer->closed = connection_panel_revision(player->connection, panel);
    return false;
}

static bool update_page(Overlay *overlay)
{
    LocalPlayer *player = overlay->player;
    /* Alone, the pause that it has asked for is sure to come. */
    bool world_runs = json_array_size(connection_panel(player->connection, "party")) &&
                      !connection_panel(player->connection, "paused");
    Action own_key = action_parse(data_string(connection_view(player->connection, overlay->page), "key"));
    if (!view_menu_update(overlay->menu.page, player->ui, player->connection, overlay->page, world_runs))
        return false;
    if (view_menu_is_asking(overlay->menu.page)) return true;
    return !ui_take(player->ui, ACTION_PAUSE) && !(own_key != ACTION_COUNT && ui_take(player->ui, own_key));
}

static bool update_menu(Overlay *overlay, double seconds)
{
    LocalPlayer *player = overlay->player;
    if (overlay->kind == OVERLAY_OFFERED) return update_offered(overlay);
    if (overlay->kind == OVERLAY_PAGE) return update_page(overlay);
    return pause_update(player, &overlay->menu.pause, seconds);
}

static void close_menu(Overlay *overlay)
{
    OverlayKind next = overlay->kind == OVERLAY_PAUSE ? overlay->menu.pause.leads_to : OVERLAY_NONE;
    if (next == OVERLAY_PAGE)
        open_page(overlay, overlay->menu.pause.chosen_page);
    else
        overlay_open(overlay, next);
}

double overlay_covered(const Overlay *overlay)
{
    const ViewMenu *menu =
        overlay->kind == OVERLAY_PAGE ? overlay->menu.page
        : overlay->kind == OVERLAY_OFFERED && !g_strcmp0(offered_panel(overlay), MENU_PANEL)
            ? overlay->staying.menu
            : NULL;
    int covered = overlay->kind == OVERLAY_PAUSE ? overlay->menu.pause.covered : view_menu_covered(menu);
    return (double)covered / ui_screen(overlay->player->ui).w;
}

bool overlay_is_wanted(const Overlay *overlay)
{
    return overlay_is_open(overlay) || offered_panel(overlay);
}

bool overlay_is_pause(const Overlay *overlay)
{
    return overlay->kind == OVERLAY_PAUSE;
}

static void tell_pause(Overlay *overlay)
{
    bool pausing = overlay->pauses_too || (overlay_is_open(overlay) && overlay->kind != OVERLAY_OFFERED);
    if (pausing != overlay->pausing && connection_pause(overlay->player->connection, pausing))
        overlay->pausing = pausing;
}

void overlay_pause_with(Overlay *overlay, bool on)
{
    overlay->pauses_too = on;
    tell_pause(overlay);
}

void overlay_update(Overlay *overlay)
{
    double seconds = ui_time(overlay->player->ui) - overlay->drawn_at;
    overlay->drawn_at += seconds;
    yield_to_party(overlay);
    follow_offers(overlay);
    if (overlay_is_open(overlay) && !update_menu(overlay, seconds)) close_menu(overlay);
    /* No mission's menu can keep a player from leaving the game. */
    if (overlay->kind == OVERLAY_OFFERED && ui_take(overlay->player->ui, ACTION_PAUSE))
        overlay_open(overlay, OVERLAY_PAUSE);
    tell_pause(overlay);
}
