/* A page gets no signals, and starts no programs. */
#include "common/platform/process.h"

#include "common/platform/system.h"
#include "common/platform/web/page.h"

#include <locale.h>

void system_prepare_process(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
}

void system_show_failure(const char *text)
{
    page_show_failure(text);
}

void process_catch_signals(void)
{
}

bool process_should_stop(void)
{
    return false;
}

void process_demote_thread(void)
{
}

/* Emscripten sets LANG from the browser's language. */
const char *const *process_languages(void)
{
    return g_get_language_names();
}
