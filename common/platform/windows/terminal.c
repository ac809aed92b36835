#include "common/platform/terminal.h"

#include "common/platform/windows/calls.h"

#define CONTROL(letter) ((letter)&0x1f)

static bool is_console(DWORD stream)
{
    return GetConsoleMode(GetStdHandle(stream), &(DWORD){0});
}

/* A console has no jobs in the background. */
void terminal_survive_background(void)
{
}

bool terminal_is_ours(void)
{
    return true;
}

bool terminal_can_edit(void)
{
    return is_console(STD_INPUT_HANDLE) && is_console(STD_OUTPUT_HANDLE);
}

bool terminal_shows_errors(void)
{
    return is_console(STD_ERROR_HANDLE);
}

int terminal_columns(void)
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &screen) ? screen.dwSize.X : 0;
}

static int meaning_of(const KEY_EVENT_RECORD *key)
{
    static const char MOVES[] = {
        [VK_LEFT] = 'b', [VK_RIGHT] = 'f', [VK_UP] = 'p', [VK_DOWN] = 'n', [VK_HOME] = 'a', [VK_END] = 'e'};
    static gunichar first_half;
    gunichar unit = key->uChar.UnicodeChar;
    /* A character that is typed by its number, or pasted, may come as Alt is let go. */
    if (!key->bKeyDown && key->wVirtualKeyCode != VK_MENU) return 0;
    if (key->wVirtualKeyCode == VK_DELETE) return KEY_DELETE;
    if (!unit) return key->wVirtualKeyCode < sizeof MOVES ? CONTROL(MOVES[key->wVirtualKeyCode]) : 0;
    if (IS_LOW_SURROGATE(unit)) return (int)(0x10000 + ((first_half & 0x3ff) << 10 | (unit & 0x3ff)));
    first_half = unit;
    return IS_HIGH_SURROGATE(unit) ? 0 : (int)unit;
}

int terminal_read_key(int milliseconds)
{
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    while (WaitForSingleObject(input, (DWORD)milliseconds) != WAIT_TIMEOUT) {
        INPUT_RECORD event;
        if (!ReadConsoleInputW(input, &event, 1, &(DWORD){0})) return INPUT_ENDED;
        int key = event.EventType == KEY_EVENT ? meaning_of(&event.Event.KeyEvent) : 0;
        if (key) return key;
        milliseconds = 0;
    }
    return 0;
}

/* A read of a console or a pipe cannot be kept from waiting, so a thread of its own does it. */
static DWORD WINAPI pass_input_on(void *pipe)
{
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    wchar_t units[1024];
    char bytes[3 * G_N_ELEMENTS(units)];
    for (DWORD count = 1; count;) {
        if (!is_console(STD_INPUT_HANDLE)) {
            if (!ReadFile(input, bytes, sizeof bytes, &count, NULL)) break;
        } else {
            if (!ReadConsoleW(input, units, G_N_ELEMENTS(units), &count, NULL) || *units == CONTROL('z'))
                break;
            count =
                (DWORD)WideCharToMultiByte(CP_UTF8, 0, units, (int)count, bytes, sizeof bytes, NULL, NULL);
        }
        if (count) WriteFile(pipe, bytes, count, &(DWORD){0}, NULL);
    }
    CloseHandle(pipe);
    return 0;
}

int terminal_read(char *bytes, int capacity, int milliseconds)
{
    static HANDLE passed;
    HANDLE other_end;
    if (!passed && CreatePipe(&passed, &other_end, NULL, 0))
        CloseHandle(CreateThread(NULL, 0, pass_input_on, other_end, 0, NULL));
    DWORD count;
    for (; PeekNamedPipe(passed, NULL, 0, NULL, &count, NULL); milliseconds--, Sleep(1)) {
        if (count) return ReadFile(passed, bytes, MIN(count, (DWORD)capacity), &count, NULL) ? (int)count : 0;
        if (milliseconds <= 0) return 0;
    }
    return INPUT_ENDED;
}
