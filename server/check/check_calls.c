/* Finds misspelt names in calls that have not run. Only a name written out as one string is judged. */
#include "common/base/each.h"
#include "server/check/check.h"

/* What the argument of some calls names. */
static const struct {
    const char *calls;
    bool are_methods;
    int argument;
    const char *kind;
} ARGUMENTS[] = {
    {" exec import ", false, 1, "file"},
    {" startScene checkpoint schedule unschedule scheduled ", false, 1, "script"},
    {" quest ", false, 1, "quest"},
    {" setEntry ", true, 1, "script"},
    {" warp object map ", true, 1, "map"},
    {" warp ", true, 2, "spawn"},
    {" object ", true, 2, "object"},
    {" moveTo ", true, 4, "map"},
    {" setState ", true, 1, "state"},
    {" setSprite ", true, 1, "sprite"},
    {" picture ", true, 1, "picture"},
    {" playSound hear setMusic ", true, 1, "sound"},
    {" showEffect ", true, 1, "effect"},
    {" emote ", true, 1, "emote"},
    {" react ", true, 1, "reaction"},
    {" setGuise ", true, 1, "guise"},
    {" track ", true, 1, "quest"},
    {" give take count equip unequip use ", true, 1, "item"},
    {" advance reached fail ", true, 1, "step"},
    {" advance ", true, 2, "step"},
    {" addBuff removeBuff stacks ", true, 1, "buff"},
    {" stat ", true, 1, "stat"},
    {" learn ", true, 1, "skill"},
    {" openShop ", true, 1, "shop"},
    {" summon ", true, 1, "monster"},
    {" addCompanion postCompanion removeCompanion hasCompanion companion ", true, 1, "character"},
};

/* What a field names, in a table given to some calls. */
static const struct {
    const char *calls, *fields, *kind;
} FIELDS[] = {
    {" defineMonster defineCharacter spawn shoot ", " sprite ", "sprite"},
    {" defineMonster defineCharacter swing shoot blast ", " sound music ", "sound"},
    {" setMood ", " ambience ", "sound"},
    {" defineMonster defineCharacter swing shoot blast ", " effect ", "effect"},
    {" defineItem defineBuff defineSkill defineSlot ", " icon ", "icon"},
    {" say ask ", " face ", "expression"},
    {" defineQuest ", " map ", "map"},
    {" defineQuest ", " object ", "object"},
    {" spawn ", " script auto leave onDefeat ", "script"},
    {" spawn ", " monster ", "monster"},
    {" startScene spawn ", " party ", "party"},
};

static bool is_defined(const Check *check, const LuaCall *call, bool in_base_too)
{
    FOR_EACH (Outline, outline, check->outlines) {
        if (!in_base_too && outline_is_of(outline, MISSION_BASE)) continue;
        if (g_hash_table_contains(call->is_method ? outline->methods : outline->functions, call->name))
            return true;
        if (in_base_too && g_hash_table_contains(outline->names, call->name)) return true;
    }
    return false;
}

bool check_is_authors_own(const Check *check, const LuaCall *call)
{
    return is_defined(check, call, false);
}

static bool names_picture_of_view(const LuaString *string)
{
    if (word_is_in(string->field, " frame "))
        return string->depth == 1 && !word_is_in(string->text, " backing none ");
    return g_str_equal(string->call->name, "picture") && string->index == string->depth && string->depth <= 1;
}

static const char *kind_named_by(const LuaString *string)
{
    const LuaCall *call = string->call;
    if (string->is_entry) return "script";
    /* Of a template's values, any may be called `face`. */
    if (word_is_in(string->field, " face ") && string->argument < 3) return NULL;
    if (call && !call->is_method && word_is_in(call->receiver, " view "))
        return *string->text && names_picture_of_view(string) ? "picture" : NULL;
    /* A bag takes any id. */
    if (!call || word_is_in(call->receiver, " bag ") || (call->receiver && !call->is_method)) return NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(ARGUMENTS) && string->depth == 0; i++)
        if (string->argument == ARGUMENTS[i].argument && call->is_method == ARGUMENTS[i].are_methods &&
            word_is_in(call->name, ARGUMENTS[i].calls))
            return ARGUMENTS[i].kind;
    for (size_t i = 0; i < G_N_ELEMENTS(FIELDS); i++)
        if (word_is_in(call->name, FIELDS[i].calls) && word_is_in(string->field, FIELDS[i].fields))
            return FIELDS[i].kind;
    return NULL;
}

/* A script may spawn it, under that name or one made from it. */
static bool may_be_spawned(const Check *check, const char *name)
{
    FOR_EACH (Outline, outline, check->outlines)
        FOR_EACH_VALUE (LuaString, string, outline->strings) {
            if (!word_is_in(string->field, " name ")) continue;
            if (string->joined ? *string->text && g_str_has_prefix(name, string->text)
                               : g_str_equal(name, string->text))
                return true;
        }
    return false;
}

static bool find_object(const Check *check, const char *map, const char *name, Error *error)
{
    const Level *level = map ? content_find_level(check->content, map, error) : NULL;
    if (!level) return true;
    Nearest nearest = {name};
    FOR_EACH_VALUE (LevelEvent, event, level->events) {
        if (g_str_equal(event->name, name)) return true;
        nearest_offer(&nearest, event->name);
    }
    return may_be_spawned(check, name) || nearest_error(&nearest, "object", error);
}

static void check_string(Check *check, const Outline *outline, const LuaString *string)
{
    const char *kind = string->whole ? kind_named_by(string) : NULL, *name = string->text;
    if (!kind || (string->call && check_is_authors_own(check, string->call))) return;
    const char *map = string->depth ? string->before : string->call ? lua_call_string(string->call, 1) : NULL;
    g_autofree char *where = g_strdup_printf("%s:%d", outline->file, string->line);
    Error error;
    bool found = true;
    if (g_str_equal(kind, "file"))
        found = sources_find(check->sources, name, &error);
    else if (g_str_equal(kind, "object"))
        found = find_object(check, map, name, &error);
    else if (g_str_equal(kind, "state"))
        found = event_state_parse(name, &(EventState){0}, &error);
    else if (g_str_equal(kind, "party"))
        found = party_reach_parse(STRING_VALUE(name), &(PartyReach){0}) ||
                error_set(&error, "`party` must be true, false or \"all\", not \"%s\"", name);
    else if (g_str_equal(kind, "spawn"))
        check_spawn_name(check, where, map, name);
    else
        check_name(check, where, kind, name);
    if (!found) check_report(check, SEVERITY_ERROR, "%s: %s", where, error.text);
}

/* Only a warning, as Lua can make functions in ways that cannot be seen from here. */
static void check_callee(Check *check, const Outline *outline, const LuaCall *call)
{
    if ((call->receiver && !call->is_method) || !call->in_function || is_defined(check, call, true)) return;
    Error error;
    if (!check_knows(check, call->is_method ? "method" : "function", call->name, &error))
        check_report(check, SEVERITY_WARNING, "%s:%d: %s", outline->file, call->line, error.text);
}

/* Numbers that the server cuts down to what it can do. */
static void check_range(Check *check, const Outline *outline, const LuaCall *call)
{
    static const struct {
        const char *method;
        int argument;
        double most;
    } RANGES[] = {{"setHealth", 1, 1}, {"revive", 1, 1}, {"push", 3, 2}, {"dash", 2, 2}, {"follow", 2, 7}};
    for (size_t i = 0; i < G_N_ELEMENTS(RANGES) && call->is_method; i++) {
        const Token *number = call->arguments[RANGES[i].argument - 1];
        if (g_str_equal(call->name, RANGES[i].method) && number && number->kind == TOKEN_NUMBER &&
            g_ascii_strtod(number->text, NULL) > RANGES[i].most && !check_is_authors_own(check, call))
            check_report(check, SEVERITY_WARNING, "%s:%d: %s takes at most %g here, so %s counts as that",
                         outline->file, call->line, call->name, RANGES[i].most, number->text);
    }
}

/* A call's result that is compared with a string which it never gives. */
static void check_comparison(Check *check, const Outline *outline, const Token *name)
{
    if (name->kind != TOKEN_NAME || !token_is(name - 1, " : ") || !token_is(name + 1, " ( ")) return;
    const Token *sign = token_after(name + 1), *string = sign + 1;
    if (!token_is(sign, " == ~= ") || string->kind != TOKEN_STRING || token_is(string + 1, " .. ") ||
        check_is_authors_own(check, &(LuaCall){.name = name->text, .is_method = true}))
        return;
    Error error;
    bool may_match = true;
    if (token_names(name, "ask"))
        may_match = error_set(&error, "ask gives the number of the choice, and not its text");
    else if (token_names(name, "step"))
        may_match = word_is_in(string->text, " failed ") || check_knows(check, "step", string->text, &error);
    else if (token_names(name, "state"))
        may_match = event_state_parse(string->text, &(EventState){0}, &error);
    if (!may_match)
        check_report(check, SEVERITY_WARNING, "%s:%d: these are never equal: %s", outline->file, string->line,
                     error.text);
}

/* Bots hear any cue, so only one that is nearly a stock one is doubted. */
static void check_cue(Check *check, const Outline *outline, const LuaCall *call)
{
    Nearest nearest = {call->is_method && g_str_equal(call->name, "cue") ? lua_call_string(call, 1) : NULL};
    GHashTable *stock = g_hash_table_lookup(check->names, "cue");
    if (!nearest.word || !stock || g_hash_table_contains(stock, nearest.word)) return;
    nearest_offer_keys(&nearest, stock);
    Error error;
    nearest_error(&nearest, "cue", &error);
    if (nearest.best)
        check_report(check, SEVERITY_WARNING, "%s:%d: %s", outline->file, call->line, error.text);
}

static void learn_events_and_cues(Check *check)
{
    FOR_EACH (Outline, outline, check->outlines)
        FOR_EACH (LuaCall, call, outline->calls) {
            const char *name = lua_call_string(call, 1);
            if (g_str_equal(call->name, "emit") && (name || outline_is_authors(outline)))
                check_learn(check, "event", name ? name : "*");
            if (g_str_equal(call->name, "cue") && !outline_is_authors(outline))
                check_learn(check, "cue", name);
        }
}

/* Only a warning, as a mod that is not loaded may emit it. */
static void check_trigger(Check *check, const Outline *outline, const LuaString *string)
{
    bool is_trigger = word_is_in(string->outer, " triggers ") ||
                      (string->call && word_is_in(string->call->name, " attach "));
    Error error;
    if (is_trigger && string->whole && word_is_in(string->field, " event ") &&
        !check_knows(check, "event", string->text, &error))
        check_report(check, SEVERITY_WARNING, "%s:%d: %s: nothing emits it", outline->file, string->line,
                     error.text);
}

void check_calls(Check *check)
{
    learn_events_and_cues(check);
    FOR_EACH (Outline, outline, check->outlines) {
        if (outline_is_of(outline, MISSION_BASE)) continue;
        FOR_EACH_VALUE (LuaString, string, outline->strings) {
            check_string(check, outline, string);
            check_trigger(check, outline, string);
        }
        FOR_EACH (LuaCall, call, outline->calls) {
            check_callee(check, outline, call);
            check_range(check, outline, call);
            check_cue(check, outline, call);
        }
        FOR_EACH_VALUE (Token, token, outline->tokens) check_comparison(check, outline, token);
    }
}
