#include "server/probe/repertoire.h"

#include "common/base/each.h"
#include "server/probe/taps.h"
#include "server/script/task.h"

static void free_move(void *data)
{
    StoryMove *move = data;
    json_decref(move->action);
    if (move->about) g_array_unref(move->about);
    g_free(move);
}

static GArray *find_items(StoryStage *stage, const json_t *names)
{
    Lexicon *lexicon = stage->lexicon;
    GArray *aspects = json_array_size(names) ? g_array_new(FALSE, FALSE, sizeof(AspectId)) : NULL;
    for (size_t i = 0; i < json_array_size(names); i++) {
        for (int who = NOBODY; who < lexicon->player_count; who++) {
            FactOwner bag = who == NOBODY ? stage->game->world->facts->name
                                          : (FactOwner){"", "", "", lexicon->names[who]};
            const char *item = json_string_value(json_array_get(names, i));
            g_array_append_val(aspects, aspect_find(lexicon, ASPECT_STORED, FACT_ITEM, bag, item)->id);
        }
    }
    return aspects;
}

static void add(Repertoire *repertoire, StoryStage *stage, StoryMove move)
{
    g_autofree char *action = move.action ? json_dumps(move.action, JSON_SORT_KEYS) : NULL;
    char *key = g_strdup_printf("%d %d %s/%s %" G_GINT64_FORMAT " %d %s", move.kind, move.map,
                                move.home ? move.home : "", move.object ? move.object : "", move.target,
                                move.aspect, action ? action : "");
    if (!g_hash_table_add(repertoire->known, key)) return;
    move.id = repertoire->all->len;
    move.home = lexicon_keep(stage->lexicon, move.home);
    move.object = lexicon_keep(stage->lexicon, move.object);
    move.about = find_items(stage, json_object_get(json_incref(move.action), "about"));
    move.is_detour = json_object_get(move.action, "detour");
    move.needs_friend = json_object_get(move.action, "friend");
    move.is_routine = move.map < 0 && (move.object || move.about || move.is_detour ||
                                       json_object_get(move.action, "routine"));
    StoryMove *kept = g_memdup2(&move, sizeof move);
    bool is_unmanned = move.kind == PLAY_JOIN || move.kind == PLAY_RESTART || move.kind == PLAY_TIMER ||
                       (move.kind == PLAY_TASK && move.map < 0);
    g_ptr_array_add(repertoire->all, kept);
    g_ptr_array_add(is_unmanned     ? repertoire->unmanned
                    : move.map >= 0 ? repertoire->by_map->pdata[move.map]
                                    : repertoire->anywhere,
                    kept);
}

static void add_story(Repertoire *repertoire, StoryStage *stage)
{
    size_t i, j;
    json_t *each, *puzzle;
    json_array_foreach (json_object_get(stage->story, "actions"), i, each)
        add(repertoire, stage, (StoryMove){PLAY_ACT, -1, .action = each});
    FactOwner world = stage->game->world->facts->name;
    json_array_foreach (json_object_get(stage->story, "quests"), i, each) {
        const char *variable = json_string_value(json_object_get(each, "variable"));
        AspectId progress = aspect_find(stage->lexicon, ASPECT_STORED, FACT_VARIABLE, world, variable)->id;
        json_array_foreach (json_object_get(each, "puzzles"), j, puzzle)
            add(repertoire, stage, (StoryMove){PLAY_PUZZLE, -1, .aspect = progress, .action = puzzle});
    }
    json_array_foreach (json_object_get(stage->story, "companions"), i, each)
        group_add(
            stage->lexicon, group_named(stage->lexicon, GROUP_COMPANIONS),
            aspect_find(stage->lexicon, ASPECT_STORED, FACT_VARIABLE, world, json_string_value(each))->id);
}

void repertoire_init(Repertoire *repertoire, StoryStage *stage)
{
    *repertoire = (Repertoire){g_ptr_array_new_with_free_func(free_move),
                               g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                               g_ptr_array_new(),
                               g_ptr_array_new(),
                               g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                               g_hash_table_new(NULL, NULL)};
    FOR_EACH (Map, map, stage->game->world->maps) {
        g_ptr_array_add(repertoire->by_map, g_ptr_array_new());
        for (guint door = 0; door < map->level->doors->len; door++)
            add(repertoire, stage, (StoryMove){PLAY_DOOR, (int)map_index, .target = door});
    }
    add_story(repertoire, stage);
    guint first_mishap = repertoire->all->len;
    for (PlayKind kind = PLAY_JOIN; kind <= PLAY_RESTART; kind++)
        add(repertoire, stage, (StoryMove){kind, -1});
    repertoire->join = repertoire->all->pdata[first_mishap];
    repertoire->restart = repertoire->all->pdata[first_mishap + PLAY_RESTART - PLAY_JOIN];
}

void repertoire_clear(Repertoire *repertoire)
{
    if (!repertoire->all) return;
    g_ptr_array_unref(repertoire->by_map);
    g_ptr_array_unref(repertoire->anywhere);
    g_ptr_array_unref(repertoire->unmanned);
    g_ptr_array_unref(repertoire->all);
    g_hash_table_unref(repertoire->known);
    g_hash_table_unref(repertoire->surveyed);
}

void repertoire_add_walks(Repertoire *repertoire, StoryStage *stage, const Map *map)
{
    const ZoneMap *zones = stage->zones->maps->pdata[map->index];
    for (int32_t cell = 0; cell < zones->grid.width * zones->grid.height; cell++) {
        for (int side = 0; side < 4 && zones->labels[cell] == LABEL_THRESHOLD; side++) {
            int32_t next = zone_neighbour(zones, cell, side);
            if (next >= 0 && zones->labels[next] >= 0)
                add(repertoire, stage,
                    (StoryMove){PLAY_WALK, (int)map->index, .target = zones->labels[next]});
        }
    }
}

static void add_pushes(Repertoire *repertoire, StoryStage *stage, const Entity *block, StoryMove move,
                       ObjectRole role)
{
    const ZoneMap *zones = stage->zones->maps->pdata[block->map->index];
    move.kind = zones->is_cramped ? PLAY_PUSH : PLAY_SHOVE;
    for (move.target = DIR_N; move.target < DIR_NONE; move.target += 2)
        if (zones->is_cramped || role == ROLE_LOOSE_BLOCK) add(repertoire, stage, move);
    if (zones->is_cramped) return;
    repertoire->has_roomy_blocks = true;
    move.kind = PLAY_PUSH_TO;
    FOR_EACH (Entity, plate, block->map->world->entities) {
        if (!plate || !plate->object || plate->map != block->map) continue;
        move.target = (int64_t)grid_index(&zones->grid, cell_at(plate->body.at));
        if (zones_role(stage->zones, stage->game->script, plate) == ROLE_PLATE) add(repertoire, stage, move);
    }
}

static void add_strikes(Repertoire *repertoire, StoryStage *stage, const Entity *entity, StoryMove move)
{
    json_auto_t *tools = rules_call(stage->game->script, "toolsFor", entity, NULL);
    move.kind = PLAY_STRIKE;
    if (tools) add(repertoire, stage, move);
    for (size_t i = 0; (move.action = json_array_get(tools, i)); i++) add(repertoire, stage, move);
}

static bool is_first_sight(Repertoire *repertoire, const Aspect *aspect, int map)
{
    return g_hash_table_add(repertoire->surveyed, GINT_TO_POINTER(aspect->id * (MISSION_MAPS_MAX + 1) + map));
}

static void add_object(Repertoire *repertoire, StoryStage *stage, const Entity *entity)
{
    int map = entity->object->follows ? -1 : (int)entity->map->index;
    if (!is_first_sight(repertoire, aspect_of_object(stage->lexicon, entity), map)) return;
    ObjectRole role = zones_role(stage->zones, stage->game->script, entity);
    EventTrigger trigger = entity->object->event->trigger;
    StoryMove move = {PLAY_USE, map, entity->object->home->name, entity->name};
    add_strikes(repertoire, stage, entity, move);
    if (role_is_block(role))
        add_pushes(repertoire, stage, entity, move, role);
    else if (trigger == TRIGGER_SEARCH)
        add(repertoire, stage, move);
    move.kind = role == ROLE_MONSTER ? PLAY_FIGHT : PLAY_STAND;
    if (role == ROLE_MONSTER || role == ROLE_PLATE) add(repertoire, stage, move);
    move.kind = PLAY_STAND;
    if (trigger == TRIGGER_TOUCH) add(repertoire, stage, move);
}

static void add_task(StoryStage *stage, Task *task, const Aspect *aspect, void *repertoire)
{
    FactOwner name = aspect->owner;
    const Entity *owner = *name.object ? entity_find(stage->game->world, task->owner) : NULL;
    if (!is_first_sight(repertoire, aspect, owner ? (int)owner->map->index : -1)) return;
    add(repertoire, stage,
        owner ? (StoryMove){PLAY_TASK, (int)owner->map->index, name.map, name.object, .aspect = aspect->id}
              : (StoryMove){PLAY_TASK, -1, .aspect = aspect->id});
}

void repertoire_survey(Repertoire *repertoire, StoryStage *stage)
{
    FOR_EACH (Entity, entity, stage->game->world->entities) {
        if (!entity || !entity->object || entity->gone) continue;
        g_autofree char *id =
            entity->kind == KIND_COMPANION ? rules_companion_id(stage->game->script, entity) : NULL;
        if (id)
            add(repertoire, stage, (StoryMove){PLAY_USE, -1, "", id});
        else
            add_object(repertoire, stage, entity);
    }
    FOR_EACH (Aspect, deadline, stage->deadlines)
        if (is_first_sight(repertoire, deadline, -1))
            add(repertoire, stage, (StoryMove){PLAY_TIMER, -1, .aspect = deadline->id});
    stage_each_task(stage, add_task, repertoire);
}

void repertoire_add_deals(Repertoire *repertoire, StoryStage *stage, const StoryMove *talk, json_t *deals)
{
    for (size_t i = 0; i < json_array_size(deals); i++)
        add(repertoire, stage,
            (StoryMove){PLAY_USE, talk->map, talk->home, talk->object, .action = json_array_get(deals, i)});
    json_decref(deals);
}

void repertoire_add_vigils(Repertoire *repertoire, StoryStage *stage, AspectId task)
{
    FOR_EACH (Entity, entity, stage->game->world->entities)
        if (entity && entity->object && !entity->gone && entity->kind != KIND_COMPANION)
            add(repertoire, stage,
                (StoryMove){PLAY_TASK, (int)entity->map->index, entity->object->home->name, entity->name,
                            .aspect = task});
}
