/* Who reads and who writes variables, properties and fields. Where a script computes such a name, any word
 * that the mission spells out may be it. */
#include "common/base/each.h"
#include "server/check/check.h"

static const char OF_THE_WORLD[] = "world variable", OF_AN_ENTITY[] = "variable";

/* What an author might set as a field, and the call that really does it. The rules add their own. */
static const struct {
    const char *fields, *call;
} SETTERS[] = {
    {" x y position ", "place"}, {" sprite ", "setSprite"}, {" state hidden ", "setState"},
    {" script ", "setEntry"},    {" facing ", "face"},      {" speed ", "setSpeed"},
    {" pose ", "setPose"},       {" rooted ", "setRooted"}, {" map ", "warp"},
};

typedef struct {
    Check *check;
    bool computes_variables, computes_properties;
} Uses;

static bool is_in_constructor(const Token *token)
{
    while (token->kind && !token_is(token, " } ) ] end until ")) token = token_after(token);
    return token_is(token, " } ");
}

/* `after` follows something that may be assigned to, alone or in a list. */
static bool is_assigned(const Token *after)
{
    const Token *first = after;
    while (token_is(after, " , ")) {
        after = token_after(after + 1);
        while (token_is(after, " . [ ")) after = token_after(after + token_is(after, " . "));
    }
    return token_is(after, " = ") && (after == first || !is_in_constructor(after));
}

/* Of `.name` or `["name"]` after a table; NULL when it is computed or there is none. */
static const Token *key_after(const Token *table)
{
    bool quoted = token_is(table + 1, " [ ") && table[1].span == 2 && table[2].kind == TOKEN_STRING;
    return quoted || token_is(table + 1, " . ") ? table + 2 : NULL;
}

static bool is_written(const Token *table)
{
    return token_is(table + 1, " . [ ") && is_assigned(token_after(table + 1) + token_is(table + 1, " . "));
}

static bool is_field(const Token *token, const char *name)
{
    return token_names(token, name) && token_is(token - 1, " . ");
}

static bool is_iterated(const Token *field)
{
    while (token_is(field - 1, " . ")) field -= 2;
    return token_names(field - 2, "pairs");
}

/* NULL when it may be either. */
static const char *kind_of_owner(const Outline *outline, const Token *owner)
{
    if (token_names(owner, "world")) return OF_THE_WORLD;
    bool is_self = token_names(owner, "self") && !g_hash_table_size(outline->methods);
    return is_self || token_names(owner, "player") ? OF_AN_ENTITY : NULL;
}

static void learn_variable(Check *check, const char *kind, const char *name)
{
    check_learn(check, kind ? kind : OF_THE_WORLD, name);
    check_learn(check, kind ? kind : OF_AN_ENTITY, name);
}

/* The name is the expression from `first` up to `end`. */
static void learn_write(Uses *uses, const char *kind, const Token *first, const Token *end)
{
    bool opens = first->kind == TOKEN_STRING && token_is(first + 1, " .. ");
    bool closes = end[-1].kind == TOKEN_STRING && token_is(end - 2, " .. ");
    g_autofree char *pattern = g_strconcat(opens ? first->text : "", "*", closes ? end[-1].text : "", NULL);
    if (first->kind == TOKEN_STRING && first + 1 == end)
        learn_variable(uses->check, kind, first->text);
    else if (opens || closes)
        learn_variable(uses->check, kind, pattern);
    else
        uses->computes_variables = true;
}

static void learn_variable_use(Uses *uses, const Outline *outline, const Token *token)
{
    if (token_names(token, "add") && token_is(token - 1, " : ") && token_is(token + 1, " ( ") &&
        !token_names(token - 2, "bag")) {
        const Token *end = token + 2;
        while (end->kind && !token_is(end, " , ) ")) end = token_after(end);
        learn_write(uses, OF_THE_WORLD, token + 2, end);
    }
    if (!is_field(token, "vars")) return;
    const char *kind = kind_of_owner(outline, token - 2);
    if (!token_is(token + 1, " . [ "))
        uses->computes_variables |= !is_iterated(token);
    else if (is_written(token) && key_after(token))
        learn_variable(uses->check, kind, token[2].text);
    else if (is_written(token))
        learn_write(uses, kind, token + 2, token_after(token + 1) - 1);
}

static void learn_property(Check *check, const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    check_learn(check, "property", lower);
}

static void learn_property_use(Uses *uses, const Token *token)
{
    if (!token_names(token, "properties")) return;
    const Token *key = token_is(token - 1, " . ") ? key_after(token) : NULL;
    if (key) learn_property(uses->check, key->text);
    if (is_iterated(token)) learn_property(uses->check, "*");
    uses->computes_properties |= !key;
}

/* Of a name that the string may be, or be a part of. */
static char *pattern_of(const Token *string)
{
    g_auto(GStrv) parts = g_regex_split_simple("%[\\d.]*[a-z]", string->text, G_REGEX_RAW, 0);
    g_autofree char *middle = g_strjoinv("*", parts);
    if (!middle[strspn(middle, "* ")]) return NULL;
    return g_strconcat(token_is(string - 1, " .. ") ? "*" : "", middle,
                       token_is(string + 1, " .. ") ? "*" : "", NULL);
}

static void learn_mention(const Uses *uses, const Token *token)
{
    Check *check = uses->check;
    bool is_string = token->kind == TOKEN_STRING;
    if (!is_string && token->kind != TOKEN_NAME) return;
    g_autofree char *word = is_string ? pattern_of(token) : g_strdup(token->text);
    if (!word) return;
    bool is_set = is_assigned(token + 1), is_read = is_string || (token_is(token - 1, " . ") && !is_set);
    if (is_read) check_learn(check, "field", token->text);
    if (uses->computes_properties && (is_read || is_set)) learn_property(check, word);
    /* A lever or a plate that is spawned. */
    bool names_a_switch = is_string && token_is(token - 1, " = ") &&
                          (token_names(token - 2, "variable") || token_names(token - 2, "name"));
    bool may_be_computed = uses->computes_variables && (is_string || is_set) && !is_field(token - 2, "vars");
    if (names_a_switch || may_be_computed) learn_variable(check, may_be_computed ? NULL : OF_THE_WORLD, word);
}

static void learn_values(Check *check, const Properties *properties)
{
    if (!properties) return;
    FOR_EACH_VALUE (Property, property, properties)
        if (property->value.kind == VALUE_STRING && g_ascii_strcasecmp(property->name, "opens") != 0)
            learn_variable(check, NULL, property->value.string);
}

static void learn_level(const Uses *uses, const Level *level)
{
    /* These have a warning already. */
    FOR_EACH (char, doubt, level->doubts) {
        g_auto(GStrv) parts = g_regex_split_simple("unknown property \"([^\"]*)\"", doubt, G_REGEX_RAW, 0);
        if (g_strv_length(parts) > 1) learn_property(uses->check, parts[1]);
    }
    if (!uses->computes_variables) return;
    learn_variable(uses->check, NULL, level->name);
    learn_values(uses->check, level->map->properties);
    FOR_EACH_VALUE (LevelEvent, event, level->events) {
        learn_variable(uses->check, NULL, event->name);
        learn_values(uses->check, event->properties);
    }
}

void check_learn_uses(Check *check)
{
    Uses uses = {check};
    learn_variable(check, NULL, MISSION_BASE ".*");
    check_learn(check, "field", NULL);
    /* A map by itself lacks the scripts that it was made for. */
    check_learn(check, "property", check->content->mission->bare ? "*" : NULL);
    FOR_EACH (Outline, outline, check->outlines)
        for (const Token *token = outline_tokens(outline); token->kind && outline_is_authors(outline);
             token++) {
            learn_variable_use(&uses, outline, token);
            learn_property_use(&uses, token);
        }
    FOR_EACH (Outline, outline, check->outlines)
        if (outline_is_authors(outline))
            FOR_EACH_VALUE (Token, token, outline->tokens) learn_mention(&uses, token);
    FOR_EACH (Level, level, check->content->levels) learn_level(&uses, level);
}

static void check_read(Check *check, const Outline *outline, const Token *vars)
{
    const Token *key = key_after(vars);
    if (!key || is_written(vars)) return;
    const char *kind = kind_of_owner(outline, vars - 2);
    Error error, unused;
    if (check_knows(check, kind ? kind : OF_AN_ENTITY, key->text, &error)) return;
    bool of_the_other =
        check_knows(check, kind == OF_THE_WORLD ? OF_AN_ENTITY : OF_THE_WORLD, key->text, &unused);
    if (of_the_other && !kind) return;
    check_report(check, SEVERITY_WARNING, "%s:%d: %s: %s", outline->file, key->line, error.text,
                 !of_the_other          ? "it is read, and nothing sets it"
                 : kind == OF_THE_WORLD ? "only a player or an object has one of that name"
                                        : "only the world has one of that name");
}

static void check_property(Check *check, const Outline *outline, const Token *properties)
{
    const Token *key = key_after(properties);
    g_autofree char *lower = key ? g_ascii_strdown(key->text, -1) : NULL;
    if (is_written(properties) || token_is(properties + 1, " = "))
        check_report(
            check, SEVERITY_WARNING,
            "%s:%d: `properties` is a copy of what the map says, so a write to it is not saved and does "
            "not change the object: use `vars`, or a call such as `setSprite`",
            outline->file, properties->line);
    else if (key && !g_str_equal(lower, key->text))
        check_report(check, SEVERITY_WARNING, "%s:%d: `%s` is always nil: in `properties`, write `%s`",
                     outline->file, key->line, key->text, lower);
}

/* Takes the table that is given to `spawn`. */
static void check_spawned(Check *check, const Outline *outline, const Token *table)
{
    for (const Token *key = table + 1; key < table + table->span; key = token_after(key)) {
        if (key->kind != TOKEN_NAME || !token_is(key + 1, " = ")) continue;
        g_autofree char *lower = g_ascii_strdown(key->text, -1);
        Error error;
        if (!check_knows(check, "property", lower, &error) &&
            !check_knows(check, "stock property", lower, &error))
            check_report(check, SEVERITY_WARNING, "%s:%d: %s: nothing reads it", outline->file, key->line,
                         error.text);
    }
}

static const char *find_setter(const Check *check, const char *field)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SETTERS); i++)
        if (word_is_in(field, SETTERS[i].fields)) return SETTERS[i].call;
    return check_recall(check, "setter of", field);
}

/* For `player.name = ...` and the like. */
static void check_handle_field(Check *check, const Outline *outline, const Token *handle)
{
    if (!kind_of_owner(outline, handle) || !token_is(handle + 1, " . ") || !token_is(handle + 3, " = "))
        return;
    const char *field = handle[2].text;
    Error unused;
    bool is_read = check_knows(check, "field", field, &unused);
    const char *setter = token_names(handle, "world") ? NULL : find_setter(check, field);
    if (setter && (!is_read || annotations_find(check->annotations, field))) {
        check_report(check, SEVERITY_WARNING, "%s:%d: setting `%s.%s` changes nothing in the game: call `%s`",
                     outline->file, handle->line, handle->text, field, setter);
        return;
    }
    if (!is_read && !token_is(handle + 4, " function ") && !check_knows(check, "method", field, &unused))
        check_report(check, SEVERITY_WARNING,
                     "%s:%d: nothing reads `%s.%s`, and it is not saved: did you mean `%s.vars.%s`?",
                     outline->file, handle->line, handle->text, field, handle->text, field);
}

void check_variables(Check *check)
{
    bool is_shadowed = check_is_authors_own(check, &(LuaCall){.name = "spawn", .is_method = true});
    FOR_EACH (Outline, outline, check->outlines)
        for (const Token *token = outline_tokens(outline); token->kind && outline_is_authors(outline);
             token++) {
            /* It reads what an earlier version wrote. */
            if (token_is(token, " function ") && token_names(token + 1, "onMigrate")) token += token->span;
            if (is_field(token, "vars")) check_read(check, outline, token);
            if (is_field(token, "properties")) check_property(check, outline, token);
            if (token_names(token, "spawn") && token_is(token - 1, " : ") && !is_shadowed) {
                const Token *table = token + 1 + token_is(token + 1, " ( ");
                if (token_is(table, " { ")) check_spawned(check, outline, table);
            }
            check_handle_field(check, outline, token);
        }
}
