#include "server/host/hosting.h"

#include "common/base/log.h"
#include "common/platform/files.h"
#include "common/proto/message.h"
#include "common/secure/secure.h"
#include "common/udp/remote.h"
#include "common/websocket/pipe_transport.h"
#include "common/websocket/site.h"
#include "common/websocket/web_server.h"
#include "server/session/knocks.h"

/* For consoles, and for players who come back before their old connection has timed out. */
enum { SPARE_PEERS = 16 };

enum { DISCOVERY_TICKS = 2 };

static int most_peers(const ServerOptions *options)
{
    return options->max_players + SPARE_PEERS + KNOCKS_MAX;
}

Transport *hosting_open(Hosting *hosting, const ServerOptions *options, const Identity *identity,
                        Error *error)
{
    ListenOptions listen = {.identity = identity,
                            .version = PROTOCOL_VERSION,
                            .bind = options->bind,
                            .port = (uint16_t)options->port,
                            .max_peers = most_peers(options),
                            .registration = registration_create(identity)};
    Transport *transport = remote_listen(&listen, &hosting->bound, error);
    if (!transport) {
        registration_destroy(listen.registration);
        return NULL;
    }
    hosting->is_open = true;
    hosting->registration = listen.registration;
    hosting->has_both_families = !options->bind || g_str_equal(hosting->bound.hosts->host, "::");
    hosting->responder = responder_start(&hosting->bound);
    return transport;
}

Transport *hosting_open_web(const Hosting *hosting, const ServerOptions *options, const Identity *identity,
                            Error *error)
{
    g_autofree char *site = site_folder();
    WebOptions web = {site, web_place_beside(hosting->bound.hosts, hosting->has_both_families),
                      most_peers(options), options->trusted_proxy};
    Pipes *pipes = web_server_open(&web, error);
    if (!pipes) error_wrap(error, "cannot serve the page");
    return pipes ? secure_listen(pipe_transport_listen(pipes), identity, PROTOCOL_VERSION, web.max_guests)
                 : NULL;
}

static void set_forwarding(Forwarding *forwarding, const char *protocol, uint16_t port, bool on)
{
    if (on == (forwarding->request != NULL)) return;
    upnp_close(forwarding->request);
    *forwarding = (Forwarding){protocol, on ? upnp_open(protocol, port) : NULL};
}

/* The options have been checked. */
static HostPort read_place(const char *text, uint16_t default_port)
{
    HostPort place = {0};
    if (text) host_port_parse(text, default_port, &place, &(Error){0});
    return place;
}

void hosting_follow_options(Hosting *hosting, const ServerOptions *options)
{
    uint16_t port = hosting->bound.hosts->port;
    hosting->serves_page = options->web;
    hosting->is_link_due = true;
    set_forwarding(&hosting->udp, "UDP", port, options->upnp);
    set_forwarding(&hosting->tcp, "TCP", port, options->upnp && options->web);
    hosting->public_address = read_place(options->public_address, port);
    hosting->relay = read_place(options->relay, DEFAULT_RELAY_PORT);
    registration_aim(hosting->registration, hosting->relay.port ? &hosting->relay : NULL,
                     options->relay_password,
                     hosting->public_address.port ? hosting->public_address.port : port);
}

RelayState hosting_relay_state(const Hosting *hosting, Error *error)
{
    return hosting->is_open ? registration_state(hosting->registration, error) : RELAY_NONE;
}

void hosting_close(Hosting *hosting)
{
    g_clear_pointer(&hosting->responder, responder_stop);
    upnp_close(hosting->udp.request);
    upnp_close(hosting->tcp.request);
    g_clear_pointer(&hosting->registration, registration_destroy);
    *hosting = (Hosting){0};
}

static void report_forwarding(Forwarding *forwarding, uint16_t port)
{
    if (!forwarding->request) return;
    char outside[IP_TEXT_BYTES];
    Error error;
    ForwardState state = upnp_state(forwarding->request, outside, &error);
    if (forwarding->is_reported) return;
    forwarding->is_reported = state != FORWARD_PENDING;
    if (state == FORWARD_OPEN)
        log_info("the router forwards %s:%d here for %s", outside, port, forwarding->protocol);
    if (state == FORWARD_FAILED)
        log_warning("%s; forward %s port %d by hand, or use a relay", error.text, forwarding->protocol, port);
}

static void report_relay(Hosting *hosting)
{
    Error error;
    RelayState state = hosting_relay_state(hosting, &error);
    if (state == hosting->relay_reported) return;
    hosting->relay_reported = state;
    if (state == RELAY_REGISTERED)
        log_info("guests can come through the relay %s", host_port_text(&hosting->relay).text);
    if (state == RELAY_FAILED) log_warning("%s", error.text);
}

void hosting_tick(Hosting *hosting, uint32_t tick, const Game *game, int max_players, bool has_password,
                  const char *host_name)
{
    report_forwarding(&hosting->udp, hosting->bound.hosts->port);
    report_forwarding(&hosting->tcp, hosting->bound.hosts->port);
    report_relay(hosting);
    if (!hosting->responder || tick % DISCOVERY_TICKS != 0) return;
    GameNotice notice = {.title = "",
                         .players = (int)game->world->clients->len,
                         .max_players = max_players,
                         .version = PROTOCOL_VERSION,
                         .has_password = has_password};
    g_strlcpy(notice.title, game->loaded->content->mission->title, sizeof notice.title);
    g_strlcpy(notice.host_name, host_name, sizeof notice.host_name);
    responder_service(hosting->responder, &notice);
}

static void extend_reach(Reach *reach, const HostPort *place, ReachKind if_public)
{
    ReachKind kind = address_is_loopback(place->host)  ? REACH_THIS_MACHINE
                     : address_is_private(place->host) ? REACH_LAN
                                                       : if_public;
    reach->kind = MAX(reach->kind, kind);
}

static void add_way(ServerAddress *address, Reach *reach, HostPort place, ReachKind if_public)
{
    if (address_is_loopback(place.host) && address->hosts->port) return;
    address_add_host(address, &place);
    extend_reach(reach, &place, if_public);
}

/* By the public address, the router and this machine's own address, in that order. */
static ServerAddress list_ways(const Hosting *hosting, const Forwarding *forwarding, const Secret *secret,
                               Reach *reach)
{
    uint16_t port = hosting->bound.hosts->port;
    ServerAddress address = {.relay = hosting->relay};
    g_strlcpy(address.fingerprint, hosting->bound.fingerprint, sizeof address.fingerprint);
    g_strlcpy(address.secret, secret->text, sizeof address.secret);
    *reach = (Reach){0};
    if (hosting->public_address.port) add_way(&address, reach, hosting->public_address, REACH_FORWARDED);

    HostPort outside = {.port = port};
    if (forwarding->request) {
        ForwardState state = upnp_state(forwarding->request, outside.host, &reach->problem);
        if (state == FORWARD_OPEN) add_way(&address, reach, outside, REACH_ANYONE);
        reach->is_pending = state == FORWARD_PENDING;
    }
    Ip ip;
    ip_parse(hosting->bound.hosts->host, &ip);
    if (ip_is_any(ip)) ip = address_of_this_machine();
    add_way(&address, reach, host_port_of(ip, port),
            ip_family(ip) == IP_FAMILY_V4 ? REACH_ANYONE : REACH_IPV6);
    reach->is_pending |= hosting_relay_state(hosting, &reach->problem) == RELAY_PENDING;
    return address;
}

char *hosting_invitation(const Hosting *hosting, const Secret *secret, Reach *reach)
{
    if (!hosting->is_open) return NULL;
    ServerAddress address = list_ways(hosting, &hosting->udp, secret, reach);
    Ip ip;
    if (hosting->has_both_families && ip_of_default_route(IP_FAMILY_V6, &ip) && !ip_is_link_local(ip))
        add_way(&address, reach, host_port_of(ip, hosting->bound.hosts->port), REACH_IPV6);
    if (hosting_relay_state(hosting, &(Error){0}) == RELAY_REGISTERED)
        extend_reach(reach, &hosting->relay, REACH_ANYONE);
    return address_format(&address);
}

char *hosting_link(const Hosting *hosting, const Secret *secret, Reach *reach)
{
    if (!hosting->is_open) return NULL;
    ServerAddress address = list_ways(hosting, &hosting->tcp, secret, reach);
    bool is_relay_of_use = registration_has_page(hosting->registration);
    Reach relayed = {0};
    extend_reach(&relayed, &hosting->relay, REACH_ANYONE);
    bool has_better =
        hosting->public_address.port || reach->kind == REACH_ANYONE || reach->kind > relayed.kind;
    if (hosting->serves_page && (has_better || !is_relay_of_use)) {
        if (!has_better && hosting_relay_state(hosting, &(Error){0}) == RELAY_REGISTERED)
            error_set(&reach->problem, "the relay %s does not carry browsers, as it runs without --web",
                      host_port_text(&hosting->relay).text);
        return link_to_server(&address);
    }
    if (!is_relay_of_use) return NULL;
    reach->kind = relayed.kind;
    return link_through_relay(&address);
}

void hosting_report_link(Hosting *hosting, const Secret *secret)
{
    if (!hosting->is_open) return;
    bool relay_has_page = registration_has_page(hosting->registration);
    hosting->is_link_due |= relay_has_page != hosting->relay_had_page;
    hosting->relay_had_page = relay_has_page;
    if (!hosting->is_link_due) return;
    Reach reach;
    g_autofree char *link = hosting_link(hosting, secret, &reach);
    hosting->is_link_due = reach.is_pending;
    if (link && !reach.is_pending) log_info("link: %s%s", link, reach_remark(&reach));
}

const char *reach_remark(const Reach *reach)
{
    if (reach->is_pending || reach->kind > REACH_IPV6) return "";
    return reach->kind == REACH_IPV6 ? " (LAN and IPv6 only)" : " (LAN only)";
}

bool hosting_check_files(const Content *content, char *const *allowed_folders, Error *error)
{
    g_autoptr(GPtrArray) withheld = content_withheld_files(content, allowed_folders);
    if (withheld->len == 0) return true;
    g_autofree char *folder = g_path_get_dirname(withheld->pdata[0]), *quoted = g_shell_quote(folder);
    return error_set(error,
                     "cannot host %s: guests would be sent %s, which is outside the mission and its mods; "
                     "move it into the mission, or give --allow-folder %s",
                     content->mission->name, (char *)withheld->pdata[0], quoted);
}
