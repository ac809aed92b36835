/* Shares the window out between the players at this machine. */
#include "client/app/play_state.h"
#include "client/connection/views.h"
#include "client/hud/seat.h"
#include "common/base/each.h"

/* Over a network one line reaches each of them at a slightly different time. */
static const double DISCORD_SECONDS_MAX = 0.3;

/* In units: what a card fills of its room when no buffs show. The group is framed above that. */
enum { CARD_FOOT = 66 };

/* A quarter of a 1080-line display is this high at twice the art's size. */
enum { PANE_WIDTH_MIN = 400, PANE_HEIGHT_MIN = 270 };

Couch *couch_create(void)
{
    Couch *couch = g_new(Couch, 1);
    *couch = (Couch){g_ptr_array_new(), echoes_create(),
                     .entities = g_array_new(false, false, sizeof(ReplicaEntity))};
    return couch;
}

void couch_destroy(Couch *couch)
{
    g_ptr_array_unref(couch->screens);
    echoes_destroy(couch->echoes);
    g_array_unref(couch->entities);
    g_free(couch);
}

static Shell *shell_of(const Couch *couch)
{
    return couch_first(couch)->player->shell;
}

static bool all_have_arrived(const Couch *couch)
{
    return couch->screens->len == shell_of(couch)->players->len;
}

bool couch_is_whole_party(const Couch *couch)
{
    return json_array_size(hud_panel(&couch_first(couch)->frame, "party")) < couch->screens->len;
}

bool couch_is_unplugged(const PlayScreen *screen)
{
    return devices_is_unplugged(screen->player->shell->devices, screen->player->input);
}

static const PlayScreen *find_pauser(const Couch *couch)
{
    FOR_EACH (PlayScreen, screen, couch->screens)
        if (overlay_is_pause(screen->overlay) && !couch_is_unplugged(screen) && couch_is_whole_party(couch))
            return screen;
    return NULL;
}

static const PlayScreen *find_credits(const Couch *couch)
{
    FOR_EACH (PlayScreen, screen, couch->screens)
        if (screen->has_ended || notices_credits_rolling(screen->notices)) return screen;
    return NULL;
}

static const json_t *party_line(const PlayScreen *screen)
{
    const json_t *line = dialogue_box_line(screen->dialogue);
    return data_flag(line, "party") ? line : NULL;
}

static bool is_held(const PlayScreen *screen)
{
    const Body *body = connection_body(screen->frame.connection);
    return !body || body->held;
}

/* By a HUD that fills the window, such as a battle's screen. */
static bool world_is_hidden(const PlayScreen *screen)
{
    const Connection *connection = screen->frame.connection;
    g_autoptr(GPtrArray) huds = connection_views(connection, HUD_PREFIX);
    FOR_EACH (const char, name, huds)
        if (data_flag(connection_view(connection, name), "over") &&
            data_has(connection_view(connection, name), "grow"))
            return true;
    return false;
}

static bool is_staged(const PlayScreen *screen)
{
    return cutscene_is_playing(&screen->frame) || screen->fade > 0 ||
           (is_held(screen) && world_is_hidden(screen));
}

/* While a scene holds them all before one such picture, whoever it asks has the window. */
static const PlayScreen *find_asked(const Couch *couch)
{
    const PlayScreen *asked = NULL;
    FOR_EACH (PlayScreen, screen, couch->screens) {
        if (!is_held(screen) || !world_is_hidden(screen)) return NULL;
        if (connection_view(screen->frame.connection, DIALOGUE_PANEL)) asked = screen;
    }
    return asked;
}

/* A scene begins to be everybody's with a line or a cutscene that all have, and stays so while it holds them.
 */
static bool follow_scene(Couch *couch, double seconds)
{
    const json_t *first = party_line(couch_first(couch));
    bool same_line = first, any_line = false, all_staged = true, any_staged = false, held = true;
    FOR_EACH (PlayScreen, screen, couch->screens) {
        const json_t *line = party_line(screen);
        same_line = same_line && line && data_number(line, "id") == data_number(first, "id");
        any_line |= line != NULL;
        all_staged &= is_staged(screen);
        any_staged |= is_staged(screen);
        held &= line || is_held(screen);
    }
    bool alike = any_line ? same_line : all_staged;
    couch->discord = (any_line || any_staged) && !alike ? couch->discord + seconds : 0;
    return alike || (couch->arrangement == COUCH_SCENE && held);
}

/* Whether they have something to look at that is not for the others. */
static bool needs_pane(const PlayScreen *screen)
{
    bool talks = dialogue_box_is_open(screen->dialogue) && !party_line(screen);
    return talks || overlay_is_wanted(screen->overlay) || chat_is_open(screen->chat) ||
           history_is_open(screen->history) || screen->door.is_open || couch_is_unplugged(screen);
}

/* The box round them all. False unless they are on one map. */
static bool find_group(const Couch *couch, PixelBox *group)
{
    const Level *level = couch_first(couch)->frame.level;
    *group = (PixelBox){INFINITY, INFINITY, -INFINITY, -INFINITY};
    FOR_EACH (PlayScreen, screen, couch->screens) {
        const HudFrame *frame = &screen->frame;
        if (!level || !frame->level || !g_str_equal(frame->level->name, level->name)) return false;
        Pixel at = projection_to_pixel(&level->projection, frame->replica->camera);
        *group = (PixelBox){fmin(group->left, at.x), fmin(group->top, at.y), fmax(group->right, at.x),
                            fmax(group->bottom, at.y)};
    }
    return true;
}

/* One step further out than a lone player's, and the same whole or split, so that the panes can line up. */
static int world_scale(const Shell *shell, const Projection *projection)
{
    SDL_Point window = window_size(shell->window);
    int further = MAX(1, camera_scale(projection, window.x, window.y, 0) - 1);
    return camera_scale(projection, window.x, window.y,
                        shell->settings.scale ? shell->settings.scale : further);
}

static int card_scale(const Couch *couch)
{
    int width = window_size(shell_of(couch)->window).x / (int)couch->screens->len;
    return CLAMP(width / CARD_WIDTH_MIN, 1, ui_scale(couch_first(couch)->player->ui));
}

static void follow_group(Couch *couch, bool may_share, double seconds)
{
    PixelBox group;
    if (!may_share || !find_group(couch, &group)) {
        split_step(&couch->split, INFINITY, seconds);
        return;
    }
    const Level *level = couch_first(couch)->frame.level;
    SDL_Point window = window_size(shell_of(couch)->window);
    double scale = world_scale(shell_of(couch), &level->projection);
    Pixel view = {ceil(window.x / scale), ceil((window.y - CARD_FOOT * card_scale(couch)) / scale)};
    split_step(&couch->split, split_spread(&level->projection, group, view), seconds);
    if (!split_is_near(&couch->split)) return;
    StageCamera camera = {.target = {(group.left + group.right) / 2, (group.top + group.bottom) / 2}};
    PixelBox picture = camera_view(&camera, &level->projection, (int)view.x, (int)view.y);
    couch->corner = (Pixel){picture.left, picture.top};
    g_strlcpy(couch->map, level->name, sizeof couch->map);
}

static Arrangement choose_arrangement(Couch *couch, double seconds)
{
    const Shell *shell = shell_of(couch);
    bool in_scene = follow_scene(couch, seconds), complete = all_have_arrived(couch);
    bool may_share = complete && couch->screens->len > 1;
    const PlayScreen *pauser = couch->screens->len > 1 ? find_pauser(couch) : NULL;
    FOR_EACH (PlayScreen, screen, couch->screens) overlay_pause_with(screen->overlay, pauser != NULL);

    /* These questions are put to the first player. */
    bool asked = departure_is_open(&shell->departure) || shell->alerts.message;
    couch->taker = !may_share ? NULL : pauser ? pauser : find_credits(couch);
    if (may_share && !couch->taker) couch->taker = find_asked(couch);
    if (couch->taker && asked) couch->taker = couch_first(couch);
    if (couch->taker) return COUCH_TAKEN;

    may_share &= !asked && couch->discord <= DISCORD_SECONDS_MAX;
    FOR_EACH (PlayScreen, screen, couch->screens) may_share &= !needs_pane(screen);
    follow_group(couch, may_share, seconds);
    if (may_share && in_scene) return COUCH_SCENE;
    return split_is_whole(&couch->split) ? COUCH_SHARED : COUCH_PANES;
}

static void place_in_pane(LocalPlayer *player, SDL_Point window, int index, int count)
{
    SDL_Rect pane = split_pane(window, index, count);
    local_player_place(player, pane, MAX(1, MIN(pane.w / PANE_WIDTH_MIN, pane.h / PANE_HEIGHT_MIN)));
}

static void aim_camera(const Couch *couch, const PlayScreen *screen)
{
    const LocalPlayer *player = screen->player;
    const Level *level = screen->frame.level;
    StageCamera *camera = stage_camera(player->stage);
    if (!level) return;
    if (player->shell->players->len == 1) {
        camera->shared = (SharedView){0};
        return;
    }
    double scale = world_scale(player->shell, &level->projection);
    camera->shared = (SharedView){
        (int)scale,
        {couch->corner.x + player->viewport.x / scale, couch->corner.y + player->viewport.y / scale},
        g_str_equal(level->name, couch->map) ? split_glide(&couch->split) : 0};
}

void couch_arrange(Couch *couch, double seconds)
{
    const GPtrArray *players = shell_of(couch)->players;
    SDL_Point window = window_size(shell_of(couch)->window);
    bool was_shared = couch_is_shared(couch);
    couch->arrangement = choose_arrangement(couch, seconds);
    for (guint i = 0; players->len > 1 && couch->arrangement == COUCH_PANES && i < players->len; i++)
        place_in_pane(players->pdata[i], window, (int)i, (int)players->len);

    FOR_EACH (PlayScreen, screen, couch->screens) {
        HudFrame *frame = &screen->frame;
        frame->size = (SDL_Point){screen->player->viewport.w, screen->player->viewport.h};
        if (play_shown_by(screen)->frame.replica) frame->stage = play_shown_by(screen)->player->stage;
        frame->is_shared = couch_is_shared(couch);
        for (guint i = 0; i < SEAT_COUNT; i++)
            frame->names_here[i] =
                i < couch->screens->len
                    ? connection_name(((PlayScreen *)couch->screens->pdata[i])->frame.connection)
                    : NULL;
        frame->cards_height =
            couch->arrangement == COUCH_SHARED ? CARD_HEIGHT * card_scale(couch) / ui_scale(frame->ui) : 0;
        if (!was_shared && play_shown_by(screen) != screen)
            notices_hand_over(screen->notices, couch_first(couch)->notices);
        /* Whoever steps through a door has no picture of their own to fade out. */
        if (was_shared && !couch_is_shared(couch) && !frame->replica) screen->veil = 1;
        aim_camera(couch, screen);
    }
}

/* Each knows their own character best, since they predict it. What a script shows differently to each, such
 * as a chest that only one has opened, is shown as it is to one who can still use it. */
static void add_entity(Couch *couch, GHashTable *places, const ReplicaEntity *entity)
{
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, GUINT_TO_POINTER(entity->info.id)));
    if (!place) {
        g_array_append_vals(couch->entities, entity, 1);
        g_hash_table_insert(places, GUINT_TO_POINTER(entity->info.id),
                            GUINT_TO_POINTER(couch->entities->len));
        return;
    }
    ReplicaEntity *known = &g_array_index(couch->entities, ReplicaEntity, place - 1);
    if (entity->own || (entity->usable && !known->usable && !known->own)) *known = *entity;
}

Replica couch_replica(Couch *couch)
{
    const HudFrame *first = &couch_first(couch)->frame;
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    g_array_set_size(couch->entities, 0);
    FOR_EACH (PlayScreen, screen, couch->screens) {
        const HudFrame *frame = &screen->frame;
        if (!frame->level || !g_str_equal(frame->level->name, first->level->name)) continue;
        for (int i = 0; i < frame->replica->count; i++)
            add_entity(couch, places, &frame->replica->entities[i]);
    }
    Replica all = *first->replica;
    all.entities = (const ReplicaEntity *)(const void *)couch->entities->data;
    all.count = (int)couch->entities->len;
    return all;
}

void couch_enter_card(const PlayScreen *screen)
{
    LocalPlayer *player = screen->player;
    const GPtrArray *players = player->shell->players;
    SDL_Point window = window_size(player->shell->window);
    guint index;
    g_ptr_array_find((GPtrArray *)players, player, &index);
    int scale = card_scale(screen->couch), count = (int)players->len,
        width = MIN(window.x / count, CARD_WIDTH_MAX * scale);
    local_player_place(player,
                       (SDL_Rect){(window.x - width) * (int)index / (count - 1),
                                  window.y - CARD_HEIGHT * scale, width, CARD_HEIGHT * scale},
                       scale);
}

void couch_leave_card(const PlayScreen *screen)
{
    local_player_fill_window(screen->player);
}
