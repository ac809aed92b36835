/* What each system's folder gives to the shared files of this module, and to nobody else. A call that fails
 * sets errno. */
#pragma once

#include "common/platform/files.h"

/* As open(2), for bytes, and not for programs that this one starts. A new file is for its owner alone. */
int system_open(const char *path, int flags);

/* The whole file, with a NUL after its end. Nobody is kept from renaming it meanwhile. */
GBytes *system_read(const char *path, Error *error);

/* True for a path that the system would take for a device, a stream, or a file of another name. */
bool system_refuses(const char *path);

bool system_sync(const char *path);
bool system_rename_new(const char *from, const char *to);
PathStatus system_status(const char *path);

/* Calls `add` for each name in a folder, with PATH_FILE or PATH_FOLDER where the folder says that it is
 * plainly that, and otherwise PATH_OTHER. */
void system_list_folder(const char *path, void (*add)(void *context, const char *name, PathKind kind),
                        void *context);

/* These results are the caller's. */
char *system_home(HomeKind kind);
char *system_program(void);

/* From the programs' folder to the one that holds the missions and the catalogs. */
extern const char SYSTEM_SHARE[];

/* How a program's file name ends. */
extern const char SYSTEM_PROGRAM_ENDING[];

/* Whether a write of a few thousand bytes would be taken now. */
bool system_can_write(int descriptor);

void system_prepare_process(void);

/* Shows a failure that standard error does not. */
void system_show_failure(const char *text);

typedef enum { RUN_SUCCEEDED, RUN_FAILED, RUN_LATE, RUN_NOT_STARTED } RunEnd;
enum { RUN_KEPT_BYTES = 8192, RUN_POLL_MILLISECONDS = 100 };

/* As process_run. Keeps the last of standard error in `errors`. Only RUN_NOT_STARTED sets the error. */
RunEnd system_run(char **words, int64_t deadline, GString *errors, Error *error);

typedef struct {
    uint32_t own, mask; /* in network order */
} NetworkCard;

/* Of NetworkCard: those that are up, and have IPv4. The array is the caller's. */
GArray *system_network_cards(void);
