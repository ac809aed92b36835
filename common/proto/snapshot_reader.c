#include "common/proto/snapshot_reader.h"

#include "common/proto/snapshot_format.h"

/* Keeps ticks well above zero, so that the recent past never wraps. */
enum { FIRST_LAP = 1 << WIRE_TICK_BITS };

struct SnapshotReader {
    uint32_t epoch;
    SnapshotHeader header;
    SnapshotAcks acks;
    bool complete;
    uint32_t last_complete; /* its tick */
    GPtrArray *slots;       /* of SeenEntity or NULL */
};

static void free_entity(gpointer data)
{
    SeenEntity *entity = data;
    if (!entity) return;
    g_free((char *)entity->info.name);
    g_free((char *)entity->info.sprite);
    g_free(entity);
}

SnapshotReader *snapshot_reader_create(void)
{
    SnapshotReader *reader = g_new0(SnapshotReader, 1);
    reader->slots = g_ptr_array_new_with_free_func(free_entity);
    return reader;
}

void snapshot_reader_destroy(SnapshotReader *reader)
{
    if (!reader) return;
    g_ptr_array_unref(reader->slots);
    g_free(reader);
}

void snapshot_reader_reset(SnapshotReader *reader, uint32_t epoch)
{
    g_ptr_array_set_size(reader->slots, 0);
    *reader = (SnapshotReader){.epoch = epoch, .slots = reader->slots};
}

static SeenEntity *entity_at(const SnapshotReader *reader, int slot)
{
    return slot < (int)reader->slots->len ? reader->slots->pdata[slot] : NULL;
}

static void read_removals(SnapshotReader *reader, BitReader *bits)
{
    int slot = -1;
    for (uint32_t left = bits_get_unsigned(bits, COUNT_ORDER); left > 0 && !bits->failed; left--) {
        format_slot((Codec){.reader = bits}, slot, &slot);
        if (entity_at(reader, slot)) g_clear_pointer(&reader->slots->pdata[slot], free_entity);
    }
}

static void keep_text(const char **kept, const char *text)
{
    if (g_strcmp0(*kept, text) == 0) return;
    g_free((char *)*kept);
    *kept = g_strdup(text);
}

static SeenEntity *describe(SnapshotReader *reader, int slot, EntityInfo info, unsigned flags)
{
    if (slot >= (int)reader->slots->len) g_ptr_array_set_size(reader->slots, slot + 1);
    SeenEntity *entity = entity_at(reader, slot);
    if (!entity) entity = reader->slots->pdata[slot] = g_new0(SeenEntity, 1);
    if (entity->info.id != info.id) entity->sample_count = 0;
    keep_text(&entity->info.name, info.name);
    keep_text(&entity->info.sprite, info.sprite);
    info.name = entity->info.name;
    info.sprite = entity->info.sprite;
    entity->info = info;
    entity->flags = flags;
    return entity;
}

/* An entity that a snapshot left out had not changed, so the sample before that tick serves for it. */
static const Sample *sample_at(const SeenEntity *entity, uint32_t tick)
{
    const Sample *sample;
    for (uint32_t back = 0; (sample = seen_sample(entity, back)) && sample->tick > tick; back++) continue;
    return sample;
}

static bool read_entry(SnapshotReader *reader, BitReader *bits, EntryHead head)
{
    Codec codec = {.reader = bits};
    SeenEntity *entity = entity_at(reader, head.slot);
    Sample sample = {.tick = reader->header.tick};
    EntityInfo info = {0};
    unsigned flags = 0;
    if (head.form == FORM_FULL) format_info(codec, &info, &flags);
    if (head.form == FORM_FULL ? info.id == 0 : !entity) return false;

    if (head.form == FORM_DELTA) {
        const Sample *baseline = sample_at(entity, sample.tick - head.age);
        if (!baseline) return false;
        format_delta(codec, &baseline->state, &sample.state, head.age);
    } else {
        format_state(codec, &sample.state);
    }
    if (bits->failed) return false;

    if (head.form == FORM_FULL) entity = describe(reader, head.slot, info, flags);
    const Sample *before = seen_sample(entity, 0);
    sample.since = before ? MAX(before->tick, reader->last_complete) : sample.tick;
    entity->samples[entity->sample_count++ % SEEN_HISTORY] = sample;
    return true;
}

static void acknowledge(SnapshotAcks *acks, uint32_t tick)
{
    uint32_t passed = tick - acks->tick;
    uint64_t earlier = acks->any && passed <= 32 ? ((uint64_t)acks->earlier << 1 | 1) << (passed - 1) : 0;
    *acks = (SnapshotAcks){true, tick, (uint32_t)earlier};
}

SnapshotResult snapshot_read(SnapshotReader *reader, Bytes snapshot, uint32_t newest_input)
{
    BitReader bits = {snapshot.data, snapshot.size};
    if (bits_get(&bits, EPOCH_BITS) != reader->epoch) return SNAPSHOT_STALE;
    SnapshotHeader header = reader->header;
    format_header((Codec){.reader = &bits}, &header, false);
    if (bits.failed) return SNAPSHOT_MALFORMED;
    header.tick = reader->acks.any ? bits_unwrap(reader->acks.tick, header.tick, WIRE_TICK_BITS)
                                   : FIRST_LAP + header.tick;
    if (reader->acks.any && header.tick <= reader->acks.tick) return SNAPSHOT_STALE;
    uint32_t unapplied = (newest_input - header.last_input) % (1U << LAST_INPUT_BITS);
    header.last_input = newest_input - MIN(unapplied, newest_input);
    reader->header = header;

    read_removals(reader, &bits);
    for (EntryHead head = ENTRY_START; !bits.failed && bits.size * 8 - bits.at > 8;) {
        format_entry_head((Codec){.reader = &bits}, head, &head);
        if (bits.failed || !read_entry(reader, &bits, head)) return SNAPSHOT_MALFORMED;
    }
    reader->complete = bits_get(&bits, 1);
    if (!bits_finished(&bits)) return SNAPSHOT_MALFORMED;
    if (reader->complete) reader->last_complete = header.tick;
    acknowledge(&reader->acks, header.tick);
    return SNAPSHOT_TAKEN;
}

const SnapshotHeader *snapshot_reader_header(const SnapshotReader *reader)
{
    return reader->acks.any ? &reader->header : NULL;
}

bool snapshot_reader_complete(const SnapshotReader *reader)
{
    return reader->complete;
}

SnapshotAcks snapshot_reader_acks(const SnapshotReader *reader)
{
    return reader->acks;
}

int snapshot_reader_slots(const SnapshotReader *reader)
{
    return (int)reader->slots->len;
}

const SeenEntity *snapshot_reader_entity(const SnapshotReader *reader, int slot)
{
    return entity_at(reader, slot);
}
