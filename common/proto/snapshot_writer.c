#include "common/base/each.h"
#include "common/base/prefetch.h"
#include "common/proto/replicated.h"

enum {
    NO_SLOT = -1,
    OWN_ENTITY = 1 << 7, /* beside the SeenFlags */
    MASK_TICKS = 64,
    HEAD_BITS_GUESS = 9, /* an entry's gap, form and age in a crowd */
    HEAD_BITS_MAX = 28,
    DISTANCE_BANDS = 64,
    BAND_WIDTH = CELL / 2,
};

/* What a viewer has been told of one entity. In masks, bit n stands for n ticks ago. */
typedef struct {
    uint32_t id;  /* 0: the slot is free */
    int16_t next; /* in its bucket */
    uint8_t flags;
    bool told;      /* the viewer may have something in this slot */
    bool confirmed; /* the viewer has this info, and the state of `baseline` */
    bool leaving;   /* out of view, and its removal is not yet acknowledged */
    uint32_t described, baseline;
    uint64_t sent;          /* the snapshots after which the viewer, if it got them, was up to date */
    Replicated *replicated; /* this snapshot's offer, or NULL; stale after the finish */
    uint16_t band;
} Slot;

typedef struct {
    Replicated *replicated;
    int32_t distance;
    uint8_t flags;
} Offer;

/* Something owed to the viewer. */
typedef struct {
    EntryHead head;
    DeltaCode delta;
    int bits; /* after the head, at most */
    bool due, chosen;
    int16_t next; /* in its band of distance */
} Entry;

/* Lives on the stack, which stays in the cache from one viewer to the next. */
typedef struct {
    Entry entries[VIEW_ENTITIES_MAX];
    int count;
} Owed;

struct SnapshotWriter {
    uint32_t epoch;
    bool begun;
    SnapshotHeader header;
    uint64_t acked, settings_sent;
    bool settings_confirmed;
    int credit; /* in bytes */
    GArray *slots, *offers;
    GArray *buckets;   /* of int16_t, by id; a power of two, and no fewer than the slots */
    guint offer_count; /* so far in this snapshot; `offers` keeps its last length */
    int first_free;    /* no slot below it is free */
};

SnapshotWriter *snapshot_writer_create(void)
{
    SnapshotWriter *writer = g_new0(SnapshotWriter, 1);
    writer->slots = g_array_new(FALSE, TRUE, sizeof(Slot));
    writer->offers = g_array_new(FALSE, FALSE, sizeof(Offer));
    writer->buckets = g_array_new(FALSE, FALSE, sizeof(int16_t));
    snapshot_writer_reset(writer, 0);
    return writer;
}

void snapshot_writer_destroy(SnapshotWriter *writer)
{
    if (!writer) return;
    g_array_unref(writer->slots);
    g_array_unref(writer->offers);
    g_array_unref(writer->buckets);
    g_free(writer);
}

static Slot *slot_at(const SnapshotWriter *writer, int index)
{
    return &g_array_index(writer->slots, Slot, index);
}

static int16_t *bucket_of(const SnapshotWriter *writer, uint32_t id)
{
    return &g_array_index(writer->buckets, int16_t, id & (writer->buckets->len - 1));
}

static void link_slot(SnapshotWriter *writer, int index)
{
    Slot *slot = slot_at(writer, index);
    int16_t *bucket = bucket_of(writer, slot->id);
    slot->next = *bucket;
    *bucket = (int16_t)index;
}

static void rebuild_buckets(SnapshotWriter *writer)
{
    g_array_set_size(writer->buckets, 2U << bits_width(writer->slots->len));
    FOR_EACH_VALUE (int16_t, bucket, writer->buckets) *bucket = NO_SLOT;
    for (int i = 0; i < (int)writer->slots->len; i++)
        if (slot_at(writer, i)->id) link_slot(writer, i);
}

static Slot *find_slot(const SnapshotWriter *writer, uint32_t id)
{
    for (int i = *bucket_of(writer, id); i != NO_SLOT; i = slot_at(writer, i)->next)
        if (slot_at(writer, i)->id == id) return slot_at(writer, i);
    return NULL;
}

/* NULL while every slot is taken, some by removals on their way. */
static Slot *claim_slot(SnapshotWriter *writer, uint32_t id)
{
    int count = (int)writer->slots->len;
    while (writer->first_free < count && slot_at(writer, writer->first_free)->id) writer->first_free++;
    int index = writer->first_free;
    if (index == VIEW_ENTITIES_MAX) return NULL;
    if (index == count) g_array_set_size(writer->slots, (guint)count + 1);
    if (writer->slots->len > writer->buckets->len) rebuild_buckets(writer);
    *slot_at(writer, index) = (Slot){.id = id};
    link_slot(writer, index);
    return slot_at(writer, index);
}

static void free_slot(SnapshotWriter *writer, int index)
{
    Slot *slot = slot_at(writer, index);
    int16_t *link = bucket_of(writer, slot->id);
    while (*link != index) link = &slot_at(writer, *link)->next;
    *link = slot->next;
    *slot = (Slot){0};
    writer->first_free = MIN(writer->first_free, index);
}

void snapshot_writer_reset(SnapshotWriter *writer, uint32_t epoch)
{
    *writer = (SnapshotWriter){.epoch = epoch,
                               .credit = SNAPSHOT_BYTES_MAX,
                               .slots = g_array_set_size(writer->slots, 0),
                               .offers = writer->offers,
                               .buckets = writer->buckets};
    rebuild_buckets(writer);
}

static uint64_t aged(uint64_t mask, uint32_t ticks)
{
    return ticks < MASK_TICKS ? mask << ticks : 0;
}

static uint32_t acked_tick(const SnapshotWriter *writer, const Inputs *inputs)
{
    return bits_unwrap(writer->header.tick, inputs->acks.tick, WIRE_TICK_BITS);
}

bool snapshot_writer_ack(SnapshotWriter *writer, const Inputs *inputs)
{
    if (inputs->epoch != writer->epoch) return false;
    if (inputs->acks.any)
        writer->acked |=
            aged((uint64_t)inputs->acks.earlier << 1 | 1, writer->header.tick - acked_tick(writer, inputs));
    return true;
}

uint32_t snapshot_writer_view_tick(const SnapshotWriter *writer, const Inputs *inputs)
{
    uint32_t age = writer->header.tick - acked_tick(writer, inputs);
    if (!inputs->acks.any || age >= MASK_TICKS) return writer->header.tick;
    return writer->header.tick - MIN(age + inputs->view_delay, writer->header.tick);
}

static bool settings_equal(const SnapshotHeader *a, const SnapshotHeader *b)
{
    return a->controlled == b->controlled && a->body.speed == b->body.speed &&
           memcmp(&a->body.dash, &b->body.dash, sizeof(Dash)) == 0 && a->camera.mode == b->camera.mode &&
           a->camera.entity == b->camera.entity && point_equal(a->camera.point, b->camera.point);
}

void snapshot_writers_prefetch(const SnapshotWriter *later, const SnapshotWriter *sooner)
{
    prefetch(later, sizeof *later);
    prefetch(sooner->slots->data, sooner->slots->len * sizeof(Slot));
    prefetch(sooner->offers->data, sooner->offers->len * sizeof(Offer));
    prefetch(sooner->buckets->data, sooner->buckets->len * sizeof(int16_t));
}

void snapshot_begin(SnapshotWriter *writer, const SnapshotHeader *header)
{
    uint32_t passed = writer->begun ? header->tick - writer->header.tick : MASK_TICKS;
    g_assert(passed > 0);
    writer->acked = aged(writer->acked, passed);
    FOR_EACH_VALUE (Slot, slot, writer->slots) {
        slot->sent = aged(slot->sent, passed);
        slot->replicated = NULL;
    }

    bool same = settings_equal(header, &writer->header);
    writer->settings_sent = same ? aged(writer->settings_sent, passed) : 0;
    writer->settings_confirmed =
        same && (writer->settings_confirmed || writer->settings_sent & writer->acked);
    writer->settings_sent |= 1;

    writer->begun = true;
    writer->header = *header;
    writer->credit = MIN(writer->credit + SNAPSHOT_BYTES_STEADY, SNAPSHOT_BYTES_MAX);
    writer->offer_count = 0;
}

void snapshot_offer(SnapshotWriter *writer, Replicated *replicated, unsigned flags, int32_t distance)
{
    g_assert(replicated->tick == writer->header.tick);
    bool own = replicated->info.id == writer->header.controlled;
    if (writer->offer_count == writer->offers->len) g_array_set_size(writer->offers, writer->offer_count + 1);
    g_array_index(writer->offers, Offer, writer->offer_count++) =
        (Offer){replicated, own ? 0 : MAX(distance, 0), (uint8_t)(flags | (own ? OWN_ENTITY : 0))};
}

static int compare_offers(const void *first, const void *second)
{
    const Offer *a = first, *b = second;
    if (a->distance != b->distance) return a->distance < b->distance ? -1 : 1;
    return a->replicated->info.id < b->replicated->info.id ? -1 : 1;
}

/* Gives each offer a slot. False when some must wait for one. */
static bool seat_offers(SnapshotWriter *writer)
{
    g_array_set_size(writer->offers, writer->offer_count);
    if (writer->offers->len > VIEW_ENTITIES_MAX) {
        g_array_sort(writer->offers, compare_offers);
        g_array_set_size(writer->offers, VIEW_ENTITIES_MAX);
    }
    bool all = true;
    FOR_EACH_VALUE (Offer, offer, writer->offers) {
        const Replicated *replicated = offer->replicated;
        Slot *slot = find_slot(writer, replicated->info.id);
        if (!slot && !(slot = claim_slot(writer, replicated->info.id))) {
            all = false;
            continue;
        }
        if (slot->leaving || slot->described != replicated->described || slot->flags != offer->flags) {
            slot->sent = 0;
            slot->confirmed = slot->leaving = false;
            slot->described = replicated->described;
            slot->flags = offer->flags;
        }
        slot->replicated = offer->replicated;
        slot->band = (uint16_t)MIN(offer->distance / BAND_WIDTH, DISTANCE_BANDS - 1);
    }
    return all;
}

/* A removal is in every snapshot until it is acknowledged, and only then is the slot free. */
static void write_removals(SnapshotWriter *writer, BitWriter *bits)
{
    int16_t removed[VIEW_ENTITIES_MAX];
    int count = 0;
    for (int i = 0; i < (int)writer->slots->len; i++) {
        Slot *slot = slot_at(writer, i);
        if (!slot->id || slot->replicated) continue;
        if (!slot->told || (slot->leaving && slot->sent & writer->acked)) {
            free_slot(writer, i);
            continue;
        }
        slot->sent = slot->leaving ? slot->sent | 1 : 1;
        slot->leaving = true;
        removed[count++] = (int16_t)i;
    }
    bits_put_unsigned(bits, (uint32_t)count, COUNT_ORDER);
    for (int i = 0; i < count; i++)
        format_slot((Codec){bits}, i ? removed[i - 1] : NO_SLOT, &(int){removed[i]});
}

static void write_body(BitWriter *bits, const Slot *slot, const Entry *entry)
{
    if (entry->head.form == FORM_DELTA) {
        bits_put(bits, entry->delta.bits, entry->delta.width);
        return;
    }
    EntityInfo info = slot->replicated->info;
    EntityState state = replicated_state(slot->replicated);
    if (entry->head.form == FORM_FULL) format_info((Codec){bits}, &info, &(unsigned){slot->flags});
    format_state((Codec){bits}, &state);
}

static void plan_entry(const SnapshotWriter *writer, int index, Entry *entry)
{
    const Slot *slot = slot_at(writer, index);
    uint32_t tick = writer->header.tick, age = tick - slot->baseline;
    bool overdue = !(slot->sent & ((1U << SNAPSHOT_WAIT_MAX) - 1));
    /* Turns are staggered, so that a crowd that starts walking together does not fall due together. */
    bool its_turn = slot->confirmed && (tick + (uint32_t)index) % SNAPSHOT_WAIT_MAX == 0;
    bool has_baseline = slot->confirmed && age <= DELTA_AGE_MAX && !(slot->flags & OWN_ENTITY);
    DeltaCode delta = has_baseline ? replicated_delta(slot->replicated, age) : (DeltaCode){0};
    *entry = (Entry){{index,
                      delta.width       ? FORM_DELTA
                      : slot->confirmed ? FORM_STATE
                                        : FORM_FULL,
                      age},
                     delta,
                     delta.width,
                     overdue || its_turn};
    if (delta.width) return;
    BitWriter measure = {0};
    write_body(&measure, slot, entry);
    entry->bits = (int)measure.at + (slot->confirmed ? 0 : 7);
}

/* Lists what the viewer is owed, and gives the most bits that it could take. */
static int plan_entries(SnapshotWriter *writer, Owed *owed)
{
    Entry *entries = owed->entries;
    int count = 0, bits = 0;
    for (int i = 0; i < (int)writer->slots->len; i++) {
        Slot *slot = slot_at(writer, i);
        if (!slot->replicated) continue;
        uint64_t received = slot->sent & writer->acked;
        if (received) {
            slot->confirmed = true;
            slot->baseline = writer->header.tick - (uint32_t)__builtin_ctzll(received);
        }
        uint32_t changed =
            slot->flags & OWN_ENTITY ? slot->replicated->looks_changed : slot->replicated->changed;
        if (slot->confirmed && changed <= slot->baseline) {
            slot->sent |= 1;
        } else {
            plan_entry(writer, i, &entries[count]);
            bits += entries[count++].bits + HEAD_BITS_MAX;
        }
    }
    owed->count = count;
    return bits;
}

/* Chooses what is due, changes before newcomers, up to `room`; then the nearest, up to `allowance`. */
static void choose_entries(SnapshotWriter *writer, Owed *owed, int allowance, int room)
{
    Entry *entries = owed->entries;
    int16_t bands[DISTANCE_BANDS];
    memset(bands, NO_SLOT, sizeof bands);
    for (int i = owed->count - 1; i >= 0; i--) {
        int16_t *band = &bands[slot_at(writer, entries[i].head.slot)->band];
        entries[i].next = *band;
        *band = (int16_t)i;
    }
    enum { DUE_CHANGES, DUE_NEWCOMERS, NEAREST };
    for (int pass = DUE_CHANGES, spent = 0; pass <= NEAREST; pass++) {
        for (int band = 0; band < DISTANCE_BANDS; band++) {
            for (int i = bands[band]; i != NO_SLOT; i = entries[i].next) {
                Entry *entry = &entries[i];
                int first_pass = !entry->due                     ? NEAREST
                                 : entry->head.form == FORM_FULL ? DUE_NEWCOMERS
                                                                 : DUE_CHANGES;
                int cost = entry->bits + HEAD_BITS_GUESS;
                if (first_pass != pass || spent + cost > (entry->due ? room : allowance)) continue;
                entry->chosen = true;
                spent += cost;
            }
        }
    }
}

/* Writes the chosen entries, and gives how many there was room for. */
static int write_entries(SnapshotWriter *writer, Owed *owed, BitWriter *bits, bool all)
{
    EntryHead previous = ENTRY_START;
    int count = 0;
    for (Entry *entry = owed->entries; entry < owed->entries + owed->count; entry++) {
        if (!(all || entry->chosen) || bits->at + (size_t)entry->bits + HEAD_BITS_MAX >= bits->size * 8)
            continue;
        Slot *slot = slot_at(writer, entry->head.slot);
        format_entry_head((Codec){bits}, previous, &entry->head);
        write_body(bits, slot, entry);
        previous = entry->head;
        slot->sent |= 1;
        slot->told = true;
        count++;
    }
    return count;
}

size_t snapshot_finish(SnapshotWriter *writer, uint8_t packet[SNAPSHOT_BYTES_MAX])
{
    BitWriter bits = {packet, SNAPSHOT_BYTES_MAX};
    bits_put(&bits, MSG_SNAPSHOT, 8);
    bits_put(&bits, writer->epoch, EPOCH_BITS);
    format_header((Codec){&bits}, &writer->header, !writer->settings_confirmed);
    bool seated = seat_offers(writer);
    write_removals(writer, &bits);

    int allowance = writer->credit * 8 - (int)bits.at - 1;
    Owed owed;
    bool all = plan_entries(writer, &owed) <= allowance;
    if (!all) choose_entries(writer, &owed, allowance, SNAPSHOT_BYTES_MAX * 8 - (int)bits.at - HEAD_BITS_MAX);
    bool complete = write_entries(writer, &owed, &bits, all) == owed.count && seated;
    bits_put(&bits, complete, 1);
    g_assert(!bits.failed);

    size_t size = bits_to_bytes(bits.at);
    writer->credit = MAX(writer->credit - (int)size, -SNAPSHOT_BYTES_STEADY / 2);
    return size;
}
