/* The formulas of views that have not been shown: those that are malformed, and names that lead nowhere. */
#include "common/base/each.h"
#include "common/view/formula.h"
#include "server/check/check.h"

#define NAME_KIND "panel or name"
#define SHOWS " show showField "

/* What the engine and the window provide. */
static const char *const BUILT_IN[] = {"dialogue", "fade",  "focus", "grounds", "inspect",
                                       "me",       "pages", "party", "paused"};

typedef struct {
    Check *check;
    const Outline *outline;
    int line;
} Site;

/* What is joined to it may be anything. */
static void learn_word(Check *check, const LuaString *string)
{
    g_autofree char *name = g_strconcat(string->text, string->joined ? "*" : "", NULL);
    if (*string->text) check_learn(check, NAME_KIND, name);
}

static void learn_names(Check *check)
{
    for (size_t i = 0; i < G_N_ELEMENTS(BUILT_IN); i++) check_learn(check, NAME_KIND, BUILT_IN[i]);
    FOR_EACH (Outline, outline, check->outlines) {
        FOR_EACH_VALUE (LuaString, string, outline->strings)
            if (word_is_in(string->field, " as id ") ||
                (string->call && !string->depth && word_is_in(string->call->name, SHOWS)))
                learn_word(check, string);
        FOR_EACH (LuaCall, call, outline->calls)
            if (outline_is_authors(outline) && call->is_method && word_is_in(call->name, SHOWS) &&
                !lua_call_string(call, 1))
                check_learn(check, NAME_KIND, "*");
    }
}

static const json_t *look_up(const void *context, const char *name)
{
    const Site *site = context;
    Error error;
    if (!check_knows(site->check, NAME_KIND, name, &error))
        check_report(site->check, SEVERITY_WARNING, "%s:%d: %s: it is always nil", site->outline->file,
                     site->line, error.text);
    return NULL;
}

static double look_up_age(const void *context, const char *name)
{
    look_up(context, name);
    return 0;
}

static bool is_formula(const Check *check, const LuaString *string)
{
    const LuaCall *call = string->call;
    if (!string->whole || !call || call->is_method || check_is_authors_own(check, call)) return false;
    bool of_view = word_is_in(call->receiver, " view ");
    if (g_str_equal(call->name, "bind")) return (of_view || !call->receiver) && !string->depth;
    return of_view && string->depth == 1 && word_is_in(string->field, " when each with ");
}

void check_views(Check *check)
{
    learn_names(check);
    FOR_EACH (Outline, outline, check->outlines)
        FOR_EACH_VALUE (LuaString, string, outline->strings) {
            if (!outline_is_authors(outline) || !is_formula(check, string)) continue;
            const PanelSource panels = {look_up, look_up_age, &(Site){check, outline, string->line}};
            Error error;
            json_auto_t *value = formula_evaluate(string->text, NULL, &panels, &error);
            if (!value && !check_has_error(check, outline, string->line))
                check_report(check, SEVERITY_ERROR, "%s:%d: %s", outline->file, string->line, error.text);
        }
}
