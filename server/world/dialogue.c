#include "server/world/dialogue.h"

#include "common/base/each.h"
#include "server/world/world.h"

enum { NO_ANSWER = -1, OVERHEARING_RANGE = 4 * CELL };

static bool hears(const Scene *scene, const Client *client)
{
    return scene->dialogue.line &&
           (!scene->dialogue.listener || scene->dialogue.listener == client->character);
}

static int votes_for(const Scene *scene, int choice)
{
    int votes = 0;
    FOR_EACH (Client, member, scene->members) votes += hears(scene, member) && member->answer == choice;
    return votes;
}

static void show_to(const Scene *scene, Client *client)
{
    const Dialogue *dialogue = &scene->dialogue;
    json_t *panel = json_copy(dialogue->line);
    json_object_del(panel, "answers");
    json_object_set_new(panel, "id", json_integer(dialogue->id));
    if (scene->party && !dialogue->listener) {
        json_t *votes = json_array();
        for (int choice = 1; choice <= dialogue->choices; choice++)
            json_array_append_new(votes, json_integer(votes_for(scene, choice)));
        json_object_update_new(panel, json_pack("{sbsosb}", "party", true, "votes", votes, "waiting",
                                                client->answer != NO_ANSWER));
        json_object_set_new(panel, "patience", json_real((double)dialogue->patience / TICKS_PER_SECOND));
    }
    if (dialogue->deadline)
        json_object_set_new(
            panel, "seconds",
            json_real((double)(dialogue->deadline - scene->world->store->clock) / TICKS_PER_SECOND));
    client_show(client, "dialogue", panel);
}

static void show_to_all(const Scene *scene)
{
    FOR_EACH (Client, member, scene->members)
        if (hears(scene, member)) show_to(scene, member);
}

void dialogue_include(Scene *scene, Client *client)
{
    client->answer = NO_ANSWER;
    if (hears(scene, client)) show_to(scene, client);
}

static int64_t patience_for(const Scene *scene, const json_t *line, bool is_vote)
{
    const json_t *asked = json_object_get(line, "patience");
    if (asked) return (int64_t)(json_number_value(asked) * TICKS_PER_SECOND);
    return (int64_t)(is_vote && scene->party == PARTY_ALL ? STORY_VOTE_SECONDS : PATIENCE_SECONDS) *
           TICKS_PER_SECOND;
}

void dialogue_open(Scene *scene, json_t *line, const Character *listener)
{
    int choices = json_object_get(line, "view") ? 1 : (int)json_array_size(json_object_get(line, "choices"));
    json_decref(scene->dialogue.reply);
    scene->dialogue =
        (Dialogue){line, ++scene->world->dialogues, choices, listener, scene->world->store->clock};
    scene->dialogue.patience = patience_for(scene, line, choices > 0 && !listener);
    FOR_EACH (Client, member, scene->members) member->answer = NO_ANSWER;
    show_to_all(scene);
}

void dialogue_close(Scene *scene)
{
    FOR_EACH (Client, member, scene->members)
        if (hears(scene, member)) client_show(member, "dialogue", NULL);
    g_clear_pointer(&scene->dialogue.line, json_decref);
}

void dialogue_answer(Client *client, uint32_t id, uint32_t choice)
{
    Scene *scene = client->scene;
    client->idle = false;
    if (!scene || !hears(scene, client) || id != scene->dialogue.id) return;
    Dialogue *dialogue = &scene->dialogue;
    if (json_object_get(dialogue->line, "view")) return;
    if (dialogue->choices > 0 && (choice < 1 || choice > (uint32_t)dialogue->choices)) return;
    client->answer = dialogue->choices > 0 ? (int)choice : 0;
    if (!scene->party) return;
    if (!dialogue->deadline) dialogue->deadline = scene->world->store->clock + dialogue->patience;
    show_to_all(scene);
}

const json_t *dialogue_menu(const Client *client, uint32_t id)
{
    const Scene *scene = client->scene;
    bool is_open = scene && hears(scene, client) && id == scene->dialogue.id && client->answer == NO_ANSWER;
    return is_open ? json_object_get(scene->dialogue.line, "view") : NULL;
}

void dialogue_reply(Client *client, json_t *reply)
{
    json_decref(client->scene->dialogue.reply);
    client->scene->dialogue.reply = reply;
    client->answer = 1;
    client->idle = false;
}

/* A menu is not talk, and may hold what they type. */
static const Client *nearest_talker(const Entity *player)
{
    const Client *nearest = NULL;
    int32_t least = OVERHEARING_RANGE;
    FOR_EACH (Scene, scene, player->map->world->scenes) {
        const Dialogue *dialogue = &scene->dialogue;
        if (!dialogue->line || scene->party || json_object_get(dialogue->line, "view")) continue;
        const Client *talker = client_of(scene->world, dialogue->listener);
        if (!talker || talker->player->map != player->map) continue;
        int32_t distance = point_distance(talker->player->body.at, player->body.at);
        if (distance > least) continue;
        least = distance;
        nearest = talker;
    }
    return nearest;
}

void dialogue_overhear(Client *client)
{
    const Client *talker = client->player && !client->scene ? nearest_talker(client->player) : NULL;
    uint32_t id = talker ? talker->scene->dialogue.id : 0;
    if (id == client->overheard) return;
    client->overheard = id;
    json_t *panel = talker ? json_copy(talker->scene->dialogue.line) : NULL;
    if (panel)
        json_object_update_new(
            panel, json_pack("{sIss}", "id", (json_int_t)id, "listener", talker->character->name));
    client_show(client, "dialogue.overheard", panel);
}

/* The starter breaks a tie, if their choice is among the tied; else the earliest of those choices wins. */
static int count_votes(const Scene *scene)
{
    const Client *starter = client_of(scene->world, scene->starter);
    int favoured = starter && starter->scene == scene ? starter->answer : NO_ANSWER;
    int winner = 0, best = -1;
    for (int choice = 1; choice <= scene->dialogue.choices; choice++) {
        int score = 2 * votes_for(scene, choice) + (choice == favoured);
        if (score <= best) continue;
        best = score;
        winner = choice;
    }
    return winner;
}

static void announce_result(const Scene *scene)
{
    const Dialogue *dialogue = &scene->dialogue;
    json_t *choice = json_array_get(json_object_get(dialogue->line, "choices"), (size_t)dialogue->result - 1);
    if (!choice || dialogue->listener || scene->members->len < 2) return;
    FOR_EACH (Client, member, scene->members)
        client_cue(member, "voted", json_pack("{sIsO}", "id", (json_int_t)dialogue->id, "text", choice));
}

static bool is_overdue(const Scene *scene, bool deserted)
{
    const Dialogue *dialogue = &scene->dialogue;
    int64_t clock = scene->world->store->clock, seconds = (clock - dialogue->opened_at) / TICKS_PER_SECOND;
    if (dialogue->deadline) return clock >= dialogue->deadline;
    bool holds_queue = scene->party && scenes_party_is_queued(scene->world);
    if (holds_queue && deserted) return seconds >= DESERTED_SECONDS;
    /* Someone who keeps nobody waiting may take all day. */
    if (!holds_queue && scene->members->len < 2) return false;
    const json_t *patience = json_object_get(json_object_get(dialogue->line, "view"), "patience");
    if (patience) return (double)seconds >= json_number_value(patience);
    return seconds >= (dialogue->choices ? QUESTION_SECONDS : LINE_SECONDS);
}

void dialogue_update(Scene *scene)
{
    Dialogue *dialogue = &scene->dialogue;
    if (!dialogue->line) return;
    int listeners = 0, answered = 0, awaited = 0, idle = 0;
    FOR_EACH (Client, member, scene->members) {
        if (!hears(scene, member)) continue;
        listeners++;
        idle += member->idle;
        answered += member->answer != NO_ANSWER;
        /* Even the idle get their chance to vote. */
        awaited += member->answer == NO_ANSWER && (!member->idle || dialogue->choices > 0);
    }
    /* The one whose answer started the clock has left. */
    if (answered == 0 && dialogue->deadline) {
        dialogue->deadline = 0;
        show_to_all(scene);
    }
    if (listeners > 0 && (answered == 0 || awaited > 0) && !is_overdue(scene, idle == listeners)) return;

    FOR_EACH (Client, member, scene->members)
        if (hears(scene, member) && member->answer == NO_ANSWER) member->idle = true;
    /* A script is ready for one player not to answer, but it takes a vote's result as the party's will. */
    if (answered == 0 && dialogue->choices > 0 && !dialogue->listener) {
        scene_abandon(scene, UNDO_UNANSWERED, "nobody answered its question");
        return;
    }
    dialogue->result = answered == 0 ? 0 : count_votes(scene);
    announce_result(scene);
    dialogue_close(scene);
}
