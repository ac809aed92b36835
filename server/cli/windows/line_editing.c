#include "common/platform/files.h"
#include "common/platform/terminal.h"
#include "common/proto/console_line.h"
#include "server/cli/editor_state.h"

#define CONTROL(letter) ((letter)&0x1f)
#define HISTORY_FILE "console-history.txt"

enum { HISTORY_BYTES_MAX = 4 << 20, NARROWEST = 20 };

typedef struct {
    Editor shared;
    GString *line;
    size_t caret;       /* in bytes */
    GPtrArray *history; /* oldest first */
    guint recalled;     /* the history's length while none is */
    int drawn_width;
} Editing;

static int width_of(const char *text, const char *end)
{
    int width = 0;
    for (; text < end; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        width += g_unichar_iswide(character) ? 2 : !g_unichar_iszerowidth(character);
    }
    return width;
}

/* Prints `above` in place of the line, and the line after it. A long line scrolls sideways, so that a
 * carriage return is all that the console must understand. */
static void draw(Editing *editor, const char *above, const char *prompt)
{
    int room = MAX(terminal_columns(), NARROWEST) - 1 - (int)strlen(prompt);
    const char *start = editor->line->str, *caret = start + editor->caret, *end = caret;
    for (int width = width_of(start, caret); width > room; start = g_utf8_next_char(start))
        width -= width_of(start, start + 1);
    while (*end && width_of(start, end + 1) <= room) end = g_utf8_next_char(end);
    g_autofree char *text = g_strdup_printf("\r%*s\r%s%s%.*s\r%s%.*s", editor->drawn_width, "", above, prompt,
                                            (int)(end - start), start, prompt, (int)(caret - start), start);
    fputs(text, stdout);
    fflush(stdout);
    editor->drawn_width = (int)strlen(prompt) + width_of(start, end);
}

static void insert(Editing *editor, const char *text)
{
    g_string_insert(editor->line, (gssize)editor->caret, text);
    editor->caret += strlen(text);
}

static void erase(Editing *editor, size_t from, size_t to)
{
    g_string_erase(editor->line, (gssize)from, (gssize)(to - from));
    editor->caret = from;
}

static void recall(Editing *editor, guint index)
{
    if (index > editor->history->len) return;
    editor->recalled = index;
    erase(editor, 0, editor->line->len);
    if (index < editor->history->len) insert(editor, editor->history->pdata[index]);
}

static void remember(Editing *editor, const char *line)
{
    GPtrArray *history = editor->history;
    if (!*line || (history->len && g_str_equal(history->pdata[history->len - 1], line))) return;
    if (history->len == HISTORY_LINES) g_ptr_array_remove_index(history, 0);
    g_ptr_array_add(history, g_strdup(line));
}

static void enter(Editing *editor)
{
    g_autofree char *echo = g_strconcat(EDITOR_PROMPT, editor->line->str, "\n", NULL),
                    *typed = g_strstrip(g_strdup(editor->line->str));
    if (!console_line_is_secret(typed)) remember(editor, typed);
    recall(editor, editor->history->len);
    draw(editor, echo, EDITOR_PROMPT);
    if (*typed) editor_enter(&editor->shared, typed);
}

static void complete(Editing *editor)
{
    g_autofree char *rest = editor_ask_for_completion(&editor->shared, editor->line->str, (int)editor->caret);
    if (rest) insert(editor, rest);
}

static size_t word_start(const char *text, size_t at)
{
    while (at && text[at - 1] == ' ') at--;
    while (at && text[at - 1] != ' ') at--;
    return at;
}

static void take_key(Editing *editor, int key)
{
    const char *text = editor->line->str;
    size_t caret = editor->caret, length = editor->line->len;
    size_t before = caret ? (size_t)(g_utf8_prev_char(text + caret) - text) : 0,
           after = caret < length ? (size_t)(g_utf8_next_char(text + caret) - text) : length;
    if (!length && (key == CONTROL('d') || key == CONTROL('z'))) editor_end_input(&editor->shared);
    char letter[8] = "";
    switch (key) {
    case '\n':
    case '\r': enter(editor); break;
    case '\t': complete(editor); break;
    case '\b': erase(editor, before, caret); break;
    case KEY_DELETE:
    case CONTROL('d'): erase(editor, caret, after); break;
    case CONTROL('w'): erase(editor, word_start(text, caret), caret); break;
    case CONTROL('k'): erase(editor, caret, length); break;
    case '\033':
    case CONTROL('u'): erase(editor, 0, length); break;
    case CONTROL('a'): editor->caret = 0; break;
    case CONTROL('e'): editor->caret = length; break;
    case CONTROL('b'): editor->caret = before; break;
    case CONTROL('f'): editor->caret = after; break;
    case CONTROL('p'): recall(editor, editor->recalled - 1); break;
    case CONTROL('n'): recall(editor, editor->recalled + 1); break;
    default:
        if (!g_unichar_iscntrl((gunichar)key)) g_unichar_to_utf8((gunichar)key, letter);
        insert(editor, letter);
    }
}

static int64_t work(void *data)
{
    Editing *editor = data;
    bool closing = worker_is_closing(&editor->shared.worker);
    int key = closing ? 0 : terminal_read_key(GLANCE_MILLISECONDS);
    if (key > 0) take_key(editor, key);
    if (closing) erase(editor, 0, editor->line->len);
    g_autofree char *lines = editor_take_unshown(&editor->shared);
    if (key > 0 || lines || closing || !editor->drawn_width)
        draw(editor, lines ? lines : "", closing ? "" : EDITOR_PROMPT);
    if (key == INPUT_ENDED) editor_end_input(&editor->shared);
    return closing ? WORKER_DONE : key == INPUT_ENDED ? WORKER_WHEN_WOKEN : WORKER_AT_ONCE;
}

Editor *editor_open(void)
{
    if (!terminal_can_edit() || !workers_have_threads()) return NULL;
    Editing *editor = g_new(Editing, 1);
    *editor = (Editing){.line = g_string_new(NULL), .history = g_ptr_array_new_with_free_func(g_free)};
    g_autofree char *path = home_path(HOME_DATA, HISTORY_FILE),
                    *kept = file_read_text(path, HISTORY_BYTES_MAX, &(Error){0});
    g_auto(GStrv) lines = g_strsplit_set(kept && g_utf8_validate(kept, -1, NULL) ? kept : "", "\r\n", -1);
    for (char **line = lines; *line; line++) remember(editor, *line);
    editor->recalled = editor->history->len;
    editor_start(&editor->shared, work);
    return &editor->shared;
}

void editor_close(Editor *editor)
{
    Editing *editing = (Editing *)editor;
    editor_finish(editor);
    g_ptr_array_add(editing->history, NULL);
    g_autofree char *path = home_path(HOME_DATA, HISTORY_FILE),
                    *lines = g_strjoinv("\n", (char **)editing->history->pdata);
    file_write(path, lines, strlen(lines), &(Error){0});
    g_ptr_array_unref(editing->history);
    g_string_free(editing->line, TRUE);
    g_free(editing);
}
