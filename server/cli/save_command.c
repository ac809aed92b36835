#include "server/cli/save_command.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "common/platform/process.h"
#include "db/backup.h"
#include "server/cli/save_verbs.h"

#include <errno.h>
#include <stdio.h>

/* What a verb does with FILE, and so what is done for it. */
typedef enum { NO_FILE, OPENS_ITSELF, READS, EDITS, REPLACES } FileUse;

typedef struct {
    const char *name, *arguments;
    int least, most; /* arguments, FILE included */
    FileUse use;
    SaveVerb *run;
    const char *purpose;
} Verb;

static const Verb VERBS[] = {
    {"list", "", 0, 0, NO_FILE, verb_list, "the saves in your home, newest first"},
    {"info", "FILE", 1, 1, READS, verb_info, "its mission, age and size"},
    {"players", "FILE", 1, 1, READS, verb_players, "its characters"},
    {"show", "FILE NAME|world", 2, 2, READS, verb_show, "place, items and variables"},
    {"check", "FILE", 1, 1, OPENS_ITSELF, verb_check, "test the whole file; exit 1 if it is unsound"},
    {"give", "FILE NAME ITEM [COUNT]", 3, 4, EDITS, verb_give, "add items; key items go to the world"},
    {"take", "FILE NAME ITEM [COUNT]", 3, 4, EDITS, verb_take, "take items away"},
    {"move", "FILE NAME MAP [SPAWN | X Y]", 3, 5, EDITS, verb_move, "put a character somewhere else"},
    {"rename", "FILE NAME NEW_NAME", 3, 3, EDITS, verb_rename, "rename a character"},
    {"var", "FILE NAME|world VARIABLE", 3, 3, READS, verb_get_variable, "print a variable"},
    {"var", "FILE NAME|world VARIABLE VALUE", 4, 4, EDITS, verb_set_variable, "set one; nil erases it"},
    {"release", "FILE NAME", 2, 2, EDITS, verb_release, "let another key claim a character"},
    {"remove", "FILE NAME", 2, 2, EDITS, verb_remove, "delete a character"},
    {"backups", "FILE", 1, 1, OPENS_ITSELF, verb_backups, "its backups, newest first"},
    {"backup", "FILE OUT", 2, 2, READS, verb_backup, "make a checked copy"},
    {"restore", "FILE BACKUP", 2, 2, REPLACES, verb_restore, "go back to a backup, by path or number"},
    {"export", "FILE", 1, 1, READS, verb_export, "print all of it as JSON"},
    {"import", "FILE JSON", 2, 2, REPLACES, verb_import, "replace all of it with an exported file"},
};

#define VERBS_END (VERBS + G_N_ELEMENTS(VERBS))

static int print(const char *text)
{
    if (fputs(text, stdout) >= 0 && fflush(stdout) == 0) return EXIT_SUCCESS;
    Error error;
    error_set(&error, "cannot write to standard output: %s", g_strerror(errno));
    return process_failure(&error);
}

static int print_help(void)
{
    g_autoptr(Table) table = table_create("|");
    for (const Verb *verb = VERBS; verb < VERBS_END; verb++) {
        table_cell(table, "  %s %s", verb->name, verb->arguments);
        table_cell(table, "%s", verb->purpose);
    }
    g_autofree char *verbs = table_format(table);
    g_autofree char *help = g_strconcat(
        "Usage: wayfare-server save VERB [ARGUMENT...] [--json]\n\n", verbs,
        "\nFILE is a path, or the name of a save that `list` shows. Reading and backing up work\n"
        "while a server runs; edit a live save at its console. Every edit makes a backup first.\n"
        "restore and import keep the bans and admins that FILE has now, unless given --with-rights.\n",
        NULL);
    return print(help);
}

static int print_json(const json_t *json)
{
    /* JSON allows some characters that drive a terminal; their escapes are JSON too. */
    g_autofree char *dump = json_dumps(json, JSON_INDENT(2) | JSON_ENCODE_ANY);
    g_autoptr(GString) out = g_string_new(NULL);
    for (const char *rest = dump, *end = dump; *end; rest = end + 1) {
        end = rest + strcspn(rest, "\n");
        g_autofree char *raw = g_strndup(rest, (size_t)(end - rest)), *line = text_printable(raw);
        g_string_append_printf(out, "%s\n", line);
    }
    return print(out->str);
}

static const Verb *find_verb(const char *name, int count, Error *error)
{
    Nearest nearest = {name};
    g_autoptr(GString) forms = g_string_new(NULL);
    for (const Verb *verb = VERBS; verb < VERBS_END; verb++) {
        nearest_offer(&nearest, verb->name);
        if (strcmp(verb->name, name) != 0) continue;
        if (count >= verb->least && count <= verb->most) return verb;
        g_string_append_printf(forms, "%ssave %s %s", forms->len ? ", or " : "", name, verb->arguments);
    }
    if (forms->len)
        error_set(error, "usage: %s", g_strchomp(forms->str));
    else
        nearest_error(&nearest, "verb", error);
    return NULL;
}

static bool refuse_live(const Verb *verb, SaveCall *call)
{
    if (verb->use == REPLACES)
        return error_set(&call->error,
                         "%s is in use by a running game or server; stop it first (quit, at its console)",
                         call->file);
    g_autoptr(GString) command = g_string_new(verb->name);
    for (int i = 0; i < call->count; i++) {
        const char *word = call->args[i];
        g_autofree char *quoted = !*word || strpbrk(word, " \"'\\#") ? g_shell_quote(word) : g_strdup(word);
        g_string_append_printf(command, " %s", quoted);
    }
    return error_set(&call->error, "%s is in use by a running game or server; type this at its console: %s",
                     call->file, command->str);
}

static bool write_changes(const Verb *verb, SaveCall *call)
{
    g_autofree char *reason = g_strconcat("before-", verb->name, NULL);
    g_autofree char *backup = backup_make(call->save, reason, &call->error);
    if (!backup || !save_write(call->save, call->changes, &call->error)) {
        g_clear_pointer(&call->json, json_decref);
        return false;
    }
    json_object_set_new(call->json, "backup", text_as_json(backup));
    return true;
}

static bool perform(const Verb *verb, SaveCall *call)
{
    if ((verb->use == EDITS || verb->use == REPLACES) && save_is_live(call->file))
        return refuse_live(verb, call);
    call->lacks_changes = verb->use == READS && save_lacks_changes(call->file);
    if (call->lacks_changes)
        log_warning(
            "%s lacks changes that its running server cannot write; for the whole game, type this at its "
            "console: backup FILE",
            call->file);
    if (verb->use == READS || verb->use == EDITS) {
        SaveMode mode = verb->use == EDITS ? SAVE_EDIT : SAVE_READ;
        call->save = save_open(call->file, mode, &call->contents, &call->error);
        if (!call->save) return false;
    }
    return verb->run(call) && (verb->use != EDITS || write_changes(verb, call));
}

static int run(char **words, int count, bool as_json, bool with_rights)
{
    SaveCall call = {0};
    const Verb *verb = find_verb(words[0], count - 1, &call.error);
    if (!verb) return process_usage_error("%s", call.error.text);
    if (with_rights && verb->use != REPLACES)
        return process_usage_error("--with-rights goes with restore or import");
    g_autofree char *file = verb->use == NO_FILE ? NULL : save_locate(words[1]);
    g_autoptr(Records) changes = records_create();
    g_autoptr(GString) text = g_string_new(NULL);
    call =
        (SaveCall){file, words + 2, count - 2, .changes = changes, .text = text, .with_rights = with_rights};

    bool done = perform(verb, &call);
    save_close(call.save);
    records_destroy(call.contents);
    json_auto_t *json = call.json;
    if (done) return as_json || !text->len ? print_json(json) : print(text->str);
    if (as_json && json) print_json(json);
    return call.wrong_usage ? process_usage_error("%s", call.error.text) : process_failure(&call.error);
}

int save_command(int argc, char **argv)
{
    /* Not GOption, which would take the negative numbers of `move` and `var` for options. */
    g_autofree char **words = g_new0(char *, argc + 1);
    int count = 0;
    bool as_json = false, with_rights = false, options = true;
    for (int i = 1; i < argc; i++) {
        if (options && (g_str_equal(argv[i], "--help") || g_str_equal(argv[i], "-h"))) return print_help();
        if (!options || !g_str_has_prefix(argv[i], "--"))
            words[count++] = argv[i];
        else if (g_str_equal(argv[i], "--"))
            options = false;
        else if (g_str_equal(argv[i], "--json"))
            as_json = true;
        else if (g_str_equal(argv[i], "--with-rights"))
            with_rights = true;
        else
            return process_usage_error("unknown option %s", argv[i]);
    }
    if (count == 0) return process_usage_error("save needs a verb, such as list");
    return run(words, count, as_json, with_rights);
}
