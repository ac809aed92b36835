/* The names that exist in a mission: those of its files, and those that its Lua defines. */
#include "common/assets/layout.h"
#include "common/base/each.h"
#include "server/check/check.h"

static const struct {
    const char *kind, *folder;
    AssetKind files;
} FILE_KINDS[] = {
    {"sprite", "art/", ASSET_PICTURE},         {"icon", "art/icons/", ASSET_PICTURE},
    {"effect", "art/effects/", ASSET_PICTURE}, {"emote", "art/emotes/", ASSET_PICTURE},
    {"picture", "art/", ASSET_PICTURE},        {"sound", "audio/", ASSET_SOUND},
};

void check_learn(Check *check, const char *kind, const char *name)
{
    GHashTable *set = g_hash_table_lookup(check->names, kind);
    if (!set) {
        set = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        g_hash_table_insert(check->names, g_strdup(kind), set);
    }
    if (name) g_hash_table_add(set, g_strdup(name));
}

/* NAME_happy_face is an expression of NAME_face. */
static void learn_expressions(Check *check)
{
    check_learn(check, "expression", "neutral");
    GHashTable *sprites = g_hash_table_lookup(check->names, "sprite");
    FOR_EACH (Asset, asset, check->content->assets->list) {
        g_autofree char *name = asset_stem(asset->name, "art/", ASSET_PICTURE);
        if (!name || !g_str_has_suffix(name, "_face")) continue;
        g_autofree char *stem = g_strndup(name, strlen(name) - strlen("_face"));
        const char *last = strrchr(stem, '_');
        g_autofree char *plain = last ? g_strdup_printf("%.*s_face", (int)(last - stem), stem) : NULL;
        if (plain && g_hash_table_contains(sprites, plain)) check_learn(check, "expression", last + 1);
    }
}

void check_learn_files(Check *check)
{
    FOR_EACH (MissionMap, map, check->content->mission->maps) check_learn(check, "map", map->name);
    FOR_EACH (Asset, asset, check->content->assets->list) {
        g_autofree char *layout = asset_stem(asset->name, "art/", ASSET_MAP);
        if (layout && layout_recognise(asset->bytes)) {
            check_learn(check, "sprite", layout);
            check_learn(check, "picture", layout);
        }
        for (size_t i = 0; i < G_N_ELEMENTS(FILE_KINDS); i++) {
            g_autofree char *stem = asset_stem(asset->name, FILE_KINDS[i].folder, FILE_KINDS[i].files);
            if (stem) check_learn(check, FILE_KINDS[i].kind, stem);
        }
    }
    learn_expressions(check);
}

/* A definition that has not run still counts, if it may run later or an error came before it. Where its name
 * is computed, nothing can be said of that kind. */
static void allow_for(Check *check, const char *kind, const char *name, bool in_function)
{
    if (!g_hash_table_contains(check->names, kind)) return;
    if (name && (in_function || !check->loaded)) check_learn(check, kind, name);
    if (!name && !check->loaded) g_hash_table_remove(check->names, kind);
}

void check_learn_definitions(Check *check)
{
    FOR_EACH (Outline, outline, check->outlines) {
        FOR_EACH (LuaCall, call, outline->calls)
            if (g_str_has_prefix(call->name, "define") && !outline_is_of(outline, MISSION_BASE)) {
                g_autofree char *kind = g_ascii_strdown(call->name + strlen("define"), -1);
                allow_for(check, kind, lua_call_string(call, 1), call->in_function);
                if (g_str_equal(kind, "quest") && (call->in_function || !check->loaded))
                    g_hash_table_remove(check->names, "step");
            }
        FOR_EACH_VALUE (LuaScript, script, outline->scripts)
            if (!outline_is_of(outline, MISSION_BASE))
                allow_for(check, "script", script->name, script->in_function);
    }
}

static const Outline *find_definer(const Check *check, const char *script)
{
    FOR_EACH (Outline, outline, check->outlines)
        FOR_EACH_VALUE (LuaScript, each, outline->scripts)
            if (g_strcmp0(each->name, script) == 0) return outline;
    return NULL;
}

static gboolean is_pattern_for(void *pattern, void *unused G_GNUC_UNUSED, void *name)
{
    return strchr(pattern, '*') && g_pattern_match_simple(pattern, name);
}

bool check_knows(const Check *check, const char *kind, const char *name, Error *error)
{
    GHashTable *set = g_hash_table_lookup(check->names, kind);
    if (!set || g_hash_table_contains(set, name) || g_hash_table_find(set, is_pattern_for, (char *)name))
        return true;
    const Outline *definer = g_str_equal(kind, "script") ? find_definer(check, name) : NULL;
    if (definer)
        return error_set(error, "unknown script \"%s\": it is in a file that never runs, so add exec(\"%s\")",
                         name, strchr(definer->file, '/') + 1);
    Nearest nearest = {name};
    nearest_offer_keys(&nearest, set);
    return nearest_error(&nearest, kind, error);
}

const char *check_recall(const Check *check, const char *topic, const char *subject)
{
    g_autofree char *kind = g_strjoin(" ", topic, subject, NULL);
    GHashTable *set = g_hash_table_lookup(check->names, kind);
    g_autoptr(GList) names = set ? g_hash_table_get_keys(set) : NULL;
    return names ? names->data : NULL;
}

static bool knows_map(const Check *check, const char *name, Error *error)
{
    return content_find_level(check->content, name, error) || check_knows(check, "map", name, error);
}

void check_name(Check *check, const char *where, const char *kind, const char *name)
{
    if (!name || (!*name && g_str_equal(kind, "sound"))) return; /* silence */
    if (g_str_equal(kind, "sprite")) check_learn(check, SPRITE_IN_USE, name);
    /* A sprite may be several sheets, one over another. */
    g_auto(GStrv) parts = g_strsplit(name, "+", word_is_in(kind, " sprite picture ") ? -1 : 1);
    Error error;
    for (char **part = parts; *part; part++)
        if (!(g_str_equal(kind, "map") ? knows_map(check, *part, &error)
                                       : check_knows(check, kind, *part, &error)))
            check_report(check, SEVERITY_ERROR, "%s: %s", where, error.text);
}

void check_spawn_name(Check *check, const char *where, const char *map, const char *spawn)
{
    Error error;
    const Level *level = map ? content_find_level(check->content, map, &error) : NULL;
    if (level && !level_find_spawn(level, spawn, &error))
        check_report(check, SEVERITY_ERROR, "%s: %s", where, error.text);
}
