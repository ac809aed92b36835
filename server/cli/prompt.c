#include "server/cli/prompt.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "common/platform/clock.h"
#include "common/platform/spool.h"
#include "common/platform/terminal.h"
#include "server/cli/editor.h"

enum { UNREAD_BYTES_MAX = 4 << 20 };

struct Prompt {
    Editor *editor; /* NULL when lines are read as they come */
    Spool *output, *log;
    bool log_is_on_terminal;
    bool awaiting_reply, completing, failed;

    GString *typed;
    bool ended, overlong;
};

static void write_out(Prompt *prompt, Spool *spool, bool on_terminal, const char *lines)
{
    Error ignored;
    if (prompt->editor && on_terminal)
        editor_print(prompt->editor, lines);
    else
        spool_write(spool, lines, strlen(lines), &ignored);
}

static void write_log(LogLevel level, const char *line, void *context)
{
    Prompt *prompt = context;
    g_autofree char *text = log_format(level, line);
    write_out(prompt, prompt->log, prompt->log_is_on_terminal, text);
}

Prompt *prompt_open(void)
{
    terminal_survive_background();
    Prompt *prompt = g_new(Prompt, 1);
    *prompt = (Prompt){editor_open(), spool_start(STANDARD_OUTPUT, UNREAD_BYTES_MAX),
                       spool_start(STANDARD_ERROR, UNREAD_BYTES_MAX), terminal_shows_errors(),
                       .typed = g_string_new(NULL)};
    log_redirect(write_log, prompt);
    return prompt;
}

void prompt_close(Prompt *prompt)
{
    enum { LAST_LINES_SECONDS = 10 };
    int64_t deadline = clock_now() + LAST_LINES_SECONDS * G_TIME_SPAN_SECOND;
    log_redirect(NULL, NULL);
    g_clear_pointer(&prompt->editor, editor_close);
    spool_abandon(prompt->output, deadline);
    spool_abandon(prompt->log, deadline);
    g_string_free(prompt->typed, TRUE);
    g_free(prompt);
}

static void read_more(Prompt *prompt)
{
    if (prompt->ended) return;
    char bytes[PROMPT_LINE_BYTES_MAX];
    int size = terminal_read(bytes, sizeof bytes, 0);
    prompt->ended = size == INPUT_ENDED;
    if (size > 0) g_string_append_len(prompt->typed, bytes, size);
    if (prompt->ended && prompt->typed->len > 0) g_string_append_c(prompt->typed, '\n');
}

static char *take_plain_line(Prompt *prompt)
{
    GString *typed = prompt->typed;
    if (!memchr(typed->str, '\n', typed->len)) read_more(prompt);
    const char *newline = memchr(typed->str, '\n', typed->len);
    size_t length = newline ? (size_t)(newline - typed->str) : typed->len;
    if (length > PROMPT_LINE_BYTES_MAX && !prompt->overlong) {
        log_error("a console line is over %d bytes long, and is ignored", PROMPT_LINE_BYTES_MAX);
        prompt->overlong = prompt->failed = true;
    }
    if (!newline && !prompt->overlong) return NULL;

    size_t size = length;
    const char *text = text_skip_bom(typed->str, &size);
    char *line = prompt->overlong ? NULL : g_strndup(text, size);
    g_string_erase(typed, 0, (gssize)length + (newline != NULL));
    prompt->overlong &= !newline;
    return line;
}

char *prompt_take_line(Prompt *prompt)
{
    if (prompt->awaiting_reply) return NULL;
    char *line =
        prompt->editor ? editor_take_line(prompt->editor, &prompt->completing) : take_plain_line(prompt);
    prompt->awaiting_reply = line;
    return line;
}

char *prompt_printable(const char *text)
{
    GString *lines = g_string_new(NULL);
    while (*text) {
        g_autofree char *part = g_strndup(text, strcspn(text, "\n\t")), *printable = text_printable(part);
        text += strlen(part);
        g_string_append_printf(lines, "%s%c", printable, *text == '\t' && text[1] ? '\t' : '\n');
        text += *text != '\0';
    }
    return g_string_free(lines, FALSE);
}

void prompt_print(Prompt *prompt, const char *text)
{
    g_autofree char *lines = prompt_printable(text);
    write_out(prompt, prompt->output, true, lines);
}

void prompt_reply(Prompt *prompt, bool ok, const char *text)
{
    prompt->awaiting_reply = false;
    if (prompt->completing) {
        g_autofree char *answer = prompt_printable(ok ? text : "");
        if (*answer) answer[strlen(answer) - 1] = '\0';
        editor_complete(prompt->editor, answer);
    } else if (ok) {
        prompt_print(prompt, text);
    } else {
        prompt->failed = true;
        log_error("%s", text);
    }
}

bool prompt_has_ended(Prompt *prompt)
{
    return !prompt->awaiting_reply &&
           (prompt->editor ? editor_has_ended(prompt->editor) : prompt->ended && prompt->typed->len == 0);
}

bool prompt_is_interactive(const Prompt *prompt)
{
    return prompt->editor;
}

bool prompt_saw_failure(const Prompt *prompt)
{
    return prompt->failed;
}
