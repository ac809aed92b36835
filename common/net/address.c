#include "common/net/address.h"

#include "common/base/text.h"
#include "common/platform/sockets.h"

/* Ends `text` at `mark`, and gives what followed, or NULL. */
static char *cut_at(char *text, char mark)
{
    char *found = strchr(text, mark);
    if (found) *found++ = '\0';
    return found;
}

static bool consists_of(const char *text, const char *characters)
{
    return text[strspn(text, characters)] == '\0';
}

static bool is_hex(const char *text, size_t digits)
{
    return strlen(text) == digits && consists_of(text, G_CSET_DIGITS "abcdef");
}

HostPort host_port_of(Ip ip, uint16_t port)
{
    HostPort place = {.port = port};
    g_strlcpy(place.host, ip_text(ip).text, sizeof place.host);
    return place;
}

static bool read_host_port(char *text, uint16_t default_port, HostPort *parsed, Error *error)
{
    bool is_bracketed = *text == '[', is_v6 = is_bracketed || strchr(text, ':') != strrchr(text, ':');
    char *port = is_bracketed ? cut_at(++text, ']') : is_v6 ? NULL : cut_at(text, ':');
    if (is_bracketed && (!port || (*port && *port != ':')))
        return error_set(error, "an IPv6 address is written as in [2001:db8::1]:%d", default_port);
    if (is_bracketed) port = *port ? port + 1 : NULL;
    if (!*text) return error_set(error, "the host is missing");

    Ip ip;
    if (is_v6 && !ip_parse(text, &ip)) return error_set(error, "the host is not an IPv6 address");
    g_autofree char *host = is_v6 ? g_strdup(ip_text(ip).text) : g_hostname_to_ascii(text);
    if (!host || !*host || !consists_of(host, G_CSET_a_2_z G_CSET_DIGITS ".-_:") ||
        strlen(host) > HOST_BYTES_MAX)
        return error_set(error, "the host is not a name or an address");
    guint64 number = default_port;
    if (port && !g_ascii_string_to_unsigned(port, 10, 1, UINT16_MAX, &number, NULL))
        return error_set(error, "the port must be a number from 1 to 65535");
    *parsed = (HostPort){.port = (uint16_t)number};
    g_strlcpy(parsed->host, host, sizeof parsed->host);
    return true;
}

static bool read_address(char *text, ServerAddress *address, Error *error)
{
    *address = (ServerAddress){0};
    char *fingerprint = cut_at(text, '#'), *relay = cut_at(text, '+');
    const char *secret = fingerprint ? cut_at(fingerprint, '-') : NULL;
    for (int i = 0; text; i++) {
        if (i == ADDRESS_HOSTS_MAX) return error_set(error, "it has more than %d hosts", ADDRESS_HOSTS_MAX);
        char *rest = cut_at(text, ',');
        if (!read_host_port(text, i ? address->hosts[0].port : DEFAULT_PORT, &address->hosts[i], error))
            return false;
        text = rest;
    }
    if (relay && !read_host_port(relay, DEFAULT_RELAY_PORT, &address->relay, error))
        return error_wrap(error, "the relay after +");
    if (fingerprint ? !is_hex(fingerprint, FINGERPRINT_DIGITS) : relay != NULL)
        return error_set(error, "the fingerprint after # must be %d hex digits", FINGERPRINT_DIGITS);
    if (secret && !is_hex(secret, SECRET_DIGITS))
        return error_set(error, "the secret after the fingerprint must be %d hex digits", SECRET_DIGITS);
    if (fingerprint) g_strlcpy(address->fingerprint, fingerprint, sizeof address->fingerprint);
    if (secret) g_strlcpy(address->secret, secret, sizeof address->secret);
    return true;
}

/* Normalising turns an input method's full-width colon and digits into ASCII. */
static char *tidy(const char *typed)
{
    g_autofree char *valid = g_utf8_make_valid(typed, -1),
                    *normal = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    return g_ascii_strdown(g_strstrip(normal), -1);
}

static bool refuse(const char *typed, Error *error)
{
    g_autofree char *valid = g_utf8_make_valid(typed, -1), *start = text_start(valid, 80),
                    *shown = text_printable(start);
    return error_wrap(error, "bad address \"%s\"", shown);
}

bool host_port_parse(const char *text, uint16_t default_port, HostPort *parsed, Error *error)
{
    g_autofree char *tidied = tidy(text);
    return read_host_port(tidied, default_port, parsed, error) || refuse(text, error);
}

bool address_parse(const char *text, ServerAddress *address, Error *error)
{
    g_autofree char *tidied = tidy(text);
    return read_address(tidied, address, error) || refuse(text, error);
}

static HostText text_unless_default(const HostPort *place, int default_port)
{
    HostText text;
    int length =
        g_snprintf(text.text, sizeof text.text, strchr(place->host, ':') ? "[%s]" : "%s", place->host);
    if (place->port != default_port)
        g_snprintf(text.text + length, sizeof text.text - (size_t)length, ":%u", place->port);
    return text;
}

HostText host_port_text(const HostPort *place)
{
    return text_unless_default(place, -1);
}

char *address_format(const ServerAddress *address)
{
    GString *text = g_string_new(host_port_text(address->hosts).text);
    for (int i = 1; i < ADDRESS_HOSTS_MAX && address->hosts[i].port; i++)
        g_string_append_printf(text, ",%s",
                               text_unless_default(&address->hosts[i], address->hosts->port).text);
    if (address->relay.port)
        g_string_append_printf(text, "+%s", text_unless_default(&address->relay, DEFAULT_RELAY_PORT).text);
    if (*address->fingerprint) g_string_append_printf(text, "#%s", address->fingerprint);
    if (*address->secret) g_string_append_printf(text, "-%s", address->secret);
    return g_string_free(text, FALSE);
}

void address_add_host(ServerAddress *address, const HostPort *place)
{
    for (HostPort *each = address->hosts; each < address->hosts + ADDRESS_HOSTS_MAX; each++) {
        if (!each->port) *each = *place;
        if (each->port == place->port && g_str_equal(each->host, place->host)) return;
    }
}

bool address_is_private(const char *ip)
{
    Ip parsed;
    return ip_parse(ip, &parsed) && ip_is_private(parsed);
}

bool address_is_loopback(const char *ip)
{
    Ip parsed;
    return ip_parse(ip, &parsed) && ip_is_loopback(parsed);
}

IpText address_subscriber(const char *ip)
{
    Ip parsed;
    if (ip_parse(ip, &parsed)) return ip_text(ip_subscriber(parsed));
    IpText same;
    g_strlcpy(same.text, ip, sizeof same.text);
    return same;
}

char *address_explain_no_answer(const ServerAddress *address)
{
    return g_strdup_printf("no answer from %s: is the server running, and is UDP port %u forwarded to it?",
                           host_port_text(address->hosts).text, address->hosts->port);
}

Ip address_of_this_machine(void)
{
    Ip ip = IP_LOOPBACK_V4;
    if (ip_of_default_route(IP_FAMILY_V4, &ip)) return ip;
    g_autoptr(GArray) networks = networks_list();
    return networks->len > 0 ? g_array_index(networks, Network, 0).own : ip;
}
