#include "server/admin/dispatch.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "common/platform/files.h"
#include "common/proto/console_line.h"
#include "server/admin/command.h"
#include "server/admin/completion.h"
#include "server/admin/words.h"
#include "server/script/commands.h"

enum { ANY = 1000 };

/* Before the name of a mission's command, this tells it from the server's own of that name. */
#define MISSION_PREFIX "mission:"

static CommandFunction command_help;

static bool command_save(Call *call)
{
    saver_save_and_reply(call->server->saver, g_memdup2(&call->caller, sizeof call->caller));
    return call->deferred = true;
}

/* Only someone who could write that file anyway may name one: admins run the game, not the machine. */
static bool command_backup(Call *call)
{
    const Session *session = roster_find(&call->server->roster, call->caller.session);
    bool is_host =
        !session || g_str_equal(session->endpoint.key.text, key_hex(&call->server->identity.key).text);
    if (call->count && !is_host)
        return error_set(&call->error,
                         "only the host may name a file; backup alone adds one to the save's backups");
    g_autofree char *out = call->count ? path_expand_tilde(call->words[0]) : NULL;
    saver_copy_and_reply(call->server->saver, out, g_memdup2(&call->caller, sizeof call->caller));
    return call->deferred = true;
}

static bool command_load(Call *call)
{
    return call->deferred =
               server_load(call->server, call->count ? call->words[0] : NULL, &call->caller, &call->error);
}

static bool command_pause(Call *call)
{
    const Session *session = roster_find(&call->server->roster, call->caller.session);
    call->server->clock.hold = (Hold){true, session && session_client(session) ? session->id : 0};
    g_string_append(call->reply, "paused for everyone, until resume");
    return true;
}

static bool command_resume(Call *call)
{
    if (!call->server->clock.hold.on) return error_set(&call->error, "no admin has paused the game");
    call->server->clock.hold = (Hold){0};
    g_string_append(call->reply, "resumed");
    return true;
}

static bool command_quit(Call *call)
{
    g_string_append(call->reply, "stopping");
    return call->server->quitting = true;
}

/* A last argument that ends in "..." is free text. */
typedef struct {
    const char *name, *arguments, *summary;
    int fewest, most; /* words; a `most` of ANY takes the rest of the line as it is, quotes and all */
    Rights needs;
    CommandFunction *run;
} Command;

static const Command COMMANDS[] = {
    {"help", "[COMMAND]", "List the commands", 0, 1, RIGHTS_READER, command_help},
    {"status", "", "The mission, the address and the save", 0, 0, RIGHTS_READER, command_status},
    {"invite", "[new]", "Show the invitation, or replace its secret", 0, 1, RIGHTS_READER, command_invite},
    {"players", "", "Who is connected, and where", 0, 0, RIGHTS_READER, command_players},
    {"show", "NAME|world", "Place, items and variables", 1, 1, RIGHTS_READER, command_show},
    {"objects", "[MAP]", "Objects and their states", 0, 1, RIGHTS_READER, command_objects},
    {"stats", "", "Tick times, scripts and traffic, as JSON", 0, 0, RIGHTS_READER, command_stats},
    {"scripts", "", "How often each script has run, and every error so far", 0, 0, RIGHTS_READER,
     command_scripts},
    {"watch", "[WHOSE|scripts|stop [FIELD|NUMBER]]", "Stream changes, or list or stop the watches", 0, 2,
     RIGHTS_READER, command_watch},
    {"set", "[WHOSE] FIELD VALUE...", "Set a variable, or an object's state or next", 2, 3, RIGHTS_ADMIN,
     command_set},
    {"var", "WHOSE FIELD VALUE...", "The same", 3, 3, RIGHTS_ADMIN, command_set},
    {"eval", "LUA", "Run Lua, and print what it gives", 1, ANY, RIGHTS_ADMIN, command_eval},
    {"give", "NAME ITEM [COUNT]", "Give items", 2, 3, RIGHTS_ADMIN, command_give},
    {"take", "NAME ITEM [COUNT]", "Take items", 2, 3, RIGHTS_ADMIN, command_take},
    {"warp", "NAME MAP [SPAWN|X Y]", "Move a character", 2, 4, RIGHTS_ADMIN, command_warp},
    {"move", "NAME MAP [SPAWN|X Y]", "The same", 2, 4, RIGHTS_ADMIN, command_warp},
    {"rename", "NAME NEW", "Rename a character who is away", 2, 2, RIGHTS_ADMIN, command_rename},
    {"remove", "NAME", "Delete a character who is away", 1, 1, RIGHTS_ADMIN, command_remove},
    {"release", "NAME", "Let the next key that uses a name own it", 1, 1, RIGHTS_ADMIN, command_release},
    {"kick", "NAME [REASON...]", "Disconnect a player", 1, 2, RIGHTS_ADMIN, command_kick},
    {"ban", "[NAME|KEY [REASON...]]", "Keep a key out, or list the bans", 0, 2, RIGHTS_ADMIN, command_ban},
    {"unban", "NAME|KEY", "Let a key back in", 1, 1, RIGHTS_ADMIN, command_unban},
    {"admin", "[NAME|KEY [full|read-only|none]]", "Give or take an admin's rights, or list them", 0, 2,
     RIGHTS_ADMIN, command_admin},
    {"confirm", "NAME|KEY|--all", "Give an admin whom another host added their rights here", 1, 1,
     RIGHTS_ADMIN, command_confirm},
    {"admit", "[NAME|KEY]", "Let in someone who knocks, or list them", 0, 1, RIGHTS_ADMIN, command_admit},
    {"deny", "NAME|KEY", "Turn away someone who knocks", 1, 1, RIGHTS_ADMIN, command_deny},
    {"spectators", "[all|world]", "Whether spectators see bags and dialogue", 0, 1, RIGHTS_ADMIN,
     command_spectators},
    {"mute", "[NAME]", "Keep a player's chat from the others, or list who is muted", 0, 1, RIGHTS_ADMIN,
     command_mute},
    {"unmute", "NAME", "Let them be heard again", 1, 1, RIGHTS_ADMIN, command_unmute},
    {"password", "[TEXT...|none]", "Set or remove the password, or say whether there is one", 0, 1,
     RIGHTS_ADMIN, command_password},
    {"say", "TEXT", "Tell everyone", 1, ANY, RIGHTS_ADMIN, command_say},
    {"pause", "", "Stop the world for everyone", 0, 0, RIGHTS_ADMIN, command_pause},
    {"resume", "", "Let it go on", 0, 0, RIGHTS_ADMIN, command_resume},
    {"save", "", "Save now", 0, 0, RIGHTS_ADMIN, command_save},
    {"backup", "[FILE]", "Copy the game as it is now, to FILE or among the backups", 0, 1, RIGHTS_ADMIN,
     command_backup},
    {"reload", "", "Read the scripts, maps and art again", 0, 0, RIGHTS_ADMIN, command_load},
    {"mission", "MISSION", "Go on to another mission", 1, 1, RIGHTS_ADMIN, command_load},
    {"quit", "", "Save and stop", 0, 0, RIGHTS_ADMIN, command_quit},
};

static bool run_mission_command(Call *call)
{
    json_t *words = json_array();
    for (int i = 0; i < call->count; i++) json_array_append_new(words, json_string(call->words[i]));
    g_autofree char *arguments = world_encode(words);
    const char *name =
        call->name + (g_str_has_prefix(call->name, MISSION_PREFIX) ? strlen(MISSION_PREFIX) : 0);
    if (!call_order(call, (Order){ORDER_CONSOLE, .console = {name, arguments}})) return false;
    if (!call->json) return true;
    json_t *reply = json_pack("{so}", "text", text_as_json(call->reply->str));
    g_string_truncate(call->reply, 0);
    return call_reply_with_json(call, reply);
}

static const Command *find_own_command(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        if (g_str_equal(COMMANDS[i].name, name)) return &COMMANDS[i];
    return NULL;
}

/* The server's commands and then the mission's, with the strings that those need. */
typedef struct {
    GArray *commands;
    GStringChunk *strings;
} CommandList;

static void command_list_clear(CommandList *list)
{
    g_array_unref(list->commands);
    g_string_chunk_free(list->strings);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CommandList, command_list_clear)

static CommandList list_commands(const Game *game)
{
    CommandList list = {g_array_new(FALSE, FALSE, sizeof(Command)), g_string_chunk_new(256)};
    g_array_append_vals(list.commands, COMMANDS, G_N_ELEMENTS(COMMANDS));
    g_autoptr(GArray) defined = script_commands(game->script);
    FOR_EACH_VALUE (ScriptCommand, each, defined) {
        g_autofree char *name =
            g_strconcat(find_own_command(each->name) ? MISSION_PREFIX : "", each->name, NULL);
        Command command = {g_string_chunk_insert(list.strings, name),
                           g_string_chunk_insert(list.strings, each->arguments),
                           g_string_chunk_insert(list.strings, each->help),
                           .needs = each->read_only ? RIGHTS_READER : RIGHTS_ADMIN, run_mission_command};
        g_auto(GStrv) arguments = g_strsplit(each->arguments, " ", -1);
        for (char **argument = arguments; *argument; argument++) {
            command.fewest += **argument && **argument != '[' && command.fewest == command.most;
            command.most += **argument != '\0';
        }
        g_array_append_val(list.commands, command);
    }
    return list;
}

static const Command *find_command(const CommandList *list, const char *name, Error *error)
{
    Nearest nearest = {name};
    FOR_EACH_VALUE (Command, command, list->commands) {
        if (g_str_equal(command->name, name)) return command;
        nearest_offer(&nearest, command->name);
    }
    nearest_error(&nearest, "command", error);
    return NULL;
}

static bool command_help(Call *call)
{
    g_auto(CommandList) list = list_commands(call->game);
    const Command *only = call->count ? find_command(&list, call->words[0], &call->error) : NULL;
    if (call->count && !only) return false;
    g_autoptr(Table) table = table_create("|");
    FOR_EACH_VALUE (Command, command, list.commands) {
        if (only && command != only) continue;
        table_cell(table, "%s %s", command->name, command->arguments);
        table_cell(table, "%s", command->summary);
    }
    return call_reply_with(call, table);
}

static void complete(Call *call, const CommandList *list, const char *typed)
{
    g_autoptr(GPtrArray) usages = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH_VALUE (Command, command, list->commands)
        g_ptr_array_add(usages, g_strjoin(" ", command->name, command->arguments, NULL));
    completion_answer(call->game, usages, typed, call->reply);
}

char *dispatch_join_words(char *const *words, int count)
{
    const Command *command = find_own_command(words[0]);
    GString *line = g_string_new(words[0]);
    for (int i = 1; i < count; i++) {
        g_autofree char *word = command && command->most == ANY ? g_strdup(words[i]) : quote_word(words[i]);
        g_string_append_printf(line, " %s", word);
    }
    return g_string_free(line, FALSE);
}

static const char *skip_word(const char *text)
{
    text += strcspn(text, " \t");
    return text + strspn(text, " \t");
}

static bool dispatch(Call *call, const char *line)
{
    g_auto(CommandList) list = list_commands(call->game);
    if (g_str_has_prefix(line, COMPLETION_REQUEST)) {
        complete(call, &list, skip_word(line));
        return true;
    }
    /* `save give ...` is `give ...`, as on the command line. */
    if (g_str_has_prefix(line, "save ")) line = skip_word(line);
    g_autofree char *name = g_strndup(line, strcspn(line, " \t"));
    const Command *command = find_command(&list, name, &call->error);
    if (!command) return false;
    if (call->caller.rights < command->needs)
        return error_set(&call->error, "a read-only admin cannot use %s", name);

    call->rest = skip_word(line);
    call->name = command->name;
    int text_at = strstr(command->arguments, "...") ? command->most : 0;
    g_auto(GStrv) words = NULL;
    if (command->most != ANY && !(words = split_words(call->rest, text_at, &call->json, &call->error)))
        return false;
    call->count = words ? (int)g_strv_length(words) : *call->rest != '\0';
    if (call->count < command->fewest || call->count > command->most)
        return error_set(&call->error, "usage: %s %s", name, command->arguments);
    call->words = words;

    const Session *session = roster_find(&call->server->roster, call->caller.session);
    if ((command->needs == RIGHTS_ADMIN || (command->run == command_invite && call->count)) &&
        !(session && session->endpoint.is_local && call->server->options.simulated))
        log_info("admin %s%s%.12s: %.500s", session ? session->endpoint.label : "at the console",
                 session ? " with key " : "", session ? session->endpoint.key.text : "",
                 console_line_censored(line));
    bool done = command->run(call);
    /* A paused game does not save by the clock. */
    if (call->server->clock.paused && command->needs == RIGHTS_ADMIN) saver_save_now(call->server->saver);
    return done;
}

void dispatch_line(Server *server, Watches *watches, Caller caller, const char *typed)
{
    g_autofree char *line = g_strstrip(g_utf8_make_valid(typed, -1));
    g_autoptr(GString) reply = g_string_new(NULL);
    Call call = {server, server->game, watches, caller, .reply = reply};
    bool ok = !*line || dispatch(&call, line);
    g_autofree char *problem = ok ? NULL : text_printable(call.error.text);
    if (reply->len > 0 && reply->str[reply->len - 1] == '\n') g_string_truncate(reply, reply->len - 1);
    if (!call.deferred) server_reply(server, caller, ok, ok ? reply->str : problem);
}
