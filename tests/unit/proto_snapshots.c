/* A writer against a reader, across a link that loses, delays and reorders. */
#include "common/base/random.h"
#include "common/proto/snapshot_reader.h"
#include "common/proto/snapshot_writer.h"
#include "tests/support/suite.h"

/* Check's own assertions write to a file each time that they pass. */
#define require(condition) ((condition) ? (void)0 : (void)ck_abort_msg("%s", #condition))

enum { THINGS_MAX = 1200, RING = 16, ROOM = 24 * CELL, PACE = 36, EPOCH = 7 };

typedef struct {
    uint32_t id;
    EntityState state;
    unsigned flags;
    bool in_view, renamed;
} Thing;

typedef struct {
    uint32_t tick;
    Thing things[THINGS_MAX];
    uint8_t packet[SNAPSHOT_BYTES_MAX];
    size_t size;
    uint32_t arrives, ack_arrives; /* 0 for never */
    Inputs ack;
} Frame;

typedef struct {
    Random random;
    int count, loss_percent, delay, jitter;
    bool walking, churning;
    uint32_t tick;
    Thing things[THINGS_MAX];
    Replicated *replicated[THINGS_MAX];
    Frame frames[RING];
    SnapshotWriter *writer;
    SnapshotReader *reader;
    size_t bytes;
    uint32_t longest_wait, heard[THINGS_MAX], updates[THINGS_MAX];
} Rig;

static int below(Rig *rig, int bound)
{
    return (int)random_below(&rig->random, (uint64_t)bound);
}

static Rig *rig_create(int count, uint64_t seed)
{
    Rig *rig = g_new0(Rig, 1);
    rig->random.state = seed;
    rig->count = count;
    rig->delay = 1;
    rig->tick = 65400; /* soon past what sixteen bits hold */
    rig->writer = snapshot_writer_create();
    rig->reader = snapshot_reader_create();
    snapshot_writer_reset(rig->writer, EPOCH);
    snapshot_reader_reset(rig->reader, EPOCH);
    for (int i = 0; i < count; i++)
        rig->things[i] = (Thing){
            1U << 16 | (uint32_t)i, {{below(rig, ROOM), below(rig, ROOM)}, .pace = PACE}, .in_view = true};
    return rig;
}

static void rig_destroy(Rig *rig)
{
    for (int i = 0; i < rig->count; i++) replicated_destroy(rig->replicated[i]);
    snapshot_writer_destroy(rig->writer);
    snapshot_reader_destroy(rig->reader);
    g_free(rig);
}

static void churn(Rig *rig, int index)
{
    Thing *thing = &rig->things[index];
    switch (below(rig, 400)) {
    case 0: thing->in_view = false; break;
    case 1: thing->in_view = true; break;
    case 2: thing->renamed = !thing->renamed; break;
    case 3: thing->flags = (unsigned)below(rig, 4); break;
    case 4: thing->state.at = (Point){below(rig, 2000000) - 1000000, -below(rig, ROOM)}; break;
    case 5: thing->state.health = (uint8_t)below(rig, 64); break;
    case 6: thing->state.pose = (uint8_t)below(rig, POSE_COUNT); break;
    case 7: thing->id += 1U << 16; break;
    case 8: g_clear_pointer(&rig->replicated[index], replicated_destroy); break;
    default: break;
    }
}

static void walk(Rig *rig, EntityState *state)
{
    if (below(rig, 30) == 0) state->facing = (uint8_t)below(rig, DIR_NONE);
    Cell heading = direction_offset(state->facing);
    int step = heading.x && heading.y ? PACE * 7 / 10 : PACE;
    state->at = (Point){state->at.x + heading.x * step, state->at.y + heading.y * step};
}

/* Entity 0 is the viewer's own, and each is further off than the one before. */
static void write_frame(Rig *rig, Frame *frame)
{
    const Thing *own = &rig->things[0];
    Body body = {own->state.at, own->state.facing, PACE + (own->renamed ? 1 : 0)};
    snapshot_begin(rig->writer, &(SnapshotHeader){rig->tick, rig->tick - 3, own->id, body});
    for (int i = 0; i < rig->count; i++) {
        const Thing *thing = &rig->things[i];
        if (!thing->in_view) continue;
        if (!rig->replicated[i]) rig->replicated[i] = replicated_create();
        EntityInfo info = {thing->id, thing->renamed ? "小满" : "Ann",
                           "hero/body_1+hero/clothes_tunic_red+hero/hair_spiky_black"};
        replicated_update(rig->replicated[i], rig->tick, &info, thing->state);
        snapshot_offer(rig->writer, rig->replicated[i], thing->flags, i * ROOM / rig->count);
    }
    frame->tick = rig->tick;
    frame->size = snapshot_finish(rig->writer, frame->packet);
    memcpy(frame->things, rig->things, (size_t)rig->count * sizeof(Thing));
    rig->bytes += frame->size;
}

static void check_entity(const SeenEntity *seen, const Thing *thing, bool own)
{
    EntityState got = seen_sample(seen, 0)->state, truth = thing->state;
    require(seen->info.id == thing->id && seen->flags == thing->flags);
    require(strcmp(seen->info.name, thing->renamed ? "小满" : "Ann") == 0);
    require(got.health == truth.health && got.pose == truth.pose && got.pace == truth.pace);
    require(own || (point_equal(got.at, (Point){truth.at.x & -SEEN_STEP, truth.at.y & -SEEN_STEP}) &&
                    got.facing == truth.facing));
}

/* Whatever a snapshot tells is true, nothing outstays its removal, and a complete one tells all. */
static void check_view(Rig *rig, const Frame *frame)
{
    const SnapshotHeader *header = snapshot_reader_header(rig->reader);
    const Thing *own = &frame->things[0];
    require(header->controlled == own->id && point_equal(header->body.at, own->state.at));
    require(header->body.speed == PACE + (own->renamed ? 1 : 0) && header->last_input == frame->tick - 3);

    bool complete = snapshot_reader_complete(rig->reader);
    int seen_count = 0, true_count = 0;
    for (int slot = 0; slot < snapshot_reader_slots(rig->reader); slot++) {
        const SeenEntity *seen = snapshot_reader_entity(rig->reader, slot);
        if (!seen) continue;
        uint32_t index = seen->info.id & 0xffff;
        bool told = seen_sample(seen, 0)->tick == header->tick;
        require(frame->things[index].in_view && frame->things[index].id == seen->info.id);
        if (complete || told) check_entity(seen, &frame->things[index], index == 0);
        if (index > 0 && rig->heard[index])
            rig->longest_wait = MAX(rig->longest_wait, frame->tick - rig->heard[index]);
        if (told) rig->heard[index] = frame->tick;
        rig->updates[index] += told;
        seen_count++;
    }
    for (int i = 0; i < rig->count; i++) true_count += frame->things[i].in_view;
    require(!complete || seen_count == MIN(true_count, VIEW_ENTITIES_MAX));
}

static uint32_t arrival(Rig *rig)
{
    return below(rig, 100) < rig->loss_percent
               ? 0
               : rig->tick + (uint32_t)(rig->delay + below(rig, rig->jitter + 1));
}

static SnapshotResult read_packet(SnapshotReader *reader, const uint8_t *packet, size_t size,
                                  uint32_t newest_input)
{
    Message message;
    if (!message_decode(packet, size, FROM_SERVER, &message, &(Error){0})) return SNAPSHOT_MALFORMED;
    return snapshot_read(reader, message.snapshot, newest_input);
}

static void run(Rig *rig, int ticks)
{
    for (; ticks > 0; ticks--) {
        Frame *frame = &rig->frames[++rig->tick % RING];
        for (int i = 0; i < rig->count; i++) {
            if (rig->churning) churn(rig, i);
            if (rig->walking && (!rig->churning || (rig->tick / 50 + (uint32_t)i) % 3 == 0))
                walk(rig, &rig->things[i].state);
        }
        write_frame(rig, frame);
        frame->arrives = arrival(rig);
        frame->ack = (Inputs){.epoch = EPOCH, .acks = snapshot_reader_acks(rig->reader)};
        frame->ack.acks.tick &= 0xffff;
        frame->ack_arrives = arrival(rig);

        for (const Frame *sent = rig->frames; sent < rig->frames + RING; sent++) {
            if (sent->ack_arrives == rig->tick) snapshot_writer_ack(rig->writer, &sent->ack);
            if (sent->arrives != rig->tick) continue;
            SnapshotResult result = read_packet(rig->reader, sent->packet, sent->size, rig->tick);
            require(result != SNAPSHOT_MALFORMED);
            if (result == SNAPSHOT_TAKEN) check_view(rig, sent);
        }
    }
}

static double bytes_a_tick(Rig *rig, int ticks)
{
    rig->bytes = rig->longest_wait = 0;
    memset(rig->updates, 0, sizeof rig->updates);
    memset(rig->heard, 0, sizeof rig->heard);
    run(rig, ticks);
    return (double)rig->bytes / ticks;
}

START_TEST(the_view_is_true_through_loss_reordering_and_outages)
{
    const int counts[] = {2, 16, 16, 60, 60, 300};
    for (size_t seed = 0; seed < G_N_ELEMENTS(counts); seed++) {
        Rig *rig = rig_create(counts[seed], seed);
        for (int round = 0; round < 3; round++) {
            rig->walking = rig->churning = true;
            rig->delay = 1 + below(rig, 6);
            rig->jitter = below(rig, 6);
            rig->loss_percent = below(rig, 60);
            run(rig, 200);
            rig->loss_percent = 100;
            run(rig, round == 1 ? 10 * TICKS_PER_SECOND : 40 * round);
            rig->loss_percent = 10;
            run(rig, 60);
        }
        rig->walking = rig->churning = false;
        run(rig, 120);
        ck_assert(snapshot_reader_complete(rig->reader));
        rig_destroy(rig);
    }
}
END_TEST

START_TEST(sixteen_walkers_take_fifty_bytes_a_tick_and_at_rest_only_the_header)
{
    Rig *rig = rig_create(16, 1);
    rig->walking = true;
    run(rig, 30);
    ck_assert_double_le(bytes_a_tick(rig, 120), 50);
    ck_assert_uint_eq(rig->longest_wait, 1);
    rig->walking = false;
    run(rig, 10);
    rig->loss_percent = 100;
    ck_assert_double_le(bytes_a_tick(rig, 300), 11);
    rig_destroy(rig);
}
END_TEST

START_TEST(a_crowd_keeps_to_the_budget_with_the_nearest_first_and_nobody_left_waiting)
{
    Rig *rig = rig_create(256, 2);
    run(rig, 60);
    ck_assert(snapshot_reader_complete(rig->reader));
    rig->walking = true;
    ck_assert_double_le(bytes_a_tick(rig, 300), 365);
    ck_assert_uint_eq(rig->longest_wait, SNAPSHOT_WAIT_MAX);
    ck_assert_uint_ge(rig->updates[20], 295);
    ck_assert_uint_le(rig->updates[250], 50);
    rig_destroy(rig);
}
END_TEST

START_TEST(of_too_many_the_nearest_are_kept)
{
    Rig *rig = rig_create(THINGS_MAX, 3);
    run(rig, 150);
    ck_assert(snapshot_reader_complete(rig->reader));
    ck_assert_uint_gt(rig->updates[VIEW_ENTITIES_MAX - 1], 0);
    ck_assert_uint_eq(rig->updates[VIEW_ENTITIES_MAX], 0);

    for (int i = 1; i < 500; i++) rig->things[i].in_view = false;
    run(rig, 60);
    ck_assert(snapshot_reader_complete(rig->reader));
    ck_assert_uint_gt(rig->updates[THINGS_MAX - 1], 0);
    rig_destroy(rig);
}
END_TEST

START_TEST(a_snapshot_or_an_ack_of_another_epoch_counts_for_nothing)
{
    Rig *rig = rig_create(4, 4);
    run(rig, 5);
    const Frame *last = &rig->frames[rig->tick % RING];
    snapshot_reader_reset(rig->reader, EPOCH + 1);
    ck_assert_int_eq(read_packet(rig->reader, last->packet, last->size, 0), SNAPSHOT_STALE);
    snapshot_writer_reset(rig->writer, EPOCH + 1);
    ck_assert(!snapshot_writer_ack(rig->writer, &last->ack));
    rig_destroy(rig);
}
END_TEST

START_TEST(a_damaged_snapshot_leaves_a_view_that_is_safe_to_read)
{
    Rig *rig = rig_create(12, 5);
    rig->walking = rig->churning = true;
    int refused = 0;
    for (int i = 0; i < 2000; i++) {
        run(rig, 1);
        Frame *frame = &rig->frames[rig->tick % RING];
        g_autofree uint8_t *packet = g_memdup2(frame->packet, frame->size);
        packet[1 + below(rig, (int)frame->size - 1)] ^= (uint8_t)(1 + below(rig, 255));
        refused += read_packet(rig->reader, packet, frame->size, rig->tick) == SNAPSHOT_MALFORMED;
        for (int slot = 0; slot < snapshot_reader_slots(rig->reader); slot++) {
            const SeenEntity *seen = snapshot_reader_entity(rig->reader, slot);
            require(!seen || (seen_sample(seen, 0) && seen->info.kind < KIND_COUNT &&
                              g_utf8_validate(seen->info.name, -1, NULL)));
        }
        frame->arrives = frame->ack_arrives = 0;
        snapshot_writer_reset(rig->writer, EPOCH);
        snapshot_reader_reset(rig->reader, EPOCH);
        if (i % 10 == 0) run(rig, 6);
    }
    ck_assert_int_gt(refused, 200);
    rig_destroy(rig);
}
END_TEST

SUITE(the_view_is_true_through_loss_reordering_and_outages,
      sixteen_walkers_take_fifty_bytes_a_tick_and_at_rest_only_the_header,
      a_crowd_keeps_to_the_budget_with_the_nearest_first_and_nobody_left_waiting,
      of_too_many_the_nearest_are_kept, a_snapshot_or_an_ack_of_another_epoch_counts_for_nothing,
      a_damaged_snapshot_leaves_a_view_that_is_safe_to_read)
