/* The verbs that change a character or a variable. Names are checked against the save's catalog. */
#include "common/base/each.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "server/cli/save_verbs.h"

static const CharacterRecord *subject(SaveCall *call)
{
    return save_find_character(call->contents, call->args[0], &call->error);
}

static bool misused(SaveCall *call, const char *wanted, const char *given)
{
    call->wrong_usage = true;
    return error_set(&call->error, "%s, not \"%s\"", wanted, given);
}

/* The lookups below offer `nearest` every name that would have done. Its word is the name sought. */

static const CatalogEntry *find_entry(const SaveCall *call, CatalogKind kind, const char *map,
                                      Nearest *nearest)
{
    FOR_EACH_VALUE (CatalogEntry, entry, call->contents->catalog) {
        if (entry->kind != kind || (map && !g_str_equal(entry->map, map))) continue;
        if (g_str_equal(entry->name, nearest->word)) return entry;
        nearest_offer(nearest, entry->name);
    }
    return NULL;
}

/* Its value is nil when the save does not have it. */
static Fact find_fact(const SaveCall *call, FactKind kind, const char *character, Nearest *nearest)
{
    FactOwner owner = save_fact_owner(call->contents, character);
    FOR_EACH_VALUE (Fact, fact, call->contents->facts) {
        if (!save_fact_is_of(fact, kind, owner)) continue;
        if (g_str_equal(fact->name, nearest->word)) return *fact;
        nearest_offer(nearest, fact->name);
    }
    return (Fact){kind, owner, nearest->word, NIL_VALUE};
}

/* What is held counts even when the mission no longer defines it, so that it can be taken away. */
static bool find_stack(SaveCall *call, const char *character, Fact *stack)
{
    Nearest nearest = {call->args[1]};
    Fact own = find_fact(call, FACT_ITEM, character, &nearest),
         shared = find_fact(call, FACT_ITEM, "", &nearest);
    bool is_key = find_entry(call, CATALOG_KEY_ITEM, NULL, &nearest);
    bool is_plain = find_entry(call, CATALOG_ITEM, NULL, &nearest);
    *stack = is_key || (!is_plain && shared.value.kind != VALUE_NIL) ? shared : own;
    return is_key || is_plain || stack->value.kind != VALUE_NIL ||
           nearest_error(&nearest, "item", &call->error);
}

static bool change_count(SaveCall *call, int sign)
{
    gint64 count = 1;
    if (call->count > 2 && !g_ascii_string_to_signed(call->args[2], 10, 1, ITEM_COUNT_MAX, &count, NULL))
        return misused(call, "COUNT is a whole number from 1 to 999999999", call->args[2]);
    const CharacterRecord *character = subject(call);
    Fact stack;
    if (!character || !find_stack(call, character->name, &stack)) return false;

    const char *holder = *stack.owner.character ? character->name : "the world's bag";
    int held = (int)value_integer_or(stack.value, 0), total = held + sign * (int)count;
    if (total < 0) return error_set(&call->error, "%s has only %d %s", holder, held, stack.name);
    if (total > ITEM_COUNT_MAX)
        return error_set(&call->error, "%s has %d %s, and can hold at most %d", holder, held, stack.name,
                         ITEM_COUNT_MAX);
    stack.value = total ? INTEGER_VALUE(total) : NIL_VALUE;
    records_add_fact(call->changes, &stack);
    call_say(call, "%s now has %d %s", holder, total, stack.name);
    call->json = json_pack("{ss ss si}", "name", character->name, "item", stack.name, "count", total);
    return true;
}

bool verb_give(SaveCall *call)
{
    return change_count(call, 1);
}

bool verb_take(SaveCall *call)
{
    return change_count(call, -1);
}

static bool parse_coordinate(SaveCall *call, const char *text, double *out)
{
    char *end;
    *out = g_ascii_strtod(text, &end);
    return (*text && !*end && ABS(*out) <= RECORD_PLACE_MAX) ||
           misused(call, "X and Y are numbers of cells, such as 4.5", text);
}

static bool find_destination(SaveCall *call, CharacterRecord *moved)
{
    Nearest map = {call->args[1]};
    const CatalogEntry *place = find_entry(call, CATALOG_MAP, NULL, &map);
    if (!place) return nearest_error(&map, "map", &call->error);
    moved->mission = call->contents->meta.mission;
    moved->map = place->name;
    if (call->count == 4)
        return parse_coordinate(call, call->args[2], &moved->x) &&
               parse_coordinate(call, call->args[3], &moved->y);
    if (call->count == 3) {
        Nearest spawn = {call->args[2]};
        place = find_entry(call, CATALOG_SPAWN, moved->map, &spawn);
        if (!place) return nearest_error(&spawn, "spawn", &call->error);
    }
    moved->x = place->x;
    moved->y = place->y;
    return true;
}

bool verb_move(SaveCall *call)
{
    const CharacterRecord *character = subject(call);
    if (!character) return false;
    CharacterRecord moved = *character;
    if (!find_destination(call, &moved)) return false;
    records_add_character(call->changes, &moved);
    call_say(call, "%s is now on %s at %g, %g", moved.name, moved.map, moved.x, moved.y);
    call->json = json_pack("{ss ss sf sf}", "name", moved.name, "map", moved.map, "x", moved.x, "y", moved.y);
    return true;
}

bool verb_rename(SaveCall *call)
{
    const CharacterRecord *character = subject(call);
    const char *name = call->args[1];
    if (!character || !text_check_name(name, &call->error)) return false;
    if (records_character(call->contents, name))
        return error_set(&call->error, "there is already a character named \"%s\"", name);

    CharacterRecord renamed = *character;
    renamed.name = name;
    records_remove_character(call->changes, character->name);
    records_add_character(call->changes, &renamed);
    FOR_EACH_VALUE (Fact, fact, call->contents->facts) {
        Fact copy = *fact;
        copy.owner.character = name;
        if (g_str_equal(fact->owner.character, character->name)) records_add_fact(call->changes, &copy);
    }
    call_say(call, "%s is now named %s", character->name, name);
    call->json = json_pack("{ss}", "name", name);
    return true;
}

bool verb_remove(SaveCall *call)
{
    const CharacterRecord *character = subject(call);
    if (!character) return false;
    records_remove_character(call->changes, character->name);
    call_say(call, "%s is removed; the newest backup still has them", character->name);
    call->json = json_pack("{ss}", "name", character->name);
    return true;
}

bool verb_release(SaveCall *call)
{
    const CharacterRecord *character = subject(call);
    if (!character) return false;
    CharacterRecord released = *character;
    released.owner = "";
    records_add_character(call->changes, &released);
    call_say(call, "%s now belongs to the next key that joins under that name", released.name);
    call->json = json_pack("{ss}", "name", released.name);
    return true;
}

static bool find_variable(SaveCall *call, Fact *variable)
{
    bool world = g_str_equal(call->args[0], "world");
    if (!world && !subject(call)) return false;
    Nearest nearest = {call->args[1]};
    if (!text_is_plain(nearest.word) || strlen(nearest.word) > FACT_NAME_BYTES_MAX)
        return error_set(&call->error, "a variable's name is plain text of at most %d bytes",
                         FACT_NAME_BYTES_MAX);
    *variable = find_fact(call, FACT_VARIABLE, world ? "" : call->args[0], &nearest);
    if (variable->value.kind == VALUE_NIL && nearest.best)
        log_warning("\"%s\" was not set (did you mean \"%s\"?)", nearest.word, nearest.best);
    return true;
}

static void report_variable(SaveCall *call, const Fact *variable)
{
    g_autofree char *text = save_value_text(variable->value);
    call_say(call, "%s", text);
    call->json = json_pack("{ss ss so}", "name", call->args[0], "variable", variable->name, "value",
                           value_to_json(variable->value));
}

bool verb_get_variable(SaveCall *call)
{
    Fact variable;
    if (!find_variable(call, &variable)) return false;
    report_variable(call, &variable);
    return true;
}

bool verb_set_variable(SaveCall *call)
{
    const char *typed = call->args[2];
    if (!g_utf8_validate(typed, -1, NULL) || strlen(typed) > FACT_STRING_BYTES_MAX)
        return error_set(&call->error, "a value is UTF-8 of at most %d bytes", FACT_STRING_BYTES_MAX);
    Fact variable;
    if (!find_variable(call, &variable)) return false;
    variable.value = value_parse(typed);
    records_add_fact(call->changes, &variable);
    g_string_append_printf(call->text, "%s is now ", variable.name);
    report_variable(call, &variable);
    value_clear(&variable.value);
    return true;
}
