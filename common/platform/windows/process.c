#include "common/platform/process.h"

#include "common/platform/clock.h"
#include "common/platform/system.h"
#include "common/platform/windows/calls.h"

#include <fcntl.h>
#include <io.h>
#include <mmsystem.h>
#include <stdio.h>

static int signalled; /* atomic */
static UINT console_code_page;
static bool errors_are_seen;

static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(console_code_page);
}

static bool is_connected(DWORD stream)
{
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/* The manifest has made the arguments UTF-8. */
void system_prepare_process(void)
{
    /* The window has no console, but writes to the one that it was started from. */
    bool has_output = is_connected(STD_OUTPUT_HANDLE);
    errors_are_seen = is_connected(STD_ERROR_HANDLE);
    if (!(has_output && errors_are_seen) && AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (!has_output) freopen("CONOUT$", "w", stdout);
        if (!errors_are_seen) errors_are_seen = freopen("CONOUT$", "w", stderr);
    }
    FILE *streams[] = {stdin, stdout, stderr};
    for (size_t i = 0; i < G_N_ELEMENTS(streams); i++)
        if (_fileno(streams[i]) >= 0) _setmode(_fileno(streams[i]), O_BINARY);
    setvbuf(stderr, NULL, _IONBF, 0);
    console_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) atexit(restore_console);

    SetErrorMode(SEM_FAILCRITICALERRORS); /* an empty drive asks for no disk */
    timeBeginPeriod(1);                   /* or a sleep would take 16 ms */
    if (WSAStartup(MAKEWORD(2, 2), &(WSADATA){0}) != 0) g_error("cannot start Winsock");
}

void system_show_failure(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree wchar_t *wide = to_wide(valid);
    if (!errors_are_seen && !GetConsoleWindow()) MessageBoxW(NULL, wide, L"Wayfare", MB_ICONERROR);
}

static BOOL WINAPI raise_flag(DWORD event)
{
    g_atomic_int_set(&signalled, true);
    /* After any other event, Windows ends the program as soon as this returns. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

void process_catch_signals(void)
{
    SetConsoleCtrlHandler(raise_flag, TRUE);
}

bool process_should_stop(void)
{
    return g_atomic_int_get(&signalled);
}

/* Backslashes are doubled only where a quote follows them. */
static wchar_t *command_line(char **words)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (; *words; words++) {
        g_string_append_c(line, '"');
        for (const char *at = *words; *at; at++) {
            char next = at[strspn(at, "\\")];
            if (*at == '"' || (*at == '\\' && (next == '"' || !next))) g_string_append_c(line, '\\');
            g_string_append_c(line, *at);
        }
        g_string_append(line, "\" ");
    }
    return to_wide(line->str);
}

static void read_waiting(HANDLE pipe, GString *text)
{
    char bytes[RUN_KEPT_BYTES];
    DWORD count;
    if (!PeekNamedPipe(pipe, NULL, 0, NULL, &count, NULL)) return;
    for (DWORD left = count; left && ReadFile(pipe, bytes, MIN(left, sizeof bytes), &count, NULL);
         left -= count)
        g_string_append_len(text, bytes, count);
    if (text->len > RUN_KEPT_BYTES) g_string_erase(text, 0, (gssize)text->len - RUN_KEPT_BYTES);
}

static RunEnd await_end(HANDLE child, HANDLE pipe, int64_t deadline, GString *errors)
{
    while (clock_now() < deadline && !process_should_stop()) {
        bool ended = WaitForSingleObject(child, RUN_POLL_MILLISECONDS) == WAIT_OBJECT_0;
        read_waiting(pipe, errors);
        DWORD code;
        if (ended) return GetExitCodeProcess(child, &code) && code == 0 ? RUN_SUCCEEDED : RUN_FAILED;
    }
    TerminateProcess(child, EXIT_FAILURE);
    WaitForSingleObject(child, INFINITE);
    return RUN_LATE;
}

RunEnd system_run(char **words, int64_t deadline, GString *errors, Error *error)
{
    enum { PIPE_BYTES = 1 << 20 };
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, .bInheritHandle = TRUE};
    HANDLE nothing = CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, 0, &inherited, OPEN_EXISTING, 0, NULL);
    STARTUPINFOW start = {sizeof start, .dwFlags = STARTF_USESTDHANDLES, .hStdInput = nothing,
                          .hStdOutput = nothing};
    g_autofree wchar_t *program = to_wide(words[0]), *line = command_line(words);
    PROCESS_INFORMATION child = {0};
    HANDLE pipe = NULL;
    RunEnd end = RUN_NOT_STARTED;
    if (CreatePipe(&pipe, &start.hStdError, &inherited, PIPE_BYTES) &&
        CreateProcessW(program, line, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child)) {
        end = await_end(child.hProcess, pipe, deadline, errors);
    } else {
        g_autofree char *cause = g_win32_error_message((int)GetLastError());
        error_set(error, "cannot start %s: %s", words[0], cause);
    }
    HANDLE opened[] = {nothing, pipe, start.hStdError, child.hProcess, child.hThread};
    for (size_t i = 0; i < G_N_ELEMENTS(opened); i++)
        if (opened[i]) CloseHandle(opened[i]);
    return end;
}

const char *const *process_languages(void)
{
    static GStrv languages;
    if (languages) return (const char *const *)languages;
    /* GLib would go by the format of dates, and not by the language of the desktop. */
    wchar_t wide[LOCALE_NAME_MAX_LENGTH] = L"en";
    LCIDToLocaleName(GetUserDefaultUILanguage(), wide, G_N_ELEMENTS(wide), 0);
    g_autofree char *name = path_from_wide(wide);
    languages = g_get_locale_variants(g_strdelimit(name, "-", '_'));
    return (const char *const *)languages;
}

/* Those need a privilege here. */
void process_use_large_pages(G_GNUC_UNUSED void **heap_end)
{
}

/* Here a thread of lower priority would get next to nothing from a busy core. */
void process_demote_thread(void)
{
}

/* Sockets have no limit here. */
void process_allow_many_files(void)
{
}
