#include "client/talk/overhearing.h"

#include "common/base/each.h"

enum { BUBBLE_WIDTH = 13, BUBBLE_HEIGHT = 7, DOTS = 3, LINE_WIDTH_MAX = 300, LINES_MAX = 4 };

static bool is_talking(const HudFrame *frame, const char *name)
{
    size_t i;
    const json_t *friend;
    json_array_foreach (hud_panel(frame, "party"), i, friend)
        if (g_str_equal(data_string(friend, "name"), name)) return data_flag(friend, "talking");
    return false;
}

/* Fills `box`, which is in pixels of art from `origin`. */
static void paint(const HudFrame *frame, SDL_Point origin, SDL_Rect box, Colour colour)
{
    int scale = stage_scale(frame->stage);
    ui_fill_pixels(
        frame->ui,
        (SDL_Rect){origin.x + box.x * scale, origin.y + box.y * scale, box.w * scale, box.h * scale}, colour);
}

static void draw_bubble(const HudFrame *frame, SDL_Point corner)
{
    const SDL_Rect body = {0, 0, BUBBLE_WIDTH, BUBBLE_HEIGHT};
    paint(frame, corner, rect_inset(body, -1, 1), COLOUR_INK);
    paint(frame, corner, rect_inset(body, 1, -1), COLOUR_INK);
    paint(frame, corner, body, COLOUR_INK);
    paint(frame, corner, (SDL_Rect){0, BUBBLE_HEIGHT - 1, 4, 3}, COLOUR_INK);
    paint(frame, corner, rect_inset(body, 0, 1), COLOUR_TEXT);
    paint(frame, corner, rect_inset(body, 1, 0), COLOUR_TEXT);
    paint(frame, corner, (SDL_Rect){1, BUBBLE_HEIGHT, 2, 1}, COLOUR_TEXT);
    int raised = (int)(frame->clock * 4) % (DOTS + 1);
    for (int dot = 0; dot < DOTS; dot++)
        paint(frame, corner, (SDL_Rect){2 + 3 * dot + 1, 3 - (dot == raised), 1, 2}, COLOUR_INK);
}

void overhearing_draw_bubbles(const HudFrame *frame)
{
    FOR_EACH (Figure, figure, stage_figures(frame->stage)) {
        const ReplicaEntity *entity = &figure->entity;
        if (entity->info.kind != KIND_PLAYER || !is_talking(frame, entity->info.name)) continue;
        /* Beside the head, since their name is over it. */
        SDL_Point corner =
            stage_to_viewport(frame->stage, entity->at, figure_height(figure, frame->pictures));
        corner.x += (BUBBLE_WIDTH / 2 + 3) * stage_scale(frame->stage);
        draw_bubble(frame, corner);
    }
}

void overhearing_draw_line(const HudFrame *frame, SDL_Rect *room)
{
    Ui *ui = frame->ui;
    const json_t *line = hud_panel(frame, "dialogue.overheard");
    /* A friend at this machine has it in their own pane. */
    if (!line || (!frame->spectating && g_strv_contains(frame->names_here, data_string(line, "listener"))))
        return;
    const char *speaker = hud_text(frame, line, "speaker"), *text = hud_text(frame, line, "text");
    const char *aside = tr_with(ui, "to {name}", "name", data_string(line, "listener"));
    Look name_look = {TEXT_SMALL, COLOUR_ACCENT, .bold = true}, aside_look = {TEXT_SMALL, COLOUR_DIM};
    int width = MIN(LINE_WIDTH_MAX, room->w - 2 * UI_BORDER) - 2 * UI_BORDER;
    int height =
        MIN(ui_measure(ui, text, width, (Look){0}).y, LINES_MAX * ui_line(ui)) + ui_line(ui) + 2 * UI_GAP;
    SDL_Rect box = rect_centred(cut_bottom(room, height + UI_GAP), width + 2 * UI_BORDER, height);
    ui_backing(ui, box, 1.15);
    box = rect_inset(box, UI_BORDER, UI_GAP);
    SDL_Rect heading = cut_top(&box, ui_line(ui));
    if (*speaker)
        ui_label(ui, cut_left(&heading, ui_measure(ui, speaker, 0, name_look).x + UI_GAP), speaker,
                 name_look);
    ui_label(ui, heading, aside, aside_look);
    ui_paragraph(ui, box, text, (Look){0});
}
