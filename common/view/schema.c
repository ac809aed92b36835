#include "common/view/schema.h"

#include "common/base/colour.h"
#include "common/base/each.h"
#include "common/base/text.h"
#include "common/i18n/translation.h"
#include "common/view/formula.h"

typedef enum {
    TYPE_ID,
    TYPE_NAME, /* for formulas to use */
    TYPE_FORMULA,
    TYPE_FLAG,
    TYPE_NUMBER,
    TYPE_LENGTH,
    TYPE_STRING,
    TYPE_TEXT,
    TYPE_COLOUR,
    TYPE_WORD,
    TYPE_CANCEL,
    TYPE_VALUE,
} FieldType;

#define OF(kind) (1U << ELEMENT_##kind)
enum {
    ANY = (1U << ELEMENT_KIND_COUNT) - 1,
    BOXES = OF(ROW) | OF(COLUMN) | OF(GRID) | OF(STACK) | OF(DIALOG),
    PARENTS = BOXES | OF(LIST) | OF(TABS) | OF(BUTTON),
    CONTROLS = OF(LIST) | OF(TABS) | OF(BUTTON) | OF(FIELD) | OF(STEPPER),
    ON_ROOT = 1U << ELEMENT_KIND_COUNT, /* and these are places, which any kind may have */
    ON_TAB = ON_ROOT << 1,
    ON_LIST_ROW = ON_ROOT << 2,
    IN_HUD = ON_ROOT << 3,
};

static const char *const KINDS[] = {"row",     "column", "grid", "stack", "dialog", "list",  "tabs",   "text",
                                    "picture", "gauge",  "map",  "key",   "button", "field", "stepper"};
G_STATIC_ASSERT(G_N_ELEMENTS(KINDS) == ELEMENT_KIND_COUNT);

/* As the settings file names them. */
#define ACTIONS                                                                                              \
    "use", "attack", "dodge", "skill1", "skill2", "skill3", "skill4", "quickUse", "tool", "nextTool", "bag", \
        "journal", "skills", "map", "history", "pause", "chat", "marker"

static const struct {
    const char *name;
    FieldType type;
    unsigned allowed, required;
    const char *words[20];
} FIELDS[VIEW_FIELD_COUNT] = {
    [VIEW_ID] = {"id", TYPE_ID, ANY, CONTROLS | ON_TAB | ON_LIST_ROW},
    [VIEW_WHEN] = {"when", TYPE_FORMULA, ANY},
    [VIEW_EACH] = {"each", TYPE_FORMULA, BOXES | OF(LIST)},
    [VIEW_AS] = {"as", TYPE_NAME, BOXES | OF(LIST)},
    [VIEW_WIDTH] = {"width", TYPE_LENGTH, ANY},
    [VIEW_HEIGHT] = {"height", TYPE_LENGTH, ANY},
    [VIEW_GROW] = {"grow", TYPE_LENGTH, ANY},
    [VIEW_ANCHOR] = {"anchor", TYPE_WORD, ANY,
                     .words = {"top-left", "top", "top-right", "left", "centre", "right", "bottom-left",
                               "bottom", "bottom-right"}},
    [VIEW_PADDING] = {"padding", TYPE_LENGTH, ANY},
    [VIEW_INDENT] = {"indent", TYPE_LENGTH, ANY},
    [VIEW_GAP] = {"gap", TYPE_LENGTH, PARENTS & ~(OF(STACK) | OF(LIST))},
    [VIEW_FRAME] = {"frame", TYPE_STRING, ANY},
    [VIEW_FILL] = {"fill", TYPE_COLOUR, ANY},
    [VIEW_TOOLTIP] = {"tooltip", TYPE_TEXT, ANY},
    [VIEW_TITLE] = {"title", TYPE_TEXT, OF(DIALOG) | ON_ROOT | ON_TAB, ON_TAB},
    [VIEW_DISABLED] = {"disabled", TYPE_FLAG, OF(BUTTON) | ON_LIST_ROW},
    [VIEW_FOCUS] = {"focus", TYPE_FLAG, CONTROLS & ~OF(TABS)},
    [VIEW_CANCEL] = {"cancel", TYPE_CANCEL, OF(DIALOG) | ON_ROOT},
    [VIEW_KEY] = {"key", TYPE_WORD, ON_ROOT, .words = {"journal", "bag", "skills", "map"}},
    [VIEW_ORDER] = {"order", TYPE_NUMBER, ON_ROOT},
    [VIEW_OVER] = {"over", TYPE_FLAG, ON_ROOT},
    [VIEW_SCROLL] = {"scroll", TYPE_FLAG, OF(COLUMN) | OF(GRID)},
    [VIEW_COLUMNS] = {"columns", TYPE_LENGTH, OF(GRID) | OF(LIST), OF(GRID)},
    [VIEW_ROWS] = {"rows", TYPE_LENGTH, OF(LIST)},
    [VIEW_READ_ONLY] = {"readOnly", TYPE_FLAG, OF(LIST)},
    [VIEW_TEXT] = {"text", TYPE_TEXT, OF(TEXT) | OF(GAUGE) | (CONTROLS & ~OF(TABS)), OF(TEXT)},
    [VIEW_SIZE] = {"size", TYPE_WORD, OF(TEXT), .words = {"body", "small", "heading", "title"}},
    [VIEW_ALIGN] = {"align", TYPE_WORD, OF(TEXT), .words = {"left", "centre", "right"}},
    [VIEW_BOLD] = {"bold", TYPE_FLAG, OF(TEXT)},
    [VIEW_OUTLINED] = {"outlined", TYPE_FLAG, OF(TEXT)},
    [VIEW_LINES] = {"lines", TYPE_LENGTH, OF(TEXT)},
    [VIEW_COLOUR] = {"colour", TYPE_COLOUR, OF(TEXT) | OF(GAUGE)},
    [VIEW_PICTURE] = {"picture", TYPE_STRING, OF(PICTURE), OF(PICTURE)},
    [VIEW_PORTRAIT] = {"portrait", TYPE_FLAG, OF(PICTURE)},
    [VIEW_VALUE] = {"value", TYPE_VALUE, OF(GAUGE) | (CONTROLS & ~OF(BUTTON)), OF(GAUGE)},
    [VIEW_MIN] = {"min", TYPE_NUMBER, OF(FIELD) | OF(STEPPER)},
    [VIEW_MAX] = {"max", TYPE_NUMBER, OF(GAUGE) | OF(FIELD) | OF(STEPPER), OF(STEPPER)},
    [VIEW_WARN] = {"warn", TYPE_NUMBER, OF(GAUGE)},
    [VIEW_NUMBER] = {"number", TYPE_FLAG, OF(FIELD)},
    [VIEW_LIMIT] = {"limit", TYPE_LENGTH, OF(FIELD) | BOXES},
    [VIEW_PATIENCE] = {"patience", TYPE_LENGTH, ON_ROOT},
    [VIEW_OFFSET_X] = {"offsetX", TYPE_NUMBER, ANY},
    [VIEW_OFFSET_Y] = {"offsetY", TYPE_NUMBER, ANY},
    [VIEW_OPACITY] = {"opacity", TYPE_NUMBER, BOXES | OF(TEXT) | OF(PICTURE)},
    [VIEW_FLASH] = {"flash", TYPE_NUMBER, OF(PICTURE)},
    [VIEW_COVER] = {"cover", TYPE_FLAG, OF(PICTURE)},
    [VIEW_ZOOM] = {"zoom", TYPE_LENGTH, OF(PICTURE) | OF(MAP)},
    [VIEW_FRAMES] = {"frames", TYPE_LENGTH, OF(PICTURE)},
    [VIEW_MOTION] = {"motion", TYPE_WORD, OF(PICTURE), .words = {"idle", "walk", "attack", "cast"}},
    [VIEW_FACING] = {"facing", TYPE_WORD, OF(PICTURE), .words = {"n", "ne", "e", "se", "s", "sw", "w", "nw"}},
    [VIEW_PHASE] = {"phase", TYPE_NUMBER, OF(PICTURE)},
    [VIEW_TYPES] = {"types", TYPE_STRING, OF(BUTTON)},
    [VIEW_PLACE] = {"place", TYPE_STRING, OF(MAP)},
    [VIEW_EXPLORED] = {"explored", TYPE_FLAG, OF(MAP)},
    [VIEW_LABELS] = {"labels", TYPE_FLAG, OF(MAP)},
    [VIEW_WITH] = {"with", TYPE_FORMULA, BOXES},
    [VIEW_OPENS] = {"opens", TYPE_NAME, OF(BUTTON) | OF(LIST)},
    [VIEW_FOLDS] = {"folds", TYPE_FLAG, OF(ROW)},
    [VIEW_ACTION] = {"action", TYPE_WORD, OF(KEY), OF(KEY), {ACTIONS}},
    [VIEW_PRESS] = {"press", TYPE_WORD, IN_HUD, .words = {ACTIONS}},
};

const char *element_kind_name(ElementKind kind)
{
    return KINDS[kind];
}

const char *view_field_name(ViewField field)
{
    return FIELDS[field].name;
}

ElementKind element_kind_parse(const char *name)
{
    ElementKind kind = 0;
    while (kind < ELEMENT_KIND_COUNT && g_strcmp0(name, KINDS[kind]) != 0) kind++;
    return kind;
}

ViewField view_field_parse(const char *name)
{
    ViewField field = 0;
    while (field < VIEW_FIELD_COUNT && g_strcmp0(name, FIELDS[field].name) != 0) field++;
    return field;
}

bool view_field_is_text(ViewField field)
{
    return FIELDS[field].type == TYPE_TEXT;
}

int view_word_index(ViewField field, const char *word)
{
    for (int i = 0; FIELDS[field].words[i]; i++)
        if (g_strcmp0(word, FIELDS[field].words[i]) == 0) return i;
    return -1;
}

const char *view_binding(const json_t *value)
{
    return json_object_size(value) == 1 ? json_string_value(json_object_get(value, "bind")) : NULL;
}

static bool check_formula(const char *formula, Error *error)
{
    if (!formula) return error_set(error, "expected a formula, in a string");
    json_auto_t *value = formula_evaluate(formula, NULL, &(PanelSource){0}, error);
    return value;
}

static bool check_text(const json_t *text, int depth, Error *error)
{
    if (view_binding(text)) return check_formula(view_binding(text), error);
    if (json_is_string(text) || json_is_number(text)) return true;
    if (depth >= TEXT_DEPTH_MAX) return error_set(error, "text is nested over %d deep", TEXT_DEPTH_MAX);
    const json_t *source = json_object_get(text, "text");
    if (!json_is_string(source) && !view_binding(source)) return error_set(error, "expected text");
    if (json_object_get(text, "plural") && !json_object_get(json_object_get(text, "values"), "count"))
        return error_set(error, "text with a second string, its plural, needs a `count`");
    const char *name;
    json_t *value;
    json_object_foreach (json_object_get(text, "values"), name, value)
        if (!json_is_boolean(value) && !check_text(value, depth + 1, error)) return false;
    return check_text(source, depth, error);
}

static bool check_word(const char *word, const char *const *words, const char *what, Error *error)
{
    if (word && g_strv_contains(words, word)) return true;
    g_autofree char *all = g_strjoinv(", ", (char **)words);
    return error_set(error, "expected %s %s", what, all);
}

static bool check_id(const json_t *value, Error *error)
{
    size_t size = json_string_length(value);
    return (size > 0 && size <= VIEW_ID_BYTES_MAX && text_is_plain(json_string_value(value))) ||
           error_set(error, "expected an id: a plain string of 1 to %d bytes", VIEW_ID_BYTES_MAX);
}

static bool check_value(ViewField field, const json_t *value, ElementKind kind, Error *error)
{
    FieldType type = FIELDS[field].type;
    const char *string = json_string_value(value);
    double number = json_number_value(value);
    if (type == TYPE_VALUE && kind != ELEMENT_FIELD)
        type = kind == ELEMENT_LIST || kind == ELEMENT_TABS ? TYPE_ID : TYPE_NUMBER;
    if (view_binding(value) && type != TYPE_NAME && type != TYPE_FORMULA && FIELDS[field].allowed != ON_ROOT)
        return check_formula(view_binding(value), error);
    switch (type) {
    case TYPE_FORMULA: return check_formula(string, error);
    case TYPE_FLAG: return json_is_boolean(value) || error_set(error, "expected true or false");
    case TYPE_NUMBER: return json_is_number(value) || error_set(error, "expected a number");
    case TYPE_LENGTH:
        return (json_is_number(value) && number >= 0 && number <= VIEW_LENGTH_MAX) ||
               error_set(error, "expected a number from 0 to %d", VIEW_LENGTH_MAX);
    case TYPE_STRING: return string || error_set(error, "expected a string");
    case TYPE_TEXT: return check_text(value, 0, error);
    case TYPE_COLOUR:
        return (string && colour_is_valid(string)) ||
               check_word(string, (const char *const[]){COLOUR_NAMES, NULL}, "#rrggbb, or one of", error);
    case TYPE_WORD: return check_word(string, FIELDS[field].words, "one of", error);
    case TYPE_CANCEL: return json_is_boolean(value) || check_id(value, error);
    case TYPE_VALUE:
        return string || json_is_number(value) || error_set(error, "expected a string or a number");
    default: return check_id(value, error);
    }
}

static bool check_fields(const json_t *element, ElementKind kind, unsigned place, Error *error)
{
    const char *name;
    json_t *value;
    json_object_foreach ((json_t *)element, name, value) {
        if (g_str_equal(name, "kind") || g_str_equal(name, "children")) continue;
        ViewField field = view_field_parse(name);
        if (field == VIEW_FIELD_COUNT) {
            Nearest nearest = {name};
            for (field = 0; field < VIEW_FIELD_COUNT; field++) nearest_offer(&nearest, FIELDS[field].name);
            return nearest_error(&nearest, "field", error);
        }
        if (!(FIELDS[field].allowed & (1U << kind | place)))
            return error_set(error, "`%s` does nothing here", name);
        if (!check_value(field, value, kind, error)) return error_wrap(error, "`%s`", name);
    }
    for (ViewField field = 0; field < VIEW_FIELD_COUNT; field++)
        if (FIELDS[field].required & (1U << kind | place) && !json_object_get(element, FIELDS[field].name))
            return error_set(error, "it needs `%s`", FIELDS[field].name);
    bool repeats = json_object_get(element, "each"), names = json_object_get(element, "with");
    if (repeats && names) return error_set(error, "it cannot have both `each` and `with`");
    return !(repeats || names) || json_object_get(element, "as") ||
           error_set(error, "`%s` needs `as`, a name for the entry", repeats ? "each" : "with");
}

typedef struct {
    int elements;
    GHashTable *buttons, *ids;             /* the second has those that are always there */
    GPtrArray *cancels, *opened, *dialogs; /* the last two: what `opens` names, and what it could */
    Error *error;
} Checking;

/* What an element takes from those round it. */
typedef struct {
    int depth;
    unsigned place;
    const char *no_controls; /* where it is, if they cannot be used there */
    bool is_conditional;
} Setting;

static bool check_identity(Checking *checking, const json_t *element, ElementKind kind, Setting setting)
{
    const json_t *id = json_object_get(element, "id");
    const char *name = json_string_value(id), *cancel = json_string_value(json_object_get(element, "cancel"));
    if (cancel) g_ptr_array_add(checking->cancels, (char *)cancel);
    const char *opens = json_string_value(json_object_get(element, "opens"));
    if (opens) g_ptr_array_add(checking->opened, (char *)opens);
    if (kind == ELEMENT_DIALOG && id) g_ptr_array_add(checking->dialogs, (char *)(name ? name : ""));
    if (kind == ELEMENT_BUTTON) g_hash_table_add(checking->buttons, (char *)(name ? name : ""));
    if (!(1U << kind & CONTROLS) || !name || setting.is_conditional) return true;
    return g_hash_table_add(checking->ids, (char *)name) ||
           error_set(checking->error, "another element has the id \"%s\"", name);
}

static bool check_siblings(const json_t *parent, const json_t *children, Error *error)
{
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < json_array_size(children); i++) {
        const json_t *child = json_array_get(children, i);
        const char *id = json_string_value(json_object_get(child, "id"));
        if (id && json_object_get(parent, "each"))
            return error_set(error, "every entry of `each` would have the id \"%s\": bind it", id);
        if (id && !json_object_get(child, "when") && !g_hash_table_add(ids, (char *)id))
            return error_set(error, "two of its children have the id \"%s\"", id);
    }
    return true;
}

static bool check_element(Checking *checking, const json_t *element, Setting setting, size_t position);

static bool check_own(Checking *checking, const json_t *element, ElementKind kind, Setting setting)
{
    Error *error = checking->error;
    const json_t *children = json_object_get(element, "children");
    if (setting.no_controls && 1U << kind & (CONTROLS | OF(DIALOG)))
        return error_set(error, "it cannot be used in %s", setting.no_controls);
    if (kind == ELEMENT_DIALOG && (setting.depth != 2 || setting.place))
        return error_set(error, "it must be a child of the view's outermost row or column");
    if (children && !(json_is_array(children) && 1U << kind & PARENTS))
        return error_set(error, "it cannot hold other elements");
    return check_fields(element, kind, setting.place, error) &&
           check_identity(checking, element, kind, setting) && check_siblings(element, children, error);
}

static bool check_element(Checking *checking, const json_t *element, Setting setting, size_t position)
{
    Error *error = checking->error;
    if (setting.depth > VIEW_DEPTH_MAX)
        return error_set(error, "the view is nested deeper than the limit of %d", VIEW_DEPTH_MAX);
    if (++checking->elements > VIEW_ELEMENTS_MAX)
        return error_set(error, "the view has more than the limit of %d elements", VIEW_ELEMENTS_MAX);
    ElementKind kind = element_kind_parse(json_string_value(json_object_get(element, "kind")));
    if (kind == ELEMENT_KIND_COUNT) return error_set(error, "expected an element, such as view.text { ... }");
    setting.is_conditional |=
        json_object_get(element, "when") || (kind == ELEMENT_DIALOG && json_object_get(element, "id"));
    if (!check_own(checking, element, kind, setting)) {
        const char *id = json_string_value(json_object_get(element, "id"));
        if (id) return error_wrap(error, "the %s \"%.64s\"", KINDS[kind], id);
        if (!position) return error_wrap(error, "the %s", KINDS[kind]);
        return error_wrap(error, "the %s that is child %zu at depth %d", KINDS[kind], position,
                          setting.depth);
    }
    setting.depth++;
    setting.place = kind == ELEMENT_LIST   ? ON_LIST_ROW
                    : kind == ELEMENT_TABS ? ON_TAB
                                           : setting.place & IN_HUD;
    if (kind == ELEMENT_LIST || kind == ELEMENT_BUTTON) setting.no_controls = "a list's row or a button";
    const json_t *children = json_object_get(element, "children");
    for (size_t i = 0; i < json_array_size(children); i++)
        if (!check_element(checking, json_array_get(children, i), setting, i + 1)) return false;
    return true;
}

/* NULL when there is none. */
static const char *first_not_in(const GPtrArray *names, GPtrArray *others)
{
    FOR_EACH (const char, name, names)
        if (!g_ptr_array_find_with_equal_func(others, name, g_str_equal, NULL)) return name;
    return NULL;
}

static bool check_openings(const Checking *checking)
{
    const char *name = first_not_in(checking->opened, checking->dialogs);
    if (name) return error_set(checking->error, "`opens` names \"%s\", which is no dialog", name);
    name = first_not_in(checking->dialogs, checking->opened);
    return !name || error_set(checking->error, "the dialog \"%s\" has an id, but nothing `opens` it", name);
}

bool view_check(const json_t *view, ViewUse use, Error *error)
{
    g_autoptr(GHashTable) buttons = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) cancels = g_ptr_array_new(), opened = g_ptr_array_new(), dialogs = g_ptr_array_new();
    Setting setting = {1, ON_ROOT | (use == VIEW_FOR_HUD ? IN_HUD : 0),
                       use == VIEW_FOR_HUD ? "a HUD, which takes no input" : NULL};
    Checking checking = {0, buttons, ids, cancels, opened, dialogs, error};
    if (!check_element(&checking, view, setting, 0) || !check_openings(&checking)) return false;
    /* A button whose id is bound may turn out to be the one. */
    for (guint i = 0; i < cancels->len && !g_hash_table_contains(buttons, ""); i++)
        if (!g_hash_table_contains(buttons, cancels->pdata[i]))
            return error_set(error, "`cancel` names \"%s\", which is no button", (char *)cancels->pdata[i]);
    return json_dumpb(view, NULL, 0, JSON_COMPACT) <= VIEW_BYTES_MAX ||
           error_set(error, "the view is larger than the limit of %d bytes", VIEW_BYTES_MAX);
}
