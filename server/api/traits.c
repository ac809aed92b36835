#include "server/api/traits.h"

#include "common/base/log.h"
#include "server/script/started.h"

typedef struct {
    EntityId entity;
    Trait trait;
    Value before, after;
} Change;

typedef struct {
    EntityId player; /* 0 for the world's panel */
    char *name;
    json_t *before, *after; /* either may be NULL */
} PanelChange;

static Value get_trait(const Entity *entity, Trait trait)
{
    switch (trait) {
    case TRAIT_SPEED: return INTEGER_VALUE(entity->body.speed);
    case TRAIT_SPRITE: return STRING_VALUE(entity->sprite);
    case TRAIT_POSE: return INTEGER_VALUE(entity->pose_until ? POSE_STAND : entity->pose);
    case TRAIT_HEALTH: return INTEGER_VALUE(entity->health);
    case TRAIT_ROOTED: return INTEGER_VALUE(entity->rooted);
    case TRAIT_KIND: return INTEGER_VALUE(entity->kind);
    case TRAIT_BOSS: return INTEGER_VALUE(entity->boss);
    case TRAIT_TINT: return INTEGER_VALUE(entity->tint);
    case TRAIT_SHEERNESS: return INTEGER_VALUE(entity->sheerness);
    case TRAIT_UNSETTLED: return INTEGER_VALUE(entity->object->unsettled);
    case TRAIT_CARRIED: return INTEGER_VALUE(entity->object->carried);
    case TRAIT_ONLY_FOR: return INTEGER_VALUE(entity->object->only_for);
    }
    g_assert_not_reached();
}

static void set_trait(Entity *entity, Trait trait, Value value)
{
    switch (trait) {
    case TRAIT_SPEED: entity->body.speed = (int32_t)value.integer; break;
    case TRAIT_SPRITE: entity_set_sprite(entity, value.string); break;
    case TRAIT_POSE: entity_set_pose(entity, (Pose)value.integer, 0); break;
    case TRAIT_HEALTH: entity->health = (uint8_t)value.integer; break;
    case TRAIT_ROOTED:
        entity->rooted = value.integer;
        entity_update_hold(entity);
        break;
    case TRAIT_KIND: entity->kind = (EntityKind)value.integer; break;
    case TRAIT_BOSS: entity->boss = value.integer; break;
    case TRAIT_TINT: entity->tint = (uint32_t)value.integer; break;
    case TRAIT_SHEERNESS: entity->sheerness = (uint8_t)value.integer; break;
    case TRAIT_UNSETTLED: entity->object->unsettled = value.integer; break;
    case TRAIT_CARRIED: entity->object->carried = value.integer; break;
    case TRAIT_ONLY_FOR: entity->object->only_for = value.integer; break;
    }
    entity->looks_revision +=
        trait == TRAIT_KIND || trait == TRAIT_BOSS || trait == TRAIT_TINT || trait == TRAIT_SHEERNESS;
}

static void undo(Script *script, void *thing)
{
    const Change *change = thing;
    Entity *entity = entity_find(script->world, change->entity);
    if (entity && value_equal(get_trait(entity, change->trait), change->after))
        set_trait(entity, change->trait, change->before);
}

static void release(Script *script G_GNUC_UNUSED, void *thing)
{
    Change *change = thing;
    value_clear(&change->before);
    value_clear(&change->after);
    g_free(change);
}

static bool is_same(const void *thing, const void *key)
{
    const Change *a = thing, *b = key;
    return a->entity == b->entity && a->trait == b->trait;
}

void change_trait(lua_State *L, Entity *entity, Trait trait, Value value)
{
    if (!entity) return;
    Script *script = sandbox_of(L)->owner;
    Origin origin = started_origin(L, 0);
    Change *earlier =
        origin.scene ? started_find(script, origin, undo, is_same, &(Change){entity->id, trait}) : NULL;
    if (earlier) {
        value_assign(&earlier->after, value);
    } else if (origin.scene) {
        Change *kept = g_new(Change, 1);
        *kept = (Change){entity->id, trait, value_copy(get_trait(entity, trait)), value_copy(value)};
        if (!started_note(L, origin, (Started){kept, undo, release})) release(script, kept);
    }
    set_trait(entity, trait, value);
}

json_t *shown_panel(const World *world, const Entity *player, const char *name)
{
    return panel_contents(panels_find(player ? &player->client->panels : &world->panels, name));
}

static bool edit_panel(World *world, Entity *player, const char *name, json_t *edit, Error *error)
{
    return player ? client_edit_panel(player->client, name, edit, error)
                  : world_edit_panel(world, name, edit, error);
}

static void undo_panel(Script *script, void *thing)
{
    const PanelChange *change = thing;
    Entity *player = entity_find(script->world, change->player);
    if (change->player && !player) return;
    const json_t *shown = shown_panel(script->world, player, change->name);
    Error error;
    if ((shown == change->after || json_equal(shown, change->after)) &&
        !edit_panel(script->world, player, change->name, json_pack("[[]O?]", change->before), &error))
        log_error("rolling a scene back: %s", error.text);
}

static void release_panel(Script *script G_GNUC_UNUSED, void *thing)
{
    PanelChange *change = thing;
    json_decref(change->before);
    json_decref(change->after);
    g_free(change->name);
    g_free(change);
}

static bool is_same_panel(const void *thing, const void *key)
{
    const PanelChange *a = thing, *b = key;
    return a->player == b->player && g_str_equal(a->name, b->name);
}

bool change_panel(lua_State *L, Origin origin, Entity *player, const char *name, json_t *edit, Error *error)
{
    Script *script = sandbox_of(L)->owner;
    PanelChange key = {player ? player->id : 0, (char *)name};
    PanelChange *change = origin.scene ? started_find(script, origin, undo_panel, is_same_panel, &key) : NULL;
    bool is_new = origin.scene && !change;
    if (is_new) {
        change = g_new(PanelChange, 1);
        *change =
            (PanelChange){key.player, g_strdup(name), json_incref(shown_panel(script->world, player, name))};
    }
    /* While it is kept, every edit would have to copy the panel. */
    if (change) g_clear_pointer(&change->after, json_decref);
    bool done = edit_panel(script->world, player, name, edit, error);
    if (change) change->after = json_incref(shown_panel(script->world, player, name));
    if (is_new && !started_note(L, origin, (Started){change, undo_panel, release_panel}))
        release_panel(script, change);
    return done;
}
