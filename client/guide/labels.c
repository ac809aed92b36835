#include "client/guide/labels.h"

#include "client/guide/emotes.h"
#include "client/hud/controls.h"
#include "client/hud/cutscene.h"
#include "client/hud/look.h"
#include "common/base/each.h"

enum {
    NUMBERS_MAX = 48,
    NAME_TAGS_MAX = 40,
    NAMES_STACKED_MAX = 3,
    NAME_SIZE_MIN = 4,
    BAR_WIDTH = 18,
    BAR_HEIGHT = 4,
    NUMBER_HEIGHT = 20
};

static const double NUMBER_SECONDS = 0.9, NUMBERS_MERGE_WITHIN = 0.15;

typedef struct {
    Point at;
    size_t kind;
    double amount;
    char text[48];
    Look look;
    double age;
    int drift; /* sideways, so that numbers in quick succession do not cover each other */
} Number;

struct Labels {
    GArray *numbers;
    unsigned added;
    Emotes emotes;
};

Labels *labels_create(void)
{
    Labels *labels = g_new0(Labels, 1);
    labels->numbers = g_array_new(false, false, sizeof(Number));
    return labels;
}

void labels_destroy(Labels *labels)
{
    g_array_unref(labels->numbers);
    g_free(labels);
}

void labels_clear(Labels *labels)
{
    g_array_set_size(labels->numbers, 0);
    labels->emotes = (Emotes){0};
}

void labels_add_emote(Labels *labels, const HudFrame *frame, const json_t *cue)
{
    emotes_add(&labels->emotes, frame, cue);
}

/* Blows that land together on one spot add up, since a heap of numbers cannot be read. */
static Number *number_for(Labels *labels, Point at, size_t kind)
{
    static const int drifts[] = {-7, 8, 0};
    FOR_EACH_VALUE (Number, it, labels->numbers)
        if (it->kind == kind && it->age < NUMBERS_MERGE_WITHIN && point_distance(it->at, at) < CELL / 2)
            return it;
    Number number = {at, kind, .drift = drifts[labels->added++ % G_N_ELEMENTS(drifts)]};
    if (labels->numbers->len == NUMBERS_MAX) g_array_remove_index(labels->numbers, 0);
    g_array_append_val(labels->numbers, number);
    return &g_array_index(labels->numbers, Number, labels->numbers->len - 1);
}

void labels_add_number(Labels *labels, const HudFrame *frame, const json_t *cue)
{
    const struct {
        const char *kind, *before, *after;
        Look look;
    } kinds[] = {
        {"damage", "", "", {TEXT_BODY, COLOUR_TEXT}},
        {"crit", "", "!", {TEXT_HEADING, COLOUR_ACCENT}},
        {"hurt", "-", "", {TEXT_BODY, COLOUR_BAD}},
        {"heal", "+", "", {TEXT_BODY, COLOUR_GOOD}},
        {data_has(cue, "colour") ? data_string(cue, "kind") : "heal",
         "+",
         data_has(cue, "colour") ? " ◆" : "",
         {TEXT_BODY, ui_colour(data_string(cue, "colour"), COLOUR_GOOD)}},
        {"xp", "+", ui_format(frame->ui, " %s", tr(frame->ui, "XP")), {TEXT_SMALL, COLOUR_ACCENT}},
    };
    size_t kind = G_N_ELEMENTS(kinds) - 1;
    while (kind > 0 && !g_str_equal(kinds[kind].kind, data_string(cue, "kind"))) kind--;

    Number *number = number_for(labels, data_point(cue), kind);
    number->amount += fabs(data_number(cue, "amount"));
    number->look =
        (Look){kinds[kind].look.size, kinds[kind].look.colour, ALIGN_CENTRE, .bold = true, .outlined = true};
    g_snprintf(number->text, sizeof number->text, "%s%.0f%s", kinds[kind].before, number->amount,
               kinds[kind].after);
}

static void write_above(const HudFrame *frame, const char *text, SDL_Point at, Look look)
{
    TextStyle style = ui_style(frame->ui, look);
    fonts_draw(ui_fonts(frame->ui), text, at.x, at.y - fonts_line_height(style.size), style);
}

static void draw_numbers(Labels *labels, const HudFrame *frame)
{
    int scale = stage_scale(frame->stage);
    FOR_EACH_VALUE (Number, number, labels->numbers) {
        number->age += frame->seconds;
        double flight = 1 - exp(-7 * number->age);
        SDL_Point at = stage_to_viewport(frame->stage, number->at, NUMBER_HEIGHT);
        Look look = number->look;
        look.colour = colour_faded(look.colour, (NUMBER_SECONDS - number->age) / 0.25);
        TextStyle style = ui_style(frame->ui, look);
        style.size += style.size / 4;
        fonts_draw(ui_fonts(frame->ui), number->text, at.x + (int)(number->drift * (0.5 + flight) * scale),
                   at.y - (int)(13 * flight * scale) - style.size, style);
    }
    while (labels->numbers->len && g_array_index(labels->numbers, Number, 0).age > NUMBER_SECONDS)
        g_array_remove_index(labels->numbers, 0);
}

static void draw_health(const HudFrame *frame, const Figure *figure, SDL_Point head)
{
    int scale = stage_scale(frame->stage);
    SDL_Rect box = {head.x - BAR_WIDTH / 2 * scale, head.y - BAR_HEIGHT * scale, BAR_WIDTH * scale,
                    BAR_HEIGHT * scale};
    SDL_Rect inside = rect_inset(box, scale, scale), lost = inside;
    lost.w = (int)(inside.w * figure->old_health);
    inside.w = (int)ceil(inside.w * figure->entity.health);
    ui_fill_pixels(frame->ui, box, COLOUR_INK);
    ui_fill_pixels(frame->ui, lost, COLOUR_TEXT);
    bool is_foe = figure->entity.info.kind == KIND_MONSTER;
    ui_fill_pixels(frame->ui, inside, is_foe ? COLOUR_BAD : COLOUR_GOOD);
    if (is_foe) return;
    /* A cross tells a friend's bar from a foe's. */
    SDL_Rect middle = {box.x - 2 * scale, box.y + scale, scale, scale};
    SDL_Rect across = rect_inset(middle, -scale, 0), upright = rect_inset(middle, 0, -scale);
    ui_fill_pixels(frame->ui, rect_inset(middle, -2 * scale, -2 * scale), COLOUR_INK);
    ui_fill_pixels(frame->ui, across, COLOUR_TEXT);
    ui_fill_pixels(frame->ui, upright, COLOUR_TEXT);
}

/* Names that would cover one another are stacked. `taken` is of SDL_Rect. */
static void draw_name(const HudFrame *frame, const ReplicaEntity *entity, SDL_Point head, GArray *taken)
{
    Ui *ui = frame->ui;
    bool has_fallen = entity->pose == POSE_DOWN;
    const char *name = has_fallen ? ui_format(ui, "× %s", entity->info.name) : entity->info.name;
    TextStyle style =
        ui_style(ui, (Look){TEXT_SMALL, has_fallen ? COLOUR_BAD : COLOUR_TEXT, ALIGN_CENTRE, .bold = true});
    /* In a small pane the interface shrinks, and the world does not. */
    style.size = MAX(style.size, NAME_SIZE_MIN * stage_scale(frame->stage));
    SDL_Point size = fonts_measure(ui_fonts(ui), name, style);
    SDL_Rect box = {head.x - (size.x + style.size / 2) / 2, head.y - size.y, size.x + style.size / 2, size.y};
    for (int lifts = 0;; lifts++, box.y -= box.h) {
        bool is_free = true;
        FOR_EACH_VALUE (SDL_Rect, other, taken) is_free &= !SDL_HasIntersection(&box, other);
        if (is_free) break;
        if (lifts == NAMES_STACKED_MAX) return;
    }
    g_array_append_val(taken, box);
    ui_fill_pixels(ui, box, colour_faded(COLOUR_INK, 0.75));
    fonts_draw(ui_fonts(ui), name, head.x, box.y, style);
}

static void draw_tags(const HudFrame *frame)
{
    g_autoptr(GArray) names = g_array_new(false, false, sizeof(SDL_Rect));
    FOR_EACH (Figure, figure, stage_figures(frame->stage)) {
        const ReplicaEntity *entity = &figure->entity;
        bool wounded = entity->health < 1 && entity->health > 0 && !entity->info.boss;
        bool named = entity->info.kind == KIND_PLAYER && !entity->own && names->len < NAME_TAGS_MAX;
        bool threatens = entity->info.kind == KIND_MONSTER && entity->pose == POSE_WINDUP;
        if (entity->own || !*entity->info.sprite || !(wounded || named || threatens)) continue;
        SDL_Point head = hud_above_head(frame, figure);
        if (wounded) draw_health(frame, figure, head);
        if (wounded) head.y -= BAR_HEIGHT * stage_scale(frame->stage);
        if (named) draw_name(frame, entity, head, names);
        if (threatens)
            write_above(frame, "!", head, (Look){TEXT_HEADING, COLOUR_TEXT, ALIGN_CENTRE, .outlined = true});
    }
}

static int bob(const HudFrame *frame)
{
    return (int)lround(1 + sin(frame->clock * 5));
}

static void draw_prompt(const HudFrame *frame, const ReplicaEntity *usable)
{
    Ui *ui = frame->ui;
    SDL_Point head = hud_above_head(frame, stage_figure(frame->stage, usable->info.id));
    /* Seen from the north, its head is where the player stands. */
    SDL_Point own = hud_above_head(frame, stage_figure(frame->stage, hud_own(frame)->info.id));
    if (abs(own.x - head.x) < UI_ICON / 2 * stage_scale(frame->stage)) head.y = MIN(head.y, own.y);

    const char *key = input_device(frame->input) == DEVICE_MOUSE ? "" : ui_key_name(ui, ACTION_USE);
    head.y -= bob(frame) * ui_scale(ui);
    if (!*key) {
        hud_picture_above(frame, "ui/prompt", head, ui_scale(ui));
        return;
    }
    int width = ui_key_cap_width(ui, key);
    SDL_Rect cap = {head.x / ui_scale(ui) - width / 2, head.y / ui_scale(ui) - ui_line(ui) - 1, width,
                    ui_line(ui)};
    ui_backing(ui, rect_inset(cap, -1, -1), 2);
    ui_key_cap(ui, cap.x, cap.y, key);
}

/* Over the head of whoever stands there. */
static void draw_goal(const HudFrame *frame, Point goal)
{
    SDL_Point at = stage_to_viewport(frame->stage, goal, UI_ICON / 2);
    FOR_EACH (Figure, figure, stage_figures(frame->stage)) {
        const ReplicaEntity *entity = &figure->entity;
        if (entity->info.kind == KIND_OBJECT && point_distance(entity->at, goal) < CELL * 3 / 4)
            at = hud_above_head(frame, figure);
    }
    at.y -= bob(frame) * ui_scale(frame->ui);
    hud_picture_above(frame, "ui/marker", at, ui_scale(frame->ui));
}

/* One that is out of sight keeps to the viewport's edge, clear of the HUD. */
static void draw_marker(const HudFrame *frame, const Marker *marker)
{
    int scale = ui_scale(frame->ui), margin = UI_SLOT * scale;
    SDL_Point size = frame->size, at = stage_to_viewport(frame->stage, marker->at, bob(frame));
    if (!SDL_PointInRect(&at, &(SDL_Rect){0, margin, size.x, size.y - margin}))
        at = (SDL_Point){CLAMP(at.x, margin, size.x - margin), CLAMP(at.y, 4 * margin, size.y - 4 * margin)};
    hud_picture_above(frame, "ui/prompt", at, scale);
    at.y -= pictures_get(frame->pictures, "ui/prompt")->height * scale;
    write_above(frame, marker->from, at, (Look){TEXT_SMALL, COLOUR_ACCENT, ALIGN_CENTRE, .outlined = true});
}

/* A companion is so often in reach that the prompt would flicker along the way. */
static const ReplicaEntity *prompted(const HudFrame *frame)
{
    const ReplicaEntity *usable = controls_usable(frame);
    bool follows =
        usable && usable->info.kind == KIND_COMPANION && (usable->moving || hud_own(frame)->moving);
    return follows ? NULL : usable;
}

void labels_draw_prompt(const HudFrame *frame)
{
    const ReplicaEntity *usable = prompted(frame);
    if (usable) draw_prompt(frame, usable);
}

void labels_draw(Labels *labels, const HudFrame *frame, const Guide *guide, bool prompts)
{
    if (!cutscene_is_playing(frame)) draw_tags(frame);
    emotes_draw(&labels->emotes, frame);
    const ReplicaEntity *usable = prompts ? prompted(frame) : NULL;
    Point goal;
    if (prompts && guide_goal(guide, frame, frame->level, &goal) &&
        !(usable && point_distance(usable->at, goal) < CELL))
        draw_goal(frame, goal);
    if (usable) draw_prompt(frame, usable);
    FOR_EACH_VALUE (Marker, marker, guide_markers(guide))
        if (g_str_equal(marker->map, frame->level->name)) draw_marker(frame, marker);
    draw_numbers(labels, frame);
}
