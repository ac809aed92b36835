#include "server/probe/performance.h"

#include "common/base/each.h"
#include "server/probe/capture.h"
#include "server/probe/lua_memory.h"
#include "server/probe/menus.h"
#include "server/probe/taps.h"
#include "server/script/task.h"
#include "server/store/draft_entry.h"
#include "server/world/client.h"
#include "server/world/scene.h"

enum { TICKS_MAX = 3000, QUIET_TICKS = 2, QUESTIONS_MAX = 24, OWED_TICKS = TICKS_PER_SECOND + 2 };

void performance_begin(Performance *performance, StoryStage *stage, int who, json_t *step)
{
    const Experience *experience = stage->trace.experience;
    *performance =
        (Performance){stage,
                      who,
                      step,
                      NOBODY,
                      .changes = stage->changes,
                      .memory = experience ? experience_origin(experience, stage->lexicon->memory) : 0,
                      .asked = g_array_new(FALSE, FALSE, sizeof(uint64_t))};
}

void performance_end(Performance *performance)
{
    g_array_unref(performance->asked);
}

static void note_mishap(Performance *performance, const char *kind, int who)
{
    performance->mishap = true;
    json_object_set_new(performance->step, "mishap",
                        json_pack("{sssisi}", "kind", kind, "victim", who, "line", performance->lines));
}

bool performance_join(Performance *performance)
{
    StoryStage *stage = performance->stage;
    Trace *trace = &stage->trace;
    int who = 0;
    trace_test_places(trace, TEST_NOT_NIL, 0, NULL);
    while (who < stage->lexicon->player_count && stage_client(stage, who)) who++;
    if (who == stage->lexicon->player_count) return false;
    note_mishap(performance, "join", who);
    trace_write(trace, stage->lexicon->places[who], true, NULL);
    trace->joining = true;
    performance->joins = stage_enter(stage, who);
    trace->joining = false;
    trace->scope = 0;
    return performance->joins;
}

/* A leaver's timers still run out, though their number is wanted for a stranger. */
static void pass_on_timers(StoryStage *stage, int who)
{
    World *world = stage->game->world;
    trace_read_group(&stage->trace, group_of_timers(stage->lexicon, stage->lexicon->names[who]), NULL);
    FOR_EACH (Aspect, timer, stage->deadlines) {
        if (timer->who != who || *timer->owner.map || stage_slot(stage, timer)->value.kind == VALUE_NIL)
            continue;
        Owner *heir = store_owner(world->store, (FactOwner){world->mission, "", "", LEAVER_NAME});
        slot_write(owner_slot(heir, FACT_STATE, timer->name), stage_slot(stage, timer)->value);
        slot_write(stage_slot(stage, timer), NIL_VALUE);
    }
    world_recall_characters(world);
}

void performance_leave(Performance *performance, int who)
{
    StoryStage *stage = performance->stage;
    note_mishap(performance, "leave", performance->leaver = who);
    trace_test_places(&stage->trace, TEST_NOT_NIL, 0, NULL);
    trace_write(&stage->trace, stage->lexicon->places[who], true, NULL);
    stage_leave(stage, who);
    pass_on_timers(stage, who);
}

void performance_restart(Performance *performance)
{
    StoryStage *stage = performance->stage;
    g_autofree StoryState *saved = g_new0(StoryState, 1);
    note_mishap(performance, "restart", NOBODY);
    trace_read_group(&stage->trace, group_named(stage->lexicon, GROUP_UNSAVED), NULL);
    trace_test_places(&stage->trace, TEST_EQUAL, 0, NULL);
    scenes_undo_all(stage->game->world);
    stage_capture(stage, saved);
    stage_restart(stage, saved);
    performance->last_line = 0;
}

/* Until something has taken hold, a mishap only leads back to where the move began. */
static bool mishap_could_matter(Performance *performance, const Scene *scene)
{
    StoryStage *stage = performance->stage;
    Code memory = lua_memory_code(stage->game->script, stage->lexicon);
    bool has_changed =
        performance->changes != stage->changes || (performance->memory && memory != performance->memory);
    performance->changes = stage->changes;
    performance->memory = memory;
    bool is_asked_alone = scene->dialogue.listener && scene->dialogue.choices > 0;
    return has_changed || (scene->members->len > 1 && (performance->lines == 1 || is_asked_alone));
}

static bool suffer_mishap(Performance *performance, const Scene *scene)
{
    StoryStage *stage = performance->stage;
    if (performance->mishap || !mishap_could_matter(performance, scene)) return false;
    trace_test_places(&stage->trace, TEST_NOT_NIL, 0, NULL);
    int present[CAST_MAX], count = 0;
    for (int who = 0; who < stage->lexicon->player_count; who++)
        if (stage_client(stage, who)) present[count++] = who;
    bool may_join = scene->party && count < stage->lexicon->player_count;
    int choice = trace_choose(&stage->trace, count + 2 + may_join, true) - 1;
    if (choice < 0) return false;
    if (choice < count)
        performance_leave(performance, present[choice]);
    else if (choice == count)
        performance_restart(performance);
    else
        performance->abandoned = !performance_join(performance);
    return true;
}

/* A menu that comes round again, with all as it was, has nothing new behind it. */
static bool comes_round_again(Performance *performance, const Scene *scene)
{
    uint64_t digest = scene->draft->entries->len + ((uint64_t)scene->commits << 16);
    FOR_EACH (DraftEntry, entry, scene->draft->entries)
        digest += entry->slot->name_hash * (uint64_t)code_of(performance->stage->lexicon, entry->value);
    FOR_EACH (Task, task, performance->stage->game->script->tasks)
        if (task->scene == scene && task->thread) digest += lua_thread_digest(task->thread, true);
    digest += (uint64_t)scene->id << 32;
    FOR_EACH_VALUE (uint64_t, earlier, performance->asked)
        if (*earlier == digest) return true;
    g_array_append_val(performance->asked, digest);
    if (performance->asked->len <= QUESTIONS_MAX) return false;
    trace_doubt(&performance->stage->trace, "a talk asks more than %d questions", QUESTIONS_MAX);
    return true;
}

static void answer(Performance *performance, Scene *scene)
{
    const Dialogue *dialogue = &scene->dialogue;
    if (dialogue->id != performance->last_line) {
        performance->last_line = dialogue->id;
        performance->lines++;
        if (suffer_mishap(performance, scene)) return;
    }
    if (dialogue->choices > 0 && (performance->abandoned = comes_round_again(performance, scene))) return;
    if (json_object_get(dialogue->line, "view")) {
        Client *listener = client_of(scene->world, dialogue->listener);
        if (!listener || !dialogue_menu(listener, dialogue->id)) return;
        json_t *made = menus_answer(&performance->stage->trace, listener, dialogue->line);
        performance->abandoned =
            json_array_append_new(json_object_get(performance->step, "answers"), made) != 0;
        return;
    }
    int choice =
        dialogue->choices ? 1 + trace_choose(&performance->stage->trace, dialogue->choices, false) : 0;
    if (choice) {
        const json_t *words = json_array_get(json_object_get(dialogue->line, "choices"), (size_t)choice - 1);
        if (json_is_object(words)) words = json_object_get(words, "text");
        json_array_append_new(json_object_get(performance->step, "answers"),
                              json_pack("{sisO?}", "choice", choice, "words", words));
    }
    FOR_EACH (Client, member, scene->members) dialogue_answer(member, dialogue->id, (uint32_t)choice);
}

static bool mop_up(Performance *performance)
{
    StoryStage *stage = performance->stage;
    const GPtrArray *clients = stage->game->world->clients;
    const Entity *player = stage_player(stage, performance->who);
    if (!player && clients->len) player = ((Client *)clients->pdata[0])->player;
    stage->trace.direct = true;
    json_auto_t *fought = player ? rules_call(stage->game->script, "mopUp", player, NULL) : NULL;
    stage->trace.direct = false;
    if (json_is_true(fought)) json_object_set_new(performance->step, "mopsUp", json_true());
    return json_is_true(fought);
}

void performance_settle(Performance *performance)
{
    StoryStage *stage = performance->stage;
    for (int tick = 0, quiet = 0; !performance->abandoned; tick++) {
        quiet = stage_tick(stage) ? 0 : quiet + 1;
        const World *world = stage->game->world;
        Scene *speaking = NULL;
        FOR_EACH (Scene, scene, world->scenes)
            if (!speaking && scene->stage == SCENE_RUNNING && scene->dialogue.line) speaking = scene;
        FOR_EACH (Client, client, world->clients) menus_doubt_open(&stage->trace, client);
        if (speaking) answer(performance, speaking);
        /* A scene that was rolled back is played again only after a pause. */
        int patience = performance->mishap && stage->game->world->debts->len ? OWED_TICKS : QUIET_TICKS;
        if (quiet >= patience && !mop_up(performance)) return;
        if (tick < TICKS_MAX) continue;
        trace_doubt(&stage->trace, "a scene at %s does not end by itself",
                    stage->trace.place ? stage->trace.place : "some point");
        performance->abandoned = true;
    }
}
