/* The console's commands about the ways in. */
#include "common/base/each.h"
#include "server/admin/command.h"
#include "server/host/controls.h"

bool command_invite(Call *call)
{
    if (call->count && !g_str_equal(call->words[0], "new"))
        return error_set(&call->error, "usage: invite [new]");
    if (call->count && call->caller.rights != RIGHTS_ADMIN)
        return error_set(&call->error, "a read-only admin cannot use invite new");
    if (!call->server->hosting.is_open) return error_set(&call->error, "the game is not open to friends");
    if (call->count && !admission_renew_secret(&call->server->admission, &call->error)) return false;
    call->server->hosting.is_link_due |= call->count > 0;
    Reach reach;
    g_autofree char *invitation = call_invitation(call, &reach);
    if (call->json)
        return call_reply_with_json(
            call, json_pack("{sssb}", "invitation", invitation, "lan_only", reach.kind <= REACH_LAN));
    g_string_append(call->reply, invitation);
    return true;
}

static bool list_knocks(Call *call)
{
    g_autoptr(GPtrArray) waiting = knocks_waiting(&call->server->roster);
    g_autoptr(Table) table = table_create("Name|Asks to|Address|Key");
    FOR_EACH (Session, session, waiting) {
        table_cell(table, "%s", session->login.name);
        table_cell(table, "%s", knock_wish(session));
        table_cell(table, "%s", session->endpoint.address);
        table_cell(table, "%.12s", session->endpoint.key.text);
    }
    return call_reply_with(call, table);
}

bool command_admit(Call *call)
{
    if (call->count == 0) return list_knocks(call);
    Session *session = call_find_knocker(call);
    if (!session) return false;
    const Login *login = &session->login;
    if (!admission_agree(&call->server->admission, session, &call->error))
        return error_wrap(&call->error, "%s cannot come in", login->name);
    g_string_printf(call->reply, "%s is let in%s", login->name,
                    login->claims ? ", and that character now belongs to their key" : "");
    return true;
}

bool command_deny(Call *call)
{
    Session *session = call_find_knocker(call);
    if (!session) return false;
    admission_deny(session);
    g_string_printf(call->reply, "%s is turned away", session->login.name);
    return true;
}

bool command_spectators(Call *call)
{
    Admission *admission = &call->server->admission;
    if (call->count) {
        bool all = g_str_equal(call->words[0], "all");
        if (!all && !g_str_equal(call->words[0], "world"))
            return error_set(&call->error, "usage: spectators [all|world]");
        admission->spectators_see_all = all;
        admission_apply_rights(admission);
    }
    g_string_append(call->reply, admission->spectators_see_all
                                     ? "spectators see all, a player's bag and dialogue included"
                                     : "spectators see only the world, unless they are admins");
    return true;
}

bool command_password(Call *call)
{
    Server *server = call->server;
    const char *typed = call->count ? call->words[0] : NULL;
    if (typed && !*typed)
        return error_set(&call->error, "a password cannot be empty; `password none` removes it");
    if (typed && !controls_set_password(server, g_str_equal(typed, "none") ? "" : typed, &call->error))
        return false;
    bool is_set;
    if (!controls_has_password(server, &is_set, &call->error)) return false;
    if (call->json) return call_reply_with_json(call, json_pack("{sb}", "password", is_set));
    g_string_append(call->reply, is_set ? "a password is set" : "no password is set");
    if (typed && server->options.password_file)
        g_string_append(call->reply, "; a start with --password-file goes back to that file's");
    return true;
}
