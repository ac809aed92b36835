#include "common/platform/frames.h"

#include "common/platform/web/page.h"

#include <glib.h>

bool program_is_a_page(void)
{
    return true;
}

bool program_has_all_pictures(void)
{
    return page_want_pictures();
}

int frames_run(bool (*frame)(void *data), int (*end)(void *data), void *data)
{
    page_run_frames(frame, end, data);
}

void frames_rest(int64_t microseconds G_GNUC_UNUSED)
{
}
