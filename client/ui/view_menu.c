#include "client/ui/view_menu.h"

#include "client/connection/views.h"
#include "client/ui/ui_state.h"
#include "client/ui/view_window.h"
#include "common/base/each.h"
#include "common/view/reply.h"

enum { LEAP = 10 };

/* The focus among the widgets of the view itself, or of its dialog. */
typedef struct {
    GPtrArray *ids; /* of the last frame's widgets, in order */
    char *focused;  /* NULL until it is first shown */
    char *control;  /* the same, but that text which scrolls does not count */
    int index;
} Layer;

struct ViewMenu {
    ViewState state;
    GHashTable *lists, *fields, *offsets; /* by id: a List, a TextField and an int */
    Layer main, dialog;
    const Layer *front;
    GPtrArray *opened; /* the ids of the dialogs that the player has opened, in order */
    int covered;
};

/* One frame's walk through a layer. */
typedef struct {
    ViewMenu *menu;
    const Painter *painter;
    Layer *layer;
    int shift, scrollers;
    const Element *chosen;
    const char *verb;
    TextField *field; /* the last so far */
    bool has_choices, leaps;
} Pass;

static GHashTable *table_by_id(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

ViewMenu *view_menu_create(void)
{
    ViewMenu *menu = g_new(ViewMenu, 1);
    *menu = (ViewMenu){{json_object(), json_object()},
                       table_by_id(),
                       table_by_id(),
                       table_by_id(),
                       {g_ptr_array_new_with_free_func(g_free)},
                       {g_ptr_array_new_with_free_func(g_free)},
                       .opened = g_ptr_array_new_with_free_func(g_free)};
    return menu;
}

void view_menu_destroy(ViewMenu *menu)
{
    if (!menu) return;
    json_decref(menu->state.values);
    json_decref(menu->state.places);
    g_hash_table_unref(menu->lists);
    g_hash_table_unref(menu->fields);
    g_hash_table_unref(menu->offsets);
    g_ptr_array_unref(menu->main.ids);
    g_ptr_array_unref(menu->dialog.ids);
    g_ptr_array_unref(menu->opened);
    g_free(menu->main.control);
    g_free(menu->dialog.control);
    g_free(menu->main.focused);
    g_free(menu->dialog.focused);
    g_free(menu);
}

static void *kept(GHashTable *table, const char *id, size_t size)
{
    void *thing = g_hash_table_lookup(table, id);
    if (!thing) g_hash_table_insert(table, g_strdup(id), thing = g_malloc0(size));
    return thing;
}

/* Call it just before a widget that takes the focus. */
static void announce(Pass *pass, const char *id)
{
    Ui *ui = pass->painter->ui;
    if (ui->intent.inert) return;
    if (ui->focus.index < 0 && g_strcmp0(id, pass->layer->focused) == 0) ui_focus_next(ui);
    g_ptr_array_add(pass->layer->ids, g_strdup(id));
}

static SDL_Rect shifted(const Pass *pass, SDL_Rect box)
{
    box.y -= pass->shift;
    return box;
}

static void run(Pass *pass, Element *element);

/* One with a frame of its own. What else shows that it has the focus is up to the view. */
static bool bare_button(Ui *ui, SDL_Rect box, const char *label)
{
    Interaction widget = ui_interact(ui, box);
    ui_label(ui, box, label,
             (Look){.colour = widget.focused ? COLOUR_ACCENT : COLOUR_TEXT, .align = ALIGN_CENTRE});
    if (widget.chosen) ui_sound(ui, "ui_confirm");
    return widget.chosen;
}

static void press(Pass *pass, const Element *button)
{
    const char *typed = element_string(button, VIEW_TYPES);
    if (!button->fields[VIEW_TYPES])
        pass->chosen = button;
    else if (pass->field && *typed)
        text_field_insert(pass->field, typed);
    else if (pass->field)
        text_field_backspace(pass->field);
}

static void run_button(Pass *pass, const Element *button, SDL_Rect box)
{
    Ui *ui = pass->painter->ui;
    const char *id = element_string(button, VIEW_ID), *label = painter_text(pass->painter, button, VIEW_TEXT);
    bool disabled = element_flag(button, VIEW_DISABLED);
    bool is_bare = button->fields[VIEW_FRAME];
    if (disabled && is_bare) {
        ui_label(ui, box, label, (Look){.colour = COLOUR_FAINT, .align = ALIGN_CENTRE});
    } else if (disabled) {
        ui_disabled_button(ui, box, label);
    } else {
        announce(pass, id);
        if ((is_bare ? bare_button : ui_button)(ui, box, label)) press(pass, button);
        if (button->fields[VIEW_TOOLTIP] && ui_last_focused(ui))
            ui_tooltip(ui, box, painter_text(pass->painter, button, VIEW_TOOLTIP));
        pass->has_choices = true;
    }
    FOR_EACH (Element, child, button->children) paint_tree(pass->painter, child, pass->shift);
}

static void paint_rows(const Painter *painter, const Element *element, const List *list)
{
    const Ruler ruler = painter_ruler(painter);
    bool are_cells = element->fields[VIEW_COLUMNS];
    for (int i = MAX(list->first, element->first);
         i < MIN(list->end, element->first + (int)element->children->len); i++) {
        Element *row = element->children->pdata[i - element->first];
        SDL_Rect box = are_cells ? ui_cell(list, element_columns(element), i) : ui_list_row(list, i);
        layout_filling(row, &ruler, rect_inset(box, are_cells ? 0 : UI_GAP - 1, 0));
        paint_tree(painter, row, 0);
        if (!are_cells && element_flag(row, VIEW_DISABLED))
            ui_fill(painter->ui, box, colour_faded(COLOUR_INK, 0.44));
    }
}

static void run_list(Pass *pass, const Element *element, SDL_Rect box)
{
    Ui *ui = pass->painter->ui;
    const char *id = element_string(element, VIEW_ID);
    const Ruler ruler = painter_ruler(pass->painter);
    int height = layout_row_height(element, &ruler);
    List *list = kept(pass->menu->lists, id, sizeof *list);
    list->selected = element->selected;
    box.h = MIN(box.h, LIST_ROWS_MAX * height);
    if (element->count) announce(pass, id);
    bool chosen =
        element->fields[VIEW_COLUMNS]
            ? ui_cells(ui, box, list, element->count, element_columns(element), layout_cell_size(element))
            : ui_list(ui, box, list, element->count, height);
    bool offers = !element_flag(element, VIEW_READ_ONLY);
    paint_rows(pass->painter, element, list);
    json_object_set_new(pass->menu->state.places, id, json_integer(list->selected));
    /* Null leaves it to the place, until the next frame has found that row's id. */
    if (element->value)
        json_object_set(pass->menu->state.values, id,
                        list->selected == element->selected ? element->value : json_null());
    if (chosen && offers) pass->chosen = element;
    pass->has_choices |= offers && element->count;
    if (list->focused && element->fields[VIEW_TEXT])
        pass->verb = painter_text(pass->painter, element, VIEW_TEXT);
}

static void run_tabs(Pass *pass, const Element *tabs, SDL_Rect box)
{
    Ui *ui = pass->painter->ui;
    if (!element_selection(tabs)) return;
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    FOR_EACH (Element, page, tabs->children)
        g_ptr_array_add(labels, (char *)painter_text(pass->painter, page, VIEW_TITLE));
    int current = tabs->selected;
    ui_tabs(ui, cut_top(&box, ui_row(ui)), (const char *const *)labels->pdata, (int)labels->len, &current);
    json_object_set(pass->menu->state.values, element_string(tabs, VIEW_ID),
                    ((Element *)tabs->children->pdata[current])->fields[VIEW_ID]);
    run(pass, element_selection(tabs));
}

static void run_field(Pass *pass, const Element *element, SDL_Rect box)
{
    Ui *ui = pass->painter->ui;
    const char *id = element_string(element, VIEW_ID),
               *hint = painter_text(pass->painter, element, VIEW_TEXT);
    bool is_new = !g_hash_table_contains(pass->menu->fields, id),
         is_number = element_flag(element, VIEW_NUMBER);
    TextField *field = kept(pass->menu->fields, id, sizeof *field);
    pass->field = field;
    field->limit = CLAMP(element_length(element, VIEW_LIMIT, VIEW_TYPED_MAX), 1, VIEW_TYPED_MAX);
    if (is_new && element->value)
        text_field_set(field, is_number ? ui_format(ui, "%lld", json_integer_value(element->value))
                                        : json_string_value(element->value));
    int least, most;
    element_range(element, &least, &most);
    if (is_number && !*hint && element->fields[VIEW_MIN] && element->fields[VIEW_MAX])
        hint = ui_format(ui, "%d – %d", least, most);
    announce(pass, id);
    if (ui_field(ui, box, field, hint)) pass->chosen = element;
    gint64 number;
    bool parsed = is_number && g_ascii_string_to_signed(field->text, 10, least, most, &number, NULL);
    json_object_set_new(pass->menu->state.values, id,
                        parsed ? json_integer(number) : json_string(field->text));
    if (is_number && !parsed && *field->text && ui_last_focused(ui))
        ui_tooltip(ui, box,
                   tr_with(ui, "A whole number from {min} to {max}", "min", ui_format(ui, "%d", least), "max",
                           ui_format(ui, "%d", most)));
    pass->has_choices = true;
}

static void run_stepper(Pass *pass, const Element *element, SDL_Rect box)
{
    Ui *ui = pass->painter->ui;
    const char *id = element_string(element, VIEW_ID);
    int least, most, value = (int)json_integer_value(element->value);
    element_range(element, &least, &most);
    if (most > least && !pass->leaps) {
        pass->leaps = true;
        value += LEAP * (ui_take(ui, MENU_NEXT_TAB) - ui_take(ui, MENU_PREVIOUS_TAB));
        value = CLAMP(value, least, most);
    }
    announce(pass, id);
    value += ui_stepper(ui, box, painter_text(pass->painter, element, VIEW_TEXT),
                        ui_format(ui, "%d / %d", value, most));
    json_object_set_new(pass->menu->state.values, id,
                        json_integer(value > most    ? least
                                     : value < least ? most
                                                     : value));
}

static void run_scroller(Pass *pass, const Element *element, SDL_Rect box)
{
    Ui *ui = pass->painter->ui;
    const char *id = ui_format(ui, "\n%d %s", pass->scrollers++, element_string(element, VIEW_ID));
    int *offset = kept(pass->menu->offsets, id, sizeof *offset), total = layout_content_height(element);
    g_autoptr(GPtrArray) controls = view_controls(element);
    if (!controls->len) announce(pass, id);
    Scroller scroller = ui_scroll_begin(ui, box, total, offset, !controls->len);
    int outer_shift = pass->shift;
    pass->shift += *offset;
    FOR_EACH (Element, child, element->children)
        if (child->kind != ELEMENT_DIALOG) run(pass, child);
    pass->shift = outer_shift;
    ui_scroll_end(ui, &scroller);
}

static void run(Pass *pass, Element *element)
{
    SDL_Rect box = shifted(pass, layout_inside(element));
    paint_element(pass->painter, element, pass->shift);
    switch (element->kind) {
    case ELEMENT_BUTTON: run_button(pass, element, shifted(pass, layout_box(element))); return;
    case ELEMENT_LIST: run_list(pass, element, box); return;
    case ELEMENT_TABS: run_tabs(pass, element, box); return;
    case ELEMENT_FIELD: run_field(pass, element, box); return;
    case ELEMENT_STEPPER: run_stepper(pass, element, box); return;
    default: break;
    }
    if (element_flag(element, VIEW_SCROLL) && layout_content_height(element) > box.h && box.h > 0) {
        run_scroller(pass, element, box);
        return;
    }
    FOR_EACH (Element, child, element->children)
        if (child->kind != ELEMENT_DIALOG) run(pass, child);
}

static void choose_first_focus(Layer *layer, const Element *element)
{
    g_autoptr(GPtrArray) controls = view_controls(element);
    FOR_EACH (Element, control, controls)
        if (!layer->focused && element_flag(control, VIEW_FOCUS))
            layer->focused = g_strdup(element_string(control, VIEW_ID));
}

static void note_focus(Layer *layer, const Ui *ui)
{
    if (ui->focus.index < 0 || ui->focus.index >= (int)layer->ids->len) return;
    layer->index = ui->focus.index;
    g_free(layer->focused);
    layer->focused = g_strdup(layer->ids->pdata[layer->index]);
    if (*layer->focused == '\n') return;
    g_free(layer->control);
    layer->control = g_strdup(layer->focused);
}

/* The focus follows its id. When that has gone, it goes to whatever is in that place now. */
static void run_front(Pass *pass, Element *element)
{
    Ui *ui = pass->painter->ui;
    Layer *layer = pass->layer;
    bool returns = ui_page(ui, "view") || pass->menu->front != layer;
    if (!returns) note_focus(layer, ui);
    choose_first_focus(layer, element);
    pass->menu->front = layer;
    g_ptr_array_set_size(layer->ids, 0);
    ui_focus_none(ui);
    run(pass, element);
    if (ui->focus.index < 0) focus_move_to(ui, MIN(layer->index, (int)layer->ids->len - 1));
    if (pass->chosen) note_focus(layer, ui);
}

static void forget_dialog(ViewMenu *menu)
{
    for (guint i = 0; i < menu->dialog.ids->len; i++) {
        json_object_del(menu->state.values, menu->dialog.ids->pdata[i]);
        g_hash_table_remove(menu->fields, menu->dialog.ids->pdata[i]);
    }
    g_ptr_array_set_size(menu->dialog.ids, 0);
    g_clear_pointer(&menu->dialog.focused, g_free);
    g_clear_pointer(&menu->dialog.control, g_free);
    menu->dialog.index = 0;
    if (menu->front == &menu->dialog) menu->front = NULL;
}

/* Leaves the first `staying` of those that the player has opened. */
static void close_dialogs(ViewMenu *menu, guint staying)
{
    for (guint i = staying; i < menu->opened->len; i++)
        json_object_del(menu->state.values, menu->opened->pdata[i]);
    g_ptr_array_set_size(menu->opened, (int)staying);
    forget_dialog(menu);
}

static bool open_dialog(ViewMenu *menu, const json_t *view, const PanelSource *panels, const Element *opener)
{
    const char *dialog = element_string(opener, VIEW_OPENS), *id = element_string(opener, VIEW_ID);
    /* Afresh, since a click may have moved a list's selection. */
    g_autoptr(Element) root = view_resolve(view, panels, &menu->state);
    if (!view_can_open(root, dialog, id)) return false;
    forget_dialog(menu);
    json_object_set_new(menu->state.values, dialog, json_string(id));
    g_ptr_array_add(menu->opened, g_strdup(dialog));
    return true;
}

static void show_keys(const Pass *pass, const char *cancel)
{
    Ui *ui = pass->painter->ui;
    const Hint hints[] = {{MENU_CONFIRM, pass->verb          ? pass->verb
                                         : pass->has_choices ? tr(ui, "Choose")
                                                             : NULL},
                          {MENU_PREVIOUS_TAB, pass->leaps ? "−10" : NULL},
                          {MENU_NEXT_TAB, pass->leaps ? "+10" : NULL},
                          {MENU_BACK, !cancel   ? NULL
                                      : *cancel ? tr(ui, "Back")
                                                : tr(ui, "Close")}};
    ui_footer(ui, hints, G_N_ELEMENTS(hints));
}

void view_menu_clear_fields(ViewMenu *menu)
{
    GHashTableIter fields;
    void *id;
    for (g_hash_table_iter_init(&fields, menu->fields); g_hash_table_iter_next(&fields, &id, NULL);)
        json_object_del(menu->state.values, id);
    g_hash_table_remove_all(menu->fields);
}

/* The panels, and beside them `me`. */
typedef struct {
    const Connection *connection;
    json_t *me;
} Sources;

static const json_t *find_panel(const void *context, const char *name)
{
    const Sources *sources = context;
    return g_str_equal(name, "me") ? sources->me : connection_panel(sources->connection, name);
}

static double find_age(const void *context, const char *name)
{
    return connection_panel_age(((const Sources *)context)->connection, name);
}

/* Draws all of it, and works whichever of the view and its dialog is in front. */
static Pass show(ViewMenu *menu, const Painter *painter, Element *root, bool docks)
{
    Ui *ui = painter->ui;
    Element *front = view_front(root);
    bool docked = docks && view_window_dock(root);
    if (!docked && !root->fields[VIEW_ANCHOR]) ui_dim(ui);
    SDL_Rect area = ui_screen(ui), window = view_window_draw(painter, root, area, docked);
    menu->covered = docked ? area.w - window.x : 0;
    if (front == root) {
        close_dialogs(menu, 0);
    } else {
        ui_set_inert(ui, true);
        run(&(Pass){menu, painter, &menu->main}, root);
        ui_set_inert(ui, false);
        SDL_Rect outer = ui_clip(ui, docked ? window : area);
        ui_dim(ui);
        ui_unclip(ui, outer);
        view_window_draw(painter, front, docked ? cut_right(&area, MAX(menu->covered, area.w / 2)) : area,
                         false);
    }
    Pass pass = {menu, painter, front == root ? &menu->main : &menu->dialog};
    run_front(&pass, front);
    return pass;
}

bool view_menu_update(ViewMenu *menu, Ui *ui, Connection *connection, const char *panel, bool docks)
{
    const json_t *view = connection_view(connection, panel);
    if (!view) return false;
    json_auto_t *me = connection_describe_self(connection);
    const PanelSource panels = {find_panel, find_age, &(Sources){connection, me}};
    menu->state.focus = menu->main.control;
    menu->state.dialog_focus = menu->dialog.control;
    g_autoptr(Element) root = view_resolve(view, &panels, &menu->state);
    menu->state.focus = menu->state.dialog_focus = NULL;
    const Painter *painter = &(Painter){ui, connection};
    Pass pass = show(menu, painter, root, docks);

    const char *cancel = view_cancel(root),
               *choice = pass.chosen ? element_string(pass.chosen, VIEW_ID) : NULL;
    bool is_opened = view_front(root)->value && view_front(root) != root;
    show_keys(&pass, cancel);
    if (cancel && ui_take(ui, MENU_BACK)) {
        input_consume(ui->input);
        choice = cancel;
    } else if (pass.chosen && pass.chosen->fields[VIEW_OPENS]) {
        if (!open_dialog(menu, view, &panels, pass.chosen)) ui_sound(ui, "ui_error");
        return true;
    }
    if (!choice) return true;
    if (is_opened && g_strcmp0(choice, cancel) == 0) {
        close_dialogs(menu, menu->opened->len - 1);
        return true;
    }
    /* A page stays on offer, so its closing is the player's own affair. */
    if (!*choice && g_str_has_prefix(panel, PAGE_PREFIX)) return false;
    bool sent = connection_reply(connection, panel, choice, &menu->state);
    if (!sent) ui_sound(ui, "ui_error");
    if (sent && is_opened) close_dialogs(menu, 0);
    return *choice || !sent;
}

int view_menu_covered(const ViewMenu *menu)
{
    return menu ? menu->covered : 0;
}

bool view_menu_is_asking(const ViewMenu *menu)
{
    return menu->front == &menu->dialog && !menu->opened->len;
}
