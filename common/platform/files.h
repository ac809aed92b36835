/* Whole files, and the folders where Wayfare keeps things. Results are the caller's. Errors name the file.
 * The absolute paths that it gives have "/" between their parts on every system. */
#pragma once

#include "common/base/error.h"

#include <stdint.h>

typedef enum { HOME_CONFIG, HOME_DATA, HOME_CACHE } HomeKind;

/* Refuses anything but a regular file of at most `limit` bytes. A zero byte follows the data. */
GBytes *file_read(const char *path, size_t limit, Error *error);

/* As file_read, without a leading byte-order mark. */
char *file_read_text(const char *path, size_t limit, Error *error);

/* The first line of a small text file, without its end or the blanks before that. */
char *file_read_line(const char *path, Error *error);

/* Makes the folders, and replaces the file in one step. Only its owner can read it. */
bool file_write(const char *path, const void *data, size_t size, Error *error);

/* As file_write, but the umask decides who can read it: for an author's files. */
bool file_write_shared(const char *path, const void *data, size_t size, Error *error);

/* As file_write, but a file that is there, or that a rival makes meanwhile, stays as it is. */
bool file_write_once(const char *path, const void *data, size_t size, Error *error);

/* The whole file, which may be large, without reading it into memory. */
GBytes *file_map(const char *path, Error *error);

/* These give the cause alone. The first words errno, and is false; the last takes a folder too. */
bool file_failure(Error *error);
bool file_create_empty(const char *path, Error *error); /* for its owner alone */
bool file_rename(const char *from, const char *to, Error *error);
bool file_sync(const char *path, Error *error);

/* Does nothing when it cannot. */
void file_remove(const char *path);

/* A descriptor, or else -1 with the cause alone. A file that it makes is for its owner alone. */
int file_open_to_append(const char *path, Error *error);
void file_close(int descriptor);

typedef enum { PATH_MISSING, PATH_UNREADABLE, PATH_FILE, PATH_FOLDER, PATH_OTHER } PathKind;

typedef struct {
    PathKind kind;
    int64_t size;
} PathStatus;

/* What is there, following symbolic links. PATH_UNREADABLE sets the error, if given, to the cause alone. */
PathStatus path_status(const char *path, Error *error);
bool path_exists(const char *path);
bool path_is_file(const char *path);
bool path_is_folder(const char *path);
bool path_is_symlink(const char *path); /* or a junction */

/* True when it is spelt with no folder. */
bool path_is_bare_name(const char *path);

/* False when the system found the file at `path` only by ignoring the case of letters in `ending`, which is
 * the last part of it, or by taking that for a short name. */
bool path_ends_as_spelt(const char *path, const char *ending);

/* True when the system would look for it on a drive that it names, or on another machine. */
bool path_names_a_drive(const char *path);

/* Why Windows can have no file at that relative path, as in "it keeps that name for a device"; or else NULL.
 */
const char *path_fault_on_windows(const char *relative);

/* Differs whenever the file has been written or replaced. */
typedef struct {
    int64_t disk, number; /* which file it is, under any name */
    int64_t size;
    uint64_t written_at, changed_at; /* the second moves with its rights and links too */
} FileStamp;

/* False when nothing is there. */
bool file_stamp(const char *path, FileStamp *stamp);

/* The rest of `path`, borrowed, when it is spelt as lying in `folder`; else NULL. */
const char *path_below(const char *path, const char *folder);

/* With its parents; true when it is there already. */
bool folder_make(const char *folder, Error *error);

/* The same, for its owner alone. A failure shows when something is written there. */
void folder_make_private(const char *folder);

/* With all that is in it, following no link. Does what it can. */
void folder_remove(const char *folder);

char *folder_current(void);

/* The names in a folder, sorted by byte. Empty when it cannot be read. */
GPtrArray *folder_list(const char *path);

typedef struct {
    PathKind kind; /* as path_status gives it */
    bool is_link;
    char name[];
} FolderEntry;

/* The same, of FolderEntry. Where the folder itself tells what each is, that is much quicker than asking. */
GPtrArray *folder_entries(const char *path);

/* `path` as seen from the absolute `folder`, or from the current one when that is NULL, with no "." or ".."
 * left in it. Follows no link, and nothing need be there. */
char *path_absolute(const char *path, const char *folder);

/* Reads a leading "~/" as a shell would, for a path that was typed elsewhere. */
char *path_expand_tilde(const char *path);

/* The absolute path with every symbolic link followed. NULL when nothing is there. */
char *real_path(const char *path);

typedef enum { USER_HOME, USER_DESKTOP, USER_DOCUMENTS, USER_DOWNLOADS } UserFolder;

/* Where the user keeps their own files. Borrowed for good; NULL when they have no such folder. */
const char *user_folder(UserFolder which);

/* The topmost folders, or drives. */
GStrv root_folders(void);

/* NAME under WAYFARE_HOME, or else under the system's folder of that kind. */
char *home_path(HomeKind kind, const char *name);

/* The program of that name beside this one. */
char *installed_program_path(const char *name);

/* NAME among the missions installed beside this program. */
char *installed_mission_path(const char *name);
