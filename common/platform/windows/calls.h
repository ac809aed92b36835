/* What all calls to Windows share: text in UTF-16, and failures as errno. Results are the caller's. */
#pragma once

#include <winsock2.h>

#include <glib.h>
#include <stdbool.h>
#include <windows.h>

/* "" for what is not UTF-8, which then names no file. */
wchar_t *to_wide(const char *text);

/* With "/" between its parts. */
char *path_from_wide(const wchar_t *path);

/* Sets errno from GetLastError, and is false. */
bool note_failure(void);
