#include "common/websocket/link.h"

GameName game_name(const char *fingerprint, uint16_t port)
{
    GameName name;
    g_snprintf(name.text, sizeof name.text, "%.*s-%u", FINGERPRINT_DIGITS, fingerprint, port);
    return name;
}

static char *format(const ServerAddress *invitation, const HostPort *place, const char *folder)
{
    return g_strdup_printf("http://%s/%s%s#%s%s%s", host_port_text(place).text, folder, *folder ? "/" : "",
                           invitation->fingerprint, *invitation->secret ? "-" : "", invitation->secret);
}

char *link_to_server(const ServerAddress *invitation)
{
    return format(invitation, invitation->hosts, "");
}

char *link_through_relay(const ServerAddress *invitation)
{
    return format(invitation, &invitation->relay,
                  game_name(invitation->fingerprint, invitation->hosts->port).text);
}

GameName link_read_path(const char *path, const char **rest)
{
    GameName name = {""};
    *rest = path;
    if (*path != '/' || strspn(path + 1, G_CSET_DIGITS "abcdef") != FINGERPRINT_DIGITS) return name;
    const char *dash = path + 1 + FINGERPRINT_DIGITS;
    if (*dash != '-') return name;
    const char *end = dash + 1 + strspn(dash + 1, G_CSET_DIGITS);
    if (end == dash + 1 || *end != '/' || (size_t)(end - path) > sizeof name.text) return name;
    g_strlcpy(name.text, path + 1, (size_t)(end - path));
    *rest = end;
    return name;
}

bool link_read_forwarded(const char *header, Ip *ip)
{
    const char *comma = strrchr(header, ',');
    g_autofree char *last = g_strdup(comma ? comma + 1 : header);
    return ip_parse(g_strstrip(last), ip) && !ip_is_any(*ip);
}
