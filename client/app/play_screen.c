#include "client/app/play_screen.h"

#include "client/hud/chat.h"
#include "client/hud/controls.h"
#include "client/hud/dialogue_box.h"
#include "client/hud/door.h"
#include "client/hud/hints.h"
#include "client/hud/inspector.h"
#include "client/hud/labels.h"
#include "client/hud/look.h"
#include "client/hud/notices.h"
#include "client/hud/status.h"
#include "client/hud/views.h"
#include "client/overlay/overlay.h"

/* Seconds. */
static const double VEIL_FALLS = 0.14, VEIL_LIFTS = 0.25, SLOW_LOAD = 0.6, SILENCE_SHOWN = 2;

/* By then the panels that come with the first snapshot are on screen too. */
enum { FRAMES_TO_SETTLE = 3 };

/* At a strength of 1. */
enum { SHAKE_PIXELS = 4 };

typedef struct {
    LocalPlayer *player;
    HudFrame frame;
    Overlay *overlay;
    Controls *controls;
    Guide *guide;
    Labels *labels;
    Minimap *minimap;
    Notices *notices;
    DialogueBox *dialogue;
    Chat *chat;
    Hints hints;
    Door door;

    uint32_t assets_revision, level_revision; /* the stage's */
    bool has_entered, failed;
    bool has_ended; /* the story has, and the title comes after its credits */
    int frames_on_map;
    double veil, veiled_for; /* between maps */
    double fade;             /* at a script's wish */
    size_t followed;         /* a spectator's place in the party */
} PlayScreen;

static void *start(LocalPlayer *player)
{
    PlayScreen *screen = g_new0(PlayScreen, 1);
    Shell *shell = player->shell;
    screen->player = player;
    screen->frame = (HudFrame){.renderer = window_renderer(shell->window),
                               .pictures = shell->pictures,
                               .audio = shell->audio,
                               .settings = &shell->settings,
                               .input = player->input,
                               .ui = player->ui,
                               .connection = player->connection,
                               .stage = player->stage,
                               .spectating = shell->launch.spectate};
    screen->overlay = overlay_create(player);
    screen->controls = controls_create();
    screen->guide = guide_create();
    screen->labels = labels_create();
    screen->minimap = minimap_create();
    screen->notices = notices_create();
    screen->dialogue = dialogue_box_create();
    screen->chat = chat_create();
    return screen;
}

static void end(LocalPlayer *player, void *state)
{
    PlayScreen *screen = state;
    chat_destroy(screen->chat);
    dialogue_box_destroy(screen->dialogue);
    notices_destroy(screen->notices);
    minimap_destroy(screen->minimap);
    labels_destroy(screen->labels);
    guide_destroy(screen->guide);
    controls_destroy(screen->controls);
    overlay_destroy(screen->overlay);
    pictures_use(player->shell->pictures, NULL);
    audio_use(player->shell->audio, NULL);
    g_free(screen);
}

static void follow_assets(PlayScreen *screen)
{
    const HudFrame *frame = &screen->frame;
    uint32_t revision = connection_assets_revision(frame->connection);
    if (revision == screen->assets_revision) return;
    screen->assets_revision = revision;
    pictures_use(frame->pictures, frame->connection);
    audio_use(frame->audio, frame->connection);
    guide_forget_maps(screen->guide);
}

static void enter_level(PlayScreen *screen, const Level *level)
{
    const HudFrame *frame = &screen->frame;
    FileSource source = asset_cache_source(connection_assets(frame->connection));
    Error error;
    if (!stage_enter(frame->stage, connection_terrain(frame->connection), &source, &error)) {
        screen->failed = true;
        shell_fail(screen->player->shell, frame->ui, &error);
        return;
    }
    screen->level_revision = connection_level_revision(frame->connection);
    screen->has_entered = true;
    screen->frames_on_map = 0;
    minimap_forget(screen->minimap);
    labels_clear(screen->labels);

    json_t *title = json_string(level->title ? level->title : "");
    notices_show_title(screen->notices, ui_text(frame->ui, frame->connection, title));
    json_decref(title);
}

static double approach(double value, bool rising, double step)
{
    return rising ? fmin(1, value + step) : fmax(0, value - step);
}

/* The old map's last picture darkens, and the new map is entered only when nothing can be seen. */
static void follow_level(PlayScreen *screen)
{
    HudFrame *frame = &screen->frame;
    const Replica *replica =
        connection_assets(frame->connection) ? connection_replica(frame->connection) : NULL;
    uint32_t revision = connection_level_revision(frame->connection);
    if (replica && !screen->failed && revision != screen->level_revision &&
        (screen->veil >= 1 || !screen->has_entered))
        enter_level(screen, connection_level(frame->connection));

    frame->replica = revision == screen->level_revision ? replica : NULL;
    frame->level = frame->replica ? connection_level(frame->connection) : NULL;
    screen->veil =
        approach(screen->veil, !frame->replica, frame->seconds / (frame->replica ? VEIL_LIFTS : VEIL_FALLS));
    screen->veiled_for = frame->replica ? 0 : screen->veiled_for + frame->seconds;

    const json_t *fade = hud_panel(frame, "fade");
    screen->fade = approach(screen->fade, data_flag(fade, "on"),
                            frame->seconds / fmax(data_number(fade, "seconds"), VEIL_LIFTS));
}

static void follow_music(const HudFrame *frame)
{
    const json_t *music = hud_panel(frame, "music");
    if (music || frame->level)
        audio_music(frame->audio, music ? data_string(music, "name") : frame->level->music);
}

static void follow_mood(const PlayScreen *screen)
{
    static const char *const WEATHERS[] = {"", "clear", "mist", "rain", "snow"};
    const HudFrame *frame = &screen->frame;
    const json_t *panel = hud_panel(frame, "mood");
    if (!g_str_equal(data_string(panel, "map"), frame->level->name)) panel = NULL;
    MoodChange change = {
        data_has(panel, "dark") ? data_number(panel, "dark") : -1,
        ui_rgba(frame->ui, ui_colour(data_string(panel, "tint"), (Colour){255, 255, 255, 255}))};
    for (Weather weather = 0; weather < G_N_ELEMENTS(WEATHERS); weather++)
        if (g_str_equal(data_string(panel, "weather"), WEATHERS[weather])) change.weather = weather;
    /* On arriving, it is as it is. */
    mood_change(stage_mood(frame->stage), change,
                screen->frames_on_map < FRAMES_TO_SETTLE ? 1 : frame->seconds);
}

static void play_sound(const HudFrame *frame, const json_t *cue)
{
    if (!data_has(cue, "x")) {
        audio_play(frame->audio, data_string(cue, "name"));
    } else if (frame->replica) {
        const Projection *projection = &frame->level->projection;
        Pixel at = projection_to_pixel(projection, data_point(cue)),
              ear = projection_to_pixel(projection, frame->replica->camera);
        audio_play_at(frame->audio, data_string(cue, "name"), (at.x - ear.x) / projection->tile.x,
                      (at.y - ear.y) / projection->tile.x);
    }
}

static void take_map_cue(PlayScreen *screen, const char *name, const json_t *data)
{
    const HudFrame *frame = &screen->frame;
    if (g_str_equal(name, "number")) labels_add_number(screen->labels, frame, data);
    if (g_str_equal(name, "effect"))
        effects_add(stage_effects(frame->stage),
                    (Effect){.name = data_string(data, "name"),
                             .at = data_point(data),
                             .facing = direction_parse(data_string(data, "facing")),
                             .radius = data_number(data, "radius"),
                             .seconds = data_number(data, "seconds")});
    if (g_str_equal(name, "shake"))
        camera_shake(stage_camera(frame->stage), data_number(data, "seconds"),
                     SHAKE_PIXELS * (data_has(data, "strength") ? data_number(data, "strength") : 1));
}

/* A menu hides the notices, but its refusals must be seen. */
static void tell(PlayScreen *screen, const char *text)
{
    if (overlay_is_open(screen->overlay))
        alerts_toast(&screen->player->shell->alerts, text);
    else
        notices_add(screen->notices, text);
}

static void take_cues(PlayScreen *screen, bool seen)
{
    const HudFrame *frame = &screen->frame;
    for (const Cue *cue; (cue = connection_next_cue(frame->connection));) {
        const json_t *data = cue->data;
        if (hud_own(frame) && data_has(data, "except") &&
            g_str_equal(data_string(data, "except"), connection_name(frame->connection)))
            continue;
        if (g_str_equal(cue->name, "notice")) tell(screen, hud_text(frame, data, "text"));
        if (g_str_equal(cue->name, "banner"))
            notices_add_banner(screen->notices, hud_text(frame, data, "text"),
                               hud_text(frame, data, "detail"));
        if (g_str_equal(cue->name, "credits")) {
            notices_roll_credits(screen->notices, frame->ui, frame->connection,
                                 json_object_get(data, "lines"));
            screen->has_ended |= data_flag(data, "ends");
            if (screen->has_ended && overlay_is_open(screen->overlay))
                overlay_open(screen->overlay, OVERLAY_NONE);
        }
        if (g_str_equal(cue->name, "closePage"))
            overlay_close_page(screen->overlay, data_string(data, "panel"));
        if (g_str_equal(cue->name, "chat")) chat_add(screen->chat, frame, data);
        if (g_str_equal(cue->name, "marker")) guide_add_marker(screen->guide, frame, data);
        if (g_str_equal(cue->name, "sound")) play_sound(frame, data);
        if (frame->replica && seen) take_map_cue(screen, cue->name, data);
    }
}

static void follow_connection(PlayScreen *screen, double seconds, bool seen)
{
    screen->frame.size = (SDL_Point){screen->player->viewport.w, screen->player->viewport.h};
    screen->frame.seconds = seconds;
    screen->frame.clock += seconds;
    follow_assets(screen);
    follow_level(screen);
    follow_music(&screen->frame);
    take_cues(screen, seen);
    dialogue_box_sync(screen->dialogue, &screen->frame);
}

static void draw_map(PlayScreen *screen, bool prompts)
{
    const HudFrame *frame = &screen->frame;
    if (frame->replica) {
        stage_advance(frame->stage, frame->replica, hud_panel(frame, "paused") ? 0 : frame->seconds);
        follow_mood(screen);
        stage_draw(frame->stage, frame->size);
        screen->frames_on_map++;
    }
    stage_show(frame->stage);
    guide_update(screen->guide, frame);
    if (!frame->replica) return;
    labels_draw(screen->labels, frame, screen->guide, prompts);
    inspector_draw(frame);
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
        hud_prompt(ui, middle, "", tr(ui, "Connection lost. Reconnecting…"));
    } else if (!connection_is_local(frame->connection) &&
               connection_link(frame->connection).silent_seconds > SILENCE_SHOWN) {
        hud_prompt(ui, middle, "", tr(ui, "Waiting for the host…"));
    } else if (screen->veiled_for > SLOW_LOAD) {
        hud_prompt(ui, middle, "", tr(ui, "Loading…"));
        if (progress.downloaded < progress.to_download)
            ui_bar(ui, rect_centred(ui_screen(ui), 160, 8),
                   (double)progress.downloaded / (double)progress.to_download, COLOUR_ACCENT);
    }
}

static void offer_return(const HudFrame *frame)
{
    Ui *ui = frame->ui;
    int wait =
        (int)ceil(hud_countdown(frame, "vitals", data_number(hud_panel(frame, "vitals"), "returnSeconds")));
    ui_fill(ui, ui_screen(ui), (Colour){0x30, 0x06, 0x18, 0x78});
    int y = ui_screen(ui).h * 3 / 5;
    ui_label(ui, (SDL_Rect){0, ui_screen(ui).h / 4, ui_screen(ui).w, ui_row(ui)}, tr(ui, "You have fallen"),
             (Look){TEXT_HEADING, COLOUR_TEXT, ALIGN_CENTRE, .outlined = true});
    if (wait > 0 && json_array_size(hud_panel(frame, "party")) > 0)
        hud_prompt(ui, y + ui_row(ui) + 2, "",
                   tr_with(ui, "A friend can revive you for {seconds} s more", "seconds",
                           ui_format(ui, "%d", wait)));
    hud_prompt(ui, y, ui_key_name(ui, ACTION_USE), hud_text(frame, hud_panel(frame, "vitals"), "returnText"));
    if (ui_take(ui, ACTION_USE) || ui_take_click(ui, (SDL_Rect){0, y, ui_screen(ui).w, ui_row(ui)}))
        connection_command(frame->connection, "respawn", "", "", 0);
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

/* Gives what was clicked, as status_draw_hotbar does. */
static Action draw_bottom(PlayScreen *screen, bool playing)
{
    const HudFrame *frame = &screen->frame;
    int y = ui_screen(frame->ui).h - HOTBAR_HEIGHT - ui_row(frame->ui) - UI_GAP;
    if (frame->spectating) {
        spectate(screen, y + HOTBAR_HEIGHT);
        return ACTION_COUNT;
    }
    if (data_flag(hud_panel(frame, "vitals"), "down"))
        offer_return(frame);
    else if (playing)
        hints_update(&screen->hints, frame, &screen->player->shell->settings.hints_seen, y);
    return status_draw_hotbar(frame);
}

static void open_menus(PlayScreen *screen, bool talking, Action clicked)
{
    const HudFrame *frame = &screen->frame;
    Ui *ui = frame->ui;
    bool has_bag = !talking && hud_own(frame);
    if (clicked == ACTION_PAUSE || ui_take(ui, ACTION_PAUSE)) overlay_open(screen->overlay, OVERLAY_PAUSE);
    if (has_bag && (clicked == ACTION_BAG || ui_take(ui, ACTION_BAG)))
        overlay_open_by_key(screen->overlay, ACTION_BAG);
    if (has_bag && (clicked == ACTION_JOURNAL || ui_take(ui, ACTION_JOURNAL)))
        overlay_open_by_key(screen->overlay, ACTION_JOURNAL);
    if (connection_rights(frame->connection) != RIGHTS_NONE && ui_take(ui, ACTION_INSPECT))
        connection_command(frame->connection, "inspect", "", "", !hud_panel(frame, "inspect"));
}

static bool is_under_menu(const PlayScreen *screen)
{
    return overlay_is_open(screen->overlay) || notices_credits_rolling(screen->notices) ||
           screen->has_ended || departure_is_open(&screen->player->shell->departure);
}

/* What lies under the chat and the menus. Gives the room that is left for the chat. */
static SDL_Rect play(PlayScreen *screen, bool covered)
{
    const HudFrame *frame = &screen->frame;
    Ui *ui = frame->ui;
    bool talking = dialogue_box_is_open(screen->dialogue), menu = is_under_menu(screen);
    draw_map(screen, !talking && !covered);

    Action clicked = ACTION_COUNT;
    if (!menu && !(talking && dialogue_box_is_on_top(screen->dialogue)))
        status_draw_top(frame, screen->minimap, screen->guide,
                        !alerts_toast_showing(&screen->player->shell->alerts));
    if (!menu && !talking) clicked = draw_bottom(screen, !covered);
    HudLayers covered_by_talk = !talking                                   ? 0
                                : dialogue_box_is_on_top(screen->dialogue) ? HUD_TOP
                                                                           : HUD_BOTTOM;
    if (!menu) hud_views_draw(frame, (HUD_TOP | HUD_MIDDLE | HUD_BOTTOM) & ~covered_by_talk);
    darken(ui, fmax(screen->veil, screen->fade));
    hud_views_draw(frame, HUD_OVER);

    SDL_Rect room = ui_screen(ui);
    if (talking)
        room = dialogue_box_run(screen->dialogue, frame);
    else
        cut_bottom(&room, HOTBAR_HEIGHT);
    controls_update(screen->controls, frame, !talking && !covered, clicked);
    open_menus(screen, talking, clicked);
    return room;
}

/* A host's leaving would cut short the credits of their guests. */
static void leave_after_credits(PlayScreen *screen)
{
    Shell *shell = screen->player->shell;
    Ui *ui = screen->frame.ui;
    if (!screen->has_ended || notices_credits_rolling(screen->notices)) return;
    if (shell->server && json_array_size(hud_panel(&screen->frame, "party"))) {
        darken(ui, 0.88);
        hud_prompt(ui, ui_screen(ui).h / 2, ui_key_name(ui, MENU_BACK),
                   tr(ui, "Your friends are still watching. Go to the title now"));
        if (!ui_take(ui, MENU_BACK)) return;
    }
    screen->has_ended = false;
    departure_ask(&shell->departure, DEPART_TO_TITLE);
}

static void update(LocalPlayer *player, void *state, double seconds)
{
    PlayScreen *screen = state;
    const HudFrame *frame = &screen->frame;
    follow_connection(screen, seconds, true);

    bool at_door = door_listen(&screen->door, frame), under_menu = at_door || is_under_menu(screen);
    bool covered = under_menu || chat_is_open(screen->chat);
    if (covered) ui_set_inert(player->ui, true);
    SDL_Rect room = play(screen, covered);
    if (covered) ui_set_inert(player->ui, false);

    if (!under_menu) {
        notices_draw(screen->notices, player->ui, room, seconds);
        chat_update(screen->chat, frame, room);
    }
    leave_after_credits(screen);
    notices_draw_credits(screen->notices, player->ui, player->input, seconds);
    draw_link(screen);
    if (!at_door) overlay_update(screen->overlay);
    door_draw(&screen->door, frame);
    if (under_menu && !at_door && !is_under_menu(screen)) input_consume(player->input);
}

static void idle(LocalPlayer *player, void *state, double seconds)
{
    PlayScreen *screen = state;
    follow_connection(screen, seconds, false);
    connection_steer(player->connection, DIR_NONE, 0, 0);
}

static bool settled(const void *state)
{
    const PlayScreen *screen = state;
    return screen->frame.replica && screen->veil <= 0 && screen->frames_on_map >= FRAMES_TO_SETTLE;
}

const Screen play_screen = {.start = start, .update = update, .idle = idle, .end = end, .settled = settled};
