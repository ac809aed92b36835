#include "common/base/each.h"
#include "server/api/bindings.h"
#include "server/api/traits.h"
#include "server/script/task.h"
#include "server/world/follower.h"

enum { CHASE_TICKS = 6, CHASE_CONTACT = BODY_RADIUS + BLOCKER_RADIUS + CELL / 4, COST_OF_A_WALK = 100 };

/* With player scope: the player given, or else the one whose scene is running. */
static const Character *character_meant(lua_State *L, int index)
{
    if (index && !lua_isnoneornil(L, index)) return check_character(L, index);
    const Scene *scene = script_of(L)->context.scene;
    return scene ? scene->starter : NULL;
}

/* As character_meant, but in a party scene for each of its players. */
static void write_mark(lua_State *L, Object *object, Mark mark, int player_index, Value value)
{
    const Scene *scene = script_of(L)->context.scene;
    if (!scene || !scene->party || (player_index && !lua_isnoneornil(L, player_index))) {
        const Character *character = character_meant(L, player_index);
        context_write(L, object_mark(object, mark, character), value);
        if (!character) object_drop_own_marks(object, context_draft(L), mark);
        return;
    }
    FOR_EACH (Client, member, scene->members)
        context_write(L, object_mark(object, mark, member->character), value);
    FOR_EACH (Character, absent, scene->absent) context_write(L, object_mark(object, mark, absent), value);
}

/* For a call that is about to hide it. The change is saved at once, and the caller need not wait. */
static void spare_talk(lua_State *L, Object *object)
{
    const Context *context = &script_of(L)->context;
    const Scene *talk = object && object->talkers > 0 && !context->scene ? scene_about(object->entity) : NULL;
    if (talk && talk->id != context->origin.scene && talk->members->len > 0)
        object->kept = object_presence(object, talk->members->pdata[0]);
}

static int set_state(lua_State *L)
{
    Object *object = check_object(L, 1);
    EventState state;
    Error error;
    if (!event_state_parse(luaL_checkstring(L, 2), &state, &error)) raise_error(L, &error);
    if (state == EVENT_HIDDEN) spare_talk(L, object);
    if (object) write_mark(L, object, MARK_STATE, 3, STRING_VALUE(event_state_name(state)));
    return 0;
}

static Presence read_presence(lua_State *L, Object *object, const Character *character)
{
    Script *script = script_of(L);
    const Context *context = &script->context;
    if (context->watchlist) context_watch(script, object->facts, FACT_STATE);
    Presence presence = object_presence_in(object, context_view(script), character);
    if (!context->watchlist && !context->scene) return presence;
    Slot *mark = object_mark(object, MARK_STATE, character);
    Value seen = context_read(script, mark);
    Error ignored;
    /* A scene that has come before a friend's does not see the state that theirs set. */
    if (!value_equal(seen, draft_peek(context_view(script), mark)) &&
        !event_state_parse(value_string_or(seen, ""), &presence.state, &ignored))
        presence.state = object->event->state;
    return presence;
}

static int get_state(lua_State *L)
{
    Object *object = check_object(L, 1);
    lua_pushstring(
        L, event_state_name(object ? read_presence(L, object, character_meant(L, 2)).state : EVENT_HIDDEN));
    return 1;
}

static int is_awake(lua_State *L)
{
    Object *object = check_object(L, 1);
    Presence presence = object ? read_presence(L, object, NULL) : (Presence){EVENT_HIDDEN};
    lua_pushboolean(L, presence.awake);
    lua_pushboolean(L, presence.visible);
    return 2;
}

static int get_entry(lua_State *L)
{
    Object *object = check_object(L, 1);
    push_value(L, object ? context_read(script_of(L), object_mark(object, MARK_NEXT, character_meant(L, 0)))
                         : NIL_VALUE);
    return 1;
}

static int set_entry(lua_State *L)
{
    Object *object = check_object(L, 1);
    Error error;
    if (lua_toboolean(L, 2) && !script_check_name(L, check_word(L, 2, FACT_NAME_BYTES_MAX), &error))
        raise_error(L, &error);
    if (object) write_mark(L, object, MARK_NEXT, 0, check_value(L, 2));
    return 0;
}

static int home(lua_State *L)
{
    const Object *object = check_object(L, 1);
    push_point(L, object ? object->anchor : check_place(L, 1).at);
    return 2;
}

/* The object, when it is there and the running code may move it. */
static Entity *check_walker(lua_State *L)
{
    Object *object = check_object(L, 1);
    sandbox_charge(L, COST_OF_A_WALK);
    if (!object) return NULL;
    /* What is not a scene never interrupts a scene's walk. */
    bool directed = object->entity->scene && !script_of(L)->context.scene && object->entity->walk.in_scene &&
                    object->entity->walk.mode != WALK_NONE;
    if (directed || !claim_for_moving(L, object->entity)) return NULL;
    stop_following(L, object->entity);
    return object->entity;
}

static bool in_scene(lua_State *L)
{
    return script_of(L)->context.scene;
}

static int head_to(lua_State *L)
{
    Point goal = check_point(L, 2);
    Entity *entity = check_walker(L);
    if (entity) walk_to(entity, goal, EFFORT_NEAR, in_scene(L));
    return 0;
}

static int approach(lua_State *L)
{
    const Entity *target = check_entity(L, 2);
    int32_t distance = check_distance(L, 3);
    Entity *entity = check_walker(L);
    if (entity && target && target->map == entity->map) walk_toward(entity, target, distance, in_scene(L));
    return 0;
}

static int follow(lua_State *L)
{
    Object *object = check_object(L, 1);
    const Character *leader = check_character(L, 2);
    int32_t distance = check_distance(L, 3);
    if (!object) return 0;
    follower_start(object, follower_draft(L), leader, MAX(distance, 0),
                   claim_for_moving(L, object->entity) && in_scene(L));
    return 0;
}

static int warp(lua_State *L)
{
    Object *object = check_object(L, 1);
    Place place = check_warp(L, 2);
    if (!object) return 0;
    Entity *entity = object->entity;
    wait_out_talk(L, entity, warp);
    if (!claim_for_moving(L, entity)) {
        const char *why = lua_pushfstring(L, "it would warp %s at %s, which another scene is moving",
                                          entity->name, store_call_site(script_of(L)->world->store).line);
        scene_abandon(script_of(L)->context.scene, UNDO_OVERLAP, why);
        abandon_scene(L);
    }
    stop_following(L, entity);
    entity_teleport(entity, place);
    /* What came from outside the scene that holds it is not rolled back with that. */
    if (!in_scene(L)) entity_settle(entity);
    return 0;
}

static int stop(lua_State *L)
{
    Entity *entity = check_walker(L);
    if (entity) walk_stop(entity);
    return 0;
}

static int is_walking(lua_State *L)
{
    const Object *object = check_object(L, 1);
    lua_pushboolean(L, object && object->entity->walk.mode != WALK_NONE);
    return 1;
}

static int is_following(lua_State *L)
{
    Object *object = check_object(L, 1);
    lua_pushboolean(L, object && context_read(script_of(L), object_mark(object, MARK_LEADER, NULL)).kind !=
                                     VALUE_NIL);
    return 1;
}

static const Entity *nearest_free_player(Script *script, const Entity *hunter, int32_t range)
{
    const Entity *nearest = NULL;
    int64_t best = (int64_t)range * range + 1;
    map_find(hunter->map, area_around(hunter->body.at, range), FIND_PLAYERS, script->found);
    FOR_EACH (Entity, player, script->found) {
        int64_t distance = point_distance_squared(player->body.at, hunter->body.at);
        if (distance >= best || (player->scene && player->scene != script->context.scene)) continue;
        nearest = player;
        best = distance;
    }
    return nearest;
}

static int give_quarry(lua_State *L G_GNUC_UNUSED, int status G_GNUC_UNUSED,
                       lua_KContext unused G_GNUC_UNUSED)
{
    return 1;
}

static int chase(lua_State *L)
{
    Script *script = script_of(L);
    double range = MIN(check_distance(L, 2) * world_chase_factor(script->world), 1024.0 * CELL);
    task_prepare_wait(L, WAIT_TIME, CHASE_TICKS);
    Entity *entity = check_walker(L);
    const Entity *quarry = entity && range > 0 ? nearest_free_player(script, entity, (int32_t)range) : NULL;
    if (quarry) {
        /* A blocker stops short, or it would shove its quarry about; anything else can come to touch. */
        walk_toward(entity, quarry, object_presence(entity->object, NULL).blocks ? CHASE_CONTACT : 0,
                    in_scene(L));
        push_entity(L, quarry);
    } else {
        if (entity) walk_stop(entity);
        lua_pushnil(L);
    }
    return lua_yieldk(L, 0, 0, give_quarry);
}

static int set_timer(lua_State *L, Mark timer)
{
    Object *object = check_object(L, 1);
    int64_t ticks = check_ticks(L, 2);
    if (object) write_mark(L, object, timer, 0, INTEGER_VALUE(world_deadline(script_of(L)->world, ticks)));
    return 0;
}

static int pause_object(lua_State *L)
{
    return set_timer(L, MARK_PAUSED_UNTIL);
}

static int vanish(lua_State *L)
{
    spare_talk(L, check_object(L, 1));
    return set_timer(L, MARK_VANISHED_UNTIL);
}

static int vanish_until_unseen(lua_State *L)
{
    Object *object = check_object(L, 1);
    int64_t ticks = check_ticks(L, 2);
    spare_talk(L, object);
    if (object) object_lurk(object, context_draft(L), ticks);
    return 0;
}

static int occupants(lua_State *L)
{
    Object *object = check_object(L, 1);
    GPtrArray *found = script_of(L)->found;
    found->len = 0;
    if (object) object_occupants(object, found);
    push_entities(L, found);
    return 1;
}

static int remove_object(lua_State *L)
{
    Object *object = check_object(L, 1);
    if (!object || object->displaced) return 0;
    /* The console need not wait for anyone. */
    if (!script_of(L)->capture) wait_out_talk(L, object->entity, remove_object);
    Scene *scene = script_of(L)->context.scene;
    spare_talk(L, object);
    if (scene || !object->own_event)
        context_write(L, object_mark(object, MARK_REMOVED, NULL), BOOLEAN_VALUE(true));
    if (scene && object->own_event) g_array_append_val(scene->removed, object->entity->id);
    if (scene || !object->own_event) return 0;
    if (!object->facts->scratch) context_draft(L);
    object_discard(object);
    return 0;
}

static int set_kind(lua_State *L)
{
    Object *object = check_object(L, 1);
    EntityKind kind = check_kind(L, 2);
    luaL_argcheck(L, kind != KIND_PLAYER, 2, "an object cannot be a player");
    if (!object) return 0;
    change_trait(L, object->entity, TRAIT_KIND, INTEGER_VALUE(kind));
    change_trait(L, object->entity, TRAIT_BOSS, INTEGER_VALUE(lua_toboolean(L, 3)));
    return 0;
}

static int forget_place(lua_State *L)
{
    Object *object = check_object(L, 1);
    if (object) change_trait(L, object->entity, TRAIT_UNSETTLED, INTEGER_VALUE(true));
    return 0;
}

static int set_carried(lua_State *L)
{
    Object *object = check_object(L, 1);
    luaL_checktype(L, 2, LUA_TBOOLEAN);
    if (object) change_trait(L, object->entity, TRAIT_CARRIED, INTEGER_VALUE(lua_toboolean(L, 2)));
    return 0;
}

static int show_only_to(lua_State *L)
{
    Object *object = check_object(L, 1);
    const Character *character = check_character(L, 2);
    if (object) change_trait(L, object->entity, TRAIT_ONLY_FOR, INTEGER_VALUE(character->index));
    return 0;
}

void bind_object(lua_State *L)
{
    static const luaL_Reg METHODS[] = {
        {"setState", set_state},
        {"state", get_state},
        {"entry", get_entry},
        {"setEntry", set_entry},
        {"isAwake", is_awake},
        {"home", home},
        {"headTo", head_to},
        {"approach", approach},
        {"follow", follow},
        {"warp", warp},
        {"stop", stop},
        {"isWalking", is_walking},
        {"isFollowing", is_following},
        {"chase", chase},
        {"pause", pause_object},
        {"vanish", vanish},
        {"vanishUntilUnseen", vanish_until_unseen},
        {"occupants", occupants},
        {"remove", remove_object},
        {"setKind", set_kind},
        {"forgetPlace", forget_place},
        {"setCarried", set_carried},
        {"showOnlyTo", show_only_to},
        {NULL},
    };
    handles_define_class(L, "Object", METHODS);
}
