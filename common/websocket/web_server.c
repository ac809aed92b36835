#include "common/websocket/web_server.h"

#include "common/platform/clock.h"
#include "common/platform/worker.h"
#include "common/websocket/site.h"

#include <libwebsockets.h>

enum {
    CONNECTIONS_PER_SUBSCRIBER = 32, /* eight guests, each of whom may be fetching a few files */
    SPARE_CONNECTIONS = 128,
    HEADER_BYTES_MAX = 8192,
    STEP_SECONDS_MAX = 10, /* for a request to come, and for each piece of an answer to be taken */
    UNREAD_BYTES_MAX = 256 << 10,
    MESSAGE_OVERHEAD_BYTES = 64,
    GOODBYE_SECONDS_MAX = 1,
    GOODBYE_BYTES_MAX = 8 << 20, /* for all that are closing, whom their owner no longer counts */
    GLANCE_MICROSECONDS = 5000,
};

typedef struct {
    struct lws *socket;
    int number;
    GByteArray *incoming; /* the pieces of one message */
    GQueue outgoing;      /* of GBytes */
    size_t queued_bytes, unread_bytes;
    size_t
        writing_bytes; /* still counted as queued, since the library may hold them until it asks for more */
    bool is_closing, is_timed;
    GameName game;
} Guest;

/* The worker has the library and the sockets to itself. `guests`, `events` and `stop_by` are under its lock.
 */
typedef struct {
    Pipes pipes;
    struct lws_context *context;
    GHashTable *site;
    bool has_proxy;
    Ip proxy;
    guint connections_max;
    GHashTable *connections; /* the Ip that each is counted for, by its socket */
    GByteArray *frame;
    int last_number;
    Worker worker;
    GHashTable *guests; /* by number */
    Inbox events;
    int64_t stop_by;
    bool has_news; /* the owner's: something waits for a flush */
} WebServer;

static Ip peer_of(struct lws *socket)
{
    char text[IP_TEXT_BYTES] = "";
    Ip ip = IP_ANY;
    lws_get_peer_simple(socket, text, sizeof text);
    ip_parse(text, &ip);
    return ip;
}

static bool is_proxy(const WebServer *server, Ip ip)
{
    return server->has_proxy && ip_equal(ip, server->proxy);
}

static bool count_connection(WebServer *server, struct lws *socket)
{
    Ip ip = peer_of(socket), subscriber = ip_subscriber(ip);
    int same = 0;
    GHashTableIter each;
    g_hash_table_iter_init(&each, server->connections);
    for (void *other; g_hash_table_iter_next(&each, NULL, &other);)
        same += ip_equal(*(Ip *)other, subscriber);
    if (g_hash_table_size(server->connections) >= server->connections_max ||
        (same >= CONNECTIONS_PER_SUBSCRIBER && !is_proxy(server, ip)))
        return false;
    g_hash_table_insert(server->connections, socket, g_memdup2(&subscriber, sizeof subscriber));
    return true;
}

/* Each connection serves one request. True while a file is still on its way. */
static bool answer(WebServer *server, struct lws *socket, const char *url)
{
    link_read_path(url, &url);
    const SiteFile *file = g_hash_table_lookup(server->site, url);
    bool is_get = lws_hdr_total_length(socket, WSI_TOKEN_GET_URI) > 0;
    if (!is_get || !file) {
        lws_return_http_status(socket, is_get ? HTTP_STATUS_NOT_FOUND : HTTP_STATUS_METHOD_NOT_ALLOWED, NULL);
        return false;
    }
    g_autofree char *headers = g_strdup_printf(
        "cache-control: %s\r\nx-content-type-options: nosniff\r\nconnection: close\r\n", file->caching);
    return lws_serve_http_file(socket, file->path, file->type, headers, (int)strlen(headers)) == 0;
}

static bool find_address(const WebServer *server, struct lws *socket, Ip *ip)
{
    *ip = peer_of(socket);
    if (!is_proxy(server, *ip)) return true;
    char list[HEADER_BYTES_MAX];
    return lws_hdr_copy(socket, list, sizeof list, WSI_TOKEN_X_FORWARDED_FOR) > 0 &&
           link_read_forwarded(list, ip);
}

static GameName find_game(struct lws *socket)
{
    char path[HEADER_BYTES_MAX] = "";
    lws_hdr_copy(socket, path, sizeof path, WSI_TOKEN_GET_URI);
    return link_read_path(path, &(const char *){NULL});
}

static bool welcome(WebServer *server, struct lws *socket, Guest *guest)
{
    Ip ip;
    if (!find_address(server, socket, &ip)) return false;
    WORKER_LOCKED(&server->worker);
    server->last_number = server->last_number % G_MAXINT + 1;
    *guest = (Guest){socket, server->last_number, g_byte_array_new(), .game = find_game(socket)};
    g_hash_table_insert(server->guests, GINT_TO_POINTER(guest->number), guest);
    inbox_add(&server->events,
              &(TransportEvent){TRANSPORT_CONNECTED, guest->number, .address = ip_text(ip).text});
    return true;
}

static void forget(WebServer *server, Guest *guest, DisconnectReason reason)
{
    if (!guest || !guest->socket) return;
    WORKER_LOCKED(&server->worker);
    g_hash_table_remove(server->guests, GINT_TO_POINTER(guest->number));
    inbox_add_disconnect(&server->events, guest->number, reason, "");
    g_byte_array_unref(guest->incoming);
    g_queue_clear_full(&guest->outgoing, (GDestroyNotify)g_bytes_unref);
    *guest = (Guest){0};
}

static bool take_piece(WebServer *server, Guest *guest, const void *data, size_t size)
{
    WORKER_LOCKED(&server->worker);
    GByteArray *incoming = guest->incoming;
    guest->unread_bytes += size + MESSAGE_OVERHEAD_BYTES;
    if (!lws_frame_is_binary(guest->socket) || incoming->len + size > PIPE_TO_SERVER_BYTES_MAX ||
        guest->unread_bytes > UNREAD_BYTES_MAX)
        return false;
    g_byte_array_append(incoming, data, (guint)size);
    if (!lws_is_final_fragment(guest->socket)) return true;
    if (incoming->len == 0) return false;
    inbox_add_packet(&server->events, guest->number, CHANNEL_RELIABLE, incoming->data, incoming->len);
    g_byte_array_set_size(incoming, 0);
    return true;
}

static GBytes *next_outgoing(WebServer *server, Guest *guest, bool *is_over)
{
    WORKER_LOCKED(&server->worker);
    GBytes *message = g_queue_pop_head(&guest->outgoing);
    guest->queued_bytes -= guest->writing_bytes;
    guest->writing_bytes = message ? g_bytes_get_size(message) : 0;
    *is_over = !message && guest->is_closing;
    return message;
}

/* False to close the connection. */
static bool write_outgoing(WebServer *server, Guest *guest)
{
    do {
        bool is_over;
        g_autoptr(GBytes) message = next_outgoing(server, guest, &is_over);
        if (is_over) lws_close_reason(guest->socket, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
        if (!message) return !is_over;
        size_t size;
        const void *data = g_bytes_get_data(message, &size);
        /* The library writes the frame's header before the bytes. */
        g_byte_array_set_size(server->frame, LWS_PRE);
        g_byte_array_append(server->frame, data, (guint)size);
        if (lws_write(guest->socket, server->frame->data + LWS_PRE, size, LWS_WRITE_BINARY) < 0) return false;
    } while (!lws_send_pipe_choked(guest->socket));
    lws_callback_on_writable(guest->socket);
    return true;
}

static void hear_owner(WebServer *server)
{
    WORKER_LOCKED(&server->worker);
    GHashTableIter each;
    g_hash_table_iter_init(&each, server->guests);
    for (Guest *guest; g_hash_table_iter_next(&each, NULL, (void **)&guest);) {
        if (guest->outgoing.length || guest->is_closing) lws_callback_on_writable(guest->socket);
        if (guest->is_closing && !guest->is_timed)
            lws_set_timeout(guest->socket, PENDING_TIMEOUT_CLOSE_SEND, STEP_SECONDS_MAX);
        guest->is_timed = guest->is_closing;
    }
}

/* Whatever is not 0 closes the connection. */
static int on_socket(struct lws *socket, enum lws_callback_reasons reason, void *guest, void *data,
                     size_t size)
{
    WebServer *server = socket ? lws_context_user(lws_get_context(socket)) : NULL;
    bool goes_on = true;
    switch (reason) {
    case LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED: goes_on = count_connection(server, socket); break;
    case LWS_CALLBACK_WSI_DESTROY: g_hash_table_remove(server->connections, socket); break;
    case LWS_CALLBACK_HTTP: goes_on = answer(server, socket, data); break;
    case LWS_CALLBACK_HTTP_FILE_COMPLETION: goes_on = false; break;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE: goes_on = g_ascii_strcasecmp(data, "websocket") == 0; break;
    case LWS_CALLBACK_ESTABLISHED: goes_on = welcome(server, socket, guest); break;
    case LWS_CALLBACK_RECEIVE:
        goes_on = ((Guest *)guest)->socket && take_piece(server, guest, data, size);
        if (!goes_on) forget(server, guest, DISCONNECT_BAD_DATA);
        break;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        goes_on = ((Guest *)guest)->socket && write_outgoing(server, guest);
        break;
    case LWS_CALLBACK_CLOSED: forget(server, guest, DISCONNECT_LOST); break;
    case LWS_CALLBACK_EVENT_WAIT_CANCELLED:
        if (server->worker.step) hear_owner(server);
        break;
    default: break;
    }
    return goes_on ? 0 : -1;
}

static gboolean is_saying_goodbye(void *number G_GNUC_UNUSED, void *guest, void *data G_GNUC_UNUSED)
{
    return ((Guest *)guest)->is_closing;
}

static int64_t serve(void *data)
{
    WebServer *server = data;
    worker_lock(&server->worker);
    int64_t stop_by = server->stop_by;
    bool is_done =
        stop_by && (clock_now() > stop_by || !g_hash_table_find(server->guests, is_saying_goodbye, NULL));
    worker_unlock(&server->worker);
    if (is_done) {
        lws_context_destroy(server->context);
        return WORKER_DONE;
    }
    /* To the library, 0 is to wait until something happens, and less is not to wait. */
    bool waits = workers_have_threads() && !stop_by;
    lws_service(server->context, waits ? 0 : -1);
    return waits ? WORKER_AT_ONCE : clock_now() + GLANCE_MICROSECONDS;
}

/* The owner's calls */

static Guest *find_guest(const WebServer *server, int number)
{
    Guest *guest = g_hash_table_lookup(server->guests, GINT_TO_POINTER(number));
    return guest && !guest->is_closing ? guest : NULL;
}

static void collect(Pipes *pipes, Inbox *events)
{
    WebServer *server = (WebServer *)pipes;
    worker_poll(&server->worker);
    WORKER_LOCKED(&server->worker);
    for (TransportEvent event; inbox_take(&server->events, &event);) {
        Guest *guest = find_guest(server, event.peer);
        if (guest) guest->unread_bytes = 0;
        inbox_add(events, &event);
    }
}

static void send_message(Pipes *pipes, int number, GBytes *message)
{
    WebServer *server = (WebServer *)pipes;
    WORKER_LOCKED(&server->worker);
    Guest *guest = find_guest(server, number);
    if (!guest) {
        g_bytes_unref(message);
        return;
    }
    guest->queued_bytes += g_bytes_get_size(message);
    g_queue_push_tail(&guest->outgoing, message);
    server->has_news = true;
}

static size_t queued_bytes(Pipes *pipes, int number)
{
    WebServer *server = (WebServer *)pipes;
    WORKER_LOCKED(&server->worker);
    const Guest *guest = find_guest(server, number);
    return guest ? guest->queued_bytes : 0;
}

static GameName game_of(Pipes *pipes, int number)
{
    WebServer *server = (WebServer *)pipes;
    WORKER_LOCKED(&server->worker);
    const Guest *guest = find_guest(server, number);
    return guest ? guest->game : (GameName){""};
}

static size_t bytes_of_closing(const WebServer *server)
{
    size_t bytes = 0;
    GHashTableIter each;
    g_hash_table_iter_init(&each, server->guests);
    for (Guest *guest; g_hash_table_iter_next(&each, NULL, (void **)&guest);)
        bytes += guest->is_closing ? guest->queued_bytes : 0;
    return bytes;
}

static void close_pipe(Pipes *pipes, int number)
{
    WebServer *server = (WebServer *)pipes;
    WORKER_LOCKED(&server->worker);
    Guest *guest = find_guest(server, number);
    if (!guest) return;
    guest->is_closing = server->has_news = true;
    if (bytes_of_closing(server) <= GOODBYE_BYTES_MAX) return;
    g_queue_clear_full(&guest->outgoing, (GDestroyNotify)g_bytes_unref);
    guest->queued_bytes = guest->writing_bytes;
}

static void flush(Pipes *pipes)
{
    WebServer *server = (WebServer *)pipes;
    if (server->has_news) lws_cancel_service(server->context);
    server->has_news = false;
}

static void server_free(WebServer *server)
{
    g_hash_table_unref(server->site);
    g_hash_table_unref(server->connections);
    g_hash_table_unref(server->guests);
    g_byte_array_unref(server->frame);
    inbox_clear(&server->events);
    g_free(server);
}

static void destroy(Pipes *pipes)
{
    WebServer *server = (WebServer *)pipes;
    worker_lock(&server->worker);
    server->stop_by = clock_now() + GOODBYE_SECONDS_MAX * G_TIME_SPAN_SECOND;
    lws_cancel_service(server->context);
    worker_unlock(&server->worker);
    worker_finish(&server->worker);
    server_free(server);
}

static bool listen_at(WebServer *server, const HostPort *place)
{
    static const struct lws_protocols PROTOCOLS[] = {{"wayfare", on_socket, sizeof(Guest)}, {0}};
    Ip ip;
    ip_parse(place->host, &ip);
    lws_set_log_level(0, NULL);
    const struct lws_context_creation_info info = {
        .port = place->port,
        .iface = ip_is_any(ip) ? NULL : place->host,
        .protocols = PROTOCOLS,
        .gid = -1,
        .uid = -1,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND |
                   (ip_family(ip) == IP_FAMILY_V4 ? LWS_SERVER_OPTION_DISABLE_IPV6 : 0),
        .user = server,
        .max_http_header_data = HEADER_BYTES_MAX,
        .timeout_secs = STEP_SECONDS_MAX,
        .timeout_secs_ah_idle = STEP_SECONDS_MAX,
        .fd_limit_per_thread = server->connections_max + SPARE_CONNECTIONS};
    /* In two steps, since libwebsockets 4.1 leaks when lws_create_context itself cannot bind. */
    server->context = lws_create_context(&info);
    if (!server->context) return false;
    if (lws_create_vhost(server->context, &info)) return true;
    lws_context_destroy(server->context);
    return false;
}

Pipes *web_server_open(const WebOptions *options, Error *error)
{
    GHashTable *site = site_list(options->site, error);
    if (!site) return NULL;
    WebServer *server = g_new(WebServer, 1);
    *server = (WebServer){{collect, send_message, queued_bytes, close_pipe, flush, destroy, game_of},
                          .site = site,
                          .connections_max = (guint)options->max_guests + SPARE_CONNECTIONS,
                          .connections = g_hash_table_new_full(NULL, NULL, NULL, g_free),
                          .frame = g_byte_array_new(),
                          .guests = g_hash_table_new(NULL, NULL)};
    server->has_proxy = options->trusted_proxy && ip_parse(options->trusted_proxy, &server->proxy);
    if (!listen_at(server, &options->place)) {
        server_free(server);
        error_set(error, "cannot listen on TCP port %u; another program may be using it",
                  options->place.port);
        return NULL;
    }
    worker_start(&server->worker, "web", serve, server);
    return &server->pipes;
}
