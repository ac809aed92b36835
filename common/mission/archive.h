/* Zip archives, in memory. Whoever made one is not trusted. */
#pragma once

#include "common/base/error.h"

enum {
    ARCHIVE_FILES_MAX = 20000,
    ARCHIVE_BYTES_MAX = 512 << 20, /* of all files together, unpacked */
    ARCHIVE_NAME_BYTES_MAX = 512,
};

typedef struct {
    char *name; /* with "/" between its parts, none of which is "." or ".." */
    GBytes *bytes;
} ArchiveFile;

/* Of ArchiveFile, which it frees. */
GPtrArray *archive_files_create(void);

/* Takes the name and the bytes. */
void archive_files_add(GPtrArray *files, char *name, GBytes *bytes);

/* Its files, in order, but for hidden ones and what a Mac adds. Refuses a name that leaves the archive's
 * folder or is there twice, a link, and going past a limit. Errors give the cause alone. */
GPtrArray *archive_read(GBytes *bytes, Error *error);

/* The same files give the same bytes. Refuses what archive_read would. */
GBytes *archive_write(const GPtrArray *files, Error *error);
