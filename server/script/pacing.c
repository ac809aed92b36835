#include "server/script/pacing.h"

#include "common/sim/space.h"

#include <glib.h>

enum {
    PUNCTUAL_TASKS = 32,
    LIGHT_WORK = 30000, /* some 3,000 calls to the engine */
    MEAN_TICKS = 16,
    /* So that a crowd that set off together does not arrive together for ever. */
    TASKS_A_DELAY = 16,
    DELAY_TICKS_MAX = 2 * TICKS_PER_SECOND,
};

void pacing_begin_tick(Pacing *pacing, uint64_t work)
{
    *pacing = (Pacing){work, pacing->usual_work};
}

void pacing_end_tick(Pacing *pacing, uint64_t work)
{
    pacing->usual_work += ((int64_t)(work - pacing->work_before) - pacing->usual_work) / MEAN_TICKS;
}

int pacing_delay(Pacing *pacing, uint64_t work)
{
    bool is_heavy = (int64_t)(work - pacing->work_before) > MAX(pacing->usual_work, LIGHT_WORK);
    if (++pacing->asked <= PUNCTUAL_TASKS || !is_heavy) return 0;
    return 1 + pacing->put_off++ / TASKS_A_DELAY % DELAY_TICKS_MAX;
}
