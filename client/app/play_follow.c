/* Keeps a play screen up with its connection: the mission's files, the map, its mood, and the cues. */
#include "client/app/play_state.h"
#include "client/hud/look.h"
#include "client/hud/views.h"
#include "common/base/each.h"

/* Seconds. */
static const double VEIL_FALLS = 0.14, VEIL_LIFTS = 0.25;

/* At a strength of 1. */
enum { SHAKE_PIXELS = 4 };

static void follow_assets(PlayScreen *screen)
{
    const HudFrame *frame = &screen->frame;
    uint32_t revision = connection_assets_revision(frame->connection);
    if (revision == screen->assets_revision) return;
    screen->assets_revision = revision;
    guide_forget_maps(screen->guide);
}

static void enter_level(PlayScreen *screen, const Level *level)
{
    const HudFrame *frame = &screen->frame;
    FileSource source = asset_cache_source(connection_assets(frame->connection));
    Error error;
    if (!stage_enter(screen->player->stage, connection_terrain(frame->connection), &source, &error)) {
        screen->failed = true;
        shell_fail(screen->player->shell, frame->ui, &error);
        return;
    }
    screen->level_revision = connection_level_revision(frame->connection);
    screen->has_entered = true;
    screen->frames_on_map = 0;
    map_elements_forget(screen->maps);
    labels_clear(screen->labels);

    json_t *title = json_string(level->title ? level->title : "");
    notices_show_title(screen->notices, ui_text(frame->ui, frame->connection, title));
    json_decref(title);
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
    screen->veil = hud_approach(screen->veil, !frame->replica,
                                frame->seconds / (frame->replica ? VEIL_LIFTS : VEIL_FALLS));
    screen->veiled_for = frame->replica ? 0 : screen->veiled_for + frame->seconds;

    const json_t *fade = hud_panel(frame, "fade");
    screen->fade = hud_approach(screen->fade, data_flag(fade, "on"),
                                frame->seconds / fmax(data_number(fade, "seconds"), VEIL_LIFTS));
}

static void follow_mood(const PlayScreen *screen)
{
    static const char *const WEATHERS[] = {"", "clear", "mist", "rain", "snow"};
    const HudFrame *frame = &screen->frame;
    const json_t *panel = hud_mood(frame);
    MoodChange change = {
        data_has(panel, "dark") ? data_number(panel, "dark") : -1,
        ui_rgba(frame->ui, ui_colour(data_string(panel, "tint"), (Colour){255, 255, 255, 255}))};
    for (Weather weather = 0; weather < G_N_ELEMENTS(WEATHERS); weather++)
        if (g_str_equal(data_string(panel, "weather"), WEATHERS[weather])) change.weather = weather;
    /* On arriving, it is as it is. */
    mood_change(stage_mood(screen->player->stage), change,
                screen->frames_on_map < FRAMES_TO_SETTLE ? 1 : frame->seconds);
}

static void take_map_cue(PlayScreen *screen, const char *name, const json_t *data)
{
    const HudFrame *frame = &screen->frame;
    if (cutscene_is_skipped(frame)) return;
    if (g_str_equal(name, "number")) labels_add_number(screen->labels, frame, data);
    if (g_str_equal(name, "emote")) labels_add_emote(screen->labels, frame, data);
    if (g_str_equal(name, "effect"))
        effects_add(stage_effects(frame->stage),
                    (Effect){.name = data_string(data, "name"),
                             .at = data_point(data),
                             .facing = direction_parse(data_string(data, "facing")),
                             .radius = data_number(data, "radius"),
                             .seconds = data_number(data, "seconds"),
                             .on = data_string(data, "on")});
    if (g_str_equal(name, "shake"))
        camera_shake(stage_camera(frame->stage), data_number(data, "seconds"),
                     SHAKE_PIXELS * (data_has(data, "strength") ? data_number(data, "strength") : 1));
}

/* A menu hides the notices, but its refusals must be seen. */
static void notify(PlayScreen *screen, const char *text)
{
    if (overlay_is_open(screen->overlay))
        alerts_toast(&screen->player->shell->alerts, text);
    else
        notices_add(screen->notices, text);
}

/* What the player whom a cue leaves out has shown or sounded already, without waiting for the server. */
static bool is_foreseen(const PlayScreen *screen, const Cue *cue)
{
    bool for_all = couch_is_shared(screen->couch) || g_str_equal(cue->name, "sound");
    if (!hud_own(&screen->frame) || !data_has(cue->data, "except")) return false;
    FOR_EACH (PlayScreen, other, screen->couch->screens)
        if ((for_all || other == screen) &&
            g_str_equal(data_string(cue->data, "except"), connection_name(other->frame.connection)))
            return true;
    return false;
}

/* These happen once for the room, however many players get them. */
static void take_room_cue(PlayScreen *screen, const char *name, const json_t *data)
{
    const HudFrame *frame = &screen->frame;
    if (g_str_equal(name, "credits")) {
        notices_roll_credits(screen->notices, frame->ui, frame->connection, json_object_get(data, "lines"));
        screen->has_ended |= data_flag(data, "ends");
        if (screen->has_ended && overlay_is_open(screen->overlay))
            overlay_open(screen->overlay, OVERLAY_NONE);
    }
    if (g_str_equal(name, "chat")) chat_add(couch_first(screen->couch)->chat, frame, data);
    if (g_str_equal(name, "sound") && !cutscene_is_skipped(frame)) play_sound_cue(screen, data);
}

/* What the first player has not had too is for one alone, so in their view it says for whom. */
static const char *addressed_text(PlayScreen *screen, const json_t *data)
{
    const HudFrame *frame = &screen->frame;
    const char *text = hud_text(frame, data, "text"), *name = connection_name(frame->connection);
    bool is_plain = play_shown_by(screen) == screen || !*text || strstr(text, name);
    return is_plain ? text : ui_format(frame->ui, "%s: %s", name, text);
}

/* These, once for each view. */
static void take_view_cue(PlayScreen *screen, const char *name, const json_t *data, bool seen)
{
    const HudFrame *frame = &screen->frame;
    PlayScreen *view = play_shown_by(screen);
    if (g_str_equal(name, "notice")) notify(view, addressed_text(screen, data));
    if (g_str_equal(name, "banner") && !cutscene_is_skipped(frame))
        notices_add_banner(view->notices, addressed_text(screen, data), hud_text(frame, data, "detail"));
    if (seen && frame->replica && view->frame.replica && play_is_on_map(view, frame->level))
        take_map_cue(view, name, data);
}

/* In a shared view they have all seen each other's votes. */
static void take_vote_result(PlayScreen *screen, const json_t *data)
{
    const char *notice = history_note_result(screen->history, &screen->frame, data);
    if (notice && play_shown_by(screen) == screen) notify(screen, notice);
}

static void take_cues(PlayScreen *screen, bool seen)
{
    const HudFrame *frame = &screen->frame;
    const Couch *couch = screen->couch;
    for (const Cue *cue; (cue = connection_next_cue(frame->connection));) {
        if (is_foreseen(screen, cue)) continue;
        bool repeats = couch->screens->len > 1 &&
                       echoes_repeats(couch->echoes, cue, frame->seat, screen->player->shell->now);
        if (!repeats) take_room_cue(screen, cue->name, cue->data);
        if (!repeats || !couch_is_shared(couch)) take_view_cue(screen, cue->name, cue->data, seen);
        if (g_str_equal(cue->name, "closePage"))
            overlay_close_page(screen->overlay, data_string(cue->data, "panel"));
        if (g_str_equal(cue->name, "voted")) take_vote_result(screen, cue->data);
        if (g_str_equal(cue->name, "marker")) guide_add_marker(screen->guide, frame, cue->data);
    }
}

void play_follow(PlayScreen *screen, double seconds, bool seen)
{
    screen->frame.stage = screen->player->stage;
    screen->frame.seconds = seconds;
    screen->frame.clock += seconds;
    connection_set_language(screen->frame.connection, ui_language(screen->frame.ui));
    follow_assets(screen);
    follow_level(screen);
    json_auto_t *me = screen->frame.me;
    screen->frame.me = hud_describe_self(&screen->frame, me);
    play_follow_sound(screen);
    take_cues(screen, seen);
    history_follow(screen->history, &screen->frame);
    dialogue_box_sync(screen->dialogue, &screen->frame, overlay_is_open(screen->overlay));
}

void play_advance(PlayScreen *screen, const Replica *replica)
{
    const HudFrame *frame = &screen->frame;
    stage_advance(screen->player->stage, replica, hud_panel(frame, "paused") ? 0 : frame->seconds);
    follow_mood(screen);
    screen->frames_on_map++;
}
