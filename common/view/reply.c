#include "common/view/reply.h"

#include "common/base/each.h"

static void gather_controls(const Element *element, GPtrArray *controls)
{
    ElementKind kind = element->kind;
    if (kind == ELEMENT_LIST || kind == ELEMENT_TABS || kind >= ELEMENT_BUTTON)
        g_ptr_array_add(controls, (Element *)element);
    FOR_EACH (Element, child, element->children)
        if (kind != ELEMENT_TABS || child == element_selection(element)) gather_controls(child, controls);
}

GPtrArray *view_controls(const Element *element)
{
    GPtrArray *controls = g_ptr_array_new();
    gather_controls(element, controls);
    return controls;
}

json_t *view_values(const Element *root)
{
    json_t *values = json_object();
    g_autoptr(GPtrArray) controls = view_controls(root);
    FOR_EACH (Element, control, controls)
        if (control->value) json_object_set(values, element_string(control, VIEW_ID), control->value);
    FOR_EACH (Element, child, root->children)
        if (child->kind == ELEMENT_DIALOG && child->value)
            json_object_set(values, element_string(child, VIEW_ID), child->value);
    return values;
}

const char *view_cancel(const Element *root)
{
    const json_t *cancel = view_front(root)->fields[VIEW_CANCEL];
    if (!cancel) cancel = root->fields[VIEW_CANCEL];
    return json_is_string(cancel) ? json_string_value(cancel) : json_is_false(cancel) ? NULL : "";
}

static bool can_be_chosen(const Element *control)
{
    if (control->kind == ELEMENT_TABS || element_flag(control, VIEW_READ_ONLY) || control->fields[VIEW_TYPES])
        return false;
    if (control->kind != ELEMENT_LIST)
        return control->kind != ELEMENT_STEPPER && !element_flag(control, VIEW_DISABLED);
    return json_is_string(control->value) && !element_flag(element_selection(control), VIEW_DISABLED);
}

bool view_can_open(const Element *root, const char *dialog, const char *opener)
{
    g_autoptr(GPtrArray) controls = view_controls(root);
    FOR_EACH (Element, control, controls)
        if (g_str_equal(element_string(control, VIEW_ID), opener) &&
            g_str_equal(element_string(control, VIEW_OPENS), dialog) && can_be_chosen(control))
            return true;
    return false;
}

static const Element *find_choice(const Element *root, const char *id, Error *error)
{
    g_autoptr(GPtrArray) controls = view_controls(view_front(root));
    const Element *found = NULL;
    FOR_EACH (Element, control, controls) {
        const char *own = element_string(control, VIEW_ID);
        if (control->kind == ELEMENT_FIELD && !control->value && g_strcmp0(id, view_cancel(root)) != 0) {
            error_set(error, "\"%s\" needs a whole number within its range", own);
            return NULL;
        }
        if (!found && g_str_equal(own, id) && can_be_chosen(control) && !control->fields[VIEW_OPENS])
            found = control;
    }
    if (!found) error_set(error, "\"%s\" cannot be chosen", id);
    return found;
}

json_t *view_accept(const json_t *view, const PanelSource *panels, const char *element, const json_t *values,
                    Error *error)
{
    g_autoptr(Element) root = view_resolve(view, panels, &(ViewState){(json_t *)values});
    if (!*element) {
        if (g_strcmp0(view_cancel(root), "") == 0) return json_object();
        error_set(error, "the menu cannot be closed");
        return NULL;
    }
    json_auto_t *allowed = view_values(root);
    const char *id;
    json_t *value;
    json_object_foreach ((json_t *)values, id, value) {
        if (json_equal(value, json_object_get(allowed, id))) continue;
        error_set(error, "the menu does not allow that value of \"%.64s\"", id);
        return NULL;
    }
    FOR_EACH (Element, child, root->children) {
        id = element_string(child, VIEW_ID);
        if (child->kind != ELEMENT_DIALOG || !child->value ||
            view_can_open(root, id, json_string_value(child->value)))
            continue;
        error_set(error, "the dialog \"%s\" cannot be opened so", id);
        return NULL;
    }
    const Element *chosen = find_choice(root, element, error);
    if (!chosen) return NULL;
    if (chosen->kind != ELEMENT_LIST) return json_pack("{sssO}", "choice", element, "values", allowed);
    /* The first row is no guess at which was meant. */
    if (json_object_get(values, element))
        return json_pack("{sOsOss}", "choice", chosen->value, "values", allowed, "list", element);
    error_set(error, "no row of \"%s\" was named", element);
    return NULL;
}

static json_t *with_value(const json_t *values, const char *id, json_t *value)
{
    json_t *more = json_copy((json_t *)values);
    if (value) json_object_set(more, id, value);
    return more;
}

typedef struct {
    const json_t *view;
    const PanelSource *panels;
    json_t *replies;
    int tries;
} Search;

/* Tries each row and page of the first list or tabs that `values` leaves open, and so on down. */
static void gather_replies(Search *search, const json_t *values, bool all_rows)
{
    g_autoptr(Element) root =
        view_resolve(search->view, search->panels, &(ViewState){(json_t *)values, .all_rows = all_rows});
    g_autoptr(GPtrArray) controls = view_controls(view_front(root));
    FOR_EACH (Element, control, controls) {
        const char *id = element_string(control, VIEW_ID);
        if (!control->count || !control->value || json_object_get(values, id)) continue;
        if (!all_rows && control->count > (int)control->children->len) {
            gather_replies(search, values, true);
            return;
        }
        FOR_EACH (Element, child, control->children) {
            json_auto_t *more = with_value(values, id, child->fields[VIEW_ID]);
            if (child->fields[VIEW_ID] && ++search->tries <= REPLIES_TRIED_MAX)
                gather_replies(search, more, false);
        }
        return;
    }
    FOR_EACH (Element, control, controls) {
        const char *id = element_string(control, VIEW_ID), *opens = element_string(control, VIEW_OPENS);
        bool only_closes = view_front(root)->value && g_strcmp0(id, view_cancel(root)) == 0;
        if (!can_be_chosen(control) || control->kind == ELEMENT_FIELD || only_closes) continue;
        if (!*opens) {
            json_array_append_new(search->replies, json_pack("[sO]", id, values));
        } else if (!json_object_get(values, opens) && ++search->tries <= REPLIES_TRIED_MAX) {
            json_auto_t *more = with_value(values, opens, control->fields[VIEW_ID]);
            gather_replies(search, more, false);
        }
    }
}

json_t *view_replies(const json_t *view, const PanelSource *panels, const json_t *values)
{
    json_t *replies = json_array();
    gather_replies(&(Search){view, panels, replies}, values, false);
    g_autoptr(Element) root = view_resolve(view, panels, &(ViewState){0});
    if (g_strcmp0(view_cancel(root), "") == 0) json_array_append_new(replies, json_pack("[s{}]", ""));
    return replies;
}
