#include "client/hud/views.h"

#include "client/connection/views.h"
#include "client/hud/look.h"
#include "client/ui/view_paint.h"
#include "common/base/each.h"

enum {
    SPACING = 2,
    PAGES_SCREEN_WIDTH_MIN = 360,
    ANCHOR_BOTTOM_LEFT = 6,
    ANCHOR_BOTTOM = 7,
    ANCHORS_A_LINE = 3
};

/* In units: how far a figure comes in behind a HUD before that is at its faintest. */
enum { FADE_DEPTH = 8 };
enum { OBJECT_NEAR = 5 * CELL };

static const double FADE_MAX = 0.72;

/* The panels, beside them `me` and `pages`, and a `party` without those who sit at this machine. */
typedef struct {
    const HudFrame *frame;
    json_t *party, *pages;
} Sources;

bool hud_is_replaced(const HudFrame *frame, const char *part)
{
    return hud_panel(frame, ui_format(frame->ui, HUD_PREFIX "%s", part));
}

json_t *hud_describe_self(const HudFrame *frame, json_t *before)
{
    json_auto_t *me = frame->replica ? connection_describe_self(frame->connection) : json_object();
    bool stays = before && !data_has(me, "name") && (!frame->spectating || !frame->level);
    return json_incref(stays ? before : me);
}

/* Those that a key opens, on the device in use. NULL where there is no room to list them. */
static json_t *list_pages(const HudFrame *frame)
{
    if (frame->is_shared || ui_screen(frame->ui).w < PAGES_SCREEN_WIDTH_MIN) return NULL;
    json_t *pages = json_array();
    g_autoptr(GPtrArray) names = connection_views(frame->connection, PAGE_PREFIX);
    FOR_EACH (const char, name, names) {
        const json_t *view = connection_view(frame->connection, name);
        Action key = action_parse(data_string(view, "key"));
        if (key != ACTION_COUNT && *ui_key_name(frame->ui, key))
            json_array_append_new(
                pages, json_pack("{sssO*}", "key", action_id(key), "title", json_object_get(view, "title")));
    }
    return pages;
}

static json_t *list_friends_elsewhere(const HudFrame *frame)
{
    const json_t *party = hud_panel(frame, "party");
    json_t *friends = party ? json_array() : NULL;
    for (size_t i = 0; i < json_array_size(party); i++)
        if (frame->spectating ||
            !g_strv_contains(frame->names_here, data_string(json_array_get(party, i), "name")))
            json_array_append(friends, json_array_get(party, i));
    return friends;
}

static const json_t *find_panel(const void *context, const char *name)
{
    const Sources *sources = context;
    if (g_str_equal(name, "party")) return sources->party;
    if (g_str_equal(name, "pages")) return sources->pages;
    return g_str_equal(name, "me") ? sources->frame->me : hud_panel(sources->frame, name);
}

static double find_age(const void *context, const char *name)
{
    return connection_panel_age(((const Sources *)context)->frame->connection, name);
}

static SDL_Rect room_at(const HudFrame *frame, int anchor, bool on_card)
{
    SDL_Rect room = rect_inset(ui_screen(frame->ui), UI_GAP, UI_GAP);
    if (anchor / ANCHORS_A_LINE != 2) return room;
    if (frame->cards_height && !on_card)
        cut_bottom(&room, frame->cards_height);
    else if (anchor == ANCHOR_BOTTOM)
        cut_bottom(&room, HOTBAR_HEIGHT + UI_GAP);
    return room;
}

/* From 0 to 1. A chest or a bystander in the corner of a room must not keep the objective from being read. */
static double worth_seeing(const ReplicaEntity *entity, Point camera)
{
    if (!*entity->info.sprite || entity->info.kind == KIND_PROJECTILE) return 0;
    if (entity->info.kind != KIND_OBJECT) return 1;
    return !entity->usable ? 0 : point_distance(entity->at, camera) < OBJECT_NEAR ? 1 : 0.4;
}

/* Lets the world show through the box while someone is behind it. One that fills much of the view, or that a
 * scene shows, is what is meant to be seen. */
static void fade_over_figures(const HudFrame *frame, SDL_Rect box)
{
    Ui *ui = frame->ui;
    const Body *body = connection_body(frame->connection);
    if (!frame->replica || (body && body->held) || ui_hovering(ui, box) ||
        4 * box.w * box.h > ui_screen(ui).w * ui_screen(ui).h)
        return;
    SDL_Rect area = ui_pixels(ui, box), overlap;
    double fade = 0;
    FOR_EACH (Figure, figure, stage_figures(frame->stage)) {
        double worth = worth_seeing(&figure->entity, frame->replica->camera);
        if (worth <= 0) continue;
        SDL_Rect shape = hud_figure_box(frame, figure);
        if (!SDL_IntersectRect(&area, &shape, &overlap)) continue;
        fade = fmax(fade, worth * fmin(1, fmin(overlap.w, overlap.h) / (FADE_DEPTH * ui_scale(ui))));
    }
    if (fade <= 0) return;
    SDL_Rect outer = ui_clip(ui, box);
    stage_show(frame->stage, FADE_MAX * fade);
    ui_unclip(ui, outer);
}

void hud_views_draw(const HudFrame *frame, HudLayers layers)
{
    json_auto_t *party = list_friends_elsewhere(frame), *pages = list_pages(frame);
    const PanelSource panels = {find_panel, find_age, &(Sources){frame, party, pages}};
    const Painter painter = {frame->ui, frame->connection};
    const Ruler ruler = painter_ruler(&painter);
    int taken[ANCHOR_COUNT] = {0};
    g_autoptr(GPtrArray) names = connection_views(frame->connection, HUD_PREFIX);
    FOR_EACH (const char, name, names) {
        const json_t *view = connection_view(frame->connection, name);
        bool is_over = data_flag(view, "over");
        if (is_over != (layers == HUD_OVER)) continue;
        g_autoptr(Element) root = view_resolve(view, &panels, &(ViewState){0});
        int anchor = element_word(root, VIEW_ANCHOR, ANCHOR_TOP_LEFT);
        bool on_card = frame->is_shared && !is_over && anchor % ANCHORS_A_LINE == 0 &&
                       !g_str_equal(name, HUD_PREFIX "party");
        if (on_card && anchor == ANCHOR_TOP_LEFT) anchor = ANCHOR_BOTTOM_LEFT;
        int line = anchor / ANCHORS_A_LINE;
        if (!is_over && !(layers & (on_card ? HUD_CARD : HUD_TOP << line))) continue;
        SDL_Rect room = line == 1 && (is_over || root->fields[VIEW_GROW]) ? ui_screen(frame->ui)
                                                                          : room_at(frame, anchor, on_card);
        if (line != 1) (line ? cut_bottom : cut_top)(&room, taken[anchor]);
        layout_anchored(root, &ruler, room, anchor);
        paint_tree(&painter, root, 0);
        if (!is_over && !on_card && line != 1) fade_over_figures(frame, layout_box(root));
        if (root->size[1]) taken[anchor] += root->size[1] + SPACING;
    }
}
