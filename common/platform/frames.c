#include "common/platform/frames.h"

#include "common/platform/clock.h"

bool program_is_a_page(void)
{
    return false;
}

bool program_has_all_pictures(void)
{
    return true;
}

int frames_run(bool (*frame)(void *data), int (*end)(void *data), void *data)
{
    while (frame(data)) continue;
    return end(data);
}

void frames_rest(int64_t microseconds)
{
    clock_sleep(microseconds);
}
