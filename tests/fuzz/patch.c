/* Two JSON documents, of which the second is also tried as edits to the first. */
#include "common/base/patch.h"
#include "tests/fuzz/fuzz.h"

static bool apply_all(json_t **document, const json_t *edits)
{
    size_t weight = patch_weigh(*document);
    bool fits = true;
    for (size_t i = 0; i < json_array_size(edits); i++)
        fits &= patch_apply(document, &weight, json_array_get(edits, i));
    g_assert(weight == patch_weigh(*document));
    return fits;
}

void fuzz_one(const uint8_t *data, size_t size)
{
    json_auto_t *pair = json_loadb((const char *)data, size, 0, NULL);
    json_t *before = json_array_get(pair, 0), *after = json_array_get(pair, 1);
    if (!after) return;
    json_auto_t *untouched = json_deep_copy(pair), *edits = patch_between(before, after);
    json_auto_t *patched = json_incref(before), *edited = json_incref(before);
    g_assert(apply_all(&patched, edits) && json_equal(patched, after));
    apply_all(&edited, after);
    g_assert(json_equal(pair, untouched));
}

void fuzz_make_seeds(void)
{
    fuzz_offer_json("[{'a':[1,2,{'b':'c'},4.5],'d':{'e':null}},{'a':[1,{'b':'x'},4.5,true],'f':{}}]");
    fuzz_offer_json("[{'a':[1,2,3],'d':{'e':1}},[[['a'],1,1,[7,8]],[['d','e']],[['a',0],'x'],[[],[1]]]]");
}
