#define _GNU_SOURCE /* NOLINT: for sched_getaffinity and gettid */
#include "common/platform/process.h"

#include "common/platform/clock.h"
#include "common/platform/system.h"

#include <locale.h>
#include <malloc.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static volatile sig_atomic_t signalled;

void system_prepare_process(void)
{
    /* Only the character set: numbers and sorting must not vary with the host's locale. */
    setlocale(LC_CTYPE, "C.UTF-8");
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void system_show_failure(const char *text G_GNUC_UNUSED)
{
}

static void raise_flag(int number)
{
    signalled = number;
}

void process_catch_signals(void)
{
    struct sigaction action = {.sa_handler = raise_flag, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    /* `nohup` asks for a hang-up to be ignored by ignoring it before the program starts. */
    struct sigaction inherited;
    sigaction(SIGHUP, NULL, &inherited);
    if (inherited.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, NULL);
}

bool process_should_stop(void)
{
    return signalled != 0;
}

/* False when the deadline, or a signal, came before the end of the stream. */
static bool read_to_end(int descriptor, int64_t deadline, GString *text)
{
    char bytes[RUN_KEPT_BYTES];
    while (clock_now() < deadline && !signalled) {
        if (poll(&(struct pollfd){descriptor, POLLIN}, 1, RUN_POLL_MILLISECONDS) <= 0) continue;
        ssize_t count = read(descriptor, bytes, sizeof bytes);
        if (count <= 0) return true;
        g_string_append_len(text, bytes, count);
        if (text->len > RUN_KEPT_BYTES) g_string_erase(text, 0, (gssize)text->len - RUN_KEPT_BYTES);
    }
    return false;
}

RunEnd system_run(char **words, int64_t deadline, GString *errors, Error *error)
{
    GError *cause = NULL;
    GPid child;
    int pipe_end, status = 0;
    if (!g_spawn_async_with_pipes(NULL, words, NULL, G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL,
                                  NULL, NULL, &child, NULL, NULL, &pipe_end, &cause)) {
        error_take(error, cause);
        return RUN_NOT_STARTED;
    }
    bool ended = read_to_end(pipe_end, deadline, errors);
    if (!ended) kill(child, SIGKILL);
    waitpid(child, &status, 0);
    close(pipe_end);
    return !ended ? RUN_LATE : WIFEXITED(status) && WEXITSTATUS(status) == 0 ? RUN_SUCCEEDED : RUN_FAILED;
}

void process_allow_many_files(void)
{
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

void process_use_large_pages(G_GNUC_UNUSED void **heap_end)
{
#ifdef M_TOP_PAD
    enum { GROWTH_BYTES = 64 << 20, LARGE_BLOCK_BYTES = 4 << 20 };
    if (!*heap_end) {
        *heap_end = sbrk(0);
        mallopt(M_TOP_PAD, GROWTH_BYTES);
        mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
        void *volatile first_growth = g_malloc(LARGE_BLOCK_BYTES / 2);
        g_free(first_growth);
    }
    char *known = *heap_end, *end = sbrk(0);
    if (end > known) {
        known -= (uintptr_t)known % (uintptr_t)getpagesize();
        madvise(known, (size_t)(end - known), MADV_HUGEPAGE);
    }
    *heap_end = end;
#endif
}

void process_demote_thread(void)
{
    enum { NICER_BY = 10 };
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) != 0 || CPU_COUNT(&cores) > 1) return;
    /* Linux keeps a priority for each thread. That of the process's own id is its first thread's. */
    if (gettid() != getpid())
        setpriority(PRIO_PROCESS, (id_t)gettid(), getpriority(PRIO_PROCESS, (id_t)getpid()) + NICER_BY);
}

const char *const *process_languages(void)
{
    return g_get_language_names();
}
