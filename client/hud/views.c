#include "client/hud/views.h"

#include "client/connection/views.h"
#include "client/hud/status.h"
#include "client/ui/view_paint.h"
#include "common/base/each.h"

enum { SPACING = 2, ANCHOR_TOP_RIGHT = 2, ANCHOR_BOTTOM_LEFT = 6, ANCHORS_A_LINE = 3 };

/* The panels, beside them `me`, and a `party` without those who sit at this machine. */
typedef struct {
    const HudFrame *frame;
    json_t *me, *party;
} Sources;

bool hud_is_replaced(const HudFrame *frame, const char *part)
{
    return hud_panel(frame, ui_format(frame->ui, HUD_PREFIX "%s", part));
}

/* A spectator's is the player whom the camera follows. */
static json_t *describe_self(const HudFrame *frame)
{
    const Replica *replica = frame->replica;
    for (int i = 0; replica && i < replica->count; i++) {
        const ReplicaEntity *it = &replica->entities[i];
        if (replica->own ? it->own : it->info.kind == KIND_PLAYER && point_equal(it->at, replica->camera))
            return json_pack("{ssssss}", "name", it->info.name, "sprite", it->info.sprite, "map",
                             frame->level->name);
    }
    return json_pack("{ss*}", "map", frame->level ? frame->level->name : NULL);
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
    return g_str_equal(name, "me") ? sources->me : hud_panel(sources->frame, name);
}

static double find_age(const void *context, const char *name)
{
    return connection_panel_age(((const Sources *)context)->frame->connection, name);
}

static SDL_Rect room_at(const HudFrame *frame, int anchor, bool on_card)
{
    SDL_Rect room = rect_inset(ui_screen(frame->ui), UI_GAP, UI_GAP);
    if (anchor == ANCHOR_TOP_RIGHT && !hud_is_replaced(frame, "minimap"))
        cut_top(&room, MINIMAP_HEIGHT + SPACING);
    if (anchor / ANCHORS_A_LINE != 2) return room;
    if (frame->cards_height && !on_card)
        cut_bottom(&room, frame->cards_height);
    else if (!hud_is_replaced(frame, "hotbar"))
        cut_bottom(&room, HOTBAR_HEIGHT + UI_GAP);
    return room;
}

void hud_views_draw(const HudFrame *frame, HudLayers layers)
{
    json_auto_t *me = describe_self(frame), *party = list_friends_elsewhere(frame);
    const PanelSource panels = {find_panel, find_age, &(Sources){frame, me, party}};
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
        bool on_card = frame->is_shared && !is_over && anchor == ANCHOR_TOP_LEFT &&
                       !g_str_equal(name, HUD_PREFIX "party");
        if (on_card) anchor = ANCHOR_BOTTOM_LEFT;
        int line = anchor / ANCHORS_A_LINE;
        if (!is_over && !(layers & (on_card ? HUD_CARD : HUD_TOP << line))) continue;
        SDL_Rect room = is_over && line == 1 ? ui_screen(frame->ui) : room_at(frame, anchor, on_card);
        if (line != 1) (line ? cut_bottom : cut_top)(&room, taken[anchor]);
        layout_anchored(root, &ruler, room, anchor);
        paint_tree(&painter, root, 0);
        if (root->size[1]) taken[anchor] += root->size[1] + SPACING;
    }
}
