#include "common/proto/replicated.h"

#include "common/base/prefetch.h"

Replicated *replicated_create(void)
{
    return g_new0(Replicated, 1);
}

void replicated_destroy(Replicated *replicated)
{
    if (!replicated) return;
    g_free((char *)replicated->info.name);
    g_free((char *)replicated->info.sprite);
    g_free(replicated);
}

void replicated_prefetch(const Replicated *replicated, uint32_t tick)
{
    enum { USUAL_AGES = 4 };
    if (!replicated) return;
    prefetch(replicated, offsetof(Replicated, states));
    prefetch(&replicated->states[tick % STATE_RING], 0);
    prefetch(&replicated->states[(tick - USUAL_AGES) % STATE_RING], 0);
    prefetch(replicated->deltas, USUAL_AGES * sizeof(DeltaCode));
}

bool replicated_is_current(const Replicated *replicated, uint32_t tick)
{
    return replicated->info.id && replicated->tick == tick;
}

/* Keeps a copy that a reader will accept. True when it differs from what was kept. */
static bool keep_text(const char **kept, const char *text, size_t limit)
{
    if (!text) text = "";
    if (*kept && strcmp(*kept, text) == 0) return false;
    const char *end;
    g_utf8_validate_len(text, MIN(strlen(text), limit), &end);
    g_autofree char *old = (char *)*kept;
    *kept = g_strndup(text, (gsize)(end - text));
    return g_strcmp0(old, *kept) != 0;
}

static bool keep_info(EntityInfo *kept, const EntityInfo *info)
{
    int range = CLAMP(info->range, 0, SEARCH_RANGE_MAX);
    bool changed = kept->id != info->id || kept->kind != info->kind || kept->range != range ||
                   kept->boss != info->boss || kept->tint != info->tint || kept->sheerness != info->sheerness;
    changed |= keep_text(&kept->name, info->name, WORD_BYTES_MAX);
    changed |= keep_text(&kept->sprite, info->sprite, SPRITE_BYTES_MAX);
    *kept = (EntityInfo){info->id, kept->name, kept->sprite, info->kind,
                         range,    info->boss, info->tint,   info->sheerness};
    return changed;
}

static int32_t as_sent(int32_t coordinate)
{
    return CLAMP(coordinate, SEEN_STEP - COORDINATE_MAX, COORDINATE_MAX) & -SEEN_STEP;
}

void replicated_update(Replicated *replicated, uint32_t tick, const EntityInfo *info, EntityState state)
{
    state.at = (Point){as_sent(state.at.x), as_sent(state.at.y)};
    state.facing = state.facing < DIR_NONE ? state.facing : DIR_S;
    state.pose_count &= 3;
    state.health = MIN(state.health, HEALTH_FULL);

    EntityState before = replicated_state(replicated);
    bool described = info && keep_info(&replicated->info, info);
    g_assert(replicated->info.id != 0);
    if (described) replicated->described = tick;
    if (described || !state_looks_equal(&before, &state)) replicated->looks_changed = tick;
    if (replicated->looks_changed == tick || !point_equal(before.at, state.at) ||
        before.facing != state.facing)
        replicated->changed = tick;
    replicated->tick = tick;
    replicated->states[tick % STATE_RING] = state;
    replicated->coded = 0;
}

void replicated_code_delta(Replicated *replicated, uint32_t age)
{
    uint8_t buffer[BITS_AT_ONCE_MAX / 8];
    BitWriter writer = {buffer, sizeof buffer};
    EntityState state = replicated_state(replicated);
    format_delta((Codec){&writer}, &replicated->states[(replicated->tick - age) % STATE_RING], &state, age);
    int width = writer.failed ? 0 : (int)writer.at;
    replicated->deltas[age] = (DeltaCode){bits_get(&(BitReader){buffer, sizeof buffer}, width), width};
    replicated->coded |= 1U << age;
}
