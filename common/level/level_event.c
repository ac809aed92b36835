#include "common/base/each.h"
#include "common/base/text.h"
#include "common/level/level_loader.h"
#include "common/sim/reach.h"

#include <math.h>

static const char *const STATES[] = {"normal", "hidden", "blocker", NULL};
static const char *const TRIGGERS[] = {"search", "touch", "none", NULL};
static const char *const SCOPES[] = {"world", "player", NULL};
static const char *const FACINGS[] = {"n",     "ne",        "e",     "se",        "s",    "sw",
                                      "w",     "nw",        "north", "northeast", "east", "southeast",
                                      "south", "southwest", "west",  "northwest", NULL};
static const char *const PROPERTIES[] = {"state",    "trigger", "scope", "facing", "range",
                                         "party",    "script",  "leave", "auto",   "monster",
                                         "onDefeat", "sprite",  NULL};

const char *event_state_name(EventState state)
{
    return STATES[state];
}

const char *event_trigger_name(EventTrigger trigger)
{
    return TRIGGERS[trigger];
}

static int find_word(const char *word, const char *const *words, const char *kind, Error *error)
{
    for (int i = 0; words[i]; i++)
        if (g_ascii_strcasecmp(word, words[i]) == 0) return i;
    Nearest nearest = {.word = word};
    for (int i = 0; words[i]; i++) nearest_offer(&nearest, words[i]);
    nearest_error(&nearest, kind, error);
    return -1;
}

bool event_state_parse(const char *name, EventState *state, Error *error)
{
    int found = find_word(name, STATES, "state", error);
    if (found >= 0) *state = found;
    return found >= 0;
}

static int read_choice(const LevelEvent *event, const char *property, const char *const *words, int otherwise,
                       GPtrArray *problems)
{
    const char *word = properties_string(event->properties, property, NULL);
    if (!word) return otherwise;
    Error error;
    int found = find_word(word, words, property, &error);
    if (found < 0) level_report(problems, event->where, "event \"%s\": %s", event->name, error.text);
    return found < 0 ? otherwise : found;
}

static bool is_given(const LevelEvent *event, const char *property)
{
    Value value = properties_get(event->properties, property);
    return value.kind == VALUE_STRING ? properties_string(event->properties, property, NULL) != NULL
                                      : value.kind != VALUE_NIL;
}

static int read_range(const LevelEvent *event, GPtrArray *problems)
{
    double range = properties_number(event->properties, "range", -1);
    if (range >= 0 && range <= LEVEL_RANGE_MAX && range == floor(range)) return (int)range;
    if (is_given(event, "range"))
        level_report(problems, event->where, "event \"%s\": range must be a whole number from 0 to %d",
                     event->name, LEVEL_RANGE_MAX);
    return event->trigger == TRIGGER_TOUCH ? 0 : 1;
}

bool party_reach_parse(Value value, PartyReach *reach)
{
    bool shared;
    if (value_as_flag(value, &shared)) {
        *reach = shared ? PARTY_MAP : PARTY_NONE;
        return true;
    }
    g_autofree char *word = g_strstrip(g_strdup(value_string_or(value, "")));
    if (g_ascii_strcasecmp(word, "all") != 0) return false;
    *reach = PARTY_ALL;
    return true;
}

static PartyReach read_party(const LevelEvent *event, GPtrArray *problems)
{
    PartyReach reach;
    if (party_reach_parse(properties_get(event->properties, "party"), &reach)) return reach;
    if (is_given(event, "party"))
        level_report(problems, event->where, "event \"%s\": party must be true, false or all", event->name);
    return PARTY_NONE;
}

static const char *read_name(const LevelEvent *event, const char *property, size_t limit, GPtrArray *problems)
{
    const char *name = properties_string(event->properties, property, NULL);
    if (!name || (strlen(name) <= limit && text_is_plain(name))) return name;
    level_report(problems, event->where, "event \"%s\": %s must be one line of at most %zu bytes",
                 event->name, property, limit);
    return NULL;
}

void level_event_read(LevelEvent *event, GPtrArray *problems)
{
    if (!event->properties) event->properties = g_array_new(FALSE, FALSE, sizeof(Property));
    for (const char *const *name = PROPERTIES; *name; name++)
        if (!g_str_equal(*name, "range") && !g_str_equal(*name, "party"))
            properties_tidy(&event->properties, *name);
    event->state = read_choice(event, "state", STATES, EVENT_NORMAL, problems);
    event->trigger = read_choice(event, "trigger", TRIGGERS, TRIGGER_SEARCH, problems);
    event->scope = read_choice(event, "scope", SCOPES, SCOPE_WORLD, problems);
    event->facing = read_choice(event, "facing", FACINGS, DIR_S, problems) % DIR_NONE;
    event->range = read_range(event, problems);
    event->party = read_party(event, problems);
    event->script = read_name(event, "script", LEVEL_NAME_BYTES_MAX, problems);
    event->leave = read_name(event, "leave", LEVEL_NAME_BYTES_MAX, problems);
    event->auto_script = read_name(event, "auto", LEVEL_NAME_BYTES_MAX, problems);
    event->monster = read_name(event, "monster", LEVEL_NAME_BYTES_MAX, problems);
    event->on_defeat = read_name(event, "onDefeat", LEVEL_NAME_BYTES_MAX, problems);
    event->sprite = read_name(event, "sprite", LEVEL_SPRITE_BYTES_MAX, problems);
}

bool level_event_touches(const LevelEvent *event, Point at, Point point)
{
    if (!reach_touch(point, at, event->range + event->extent)) return false;
    if (!event->area) return true;
    int32_t x = cell_at(point).x - cell_at(at).x, y = cell_at(point).y - cell_at(at).y, range = event->range;
    FOR_EACH_VALUE (CellRun, run, event->area)
        if (ABS(y - run->row) <= range && x >= run->left - range && x <= run->right + range) return true;
    return false;
}

void level_event_clear(LevelEvent *event)
{
    g_clear_pointer(&event->area, g_array_unref);
    g_free(event->name);
    g_free(event->where);
    properties_unref(event->properties);
    *event = (LevelEvent){0};
}

void level_doubt_event(GPtrArray *doubts, const LevelEvent *event)
{
    FOR_EACH_VALUE (Property, property, event->properties)
        level_doubt_spelling(doubts, event->where, "property", property->name, PROPERTIES);
}
