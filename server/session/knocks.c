#include "server/session/knocks.h"

#include "common/base/each.h"
#include "common/base/log.h"

/* For one address. */
enum { WAITING_MAX = 4, KNOCKS_BURST = 6, SECONDS_A_KNOCK = 60 };

Knocks knocks_none(void)
{
    return (Knocks){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
}

void knocks_clear(Knocks *knocks)
{
    g_hash_table_unref(knocks->allowances);
}

GPtrArray *knocks_waiting(const Roster *roster)
{
    GPtrArray *waiting = g_ptr_array_new();
    FOR_EACH (Session, session, roster->sessions)
        if (session->login.knock_ends && !session->endpoint.closed) g_ptr_array_add(waiting, session);
    return waiting;
}

const char *knock_wish(const Session *session)
{
    const Login *login = &session->login;
    return login->claims ? "have that character" : login->kind == CLIENT_SPECTATOR ? "watch" : "join";
}

static gboolean is_forgotten(void *address G_GNUC_UNUSED, void *until, void *now)
{
    return *(int64_t *)until <= *(int64_t *)now;
}

static bool spend_allowance(Knocks *knocks, const char *address, int64_t now)
{
    const int64_t cost = (int64_t)SECONDS_A_KNOCK * G_USEC_PER_SEC;
    g_hash_table_foreach_remove(knocks->allowances, is_forgotten, &now);
    const int64_t *spent = g_hash_table_lookup(knocks->allowances, address);
    int64_t until = (spent ? *spent : now) + cost;
    if (until > now + KNOCKS_BURST * cost) return false;
    g_hash_table_replace(knocks->allowances, g_strdup(address), g_memdup2(&until, sizeof until));
    return true;
}

bool knocks_add(Knocks *knocks, const Roster *roster, Session *session, int64_t now, Error *error)
{
    Endpoint *endpoint = &session->endpoint;
    g_autoptr(GPtrArray) waiting = knocks_waiting(roster);
    int others = 0, neighbours = 0;
    FOR_EACH (Session, other, waiting) {
        if (g_str_equal(other->endpoint.key.text, endpoint->key.text)) {
            session_dismiss(other, GOODBYE_REPLACED, "this key has knocked again from elsewhere");
            continue;
        }
        others++;
        neighbours += g_str_equal(other->endpoint.subscriber.text, endpoint->subscriber.text);
    }
    if (others >= KNOCKS_MAX || neighbours >= WAITING_MAX)
        return error_set(error, "too many are waiting to be let in; try later, or ask for an invitation");
    if (!spend_allowance(knocks, endpoint->subscriber.text, now))
        return error_set(error, "too many knocks; wait a minute, or ask for an invitation");

    session->login.knock_ends = now + (int64_t)KNOCK_SECONDS * G_USEC_PER_SEC;
    session->progress.deadline = 0;
    endpoint_send(endpoint, &(Message){MSG_WAIT});
    log_info("%s knocks from %s with key %.12s, and asks to %s: answer with `admit NAME` or `deny NAME`",
             session->login.name, endpoint->address, endpoint->key.text, knock_wish(session));
    return true;
}

void knocks_tell_admins(const Roster *roster)
{
    g_autoptr(GPtrArray) waiting = knocks_waiting(roster);
    const Session *first = waiting->len ? waiting->pdata[0] : NULL;
    FOR_EACH (Session, session, roster->sessions) {
        Message message = {MSG_KNOCK};
        KnownKnock known = {0};
        if (first && session->login.rights == RIGHTS_ADMIN) {
            known = (KnownKnock){first->id, waiting->len};
            message.knock = (Knock){
                waiting->len,      first->login.name,  first->endpoint.key.text, first->endpoint.address,
                first->login.kind, first->login.claims};
        }
        bool is_news = known.session != session->knock.session || known.count != session->knock.count;
        if (!is_news || !session_is_in_game(session)) continue;
        session->knock = known;
        endpoint_send(&session->endpoint, &message);
    }
}
