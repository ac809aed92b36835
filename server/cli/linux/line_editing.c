#include "common/platform/clock.h"
#include "common/platform/files.h"
#include "common/platform/terminal.h"
#include "common/proto/console_line.h"
#include "server/cli/editor_state.h"

#include <histedit.h>
#include <wchar.h>

typedef struct {
    Editor shared;
    EditLine *line; /* only while in the foreground */
    History *history;
    bool hung_up;
} Editing;

static Editing *editor_of(EditLine *line)
{
    Editing *editor;
    el_get(line, EL_CLIENTDATA, &editor);
    return editor;
}

static bool can_edit(Editing *editor)
{
    return !worker_is_closing(&editor->shared.worker) && !editor->hung_up && terminal_is_ours();
}

static void erase_line(EditLine *line)
{
    const LineInfoW *typed = el_wline(line);
    int columns = terminal_columns(), width = (int)strlen(EDITOR_PROMPT);
    for (const wchar_t *at = typed->buffer; at < typed->cursor; at++)
        width += g_unichar_iswide((gunichar)*at) ? 2 : 1;
    if (columns && width >= columns) printf("\033[%dA", width / columns);
    fputs("\r\033[J", stdout);
}

static void show_output(Editing *editor, bool editing)
{
    g_autofree char *lines = editor_take_unshown(&editor->shared);
    if (!lines) return;
    if (editing) erase_line(editor->line);
    fputs(lines, stdout);
    fflush(stdout);
    if (editing) el_resize(editor->line);
    if (editing) el_set(editor->line, EL_REFRESH);
}

/* After Ctrl-Z and fg, the terminal is as the shell left it. */
static void reclaim_terminal(EditLine *line)
{
    if (!terminal_is_cooked()) return;
    el_set(line, EL_PREP_TERM, 0);
    el_set(line, EL_PREP_TERM, 1);
    erase_line(line);
    el_set(line, EL_REFRESH);
}

static bool read_byte(Editing *editor, char *byte)
{
    while (can_edit(editor)) {
        reclaim_terminal(editor->line);
        show_output(editor, true);
        int size = terminal_read(byte, 1, GLANCE_MILLISECONDS);
        if (size == 1) return true;
        editor->hung_up = size == INPUT_ENDED;
    }
    return false;
}

/* libedit restores the terminal's modes as it stops, which from the background would spoil the shell's. */
static void let_go_of_terminal(EditLine *line)
{
    FILE *input;
    el_get(line, EL_GETFP, 0, &input);
    terminal_cut_off(input);
}

static int read_character(EditLine *line, wchar_t *character)
{
    mbstate_t state = {0};
    for (char byte; read_byte(editor_of(line), &byte);) {
        size_t size = mbrtowc(character, &byte, 1, &state);
        if (size <= 1) return 1;
        if (size == (size_t)-1) state = (mbstate_t){0};
    }
    if (terminal_is_ours())
        erase_line(line);
    else
        let_go_of_terminal(line);
    return 0;
}

static unsigned char complete(EditLine *line, int key G_GNUC_UNUSED)
{
    const LineInfo *typed = el_line(line);
    g_autofree char *rest = editor_ask_for_completion(&editor_of(line)->shared, typed->buffer,
                                                      (int)(typed->cursor - typed->buffer));
    if (!rest) return CC_REFRESH_BEEP;
    return !*rest ? CC_NORM : el_insertstr(line, rest) < 0 ? CC_ERROR : CC_REFRESH;
}

static const char *prompt_text(EditLine *line G_GNUC_UNUSED)
{
    return EDITOR_PROMPT;
}

static EditLine *create_line(Editing *editor, FILE *input)
{
    EditLine *line = el_init("wayfare", input, stdout, stderr);
    el_set(line, EL_CLIENTDATA, editor);
    el_set(line, EL_EDITOR, "emacs");
    el_set(line, EL_PROMPT, prompt_text);
    el_set(line, EL_HIST, history, editor->history);
    el_set(line, EL_GETCFN, read_character);
    el_wset(line, EL_ADDFN, L"complete", L"Finish the word", complete); /* el_set would leak copies */
    el_set(line, EL_BIND, "^I", "complete", NULL);
    el_set(line, EL_BIND, "^R", "em-inc-search-prev", NULL);
    el_set(line, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    el_set(line, EL_BIND, "\033[3~", "ed-delete-next-char", NULL);
    return line;
}

static void edit_in_foreground(Editing *editor)
{
    FILE *input = terminal_open_input();
    editor->line = create_line(editor, input);
    while (can_edit(editor)) {
        int length;
        g_autofree char *typed = g_strdup(el_gets(editor->line, &length));
        if (typed && *g_strstrip(typed)) {
            if (!console_line_is_secret(typed)) history(editor->history, &(HistEvent){0}, H_ENTER, typed);
            editor_enter(&editor->shared, typed);
        } else if (!typed && can_edit(editor)) {
            putchar('\n');
            editor_end_input(&editor->shared);
        }
    }
    g_clear_pointer(&editor->line, el_end);
    fclose(input);
}

static int64_t work(void *data)
{
    Editing *editor = data;
    bool closing = worker_is_closing(&editor->shared.worker);
    if (can_edit(editor)) edit_in_foreground(editor);
    if (editor->hung_up) editor_end_input(&editor->shared);
    show_output(editor, false);
    return closing ? WORKER_DONE : clock_now() + GLANCE_MILLISECONDS * G_TIME_SPAN_MILLISECOND;
}

static void use_history_file(Editing *editor, int operation)
{
    g_autofree char *path = home_path(HOME_DATA, "console-history");
    history(editor->history, &(HistEvent){0}, operation, path);
}

Editor *editor_open(void)
{
    if (!terminal_can_edit() || !workers_have_threads()) return NULL;
    Editing *editor = g_new(Editing, 1);
    *editor = (Editing){.history = history_init()};
    history(editor->history, &(HistEvent){0}, H_SETSIZE, HISTORY_LINES);
    history(editor->history, &(HistEvent){0}, H_SETUNIQUE, 1);
    use_history_file(editor, H_LOAD);
    editor_start(&editor->shared, work);
    return &editor->shared;
}

void editor_close(Editor *editor)
{
    Editing *editing = (Editing *)editor;
    editor_finish(editor);
    use_history_file(editing, H_SAVE);
    history_end(editing->history);
    g_free(editing);
}
