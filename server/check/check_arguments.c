/* Holds what a call spells out against the annotations of what it calls: the number of its arguments, their
 * types, the fields of its tables and the values of its texts. Running does none of this, because Lua passes
 * surplus arguments of its own accord, as in `place(other:position())`. */
#include "common/base/each.h"
#include "common/i18n/translation.h"
#include "server/check/check.h"

enum { TABLE_DEPTH_MAX = 32 };

/* One argument, or one entry of a table. */
typedef struct {
    const Token *key; /* its name or its `[`; NULL for one that goes by position */
    const Token *value, *end;
} Item;

/* Gathers the doubts about one call, as it would be if it meant one signature. */
typedef struct {
    const Check *check;
    const Outline *outline;
    GPtrArray *doubts; /* of char */
    bool has_surplus;
    int depth;
} Reading;

G_GNUC_PRINTF(3, 4) static void doubt(const Reading *reading, const Token *at, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    g_ptr_array_add(reading->doubts, g_strdup_printf("%s:%d: %s", reading->outline->file, at->line, message));
}

/* Of Item: what stands between a bracket and its partner. */
static GArray *split_items(const Token *opening)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(Item));
    const Token *closing = opening + opening->span;
    for (const Token *at = opening + 1; at < closing; at++) {
        bool keyed = token_is(token_after(at), " = ");
        Item item = {keyed ? at : NULL, keyed ? token_after(at) + 1 : at};
        while (at < closing && !token_is(at, " , ; ")) at = token_after(at);
        item.end = at;
        g_array_append_val(items, item);
    }
    return items;
}

/* Lua's name for its type; NULL unless it is written out. */
static const char *type_of(const Item *item)
{
    const Token *value = item->value;
    if (token_after(value) != item->end) return NULL;
    if (value->kind == TOKEN_STRING) return "string";
    if (value->kind == TOKEN_NUMBER) return "number";
    if (token_is(value, " true false ")) return "boolean";
    if (token_is(value, " function ")) return "function";
    return token_is(value, " { ") ? "table" : NULL;
}

static bool is_of_type(const Item *item, const char *type)
{
    return g_strcmp0(type_of(item), type) == 0;
}

static bool has_key(const GArray *items, const char *name)
{
    FOR_EACH_VALUE (Item, item, items)
        if (item->key && (token_names(item->key, name) || token_is(item->key, " [ "))) return true;
    return false;
}

static void read_text(Reading *reading, const Item *text);

static void read_template(Reading *reading, const Token *opening)
{
    g_autoptr(GArray) items = split_items(opening);
    const Item *first = (Item *)(void *)items->data;
    if (!items->len || first->key || !is_of_type(first, "string")) return;
    const Item *second = items->len > 1 && !first[1].key && has_key(items, "count") ? first + 1 : NULL;
    if (second && !is_of_type(second, "string")) return;
    /* A second string is the plural, which `count` chooses. */
    g_autofree char *forms =
        g_strconcat(first->value->text, second ? "{count}" : NULL, second ? second->value->text : NULL, NULL);
    g_auto(GStrv) names = translation_list_values(forms);
    guint known = reading->doubts->len;
    for (char **name = names; *name; name++)
        if (!has_key(items, *name))
            doubt(reading, first->value, "this text is given no value for {%s}: add `%s = ...` to its table",
                  *name, *name);
    if (reading->doubts->len > known) return;
    for (const Item *item = (second ? second : first) + 1; item < first + items->len; item++) {
        if (!item->key)
            doubt(reading, item->value, "a text is one string and its named values, so this is never shown");
        else if (item->key->kind == TOKEN_NAME && !g_strv_contains((const char **)names, item->key->text))
            doubt(reading, item->key, "this text has no {%s}, so that value is never shown", item->key->text);
        else if (is_of_type(item, "table"))
            read_text(reading, item);
    }
}

static void read_text(Reading *reading, const Item *text)
{
    if (is_of_type(text, "table") && reading->depth < TABLE_DEPTH_MAX) {
        reading->depth++;
        read_template(reading, text->value);
        reading->depth--;
    }
    g_auto(GStrv) names = translation_list_values(is_of_type(text, "string") ? text->value->text : "");
    if (*names)
        doubt(reading, text->value, "this text is given no value for {%s}: write { \"...\", %s = ... }",
              *names, *names);
}

static bool offers(const GPtrArray *types, const char *name)
{
    FOR_EACH (LuaType, type, types)
        if (g_strcmp0(type->name, name) == 0) return true;
    return false;
}

static bool accepts(const Reading *reading, const LuaType *type, const Item *item)
{
    const Token *value = item->value;
    const char *name = type->name;
    double number;
    if (type->fields) return is_of_type(item, "table");
    if (type->word) return value->kind == TOKEN_STRING && g_ascii_strcasecmp(type->word, value->text) == 0;
    if (word_is_in(name, " string ")) return value->kind == TOKEN_STRING || value->kind == TOKEN_NUMBER;
    if (word_is_in(name, " number integer "))
        return value->kind == TOKEN_NUMBER || value_as_number(STRING_VALUE(value->text), &number);
    if (word_is_in(name, " nil false ")) return token_is(value, " false ");
    if (word_is_in(name, " true ")) return token_is(value, " true ");
    if (word_is_in(name, " boolean function table ")) return is_of_type(item, name);
    return !annotations_define(reading->check->annotations, name);
}

static void read_value(Reading *reading, const Item *item, const GPtrArray *types, const char *what);

/* Of LuaType: all that any of the tables among `types` allows under that key. */
static GPtrArray *field_types(const Reading *reading, const GPtrArray *types, const char *key,
                              const char *any)
{
    GPtrArray *found = g_ptr_array_new();
    FOR_EACH (LuaType, type, types) {
        const LuaType *field = type->fields ? g_hash_table_lookup(type->fields, key) : NULL;
        if (type->fields && !field) field = g_hash_table_lookup(type->fields, any);
        annotations_expand(reading->check->annotations, field, found);
    }
    return found;
}

/* A field that the annotations lack may be the author's own. */
static void doubt_field(const Reading *reading, const Token *key, const GPtrArray *types)
{
    Error error;
    if (check_knows(reading->check, "field", key->text, &error)) return;
    Nearest nearest = {key->text};
    FOR_EACH (LuaType, type, types)
        if (type->fields) nearest_offer_keys(&nearest, type->fields);
    nearest_error(&nearest, "field", &error);
    doubt(reading, key, "%s: nothing reads it", error.text);
}

static void read_table(Reading *reading, const Token *opening, const GPtrArray *types, const char *what)
{
    g_autoptr(GArray) items = split_items(opening);
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    int position = 0;
    FOR_EACH_VALUE (Item, item, items) {
        if (item->key && item->key->kind != TOKEN_NAME) continue;
        g_autofree char *key = item->key ? g_strdup(item->key->text) : g_strdup_printf("%d", ++position);
        g_autoptr(GPtrArray) allowed = field_types(reading, types, key, item->key ? ANY_NAME : ANY_POSITION);
        if (item->key && !g_hash_table_add(keys, (char *)item->key->text))
            doubt(reading, item->key, "`%s` is given twice, and only the last counts", key);
        if (allowed->len)
            read_value(reading, item, allowed, item->key ? key : what);
        else if (item->key)
            doubt_field(reading, item->key, types);
        else
            doubt(reading, item->value, "this entry of `%s` has no name, so nothing reads it", what);
    }
}

static void doubt_type(const Reading *reading, const Item *item, const GPtrArray *types, const char *what)
{
    Nearest nearest = {item->value->text};
    bool has_words = false;
    FOR_EACH (LuaType, type, types) {
        if (type->word) nearest_offer(&nearest, type->word);
        has_words |= type->word != NULL;
    }
    Error error;
    if (has_words && is_of_type(item, "string"))
        nearest_error(&nearest, what, &error);
    else
        error_set(&error, "`%s` cannot be a %s", what, type_of(item));
    doubt(reading, item->value, "%s", error.text);
}

static void read_value(Reading *reading, const Item *item, const GPtrArray *types, const char *what)
{
    if (!type_of(item) || !types->len || reading->depth >= TABLE_DEPTH_MAX) return;
    bool fits = false, has_fields = false;
    FOR_EACH (LuaType, type, types) {
        fits |= accepts(reading, type, item);
        has_fields |= type->fields != NULL;
    }
    if (!fits) {
        doubt_type(reading, item, types, what);
    } else if (offers(types, "Text")) {
        read_text(reading, item);
    } else if (has_fields && is_of_type(item, "table") && !offers(types, "table") && !offers(types, "any")) {
        reading->depth++;
        read_table(reading, item->value, types, what);
        reading->depth--;
    }
}

/* A last parameter that is a table of options has no room for a plain value, such as a second text. */
static guint count_room(const LuaSignature *signature, const GArray *items)
{
    guint room = signature->parameters->len;
    if (!room || items->len < room) return room;
    const char *given = type_of(&g_array_index(items, Item, room - 1));
    bool has_options =
        g_str_equal(g_array_index(signature->parameters, LuaParameter, room - 1).name, "options");
    return room - (has_options && given && !g_str_equal(given, "table"));
}

static void doubt_surplus(Reading *reading, const Token *name, const LuaSignature *signature, guint room,
                          guint given)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < room; i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "",
                               g_array_index(signature->parameters, LuaParameter, i).name);
    doubt(reading, name, "too many arguments: %s(%s) takes %u, and is given %u", name->text, names->str, room,
          given);
    reading->has_surplus = true;
}

static void read_call(Reading *reading, const Token *name, const LuaSignature *signature)
{
    bool bracketed = token_is(name + 1, " ( ");
    if (bracketed && !name[1].span) return;
    g_autoptr(GArray) items = bracketed ? split_items(name + 1) : g_array_new(FALSE, FALSE, sizeof(Item));
    if (!bracketed) g_array_append_vals(items, &(Item){NULL, name + 1, token_after(name + 1)}, 1);
    guint room = count_room(signature, items);
    if (items->len > room && !signature->is_variadic) {
        doubt_surplus(reading, name, signature, room, items->len);
        return;
    }
    /* A call or `...` in the last place gives any number. */
    const Item *last = items->len ? &g_array_index(items, Item, items->len - 1) : NULL;
    bool is_open = last && !type_of(last) &&
                   (token_is(last->end - 1, " ) } ... ") || last->end[-1].kind == TOKEN_STRING);
    for (guint i = 0; i < signature->parameters->len; i++) {
        const LuaParameter *parameter = &g_array_index(signature->parameters, LuaParameter, i);
        g_autoptr(GPtrArray) types = g_ptr_array_new();
        annotations_expand(reading->check->annotations, parameter->type, types);
        if (i < items->len) {
            read_value(reading, &g_array_index(items, Item, i), types, parameter->name);
        } else if (!is_open && types->len && !offers(types, "nil") && !offers(types, "any")) {
            doubt(reading, name, "%s is not given its `%s`", name->text, parameter->name);
            return;
        }
    }
}

/* A call on which running or another check has found an error needs no second word. */
static void report_reading(Check *check, const Reading *reading, const Token *start)
{
    if (!reading->doubts->len ||
        (!reading->has_surplus && check_has_error(check, reading->outline, start->line)))
        return;
    FOR_EACH (char, message, reading->doubts)
        check_report(check, reading->has_surplus ? SEVERITY_ERROR : SEVERITY_WARNING, "%s", message);
}

/* The receiver's class is not known, so the call is taken to mean the signature that it fits best. A mod's
 * calls of its own functions are its own affair. */
static void check_call(Check *check, const Outline *outline, const Token *name)
{
    const GPtrArray *signatures = annotations_find(check->annotations, name->text);
    if (!signatures) return;
    Reading best = {0};
    bool is_foreign = false;
    FOR_EACH (LuaSignature, signature, signatures) {
        if (signature->is_method != token_is(name - 1, " : ")) continue;
        is_foreign |= !outline_is_of(outline, signature->mod->name);
        Reading reading = {check, outline, g_ptr_array_new_with_free_func(g_free)};
        read_call(&reading, name, signature);
        bool is_better = !best.doubts ||
                         (reading.has_surplus != best.has_surplus ? best.has_surplus
                                                                  : reading.doubts->len < best.doubts->len);
        Reading worse = is_better ? best : reading;
        if (is_better) best = reading;
        g_clear_pointer(&worse.doubts, g_ptr_array_unref);
    }
    if (is_foreign) report_reading(check, &best, name);
    g_clear_pointer(&best.doubts, g_ptr_array_unref);
}

/* A table that is kept or returned is a template if it looks like nothing else. */
static void check_loose_template(Check *check, const Outline *outline, const Token *opening)
{
    if (opening[1].kind != TOKEN_STRING || !token_is(opening - 1, " return = and or ")) return;
    bool has_values = token_is(opening + 2, " , ") && token_is(opening + 4, " = ");
    bool is_returned_alone = opening->span == 2 && token_is(opening - 1, " return ");
    g_auto(GStrv) names = translation_list_values(opening[1].text);
    if (!*names || !(has_values || is_returned_alone)) return;
    g_autoptr(GPtrArray) doubts = g_ptr_array_new_with_free_func(g_free);
    Reading reading = {check, outline, doubts};
    read_template(&reading, opening);
    report_reading(check, &reading, opening);
}

/* The names that may hold a function whose signature is not known, with a colon before those of methods. */
static GHashTable *list_unknown_functions(const Check *check)
{
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(names, g_strdup(":find")); /* a string's */
    FOR_EACH (Outline, outline, check->outlines) {
        if (!outline_is_authors(outline)) continue;
        FOR_EACH_VALUE (Token, token, outline->tokens) {
            if (token->kind != TOKEN_NAME || !token_is(token + 1, " = ")) continue;
            bool is_written_out = token_is(token + 2, " function ");
            bool is_field = token_is(token - 1, " . "), is_key = token_is(token - 1, " { , ; ");
            bool in_class = is_field && g_ascii_isupper(*token[-2].text);
            bool is_renamed = is_key && token[2].kind == TOKEN_NAME && token_is(token + 3, " , ; } ") &&
                              g_hash_table_contains(outline->functions, token[2].text);
            if (is_written_out || in_class || is_renamed)
                g_hash_table_add(names, g_strconcat(":", token->text, NULL));
            if (!is_field && !is_key && !token_is(token - 1, " local "))
                g_hash_table_add(names, g_strdup(token->text));
        }
    }
    return names;
}

static bool is_known_call(const Outline *outline, const Token *name, GHashTable *unknown)
{
    if (name->kind != TOKEN_NAME || (name[1].kind != TOKEN_STRING && !token_is(name + 1, " ( { ")))
        return false;
    if (token_is(name - 1, " . function ") || (token_is(name - 3, " function ") && token_is(name - 1, " : ")))
        return false;
    bool is_method = token_is(name - 1, " : ");
    g_autofree char *listed = g_strconcat(is_method ? ":" : "", name->text, NULL);
    if (g_hash_table_contains(unknown, listed)) return false;
    /* It may be a local. */
    return is_method || !(g_hash_table_contains(outline->names, name->text) ||
                          g_hash_table_contains(outline->functions, name->text));
}

void check_arguments(Check *check)
{
    g_autoptr(GHashTable) unknown = list_unknown_functions(check);
    FOR_EACH (Outline, outline, check->outlines) {
        if (!outline_is_authors(outline)) continue;
        FOR_EACH_VALUE (Token, token, outline->tokens) {
            if (is_known_call(outline, token, unknown)) check_call(check, outline, token);
            if (token_is(token, " { ")) check_loose_template(check, outline, token);
        }
    }
}
