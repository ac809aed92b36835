/* A server's password, and the slowing of those who guess at it. */
#pragma once

#include "common/base/error.h"

#include <stdint.h>

typedef struct {
    char *text;           /* NULL: none is asked */
    GHashTable *guessers; /* an address to the record of its wrong guesses */
} Password;

typedef struct {
    bool is_wrong;
    int64_t due; /* when it may be answered; 0 for at once */
} PasswordGuess;

Password password_none(void);
void password_clear(Password *password);

/* Takes what was `typed`, or else the first line of `file`. With neither, none is asked. */
bool password_load(Password *password, const char *typed, const char *file, Error *error);

/* False when that address has guessed so often that this guess goes unheard. */
bool password_guess(Password *password, const char *address, const char *text, int64_t now,
                    PasswordGuess *guess);

/* A file's first line, if that will do as a password. The caller's. */
char *password_read_file(const char *file, Error *error);
