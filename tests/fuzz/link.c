/* One text, read as an invitation, as a request's path, as X-Forwarded-For and as a LAN game's answer. */
#include "common/websocket/link.h"
#include "common/base/text.h"
#include "common/udp/discovery.h"
#include "tests/fuzz/fuzz.h"

/* A link through a relay must lead to its game, and hold the secret only where no request takes it. */
static void try_link(const ServerAddress *address)
{
    g_autofree char *link = link_through_relay(address);
    char *hash = strchr(link, '#');
    ServerAddress taken;
    g_autofree char *as_the_page_joins = g_strconcat("relay", hash, NULL);
    g_assert(address_parse(as_the_page_joins, &taken, &(Error){0}) &&
             g_str_equal(taken.secret, address->secret));
    *hash = '\0';
    const char *rest;
    GameName game = link_read_path(strchr(link + strlen("http://"), '/'), &rest);
    g_assert(g_str_equal(rest, "/") &&
             g_str_equal(game.text, game_name(taken.fingerprint, address->hosts->port).text));
}

static void try_invitation(const char *text)
{
    ServerAddress address, again;
    if (!address_parse(text, &address, &(Error){0})) return;
    g_autofree char *written = address_format(&address);
    g_assert(address_parse(written, &again, &(Error){0}));
    g_autofree char *rewritten = address_format(&again);
    g_assert(g_str_equal(written, rewritten));
    if (address.relay.port) try_link(&address);
}

static void try_request(const char *text)
{
    const char *rest;
    GameName game = link_read_path(text, &rest);
    g_autofree char *whole = g_strconcat(*game.text ? "/" : "", game.text, rest, NULL);
    g_assert(g_str_equal(whole, text));

    /* Whatever a guest sends, the entry that the proxy adds is the one that counts. */
    Ip ip;
    g_assert(!link_read_forwarded(text, &ip) || !ip_is_any(ip));
    g_autofree char *forwarded = g_strconcat(text, ", 192.0.2.7", NULL);
    g_assert(link_read_forwarded(forwarded, &ip) && ip_equal(ip, IP_V4(192, 0, 2, 7)));
}

void fuzz_one(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_text(data, size);
    try_invitation(text);
    try_request(text);
    char texts[DISCOVERY_TITLE_BYTES_MAX] = "";
    if (size) memcpy(texts, data, MIN(size, sizeof texts));
    GameNotice notice = discovery_read_texts(texts);
    g_assert(text_is_plain(notice.title) && text_is_plain(notice.host_name));
}

void fuzz_make_seeds(void)
{
    fuzz_offer_text("203.0.113.7:28001,inn.example,[2001:db8::7]:9+relay.example:1#21291320f461e24d34e4-"
                    "9c0d5e7a41b3f2866d1e");
    fuzz_offer_text("茶馆.example：２８０００");
    fuzz_offer_text("/21291320f461e24d34e4-28000/site.json");
    fuzz_offer_text("10.0.0.1,::ffff:1.2.3.4 , 2001:db8::1");
    fuzz_offer("An inn\0Ann", sizeof "An inn\0Ann");
}
