#include "common/view/formula.h"

#include <math.h>

enum { JOINED_BYTES_MAX = 512 };

typedef enum { BY_OR = 1, BY_AND, BY_COMPARISON, BY_JOINING, BY_SUM, BY_PRODUCT, BY_PREFIX } Precedence;

/* It is evaluated as it is read. After a fault it goes on giving nil until it has unwound. */
typedef struct {
    const char *at;
    const json_t *names;
    const PanelSource *panels;
    const char *fault;
} Reader;

static json_t *read_formula(Reader *reader, Precedence least);

static json_t *fail(Reader *reader, const char *fault)
{
    if (!reader->fault) reader->fault = fault;
    return json_null();
}

static size_t name_length(const char *text)
{
    return g_ascii_isdigit(*text) ? 0 : strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_");
}

static bool take(Reader *reader, const char *token)
{
    while (g_ascii_isspace(*reader->at)) reader->at++;
    if (reader->fault || !g_str_has_prefix(reader->at, token)) return false;
    if (g_ascii_isalpha(*token) && name_length(reader->at) != strlen(token)) return false;
    reader->at += strlen(token);
    return true;
}

static json_t *share(const json_t *value)
{
    return value ? json_incref((json_t *)value) : json_null();
}

static json_t *number(double value)
{
    if (!isfinite(value)) return json_null();
    return value == floor(value) && fabs(value) < 1e15 ? json_integer((json_int_t)value) : json_real(value);
}

static double number_of(const json_t *value)
{
    return json_is_number(value) ? json_number_value(value) : NAN;
}

static char *read_name(Reader *reader)
{
    size_t length = name_length(reader->at);
    if (!length) fail(reader, "a name or a value is missing");
    reader->at += length;
    return g_strndup(reader->at - length, length);
}

static json_t *read_call(Reader *reader, const char *name)
{
    bool takes_two = g_str_equal(name, "min") || g_str_equal(name, "max");
    json_auto_t *first = read_formula(reader, BY_OR);
    json_auto_t *second = takes_two && take(reader, ",") ? read_formula(reader, BY_OR) : NULL;
    if (!take(reader, ")") || (takes_two && !second)) return fail(reader, "a call has the wrong arguments");
    double a = number_of(first), b = number_of(second);
    const PanelSource *panels = reader->panels;
    if (takes_two)
        return isnan(a + b) ? json_null() : number(g_str_equal(name, "min") ? MIN(a, b) : MAX(a, b));
    if (g_str_equal(name, "ceil")) return number(ceil(a));
    if (g_str_equal(name, "floor")) return number(floor(a));
    if (g_str_equal(name, "abs")) return number(fabs(a));
    if (g_str_equal(name, "sin")) return number(sin(a));
    if (!g_str_equal(name, "age"))
        return fail(reader, "the functions are min, max, ceil, floor, abs, sin and age");
    return number(
        panels->age && json_is_string(first) ? panels->age(panels->context, json_string_value(first)) : 0);
}

static json_t *read_string(Reader *reader)
{
    const char *start = reader->at, *end = strchr(start, start[-1]);
    if (!end) return fail(reader, "a string is not closed");
    reader->at = end + 1;
    json_t *string = json_stringn(start, (size_t)(end - start));
    return string ? string : fail(reader, "a string is not UTF-8");
}

static json_t *read_within(Reader *reader, const char *closing)
{
    json_t *value = read_formula(reader, BY_OR);
    if (!take(reader, closing)) fail(reader, "a bracket is not closed");
    return value;
}

static json_t *read_operand(Reader *reader)
{
    if (take(reader, "(")) return read_within(reader, ")");
    if (take(reader, "'") || take(reader, "\"")) return read_string(reader);
    if (take(reader, "true")) return json_true();
    if (take(reader, "false")) return json_false();
    if (take(reader, "nil") || reader->fault) return json_null();
    if (g_ascii_isdigit(*reader->at)) return number(g_ascii_strtod(reader->at, (char **)&reader->at));
    g_autofree char *name = read_name(reader);
    if (take(reader, "(")) return read_call(reader, name);
    const json_t *named = json_object_get(reader->names, name);
    return share(named || !reader->panels->panel ? named
                                                 : reader->panels->panel(reader->panels->context, name));
}

static const json_t *member(const json_t *value, const json_t *key)
{
    if (json_is_string(key)) return json_object_get(value, json_string_value(key));
    return json_integer_value(key) > 0 ? json_array_get(value, (size_t)json_integer_value(key) - 1) : NULL;
}

static json_t *read_path(Reader *reader)
{
    json_t *value = read_operand(reader);
    for (;;) {
        const json_t *inner;
        if (take(reader, "[")) {
            json_auto_t *key = read_within(reader, "]");
            inner = member(value, key);
        } else if (!g_str_has_prefix(reader->at, "..") && take(reader, ".")) {
            g_autofree char *key = read_name(reader);
            inner = json_object_get(value, key);
        } else {
            return value;
        }
        json_t *outer = value;
        value = share(inner);
        json_decref(outer);
    }
}

static json_t *read_prefixed(Reader *reader)
{
    int prefix = take(reader, "not") ? '!' : take(reader, "#") ? '#' : take(reader, "-") ? '-' : 0;
    if (!prefix) return read_path(reader);
    json_auto_t *value = read_prefixed(reader);
    if (prefix == '!') return json_boolean(!formula_holds(value));
    return number(prefix == '-' ? -number_of(value)
                                : (double)(json_array_size(value) + json_object_size(value)));
}

static bool append_part(GString *joined, const json_t *part)
{
    if (json_is_integer(part)) return g_string_append_printf(joined, "%lld", json_integer_value(part)), true;
    if (!json_is_string(part) || json_string_length(part) > JOINED_BYTES_MAX) return false;
    return g_string_append(joined, json_string_value(part))->len <= JOINED_BYTES_MAX;
}

static json_t *join(const json_t *left, const json_t *right)
{
    g_autoptr(GString) joined = g_string_new(NULL);
    return append_part(joined, left) && append_part(joined, right) ? json_string(joined->str) : json_null();
}

/* As in Lua, two tables are equal only when they are one. */
static bool are_equal(const json_t *left, const json_t *right)
{
    return left == right || number_of(left) == number_of(right) ||
           (json_is_string(left) && json_equal(left, right));
}

static json_t *apply(const char *sign, const json_t *left, const json_t *right)
{
    double a = number_of(left), b = number_of(right);
    switch (*sign) {
    case 'o': return share(formula_holds(left) ? left : right);
    case 'a': return share(formula_holds(left) ? right : left);
    case '=': return json_boolean(are_equal(left, right));
    case '~': return json_boolean(!are_equal(left, right));
    case '<': return json_boolean(sign[1] ? a <= b : a < b);
    case '>': return json_boolean(sign[1] ? a >= b : a > b);
    case '.': return join(left, right);
    case '+': return number(a + b);
    case '-': return number(a - b);
    case '*': return number(a * b);
    default: return b == 0 ? json_null() : number(a / b);
    }
}

static json_t *read_formula(Reader *reader, Precedence least)
{
    static const struct {
        const char *sign;
        Precedence precedence;
    } OPERATORS[] = {{"or", BY_OR},         {"and", BY_AND},       {"==", BY_COMPARISON},
                     {"~=", BY_COMPARISON}, {"<=", BY_COMPARISON}, {">=", BY_COMPARISON},
                     {"<", BY_COMPARISON},  {">", BY_COMPARISON},  {"..", BY_JOINING},
                     {"+", BY_SUM},         {"-", BY_SUM},         {"*", BY_PRODUCT},
                     {"/", BY_PRODUCT}};
    json_t *value = read_prefixed(reader);
    for (size_t i = 0; *reader->at && i < G_N_ELEMENTS(OPERATORS);) {
        if (OPERATORS[i].precedence < least || !take(reader, OPERATORS[i].sign)) {
            i++;
            continue;
        }
        json_auto_t *left = value, *right = read_formula(reader, OPERATORS[i].precedence + 1);
        value = apply(OPERATORS[i].sign, left, right);
        i = 0;
    }
    return value;
}

json_t *formula_evaluate(const char *formula, const json_t *names, const PanelSource *panels, Error *error)
{
    if (strlen(formula) > FORMULA_BYTES_MAX) {
        error_set(error, "a formula is longer than the limit of %d bytes", FORMULA_BYTES_MAX);
        return NULL;
    }
    Reader reader = {formula, names, panels};
    json_t *value = read_formula(&reader, BY_OR);
    if (take(&reader, "") && *reader.at) fail(&reader, "it goes on where it should end");
    if (!reader.fault) return value;
    json_decref(value);
    error_set(error, "in the formula \"%s\", %s", formula, reader.fault);
    return NULL;
}
