#include "common/udp/upnp.h"

#include "common/platform/clock.h"
#include "common/platform/worker.h"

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

typedef struct {
    struct UPNPUrls urls;
    struct IGDdatas description;
    char own_ip[64];
} Router;

struct PortForward {
    Worker worker;
    const char *protocol;
    char port[8];

    /* The worker's own. */
    Router router;
    bool ever_open;

    /* Under the lock. */
    bool router_found;
    ForwardState state;
    char external_ip[IP_TEXT_BYTES];
    Error error;
};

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

static int request_lease(const PortForward *forward, const char *seconds)
{
    const Router *router = &forward->router;
    return UPNP_AddPortMapping(router->urls.controlURL, router->description.first.servicetype, forward->port,
                               forward->port, router->own_ip, "Wayfare", forward->protocol, NULL, seconds);
}

static bool add_mapping(const PortForward *forward, char external_ip[IP_TEXT_BYTES], Error *error)
{
    const Router *router = &forward->router;
    Ip outside;
    int code = UPNP_GetExternalIPAddress(router->urls.controlURL, router->description.first.servicetype,
                                         external_ip);
    if (code != 0 || !ip_parse(external_ip, &outside) || ip_is_any(outside))
        return error_set(error, "the router has no address on the internet");
    if (ip_is_private(outside))
        return error_set(error, "the router's own address, %s, is behind another router or the provider's",
                         external_ip);
    code = request_lease(forward, LEASE_SECONDS);
    if (code == ONLY_PERMANENT_LEASES) code = request_lease(forward, "0");
    if (code == 0) return true;
    const char *name = strupnperror(code);
    return error_set(error, "the router refused with error %d (%s)", code, name ? name : "unknown");
}

static void publish(PortForward *forward, bool open, const char *external_ip, const Error *error)
{
    WORKER_LOCKED(&forward->worker);
    forward->state = open ? FORWARD_OPEN : FORWARD_FAILED;
    g_strlcpy(forward->external_ip, external_ip, IP_TEXT_BYTES);
    if (!open)
        error_set(&forward->error, "cannot open %s port %s by UPnP: %s", forward->protocol, forward->port,
                  error->text);
}

static int64_t search(PortForward *forward)
{
    Error error;
    if (!find_router(&forward->router, &error)) {
        publish(forward, false, "", &error);
        return WORKER_DONE;
    }
    WORKER_LOCKED(&forward->worker);
    forward->router_found = true;
    return WORKER_AT_ONCE;
}

static int64_t work(void *data)
{
    PortForward *forward = data;
    const Router *router = &forward->router;
    if (worker_is_closing(&forward->worker)) {
        if (forward->ever_open)
            UPNP_DeletePortMapping(router->urls.controlURL, router->description.first.servicetype,
                                   forward->port, forward->protocol, NULL);
        return WORKER_DONE;
    }
    if (!forward->router_found) return search(forward);

    char external_ip[IP_TEXT_BYTES] = "";
    Error error;
    bool open = add_mapping(forward, external_ip, &error);
    publish(forward, open, external_ip, &error);
    forward->ever_open |= open;
    return clock_now() + RENEW_SECONDS * G_TIME_SPAN_SECOND;
}

PortForward *upnp_open(const char *protocol, uint16_t port)
{
    PortForward *forward = g_new0(PortForward, 1);
    forward->protocol = protocol;
    g_snprintf(forward->port, sizeof forward->port, "%u", port);
    worker_start(&forward->worker, "upnp", work, forward);
    return forward;
}

ForwardState upnp_state(PortForward *forward, char external_ip[IP_TEXT_BYTES], Error *error)
{
    worker_poll(&forward->worker);
    WORKER_LOCKED(&forward->worker);
    if (forward->state == FORWARD_OPEN) g_strlcpy(external_ip, forward->external_ip, IP_TEXT_BYTES);
    if (forward->state == FORWARD_FAILED) *error = forward->error;
    return forward->state;
}

static void release(void *data)
{
    PortForward *forward = data;
    FreeUPNPUrls(&forward->router.urls);
    g_free(forward);
}

void upnp_close(PortForward *forward)
{
    if (!forward) return;
    /* A worker that is still searching will find that it is closing before it opens anything. */
    worker_lock(&forward->worker);
    int64_t patience = forward->router_found ? CLOSE_WAIT_SECONDS * G_TIME_SPAN_SECOND : 0;
    worker_unlock(&forward->worker);
    worker_abandon(&forward->worker, clock_now() + patience, release);
}
