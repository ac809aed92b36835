#include "server/session/admission.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "server/session/loading.h"

enum { WATCHERS_MAX = 1000 };

Admission admission_open(const Roster *roster, const ServerClock *clock, AccessList access, Secret secret)
{
    return (Admission){roster,
                       clock,
                       .access = access,
                       .secret = secret,
                       .password = password_none(),
                       .knocks = knocks_none(),
                       .watchers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

void admission_clear(Admission *admission)
{
    access_clear(&admission->access);
    secret_clear(&admission->secret);
    password_clear(&admission->password);
    knocks_clear(&admission->knocks);
    g_hash_table_unref(admission->watchers);
}

static void refuse(Session *session, RefuseCode code, const char *text)
{
    if (code != REFUSE_NO_CHARACTER)
        log_info("refused a connection from %s: %s", session->endpoint.address, text);
    endpoint_send(&session->endpoint, &(Message){MSG_REFUSE, .refuse = {code, text}});
    session_close(session, text);
}

/* Why a check has failed. */
typedef struct {
    RefuseCode code;
    Error reason;
} Refusal;

static bool object(Refusal *refusal, RefuseCode code, const char *text)
{
    refusal->code = code;
    return error_set(&refusal->reason, "%s", text);
}

static bool is_unbanned(const Admission *admission, const Session *session, Refusal *refusal)
{
    const char *key = session->endpoint.key.text;
    if (access_of(&admission->access, key) != ACCESS_BANNED) return true;
    g_autofree char *reason = text_printable(access_find(&admission->access, key)->record.reason);
    refusal->code = REFUSE_BANNED;
    return error_set(&refusal->reason, "you are banned from this server%s%s", *reason ? ": " : "", reason);
}

static bool owns(const Session *session, const Character *character)
{
    return g_strcmp0(character->key, session->endpoint.key.text) == 0;
}

/* One that the host's own window is playing is not on offer to another window of the same home. */
static const Character *last_character(const Admission *admission, const Session *session)
{
    const Character *last = NULL;
    FOR_EACH (Character, character, session->game->store->characters) {
        if (!character->exists || !owns(session, character)) continue;
        const Session *playing = roster_find_player(admission->roster, character->name);
        if (playing && !playing->endpoint.is_local) return character;
        if (!playing && (!last || character->last_seen >= last->last_seen)) last = character;
    }
    return last;
}

static void set_name(Login *login, const char *name)
{
    g_free(login->name);
    login->name = g_strdup(name);
}

static bool may_create(const Session *session, Refusal *refusal)
{
    refusal->code = REFUSE_BAD_NAME;
    if (!text_check_new_name(session->login.name, &refusal->reason)) return false;
    int count = 0;
    FOR_EACH (Character, character, session->game->store->characters) count += character->exists;
    return count < CHARACTERS_MAX ||
           object(refusal, REFUSE_FULL, "the save is full: it has no room for a new character");
}

/* Leaves the login with the character's own spelling. */
static bool choose_character(const Admission *admission, Session *session, Refusal *refusal)
{
    Login *login = &session->login;
    const char *key = session->endpoint.key.text;
    if (login->preview == PREVIEW_ALWAYS) {
        set_name(login, "");
        return true;
    }
    const Character *character = *login->name ? store_find_namesake(session->game->store, login->name, key)
                                              : last_character(admission, session);
    login->claims &= character && !owns(session, character);
    if (!character && !*login->name)
        return login->preview || object(refusal, REFUSE_NO_CHARACTER, "this key has no character here");
    if (!character) return may_create(session, refusal);

    login->preview = PREVIEW_NEVER;
    set_name(login, character->name);
    if (character->key && !owns(session, character) && !session->endpoint.is_local && !login->claims)
        return object(refusal, REFUSE_NAME_TAKEN, "that name is taken by another player's character");
    const Session *playing = roster_find_player(admission->roster, login->name);
    return !playing || g_str_equal(playing->endpoint.key.text, key) ||
           object(refusal, REFUSE_NAME_TAKEN, "that name is taken: someone is playing that character now");
}

/* Scripts and the console go by a spectator's name too, so it cannot be somebody else's. */
static bool check_spectators_name(Session *session, Refusal *refusal)
{
    Login *login = &session->login;
    if (!*login->name) set_name(login, "a spectator");
    const Character *namesake =
        store_find_namesake(session->game->store, login->name, session->endpoint.key.text);
    if (namesake)
        return owns(session, namesake) || session->endpoint.is_local ||
               object(refusal, REFUSE_NAME_TAKEN, "that name is taken by another player's character");
    refusal->code = REFUSE_BAD_NAME;
    return text_check_new_name(login->name, &refusal->reason);
}

static Session *replaced_by(const Admission *admission, const Session *session)
{
    return session->login.kind == CLIENT_PLAYER ? roster_find_player(admission->roster, session->login.name)
                                                : NULL;
}

static bool has_room(const Admission *admission, const Session *session, Refusal *refusal)
{
    const Session *replaced = replaced_by(admission, session);
    int others = 0;
    FOR_EACH (Session, other, admission->roster->sessions)
        others += session_is_in_game(other) && other != replaced;
    bool is_exempt = session->login.kind == CLIENT_SPECTATOR && session->login.rights != RIGHTS_NONE;
    return is_exempt || others < admission->max_players || object(refusal, REFUSE_FULL, "the server is full");
}

static bool is_known(const Admission *admission, const Session *session)
{
    const char *key = session->endpoint.key.text;
    FOR_EACH (Character, character, session->game->store->characters)
        if (character->exists && owns(session, character)) return true;
    return session->login.rights != RIGHTS_NONE || access_find(&admission->access, key) ||
           g_hash_table_contains(admission->watchers, key);
}

static bool must_knock(const Admission *admission, const Session *session)
{
    const Login *login = &session->login;
    const Endpoint *endpoint = &session->endpoint;
    if (endpoint->is_local || login->is_agreed) return false;
    if (login->claims) return true;
    bool is_at_home = endpoint->listener->admits_loopback && endpoint->is_at_home;
    return !admission->is_public && !login->is_invited && !is_at_home && !is_known(admission, session);
}

static bool knock(Admission *admission, Session *session, Refusal *refusal)
{
    Login *login = &session->login;
    if (!*login->name) return object(refusal, REFUSE_NO_CHARACTER, "give a name for the host to let in");
    /* The host is to know that it is an old character, even one that has been released. */
    const Character *character = store_find_character(session->game->store, login->name);
    login->claims = login->kind == CLIENT_PLAYER && character && !owns(session, character);
    refusal->code = REFUSE_TOO_MANY_TRIES;
    return knocks_add(&admission->knocks, admission->roster, session, admission->clock->now,
                      &refusal->reason);
}

static void take_character(Admission *admission, Session *session, bool is_new)
{
    Session *replaced = replaced_by(admission, session);
    if (replaced)
        session_dismiss(replaced, GOODBYE_REPLACED, "this character has connected again from elsewhere");
    const char *name = session->login.name;
    const Character *character = store_find_character(session->game->store, name);
    /* The host's window only borrows what is not its own. */
    if (owns(session, character) || (session->endpoint.is_local && !is_new)) return;
    if (character->key) access_relabel(&admission->access, name, character->key, name);
    game_order(session->game,
               &(Order){ORDER_CLAIM, .character = name, .claiming_key = session->endpoint.key.text}, NULL);
}

static void remember_watcher(Admission *admission, const Session *session)
{
    if (g_hash_table_size(admission->watchers) == WATCHERS_MAX) g_hash_table_remove_all(admission->watchers);
    g_hash_table_add(admission->watchers, g_strdup(session->endpoint.key.text));
}

static void send_welcome(Session *session)
{
    const Login *login = &session->login;
    endpoint_send(
        &session->endpoint,
        &(Message){MSG_WELCOME, .welcome = {login->rights, session->endpoint.is_local, login->name}});
}

static void let_in(const Admission *admission, Session *session)
{
    send_welcome(session);
    loading_begin(session, admission->clock);
}

/* The mission has the last word. */
static bool mission_agrees(Session *session, Refusal *refusal)
{
    g_autoptr(GString) reason = g_string_new(NULL);
    return game_order(session->game,
                      &(Order){ORDER_ASK, session->id, .join = {session_join_request(session)}}, reason) ||
           object(refusal, REFUSE_OTHER, reason->str);
}

/* Their key is remembered, so that they need not knock again with the character that they make. */
static bool show_mission(Admission *admission, Session *session, Refusal *refusal)
{
    Login *login = &session->login;
    bool is_nameless = !*login->name;
    if (is_nameless) set_name(login, "a newcomer");
    if (!session->endpoint.is_local && !mission_agrees(session, refusal))
        return is_nameless && object(refusal, REFUSE_NO_CHARACTER, "give a name for the mission to let in");
    login->kind = CLIENT_NEWCOMER;
    remember_watcher(admission, session);
    let_in(admission, session);
    return true;
}

static bool enter(Admission *admission, Session *session, Refusal *refusal)
{
    const Login *login = &session->login;
    bool is_new = !store_find_character(session->game->store, login->name);
    if (!mission_agrees(session, refusal)) return false;
    if (login->kind == CLIENT_PLAYER)
        take_character(admission, session, is_new);
    else
        remember_watcher(admission, session);
    session->endpoint.label = login->name;
    log_info("%s %s from %s", login->name, login->kind == CLIENT_PLAYER ? "joined" : "is watching",
             session->endpoint.address);
    let_in(admission, session);
    return true;
}

static void take_rights(const Admission *admission, Session *session)
{
    Login *login = &session->login;
    login->rights = access_console_rights(&admission->access, session->endpoint.key.text);
    login->sees_all = login->rights != RIGHTS_NONE || admission->spectators_see_all;
}

/* True when it has been let in, or waits for the host. Much may change during a wait, so all is checked anew.
 */
static bool judge(Admission *admission, Session *session, Refusal *refusal)
{
    const Login *login = &session->login;
    if (login->guess.is_wrong) return object(refusal, REFUSE_PASSWORD, "wrong password");
    take_rights(admission, session);
    if (login->kind == CLIENT_CONSOLE) {
        if (login->rights == RIGHTS_NONE)
            return object(refusal, REFUSE_NOT_ADMIN, "this key is not an admin's");
        let_in(admission, session);
        return true;
    }
    bool is_named = login->kind == CLIENT_PLAYER ? choose_character(admission, session, refusal)
                                                 : check_spectators_name(session, refusal);
    if (!is_named || !has_room(admission, session, refusal)) return false;
    if (must_knock(admission, session)) return knock(admission, session, refusal);
    return login->preview ? show_mission(admission, session, refusal) : enter(admission, session, refusal);
}

static bool answer_hello(Admission *admission, Session *session, Error *error)
{
    Refusal refusal;
    session->login.guess.due = session->login.knock_ends = 0;
    if (judge(admission, session, &refusal)) return true;
    refuse(session, refusal.code, refusal.reason.text);
    return error_set(error, "%s", refusal.reason.text);
}

void admission_hear_hello(Admission *admission, Session *session, const Message *message)
{
    Login *login = &session->login;
    if (login->name) return;
    ClientKind kind = message->hello.kind;
    bool needs_password = admission->password.text && !session->endpoint.is_local && kind != CLIENT_CONSOLE;
    *login =
        (Login){kind,
                g_strdup(message->hello.name),
                g_strdup(message->hello.role),
                g_strdup(message->hello.look),
                .claims = message->hello.claims && kind == CLIENT_PLAYER,
                .preview = kind == CLIENT_PLAYER ? message->hello.preview : PREVIEW_NEVER,
                .is_invited = needs_password || secret_matches(&admission->secret, message->hello.secret)};
    Refusal refusal;
    if (!is_unbanned(admission, session, &refusal))
        refuse(session, refusal.code, refusal.reason.text);
    else if (needs_password && !password_guess(&admission->password, session->endpoint.subscriber.text,
                                               message->hello.password, admission->clock->now, &login->guess))
        refuse(session, REFUSE_TOO_MANY_TRIES, "too many wrong passwords; wait a little and try again");
    else if (!login->guess.due)
        answer_hello(admission, session, &(Error){0});
}

void admission_tick(Admission *admission, Session *session)
{
    const Login *login = &session->login;
    if (login->guess.due && admission->clock->now >= login->guess.due)
        answer_hello(admission, session, &(Error){0});
    else if (login->knock_ends && admission->clock->now >= login->knock_ends)
        refuse(session, REFUSE_NOT_LET_IN, "the host did not answer; ask them for an invitation");
}

bool admission_agree(Admission *admission, Session *session, Error *error)
{
    session->login.is_agreed = true;
    return answer_hello(admission, session, error);
}

void admission_deny(Session *session)
{
    refuse(session, REFUSE_NOT_LET_IN, "the host did not let you in");
}

bool admission_renew_secret(Admission *admission, Error *error)
{
    if (!secret_renew(&admission->secret, error)) return false;
    g_hash_table_remove_all(admission->watchers);
    return true;
}

static void apply_rights(const Admission *admission, Session *session)
{
    const Login *login = &session->login, before = *login;
    take_rights(admission, session);
    if (login->sees_all != before.sees_all) session_follow(session, session->followed);
    if (login->rights == before.rights) return;
    if (login->kind == CLIENT_CONSOLE && login->rights == RIGHTS_NONE) {
        session_dismiss(session, GOODBYE_KICKED, "you are no longer an admin");
        return;
    }
    if (login->rights == RIGHTS_NONE) session_inspect(session, false);
    if (session_client(session))
        game_order(session->game,
                   &(Order){ORDER_RIGHTS, session->id, .is_admin = login->rights == RIGHTS_ADMIN}, NULL);
    send_welcome(session);
}

void admission_apply_rights(const Admission *admission)
{
    FOR_EACH (Session, session, admission->roster->sessions) {
        if (session->endpoint.closed || !session->login.name) continue;
        Refusal refusal;
        bool is_banned = !is_unbanned(admission, session, &refusal);
        if (session->progress.phase == PHASE_GREETING) {
            if (is_banned) refuse(session, refusal.code, refusal.reason.text);
        } else if (is_banned) {
            session_dismiss(session, GOODBYE_KICKED, refusal.reason.text);
        } else {
            apply_rights(admission, session);
        }
    }
}
