#include "server/script/convert.h"

#include "common/i18n/translation.h"
#include "server/script/handles.h"

#include <math.h>

enum { CELLS_MAX = 1 << 20, SECONDS_MAX = 1000000000, TABLE_BYTES = 8, NAMED_DEPTH = 3 };

static bool to_value(lua_State *L, int index, size_t limit, Value *value, Error *error)
{
    size_t size;
    switch (lua_type(L, index)) {
    case LUA_TNONE:
    case LUA_TNIL: *value = NIL_VALUE; return true;
    case LUA_TBOOLEAN: *value = BOOLEAN_VALUE(lua_toboolean(L, index)); return true;
    case LUA_TNUMBER:
        *value = lua_isinteger(L, index) ? INTEGER_VALUE(lua_tointeger(L, index))
                                         : REAL_VALUE(lua_tonumber(L, index));
        return isfinite(lua_tonumber(L, index)) || error_set(error, "the number must be finite");
    case LUA_TSTRING:
        *value = STRING_VALUE(lua_tolstring(L, index, &size));
        if (size > limit) return error_set(error, "the string is longer than the limit of %zu bytes", limit);
        return g_utf8_validate_len(value->string, size, NULL) ||
               error_set(error, "the string is not UTF-8 text");
    default:
        return error_set(error, "expected a boolean, a number or a string, not a %s",
                         luaL_typename(L, index));
    }
}

Value check_value(lua_State *L, int index)
{
    Value value;
    Error error;
    if (!to_value(L, index, FACT_STRING_BYTES_MAX, &value, &error)) raise_error(L, &error);
    return value;
}

const char *check_word(lua_State *L, int index, size_t limit)
{
    size_t size;
    const char *word = luaL_checklstring(L, index, &size);
    if (size > limit || strlen(word) != size || !text_is_plain(word))
        luaL_argerror(L, index, lua_pushfstring(L, "at most %d bytes of plain UTF-8 expected", (int)limit));
    return word;
}

const char *check_identifier(lua_State *L, int index)
{
    size_t size;
    const char *name = luaL_checklstring(L, index, &size);
    bool sound = size > 0 && size <= FACT_NAME_BYTES_MAX &&
                 strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.-") == size;
    luaL_argcheck(L, sound, index, "a name of letters, digits and _.- expected");
    return name;
}

const char *check_script_name(lua_State *L, int index)
{
    Error error;
    const char *name = check_word(L, index, FACT_NAME_BYTES_MAX);
    if (!script_check_name(L, name, &error)) raise_error(L, &error);
    return name;
}

void check_options(lua_State *L, int index, const char *const *names)
{
    if (lua_isnoneornil(L, index)) return;
    luaL_checktype(L, index, LUA_TTABLE);
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        Nearest nearest = {lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : luaL_typename(L, -2)};
        if (g_strv_contains(names, nearest.word)) continue;
        for (const char *const *name = names; *name; name++) nearest_offer(&nearest, *name);
        Error error;
        nearest_error(&nearest, "option", &error);
        raise_error(L, &error);
    }
}

int32_t check_distance(lua_State *L, int index)
{
    lua_Number cells = luaL_checknumber(L, index);
    luaL_argcheck(L, fabs(cells) <= CELLS_MAX, index, "not a number of cells that any map has");
    return (int32_t)floor(cells * CELL + 0.5);
}

Point check_point(lua_State *L, int index)
{
    int32_t x = check_distance(L, index);
    return (Point){x, check_distance(L, index + 1)};
}

void push_point(lua_State *L, Point point)
{
    lua_pushnumber(L, (lua_Number)point.x / CELL);
    lua_pushnumber(L, (lua_Number)point.y / CELL);
}

EntityKind check_kind(lua_State *L, int index)
{
    const char *names[KIND_COUNT + 1] = {0};
    for (EntityKind kind = 0; kind < KIND_COUNT; kind++) names[kind] = entity_kind_name(kind);
    return luaL_checkoption(L, index, NULL, names);
}

int64_t check_ticks(lua_State *L, int index)
{
    lua_Number seconds = luaL_checknumber(L, index);
    luaL_argcheck(L, !isnan(seconds), index, "not a number of seconds");
    return (int64_t)ceil(CLAMP(seconds, 0, SECONDS_MAX) * TICKS_PER_SECOND - 1e-6);
}

typedef struct {
    lua_State *L;
    Error *error;
    size_t limit;
    int depth;
    size_t bytes; /* roughly; it stops a table that holds another many times over */
} Conversion;

typedef json_t *Convert(Conversion *conversion, int index);

static json_t *convert_plain(Conversion *conversion, int index)
{
    Value value;
    if (!to_value(conversion->L, index, TEXT_BYTES_LIMIT, &value, conversion->error)) return NULL;
    conversion->bytes += 2 + (value.kind == VALUE_STRING ? strlen(value.string) : 0);
    return value_to_json(value);
}

/* Converts the value on top, and pops it. */
static json_t *convert_inner(Conversion *conversion, Convert *convert)
{
    lua_State *L = conversion->L;
    json_t *json = NULL;
    if (++conversion->depth > PANEL_DEPTH_LIMIT || !lua_checkstack(L, 8))
        error_set(conversion->error, "tables are nested more than %d deep", PANEL_DEPTH_LIMIT);
    else if ((conversion->bytes += lua_istable(L, -1) ? TABLE_BYTES : 1) > conversion->limit)
        error_set(conversion->error, "the table is larger than the limit of %zu bytes", conversion->limit);
    else
        json = convert(conversion, lua_gettop(L));
    conversion->depth--;
    lua_pop(L, 1);
    return json;
}

/* Of the entries with string keys. */
static json_t *convert_fields(Conversion *conversion, int index, Convert *convert)
{
    lua_State *L = conversion->L;
    json_t *object = json_object();
    for (lua_pushnil(L); lua_next(L, index);) {
        if (lua_type(L, -2) != LUA_TSTRING) {
            lua_pop(L, 1);
            continue;
        }
        conversion->bytes += lua_rawlen(L, -2);
        json_t *field = convert_inner(conversion, convert);
        if (field && json_object_set_new(object, lua_tostring(L, -1), field) == 0) continue;
        if (field)
            error_set(conversion->error, "a key is not UTF-8 text");
        else if (conversion->bytes <= conversion->limit && conversion->depth < NAMED_DEPTH)
            error_wrap(conversion->error, "in `%.64s`", lua_tostring(L, -1));
        lua_pop(L, 1);
        json_decref(object);
        return NULL;
    }
    return object;
}

static json_t *convert_name(Conversion *conversion, int index)
{
    lua_pushliteral(conversion->L, "name");
    lua_rawget(conversion->L, index);
    return convert_inner(conversion, convert_plain);
}

static json_t *convert_template_value(Conversion *conversion, int index);

static bool add_plural(Conversion *conversion, int index, json_t *text)
{
    if (lua_rawgeti(conversion->L, index, 2) != LUA_TSTRING) {
        lua_pop(conversion->L, 1);
        return true;
    }
    if (json_object_set_new(text, "plural", convert_inner(conversion, convert_plain)) != 0) return false;
    return json_is_number(json_object_get(json_object_get(text, "values"), "count")) ||
           error_set(conversion->error,
                     "text with a second string, its plural, needs a number as its `count`");
}

static json_t *convert_template(Conversion *conversion, int index)
{
    lua_State *L = conversion->L;
    if (lua_rawgeti(L, index, 1) != LUA_TSTRING) {
        lua_pop(L, 1);
        error_set(conversion->error, "text is a string, or a table that starts with one");
        return NULL;
    }
    json_auto_t *template = convert_inner(conversion, convert_plain);
    json_t *values = template ? convert_fields(conversion, index, convert_template_value) : NULL;
    json_auto_t *text = values ? json_pack("{sOso}", "text", template, "values", values) : NULL;
    return text && add_plural(conversion, index, text) ? json_incref(text) : NULL;
}

static json_t *convert_template_value(Conversion *conversion, int index)
{
    lua_State *L = conversion->L;
    if (lua_isboolean(L, index)) return json_string(lua_toboolean(L, index) ? "true" : "false");
    if (!lua_istable(L, index)) return convert_plain(conversion, index);
    return (handle_at(L, index).kind ? convert_name : convert_template)(conversion, index);
}

/* The text is still shown: a slip in its wording is no reason to roll a scene back. Passes `template` on. */
static json_t *log_missing_value(lua_State *L, json_t *template)
{
    if (!template) return NULL;
    g_autofree char *forms = g_strconcat(json_string_value(json_object_get(template, "text")),
                                         json_string_value(json_object_get(template, "plural")), NULL);
    g_auto(GStrv) names = translation_list_values(forms);
    char **name = names;
    while (*name && json_object_get(json_object_get(template, "values"), *name)) name++;
    if (!*name) return template;
    Script *script = sandbox_of(L)->owner;
    lua_pushfstring(L, "%s: this text is given no value for {%s}", store_call_site(script->world->store).line,
                    *name);
    script_log_fault(script, L, "a text");
    return template;
}

json_t *text_to_json(lua_State *L, int index, Error *error)
{
    Conversion conversion = {L, error, CUE_BYTES_LIMIT};
    index = lua_absindex(L, index);
    if (lua_istable(L, index)) return log_missing_value(L, convert_template(&conversion, index));
    if (lua_type(L, index) == LUA_TSTRING) return convert_plain(&conversion, index);
    if (lua_type(L, index) == LUA_TNUMBER) {
        json_t *number = convert_plain(&conversion, index);
        return number ? json_pack("{sss{so}}", "text", "{n}", "values", "n", number) : NULL;
    }
    error_set(error, "expected text, not %s", luaL_typename(L, index));
    return NULL;
}

static bool has_string_key(lua_State *L, int index)
{
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING) continue;
        lua_pop(L, 2);
        return true;
    }
    return false;
}

static json_t *convert_data(Conversion *conversion, int index)
{
    lua_State *L = conversion->L;
    if (!lua_istable(L, index)) return convert_plain(conversion, index);
    if (handle_at(L, index).kind) return convert_name(conversion, index);
    lua_Unsigned size = lua_rawlen(L, index);
    if (size == 0) return convert_fields(conversion, index, convert_data);
    if (has_string_key(L, index)) return convert_template(conversion, index);

    json_t *list = json_array();
    for (lua_Unsigned i = 1; list && i <= size; i++) {
        lua_rawgeti(L, index, (lua_Integer)i);
        if (json_array_append_new(list, convert_inner(conversion, convert_data)) != 0)
            g_clear_pointer(&list, json_decref);
    }
    return list;
}

json_t *data_to_json(lua_State *L, int index, size_t limit, Error *error)
{
    return convert_data(&(Conversion){L, error, limit}, lua_absindex(L, index));
}

char *check_encoded(lua_State *L, int index)
{
    Error error;
    json_t *json = data_to_json(L, index, CUE_BYTES_LIMIT, &error);
    if (!json) raise_error(L, &error);
    char *text = world_encode(json);
    size_t size = strlen(text);
    sandbox_spend(sandbox_of(L), (int64_t)size);
    if (size <= CUE_BYTES_LIMIT) return text;
    g_free(text);
    luaL_error(L, "the table is larger than the limit of %d bytes", CUE_BYTES_LIMIT);
    return NULL;
}

void push_reply(lua_State *L, const json_t *accepted)
{
    json_t *values = json_object_get(accepted, "values"), *value;
    lua_pushstring(L, json_string_value(json_object_get(accepted, "choice")));
    lua_newtable(L);
    const char *id;
    json_object_foreach (values, id, value) {
        if (json_is_integer(value))
            lua_pushinteger(L, json_integer_value(value));
        else
            lua_pushstring(L, json_string_value(value));
        lua_setfield(L, -2, id);
    }
    lua_pushstring(L, json_string_value(json_object_get(accepted, "list")));
}
