#include "common/net/upnp.h"

#include "common/net/udp.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>

/* A lease that is renewed means that a crash does not leave the port open for good. */
#define LEASE_SECONDS "3600"

enum {
    RENEW_SECONDS = 1200,
    SEARCH_MS = 2000,
    SEARCH_HOPS = 2,
    CLOSE_WAIT_SECONDS = 3,
    ONLY_PERMANENT_LEASES = 725, /* a router's error code */
};

/* Counted: the thread may outlive its owner when the router is slow. */
struct PortForward {
    char port[8];
    GMutex lock;
    GCond changed;
    ForwardState state;
    char external_ip[IP_TEXT_BYTES];
    Error error;
    bool closing, router_found, finished;
};

typedef struct {
    struct UPNPUrls urls;
    struct IGDdatas description;
    char own_ip[64];
} Router;

static void forward_clear(void *data)
{
    PortForward *forward = data;
    g_mutex_clear(&forward->lock);
    g_cond_clear(&forward->changed);
}

static void raise_flag(PortForward *forward, bool *flag)
{
    g_mutex_lock(&forward->lock);
    *flag = true;
    g_cond_broadcast(&forward->changed);
    g_mutex_unlock(&forward->lock);
}

static bool await_flag(PortForward *forward, const bool *flag, int seconds)
{
    int64_t until = g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND;
    g_mutex_lock(&forward->lock);
    while (!*flag && g_cond_wait_until(&forward->changed, &forward->lock, until)) {
    }
    bool raised = *flag;
    g_mutex_unlock(&forward->lock);
    return raised;
}

static bool find_router(Router *router, Error *error)
{
    int failure;
    struct UPNPDev *devices =
        upnpDiscover(SEARCH_MS, NULL, "", UPNP_LOCAL_PORT_ANY, 0, SEARCH_HOPS, &failure);
#if MINIUPNPC_API_VERSION >= 18
    UPNP_GetValidIGD(devices, &router->urls, &router->description, router->own_ip, sizeof router->own_ip,
                     NULL, 0);
#else
    UPNP_GetValidIGD(devices, &router->urls, &router->description, router->own_ip, sizeof router->own_ip);
#endif
    freeUPNPDevlist(devices);
    return (router->urls.controlURL && *router->description.first.servicetype) ||
           error_set(error, "no router answered; UPnP may be switched off");
}

static int request_lease(const Router *router, const char *port, const char *seconds)
{
    return UPNP_AddPortMapping(router->urls.controlURL, router->description.first.servicetype, port, port,
                               router->own_ip, "Wayfare", "UDP", NULL, seconds);
}

static bool add_mapping(const Router *router, const char *port, char external_ip[IP_TEXT_BYTES], Error *error)
{
    ENetAddress outside;
    int code = UPNP_GetExternalIPAddress(router->urls.controlURL, router->description.first.servicetype,
                                         external_ip);
    if (code != 0 || enet_address_set_host_ip(&outside, external_ip) != 0 || outside.host == ENET_HOST_ANY)
        return error_set(error, "the router has no address on the internet");
    code = request_lease(router, port, LEASE_SECONDS);
    if (code == ONLY_PERMANENT_LEASES) code = request_lease(router, port, "0");
    if (code == 0) return true;
    const char *name = strupnperror(code);
    return error_set(error, "the router refused with error %d (%s)", code, name ? name : "unknown");
}

static void publish(PortForward *forward, bool open, const char *external_ip, const Error *error)
{
    g_mutex_lock(&forward->lock);
    forward->state = open ? FORWARD_OPEN : FORWARD_FAILED;
    g_strlcpy(forward->external_ip, external_ip, IP_TEXT_BYTES);
    if (!open) error_set(&forward->error, "cannot open UDP port %s by UPnP: %s", forward->port, error->text);
    g_mutex_unlock(&forward->lock);
}

static void keep_open(PortForward *forward, const Router *router)
{
    bool ever_open = false;
    for (int wait = 0; !await_flag(forward, &forward->closing, wait); wait = RENEW_SECONDS) {
        char external_ip[IP_TEXT_BYTES] = "";
        Error error;
        bool open = add_mapping(router, forward->port, external_ip, &error);
        publish(forward, open, external_ip, &error);
        ever_open |= open;
    }
    if (ever_open)
        UPNP_DeletePortMapping(router->urls.controlURL, router->description.first.servicetype, forward->port,
                               "UDP", NULL);
}

static void *run(void *data)
{
    PortForward *forward = data;
    Router router = {0};
    Error error;
    if (find_router(&router, &error)) {
        raise_flag(forward, &forward->router_found);
        keep_open(forward, &router);
    } else {
        publish(forward, false, "", &error);
    }
    FreeUPNPUrls(&router.urls);
    raise_flag(forward, &forward->finished);
    g_atomic_rc_box_release_full(forward, forward_clear);
    return NULL;
}

PortForward *upnp_open(uint16_t port)
{
    PortForward *forward = g_atomic_rc_box_new0(PortForward);
    g_snprintf(forward->port, sizeof forward->port, "%u", port);
    g_mutex_init(&forward->lock);
    g_cond_init(&forward->changed);
    g_thread_unref(g_thread_new("upnp", run, g_atomic_rc_box_acquire(forward)));
    return forward;
}

ForwardState upnp_state(PortForward *forward, char external_ip[IP_TEXT_BYTES], Error *error)
{
    g_mutex_lock(&forward->lock);
    ForwardState state = forward->state;
    if (state == FORWARD_OPEN) g_strlcpy(external_ip, forward->external_ip, IP_TEXT_BYTES);
    if (state == FORWARD_FAILED) *error = forward->error;
    g_mutex_unlock(&forward->lock);
    return state;
}

void upnp_close(PortForward *forward)
{
    if (!forward) return;
    raise_flag(forward, &forward->closing);
    /* A thread that is still searching will see the flag before it opens anything. */
    if (await_flag(forward, &forward->router_found, 0))
        await_flag(forward, &forward->finished, CLOSE_WAIT_SECONDS);
    g_atomic_rc_box_release_full(forward, forward_clear);
}
