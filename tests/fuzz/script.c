/* An author's Lua file, as the checker and the extractor read it without running it. */
#include "server/check/check.h"
#include "server/tools/extract_texts.h"
#include "tests/fuzz/fuzz.h"

static Content *content;

static void free_finding(void *finding)
{
    g_free(((Finding *)finding)->file);
    g_free(((Finding *)finding)->message);
    g_free(finding);
}

void fuzz_one(const uint8_t *data, size_t size)
{
    static void (*const PASSES[])(Check *) = {check_learn_uses, check_calls,  check_views,
                                              check_lasting,    check_limits, check_arguments,
                                              check_variables,  check_unused, check_drop_meant};
    Check *check = g_new(Check, 1);
    *check = (Check){
        content, .findings = g_ptr_array_new_with_free_func(free_finding),
        .said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), .sources = sources_create(),
        .names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref)};
    sources_add(check->sources, g_strdup("@corridor/main.lua"), fuzz_text(data, size));
    check->outlines = outlines_read(check->sources);
    /* Without base, whose annotations are long. */
    g_autoptr(GPtrArray) mods = g_ptr_array_new();
    g_ptr_array_add(mods, content->mission->mods->pdata[1]);
    check->annotations = annotations_read(&(Mission){.mods = mods}, check->sources);
    for (size_t i = 0; i < G_N_ELEMENTS(PASSES); i++) PASSES[i](check);
    g_ptr_array_unref(extract_texts(content, check->outlines, mods->pdata[0]));
    check->content = NULL;
    check_destroy(check);
}

void fuzz_make_seeds(void)
{
    Error error;
    if (!(content = content_load(SOURCE_DIR "/tests/scenario/corridor", NULL, &error)))
        g_error("%s", error.text);
    fuzz_offer_file("missions/templates/starter/main.lua");
    fuzz_offer_text(
        "---@alias Way 'n'|\"s\"\n---@class Pet: Thing\n---@field [1] string\n---@field age? integer[]\n"
        "---@param pet Pet|{ way: Way, [string]: fun(a: number): boolean }\n---@param ... table<string, "
        "(Way)[]>\n"
        "function a.b:feed(pet, ...) end\nlocal n = 0 --[==[ x ]==]\n"
        "function scripts.offer(self, player) n = n + 0x1p2\n  player:feed({ way = 'e', age = 1e3 }, [[a]])\n"
        "  player:say(nil, { 'a\\u{41}\\z \\65', 'b', count = n }) player:set('x', world:get('y') .. 'z')\n"
        "  player:show { kind = 'text', text = { bind = 'a.b' } } end\n");
}
