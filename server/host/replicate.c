#include "server/host/replicate.h"

#include "common/base/each.h"
#include "server/host/loading.h"
#include "server/host/summaries.h"

#include <math.h>

enum { DOWNLOAD_BYTES_A_TICK = 512 << 10 };

typedef struct {
    EntityId id;
    uint32_t looks_revision;
    Replicated *replicated;
} Replica;

static void clear_replica(void *replica)
{
    replicated_destroy(((Replica *)replica)->replicated);
}

void replicate_init(Server *server)
{
    server->replicas = g_array_new(FALSE, TRUE, sizeof(Replica));
    g_array_set_clear_func(server->replicas, clear_replica);
}

void replicate_reset(Server *server)
{
    g_array_set_size(server->replicas, 0);
}

static Replicated *replica_of(Server *server, const Entity *entity)
{
    if (entity_slot(entity->id) >= server->replicas->len)
        g_array_set_size(server->replicas, entity_slot(entity->id) + 1);
    Replica *replica = &g_array_index(server->replicas, Replica, entity_slot(entity->id));
    bool is_new = replica->id != entity->id;
    if (!is_new && replicated_is_current(replica->replicated, server->tick)) return replica->replicated;
    if (is_new) {
        clear_replica(replica);
        *replica = (Replica){entity->id, .replicated = replicated_create()};
    }
    const Body *body = &entity->body;
    EntityInfo info = {entity->id,
                       entity->name,
                       entity->sprite,
                       entity->kind,
                       entity->object ? entity->object->event->range : 0,
                       entity->boss};
    int32_t pace = body->impulse_ticks                ? 0
                   : entity->walk.mode == WALK_FOLLOW ? MAX(body->speed, PLAYER_SPEED)
                                                      : body->speed;
    EntityState state = {body->at,           (uint8_t)body->facing, (uint8_t)entity_pose(entity),
                         entity->pose_count, entity->health,        (uint8_t)pace};
    replicated_update(replica->replicated, server->tick,
                      is_new || replica->looks_revision != entity->looks_revision ? &info : NULL, state);
    replica->looks_revision = entity->looks_revision;
    return replica->replicated;
}

/* The part of the grid that covers a box of screen. */
static Area area_of(const Projection *projection, PixelBox box)
{
    Area area = {{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}};
    for (int corner = 0; corner < 4; corner++) {
        Point point = projection_to_point(
            projection, (Pixel){corner & 1 ? box.right : box.left, corner & 2 ? box.bottom : box.top});
        area = (Area){{MIN(area.min.x, point.x), MIN(area.min.y, point.y)},
                      {MAX(area.max.x, point.x), MAX(area.max.y, point.y)}};
    }
    return area;
}

static void find_in_scope(Server *server, Place view)
{
    const Projection *projection = &view.map->level->projection;
    PixelBox scope = projection_scope(projection, view.at);
    GPtrArray *found = server->in_scope;
    map_find(view.map, area_of(projection, scope), FIND_ALL, found);
    if (projection->east.y == 0) return;
    guint kept = 0;
    FOR_EACH (Entity, entity, found)
        if (pixel_box_contains(scope, projection_to_pixel(projection, entity->body.at)))
            found->pdata[kept++] = entity;
    found->len = kept;
}

static SnapshotHeader header_for(const Peer *peer, const Client *viewer, Place view)
{
    SnapshotHeader header = {peer->server->tick, peer->inputs.applied,
                             .camera = {CAMERA_POINT, .point = view.at}};
    if (!viewer) return header;
    const Entity *own = peer->kind == CLIENT_PLAYER && viewer->player && viewer->player->map == view.map
                            ? viewer->player
                            : NULL;
    if (own) {
        header.controlled = own->id;
        header.body = own->body;
        header.body.held |= peer->server->paused;
    }
    const Camera *camera = client_camera(viewer);
    const Entity *target = camera->map ? NULL : entity_find(viewer->world, camera->target);
    if (!target && !camera->map) target = viewer->player;
    if (target && target == own)
        header.camera = (CameraTarget){CAMERA_CONTROLLED};
    else if (target && (target->client || object_presence(target->object, viewer).visible))
        header.camera = (CameraTarget){CAMERA_ENTITY, target->id};
    return header;
}

static void offer(Peer *peer, const Client *viewer, Entity *entity, Point centre)
{
    unsigned flags = 0;
    if (entity->object) {
        Presence presence = object_presence(entity->object, viewer);
        if (!presence.visible) return;
        flags = presence.blocks ? SEEN_BLOCKER : 0;
        if (presence.awake && entity->object->event->trigger == TRIGGER_SEARCH &&
            object_has_script(entity->object, viewer ? viewer->character : NULL))
            flags |= SEEN_USABLE;
    }
    Point at = entity->body.at;
    snapshot_offer(peer->snapshots, replica_of(peer->server, entity), flags,
                   MAX(ABS(at.x - centre.x), ABS(at.y - centre.y)));
}

static void send_snapshot(Peer *peer)
{
    Server *server = peer->server;
    const Client *viewer = loading_viewer(peer);
    Place view = viewer ? client_view(viewer) : loading_view(peer);
    SnapshotHeader header = header_for(peer, viewer, view);
    find_in_scope(server, view);
    if (peer->inspecting) summary_inspect(peer, server->in_scope);
    if (header.controlled && header.camera.mode != CAMERA_CONTROLLED &&
        !g_ptr_array_find(server->in_scope, viewer->player, NULL))
        g_ptr_array_add(server->in_scope, viewer->player);

    snapshot_begin(peer->snapshots, &header);
    FOR_EACH (Entity, entity, server->in_scope) offer(peer, viewer, entity, view.at);
    uint8_t packet[SNAPSHOT_BYTES_MAX];
    size_t size = snapshot_finish(peer->snapshots, packet);
    transport_send(peer->transport, peer->number, CHANNEL_UNRELIABLE, packet, size);
}

static void answer_pings(Peer *peer)
{
    guint answered = 0;
    FOR_EACH_VALUE (Ping, ping, peer->pings) {
        if (peer->phase == PHASE_PLAYING && ping->last_input &&
            (int32_t)(ping->last_input - peer->inputs.applied) > 0)
            break;
        peer_send(peer, &(Message){MSG_PONG, .pong = {ping->token, peer->server->tick}});
        answered++;
    }
    if (answered) g_array_remove_range(peer->pings, 0, answered);
}

void replicate_tick(Server *server)
{
    int64_t download_budget = DOWNLOAD_BYTES_A_TICK;
    /* A mission that is on its way is part of the answer to whatever asked for it. */
    bool is_changing = server->game->world->next_mission || (server->job && !server->job_is_reload);
    FOR_EACH (Peer, peer, server->peers) {
        if (peer_is_in_game(peer)) {
            loading_follow_camera(peer);
            loading_send_assets(peer, &download_budget);
            if (peer->phase == PHASE_PLAYING) {
                summary_party(peer);
                send_snapshot(peer);
            }
            peer_flush_panels(peer);
        }
        if (!is_changing) answer_pings(peer);
    }
}
