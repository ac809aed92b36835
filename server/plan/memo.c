#include "server/plan/memo.h"

#include "common/base/each.h"
#include "common/platform/clock.h"
#include "common/platform/process.h"

enum { FIRST_REPEATS = 5, WORK_OF_A_PLAY = 100 };

static void free_list(void *list)
{
    if (list) g_ptr_array_unref(list);
}

static bool moves_someone_to(const Memo *memo, const Experience *experience, int map)
{
    FOR_EACH (Outcome, outcome, experience->outcomes)
        FOR_EACH_VALUE (StoryWrite, write, outcome->writes)
            if (aspect_at(memo->lexicon, write->aspect)->sort == ASPECT_PLACE &&
                spot_map(write->value) == map)
                return true;
    return false;
}

static void withdraw(Memo *memo, GHashTable *cases, int map)
{
    GHashTableIter entries;
    void *spot, *by_move;
    g_hash_table_iter_init(&entries, cases);
    while (g_hash_table_iter_next(&entries, &spot, &by_move)) {
        FOR_EACH (GPtrArray, list, (GPtrArray *)by_move)
            for (guint i = list ? list->len : 0; i-- > 0;)
                if (spot_map(*(Code *)spot) == map || moves_someone_to(memo, list->pdata[i], map))
                    ((Experience *)g_ptr_array_remove_index(list, i))->withdrawn = true;
    }
}

static void review_zones(Memo *memo)
{
    StoryStage *stage = &memo->probe->stage;
    FOR_EACH (ZoneMap, map, stage->zones->maps) {
        if (!map->uncertain) continue;
        map->uncertain = false;
        memo->epoch++;
        for (int who = 0; who <= CAST_MAX; who++) withdraw(memo, memo->cases[who], (int)map_index);
        repertoire_add_walks(&memo->probe->repertoire, stage, stage->game->world->maps->pdata[map_index]);
    }
}

Memo *memo_create(Probe *probe, int least, int most)
{
    Memo *memo = g_new0(Memo, 1);
    memo->probe = probe;
    memo->lexicon = probe->stage.lexicon;
    memo->least = least;
    memo->most = most;
    memo->repeats = FIRST_REPEATS;
    memo->ration = INT64_MAX;
    memo->experiences = g_ptr_array_new_with_free_func((GDestroyNotify)experience_destroy);
    memo->trails = g_ptr_array_new_with_free_func(g_free);
    memo->ways = g_hash_table_new(NULL, NULL);
    memo->counting = g_hash_table_new(NULL, NULL);
    for (int who = 0; who <= CAST_MAX; who++)
        memo->cases[who] = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, free_list);
    review_zones(memo);
    return memo;
}

void memo_destroy(Memo *memo)
{
    for (int who = 0; who <= CAST_MAX; who++) g_hash_table_unref(memo->cases[who]);
    g_hash_table_unref(memo->counting);
    g_hash_table_unref(memo->ways);
    g_ptr_array_unref(memo->experiences);
    g_ptr_array_unref(memo->trails);
    g_free(memo);
}

uint64_t memo_knowledge(const Memo *memo)
{
    return memo->experiences->len + memo->extensions + memo->epoch + memo->probe->repertoire.all->len;
}

static int64_t work_done(const Memo *memo)
{
    return memo->states + memo->probe->branches * WORK_OF_A_PLAY;
}

int64_t memo_ration(Memo *memo, int64_t work)
{
    int64_t before = memo->ration;
    memo->ration = MIN(before, work_done(memo) + work);
    return before;
}

bool memo_is_out_of_time(Memo *memo)
{
    if (memo->show_progress) memo->show_progress(memo->context);
    return clock_now() >= memo->deadline || work_done(memo) >= memo->ration || process_should_stop();
}

const Trail *memo_extend_trail(Memo *memo, const Trail *trail, const Outcome *outcome)
{
    Trail *longer = g_memdup2(&(Trail){trail, outcome}, sizeof *longer);
    g_ptr_array_add(memo->trails, longer);
    return longer;
}

void memo_forget_trails(Memo *memo, guint count)
{
    g_ptr_array_set_size(memo->trails, (int)count);
}

void memo_state(Memo *memo, const Trail *trail, StoryState *state)
{
    trail_state(memo->lexicon, &memo->probe->start, trail, state);
}

static const void *subject_of(const StoryMove *move)
{
    return move->object ? (const void *)move->object : move;
}

bool memo_is_read_by_others(const Memo *memo, AspectId aspect, const StoryMove *move)
{
    return memo->reader[aspect] && memo->reader[aspect] != subject_of(move);
}

void memo_keep(Memo *memo, Experience *experience)
{
    g_ptr_array_add(memo->experiences, experience);
    FOR_EACH_VALUE (StoryRead, read, experience->reads) {
        if (experience->move->about) continue;
        memo->looked_for[read->aspect] |= read->time != TIME_NEVER;
        memo->reader[read->aspect] = memo_is_read_by_others(memo, read->aspect, experience->move)
                                         ? memo
                                         : subject_of(experience->move);
        if (read->test == TEST_AT_LEAST)
            memo->asked_for[read->aspect] = MAX(memo->asked_for[read->aspect], read->operand);
    }
    FOR_EACH (Outcome, outcome, experience->outcomes) {
        FOR_EACH_VALUE (StoryWrite, write, outcome->writes) {
            memo->written[write->aspect] |= !write->idle;
            if (!write->idle && !outcome->mishap &&
                aspect_at(memo->lexicon, write->aspect)->sort == ASPECT_PLACE)
                g_hash_table_add(memo->ways, (void *)experience->move);
            void *pair = GUINT_TO_POINTER(experience->move->id * ASPECTS_MAX + (guint)write->aspect);
            if (write->counts && g_hash_table_add(memo->counting, pair)) memo->counters[write->aspect]++;
        }
    }
    if (memo->growth == memo->lexicon->growth) return;
    memo->growth = memo->lexicon->growth;
    FOR_EACH (Experience, old, memo->experiences) memo->extensions += experience_take_members(old);
}

static GPtrArray *cases_for(Memo *memo, int who, const StoryState *state)
{
    Code spot = who == NOBODY ? 0 : state->of[memo->lexicon->places[who]];
    GPtrArray *by_move = g_hash_table_lookup(memo->cases[who + 1], &spot);
    if (!by_move)
        g_hash_table_insert(memo->cases[who + 1], g_memdup2(&spot, sizeof spot),
                            by_move = g_ptr_array_new_with_free_func(free_list));
    return by_move;
}

static const Experience *recall(const GPtrArray *by_move, const StoryMove *move, const StoryState *state,
                                bool calm)
{
    const GPtrArray *list = move->id < by_move->len ? by_move->pdata[move->id] : NULL;
    for (guint i = list ? list->len : 0; i-- > 0;) {
        const Experience *known = list->pdata[i];
        if ((calm || !known->lacks_mishaps) && experience_applies(known, state)) return known;
    }
    return NULL;
}

const Experience *memo_find(Memo *memo, const StoryMove *move, int who, const Trail *trail,
                            const StoryState *state, bool calm)
{
    GPtrArray *by_move = cases_for(memo, who, state);
    const Experience *known = recall(by_move, move, state, calm);
    if (known) return known;
    Experience *experience = move->kind == PLAY_PUZZLE
                                 ? memo->try_puzzle(memo->context, move, who, trail, state)
                                 : probe_try(memo->probe, move, who, trail, state, !calm);
    if (!experience) return NULL;
    if (by_move->len <= move->id) g_ptr_array_set_size(by_move, (int)move->id + 1);
    if (!by_move->pdata[move->id]) by_move->pdata[move->id] = g_ptr_array_new();
    g_ptr_array_add(by_move->pdata[move->id], experience);
    memo_keep(memo, experience);
    review_zones(memo);
    return experience;
}

static bool is_on_offer(const Memo *memo, const StoryMove *move, const StoryState *state, MoveFilter filter,
                        int players)
{
    if (players < memo->least) return move->kind == PLAY_JOIN;
    if (filter.only_ways && move->kind > PLAY_DOOR && !move->is_detour &&
        !g_hash_table_contains(memo->ways, move))
        return false;
    if (move->kind >= PLAY_JOIN) return filter.mishaps && (move->kind != PLAY_JOIN || players < memo->most);
    if (filter.only_mishaps || (move->is_routine && filter.no_routine)) return false;
    if (move->kind == PLAY_PUZZLE) return !filter.no_puzzles;
    if (move->kind == PLAY_TIMER) return state->of[move->aspect];
    if ((move->needs_friend && players < 2) || (move->is_detour && filter.no_detours)) return false;
    if (!move->about) return true;
    FOR_EACH_VALUE (AspectId, item, move->about)
        if (filter.matters && filter.matters[*item]) return true;
    return false;
}

typedef struct {
    Memo *memo;
    const Trail *trail;
    const StoryState *state;
    MoveFilter filter;
    int players;
    GPtrArray *found;
} Gathering;

static bool gather(const Gathering *gathering, const GPtrArray *moves, int who)
{
    Memo *memo = gathering->memo;
    const GPtrArray *by_move = cases_for(memo, who, gathering->state);
    FOR_EACH (StoryMove, move, moves) {
        if (!is_on_offer(memo, move, gathering->state, gathering->filter, gathering->players)) continue;
        const Experience *experience = recall(by_move, move, gathering->state, gathering->filter.calm);
        if (!experience && memo_is_out_of_time(memo)) return false;
        if (!experience)
            experience =
                memo_find(memo, move, who, gathering->trail, gathering->state, gathering->filter.calm);
        if (experience && (experience->outcomes->len || experience->doubt))
            g_ptr_array_add(gathering->found, (void *)experience);
    }
    return true;
}

bool memo_gather(Memo *memo, const Trail *trail, const StoryState *state, MoveFilter filter, GPtrArray *found)
{
    const Repertoire *repertoire = &memo->probe->repertoire;
    Gathering gathering = {memo, trail, state, filter, state_players(memo->lexicon, state), found};
    found->len = 0;
    for (int who = 0; who < memo->lexicon->player_count; who++) {
        Code spot = state->of[memo->lexicon->places[who]];
        if (!spot || filter.idle & 1U << who) continue;
        const ZoneMap *zones = memo->probe->stage.zones->maps->pdata[spot_map(spot)];
        Gathering on_map = gathering;
        on_map.filter.only_ways |= filter.steps_off && zones->labels[spot_cell(spot)] == LABEL_THRESHOLD;
        if (!gather(&on_map, repertoire->by_map->pdata[spot_map(spot)], who) ||
            !gather(&gathering, repertoire->anywhere, who))
            return false;
    }
    return gather(&gathering, repertoire->unmanned, NOBODY);
}
