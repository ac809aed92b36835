#include "server/probe/taps.h"

#include "common/base/each.h"
#include "server/api/api.h"
#include "server/probe/lua_memory.h"
#include "server/script/handles.h"
#include "server/store/draft.h"
#include "server/world/client.h"
#include "server/world/map.h"
#include "server/world/timer.h"

#include <lauxlib.h>
#include <math.h>

enum { FRAMES_MAX = 30, CHANCES_MAX = 12 };

/* One call of a binding. */
typedef struct {
    lua_State *L;
    Script *script;
    Trace *trace;
    const char *line; /* the innermost of the mission's that led here, or NULL */
    bool counts;      /* what it reads is the move's doing */
    bool observer;
} Call;

typedef void Tap(const Call *call);

Aspect *aspect_of_slot(Lexicon *lexicon, Slot *slot)
{
    if (!slot->aspect && !slot->owner->scratch)
        slot->aspect = aspect_find(lexicon, ASPECT_STORED, slot->kind, slot->owner->name, slot->name)->id;
    return aspect_at(lexicon, slot->aspect);
}

Aspect *aspect_of_object(Lexicon *lexicon, const Entity *entity)
{
    Object *object = entity->object;
    FactOwner name = {"", object->home->name, entity->name, ""};
    if (!object->aspect) object->aspect = aspect_find(lexicon, ASPECT_OBJECT, FACT_STATE, name, "")->id;
    return aspect_at(lexicon, object->aspect);
}

void tap_object(Trace *trace, const Entity *entity, const char *line)
{
    if (entity->kind == KIND_COMPANION)
        trace_read_group(trace, group_named(trace->lexicon, GROUP_COMPANIONS), line);
    else
        trace_read_group(trace, group_of_object(trace->lexicon, entity->object->home->name, entity->name),
                         line);
    if (entity->kind == KIND_COMPANION) trace_test_places(trace, TEST_ON_MAP, entity->map->index, line);
    if (entity->kind != KIND_COMPANION && entity->object->follows)
        trace_test_places(trace, TEST_EQUAL, 0, line);
}

void tap_entry(Trace *trace, Object *object, const Character *character, const char *line)
{
    trace_read(trace, aspect_of_slot(trace->lexicon, object_mark(object, MARK_NEXT, character))->id, line);
}

/* Among the callers from `level` out to `last`. */
static const char *mission_line(lua_State *L, Lexicon *lexicon, int level, int last)
{
    lua_Debug frame;
    for (; level <= last && lua_getstack(L, level, &frame); level++) {
        lua_getinfo(L, "Sl", &frame);
        /* What the rules do on a hook is theirs, even where a mod's package has passed the call on. */
        if (g_str_equal(frame.source, "@" MISSION_BASE "/rules/core/hooks.lua")) break;
        if (!source_is_missions(frame.source)) continue;
        g_autofree char *line = g_strdup_printf("%s:%d", frame.source + 1, frame.currentline);
        return lexicon_keep(lexicon, line);
    }
    return NULL;
}

static Call begin_call(lua_State *L)
{
    Script *script = sandbox_of(L)->owner;
    Call call = {L, script, script->world->output.host, .observer = script->context.watchlist != NULL};
    if (call.trace->scope_run != script->sandbox->runs) call.trace->scope = 0;
    if (!call.trace->experience) return call;
    call.line = mission_line(L, call.trace->lexicon, 1, FRAMES_MAX);
    /* The rules' own tasks only keep things in step, as do all observers at a start. */
    bool is_direct = call.trace->direct || call.trace->scope;
    call.counts = call.trace->booting ? call.line && !call.observer
                                      : call.line || call.observer || script->context.scene || is_direct;
    return call;
}

static void read_aspect(const Call *call, const Aspect *aspect)
{
    if (call->observer) trace_observe(call->trace, call->script->sandbox->runs, aspect->id);
    if (call->counts) trace_read(call->trace, aspect->id, call->line);
}

static void write_aspect(const Call *call, const Aspect *aspect, bool set)
{
    if (call->counts || !call->trace->booting) trace_write(call->trace, aspect->id, set, call->line);
}

static const Aspect *named_aspect(const Call *call, const Owner *owner, FactKind kind, const char *name)
{
    if (!owner || owner->scratch || !name) return aspect_at(call->trace->lexicon, 0);
    return aspect_find(call->trace->lexicon, ASPECT_STORED, kind, owner->name, name);
}

static const char *string_at(const Call *call, int index)
{
    return lua_type(call->L, index) == LUA_TSTRING ? lua_tostring(call->L, index) : NULL;
}

static Owner *bag_of(const Call *call)
{
    Handle handle = handle_at(call->L, 1);
    return handle.kind == HANDLE_BAG ? call->script->world->store->fixed_owners->pdata[handle.id] : NULL;
}

static Character *character_at(const Call *call, int index)
{
    return handle_at(call->L, index).kind == HANDLE_PLAYER ? check_character(call->L, index) : NULL;
}

static Entity *object_at(const Call *call, int index)
{
    return handle_at(call->L, index).kind == HANDLE_OBJECT ? check_entity(call->L, index) : NULL;
}

static void tap_get_variable(const Call *call)
{
    read_aspect(call, named_aspect(call, variables_at(call->L, 1), FACT_VARIABLE, string_at(call, 2)));
}

static void tap_set_variable(const Call *call)
{
    write_aspect(call, named_aspect(call, variables_at(call->L, 1), FACT_VARIABLE, string_at(call, 2)), true);
}

static void tap_world_add(const Call *call)
{
    write_aspect(call, named_aspect(call, call->script->world->facts, FACT_VARIABLE, string_at(call, 2)),
                 false);
}

/* The rules list a bag only to show it. */
static void tap_contents(const Call *call)
{
    const Owner *bag = bag_of(call), *owner = bag ? bag : variables_at(call->L, 1);
    if (!owner || !(call->observer || mission_line(call->L, call->trace->lexicon, 1, 2))) return;
    const AspectGroup *all =
        group_of_owner(call->trace->lexicon, owner->name, bag ? FACT_ITEM : FACT_VARIABLE);
    if (call->counts) trace_read_group(call->trace, all, call->line);
    if (call->observer) trace_doubt(call->trace, "an observer goes through a whole bag, or all variables");
}

static void tap_count(const Call *call)
{
    read_aspect(call, named_aspect(call, bag_of(call), FACT_ITEM, string_at(call, 2)));
}

static void tap_add(const Call *call)
{
    write_aspect(call, named_aspect(call, bag_of(call), FACT_ITEM, string_at(call, 2)), false);
}

static void tap_take(const Call *call)
{
    const Aspect *aspect = named_aspect(call, bag_of(call), FACT_ITEM, string_at(call, 2));
    const Experience *experience = call->trace->experience;
    if (call->observer) trace_observe(call->trace, call->script->sandbox->runs, aspect->id);
    if (aspect->ignored) return;
    const Slot *slot = context_slot(call->L, bag_of(call), FACT_ITEM, aspect->name);
    int64_t held = value_integer_or(draft_peek(context_view(call->script), slot), 0);
    int64_t wanted = CLAMP(lua_tointeger(call->L, 3), 0, ITEM_COUNT_MAX);
    if (experience)
        trace_test(call->trace, aspect->id, TEST_AT_LEAST,
                   wanted - held + code_number(experience_origin(experience, aspect->id)), call->line);
    if (held >= wanted) write_aspect(call, aspect, false);
}

static void tap_once(const Call *call)
{
    const Character *character = character_at(call, 1);
    g_autofree char *name = g_strconcat("once ", string_at(call, 2), NULL);
    read_aspect(call, named_aspect(call, character ? character->facts : NULL, FACT_STATE, name));
}

static void tap_timer(const Call *call)
{
    const Character *character = character_at(call, lua_gettop(call->L));
    if (!string_at(call, 1)) return;
    read_aspect(call, aspect_of_slot(call->trace->lexicon,
                                     timer_slot(call->script->world, string_at(call, 1), character)));
}

static void tap_schedule(const Call *call)
{
    tap_timer(call);
    call->trace->writes++;
}

static void tap_players(const Call *call)
{
    if (call->counts) trace_test_places(call->trace, TEST_NOT_NIL, 0, call->line);
}

static const Map *map_of(const Call *call)
{
    Handle handle = handle_at(call->L, 1);
    return handle.kind == HANDLE_MAP ? call->script->world->maps->pdata[handle.id] : NULL;
}

static void tap_map_players(const Call *call)
{
    if (call->counts && map_of(call))
        trace_test_places(call->trace, TEST_ON_MAP, map_of(call)->index, call->line);
}

static void tap_whereabouts(const Call *call)
{
    if (!call->counts) return;
    trace_test_places(call->trace, TEST_EQUAL, 0, call->line);
    call->trace->saw_players = call->trace->saw_friends = true;
}

static void tap_map_objects(const Call *call)
{
    const Map *map = map_of(call);
    if (call->counts && map)
        trace_read_group(call->trace, group_of_movers(call->trace->lexicon, map->name), call->line);
}

static void tap_find(const Call *call)
{
    const Map *map = map_of(call);
    if (!call->counts || !map || !string_at(call, 2)) return;
    trace_read_group(call->trace, group_of_object(call->trace->lexicon, map->name, string_at(call, 2)),
                     call->line);
}

static void tap_tiles(const Call *call)
{
    const Map *map = map_of(call);
    if (call->counts && map)
        trace_read_group(call->trace, group_of_tiles(call->trace->lexicon, map->name), call->line);
}

static void tap_objects_round(const Call *call, double radius)
{
    const Map *map = map_of(call);
    double x = lua_tonumber(call->L, 2), y = lua_tonumber(call->L, 3);
    if (!call->counts || !map || !(ABS(x) + ABS(y) + ABS(radius) < 1e6)) return;
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    map_find(map, area_around((Point){(int32_t)(x * CELL), (int32_t)(y * CELL)}, (int32_t)(radius * CELL)),
             FIND_OBJECTS, found);
    FOR_EACH (Entity, entity, found)
        if (entity->kind != KIND_COMPANION) tap_object(call->trace, entity, call->line);
    tap_map_objects(call);
}

static void tap_is_blocked(const Call *call)
{
    const Map *map = map_of(call);
    double x = floor(lua_tonumber(call->L, 2)), y = floor(lua_tonumber(call->L, 3));
    if (call->counts && map && ABS(x) + ABS(y) < 1e6)
        trace_read_group(call->trace,
                         group_of_cell(call->trace->lexicon, map->name, (Cell){(int32_t)x, (int32_t)y}),
                         call->line);
    tap_objects_round(call, 0.6);
}

static void tap_near(const Call *call)
{
    const char *kind = string_at(call, 5);
    if (!kind || g_str_equal(kind, "player"))
        (mission_line(call->L, call->trace->lexicon, 1, 1) ? tap_whereabouts : tap_map_players)(call);
    if (call->counts && (!kind || g_str_equal(kind, "companion"))) {
        trace_read_group(call->trace, group_named(call->trace->lexicon, GROUP_COMPANIONS), call->line);
        tap_map_players(call);
    }
    if (!kind || g_str_equal(kind, "object") || g_str_equal(kind, "monster"))
        tap_objects_round(call, lua_tonumber(call->L, 4));
}

static void tap_entity(const Call *call)
{
    const Entity *object = object_at(call, 1);
    const Character *character = character_at(call, 1);
    if (object && call->observer)
        read_aspect(call,
                    aspect_of_slot(call->trace->lexicon, object_mark(object->object, MARK_STATE, NULL)));
    if (object && call->counts) tap_object(call->trace, object, call->line);
    int who = character && call->counts ? lexicon_player(call->trace->lexicon, character->name) : NOBODY;
    if (who != NOBODY)
        trace_test(call->trace, call->trace->lexicon->places[who], TEST_NOT_NIL, 0, call->line);
}

static void tap_position(const Call *call)
{
    Trace *trace = call->trace;
    const Character *character = character_at(call, 1);
    int who = character && call->counts ? lexicon_player(trace->lexicon, character->name) : NOBODY;
    tap_entity(call);
    if (who == NOBODY) return;
    trace_read(trace, trace->lexicon->places[who], call->line);
    trace->saw_players |= call->line != NULL;
    trace->saw_friends |= call->line && who != trace->experience->who;
}

static void tap_change(const Call *call)
{
    const Entity *object = object_at(call, 1);
    const Character *character = character_at(call, 1);
    int who = character ? lexicon_player(call->trace->lexicon, character->name) : NOBODY;
    if (who != NOBODY)
        write_aspect(call, aspect_at(call->trace->lexicon, call->trace->lexicon->places[who]), true);
    if (object && call->counts) tap_object(call->trace, object, call->line);
}

static void tap_set_state(const Call *call)
{
    const Entity *object = object_at(call, 1);
    tap_change(call);
    if (!object) return;
    /* Which players' states it sets is left to be seen. */
    if (object->object->event->scope == SCOPE_PLAYER)
        call->trace->writes++;
    else
        write_aspect(
            call, aspect_of_slot(call->trace->lexicon, object_mark(object->object, MARK_STATE, NULL)), true);
}

static void tap_hide(const Call *call)
{
    tap_change(call);
    call->trace->writes++;
}

static void tap_occupants(const Call *call)
{
    const Entity *object = object_at(call, 1);
    if (!call->counts || !object) return;
    tap_whereabouts(call);
    trace_read_group(call->trace, group_named(call->trace->lexicon, GROUP_COMPANIONS), call->line);
    trace_read_group(call->trace, group_of_movers(call->trace->lexicon, object->map->name), call->line);
}

static void tap_get_entry(const Call *call)
{
    const Entity *object = object_at(call, 1);
    const Scene *scene = call->script->context.scene;
    if (object)
        read_aspect(call, aspect_of_slot(call->trace->lexicon, object_mark(object->object, MARK_NEXT,
                                                                           scene ? scene->starter : NULL)));
}

static void tap_clock(const Call *call)
{
    const char *line = call->counts ? mission_line(call->L, call->trace->lexicon, 1, 1) : NULL;
    if (line) trace_doubt(call->trace, "%s reads the clock", line);
}

static void tap_packages(const Call *call)
{
    if (call->line && !call->trace->booting)
        trace_doubt(call->trace, "%s changes the active packages", call->line);
}

static int call_through_tap(lua_State *L)
{
    const Script *script = sandbox_of(L)->owner;
    if (!script->context.read_only) {
        Call call = begin_call(L);
        (*(Tap *const *)lua_touserdata(L, lua_upvalueindex(2)))(&call);
    }
    lua_CFunction binding = lua_tocfunction(L, lua_upvalueindex(1));
    if (binding) return binding(L);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_insert(L, 1);
    lua_call(L, lua_gettop(L) - 1, 0);
    return 0;
}

/* Each of a few numbers is a branch. Of many, only the least and the most are, and the same for a whole move.
 */
static int choose_at_random(lua_State *L)
{
    Call call = begin_call(L);
    Trace *trace = call.trace;
    bool whole = !lua_isnoneornil(L, 1), ranged = !lua_isnoneornil(L, 2);
    lua_Integer low = ranged ? luaL_checkinteger(L, 1) : 1,
                high = whole ? luaL_checkinteger(L, 1 + ranged) : 1;
    luaL_argcheck(L, low <= high, 1 + ranged, "the range is empty");
    const Context *context = &call.script->context;
    bool matters =
        !trace->booting && (context->scene || trace->direct || mission_line(L, trace->lexicon, 1, 1));
    trace->lucky |= matters && (!whole || low < high);
    if (whole && (uint64_t)high - (uint64_t)low < CHANCES_MAX && matters) {
        lua_pushinteger(L, low + trace_choose(trace, (int)(high - low + 1), false));
        return 1;
    }
    if (matters && trace->luck < 0) trace->luck = trace_choose(trace, 2, false);
    const char *line = mission_line(L, trace->lexicon, 1, 1);
    if (line) trace_doubt(trace, "%s draws from more random numbers than can be tried", line);
    bool most = matters && trace->luck == 1;
    if (whole)
        lua_pushinteger(L, most ? high : low);
    else
        lua_pushnumber(L, most ? 1 - 1e-9 : 0);
    return 1;
}

static int set_field_of_handle(lua_State *L)
{
    lua_Debug setter;
    if (lua_getstack(L, 1, &setter) && lua_getinfo(L, "S", &setter) && source_is_missions(setter.source))
        lua_memory_note_field(L, 1, 2);
    lua_rawset(L, 1);
    return 0;
}

static int append_bytecode(lua_State *L G_GNUC_UNUSED, const void *bytes, size_t size, void *code)
{
    g_byte_array_append(code, bytes, (guint)size);
    return 0;
}

static int return_all(lua_State *L, int status G_GNUC_UNUSED, lua_KContext unused G_GNUC_UNUSED)
{
    return lua_gettop(L) - 1;
}

/* As `exec`, which would compile each file anew at every start. */
static int exec_compiled(lua_State *L)
{
    Call call = begin_call(L);
    Error error;
    const Source *source = sources_find(call.script->sources, luaL_checkstring(L, 1), &error);
    if (!source) raise_error(L, &error);
    lua_settop(L, 1);
    GBytes *code = g_hash_table_lookup(call.trace->bytecode, source);
    if (code) {
        luaL_loadbufferx(L, g_bytes_get_data(code, NULL), g_bytes_get_size(code), source->chunk_name, "b");
        script_give_globals(L, source);
    } else {
        if (!script_push_source(L, source)) return lua_error(L);
        GByteArray *dumped = g_byte_array_new();
        lua_dump(L, append_bytecode, dumped, false);
        g_hash_table_insert(call.trace->bytecode, (void *)source, g_byte_array_free_to_bytes(dumped));
    }
    lua_callk(L, 0, LUA_MULTRET, 0, return_all);
    return return_all(L, LUA_OK, 0);
}

static int solver_doubt(lua_State *L)
{
    Call call = begin_call(L);
    if (!call.script->context.read_only) trace_doubt(call.trace, "%s", luaL_checkstring(L, 1));
    return 0;
}

static int solver_aside(lua_State *L)
{
    Trace *trace = begin_call(L).trace;
    const char *name = luaL_optstring(L, 1, NULL);
    const Script *script = sandbox_of(L)->owner;
    if (!trace->joining && !script->context.watchlist) return 0;
    trace->scope = name ? (int)code_of(trace->lexicon, STRING_VALUE(name)) : 0;
    trace->scope_run = script->sandbox->runs;
    return 0;
}

static int solver_ignore(lua_State *L)
{
    Lexicon *lexicon = begin_call(L).trace->lexicon;
    void *start = (void *)lexicon_keep(lexicon, luaL_checkstring(L, 1));
    if (!g_ptr_array_find(lexicon->ignored, start, NULL)) g_ptr_array_add(lexicon->ignored, start);
    return 0;
}

static const struct {
    const char *tables, *names;
    Tap *tap;
} TAPS[] = {
    {"Vars", "__index", tap_get_variable},
    {"Vars", "__newindex", tap_set_variable},
    {"Vars", "__pairs", tap_contents},
    {"Bag", "contents changedSince", tap_contents},
    {"Bag", "count", tap_count},
    {"Bag", "add", tap_add},
    {"Bag", "take", tap_take},
    {"World", "add", tap_world_add},
    {"World", "players player", tap_players},
    {"Map", "players", tap_map_players},
    {"Map", "objects", tap_map_objects},
    {"Map", "find", tap_find},
    {"Map", "near", tap_near},
    {"Map", "isBlocked", tap_is_blocked},
    {"Map", "tile setTile canSee", tap_tiles},
    {"Player", "once", tap_once},
    {"Player Object", "exists", tap_entity},
    {"Player Object", "position map", tap_position},
    {"Player Object", "warp place walkTo push", tap_change},
    {"Object", "state isAwake headTo approach", tap_entity},
    {"Object", "setState", tap_set_state},
    {"Object", "follow stop", tap_change},
    {"Object", "remove pause vanish vanishUntilUnseen", tap_hide},
    {"Object", "entry setEntry", tap_get_entry},
    {"Object", "occupants chase", tap_occupants},
    {"_G", "scheduled", tap_timer},
    {"_G", "schedule unschedule", tap_schedule},
    {"_G", "now", tap_clock},
    {"_G", "activatePackage deactivatePackage", tap_packages},
};

static void wrap(lua_State *L, const char *table, const char *name, Tap *const *tap)
{
    if (g_str_equal(table, "Vars"))
        luaL_getmetatable(L, table);
    else
        lua_getglobal(L, table);
    lua_getfield(L, -1, name);
    lua_pushlightuserdata(L, (void *)tap);
    lua_pushcclosure(L, call_through_tap, 2);
    lua_setfield(L, -2, name);
    lua_pop(L, 1);
}

static void set_function(lua_State *L, const char *name, lua_CFunction function)
{
    lua_pushcfunction(L, function);
    lua_setfield(L, -2, name);
    lua_pop(L, 1);
}

void taps_install(Script *script)
{
    static const luaL_Reg SOLVER[] = {
        {"doubt", solver_doubt}, {"aside", solver_aside}, {"ignore", solver_ignore}, {NULL}};
    lua_State *L = script->L;
    api_install(script);
    for (size_t i = 0; i < G_N_ELEMENTS(TAPS); i++) {
        g_auto(GStrv) tables = g_strsplit(TAPS[i].tables, " ", -1),
                      names = g_strsplit(TAPS[i].names, " ", -1);
        for (char **table = tables; *table; table++)
            for (char **name = names; *name; name++) wrap(L, *table, *name, &TAPS[i].tap);
    }
    lua_register(L, "exec", exec_compiled);
    lua_register(L, "random", choose_at_random);
    lua_getglobal(L, "math");
    set_function(L, "random", choose_at_random);
    for (const char *const *class = (const char *const[]){"Player", "Object", NULL}; *class; class ++) {
        luaL_getmetatable(L, *class);
        set_function(L, "__newindex", set_field_of_handle);
    }
    lua_newtable(L);
    luaL_setfuncs(L, SOLVER, 0);
    lua_setglobal(L, "solver");
}
