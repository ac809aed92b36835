#include "server/world/owed.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "server/world/world.h"

enum { RETRY_TICKS = TICKS_PER_SECOND };

/* The slot is its character's, or for a party scene the world's. Its name ends in `order`. */
struct Debt {
    Slot *slot;
    int64_t order;
    char *script;
    PartyReach party;
    Character *starter; /* NULL for a party scene whose starter has been removed */
    Map *map;           /* where a party scene plays */
    EntityId object;

    Scene *scene; /* the one that would pay it, or NULL */
    bool failed;
    int64_t retry_at;
    uint32_t behind; /* the party scene that was running when it was last rolled back */
};

static void free_debt(void *data)
{
    Debt *debt = data;
    if (debt->scene) debt->scene->debt = NULL;
    slot_release(debt->slot);
    g_free(debt->script);
    g_free(debt);
}

static void assign(Debt *debt, Scene *scene)
{
    debt->scene = scene;
    debt->failed = false;
    if (!scene) return;
    scene->debt = debt;
    scene->was_owed = true;
}

static void save(const World *world, const Debt *debt)
{
    json_auto_t *record = json_pack("{ss}", "script", debt->script);
    const Entity *object = entity_find(world, debt->object);
    if (debt->party)
        json_object_update_new(record, json_pack("{ssss*}", "map", debt->map->name, "starter",
                                                 debt->starter ? debt->starter->name : NULL));
    if (debt->party == PARTY_ALL) json_object_set_new(record, "all", json_true());
    if (object)
        json_object_set_new(record, "object", json_pack("[ss]", object->object->home->name, object->name));
    g_autofree char *text = json_dumps(record, JSON_COMPACT | JSON_SORT_KEYS);
    slot_write(debt->slot, STRING_VALUE(text));
}

static Debt *owe(World *world, const SceneRequest *request)
{
    const GPtrArray *debts = world->debts;
    int64_t order = debts->len ? ((Debt *)debts->pdata[debts->len - 1])->order : 0;
    Owner *owner = world_facts_of(world, request->party ? NULL : request->starter);
    Slot *slot;
    /* One that could not be read keeps its slot. */
    do {
        g_autofree char *name = g_strdup_printf(DEBT_PREFIX "%" G_GINT64_FORMAT, ++order);
        slot = owner_slot(owner, FACT_STATE, name);
    } while (slot->value.kind != VALUE_NIL);

    Debt *debt = g_new(Debt, 1);
    *debt =
        (Debt){slot_hold(slot), order,          g_strdup(request->script), request->party, request->starter,
               request->map,    request->object};
    g_ptr_array_add(world->debts, debt);
    save(world, debt);
    return debt;
}

/* False, and it stays saved, when it cannot be played. */
static bool read_debt(World *world, Debt *debt)
{
    Error unused;
    json_auto_t *record = json_loads(value_string_or(debt->slot->value, ""), 0, NULL);
    const char *script, *map = NULL, *starter = debt->slot->owner->name.character, *home = NULL, *name = NULL;
    debt->party = *starter                                       ? PARTY_NONE
                  : json_is_true(json_object_get(record, "all")) ? PARTY_ALL
                                                                 : PARTY_MAP;
    if (json_unpack(record, "{sss?ss?ss?[ss]}", "script", &script, "map", &map, "starter", &starter, "object",
                    &home, &name) != 0 ||
        (debt->party && !map)) {
        log_warning("the saved %s is kept, but cannot be played: its record is damaged", debt->slot->name);
        return false;
    }
    if (debt->party && !(debt->map = world_find_map(world, map, &unused))) return false;

    const Map *home_map = home ? world_find_map(world, home, &unused) : NULL;
    const Entity *object = home_map ? g_hash_table_lookup(home_map->objects, name) : NULL;
    debt->object = object ? object->id : 0;
    debt->starter = store_find_character(world->store, starter);
    debt->script = g_strdup(script);
    return true;
}

static int compare_debts(const void *first, const void *second)
{
    const Debt *a = *(Debt *const *)first, *b = *(Debt *const *)second;
    return (a->order > b->order) - (a->order < b->order);
}

void owed_restore(World *world)
{
    if (!world->debts) world->debts = g_ptr_array_new_with_free_func(free_debt);
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    for (guint i = world->debts->len; i-- > 0;) {
        Slot *slot = ((Debt *)world->debts->pdata[i])->slot;
        if (slot->value.kind == VALUE_NIL)
            g_ptr_array_remove_index(world->debts, i);
        else
            g_hash_table_add(known, slot);
    }
    g_autoptr(GPtrArray) slots = world_find_facts(world, DEBT_PREFIX);
    FOR_EACH (Slot, slot, slots) {
        if (g_hash_table_contains(known, slot)) continue;
        int64_t order = g_ascii_strtoll(slot->name + strlen(DEBT_PREFIX), NULL, 10);
        Debt debt = {slot, CLAMP(order, 0, INT32_MAX)};
        if (!read_debt(world, &debt)) continue;
        slot_hold(slot);
        g_ptr_array_add(world->debts, g_memdup2(&debt, sizeof debt));
    }
    g_ptr_array_sort(world->debts, compare_debts);
}

void owed_clear(World *world)
{
    g_clear_pointer(&world->debts, g_ptr_array_unref);
}

static Debt *find_party_debt(const World *world, const SceneRequest *request)
{
    FOR_EACH (Debt, debt, world->debts)
        if (debt->party && debt->object == request->object && g_str_equal(debt->script, request->script))
            return debt;
    return NULL;
}

void owed_note_start(World *world, const SceneRequest *request, Scene *scene, bool cause_wrote)
{
    Debt *debt = request->party ? find_party_debt(world, request) : NULL;
    if (debt && debt->scene) {
        if (scene) scene_undo(scene, UNDO_QUIETLY);
        return;
    }
    if (!debt && !cause_wrote) return;
    /* Its cause may have gone on to take everybody elsewhere. */
    SceneRequest owed = *request;
    const Client *starter = client_of(world, request->starter);
    if (owed.map->players->len == 0 && starter && starter->player) owed.map = starter->player->map;
    assign(debt ? debt : owe(world, &owed), scene && scene->stage != SCENE_OVER ? scene : NULL);
}

void owed_note_commit(Scene *scene)
{
    World *world = scene->world;
    g_autofree char *rest = g_steal_pointer(&scene->rest);
    Debt *debt = scene->debt;
    if (debt && rest) {
        g_free(debt->script);
        debt->script = g_steal_pointer(&rest);
        save(world, debt);
    } else if (debt) {
        slot_write(debt->slot, NIL_VALUE);
        g_ptr_array_remove(world->debts, debt);
    } else if (rest) {
        SceneRequest request = {CAUSE_SCRIPT, rest, scene->starter, scene->map, 0, scene->party};
        assign(owe(world, &request), scene);
    }
}

void owed_note_rollback(Scene *scene, UndoReason reason)
{
    bool failed = reason == UNDO_ERROR;
    const World *world = scene->world;
    Debt *debt = g_steal_pointer(&scene->debt);
    if (!debt) return;
    debt->scene = NULL;
    debt->failed = failed;
    /* A friend who was kept waiting needs time to take their turn. */
    int delay = reason == UNDO_IDLE ? PATIENCE_SECONDS * TICKS_PER_SECOND : RETRY_TICKS;
    if (scene->stage == SCENE_RUNNING) debt->retry_at = world->store->clock + delay;
    debt->behind = world->party ? world->party->id : 0;
    if (failed)
        log_warning("the scene %s is still owed, and waits for the next start or reload", debt->script);
}

static const Entity *find_audience(const World *world, const Debt *debt)
{
    const Client *starter = client_of(world, debt->starter);
    const Entity *player = starter ? starter->player : NULL;
    if (!debt->party || (player && player->map == debt->map)) return player;
    return debt->map->players->len ? debt->map->players->pdata[0] : NULL;
}

void owed_queue(World *world)
{
    FOR_EACH (Debt, debt, world->debts) {
        if (debt->scene || debt->failed || world->store->clock < debt->retry_at) continue;
        const Entity *player = find_audience(world, debt);
        /* Beside a party scene that it gave way to, it would only give way again. */
        if (!player || (world->party && world->party->id == debt->behind)) continue;
        if (!entity_find(world, debt->object)) debt->object = 0;
        assign(debt, scene_queue(world, &(SceneRequest){CAUSE_SCRIPT, debt->script, player->client->character,
                                                        player->map, debt->object, debt->party}));
    }
}
