#include "client/app/play_screen.h"

#include "client/app/play_state.h"
#include "client/hud/inspector.h"
#include "client/hud/look.h"
#include "client/hud/seat.h"
#include "client/hud/views.h"
#include "client/talk/overhearing.h"
#include "client/ui/view_paint.h"
#include "common/base/each.h"

/* Seconds. */
static const double SLOW_LOAD = 0.6, SILENCE_SHOWN = 2;

/* In units: a card's gauges end here, and the player's name begins. */
enum { CARD_GAUGES_WIDTH = 110 };

static bool is_first(const PlayScreen *screen)
{
    return screen->player->seat == 0;
}

static void paint_map(void *context, const Element *element, SDL_Rect box)
{
    PlayScreen *screen = context;
    map_element_draw(screen->maps, &screen->frame, screen->guide, element, box);
}

static void *start(LocalPlayer *player)
{
    PlayScreen *screen = g_new0(PlayScreen, 1);
    Shell *shell = player->shell;
    screen->player = player;
    screen->couch =
        is_first(screen) ? couch_create() : ((PlayScreen *)shell_first_player(shell)->screen_state)->couch;
    g_ptr_array_add(screen->couch->screens, screen);
    screen->frame = (HudFrame){.renderer = window_renderer(shell->window),
                               .pictures = shell->pictures,
                               .audio = shell->audio,
                               .settings = &shell->settings,
                               .input = player->input,
                               .ui = player->ui,
                               .connection = player->connection,
                               .stage = player->stage,
                               .seat = player->seat,
                               .spectating = shell->launch.spectate};
    screen->overlay = overlay_create(player);
    screen->controls = controls_create();
    screen->guide = guide_create();
    screen->labels = labels_create();
    screen->maps = map_elements_create();
    paint_maps_by(player->ui, paint_map, screen);
    screen->errand = errand_create();
    screen->notices = notices_create();
    screen->history = history_create();
    screen->dialogue = dialogue_box_create(screen->history);
    screen->chat = chat_create();
    return screen;
}

static void end(LocalPlayer *player, void *state)
{
    (void)player;
    PlayScreen *screen = state;
    chat_destroy(screen->chat);
    dialogue_box_destroy(screen->dialogue);
    history_destroy(screen->history);
    notices_destroy(screen->notices);
    errand_destroy(screen->errand);
    paint_maps_by(player->ui, NULL, NULL);
    map_elements_destroy(screen->maps);
    json_decref(screen->frame.me);
    labels_destroy(screen->labels);
    guide_destroy(screen->guide);
    controls_destroy(screen->controls);
    overlay_destroy(screen->overlay);
    g_ptr_array_remove(screen->couch->screens, screen);
    if (is_first(screen)) couch_destroy(screen->couch);
    g_free(screen);
}

static void draw_world(PlayScreen *screen)
{
    const HudFrame *frame = &screen->frame;
    if (frame->replica) {
        Replica seen = frame->is_shared ? couch_replica(screen->couch) : *frame->replica;
        play_advance(screen, &seen);
        play_sound_walkers(screen, &seen);
        camera_make_room(stage_camera(frame->stage), overlay_covered(screen->overlay), frame->seconds);
        stage_draw(frame->stage, frame->size);
    }
    stage_show(frame->stage, 1);
}

static void draw_map(PlayScreen *screen, bool prompts)
{
    const HudFrame *frame = &screen->frame;
    bool shows = play_shown_by(screen) == screen;
    if (shows)
        draw_world(screen);
    else if (frame->replica)
        play_advance(screen, frame->replica);
    guide_update(screen->guide, frame);
    if (!frame->replica) return;
    if (frame->names_here[1] && screen->couch->arrangement != COUCH_SCENE && !cutscene_is_playing(frame))
        seat_draw_mark(frame);
    if (shows) {
        labels_draw(screen->labels, frame, screen->guide, prompts);
        overhearing_draw_bubbles(frame);
        inspector_draw(frame);
    } else if (prompts && frame->cards_height) {
        labels_draw_prompt(frame);
    }
}

static void darken(Ui *ui, double opacity)
{
    if (opacity > 0) ui_fill(ui, ui_screen(ui), colour_faded(COLOUR_INK, opacity));
}

static void draw_link(const PlayScreen *screen)
{
    const HudFrame *frame = &screen->frame;
    Ui *ui = frame->ui;
    int middle = ui_screen(ui).h / 3;
    LoadProgress progress = connection_progress(frame->connection);
    if (connection_status(frame->connection) == CONNECTION_RECONNECTING) {
        darken(ui, 0.5);
        hud_prompt(ui, middle, "",
                   connection_awaits_host(frame->connection)
                       ? tr(ui, "The host has ended the game. Waiting for it to open again…")
                       : tr(ui, "Connection lost. Reconnecting…"));
        hud_prompt(ui, middle + ui_row(ui) + UI_GAP, ui_key_name(ui, ACTION_PAUSE), tr(ui, "Menu"));
    } else if (!connection_is_local(frame->connection) &&
               connection_link(frame->connection).silent_seconds > SILENCE_SHOWN) {
        hud_prompt(ui, middle, "", tr(ui, "Waiting for the host…"));
    } else if (data_flag(hud_panel(frame, "paused"), "held") && !overlay_is_open(screen->overlay)) {
        darken(ui, 0.35);
        hud_prompt(ui, middle, ui_key_name(ui, ACTION_PAUSE), tr(ui, "The host has paused the game"));
    } else if (screen->veiled_for > SLOW_LOAD) {
        hud_prompt(ui, middle, "", tr(ui, "Loading…"));
        if (progress.downloaded < progress.to_download)
            ui_bar(ui, rect_centred(ui_screen(ui), 160, 8),
                   (double)progress.downloaded / (double)progress.to_download, COLOUR_ACCENT);
    }
}

static void spectate(PlayScreen *screen, int y)
{
    const HudFrame *frame = &screen->frame;
    Ui *ui = frame->ui;
    const json_t *party = hud_panel(frame, "party");
    size_t count = json_array_size(party);
    hud_prompt(ui, y, count ? ui_key_name(ui, MENU_NEXT_TAB) : "",
               count ? tr(ui, "Spectating. Watch the next player") : tr(ui, "Spectating"));
    int step = (ui_take(ui, MENU_NEXT_TAB) || ui_take(ui, MENU_RIGHT) || ui_take_click(ui, ui_screen(ui))) -
               (ui_take(ui, MENU_PREVIOUS_TAB) || ui_take(ui, MENU_LEFT));
    if (!step || !count) return;
    screen->followed = (screen->followed + count + (size_t)step) % count;
    connection_follow(frame->connection, data_string(json_array_get(party, screen->followed), "name"));
}

static void draw_bottom(PlayScreen *screen, bool playing)
{
    const HudFrame *frame = &screen->frame;
    int y = ui_screen(frame->ui).h - HOTBAR_HEIGHT - 2 * ui_line(frame->ui);
    if (frame->spectating)
        spectate(screen, y + HOTBAR_HEIGHT);
    else if (playing && !(hud_own(frame) && hud_own(frame)->pose == POSE_DOWN))
        hints_update(&screen->hints, frame, &screen->player->shell->settings.hints_seen, y);
}

/* A player's own part of a shared view. */
static void draw_card(PlayScreen *screen, bool playing)
{
    const HudFrame *frame = &screen->frame;
    Ui *ui = frame->ui;
    if (playing && is_first(screen))
        hints_update(&screen->hints, frame, &screen->player->shell->settings.hints_seen,
                     ui_screen(ui).h - frame->cards_height);
    couch_enter_card(screen);
    SDL_Rect room = rect_inset(ui_screen(ui), UI_GAP, UI_GAP);
    cut_bottom(&room, HOTBAR_HEIGHT);
    cut_left(&room, CARD_GAUGES_WIDTH - UI_GAP);
    seat_draw_name(frame, cut_bottom(&room, ui_line(ui) + 2));
    hud_views_draw(frame, HUD_CARD);
    couch_leave_card(screen);
}

static void open_menus(PlayScreen *screen, bool watching)
{
    const HudFrame *frame = &screen->frame;
    Ui *ui = frame->ui;
    bool has_bag = !watching && hud_own(frame);
    if (ui_take(ui, ACTION_PAUSE)) overlay_open(screen->overlay, OVERLAY_PAUSE);
    static const Action PAGE_KEYS[] = {ACTION_BAG, ACTION_SKILLS, ACTION_JOURNAL, ACTION_MAP};
    for (size_t i = 0; has_bag && i < G_N_ELEMENTS(PAGE_KEYS); i++)
        if (ui_take(ui, PAGE_KEYS[i])) overlay_open_by_key(screen->overlay, PAGE_KEYS[i]);
    if (connection_rights(frame->connection) != RIGHTS_NONE && ui_take(ui, ACTION_INSPECT))
        connection_command(frame->connection, "inspect", "", "", !hud_panel(frame, "inspect"));
}

static bool is_under_menu(const PlayScreen *screen)
{
    return overlay_is_open(screen->overlay) || notices_credits_rolling(screen->notices) ||
           screen->has_ended || departure_is_open(&screen->player->shell->departure);
}

/* All but what lies at the foot. Of a shared view, the first player draws it. */
static void draw_hud(PlayScreen *screen, bool talking, bool menu)
{
    const HudFrame *frame = &screen->frame;
    bool talks_on_top = talking && dialogue_box_is_on_top(screen->dialogue);
    HudLayers covered_by_talk = talks_on_top ? HUD_TOP : talking ? HUD_BOTTOM : 0;
    if (!menu && !cutscene_is_playing(frame))
        hud_views_draw(frame, (HUD_TOP | HUD_MIDDLE | HUD_BOTTOM) & ~covered_by_talk);
    else if (overlay_covered(screen->overlay) > 0 ||
             (overlay_is_pause(screen->overlay) && !hud_panel(frame, "paused")))
        hud_views_draw(frame, HUD_TOP | HUD_MIDDLE);
    darken(frame->ui, fmax(screen->veil, screen->fade));
    hud_views_draw(frame, HUD_OVER);
    cutscene_draw(&screen->cutscene, frame, talks_on_top);
}

/* What lies under the chat and the menus. Gives the room that is left for the chat. */
static SDL_Rect play(PlayScreen *screen, bool covered)
{
    const HudFrame *frame = &screen->frame;
    PlayScreen *view = play_shown_by(screen);
    bool talking = dialogue_box_is_open(screen->dialogue), menu = is_under_menu(screen);
    bool watching = talking || cutscene_is_playing(frame);
    draw_map(screen, !watching && !covered);

    if (!menu && !watching && !frame->is_shared) draw_bottom(screen, !covered);
    if (!watching && frame->cards_height) draw_card(screen, !covered);
    if (view == screen) draw_hud(screen, talking, menu);
    cutscene_listen(&screen->cutscene, frame, &view->cutscene);

    SDL_Rect room = ui_screen(frame->ui);
    if (!talking)
        cut_bottom(&room, MAX(HOTBAR_HEIGHT, frame->cards_height));
    else if (view == screen)
        room = dialogue_box_run(screen->dialogue, frame);
    else
        dialogue_box_run_beside(screen->dialogue, frame, view->dialogue, &view->frame);
    errand_listen(screen->errand, frame, !talking && !covered);
    if (!talking && !menu && view == screen) overhearing_draw_line(frame, &room);
    controls_update(screen->controls, frame, !talking && !covered);
    errand_steer(screen->errand, frame);
    open_menus(screen, watching);
    return room;
}

/* A host's leaving would cut short the credits of their guests. */
static void leave_after_credits(PlayScreen *screen)
{
    Shell *shell = screen->player->shell;
    Ui *ui = screen->frame.ui;
    if (!screen->has_ended || notices_credits_rolling(screen->notices)) return;
    if (shell->server && !couch_is_whole_party(screen->couch)) {
        darken(ui, 0.88);
        hud_prompt(ui, ui_screen(ui).h / 2, ui_key_name(ui, MENU_BACK),
                   tr(ui, "Your friends are still watching. Go to the title now"));
        if (!ui_take(ui, MENU_BACK)) return;
    }
    screen->has_ended = false;
    departure_ask(&shell->departure, DEPART_TO_TITLE);
}

/* In a pane of a split window. */
static void draw_seat(const PlayScreen *screen, bool with_name)
{
    Ui *ui = screen->frame.ui;
    SDL_Rect room = rect_inset(ui_screen(ui), UI_GAP, UI_GAP);
    cut_bottom(&room, HOTBAR_HEIGHT);
    if (with_name) seat_draw_name(&screen->frame, cut_bottom(&room, ui_line(ui) + 2));
    if (couch_is_unplugged(screen)) {
        darken(ui, 0.5);
        hud_prompt(ui, ui_screen(ui).h / 3, "", tr(ui, "Plug the pad in again, or press Start on another."));
    }
    seat_draw_border(ui, screen->player->seat);
}

static void follow_all(Couch *couch, double seconds)
{
    Alerts *alerts = &couch_first(couch)->player->shell->alerts;
    FOR_EACH (PlayScreen, screen, couch->screens) {
        alerts->acting_seat = screen->player->seat;
        play_follow(screen, seconds, true);
    }
    alerts->acting_seat = 0;
    couch_arrange(couch, seconds);
}

/* The first player's comes first, and gets all of them ready. */
static void update(LocalPlayer *player, void *state, double seconds)
{
    PlayScreen *screen = state;
    const HudFrame *frame = &screen->frame;
    if (is_first(screen)) follow_all(screen->couch, seconds);
    if (screen->couch->arrangement == COUCH_TAKEN && screen->couch->taker != screen) {
        connection_steer(player->connection, DIR_NONE, 0, 0);
        return;
    }
    window_set_viewport(player->shell->window, &player->viewport);

    bool at_door = is_first(screen) && door_listen(&screen->door, frame),
         under_menu = at_door || is_under_menu(screen);
    bool covered = under_menu || chat_is_open(screen->chat) || history_is_open(screen->history);
    if (covered) ui_set_inert(player->ui, true);
    SDL_Rect room = play(screen, covered);
    if (covered) ui_set_inert(player->ui, false);

    if (!under_menu) {
        if (play_shown_by(screen) == screen) notices_draw(screen->notices, player->ui, room, seconds);
        if (!history_is_open(screen->history)) chat_update(screen->chat, frame, room);
        if (!chat_is_open(screen->chat)) history_update(screen->history, frame);
    }
    leave_after_credits(screen);
    notices_draw_credits(screen->notices, player->ui, player->input, seconds);
    if (play_shown_by(screen) == screen) draw_link(screen);
    /* A menu that has just been opened in a shared view waits a frame for its pane. */
    if (!at_door && !frame->is_shared) overlay_update(screen->overlay);
    if (is_first(screen)) door_draw(&screen->door, frame);
    if (screen->couch->arrangement == COUCH_PANES && player->shell->players->len > 1)
        draw_seat(screen, !covered && !dialogue_box_is_open(screen->dialogue) && !cutscene_is_playing(frame));
    if (under_menu && !at_door && !is_under_menu(screen)) input_consume(player->input);
}

static void idle(LocalPlayer *player, void *state, double seconds)
{
    PlayScreen *screen = state;
    play_follow(screen, seconds, false);
    connection_steer(player->connection, DIR_NONE, 0, 0);
}

static bool settled(const void *state)
{
    const PlayScreen *screen = state;
    return screen->frame.replica && screen->veil <= 0 && screen->frames_on_map >= FRAMES_TO_SETTLE;
}

bool play_screen_is_busy(const LocalPlayer *player)
{
    const PlayScreen *screen = player->screen_state;
    return is_under_menu(screen) || screen->door.is_open || chat_is_open(screen->chat) ||
           history_is_open(screen->history) || dialogue_box_is_open(screen->dialogue) ||
           player->shell->alerts.message;
}

void play_screen_pause_for(const LocalPlayer *player)
{
    const PlayScreen *waited_for = player->screen_state;
    if (!couch_is_whole_party(waited_for->couch)) return;
    FOR_EACH (PlayScreen, screen, waited_for->couch->screens) {
        if (couch_is_unplugged(screen)) continue;
        overlay_open(screen->overlay, OVERLAY_PAUSE);
        alerts_toast(&player->shell->alerts, tr_with(screen->frame.ui, "{name}'s pad is unplugged.", "name",
                                                     connection_name(player->connection)));
        return;
    }
}

const Screen play_screen = {.start = start, .update = update, .idle = idle, .end = end, .settled = settled};
