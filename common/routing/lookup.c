#include "common/routing/lookup.h"

#include "common/net/address.h"
#include "common/platform/worker.h"

struct Lookup {
    char host[HOST_BYTES_MAX + 1];
    bool is_name;
    Worker worker; /* only for a name; the rest is the worker's until it is done */
    IpList found;
};

static int64_t resolve(void *data)
{
    Lookup *lookup = data;
    lookup->found = ip_resolve(lookup->host);
    return WORKER_DONE;
}

Lookup *lookup_start(const char *host)
{
    Lookup *lookup = g_new0(Lookup, 1);
    g_strlcpy(lookup->host, host, sizeof lookup->host);
    lookup->found.count = ip_parse(host, lookup->found.all);
    lookup->is_name = !lookup->found.count;
    if (lookup->is_name) worker_start(&lookup->worker, "lookup", resolve, lookup);
    return lookup;
}

bool lookup_is_done(Lookup *lookup, IpList *found)
{
    if (lookup->is_name && !worker_poll(&lookup->worker)) return false;
    *found = lookup->found;
    /* A server that listens on every address is called that way too, but answers from loopback. */
    for (Ip *ip = found->all; ip < found->all + found->count; ip++)
        if (ip_is_any(*ip)) *ip = ip_family(*ip) == IP_FAMILY_V4 ? IP_LOOPBACK_V4 : IP_LOOPBACK_V6;
    return true;
}

void lookup_free(Lookup *lookup)
{
    if (lookup->is_name)
        worker_abandon(&lookup->worker, 0, g_free);
    else
        g_free(lookup);
}
