#include "common/proto/message.h"

#include "common/proto/bits.h"
#include "common/proto/snapshot.h"

typedef enum {
    FIELD_END,
    FIELD_NUMBER,   /* any 32-bit type, from `min` to `max`; signed when `min` is negative */
    FIELD_LOW_BITS, /* a counter, of which only the bits set in `max` travel */
    FIELD_FLAG,
    FIELD_TEXT,  /* UTF-8, of at most `max` bytes */
    FIELD_PLAIN, /* the same, and plain */
    FIELD_REST,  /* from `min` to `max` bytes, to the end of the packet */
    FIELD_RUNS,  /* the inputs of an Inputs, run-length coded; follows its `count` */
} FieldKind;

typedef struct {
    FieldKind kind;
    const char *name;
    size_t offset;
    int64_t min, max;
} WireField;

enum { FIELDS_MAX = 9, VIEW_DELAY_MAX = 15, DIRECTION_BITS = 4, AIM_BITS = 3 };

typedef struct {
    const char *name;
    Sender sender;
    Lane lane;
    unsigned phases;
    WireField fields[FIELDS_MAX + 1];
} Format;

enum {
    GREETING = 1 << PHASE_GREETING,
    CONSOLE = 1 << PHASE_CONSOLE,
    MISSION = 1 << PHASE_MISSION,
    MAP = 1 << PHASE_MAP,
    READY = 1 << PHASE_READY,
    PLAYING = 1 << PHASE_PLAYING,
    LOADING = MISSION | MAP | READY,
    JOINED = LOADING | PLAYING,
    ALWAYS = GREETING | CONSOLE | JOINED,
};

/* clang-format off */
#define FIELD(kind, member, min, max) {kind, #member, offsetof(Message, member), min, max}
#define NUMBER(member, max) FIELD(FIELD_NUMBER, member, 0, max)
#define UNSIGNED(member) NUMBER(member, UINT32_MAX)
#define SIGNED(member, limit) FIELD(FIELD_NUMBER, member, -(limit), limit)
#define FLAG(member) FIELD(FIELD_FLAG, member, 0, 1)
#define TEXT(member, max) FIELD(FIELD_TEXT, member, 0, max)
#define PLAIN(member, max) FIELD(FIELD_PLAIN, member, 0, max)
#define WORD(member) PLAIN(member, WORD_BYTES_MAX)
#define CLIENT(name, phases) name, FROM_CLIENT, LANE_RELIABLE, phases
#define SERVER(name, phases) name, FROM_SERVER, LANE_RELIABLE, phases

static const Format FORMATS[MSG_TYPE_COUNT] = {
    [MSG_HELLO] = {CLIENT("Hello", GREETING), {
        WORD(hello.name), TEXT(hello.password, PASSWORD_BYTES_MAX), WORD(hello.role),
        PLAIN(hello.look, SPRITE_BYTES_MAX), WORD(hello.language), NUMBER(hello.kind, CLIENT_CONSOLE),
        WORD(hello.secret), FLAG(hello.claims), NUMBER(hello.preview, PREVIEW_ALWAYS)}},
    [MSG_LOADED] = {CLIENT("Loaded", LOADING), {UNSIGNED(step)}},
    [MSG_ASSET_REQUEST] = {CLIENT("AssetRequest", JOINED), {NUMBER(asset_index, ASSET_INDEX_MAX)}},
    [MSG_INPUTS] = {"Inputs", FROM_CLIENT, LANE_UNRELIABLE, PLAYING, {
        NUMBER(inputs.epoch, (1 << EPOCH_BITS) - 1), FLAG(inputs.acks.any),
        FIELD(FIELD_LOW_BITS, inputs.acks.tick, 0, (1 << WIRE_TICK_BITS) - 1), UNSIGNED(inputs.acks.earlier),
        NUMBER(inputs.view_delay, VIEW_DELAY_MAX), NUMBER(inputs.first, INT32_MAX),
        NUMBER(inputs.count, INPUTS_MAX), FIELD(FIELD_RUNS, inputs, 0, 0)}},
    [MSG_ANSWER] = {CLIENT("Answer", PLAYING), {UNSIGNED(answer.dialogue), NUMBER(answer.choice, CHOICES_MAX)}},
    [MSG_REPLY] = {CLIENT("Reply", PLAYING), {
        WORD(reply.panel), UNSIGNED(reply.revision), WORD(reply.element), TEXT(reply.values, LINE_BYTES_MAX)}},
    [MSG_COMMAND] = {CLIENT("Command", PLAYING), {
        WORD(command.verb), WORD(command.subject), WORD(command.target), NUMBER(command.count, INT32_MAX)}},
    [MSG_CHAT] = {CLIENT("Chat", JOINED), {FIELD(FIELD_PLAIN, chat, 1, CHAT_BYTES_MAX)}},
    [MSG_MARKER] = {CLIENT("Marker", PLAYING), {
        SIGNED(marker.x, COORDINATE_MAX), SIGNED(marker.y, COORDINATE_MAX)}},
    [MSG_CONSOLE] = {CLIENT("Console", CONSOLE | JOINED), {
        UNSIGNED(console.id), TEXT(console.line, LINE_BYTES_MAX)}},
    [MSG_FOLLOW] = {CLIENT("Follow", PLAYING), {WORD(follow)}},
    [MSG_PAUSE] = {CLIENT("Pause", JOINED), {FLAG(pause)}},
    [MSG_PING] = {CLIENT("Ping", CONSOLE | JOINED), {UNSIGNED(ping.token), UNSIGNED(ping.last_input)}},
    [MSG_BYE] = {CLIENT("Bye", ALWAYS)},

    [MSG_REFUSE] = {SERVER("Refuse", GREETING), {
        NUMBER(refuse.code, REFUSE_CODE_COUNT - 1), TEXT(refuse.text, LINE_BYTES_MAX)}},
    [MSG_WELCOME] = {SERVER("Welcome", ALWAYS), {
        NUMBER(welcome.rights, RIGHTS_ADMIN), FLAG(welcome.is_local), WORD(welcome.name)}},
    [MSG_MISSION_BEGIN] = {SERVER("MissionBegin", JOINED), {
        TEXT(mission_begin.name, WIRE_PATH_BYTES_MAX), TEXT(mission_begin.title, LINE_BYTES_MAX),
        TEXT(mission_begin.theme, LINE_BYTES_MAX)}},
    [MSG_ASSET_LIST] = {SERVER("AssetList", MISSION), {FIELD(FIELD_REST, asset_list, 1, CHUNK_BYTES_MAX)}},
    [MSG_LOAD_MISSION] = {SERVER("LoadMission", MISSION), {UNSIGNED(step)}},
    [MSG_ASSET_CHUNK] = {"AssetChunk", FROM_SERVER, LANE_BULK, JOINED, {
        NUMBER(asset_chunk.index, ASSET_INDEX_MAX), UNSIGNED(asset_chunk.offset),
        FIELD(FIELD_REST, asset_chunk.bytes, 0, CHUNK_BYTES_MAX)}},
    [MSG_MAP_BEGIN] = {SERVER("MapBegin", JOINED), {
        TEXT(map_begin.name, WIRE_PATH_BYTES_MAX), TEXT(map_begin.asset, WIRE_PATH_BYTES_MAX)}},
    [MSG_TILES] = {SERVER("Tiles", MAP | READY | PLAYING), {FIELD(FIELD_REST, tiles, 1, CHUNK_BYTES_MAX)}},
    [MSG_LOAD_MAP] = {SERVER("LoadMap", MAP), {UNSIGNED(step)}},
    [MSG_READY] = {SERVER("Ready", MAP | READY | PLAYING), {UNSIGNED(step)}},
    [MSG_SNAPSHOT] = {"Snapshot", FROM_SERVER, LANE_UNRELIABLE, READY | PLAYING, {
        FIELD(FIELD_REST, snapshot, 1, SNAPSHOT_BYTES_MAX - 1)}},
    [MSG_PANEL] = {SERVER("Panel", JOINED), {
        WORD(panel.name), TEXT(panel.json, JSON_BYTES_MAX), FLAG(panel.is_patch), FLAG(panel.has_more)}},
    [MSG_CUES] = {SERVER("Cues", JOINED), {TEXT(cues, JSON_BYTES_MAX)}},
    [MSG_CONSOLE_REPLY] = {SERVER("ConsoleReply", CONSOLE | JOINED), {
        UNSIGNED(console_reply.id), FLAG(console_reply.ok), TEXT(console_reply.text, JSON_BYTES_MAX)}},
    [MSG_PONG] = {SERVER("Pong", CONSOLE | JOINED), {UNSIGNED(pong.token), UNSIGNED(pong.tick)}},
    [MSG_GOODBYE] = {SERVER("Goodbye", ALWAYS), {
        NUMBER(goodbye.code, GOODBYE_CODE_COUNT - 1), TEXT(goodbye.text, LINE_BYTES_MAX)}},
    [MSG_WAIT] = {SERVER("Wait", GREETING)},
    [MSG_KNOCK] = {SERVER("Knock", JOINED), {
        UNSIGNED(knock.count), WORD(knock.name), WORD(knock.key), WORD(knock.address),
        NUMBER(knock.kind, CLIENT_SPECTATOR), FLAG(knock.claims)}},
};
/* clang-format on */

static int range_width(const WireField *field)
{
    return bits_width((uint64_t)(field->max - field->min));
}

static bool in_range(const WireField *field, int64_t value)
{
    return value >= field->min && value <= field->max;
}

static int64_t number_at(const WireField *field, const void *at)
{
    return field->min < 0 ? *(const int32_t *)at : (int64_t)(*(const uint32_t *)at);
}

static const char *text_at(const void *at)
{
    const char *text = *(const char *const *)at;
    return text ? text : "";
}

static bool inputs_valid(const Inputs *inputs)
{
    for (uint32_t i = 0; i < inputs->count; i++)
        if (inputs->inputs[i].direction > DIR_NONE || inputs->inputs[i].aim > DIR_NONE) return false;
    return true;
}

/* What is wrong with a field's value, or NULL. */
static const char *field_problem(const WireField *field, const void *at)
{
    switch (field->kind) {
    case FIELD_NUMBER: return in_range(field, number_at(field, at)) ? NULL : "is out of range";
    case FIELD_TEXT:
    case FIELD_PLAIN:
        if (!in_range(field, (int64_t)strlen(text_at(at)))) return *text_at(at) ? "is too long" : "is empty";
        if (!g_utf8_validate(text_at(at), -1, NULL)) return "is not UTF-8";
        return field->kind == FIELD_TEXT || text_is_plain(text_at(at)) ? NULL : "is not plain text";
    case FIELD_REST: return in_range(field, (int64_t)((const Bytes *)at)->size) ? NULL : "has the wrong size";
    case FIELD_RUNS: return inputs_valid(at) ? NULL : "is out of range";
    default: return NULL;
    }
}

static bool check_field(const Format *format, const WireField *field, const Message *message, Error *error)
{
    const char *problem = field_problem(field, (const char *)message + field->offset);
    const char *dot = strchr(field->name, '.');
    return !problem || error_set(error, "%s: the %s %s", format->name, dot ? dot + 1 : field->name, problem);
}

static void put_runs(BitWriter *writer, const Inputs *inputs)
{
    for (uint32_t start = 0, end = 0; start < inputs->count; start = end) {
        PlayerInput input = inputs->inputs[start];
        while (end < inputs->count && memcmp(&inputs->inputs[end], &input, sizeof input) == 0) end++;
        bits_put(writer, input.direction, DIRECTION_BITS);
        bits_put(writer, input.buttons, BUTTON_COUNT);
        bits_put(writer, input.aim != 0, 1);
        if (input.aim) bits_put(writer, input.aim - 1U, AIM_BITS);
        bits_put_unsigned(writer, end - start - 1, 1);
    }
}

static void get_runs(BitReader *reader, Inputs *inputs)
{
    for (uint32_t filled = 0; filled < inputs->count && !reader->failed;) {
        PlayerInput input;
        input.direction = (uint8_t)bits_get(reader, DIRECTION_BITS);
        input.buttons = (uint8_t)bits_get(reader, BUTTON_COUNT);
        input.aim = bits_get(reader, 1) ? (uint8_t)(1 + bits_get(reader, AIM_BITS)) : 0;
        uint32_t repeats = bits_get_unsigned(reader, 1);
        if (repeats >= inputs->count - filled) reader->failed = true;
        for (uint32_t i = 0; !reader->failed && i <= repeats; i++) inputs->inputs[filled++] = input;
    }
}

static void put_field(BitWriter *writer, const WireField *field, const void *at)
{
    const Bytes *bytes = at;
    switch (field->kind) {
    case FIELD_NUMBER:
    case FIELD_LOW_BITS:
        bits_put(writer, (uint64_t)(number_at(field, at) - field->min), range_width(field));
        break;
    case FIELD_FLAG: bits_put(writer, *(const bool *)at, 1); break;
    case FIELD_TEXT:
    case FIELD_PLAIN: bits_put_string(writer, text_at(at)); break;
    case FIELD_REST: bits_put_bytes(writer, bytes->data, bytes->size); break;
    case FIELD_RUNS: put_runs(writer, at); break;
    case FIELD_END: break;
    }
}

static void get_field(BitReader *reader, const WireField *field, void *at)
{
    Bytes *bytes = at;
    switch (field->kind) {
    case FIELD_NUMBER:
    case FIELD_LOW_BITS:
        *(uint32_t *)at = (uint32_t)((int64_t)bits_get(reader, range_width(field)) + field->min);
        break;
    case FIELD_FLAG: *(bool *)at = bits_get(reader, 1); break;
    case FIELD_TEXT:
    case FIELD_PLAIN: *(const char **)at = bits_get_string(reader, (size_t)field->max); break;
    case FIELD_REST:
        bytes->size = reader->size - bits_to_bytes(reader->at);
        bytes->data = bits_get_bytes(reader, bytes->size);
        break;
    case FIELD_RUNS: get_runs(reader, at); break;
    case FIELD_END: break;
    }
}

static void put_message(BitWriter *writer, const Message *message)
{
    bits_put(writer, message->type, 8);
    for (const WireField *field = FORMATS[message->type].fields; field->kind; field++)
        put_field(writer, field, (const char *)message + field->offset);
}

bool message_encode(const Message *message, GByteArray *packet, Error *error)
{
    const Format *format = &FORMATS[message->type];
    for (const WireField *field = format->fields; field->kind; field++)
        if (!check_field(format, field, message, error)) return false;

    BitWriter measure = {0};
    put_message(&measure, message);
    g_byte_array_set_size(packet, (guint)bits_to_bytes(measure.at));
    put_message(&(BitWriter){packet->data, packet->len}, message);
    return true;
}

bool message_decode(const uint8_t *packet, size_t size, Sender sender, Message *message, Error *error)
{
    if (size == 0 || packet[0] >= MSG_TYPE_COUNT || FORMATS[packet[0]].sender != sender)
        return error_set(error, "an unknown message");
    BitReader reader = {packet, size};
    *message = (Message){.type = (MessageType)bits_get(&reader, 8)};
    const Format *format = &FORMATS[message->type];
    for (const WireField *field = format->fields; field->kind && !reader.failed; field++) {
        get_field(&reader, field, (char *)message + field->offset);
        if (!reader.failed && !check_field(format, field, message, error)) return false;
    }
    return bits_finished(&reader) || error_set(error, "a malformed %s", format->name);
}

Disposition message_disposition(MessageType type, Lane lane, Phase phase)
{
    const Format *format = &FORMATS[type];
    unsigned now = 1U << phase;
    if (lane != format->lane) return DISPOSITION_VIOLATION;
    if (format->phases & now) return DISPOSITION_ACCEPT;
    /* The server moves a joined client between phases at any moment, and other lanes overtake the reliable.
     */
    bool raced =
        format->phases & JOINED && (now & JOINED || (now == GREETING && format->sender == FROM_SERVER));
    return raced ? DISPOSITION_IGNORE : DISPOSITION_VIOLATION;
}

Lane message_lane(MessageType type)
{
    return FORMATS[type].lane;
}

const char *message_name(MessageType type)
{
    return FORMATS[type].name;
}
