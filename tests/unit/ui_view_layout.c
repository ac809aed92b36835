#include "client/ui/view_layout.h"
#include "tests/support/suite.h"

enum { LETTER = 5, LINE = 10 };

static SDL_Point measure(const void *context G_GNUC_UNUSED, const Element *element, int width)
{
    if (element->kind == ELEMENT_PICTURE) return (SDL_Point){200, 100};
    int length = LETTER * (int)strlen(element_string(element, VIEW_TEXT));
    return width ? (SDL_Point){MIN(length, width), LINE * ((length + width - 1) / width)}
                 : (SDL_Point){length, LINE};
}

static const json_t *only_panel(const void *panel, const char *name G_GNUC_UNUSED)
{
    return panel;
}

/* JSON, with single quotes. */
static Element *resolve(const char *description, const json_t *panel, ViewState state)
{
    g_autofree char *text = g_strdelimit(g_strdup(description), "'", '"');
    json_auto_t *view = json_loads(text, 0, NULL);
    Error error;
    ck_assert_msg(view_check(view, VIEW_FOR_MENU, &error), "%s", error.text);
    return view_resolve(view, &(PanelSource){only_panel, NULL, panel}, &state);
}

static Element *lay_out(const char *description, int width, int height)
{
    Element *root = resolve(description, NULL, (ViewState){0});
    layout_anchored(root, &(Ruler){measure, NULL, LINE, 18}, (SDL_Rect){0, 0, width, height},
                    ANCHOR_TOP_LEFT);
    return root;
}

static void assert_box(const Element *parent, int child, SDL_Rect expected)
{
    SDL_Rect box = layout_box(child < 0 ? parent : parent->children->pdata[child]);
    ck_assert_msg(SDL_RectEquals(&box, &expected), "child %d is at %d, %d, and %d by %d", child, box.x, box.y,
                  box.w, box.h);
}

START_TEST(a_view_is_as_large_as_its_content_and_lies_at_its_anchor)
{
    g_autoptr(Element) root =
        lay_out("{'kind':'column','anchor':'bottom-right','padding':3,'gap':2,'children':["
                "{'kind':'text','text':'12345678'},{'kind':'gauge','value':1,'width':20}]}",
                400, 300);
    assert_box(root, -1, (SDL_Rect){354, 277, 46, 23});
    assert_box(root, 0, (SDL_Rect){357, 280, 40, 10});
    assert_box(root, 1, (SDL_Rect){357, 292, 20, 5});
}
END_TEST

START_TEST(those_that_grow_share_what_the_others_leave)
{
    g_autoptr(Element) root = lay_out("{'kind':'row','width':110,'gap':0,'children':[{'kind':'row','grow':1},"
                                      "{'kind':'text','text':'1234'},{'kind':'row','grow':2}]}",
                                      400, 300);
    assert_box(root, 0, (SDL_Rect){0, 0, 30, 10});
    assert_box(root, 1, (SDL_Rect){30, 0, 20, 10});
    assert_box(root, 2, (SDL_Rect){50, 0, 60, 10});
}
END_TEST

START_TEST(in_a_narrow_window_text_wraps_and_a_picture_keeps_its_proportions)
{
    g_autoptr(Element) root = lay_out("{'kind':'column','gap':0,'children':[{'kind':'picture','picture':'a'},"
                                      "{'kind':'text','text':'123456789012345678901234567890'}]}",
                                      120, 300);
    assert_box(root, 0, (SDL_Rect){0, 0, 120, 60});
    assert_box(root, 1, (SDL_Rect){0, 60, 120, 20});
}
END_TEST

START_TEST(a_grids_cells_are_all_of_one_size)
{
    g_autoptr(Element) root =
        lay_out("{'kind':'grid','columns':2,'gap':2,'children':[{'kind':'text','text':'1'},"
                "{'kind':'text','text':'1234'},{'kind':'text','text':'12'}]}",
                400, 300);
    assert_box(root, 1, (SDL_Rect){22, 0, 20, 10});
    assert_box(root, 2, (SDL_Rect){0, 12, 20, 10});
}
END_TEST

START_TEST(in_a_low_window_a_list_gives_up_rows_before_a_button_is_lost)
{
    g_autoptr(Element) root =
        lay_out("{'kind':'column','gap':0,'width':50,'children':[{'kind':'list','id':'l','rows':20},"
                "{'kind':'button','id':'b'}]}",
                400, 100);
    assert_box(root, 1, (SDL_Rect){0, 82, 50, 18});
}
END_TEST

START_TEST(a_long_lists_selection_follows_its_id_and_only_the_rows_near_it_are_built)
{
    static const char LIST[] = "{'kind':'list','id':'l','each':'rows','as':'n','children':["
                               "{'kind':'text','id':{'bind':'n'},'text':{'bind':'n'}}]}";
    json_auto_t *rows = json_array(), *values = json_pack("{ss}", "l", "3000"),
                *places = json_pack("{si}", "l", 7);
    for (int i = 0; i < 5000; i++) json_array_append_new(rows, json_integer(i));
    g_autoptr(Element) found = resolve(LIST, rows, (ViewState){values, places});
    ck_assert_int_eq(found->selected, 3000);
    ck_assert_int_eq(found->children->len, 2 * LIST_ROWS_MAX + 1);
    json_array_remove(rows, 3000);
    g_autoptr(Element) gone = resolve(LIST, rows, (ViewState){values, places});
    ck_assert_str_eq(json_string_value(gone->value), "7");
}
END_TEST

START_TEST(an_offset_moves_an_element_and_its_children_and_nothing_makes_way)
{
    g_autoptr(Element) root =
        lay_out("{'kind':'row','gap':0,'children':[{'kind':'row','offsetX':{'bind':'abs(-7)'},"
                "'offsetY':-3,'children':[{'kind':'text','text':'12'}]},{'kind':'text','text':'34'}]}",
                400, 300);
    assert_box(root->children->pdata[0], 0, (SDL_Rect){7, -3, 10, 10});
    assert_box(root, 1, (SDL_Rect){10, 0, 10, 10});
}
END_TEST

START_TEST(a_formula_knows_what_has_the_focus)
{
    static const char HELP[] = "{'kind':'text','text':{'bind':'focus'}}";
    g_autoptr(Element) root = resolve(HELP, NULL, (ViewState){.focus = "flee"});
    ck_assert_str_eq(element_string(root, VIEW_TEXT), "flee");
}
END_TEST

SUITE(an_offset_moves_an_element_and_its_children_and_nothing_makes_way, a_formula_knows_what_has_the_focus,
      a_view_is_as_large_as_its_content_and_lies_at_its_anchor, those_that_grow_share_what_the_others_leave,
      in_a_narrow_window_text_wraps_and_a_picture_keeps_its_proportions, a_grids_cells_are_all_of_one_size,
      in_a_low_window_a_list_gives_up_rows_before_a_button_is_lost,
      a_long_lists_selection_follows_its_id_and_only_the_rows_near_it_are_built)
