#include "server/relay/quota.h"

enum { SUBSCRIBERS_MAX = 32768 };

bool allowance_spend(Allowance *allowance, int64_t amount, int64_t per_second, int burst_seconds, int64_t now)
{
    int64_t until = MAX(allowance->spent_until, now) + amount * G_USEC_PER_SEC / per_second;
    if (until > now + burst_seconds * G_TIME_SPAN_SECOND) return false;
    allowance->spent_until = until;
    return true;
}

GHashTable *subscribers_create(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

Subscriber *subscribers_find(GHashTable *subscribers, Ip ip)
{
    IpText name = ip_text(ip_subscriber(ip));
    Subscriber *subscriber = g_hash_table_lookup(subscribers, name.text);
    if (subscriber || g_hash_table_size(subscribers) >= SUBSCRIBERS_MAX) return subscriber;
    subscriber = g_new0(Subscriber, 1);
    g_hash_table_insert(subscribers, g_strdup(name.text), subscriber);
    return subscriber;
}

static gboolean holds_nothing(G_GNUC_UNUSED void *name, void *value, void *now)
{
    const Subscriber *subscriber = value;
    return !subscriber->games && !subscriber->circuits &&
           MAX(subscriber->requests.spent_until, subscriber->guesses.spent_until) <= *(int64_t *)now;
}

void subscribers_sweep(GHashTable *subscribers, int64_t now)
{
    g_hash_table_foreach_remove(subscribers, holds_nothing, &now);
}
