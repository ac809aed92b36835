#include "client/hud/cutscene.h"

#include "client/hud/look.h"

/* Seconds. */
static const double FRAMING = 0.35, DARKENING = 0.12, HOLD_TO_SKIP = 0.7;

enum { CAMERA_AWAY = 2 * CELL };

bool cutscene_is_playing(const HudFrame *frame)
{
    const Body *body = connection_body(frame->connection);
    const ReplicaEntity *own = hud_own(frame);
    bool looks_away =
        frame->replica && (!own || point_distance(own->at, frame->replica->camera) > CAMERA_AWAY);
    return hud_panel(frame, "cutscene") || (body && body->held && looks_away);
}

bool cutscene_is_skipped(const HudFrame *frame)
{
    return data_flag(hud_panel(frame, "cutscene"), "skipping") && !hud_panel(frame, "dialogue");
}

/* Gives its box. */
static SDL_Rect draw_offer(const HudFrame *frame, SDL_Rect bar)
{
    Ui *ui = frame->ui;
    const json_t *panel = hud_panel(frame, "cutscene");
    int votes = data_int(panel, "votes");
    bool waits = data_flag(panel, "voted") && !frame->is_shared;
    const char *text = waits ? tr(ui, "Waiting for the others") : tr(ui, "Hold to skip");
    if (votes) text = ui_format(ui, "%s  %d / %d", text, votes, data_int(panel, "viewers"));
    const char *key = waits ? "" : ui_key_name(ui, ACTION_DODGE);
    Look look = {TEXT_SMALL, votes ? COLOUR_ACCENT : COLOUR_DIM};
    int cap = *key ? ui_key_cap_width(ui, key) + UI_GAP : 0;
    cut_right(&bar, UI_BORDER);
    SDL_Rect box = cut_right(&bar, cap + ui_measure(ui, text, 0, look).x), words = box;
    if (cap) ui_key_cap(ui, cut_left(&words, cap).x, box.y + (box.h - ui_line(ui)) / 2, key);
    ui_label(ui, words, text, look);
    return box;
}

void cutscene_draw(Cutscene *cutscene, const HudFrame *frame, bool talk_on_top)
{
    Ui *ui = frame->ui;
    const json_t *panel = hud_panel(frame, "cutscene");
    bool skipped = cutscene_is_skipped(frame);
    cutscene->framed = hud_approach(cutscene->framed, panel, frame->seconds / FRAMING);
    cutscene->hidden =
        hud_approach(cutscene->hidden, skipped, frame->seconds / (skipped ? DARKENING : FRAMING));
    SDL_Rect screen = ui_screen(ui);
    if (cutscene->hidden > 0) ui_fill(ui, screen, colour_faded(COLOUR_INK, cutscene->hidden));
    int height = (int)((ui_row(ui) + 2) * cutscene->framed);
    SDL_Rect top = cut_top(&screen, height), bottom = cut_bottom(&screen, height);
    ui_fill(ui, top, COLOUR_INK);
    ui_fill(ui, bottom, COLOUR_INK);
    bool offers = panel && cutscene->framed >= 1 && !data_flag(panel, "skipping") && !frame->spectating;
    cutscene->offer = offers ? draw_offer(frame, talk_on_top ? bottom : top) : (SDL_Rect){0};
}

void cutscene_listen(Cutscene *cutscene, const HudFrame *frame, const Cutscene *shown)
{
    Ui *ui = frame->ui;
    SDL_Rect box = shown->offer;
    bool may_ask = !SDL_RectEmpty(&box) && !data_flag(hud_panel(frame, "cutscene"), "voted");
    cutscene->pressed = may_ask && (ui_take(ui, ACTION_DODGE) ||
                                    (cutscene->pressed && input_held(frame->input, ACTION_DODGE)));
    cutscene->held_for = cutscene->pressed ? cutscene->held_for + frame->seconds : 0;
    ui_fill(ui, (SDL_Rect){box.x, box.y + box.h - 3, (int)(box.w * cutscene->held_for / HOLD_TO_SKIP), 1},
            COLOUR_ACCENT);
    if (!may_ask || (cutscene->held_for < HOLD_TO_SKIP && !ui_take_click(ui, box))) return;
    cutscene->pressed = false;
    connection_command(frame->connection, "skip", "", "", 0);
}
