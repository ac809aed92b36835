#include "server/migration/refit.h"

#include "common/base/each.h"
#include "server/migration/facts.h"
#include "server/migration/ground.h"
#include "server/world/object.h"
#include "server/world/saved_tile.h"

/* How one map has changed. All is in today's cells. */
typedef struct {
    const Level *level;
    Cell shift;
    Ground before;  /* without cells when the save does not know */
    Ground now;     /* a wall that a script has built counts as open, since no edit is to blame for it */
    Ground landing; /* joined where something may be put */
    bool is_new;    /* the store has yet to be fitted to it */
} MapChange;

struct Refit {
    const Content *content;
    bool expects_edits;
    GHashTable *changes; /* a map's name to its MapChange */
    GPtrArray *notes;
};

static void free_change(void *data)
{
    MapChange *change = data;
    ground_clear(&change->before);
    ground_clear(&change->now);
    ground_clear(&change->landing);
    g_free(change);
}

Refit *refit_create(const Content *content, bool expects_edits)
{
    Refit *refit = g_new(Refit, 1);
    *refit =
        (Refit){content, expects_edits, g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_change),
                g_ptr_array_new_with_free_func(g_free)};
    return refit;
}

void refit_destroy(Refit *refit)
{
    g_hash_table_unref(refit->changes);
    g_ptr_array_unref(refit->notes);
    g_free(refit);
}

const GPtrArray *refit_notes(const Refit *refit)
{
    return refit->notes;
}

static Point shifted(const MapChange *change, Point at)
{
    enum { FAR = 1 << 29 };
    return (Point){CLAMP(at.x, -FAR, FAR) + change->shift.x * CELL,
                   CLAMP(at.y, -FAR, FAR) + change->shift.y * CELL};
}

/* What `stood` was on free ground. Anything else may have been put in a wall on purpose. */
static bool is_stranded(const Refit *refit, const MapChange *change, Cell cell, bool stood)
{
    GroundKind now = ground_at(&change->now, cell);
    bool knows = change->before.cells.solid;
    if (now == GROUND_JOINED) return false;
    if (!grid_contains(&change->now.cells.grid, cell) || (now == GROUND_WALL && stood)) return true;
    if (!knows) return now == GROUND_APART && refit->expects_edits;
    return ground_at(&change->before, cell) < now;
}

/* True when it was stranded. */
static bool relocate(const Refit *refit, const MapChange *change, Point *at, bool stood)
{
    *at = shifted(change, *at);
    Cell cell;
    if (!is_stranded(refit, change, cell_at(*at), stood) ||
        !grid_nearest_free(&change->landing.cells.grid, (Blockers){0}, cell_at(*at), &cell))
        return false;
    *at = cell_centre(cell);
    return true;
}

Point refit_point(const Refit *refit, const Level *level, Point at)
{
    const MapChange *change = g_hash_table_lookup(refit->changes, level->name);
    if (change) relocate(refit, change, &at, true);
    return at;
}

static void note_stranded(Refit *refit, const MapChange *change, const char *name, Point at)
{
    g_ptr_array_add(refit->notes,
                    g_strdup_printf("the walls of %s have changed, and bury or cut off %s, who is "
                                    "moved to %.1f, %.1f",
                                    change->level->name, name, (double)at.x / CELL, (double)at.y / CELL));
}

/* All are lifted before any is laid, since one may go where another was. */
static void shift_tiles(Owner *facts, Cell shift)
{
    g_autoptr(GPtrArray) slots = saved_tiles(facts);
    g_autofree Value *values = g_new(Value, slots->len + 1);
    FOR_EACH (Slot, slot, slots) {
        values[slot_index] = value_copy(slot->value);
        slot_write(slot, NIL_VALUE);
    }
    FOR_EACH (Slot, slot, slots) {
        Cell cell;
        const char *layer = saved_tile_place(slot->name, &cell);
        slot_write(saved_tile_slot(facts, layer, (Cell){cell.x + shift.x, cell.y + shift.y}),
                   values[slot_index]);
        value_clear(&values[slot_index]);
    }
}

/* The gids of format 1 can only be taken to mean what they do today. */
static void name_tiles(Owner *facts, const Level *level)
{
    g_autoptr(GPtrArray) slots = saved_tiles(facts);
    FOR_EACH (Slot, slot, slots) {
        TileChange tile;
        Error unused;
        if (slot->value.kind == VALUE_INTEGER && saved_tile_read(slot, level, &tile, &unused))
            saved_tile_write(NULL, slot, level, tile.gid);
    }
}

/* The saved ground is the file's alone, and bridges that scripts had built joined more to it. */
static void bring_up_to_date(MapChange *change, const Terrain *terrain)
{
    Ground *before = &change->before;
    before->cells.grid.left += change->shift.x;
    before->cells.grid.top += change->shift.y;
    g_autoptr(GArray) tiles = terrain_changes(terrain);
    FOR_EACH_VALUE (TileChange, tile, tiles)
        if (!grid_solid(&terrain->grid, tile->cell) && ground_at(before, tile->cell) == GROUND_WALL)
            ground_set(before, tile->cell, GROUND_APART);
    ground_spread(before);
}

static Ground survey_landing(const Level *level, const Grid *walls)
{
    Ground landing = ground_survey(level, walls, walls);
    FOR_EACH_VALUE (LevelEvent, event, level->events) ground_set(&landing, cell_at(event->at), GROUND_APART);
    FOR_EACH_VALUE (LevelDoor, door, level->doors)
        ground_replace_door(&landing, door, GROUND_JOINED, GROUND_APART);
    return landing;
}

static void compare_map(Refit *refit, Owner *facts, const Level *level)
{
    const Grid *original = &level->original_grid;
    g_auto(Ground) file = ground_survey(level, original, original);
    MapChange change = {level, .is_new = true};
    bool knows = ground_load(&change.before, facts);
    if (!ground_save(&file, facts)) {
        ground_clear(&change.before);
        return;
    }
    if (knows) change.shift = ground_shift(&change.before, &file);
    if (change.shift.x || change.shift.y) {
        shift_tiles(facts, change.shift);
        g_ptr_array_add(refit->notes,
                        g_strdup_printf("%s has been resized, and all that was saved on it moves by %d, %d",
                                        level->name, change.shift.x, change.shift.y));
    }
    name_tiles(facts, level);
    g_auto(Terrain) terrain = terrain_over(level);
    saved_tiles_lay(facts, &terrain);
    if (knows) bring_up_to_date(&change, &terrain);
    change.now = ground_survey(level, &terrain.grid, original);
    change.landing = survey_landing(level, &terrain.grid);
    g_hash_table_replace(refit->changes, (char *)level->name, g_memdup2(&change, sizeof change));
}

static MapChange *find_new_change(const Refit *refit, const char *map)
{
    MapChange *change = map ? g_hash_table_lookup(refit->changes, map) : NULL;
    return change && change->is_new ? change : NULL;
}

/* Two objects are never put in one cell. */
static void relocate_object(Refit *refit, MapChange *change, const Owner *object, Point *at, bool stood)
{
    if (!relocate(refit, change, at, stood)) return;
    ground_set(&change->landing, cell_at(*at), GROUND_APART);
    note_stranded(refit, change, object->name.object, *at);
}

static void refit_mark(Refit *refit, MapChange *change, Owner *object, Mark mark)
{
    Slot *slot = owner_state(object, mark_name(mark));
    Point at;
    Direction facing;
    if (!change || !slot || !mark_read_place(slot->value, &at, &facing)) return;
    if (mark == MARK_HOME)
        at = shifted(change, at);
    else if (mark == MARK_ARRIVAL)
        relocate(refit, change, &at, true);
    else
        relocate_object(refit, change, object, &at, true);
    mark_write_place(slot, at, facing);
}

static void refit_spawn(Refit *refit, MapChange *change, Owner *object)
{
    Slot *slot = change ? owner_state(object, mark_name(MARK_SPAWN)) : NULL;
    json_auto_t *record = slot ? json_loads(value_string_or(slot->value, ""), 0, NULL) : NULL;
    Point at;
    if (!record || json_unpack(record, "{sisi}", "x", &at.x, "y", &at.y) != 0) return;
    relocate_object(refit, change, object, &at, false);
    json_object_update_new(record, json_pack("{sisi}", "x", at.x, "y", at.y));
    g_autofree char *text = json_dumps(record, JSON_COMPACT);
    slot_write(slot, STRING_VALUE(text));
}

static bool is_object(const Refit *refit, const Owner *owner)
{
    return *owner->name.object && !*owner->name.character &&
           g_str_equal(owner->name.mission, refit->content->mission->id);
}

void refit_maps(Refit *refit, Store *store)
{
    const char *mission = refit->content->mission->id;
    FOR_EACH (Level, level, refit->content->levels)
        compare_map(refit, store_owner(store, (FactOwner){mission, level->name, "", ""}), level);
    FOR_EACH (Owner, object, store->owners) {
        if (!is_object(refit, object)) continue;
        MapChange *home = find_new_change(refit, object->name.map);
        const char *away = value_string_or(owner_state_value(object, mark_name(MARK_MAP)), NULL);
        MapChange *current = away ? find_new_change(refit, away) : home;
        refit_spawn(refit, home, object);
        refit_mark(refit, home, object, MARK_HOME);
        refit_mark(refit, current, object, MARK_ARRIVAL);
        refit_mark(refit, current, object, MARK_PLACE);
    }
    FOR_EACH (Character, character, store->characters) {
        const MapChange *change = find_new_change(refit, character->map);
        if (!change || g_strcmp0(character->mission, mission) != 0) continue;
        Point at = character->at;
        if (relocate(refit, change, &at, true)) note_stranded(refit, change, character->name, at);
        character_place(character, mission, change->level->name, at, character->facing);
    }
    FOR_EACH (Level, level, refit->content->levels) {
        MapChange *change = find_new_change(refit, level->name);
        if (change) change->is_new = false;
    }
}

/* One that the story has taken to another map, or has spawned in place of the map's own, stays where it is.
 */
static void follow_tiled(Refit *refit, Owner *object, const LevelEvent *event)
{
    Slot *place = owner_state(object, mark_name(MARK_PLACE));
    if (!place || owner_state(object, mark_name(MARK_MAP)) || owner_state(object, mark_name(MARK_SPAWN)))
        return;
    Slot *home = owner_slot(object, FACT_STATE, mark_name(MARK_HOME));
    Point was;
    Direction facing;
    if (!mark_read_place(home->value, &was, &facing)) {
        mark_write_place(home, event->at, DIR_N);
    } else if (!point_equal(was, event->at)) {
        slot_write(place, NIL_VALUE);
        slot_write(home, NIL_VALUE);
        g_ptr_array_add(refit->notes, g_strdup_printf("%s has been moved on %s, and goes to its new place",
                                                      event->name, object->name.map));
    }
}

void refit_objects(Refit *refit, Store *store)
{
    FOR_EACH (Level, level, refit->content->levels) {
        FOR_EACH_VALUE (LevelEvent, event, level->events) {
            FactOwner name = {refit->content->mission->id, level->name, event->name, ""};
            Owner *object = g_hash_table_lookup(store->owners_by_name, &name);
            if (object) follow_tiled(refit, object, event);
        }
    }
}
