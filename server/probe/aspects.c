#include "server/probe/aspects.h"

#include "common/base/each.h"
#include "common/base/random.h"
#include "server/world/saved_tile.h"

#include <string.h>

#define NUMBER_MAX (INT64_MAX / 4)

static guint hash_aspect(const void *key)
{
    const Aspect *aspect = key;
    guint hash = g_str_hash(aspect->name) * 31 + g_str_hash(aspect->owner.object);
    return (hash * 31 + g_str_hash(aspect->owner.map)) * 31 + g_str_hash(aspect->owner.character) +
           aspect->kind;
}

static gboolean same_aspect(const void *first, const void *second)
{
    const Aspect *a = first, *b = second;
    return a->sort == b->sort && a->kind == b->kind && g_str_equal(a->name, b->name) &&
           g_str_equal(a->owner.object, b->owner.object) && g_str_equal(a->owner.map, b->owner.map) &&
           g_str_equal(a->owner.character, b->owner.character) &&
           g_str_equal(a->owner.mission, b->owner.mission);
}

static void free_group(void *group)
{
    g_array_unref(((AspectGroup *)group)->members);
    g_free(group);
}

uint64_t digest_mix(uint64_t a, uint64_t b)
{
    Random mixer = {a};
    mixer.state = random_next(&mixer) + b;
    return random_next(&mixer);
}

static guint hash_page(const void *page)
{
    uint64_t hash = 0;
    for (int i = 0; i < PAGE_CODES; i++) hash = hash * 1000003 + (uint64_t)((const Code *)page)[i];
    return (guint)(hash ^ hash >> 32);
}

static gboolean same_page(const void *a, const void *b)
{
    return memcmp(a, b, PAGE_CODES * sizeof(Code)) == 0;
}

Lexicon *lexicon_create(const char *const *names, int player_count)
{
    Lexicon *lexicon = g_new0(Lexicon, 1);
    lexicon->aspects = g_ptr_array_new_with_free_func(g_free);
    lexicon->by_name = g_hash_table_new(hash_aspect, same_aspect);
    lexicon->groups = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_group);
    lexicon->codes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    lexicon->memories = g_hash_table_new(NULL, NULL);
    lexicon->pages = g_hash_table_new_full(hash_page, same_page, g_free, NULL);
    lexicon->values = g_array_new(FALSE, FALSE, sizeof(Value));
    g_array_append_vals(lexicon->values, &NIL_VALUE, 1);
    lexicon->strings = g_string_chunk_new(4096);
    lexicon->ignored = g_ptr_array_new();

    FactOwner nobody = {"", "", "", ""};
    aspect_find(lexicon, ASPECT_STORED, FACT_STATE, nobody, "")->ignored = true;
    lexicon->memory = aspect_find(lexicon, ASPECT_MEMORY, FACT_STATE, nobody, "")->id;
    for (int who = 0; who < player_count; who++) {
        lexicon->names[lexicon->player_count++] = nobody.character = lexicon_keep(lexicon, names[who]);
        lexicon->places[who] = aspect_find(lexicon, ASPECT_PLACE, FACT_STATE, nobody, "")->id;
    }
    return lexicon;
}

void lexicon_destroy(Lexicon *lexicon)
{
    g_hash_table_unref(lexicon->by_name);
    g_hash_table_unref(lexicon->groups);
    g_hash_table_unref(lexicon->codes);
    g_hash_table_unref(lexicon->memories);
    g_hash_table_unref(lexicon->pages);
    g_ptr_array_unref(lexicon->aspects);
    g_ptr_array_unref(lexicon->ignored);
    g_array_unref(lexicon->values);
    g_string_chunk_free(lexicon->strings);
    g_free(lexicon);
}

const char *lexicon_keep(Lexicon *lexicon, const char *text)
{
    return text ? g_string_chunk_insert_const(lexicon->strings, text) : NULL;
}

int lexicon_player(const Lexicon *lexicon, const char *name)
{
    for (int who = 0; who < lexicon->player_count; who++)
        if (g_str_equal(lexicon->names[who], name)) return who;
    return NOBODY;
}

/* "metAnn" has the name Ann in it, and "Annals" has not. */
static const char *find_name(const char *text, const char *name)
{
    const char *at = strstr(text, name);
    while (at && g_ascii_islower(at[strlen(name)])) at = strstr(at + 1, name);
    return at;
}

static bool is_ignored(const Lexicon *lexicon, const Aspect *aspect)
{
    /* An object's spot stands for the first four. */
    static const char *const STATES[] = {"place",        "map",         "arrival", "home",
                                         "chase factor", "chase until", NULL};
    if (aspect->kind == FACT_STATE) return g_strv_contains(STATES, aspect->name);
    FOR_EACH (char, start, lexicon->ignored)
        if (aspect->kind == FACT_VARIABLE && g_str_has_prefix(aspect->name, start)) return true;
    return false;
}

static AspectGroup *group_for(Lexicon *lexicon, const Aspect *aspect)
{
    FactOwner owner = aspect->owner;
    if (aspect->sort == ASPECT_PLACE) return NULL;
    if (aspect->sort == ASPECT_TASK) return group_named(lexicon, GROUP_UNSAVED);
    if (aspect->kind != FACT_STATE) return group_of_owner(lexicon, owner, aspect->kind);
    if (aspect->sort == ASPECT_MEMORY || g_str_has_prefix(aspect->name, "owed scene "))
        return group_named(lexicon, GROUP_ALWAYS);
    if (aspect->is_deadline && !*owner.map) return group_of_timers(lexicon, owner.character);
    if (strstr(aspect->name, "next") || !*owner.map) return NULL;
    return *owner.object ? group_of_object(lexicon, owner.map, owner.object)
                         : group_of_tiles(lexicon, owner.map);
}

Aspect *aspect_find(Lexicon *lexicon, AspectSort sort, FactKind kind, FactOwner owner, const char *name)
{
    Aspect *aspect = g_hash_table_lookup(lexicon->by_name, &(Aspect){sort, kind, owner, name});
    if (aspect) return aspect;
    if ((lexicon->full = lexicon->aspects->len == ASPECTS_MAX)) return aspect_at(lexicon, 0);

    aspect = g_new(Aspect, 1);
    owner = (FactOwner){lexicon_keep(lexicon, owner.mission), lexicon_keep(lexicon, owner.map),
                        lexicon_keep(lexicon, owner.object), lexicon_keep(lexicon, owner.character)};
    *aspect = (Aspect){sort,
                       kind,
                       owner,
                       lexicon_keep(lexicon, name),
                       (AspectId)lexicon->aspects->len,
                       lexicon_player(lexicon, owner.character)};
    g_ptr_array_add(lexicon->aspects, aspect);
    g_hash_table_add(lexicon->by_name, aspect);
    for (int who = 0; who < lexicon->player_count && aspect->who == NOBODY && kind == FACT_VARIABLE; who++)
        if (find_name(name, lexicon->names[who])) aspect->who = who;
    aspect->ignored = sort == ASPECT_STORED && is_ignored(lexicon, aspect);
    aspect->is_deadline = sort == ASPECT_STORED && kind == FACT_STATE && g_str_has_suffix(name, " until");
    aspect->watched_with = group_named(lexicon, "watched with %d", aspect->id);
    AspectGroup *group = aspect->ignored ? NULL : group_for(lexicon, aspect);
    if (group) group_add(lexicon, group, aspect->id);
    aspect->is_tile = sort == ASPECT_STORED && kind == FACT_STATE && g_str_has_prefix(name, TILE_PREFIX);
    Cell cell;
    if (aspect->is_tile && saved_tile_place(name, &cell))
        group_add(lexicon, group_of_cell(lexicon, owner.map, cell), aspect->id);
    return aspect;
}

AspectGroup *group_named(Lexicon *lexicon, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *name = g_strdup_vprintf(format, values);
    va_end(values);
    AspectGroup *group = g_hash_table_lookup(lexicon->groups, name);
    if (group) return group;
    group = g_new(AspectGroup, 1);
    group->members = g_array_new(FALSE, FALSE, sizeof(AspectId));
    g_hash_table_insert(lexicon->groups, g_steal_pointer(&name), group);
    return group;
}

AspectGroup *group_of_object(Lexicon *lexicon, const char *home, const char *name)
{
    return group_named(lexicon, "object %s/%s", home, name);
}

AspectGroup *group_of_owner(Lexicon *lexicon, FactOwner owner, FactKind kind)
{
    return group_named(lexicon, "owner %d/%s/%s/%s", kind, owner.map, owner.object, owner.character);
}

AspectGroup *group_of_tiles(Lexicon *lexicon, const char *map)
{
    return group_named(lexicon, "tiles %s", map);
}

AspectGroup *group_of_cell(Lexicon *lexicon, const char *map, Cell cell)
{
    return group_named(lexicon, "cell %d %d %s", cell.x, cell.y, map);
}

AspectGroup *group_of_timers(Lexicon *lexicon, const char *character)
{
    return group_named(lexicon, "timers %s", character);
}

AspectGroup *group_of_movers(Lexicon *lexicon, const char *map)
{
    return group_named(lexicon, "movers %s", map);
}

void group_add(Lexicon *lexicon, AspectGroup *group, AspectId member)
{
    FOR_EACH_VALUE (AspectId, known, group->members)
        if (*known == member) return;
    g_array_append_val(group->members, member);
    lexicon->growth++;
}

Code code_of(Lexicon *lexicon, Value value)
{
    if (value.kind == VALUE_NIL) return 0;
    if (value.kind == VALUE_INTEGER && value.integer > -NUMBER_MAX && value.integer < NUMBER_MAX)
        return number_code(value.integer);
    g_autofree char *key = value.kind == VALUE_STRING ? g_strconcat("s", value.string, NULL)
                           : value.kind == VALUE_BOOLEAN
                               ? g_strdup(value.boolean ? "true" : "false")
                               : g_strdup_printf("%d %" G_GINT64_FORMAT, value.kind, value.integer);
    guint index = GPOINTER_TO_UINT(g_hash_table_lookup(lexicon->codes, key));
    if (!index) {
        index = lexicon->values->len;
        if (value.kind == VALUE_STRING) value = STRING_VALUE(lexicon_keep(lexicon, value.string));
        g_array_append_val(lexicon->values, value);
        g_hash_table_insert(lexicon->codes, g_steal_pointer(&key), GUINT_TO_POINTER(index));
    }
    return (Code)index * 2;
}

Value code_value(const Lexicon *lexicon, Code code)
{
    return code & 1 ? INTEGER_VALUE(code_number(code)) : g_array_index(lexicon->values, Value, code / 2);
}

KeptState *state_keep(Lexicon *lexicon, const StoryState *state)
{
    guint count = (lexicon->aspects->len + PAGE_CODES - 1) / PAGE_CODES;
    KeptState *kept = g_malloc(sizeof *kept + count * sizeof *kept->pages);
    for (kept->count = 0; kept->count < count; kept->count++) {
        const Code *codes = &state->of[(size_t)kept->count * PAGE_CODES];
        Code *page = g_hash_table_lookup(lexicon->pages, codes);
        if (!page) g_hash_table_add(lexicon->pages, page = g_memdup2(codes, PAGE_CODES * sizeof *codes));
        kept->pages[kept->count] = page;
    }
    return kept;
}

void state_copy(const Lexicon *lexicon, StoryState *to, const StoryState *from)
{
    memcpy(to->of, from->of, lexicon->aspects->len * sizeof(Code));
}

bool state_equal(const Lexicon *lexicon, const StoryState *a, const StoryState *b)
{
    return memcmp(a->of, b->of, lexicon->aspects->len * sizeof(Code)) == 0;
}

int state_players(const Lexicon *lexicon, const StoryState *state)
{
    int players = 0;
    for (int who = 0; who < lexicon->player_count; who++) players += state->of[lexicon->places[who]] != 0;
    return players;
}

static Code without_name(Lexicon *lexicon, Code code, const char *name)
{
    const char *text = value_string_or(code_value(lexicon, code), ""), *at = find_name(text, name);
    if (!at) return code;
    g_autofree char *changed =
        g_strdup_printf("%.*s" LEAVER_NAME "%s", (int)(at - text), text, at + strlen(name));
    return code_of(lexicon, STRING_VALUE(changed));
}

void state_forget_player(Lexicon *lexicon, StoryState *state, int who)
{
    FOR_EACH (Aspect, aspect, lexicon->aspects) {
        Code *code = &state->of[aspect_index];
        if (!*code) continue;
        if (aspect->who == who)
            *code = 0;
        else if (aspect->sort == ASPECT_STORED)
            *code = without_name(lexicon, *code, lexicon->names[who]);
    }
}
