#include "common/udp/discovery.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "common/platform/sockets.h"

enum {
    ANSWERS_PER_SERVICE = 16,
    READS_PER_SERVICE = 256,
    ASK_INTERVAL_MS = 1000,
    FORGET_AFTER_MS = 3500,
};

static const char QUESTION[] = "WAYFARE?", ANSWER[] = "WAYFARE!";

/* A question and its answer have this one layout, so an answer cannot amplify an attack. Numbers are
 * big-endian. A question fills in only the first two fields. */
typedef struct {
    char magic[8];
    uint64_t asked_at;  /* the asker's clock, sent back as it came */
    uint64_t server_id; /* random; the same on every network that the server is heard on */
    uint8_t host[4]; /* the IPv4 address that it is bound to, or 0 for the one that the answer comes from */
    uint16_t port, version, players, max_players;
    uint8_t has_password, unused[3];
    char texts[DISCOVERY_TITLE_BYTES_MAX]; /* the title; then, after a zero byte, the host's name */
} LanDatagram;

G_STATIC_ASSERT(sizeof(LanDatagram) == 136);

struct Responder {
    Socket socket;
    SocketAddress game;
    uint64_t id;
};

typedef struct {
    LanGame game;
    uint64_t server_id;
    Ip host;
    int64_t heard_at;
} Sighting;

struct LanSearch {
    Socket socket;
    GArray *sightings;
    int64_t next_question;
};

/* The next datagram with that magic from a private address. `reads` is what is left of the caller's budget.
 */
static bool receive(Socket socket, const char *magic, int *reads, LanDatagram *datagram, SocketAddress *from)
{
    for (Datagram came; (*reads)-- > 0 && udp_receive_batch(socket, &came, 1);) {
        if (came.size != sizeof *datagram || memcmp(came.data, magic, sizeof datagram->magic) != 0 ||
            !ip_is_private(came.peer.ip))
            continue;
        memcpy(datagram, came.data, sizeof *datagram);
        *from = came.peer;
        return true;
    }
    return false;
}

Responder *responder_start(const ServerAddress *bound)
{
    SocketAddress game = {.port = bound->hosts->port};
    if (!ip_parse(bound->hosts->host, &game.ip) || ip_is_loopback(game.ip) ||
        (ip_family(game.ip) == IP_FAMILY_V6 && !ip_is_any(game.ip)))
        return NULL;
    Error error;
    Socket socket = udp_open_for_broadcasts(DISCOVERY_PORT, &error);
    if (socket == NO_SOCKET) {
        log_warning("this game will not be listed on the LAN: UDP port %d: %s", DISCOVERY_PORT, error.text);
        return NULL;
    }
    Responder *responder = g_new(Responder, 1);
    *responder = (Responder){socket, game, (uint64_t)g_random_int() << 32 | g_random_int()};
    return responder;
}

static void write_texts(LanDatagram *answer, const GameNotice *notice)
{
    size_t name = strnlen(notice->host_name, DISCOVERY_NAME_BYTES_MAX);
    size_t title = strnlen(notice->title, sizeof answer->texts - (name ? name + 1 : 0));
    memcpy(answer->texts, notice->title, title);
    if (name) memcpy(answer->texts + title + 1, notice->host_name, name);
}

void responder_service(Responder *responder, const GameNotice *notice)
{
    if (!responder) return;
    LanDatagram question;
    SocketAddress asker;
    int reads = READS_PER_SERVICE;
    for (int answers = 0; receive(responder->socket, QUESTION, &reads, &question, &asker); answers++) {
        if (answers >= ANSWERS_PER_SERVICE) continue;
        LanDatagram answer = {.asked_at = question.asked_at,
                              .server_id = responder->id,
                              .port = g_htons(responder->game.port),
                              .version = g_htons(notice->version),
                              .players = g_htons(notice->players),
                              .max_players = g_htons(notice->max_players),
                              .has_password = notice->has_password};
        memcpy(answer.magic, ANSWER, sizeof answer.magic);
        memcpy(answer.host, responder->game.ip.bytes + IP_V4_OFFSET, sizeof answer.host);
        write_texts(&answer, notice);
        udp_send(responder->socket, asker, &answer, sizeof answer);
    }
}

void responder_stop(Responder *responder)
{
    if (responder) socket_close(responder->socket);
    g_free(responder);
}

LanSearch *lan_search_start(Error *error)
{
    Socket socket = udp_open_for_broadcasts(0, error);
    if (socket == NO_SOCKET) return NULL;
    LanSearch *search = g_new(LanSearch, 1);
    *search = (LanSearch){socket, g_array_new(FALSE, TRUE, sizeof(Sighting)), INT64_MIN};
    return search;
}

static void ask(LanSearch *search, int64_t now)
{
    LanDatagram question = {.asked_at = (uint64_t)now};
    memcpy(question.magic, QUESTION, sizeof question.magic);
    g_autoptr(GArray) networks = networks_list();
    FOR_EACH_VALUE (Network, network, networks)
        udp_send(search->socket, (SocketAddress){network->broadcast, DISCOVERY_PORT}, &question,
                 sizeof question);
}

/* Into a zeroed buffer of more than `size` bytes. */
static void read_text(char *text, const char *bytes, size_t size)
{
    const char *valid_end;
    g_utf8_validate_len(bytes, size, &valid_end);
    memcpy(text, bytes, (size_t)(valid_end - bytes));
    if (!text_is_plain(text)) g_strlcpy(text, "?", sizeof "?");
}

GameNotice discovery_read_texts(const char texts[DISCOVERY_TITLE_BYTES_MAX])
{
    GameNotice notice = {0};
    size_t room = DISCOVERY_TITLE_BYTES_MAX, name_at = MIN(strnlen(texts, room) + 1, room);
    read_text(notice.title, texts, room);
    read_text(notice.host_name, texts + name_at, MIN(room - name_at, DISCOVERY_NAME_BYTES_MAX));
    return notice;
}

static GameNotice read_notice(const LanDatagram *answer)
{
    GameNotice notice = discovery_read_texts(answer->texts);
    notice.players = g_ntohs(answer->players);
    notice.max_players = g_ntohs(answer->max_players);
    notice.version = g_ntohs(answer->version);
    notice.has_password = answer->has_password != 0;
    return notice;
}

/* A game keeps the address at which it was first found. NULL when the list is full. */
static Sighting *sighting_of(LanSearch *search, uint64_t server_id, Ip host)
{
    FOR_EACH_VALUE (Sighting, sighting, search->sightings)
        if (sighting->server_id == server_id) return sighting;
    if (search->sightings->len == LAN_GAMES_MAX) return NULL;
    Sighting added = {.server_id = server_id, .host = host};
    g_array_append_val(search->sightings, added);
    return &g_array_index(search->sightings, Sighting, search->sightings->len - 1);
}

static void note_answer(LanSearch *search, const LanDatagram *answer, SocketAddress from, int64_t now)
{
    uint64_t age_ms = ((uint64_t)now - answer->asked_at) / G_TIME_SPAN_MILLISECOND;
    if (age_ms > FORGET_AFTER_MS || answer->port == 0) return;
    Ip bound = ip_from_v4(answer->host), host = ip_is_any(bound) ? from.ip : bound;
    Sighting *sighting = sighting_of(search, answer->server_id, host);
    if (!sighting || !ip_equal(sighting->host, host)) return;
    sighting->heard_at = now;
    sighting->game =
        (LanGame){read_notice(answer), {{host_port_of(host, g_ntohs(answer->port))}}, (int)age_ms};
}

void lan_search_service(LanSearch *search, int64_t now)
{
    if (!search) return;
    LanDatagram answer;
    SocketAddress from;
    for (int reads = READS_PER_SERVICE; receive(search->socket, ANSWER, &reads, &answer, &from);)
        note_answer(search, &answer, from, now);
    for (guint i = search->sightings->len; i-- > 0;)
        if (now - g_array_index(search->sightings, Sighting, i).heard_at >
            FORGET_AFTER_MS * G_TIME_SPAN_MILLISECOND)
            g_array_remove_index(search->sightings, i);
    if (now >= search->next_question) {
        search->next_question = now + ASK_INTERVAL_MS * G_TIME_SPAN_MILLISECOND;
        ask(search, now);
    }
}

int lan_search_count(const LanSearch *search)
{
    return search ? (int)search->sightings->len : 0;
}

const LanGame *lan_search_game(const LanSearch *search, int index)
{
    if (index < 0 || index >= lan_search_count(search)) return NULL;
    return &g_array_index(search->sightings, Sighting, index).game;
}

void lan_search_stop(LanSearch *search)
{
    if (!search) return;
    socket_close(search->socket);
    g_array_unref(search->sightings);
    g_free(search);
}
