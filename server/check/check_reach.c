/* Walks the whole mission from its start, and reports what nobody can get to. Whatever a script might open,
 * move or warp to counts as open. */
#include "common/base/each.h"
#include "common/level/border.h"
#include "common/level/terrain.h"
#include "common/sim/reach.h"
#include "server/check/check.h"

#include <math.h>

enum { FREE, SHUT, REACHED };

typedef struct {
    const Level *level;
    GridBuffer cells; /* of FREE, SHUT and REACHED */
    bool entered;
    bool unknown; /* scripts open cells, or put players on them, by numbers that they compute */
    GHashTable *doors_taken;
} Ground;

typedef struct {
    Check *check;
    GArray *grounds;       /* in the order of the levels */
    GHashTable *mentioned; /* the strings of the mission's scripts and of its events' properties */
    GPtrArray *stems;      /* strings that scripts make names from */
    bool lists_objects;    /* so a script can change one that it never names */
    bool sets_grounds;     /* so a player may cross one that it names */
} Survey;

static bool is_mentioned(const Survey *survey, const char *name)
{
    FOR_EACH (char, stem, survey->stems)
        if (g_str_has_prefix(name, stem)) return true;
    return g_hash_table_contains(survey->mentioned, name);
}

static void gather_mentions(Survey *survey)
{
    FOR_EACH (Outline, outline, survey->check->outlines) {
        if (outline_is_of(outline, MISSION_BASE)) continue;
        FOR_EACH_VALUE (LuaString, string, outline->strings) {
            /* A quest's target marks a place, and opens no way there. */
            if (string->call && g_str_equal(string->call->name, "defineQuest")) continue;
            g_hash_table_add(survey->mentioned, (char *)string->text);
            if (string->joined && *string->text) g_ptr_array_add(survey->stems, (char *)string->text);
        }
        FOR_EACH (LuaCall, call, outline->calls) {
            survey->lists_objects |= word_is_in(call->name, " objects near ");
            survey->sets_grounds |= g_str_equal(call->name, "setGrounds");
        }
    }
    FOR_EACH (Level, level, survey->check->content->levels)
        FOR_EACH_VALUE (LevelEvent, event, level->events)
            FOR_EACH_VALUE (Property, property, event->properties)
                if (property->value.kind == VALUE_STRING &&
                    !word_is_in(property->name, " script sprite auto "))
                    g_hash_table_add(survey->mentioned, property->value.string);
}

static uint8_t state_of(const Ground *ground, Cell cell)
{
    return grid_contains(&ground->cells.grid, cell)
               ? ground->cells.solid[grid_index(&ground->cells.grid, cell)]
               : SHUT;
}

static bool is_fixed_blocker(const Survey *survey, const LevelEvent *event)
{
    return event->state == EVENT_BLOCKER && !event->script && !event->auto_script && !event->monster &&
           !survey->lists_objects && !is_mentioned(survey, event->name);
}

static Ground lay_ground(const Survey *survey, const Level *level)
{
    Ground ground = {level, grid_copy(&level->original_grid), .doors_taken = g_hash_table_new(NULL, NULL)};
    Terrain terrain = terrain_over(level);
    const Grid *grid = &terrain.grid;
    for (int32_t i = 0; survey->sets_grounds && i < grid->width * grid->height; i++) {
        Cell cell = {grid->left + i % grid->width, grid->top + i / grid->width};
        const char *name = terrain_ground(&terrain, cell);
        if (name && is_mentioned(survey, name)) grid_set_solid(&ground.cells, cell, false);
    }
    FOR_EACH_VALUE (LevelEvent, event, level->events)
        if (is_fixed_blocker(survey, event)) grid_set_solid(&ground.cells, cell_at(event->at), true);
    return ground;
}

static Ground *find_ground(const Survey *survey, const char *map)
{
    FOR_EACH_VALUE (Ground, ground, survey->grounds)
        if (g_ascii_strcasecmp(ground->level->name, map) == 0) return ground;
    return NULL;
}

static void flood(Ground *ground, Cell from)
{
    static const Cell SIDES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    ground->entered = true;
    /* Whoever arrives in a wall is put beside it. */
    if (state_of(ground, from) == SHUT &&
        !grid_nearest_free(&ground->level->original_grid, (Blockers){0}, from, &from))
        return;
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(Cell));
    g_array_append_val(pending, from);
    while (pending->len) {
        Cell cell = g_array_index(pending, Cell, pending->len - 1);
        g_array_set_size(pending, pending->len - 1);
        if (state_of(ground, cell) != FREE) continue;
        ground->cells.solid[grid_index(&ground->cells.grid, cell)] = REACHED;
        for (size_t i = 0; i < G_N_ELEMENTS(SIDES); i++)
            g_array_append_vals(pending, &(Cell){cell.x + SIDES[i].x, cell.y + SIDES[i].y}, 1);
    }
}

/* True when a file names the map, or holds one of its scripts. */
static bool concerns(const Outline *outline, const Level *level)
{
    FOR_EACH_VALUE (LuaString, string, outline->strings)
        if (g_str_equal(string->text, level->name)) return true;
    FOR_EACH_VALUE (LuaScript, script, outline->scripts) {
        if (!script->name || g_strcmp0(script->name, level->on_enter) == 0) return true;
        FOR_EACH_VALUE (LevelEvent, event, level->events) {
            const char *names[] = {event->script, event->leave, event->auto_script, event->on_defeat};
            for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
                if (g_strcmp0(names[i], script->name) == 0) return true;
        }
    }
    return false;
}

/* False unless that argument and the next are both written as numbers. */
static bool read_cell(const LuaCall *call, int argument, Cell *cell)
{
    const Token *x = call->arguments[argument - 1], *y = call->arguments[argument];
    if (!x || !y || x->kind != TOKEN_NUMBER || y->kind != TOKEN_NUMBER) return false;
    *cell = (Cell){(int32_t)fmin(g_ascii_strtod(x->text, NULL), INT16_MAX),
                   (int32_t)fmin(g_ascii_strtod(y->text, NULL), INT16_MAX)};
    return true;
}

static void allow_for_call(Ground *ground, const LuaCall *call, bool arrivals)
{
    bool jumps = g_str_equal(call->name, "place");
    bool warps = g_str_equal(call->name, "warp") && call->count == 3;
    if (!(arrivals ? jumps || warps : g_str_equal(call->name, "setTile"))) return;
    const char *map = warps ? lua_call_string(call, 1) : NULL;
    if (map && g_ascii_strcasecmp(map, ground->level->name) != 0) return;
    Cell cell;
    if (!read_cell(call, jumps ? 1 : 2, &cell))
        ground->unknown |= !jumps || word_is_in(call->receiver, " player ");
    else if (arrivals)
        flood(ground, cell);
    else
        grid_set_solid(&ground->cells, cell, false);
}

/* A file that concerns no map in particular is a library, and may act on any. */
static void allow_for_scripts(const Survey *survey, bool arrivals)
{
    FOR_EACH (Outline, outline, survey->check->outlines) {
        if (outline_is_of(outline, MISSION_BASE)) continue;
        bool is_library = true;
        FOR_EACH_VALUE (Ground, ground, survey->grounds) is_library &= !concerns(outline, ground->level);
        FOR_EACH_VALUE (Ground, ground, survey->grounds)
            if (is_library || concerns(outline, ground->level))
                FOR_EACH (LuaCall, call, outline->calls) allow_for_call(ground, call, arrivals);
    }
}

static void arrive(Ground *ground, const char *name)
{
    Error unused;
    const LevelSpawn *spawn = level_find_spawn(ground->level, name, &unused);
    flood(ground, cell_at((spawn ? spawn : level_find_spawn(ground->level, NULL, &unused))->at));
}

static bool reaches_door(const Ground *ground, const LevelDoor *door)
{
    const Grid *grid = &ground->cells.grid;
    Cell low = cell_at(door->min), high = cell_at((Point){door->max.x - 1, door->max.y - 1});
    for (int32_t y = MAX(low.y, grid->top); y <= MIN(high.y, grid->top + grid->height); y++)
        for (int32_t x = MAX(low.x, grid->left); x <= MIN(high.x, grid->left + grid->width); x++)
            if (state_of(ground, (Cell){x, y}) == REACHED) return true;
    return ground->unknown;
}

static void take_doors(const Survey *survey)
{
    for (bool more = true; more;) {
        more = false;
        FOR_EACH_VALUE (Ground, ground, survey->grounds)
            FOR_EACH_VALUE (LevelDoor, door, ground->level->doors) {
                if (!ground->entered || g_hash_table_contains(ground->doors_taken, door) ||
                    !reaches_door(ground, door))
                    continue;
                more = g_hash_table_add(ground->doors_taken, door);
                Ground *beyond = find_ground(survey, door->map);
                if (beyond) arrive(beyond, door->spawn);
            }
    }
}

static bool sets_off(const Level *level, const LevelEvent *event, Cell from)
{
    if (event->trigger == TRIGGER_TOUCH) return true;
    for (Direction facing = 0; facing < DIR_NONE; facing++)
        if (reach_search(&level->original_grid, cell_centre(from), facing, event->at, event->range))
            return true;
    return false;
}

static bool reaches_run(const Ground *ground, const LevelEvent *event, CellRun run)
{
    Cell own = cell_at(event->at);
    for (int32_t y = own.y + run.row - event->range; y <= own.y + run.row + event->range; y++)
        for (int32_t x = own.x + run.left - event->range; x <= own.x + run.right + event->range; x++)
            if (state_of(ground, (Cell){x, y}) == REACHED && sets_off(ground->level, event, (Cell){x, y}))
                return true;
    return ground->unknown;
}

static bool reaches_event(const Ground *ground, const LevelEvent *event)
{
    if (!event->area) return reaches_run(ground, event, (CellRun){0});
    FOR_EACH_VALUE (CellRun, run, event->area)
        if (reaches_run(ground, event, *run)) return true;
    return false;
}

static void report_ground(const Survey *survey, const Ground *ground)
{
    const Level *level = ground->level;
    FOR_EACH_VALUE (LevelSpawn, spawn, level->spawns)
        if (grid_solid(&level->original_grid, cell_at(spawn->at)) &&
            state_of(ground, cell_at(spawn->at)) == SHUT)
            check_report(survey->check, ground->unknown ? SEVERITY_WARNING : SEVERITY_ERROR,
                         "%s: spawn \"%s\" is inside a wall", spawn->where, spawn->name);
    FOR_EACH_VALUE (LevelDoor, door, level->doors)
        if (!door_is_border(door) && !reaches_door(ground, door))
            check_report(survey->check, SEVERITY_ERROR, "%s: door to \"%s\" cannot be reached", door->where,
                         door->map);
    FOR_EACH_VALUE (LevelEvent, event, level->events) {
        bool wanted =
            event->monster ? event->on_defeat != NULL : event->script && event->trigger != TRIGGER_NONE;
        if (!wanted || reaches_event(ground, event)) continue;
        bool may_come = event->auto_script || event->monster || is_mentioned(survey, event->name);
        check_report(survey->check, may_come ? SEVERITY_WARNING : SEVERITY_ERROR,
                     "%s: event \"%s\" cannot be reached%s", event->where, event->name,
                     may_come ? " where it starts" : "");
    }
}

static void arrive_everywhere(const Survey *survey, Ground *ground, bool only_mentioned)
{
    FOR_EACH_VALUE (LevelSpawn, spawn, ground->level->spawns)
        if (!only_mentioned || is_mentioned(survey, spawn->name)) flood(ground, cell_at(spawn->at));
}

static void walk(const Survey *survey)
{
    const Content *content = survey->check->content;
    allow_for_scripts(survey, false);
    allow_for_scripts(survey, true);
    /* A map that cannot be read, or lies outside the check, may have doors to any spawn. */
    bool all_read = content->levels->len == content->mission->maps->len && !content->mission->bare;
    FOR_EACH_VALUE (Ground, ground, survey->grounds) {
        const char *name = ground->level->name;
        if (g_str_equal(name, content->mission->start) || is_mentioned(survey, name)) arrive(ground, NULL);
        if (ground->entered || !all_read) arrive_everywhere(survey, ground, all_read);
    }
    take_doors(survey);
    FOR_EACH_VALUE (Ground, ground, survey->grounds) {
        if (!ground->entered)
            check_report(survey->check, SEVERITY_WARNING, "%s: no door or script leads to this map",
                         ground->level->map->label);
        arrive_everywhere(survey, ground, ground->entered);
    }
    take_doors(survey);
}

void check_reach(Check *check)
{
    g_autoptr(GArray) grounds = g_array_new(FALSE, FALSE, sizeof(Ground));
    g_autoptr(GHashTable) mentioned = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) stems = g_ptr_array_new();
    Survey survey = {check, grounds, mentioned, stems};
    gather_mentions(&survey);
    FOR_EACH (Level, level, check->content->levels) {
        Ground ground = lay_ground(&survey, level);
        g_array_append_val(grounds, ground);
    }
    walk(&survey);
    FOR_EACH_VALUE (Ground, ground, grounds) {
        report_ground(&survey, ground);
        grid_clear(&ground->cells);
        g_hash_table_unref(ground->doors_taken);
    }
}
