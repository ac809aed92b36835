#include "client/connection/play.h"

#include "common/proto/bits.h"

#include <math.h>

enum {
    CATCH_UP_TICKS_MAX = 4, /* after a longer stall, the lost time is given up */
    BACKLOG_SLACK = 3,      /* inputs on their way, beyond a round trip's worth */
    CROWD_WAIT_TICKS = 30,  /* a crowded view is never complete */
};

void play_init(Play *play, Uplink *uplink, Terrain *terrain)
{
    *play = (Play){uplink, terrain};
    play->reader = snapshot_reader_create();
    play->playback = playback_create();
    play->blockers = g_array_new(FALSE, FALSE, sizeof(Point));
    play->steering.direction = DIR_NONE;
}

void play_clear(Play *play)
{
    snapshot_reader_destroy(play->reader);
    playback_destroy(play->playback);
    g_array_unref(play->blockers);
}

void play_unsettle(Play *play)
{
    if (play->settle != SETTLE_DONE) play->settle = SETTLE_TO_PING;
}

void play_forget_inputs(Play *play)
{
    play->prediction.newest = play->prediction.count = 0;
}

void play_restart(Play *play, uint32_t epoch)
{
    snapshot_reader_reset(play->reader, epoch);
    playback_reset(play->playback);
    prediction_stop(&play->prediction);
    g_array_set_size(play->blockers, 0);
    play->epoch = epoch;
    play->fresh = play->tick_spent = false;
    play->pressed = 0;
    play_unsettle(play);
}

bool play_take(Play *play, const Message *message, Error *error)
{
    if (message->type == MSG_PONG) {
        if (play->settle != SETTLE_FOR_PONG || message->pong.token != play->ping_token) return true;
        play->settle = play->uplink->phase == PHASE_CONSOLE ? SETTLE_DONE : SETTLE_FOR_SNAPSHOT;
        play->pong_tick = message->pong.tick;
        return true;
    }
    SnapshotResult result = snapshot_read(play->reader, message->snapshot, play->prediction.newest);
    if (result == SNAPSHOT_MALFORMED) return error_set(error, "the server sent a malformed snapshot");
    if (result == SNAPSHOT_STALE) return true;

    /* Ticks fall on multiples of their length, so a caller that keeps to those gets one input an update. */
    if (play->uplink->phase != PHASE_PLAYING)
        play->next_tick = (play->uplink->now / TICK_MICROSECONDS + 1) * TICK_MICROSECONDS;
    play->uplink->phase = PHASE_PLAYING;
    play->counts.snapshots++;
    play->counts.snapshot_bytes += message->snapshot.size + 1;
    play->fresh = true;
    playback_arrived(play->playback, snapshot_reader_header(play->reader)->tick, play->uplink->now);
    return true;
}

static void reconcile(Play *play)
{
    const SnapshotHeader *header = snapshot_reader_header(play->reader);
    g_array_set_size(play->blockers, 0);
    for (int slot = 0; slot < snapshot_reader_slots(play->reader); slot++) {
        const SeenEntity *entity = snapshot_reader_entity(play->reader, slot);
        if (entity && entity->flags & SEEN_BLOCKER && entity->info.id != header->controlled)
            g_array_append_vals(play->blockers, &seen_sample(entity, 0)->state.at, 1);
    }
    prediction_reconcile(&play->prediction, header, play->terrain,
                         terrain_grid_for(play->terrain, play->grounds, header->body.at),
                         play_blockers(play));
    play->fresh = false;
}

static PlayerInput wanted_input(const Play *play)
{
    if (play->paused) return (PlayerInput){DIR_NONE, 0};
    PlayerInput input = play->steering;
    bool attacked = play->attacking || play->pressed & BUTTON_ATTACK;
    input.buttons |= play->pressed | (attacked && !(input.buttons & BUTTON_ATTACK) ? BUTTON_RELEASE : 0);
    return input;
}

/* The server works off a backlog only as fast as inputs are made, so idle ones are left out until it has. */
static void make_input(Play *play, int64_t start, int64_t end)
{
    Prediction *prediction = &play->prediction;
    PlayerInput input = wanted_input(play);
    if (prediction->count == INPUTS_MAX) return;
    play->pressed = 0;
    if (!prediction->active) return;
    if (!play->paused) play->attacking = play->steering.buttons & BUTTON_ATTACK;
    if (input_is_idle(input) &&
        move_is_at_rest(&prediction->body, terrain_drift(play->terrain, prediction->body.at)) &&
        (int)prediction->count > uplink_round_trip_ms(play->uplink) * TICKS_PER_SECOND / 1000 + BACKLOG_SLACK)
        return;
    prediction_apply(prediction, input, play->terrain,
                     terrain_grid_for(play->terrain, play->grounds, prediction->body.at), play_blockers(play),
                     start, end);
    play->counts.inputs++;
}

static void send_inputs(Play *play)
{
    const Prediction *prediction = &play->prediction;
    Message message = {MSG_INPUTS, .inputs = {.epoch = play->epoch,
                                              .acks = snapshot_reader_acks(play->reader),
                                              .view_delay = (uint32_t)lround(playback_delay(play->playback)),
                                              .first = prediction->newest + 1 - prediction->count,
                                              .count = prediction->count}};
    memcpy(message.inputs.inputs, prediction->pending, sizeof prediction->pending);
    uplink_send(play->uplink, &message, NULL);
}

static void run_ticks(Play *play)
{
    int64_t now = play->uplink->now, behind = (now - play->next_tick) / TICK_MICROSECONDS;
    if (behind >= CATCH_UP_TICKS_MAX) play->next_tick += behind * TICK_MICROSECONDS;

    bool due = now >= play->next_tick;
    for (; now >= play->next_tick; play->next_tick += TICK_MICROSECONDS) {
        if (!play->tick_spent) make_input(play, play->next_tick, play->next_tick + TICK_MICROSECONDS);
        play->tick_spent = false;
    }
    /* Someone at rest need not wait for the tick: its input is made early, and its step shown for longer. */
    bool early = play->roused && !due && !play->tick_spent && !prediction_moving(&play->prediction, now);
    if (early) {
        make_input(play, now, play->next_tick + TICK_MICROSECONDS);
        play->tick_spent = true;
    }
    play->roused = false;
    if (due || early) send_inputs(play);
}

static void advance_settling(Play *play)
{
    if (play->settle == SETTLE_TO_PING && !play->pressed) {
        uint32_t last_input = play->prediction.count ? play->prediction.newest : 0;
        if (uplink_send(play->uplink, &(Message){MSG_PING, .ping = {++play->ping_token, last_input}}, NULL))
            play->settle = SETTLE_FOR_PONG;
    } else if (play->settle == SETTLE_FOR_SNAPSHOT) {
        uint32_t tick = snapshot_reader_header(play->reader)->tick;
        int32_t after = (int32_t)(tick - bits_unwrap(tick, play->pong_tick, WIRE_TICK_BITS));
        if (after >= (snapshot_reader_complete(play->reader) ? 0 : CROWD_WAIT_TICKS))
            play->settle = SETTLE_DONE;
    }
}

void play_update(Play *play, bool paused, const char *grounds)
{
    bool playing = uplink_status(play->uplink) == CONNECTION_PLAYING;
    play->paused = paused;
    play->grounds = grounds;
    if (play->fresh) reconcile(play);
    if (playing && play->uplink->phase == PHASE_PLAYING) run_ticks(play);
    if (snapshot_reader_header(play->reader) && !play->uplink->options.without_replica)
        playback_advance(play->playback, play->reader, &play->prediction, play->uplink->now);
    if (playing) advance_settling(play);
}

void play_steer(Play *play, Direction direction, unsigned held, unsigned pressed)
{
    unsigned all = (1U << BUTTON_COUNT) - 1;
    play->roused |= pressed || (direction != DIR_NONE && direction != play->steering.direction);
    play->steering = (PlayerInput){(uint8_t)direction, (uint8_t)(held & BUTTON_ATTACK), play->steering.aim};
    if (play->uplink->phase == PHASE_PLAYING) play->pressed |= pressed & all;
}

void play_aim(Play *play, Direction aim)
{
    play->steering.aim = aim == DIR_NONE ? 0 : (uint8_t)(aim + 1);
}

void play_settle(Play *play)
{
    play->settle = SETTLE_TO_PING;
}

Blockers play_blockers(const Play *play)
{
    const GArray *blockers = play->blockers;
    return (Blockers){(const Point *)(const void *)blockers->data, (int)blockers->len};
}

LinkReport play_link(const Play *play)
{
    LinkReport link = play->counts;
    link.round_trip_ms = uplink_round_trip_ms(play->uplink);
    link.silent_seconds = (double)(play->uplink->now - play->uplink->heard_at) / G_USEC_PER_SEC;
    link.delay_ms = playback_delay(play->playback) * 1000 / TICKS_PER_SECOND;
    link.corrections = play->prediction.corrections;
    return link;
}
