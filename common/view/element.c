#include "common/view/element.h"

#include "common/base/each.h"
#include "common/base/text.h"

enum { STEPS_MAX = 200000, NUMBER_MAX = 999999999 };

typedef struct {
    const PanelSource *panels;
    const ViewState *state;
    json_t *names; /* for formulas: the entries of `each`, and what the player has set so far */
    int elements, steps;
} Resolving;

/* One child to be: its description, and its entry if the parent has `each`. */
typedef struct {
    const json_t *description;
    json_t *entry;
} Child;

void element_free(Element *element)
{
    for (ViewField field = 0; field < VIEW_FIELD_COUNT; field++) json_decref(element->fields[field]);
    json_decref(element->value);
    g_ptr_array_unref(element->children);
    g_free(element);
}

const char *element_string(const Element *element, ViewField field)
{
    const char *string = json_string_value(element->fields[field]);
    return string ? string : "";
}

double element_number(const Element *element, ViewField field, double otherwise)
{
    const json_t *number = element->fields[field];
    return json_is_number(number) ? CLAMP(json_number_value(number), -NUMBER_MAX, NUMBER_MAX) : otherwise;
}

int element_length(const Element *element, ViewField field, int otherwise)
{
    int length = (int)element_number(element, field, otherwise);
    return CLAMP(length, 0, VIEW_LENGTH_MAX);
}

bool element_flag(const Element *element, ViewField field)
{
    return formula_holds(element->fields[field]);
}

int element_word(const Element *element, ViewField field, int otherwise)
{
    int index = element->fields[field] ? view_word_index(field, element_string(element, field)) : -1;
    return index < 0 ? otherwise : index;
}

void element_range(const Element *element, int *least, int *most)
{
    *least = (int)element_number(element, VIEW_MIN, element->kind == ELEMENT_STEPPER ? 1 : -NUMBER_MAX);
    *most = (int)element_number(element, VIEW_MAX, NUMBER_MAX);
    *most = MAX(*most, *least);
}

int element_columns(const Element *element)
{
    return MAX(1, element_length(element, VIEW_COLUMNS, 1));
}

Element *element_selection(const Element *element)
{
    guint index = (guint)(element->selected - element->first);
    return element->count && index < element->children->len ? element->children->pdata[index] : NULL;
}

Element *view_front(const Element *root)
{
    const Element *front = root;
    FOR_EACH (Element, child, root->children)
        if (child->kind == ELEMENT_DIALOG) front = child;
    return (Element *)front;
}

static json_t *evaluate(Resolving *resolving, const char *formula)
{
    Error unused;
    if (++resolving->steps > STEPS_MAX) return json_null();
    return formula_evaluate(formula, resolving->names, resolving->panels, &unused);
}

static json_t *resolve_value(Resolving *resolving, const json_t *value)
{
    return view_binding(value) ? evaluate(resolving, view_binding(value)) : json_incref((json_t *)value);
}

static json_t *resolve_template(Resolving *resolving, const json_t *text)
{
    if (!json_is_object(text) || view_binding(text)) return resolve_value(resolving, text);
    json_t *source = resolve_value(resolving, json_object_get(text, "text"));
    /* What it was bound to is a whole text already. */
    if (!json_is_string(source)) return source;
    json_t *values = json_object(), *value;
    const char *name;
    json_object_foreach (json_object_get(text, "values"), name, value)
        json_object_set_new(values, name, resolve_template(resolving, value));
    return json_pack("{sososO*}", "text", source, "values", values, "plural",
                     json_object_get(text, "plural"));
}

static json_t *resolve_field(Resolving *resolving, ViewField field, const json_t *description)
{
    bool is_text = view_field_is_text(field);
    json_t *value = (is_text ? resolve_template : resolve_value)(resolving, description);
    if (is_text && json_is_number(value)) return json_pack("{sss{so}}", "text", "{n}", "values", "n", value);
    if (field == VIEW_ID && json_is_integer(value)) {
        json_auto_t *number = value;
        return json_sprintf("%lld", json_integer_value(number));
    }
    return json_is_null(value) ? NULL : value;
}

static Element *resolve_fields(Resolving *resolving, const json_t *description)
{
    Element *element = g_new0(Element, 1);
    element->kind = element_kind_parse(json_string_value(json_object_get(description, "kind")));
    element->children = g_ptr_array_new_with_free_func((GDestroyNotify)element_free);
    resolving->elements++;
    const char *name;
    json_t *value;
    json_object_foreach ((json_t *)description, name, value) {
        ViewField field = view_field_parse(name);
        if (field < VIEW_FIELD_COUNT) element->fields[field] = resolve_field(resolving, field, value);
    }
    return element;
}

static bool is_dialog(const json_t *description)
{
    return g_strcmp0(json_string_value(json_object_get(description, "kind")), "dialog") == 0;
}

static bool is_shown(Resolving *resolving, const json_t *description)
{
    const char *id = json_string_value(json_object_get(description, "id"));
    if (id && is_dialog(description) && !json_is_string(json_object_get(resolving->state->values, id)))
        return false;
    const char *when = json_string_value(json_object_get(description, "when"));
    json_auto_t *value = when ? evaluate(resolving, when) : json_true();
    return formula_holds(value);
}

static void set_name(Resolving *resolving, const char *name, json_t *value)
{
    if (*name) json_object_set(resolving->names, name, value ? value : json_null());
}

/* Gives a name back what it meant before, if anything. */
static void restore_name(Resolving *resolving, const char *name, json_t *hidden)
{
    if (hidden)
        set_name(resolving, name, hidden);
    else
        json_object_del(resolving->names, name);
}

static void enter(Resolving *resolving, const Element *parent, const Child *child)
{
    if (child->entry) set_name(resolving, element_string(parent, VIEW_AS), child->entry);
}

/* Each child once, or once for each entry. A list or tabs must know now which are shown; in other elements
 * that may depend on the children before. */
static GArray *list_children(Resolving *resolving, const Element *parent, const json_t *description,
                             const json_t *entries)
{
    const json_t *children = json_object_get(description, "children");
    bool filters = parent->kind == ELEMENT_LIST || parent->kind == ELEMENT_TABS;
    size_t rounds = !entries ? 1 : json_array_size(entries);
    if (parent->fields[VIEW_LIMIT]) rounds = MIN(rounds, (size_t)element_length(parent, VIEW_LIMIT, 0));
    GArray *found = g_array_new(FALSE, FALSE, sizeof(Child));
    for (size_t round = 0; round < rounds && ++resolving->steps < STEPS_MAX; round++)
        for (size_t i = 0; i < json_array_size(children) && ++resolving->steps < STEPS_MAX; i++) {
            Child child = {json_array_get(children, i), json_array_get(entries, round)};
            if (filters && json_object_get(child.description, "when")) enter(resolving, parent, &child);
            if (!filters || is_shown(resolving, child.description)) g_array_append_val(found, child);
        }
    return found;
}

static const json_t *wanted_value(const Resolving *resolving, const Element *element)
{
    const json_t *set = json_object_get(resolving->state->values, element_string(element, VIEW_ID));
    return set ? set : element->fields[VIEW_VALUE];
}

static bool has_id(Resolving *resolving, const Element *parent, const Child *child, const json_t *id)
{
    enter(resolving, parent, child);
    json_auto_t *own = resolve_field(resolving, VIEW_ID, json_object_get(child->description, "id"));
    return json_equal(own, id);
}

static int find_selection(Resolving *resolving, const Element *element, const Child *children)
{
    const json_t *id = wanted_value(resolving, element);
    json_int_t last =
        json_integer_value(json_object_get(resolving->state->places, element_string(element, VIEW_ID)));
    int place = (int)CLAMP(last, 0, element->count - 1);
    if (!json_is_string(id) || has_id(resolving, element, &children[place], id)) return place;
    for (int i = 0; i < element->count; i++)
        if (has_id(resolving, element, &children[i], id)) return i;
    return place;
}

static Element *resolve(Resolving *resolving, const json_t *description);

/* Afterwards `as` names the selected row's entry, for a description beside the list. */
static void resolve_selectable(Resolving *resolving, Element *element, const Child *children)
{
    const char *id = element_string(element, VIEW_ID);
    bool is_windowed = element->kind == ELEMENT_LIST && !resolving->state->all_rows;
    element->selected = element->count ? find_selection(resolving, element, children) : 0;
    int reach = LIST_ROWS_MAX * element_columns(element);
    element->first = is_windowed ? MAX(0, element->selected - reach) : 0;
    int end = is_windowed ? MIN(element->count, element->selected + reach + 1) : element->count;
    for (int i = element->first; i < end && resolving->elements < RESOLVED_ELEMENTS_MAX; i++) {
        enter(resolving, element, &children[i]);
        bool is_open = element->kind == ELEMENT_LIST || i == element->selected;
        g_ptr_array_add(element->children,
                        (is_open ? resolve : resolve_fields)(resolving, children[i].description));
    }
    const Element *selection = element_selection(element);
    element->value = selection ? json_incref(selection->fields[VIEW_ID]) : NULL;
    set_name(resolving, element_string(element, VIEW_AS),
             selection ? children[element->selected].entry : NULL);
    if (!json_object_get(resolving->names, id)) set_name(resolving, id, element->value);
}

static void resolve_children(Resolving *resolving, Element *element, const json_t *description)
{
    const char *each = element_string(element, VIEW_EACH), *as = element_string(element, VIEW_AS);
    json_auto_t *entries = *each ? evaluate(resolving, each) : NULL;
    json_auto_t *hidden = json_incref(json_object_get(resolving->names, as));
    g_autoptr(GArray) children = list_children(resolving, element, description, entries);
    if (element->kind == ELEMENT_LIST || element->kind == ELEMENT_TABS) {
        element->count = (int)children->len;
        resolve_selectable(resolving, element, (const Child *)(void *)children->data);
        return;
    }
    FOR_EACH_VALUE (Child, child, children) {
        enter(resolving, element, child);
        if (resolving->elements < RESOLVED_ELEMENTS_MAX && is_shown(resolving, child->description))
            g_ptr_array_add(element->children, resolve(resolving, child->description));
    }
    restore_name(resolving, as, hidden);
}

static json_t *typed_value(const Element *element, const json_t *wanted)
{
    int least, most;
    element_range(element, &least, &most);
    json_int_t number = json_integer_value(wanted);
    if (element->kind == ELEMENT_STEPPER)
        return json_integer(json_is_integer(wanted) ? CLAMP(number, least, most) : least);
    if (element_flag(element, VIEW_NUMBER))
        return json_is_integer(wanted) && number >= least && number <= most ? json_integer(number) : NULL;
    const char *text = json_string_value(wanted);
    int limit = element_length(element, VIEW_LIMIT, VIEW_TYPED_MAX);
    bool fits = text && text_is_plain(text) && g_utf8_strlen(text, -1) <= MIN(limit, VIEW_TYPED_MAX);
    return json_string(fits ? text : "");
}

static Element *resolve_contents(Resolving *resolving, const json_t *description)
{
    Element *element = resolve_fields(resolving, description);
    if (element->kind == ELEMENT_FIELD || element->kind == ELEMENT_STEPPER) {
        element->value = typed_value(element, wanted_value(resolving, element));
        set_name(resolving, element_string(element, VIEW_ID), element->value);
    } else if (json_object_get(description, "children")) {
        resolve_children(resolving, element, description);
    }
    return element;
}

/* Gives what opened it, which its id then names; NULL for one that has no id. */
static json_t *enter_dialog(Resolving *resolving, const json_t *description)
{
    const char *id = json_string_value(json_object_get(description, "id"));
    json_t *opener = id ? json_object_get(resolving->state->values, id) : NULL;
    if (opener) set_name(resolving, id, opener);
    json_auto_t *focus = json_string(resolving->state->dialog_focus);
    set_name(resolving, "focus", focus);
    return json_incref(opener);
}

static Element *resolve(Resolving *resolving, const json_t *description)
{
    json_t *opener = is_dialog(description) ? enter_dialog(resolving, description) : NULL;
    const char *with = json_string_value(json_object_get(description, "with"));
    const char *as = with ? json_string_value(json_object_get(description, "as")) : "";
    json_auto_t *hidden = json_incref(json_object_get(resolving->names, as));
    json_auto_t *named = with ? evaluate(resolving, with) : NULL;
    set_name(resolving, as, named);
    Element *element = resolve_contents(resolving, description);
    if (with) restore_name(resolving, as, hidden);
    if (opener) element->value = opener;
    return element;
}

Element *view_resolve(const json_t *view, const PanelSource *panels, const ViewState *state)
{
    json_auto_t *names = json_pack("{ss?}", "focus", state->focus);
    Resolving resolving = {panels, state, names};
    if (is_shown(&resolving, view)) return resolve(&resolving, view);
    json_auto_t *nothing = json_pack("{ss}", "kind", "column");
    return resolve(&resolving, nothing);
}
