#include "server/probe/menus.h"

#include "common/base/each.h"
#include "common/view/reply.h"
#include "server/script/replies.h"
#include "server/world/dialogue.h"

static bool is_listed(const json_t *list, const json_t *value)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (json_equal(json_array_get(list, i), value)) return true;
    return false;
}

/* NULL when every answer that the field takes is listed. */
static json_t *wrong_answer(const Element *field, const json_t *answers)
{
    int least, most;
    element_range(field, &least, &most);
    bool is_number = element_flag(field, VIEW_NUMBER);
    for (int i = 0; i <= (int)json_array_size(answers) && (!is_number || least + i <= most); i++) {
        json_t *answer = is_number ? json_integer(least + i) : json_sprintf("%d", i);
        if (!is_listed(answers, answer)) return answer;
        json_decref(answer);
    }
    return NULL;
}

static void add_replies(json_t *replies, const json_t *view, const PanelSource *panels, const json_t *values)
{
    json_auto_t *more = view_replies(view, panels, values);
    json_array_extend(replies, more);
}

/* By its description, so whatever the panels hold. */
static bool offers_a_choice(const json_t *element)
{
    ElementKind kind = element_kind_parse(json_string_value(json_object_get(element, "kind")));
    if (kind == ELEMENT_BUTTON || kind == ELEMENT_FIELD) return true;
    if (kind == ELEMENT_LIST) return !json_is_true(json_object_get(element, "readOnly"));
    const json_t *children = json_object_get(element, "children");
    for (size_t i = 0; i < json_array_size(children); i++)
        if (offers_a_choice(json_array_get(children, i))) return true;
    return false;
}

static bool has_bound_choice(const json_t *element)
{
    if (json_object_get(element, "when") || json_object_get(element, "each")) return offers_a_choice(element);
    const json_t *children = json_object_get(element, "children");
    for (size_t i = 0; i < json_array_size(children); i++)
        if (has_bound_choice(json_array_get(children, i))) return true;
    return false;
}

static json_t *list_replies(Trace *trace, const json_t *line, const PanelSource *panels)
{
    const json_t *view = json_object_get(line, "view"), *answers = json_object_get(line, "answers");
    g_autoptr(Element) root = view_resolve(view, panels, &(ViewState){0});
    g_autoptr(GPtrArray) controls = view_controls(root);
    const Element *field = NULL;
    FOR_EACH (Element, control, controls)
        if (control->kind == ELEMENT_FIELD && answers) field = control;
    json_t *replies = json_array();
    json_auto_t *values = json_object(), *typed = json_array();
    if (!field) add_replies(replies, view, panels, values);
    json_array_extend(typed, (json_t *)answers);
    if (field) json_array_append_new(typed, wrong_answer(field, answers));
    for (size_t i = 0; field && i < json_array_size(typed); i++) {
        json_auto_t *one = json_pack("{sO}", element_string(field, VIEW_ID), json_array_get(typed, i));
        add_replies(replies, view, panels, one);
    }

    g_autofree char *text = json_dumps(view, JSON_COMPACT);
    if (strstr(text, "\"kind\":\"stepper\"") || (!answers && strstr(text, "\"kind\":\"field\"")))
        trace_doubt(trace, "a menu has a field or a stepper, whose values are not tried");
    if (has_bound_choice(view) || strstr(text, "\"disabled\":{"))
        trace_doubt(trace, "a menu's choices are bound to panels, whose changes are not followed");
    if (json_array_size(replies) >= REPLIES_TRIED_MAX)
        trace_doubt(trace, "a menu has too many choices to try");
    return replies;
}

json_t *menus_answer(Trace *trace, Client *listener, const json_t *line)
{
    const PanelSource panels = client_panel_source(listener);
    json_auto_t *replies = list_replies(trace, line, &panels);
    int count = (int)json_array_size(replies);
    json_t *reply = count ? json_array_get(replies, (size_t)trace_choose(trace, count, false)) : NULL;
    json_t *values = json_array_get(reply, 1);
    Error error = {"it has nothing to choose"};
    json_t *accepted = reply ? view_accept(json_object_get(line, "view"), &panels,
                                           json_string_value(json_array_get(reply, 0)), values, &error)
                             : NULL;
    if (!accepted) {
        trace_doubt(trace, "a menu cannot be answered: %s", error.text);
        return NULL;
    }
    const char *choice = json_string_value(json_object_get(accepted, "choice"));
    const json_t *typed = json_object_get(line, "answers") && g_strcmp0(choice, "cancel") != 0
                              ? json_object_iter_value(json_object_iter(values))
                              : NULL;
    json_t *words = json_is_integer(typed) ? json_sprintf("%lld", json_integer_value(typed))
                                           : json_string(typed    ? json_string_value(typed)
                                                         : choice ? choice
                                                                  : "nothing");
    dialogue_reply(listener, accepted);
    return json_pack("{sOso}", "choice", reply, "words", words);
}

void menus_doubt_open(Trace *trace, const Client *client)
{
    for (GTreeNode *node = g_tree_node_first(client->panels.by_name); node; node = g_tree_node_next(node)) {
        const char *name = g_tree_node_key(node);
        bool is_menu = g_str_equal(name, MENU_PANEL) && !panels_find(&client->panels, "shop");
        if (is_menu || (g_str_has_prefix(name, PAGE_PREFIX) &&
                        offers_a_choice(json_object_get(panel_contents(g_tree_node_value(node)), "view"))))
            trace_doubt(trace, "the choices of %s are not tried",
                        is_menu ? "a menu that stays open" : "a page of the pause menu");
    }
}
