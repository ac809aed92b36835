#include "server/session/input_queue.h"

enum { TAKEN_A_TICK_MAX = 2 };

void input_queue_add(InputQueue *queue, const Inputs *inputs)
{
    if (inputs->count > 0 && (int32_t)(inputs->first - queue->received) > 1)
        queue->applied = queue->received = inputs->first - 1;
    for (uint32_t i = 0; i < inputs->count && queue->received - queue->applied < INPUTS_MAX; i++)
        if (inputs->first + i == queue->received + 1)
            queue->waiting[++queue->received % INPUTS_MAX] = inputs->inputs[i];
}

void input_queue_skip(InputQueue *queue)
{
    queue->applied = queue->received;
}

void input_queue_begin_tick(InputQueue *queue)
{
    queue->credit = MIN(queue->credit + 1, INPUTS_MAX);
    queue->taken_this_tick = 0;
}

bool input_queue_take(InputQueue *queue, bool at_rest, PlayerInput *input)
{
    while (queue->applied != queue->received) {
        *input = queue->waiting[(queue->applied + 1) % INPUTS_MAX];
        bool idle = at_rest && input_is_idle(*input);
        if (!idle && (queue->credit == 0 || queue->taken_this_tick == TAKEN_A_TICK_MAX)) return false;
        queue->applied++;
        /* Standing still spends credit too, or it could be saved up for a sprint. */
        queue->credit = MAX(queue->credit - 1, 0);
        if (idle) continue;
        queue->taken_this_tick++;
        return true;
    }
    return false;
}
