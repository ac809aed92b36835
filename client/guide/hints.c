#include "client/guide/hints.h"

#include "client/connection/views.h"
#include "client/guide/guide.h"
#include "client/hud/controls.h"
#include "client/hud/look.h"
#include "client/hud/views.h"

/* Seconds: a hint goes when it has been acted on, but never before it could be read. */
static const double SHOWN_MIN = 1.2, SHOWN_MAX = 8;

enum { THREAT_RANGE = 6 * CELL };

static bool always(G_GNUC_UNUSED const HudFrame *frame)
{
    return true;
}

static bool can_use(const HudFrame *frame)
{
    return controls_usable(frame) != NULL;
}

static bool is_threatened(const HudFrame *frame)
{
    const Replica *replica = frame->replica;
    for (const ReplicaEntity *it = replica->entities; it < replica->entities + replica->count; it++)
        if (it->info.kind == KIND_MONSTER && point_distance(it->at, replica->own->at) < THREAT_RANGE)
            return true;
    return false;
}

static bool has_goal(const HudFrame *frame)
{
    return data_has(guide_objective(frame), "target");
}

static bool is_far_from_goal(const HudFrame *frame)
{
    const char *map = data_string(json_object_get(guide_objective(frame), "target"), "map");
    return *map && !g_str_equal(map, frame->level->name) &&
           connection_page_with_key(frame->connection, action_id(ACTION_MAP));
}

static bool is_wounded(const HudFrame *frame)
{
    return hud_own(frame)->health < 0.5 && hud_own(frame)->pose != POSE_DOWN &&
           data_has(hud_panel(frame, "belt"), "quick");
}

/* Those at the same machine need neither chat nor markers. */
static bool has_company(const HudFrame *frame)
{
    return json_array_size(hud_panel(frame, "party")) >= g_strv_length((char **)frame->names_here);
}

/* The first that is due is shown. The settings remember each by its place here. */
static const struct {
    Action action;
    const char *text;
    bool (*is_due)(const HudFrame *frame);
} lessons[] = {
    {ACTION_UP, TR_LATER("Walk"), always},
    {ACTION_USE, TR_LATER("Talk, or use what you face"), can_use},
    {ACTION_ATTACK, TR_LATER("Attack"), is_threatened},
    {ACTION_DODGE, TR_LATER("Dodge when a monster winds up"), is_threatened},
    {ACTION_QUICK_USE, TR_LATER("Use food or medicine"), is_wounded},
    {ACTION_JOURNAL, TR_LATER("Follow the arrow. Your journal tells more"), has_goal},
    {ACTION_CHAT, TR_LATER("Chat with your friends"), has_company},
    {ACTION_MARKER, TR_LATER("Mark a spot for your friends"), has_company},
    {ACTION_MAP, TR_LATER("Your map shows the way"), is_far_from_goal},
};

static const char *keys_for(Ui *ui, const Input *input, Action action)
{
    if (action != ACTION_UP) return ui_key_name(ui, action);
    if (input_shows_pad(input)) return tr(ui, "Left stick");
    return ui_format(ui, "%s %s %s %s", ui_key_name(ui, ACTION_UP), ui_key_name(ui, ACTION_LEFT),
                     ui_key_name(ui, ACTION_DOWN), ui_key_name(ui, ACTION_RIGHT));
}

void hints_update(Hints *hints, const HudFrame *frame, int *seen, int y)
{
    if (!hud_own(frame) || hud_is_replaced(frame, "hints")) return;
    int due = 0;
    for (int i = 0; i < (int)G_N_ELEMENTS(lessons) && !due; i++)
        if (!(*seen & 1 << i) && lessons[i].is_due(frame)) due = i + 1;
    if (due != hints->current && (!hints->current || hints->shown_for > SHOWN_MIN)) *hints = (Hints){due};
    if (!hints->current) return;

    int index = hints->current - 1;
    Action action = lessons[index].action;
    if (action == ACTION_UP ? hud_own(frame)->moving : input_held(frame->input, action)) *seen |= 1 << index;
    hints->shown_for += frame->seconds;
    if (hints->shown_for > SHOWN_MAX && action != ACTION_UP) *seen |= 1 << index;

    int feet = stage_to_viewport(frame->stage, hud_own(frame)->at, 0).y / ui_scale(frame->ui);
    if (feet > y - UI_GAP) y = ui_screen(frame->ui).h / 2;
    hud_prompt(frame->ui, y, keys_for(frame->ui, frame->input, action), tr(frame->ui, lessons[index].text));
}
