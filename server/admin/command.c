#include "server/admin/command.h"

#include "common/base/each.h"

enum { KEY_PREFIX_MIN = 8 };

bool call_reply_with_json(Call *call, json_t *value)
{
    g_autofree char *line = world_encode(value);
    g_string_append(call->reply, line);
    return true;
}

bool call_reply_with(Call *call, const Table *table)
{
    if (call->json) return call_reply_with_json(call, table_to_json(table));
    g_autofree char *text = table_format(table);
    g_string_append(call->reply, text);
    return true;
}

bool call_order(Call *call, Order order)
{
    g_autoptr(GString) said = g_string_new(NULL);
    bool done = game_order(call->game, &order, said);
    if (done) g_string_append(call->reply, said->str);
    /* An error is one line, so what was printed before it is joined to it. */
    return done || error_set(&call->error, "%s", g_strdelimit(g_strchomp(said->str), "\n", ' '));
}

bool call_word_is_key(const char *word, const char *key)
{
    return strlen(word) >= KEY_PREFIX_MIN && g_ascii_strncasecmp(key, word, strlen(word)) == 0;
}

static const Secret *secret_for(const Call *call)
{
    static const Secret NONE;
    return call->caller.rights == RIGHTS_ADMIN ? &call->server->admission.secret : &NONE;
}

char *call_invitation(const Call *call, Reach *reach)
{
    return hosting_invitation(&call->server->hosting, secret_for(call), reach);
}

char *call_link(const Call *call, Reach *reach)
{
    return hosting_link(&call->server->hosting, secret_for(call), reach);
}

Session *call_find_knocker(Call *call)
{
    const char *word = call->words[0];
    g_autoptr(GPtrArray) waiting = knocks_waiting(&call->server->roster);
    Session *found = NULL;
    Nearest nearest = {word};
    FOR_EACH (Session, session, waiting) {
        nearest_offer(&nearest, session->login.name);
        if (!text_same_name(session->login.name, word) && !call_word_is_key(word, session->endpoint.key.text))
            continue;
        if (found) {
            error_set(&call->error, "several are knocking as %s: give the key that `admit` lists", word);
            return NULL;
        }
        found = session;
    }
    if (!found) nearest_error(&nearest, "guest at the door", &call->error);
    return found;
}
