#include "tests/support/fast_clock.h"

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
int64_t __real_clock_now(void);
int64_t __wrap_clock_now(void);

static _Atomic int64_t skipped;

int64_t __wrap_clock_now(void)
{
    return __real_clock_now() + skipped;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

void clock_skip(int64_t microseconds)
{
    skipped += microseconds;
}
