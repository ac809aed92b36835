#include "server/session/replicate.h"

#include "common/base/each.h"
#include "common/base/prefetch.h"
#include "server/session/loading.h"
#include "server/session/summaries.h"

enum { DOWNLOAD_BYTES_A_TICK = 512 << 10 };

static SnapshotHeader header_for(const Session *session, const Client *viewer, Place view,
                                 const ServerClock *clock)
{
    SnapshotHeader header = {clock->tick, session->intake.inputs.applied,
                             .camera = {CAMERA_POINT, .point = view.at}};
    if (!viewer) return header;
    const Entity *own =
        session->login.kind == CLIENT_PLAYER && viewer->player && viewer->player->map == view.map
            ? viewer->player
            : NULL;
    if (own) {
        header.controlled = own->id;
        header.body = own->body;
        header.body.held |= clock->paused;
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

static void send_snapshot(Session *session, Place view, Interest *interest, const ServerClock *clock)
{
    const Client *viewer = session_viewer(session);
    SnapshotHeader header = header_for(session, viewer, view, clock);
    if (session->intake.wants_inspector) summary_inspect(session, view, clock->tick);
    snapshot_begin(session->snapshots, &header);
    interest_offer(interest, clock->tick, view, viewer, session->snapshots);
    uint8_t packet[SNAPSHOT_BYTES_MAX];
    size_t size = snapshot_finish(session->snapshots, packet);
    endpoint_send_snapshot(&session->endpoint, packet, size);
}

static void answer_pings(Session *session, uint32_t tick)
{
    guint answered = 0;
    FOR_EACH_VALUE (Ping, ping, session->intake.pings) {
        if (session->progress.phase == PHASE_PLAYING && ping->last_input &&
            (int32_t)(ping->last_input - session->intake.inputs.applied) > 0)
            break;
        endpoint_send(&session->endpoint, &(Message){MSG_PONG, .pong = {ping->token, tick}});
        answered++;
    }
    if (answered) g_array_remove_range(session->intake.pings, 0, answered);
}

static guint map_rank(const Session *session)
{
    return session->progress.map ? session->progress.map->index + 1 : 0;
}

/* Those on one map are sent the same entities, which then stay in the cache from each to the next. */
static GPtrArray *group_by_map(const GPtrArray *sessions)
{
    g_autoptr(GArray) starts = g_array_new(FALSE, TRUE, sizeof(guint));
    FOR_EACH (Session, session, sessions) {
        if (map_rank(session) + 2 > starts->len) g_array_set_size(starts, map_rank(session) + 2);
        g_array_index(starts, guint, map_rank(session) + 1)++;
    }
    for (guint i = 1; i < starts->len; i++)
        g_array_index(starts, guint, i) += g_array_index(starts, guint, i - 1);
    GPtrArray *grouped = g_ptr_array_new();
    g_ptr_array_set_size(grouped, (gint)sessions->len);
    FOR_EACH (Session, session, sessions)
        grouped->pdata[g_array_index(starts, guint, map_rank(session))++] = session;
    return grouped;
}

static void prefetch_from(const GPtrArray *sessions, guint index)
{
    sessions_prefetch_from(sessions, index);
    const Session *later = item_ahead(sessions, index, 2), *sooner = item_ahead(sessions, index, 1);
    snapshot_writers_prefetch(later->snapshots, sooner->snapshots);
    prefetch(sooner->intake.pings, sizeof(GArray));
    prefetch(sooner->outbox.changed, sizeof(GPtrArray));
    prefetch(sooner->outbox.cues, sizeof(GString));
}

void replicate_tick(const Roster *roster, Interest *interest, const ServerClock *clock,
                    bool mission_is_coming)
{
    int64_t download_budget = DOWNLOAD_BYTES_A_TICK;
    g_autoptr(GPtrArray) sessions = group_by_map(roster->sessions);
    FOR_EACH (Session, session, sessions) {
        prefetch_from(sessions, session_index);
        bool in_game = session_is_in_game(session);
        if (in_game) {
            Place view =
                session->progress.phase >= PHASE_MAP ? loading_follow_camera(session, clock) : (Place){0};
            loading_send_assets(session, &download_budget, clock);
            if (session->progress.phase == PHASE_PLAYING) {
                summary_party(session, clock->tick);
                send_snapshot(session, view, interest, clock);
            }
        } else {
            endpoint_send_backlog(&session->endpoint);
        }
        /* Behind a backlog, changes wait in the outbox, where a later one takes an earlier one's place. */
        bool keeps_up = session->endpoint.backlog_bytes == 0;
        if (in_game && keeps_up) {
            outbox_flush_tiles(&session->outbox);
            outbox_flush_panels(&session->outbox);
        }
        if (in_game) outbox_flush_cues(&session->outbox);
        if (keeps_up && !mission_is_coming) answer_pings(session, clock->tick);
    }
}
