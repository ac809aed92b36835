#include "common/platform/clock.h"
#include "server/admin/completion.h"
#include "server/cli/editor_state.h"

enum { UNSHOWN_BYTES_MAX = 1 << 20, COMPLETION_SECONDS = 3 };

typedef struct {
    bool is_completion;
    char text[];
} Request;

static void request(Editor *editor, const char *text, bool is_completion)
{
    Request *request = g_malloc(sizeof *request + strlen(text) + 1);
    request->is_completion = is_completion;
    memcpy(request->text, text, strlen(text) + 1);
    WORKER_LOCKED(&editor->worker);
    g_clear_pointer(&editor->completion, g_free); /* one that came too late */
    g_queue_push_tail(&editor->requests, request);
}

void editor_enter(Editor *editor, const char *line)
{
    request(editor, line, false);
}

void editor_end_input(Editor *editor)
{
    WORKER_LOCKED(&editor->worker);
    editor->ended = true;
}

static bool has_completion(void *editor)
{
    return ((Editor *)editor)->completion;
}

static char *await_completion(Editor *editor)
{
    worker_await(&editor->worker, has_completion, clock_now() + COMPLETION_SECONDS * G_TIME_SPAN_SECOND);
    WORKER_LOCKED(&editor->worker);
    return g_steal_pointer(&editor->completion);
}

char *editor_ask_for_completion(Editor *editor, const char *typed, int size)
{
    g_autofree char *question = g_strdup_printf(COMPLETION_REQUEST "%.*s" COMPLETION_CURSOR, size, typed);
    request(editor, question, true);
    g_autofree char *answer = await_completion(editor);
    if (!answer || !*answer) return NULL;

    g_auto(GStrv) parts = g_strsplit(answer, "\n", 2);
    if (!*parts[0]) {
        g_autofree char *candidates = g_strconcat(g_strdelimit(parts[1], "\n", '\t'), "\n", NULL);
        editor_print(editor, candidates);
    }
    return g_strdup(parts[0]);
}

char *editor_take_unshown(Editor *editor)
{
    WORKER_LOCKED(&editor->worker);
    char *lines = editor->unshown->len ? g_strdup(editor->unshown->str) : NULL;
    g_string_truncate(editor->unshown, 0);
    return lines;
}

void editor_start(Editor *editor, WorkerStep *step)
{
    *editor = (Editor){.unshown = g_string_new(NULL)};
    worker_start(&editor->worker, "editor", step, editor);
}

void editor_finish(Editor *editor)
{
    worker_finish(&editor->worker);
    g_queue_clear_full(&editor->requests, g_free);
    g_free(editor->completion);
    g_string_free(editor->unshown, TRUE);
}

char *editor_take_line(Editor *editor, bool *is_completion)
{
    WORKER_LOCKED(&editor->worker);
    g_autofree Request *request = g_queue_pop_head(&editor->requests);
    *is_completion = request && request->is_completion;
    return request ? g_strdup(request->text) : NULL;
}

void editor_complete(Editor *editor, const char *answer)
{
    worker_lock(&editor->worker);
    g_free(editor->completion);
    editor->completion = g_strdup(answer);
    worker_unlock(&editor->worker);
    worker_wake(&editor->worker);
}

void editor_print(Editor *editor, const char *lines)
{
    worker_lock(&editor->worker);
    if (editor->unshown->len < UNSHOWN_BYTES_MAX) g_string_append(editor->unshown, lines);
    worker_unlock(&editor->worker);
}

bool editor_has_ended(Editor *editor)
{
    WORKER_LOCKED(&editor->worker);
    return editor->ended && editor->requests.length == 0;
}
