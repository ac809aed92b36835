#include "common/proto/snapshot_format.h"

enum { POSITION_ORDER = 14, SEEN_POSITION_ORDER = 12, IMPULSE_ORDER = 6, FLAG_BITS = 2 };

/* Each of these gives back the value: the one written, or the one read. */

static inline uint32_t code_bits(Codec codec, uint32_t value, int count)
{
    if (codec.reader) return (uint32_t)bits_get(codec.reader, count);
    bits_put(codec.writer, value, count);
    return value;
}

static inline uint32_t code_unsigned(Codec codec, uint32_t value, int order)
{
    if (codec.reader) return bits_get_unsigned(codec.reader, order);
    bits_put_unsigned(codec.writer, value, order);
    return value;
}

static int64_t within(Codec codec, int64_t value, int64_t limit)
{
    if (!codec.reader || ABS(value) <= limit) return value;
    codec.reader->failed = true;
    return 0;
}

static int32_t code_offset(Codec codec, int32_t value, int32_t origin, int32_t step, int order)
{
    if (codec.reader)
        return (int32_t)within(codec, origin + (int64_t)bits_get_signed(codec.reader, order) * step,
                               COORDINATE_MAX);
    bits_put_signed(codec.writer, (value - origin) / step, order);
    return value;
}

/* As a number of steps from `origin`. */
static void code_point(Codec codec, Point *point, Point origin, int32_t step, int order)
{
    point->x = code_offset(codec, point->x, origin.x, step, order);
    point->y = code_offset(codec, point->y, origin.y, step, order);
}

static const char *code_string(Codec codec, const char *text, size_t limit)
{
    if (codec.reader) return bits_get_string(codec.reader, limit);
    bits_put_string(codec.writer, text);
    return text;
}

static void format_settings(Codec codec, SnapshotHeader *header)
{
    CameraTarget *camera = &header->camera;
    header->controlled = code_bits(codec, header->controlled, 32);
    header->body.speed = (int32_t)code_bits(codec, (uint32_t)header->body.speed, 8);
    Dash *dash = &header->body.dash;
    dash->speed = (int32_t)code_bits(codec, (uint32_t)dash->speed, 8);
    dash->ticks = (int32_t)code_bits(codec, (uint32_t)dash->ticks, 6);
    dash->rest = (int32_t)code_bits(codec, (uint32_t)dash->rest, 8);
    camera->mode = (CameraMode)within(codec, code_bits(codec, camera->mode, 2), CAMERA_POINT);
    if (camera->mode == CAMERA_ENTITY) camera->entity = code_bits(codec, camera->entity, 32);
    if (camera->mode == CAMERA_POINT) code_point(codec, &camera->point, (Point){0}, 1, POSITION_ORDER);
}

static void format_body(Codec codec, Body *body)
{
    code_point(codec, &body->at, (Point){0}, 1, POSITION_ORDER);
    body->facing = (Direction)code_bits(codec, body->facing, 3);
    body->held = code_bits(codec, body->held, 1);
    bool waits = code_bits(codec, body->dash_wait > 0, 1);
    body->dash_wait = waits ? (int32_t)code_bits(codec, (uint32_t)body->dash_wait, 8) : 0;
    if (code_bits(codec, body->impulse_ticks > 0, 1)) {
        body->impulse_ticks = (int32_t)code_bits(codec, (uint32_t)body->impulse_ticks, 6);
        code_point(codec, &body->impulse, (Point){0}, 1, IMPULSE_ORDER);
    } else {
        body->impulse_ticks = 0;
        body->impulse = (Point){0};
    }
}

void format_header(Codec codec, SnapshotHeader *header, bool settings)
{
    header->tick = code_bits(codec, header->tick, WIRE_TICK_BITS);
    header->last_input = code_bits(codec, header->last_input, LAST_INPUT_BITS);
    if (code_bits(codec, settings, 1)) format_settings(codec, header);
    if (code_bits(codec, header->controlled != 0, 1)) format_body(codec, &header->body);
}

void format_slot(Codec codec, int previous, int *slot)
{
    int64_t gap = code_unsigned(codec, (uint32_t)(*slot - previous - 1), 0);
    *slot = (int)within(codec, previous + 1 + gap, VIEW_ENTITIES_MAX - 1);
}

/* A crowd's snapshots have thousands of these in a tick. */
__attribute__((flatten)) void format_entry_head(Codec codec, EntryHead previous, EntryHead *head)
{
    format_slot(codec, previous.slot, &head->slot);
    bool usual = code_bits(codec, head->form == FORM_DELTA && head->age == previous.age, 1);
    if (usual || code_bits(codec, head->form == FORM_DELTA, 1)) {
        head->form = FORM_DELTA;
        head->age = usual ? previous.age : code_bits(codec, head->age, AGE_BITS);
    } else {
        head->form = code_bits(codec, head->form == FORM_FULL, 1) ? FORM_FULL : FORM_STATE;
        head->age = previous.age;
    }
}

static void format_looks(Codec codec, EntityState *state)
{
    state->pose = (uint8_t)within(codec, code_bits(codec, state->pose, 4), POSE_COUNT - 1);
    state->pose_count = (uint8_t)code_bits(codec, state->pose_count, 2);
    state->health = (uint8_t)code_bits(codec, state->health, 6);
    state->pace = (uint8_t)code_bits(codec, state->pace, 8);
}

void format_state(Codec codec, EntityState *state)
{
    code_point(codec, &state->at, (Point){0}, SEEN_STEP, SEEN_POSITION_ORDER);
    state->facing = (uint8_t)code_bits(codec, state->facing, 3);
    format_looks(codec, state);
}

bool state_looks_equal(const EntityState *a, const EntityState *b)
{
    return a->pose == b->pose && a->pose_count == b->pose_count && a->health == b->health &&
           a->pace == b->pace;
}

void format_delta(Codec codec, const EntityState *baseline, EntityState *state, uint32_t age)
{
    if (codec.reader) *state = *baseline;
    /* Sized for a walker, who covers about eight steps a tick. */
    code_point(codec, &state->at, baseline->at, SEEN_STEP, 3 + bits_width(age));
    bool looks_changed = !state_looks_equal(state, baseline);
    if (!code_bits(codec, looks_changed || state->facing != baseline->facing, 1)) return;
    state->facing = (uint8_t)code_bits(codec, state->facing, 3);
    if (code_bits(codec, looks_changed, 1)) format_looks(codec, state);
}

void format_info(Codec codec, EntityInfo *info, unsigned *flags)
{
    info->id = code_bits(codec, info->id, 32);
    info->kind = (EntityKind)within(codec, code_bits(codec, info->kind, 3), KIND_COUNT - 1);
    info->range = (int)within(codec, code_unsigned(codec, (uint32_t)info->range, 1), SEARCH_RANGE_MAX);
    info->boss = code_bits(codec, info->boss, 1);
    if (code_bits(codec, info->tint || info->sheerness, 1)) {
        info->tint = code_bits(codec, info->tint, 24);
        info->sheerness = (uint8_t)code_bits(codec, info->sheerness, 8);
    }
    *flags = code_bits(codec, *flags, FLAG_BITS);
    info->name = code_string(codec, info->name, WORD_BYTES_MAX);
    info->sprite = code_string(codec, info->sprite, SPRITE_BYTES_MAX);
}
