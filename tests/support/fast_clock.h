/* Lets a test wind clock_now forward, for all the code in its process. The linker routes the calls here. */
#pragma once

#include "common/platform/clock.h"

void clock_skip(int64_t microseconds);
