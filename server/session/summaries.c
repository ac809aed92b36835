#include "server/session/summaries.h"

#include "common/base/each.h"
#include "server/session/interest.h"

#include <math.h>

enum {
    PARTY_MAX = 8,
    PARTY_TICKS = TICKS_PER_SECOND / 2,
    CROWD_TICKS = 60 * TICKS_PER_SECOND, /* past PARTY_MAX it would cost as much as the snapshots */
    INSPECT_TICKS = 10,
};

static double rounded(double value, double parts)
{
    return round(value * parts) / parts;
}

void summary_party(Session *session, uint32_t tick)
{
    const GPtrArray *clients = session->game->world->clients;
    uint32_t interval = clients->len > PARTY_MAX + 1 ? CROWD_TICKS : PARTY_TICKS;
    if ((tick + session->id) % interval != 0 && session->knows_party) return;
    session->knows_party = true;

    json_t *party = json_array();
    FOR_EACH (Client, client, clients) {
        const Entity *player = client->player;
        if (json_array_size(party) == PARTY_MAX) break;
        if (client->id == session->id || !player) continue;
        bool talking = client->scene && !client->scene->party && client->scene->dialogue.line;
        json_array_append_new(party, json_pack("{ssso*sssfsfsf}", "name", client->character->name, "talking",
                                               talking ? json_true() : NULL, "map", player->map->name, "x",
                                               rounded((double)player->body.at.x / CELL, 2), "y",
                                               rounded((double)player->body.at.y / CELL, 2), "health",
                                               rounded((double)player->health / HEALTH_FULL, 100)));
    }
    outbox_show(&session->outbox, "party", party);
}

json_t *summary_of_object(Entity *entity, const Draft *draft, const Character *character)
{
    Object *object = entity->object;
    Presence presence = object_presence_in(object, draft, character);
    const char *state = presence.state != EVENT_HIDDEN && !presence.visible ? "vanished"
                        : presence.visible && !presence.awake               ? "paused"
                                                              : event_state_name(presence.state);
    Value next = object_mark(object, MARK_NEXT, character)->value;
    const Scene *scene = entity->scene ? entity->scene : object->talkers ? scene_about(entity) : NULL;
    return json_pack(
        "{sIsssssssiss?ss?sfsf}", "id", (json_int_t)entity->id, "name", entity->name, "state", state,
        "trigger", event_trigger_name(object->event->trigger), "range", object->event->range, "next",
        next.kind == VALUE_NIL ? object->event->script : value_string_or(next, NULL), "busy",
        scene && scene->starter ? scene->starter->name : NULL, "x",
        rounded((double)entity->body.at.x / CELL, 100), "y", rounded((double)entity->body.at.y / CELL, 100));
}

void summary_inspect(Session *session, Place view, uint32_t tick)
{
    if (tick % INSPECT_TICKS != 0 || endpoint_is_behind(&session->endpoint)) return;
    const Client *viewer = session_viewer(session);
    g_autoptr(GPtrArray) entities = g_ptr_array_new();
    interest_find(view, entities);
    json_t *labels = json_array();
    FOR_EACH (Entity, entity, entities)
        if (entity->object && entity->kind != KIND_PROJECTILE && json_array_size(labels) < VIEW_ENTITIES_MAX)
            json_array_append_new(labels, summary_of_object(entity, viewer ? client_draft(viewer) : NULL,
                                                            viewer ? viewer->character : NULL));
    outbox_show(&session->outbox, "inspect", labels);
}
