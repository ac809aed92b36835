/* Emscripten's files are as Linux's, but for this call. To refuse its flag is what some file systems do. */
#pragma once

#define RENAME_NOREPLACE 1
#define renameat2(...) (errno = EINVAL, -1)
