#include "common/net/lookup.h"

#include "common/net/udp.h"

struct Lookup {
    char host[HOST_BYTES_MAX + 1];
    ENetAddress address;
    gint state; /* atomic; `address` belongs to the thread until this is set */
};

static void *resolve(void *data)
{
    Lookup *lookup = data;
    bool found = enet_address_set_host(&lookup->address, lookup->host) == 0;
    g_atomic_int_set(&lookup->state, found ? LOOKUP_FOUND : LOOKUP_FAILED);
    lookup_free(lookup);
    return NULL;
}

Lookup *lookup_start(const char *host)
{
    Lookup *lookup = g_atomic_rc_box_new0(Lookup);
    g_strlcpy(lookup->host, host, sizeof lookup->host);
    if (enet_address_set_host_ip(&lookup->address, host) == 0)
        lookup->state = LOOKUP_FOUND;
    else
        g_thread_unref(g_thread_new("lookup", resolve, g_atomic_rc_box_acquire(lookup)));
    return lookup;
}

LookupState lookup_state(Lookup *lookup, uint32_t *ip)
{
    LookupState state = g_atomic_int_get(&lookup->state);
    if (state == LOOKUP_FOUND) *ip = lookup->address.host;
    return state;
}

void lookup_free(Lookup *lookup)
{
    g_atomic_rc_box_release(lookup);
}
