#include "server/session/password.h"

#include "common/platform/files.h"
#include "common/proto/message.h"

#include <sodium.h>

enum {
    FREE_GUESSES = 5,
    GUESS_SECONDS = 2,      /* between guesses from one address, after those */
    GUESS_WAIT_SECONDS = 8, /* a guess that would wait longer is refused unheard */
    GUESS_MEMORY_SECONDS = 600,
};

typedef struct {
    int wrong;
    int64_t next_turn;
} Guesser;

Password password_none(void)
{
    return (Password){NULL, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
}

void password_clear(Password *password)
{
    g_free(password->text);
    g_hash_table_unref(password->guessers);
}

char *password_read_file(const char *file, Error *error)
{
    g_autofree char *line = file_read_line(file, error);
    if (!line) return NULL;
    if (*line && strlen(line) <= PASSWORD_BYTES_MAX && g_utf8_validate(line, -1, NULL))
        return g_steal_pointer(&line);
    error_set(error, "%s: the first line must be a password of 1 to %d bytes of UTF-8", file,
              PASSWORD_BYTES_MAX);
    return NULL;
}

bool password_load(Password *password, const char *typed, const char *file, Error *error)
{
    bool is_typed = typed && *typed;
    g_free(password->text);
    password->text = is_typed ? g_strdup(typed) : file ? password_read_file(file, error) : NULL;
    return password->text || !file;
}

/* By their hashes, so that the time taken tells nothing. */
static bool same_secret(const char *a, const char *b)
{
    unsigned char hashes[2][crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hashes[0], (const unsigned char *)a, strlen(a));
    crypto_hash_sha256(hashes[1], (const unsigned char *)b, strlen(b));
    return sodium_memcmp(hashes[0], hashes[1], sizeof hashes[0]) == 0;
}

static gboolean is_forgotten(void *address G_GNUC_UNUSED, void *guesser, void *now)
{
    return ((Guesser *)guesser)->next_turn + (int64_t)GUESS_MEMORY_SECONDS * G_USEC_PER_SEC < *(int64_t *)now;
}

/* A right guess waits its turn like a wrong one, so silence gives nothing away. */
bool password_guess(Password *password, const char *address, const char *text, int64_t now,
                    PasswordGuess *guess)
{
    g_hash_table_foreach_remove(password->guessers, is_forgotten, &now);
    Guesser *guesser = g_hash_table_lookup(password->guessers, address);
    int64_t turn = 0;
    if (guesser && guesser->wrong >= FREE_GUESSES) {
        turn = MAX(guesser->next_turn, now) + (int64_t)GUESS_SECONDS * G_USEC_PER_SEC;
        if (turn > now + (int64_t)GUESS_WAIT_SECONDS * G_USEC_PER_SEC) return false;
        guesser->next_turn = turn;
    }
    *guess = (PasswordGuess){!same_secret(text, password->text), turn};
    if (!guess->is_wrong) return true;
    if (!guesser) g_hash_table_insert(password->guessers, g_strdup(address), guesser = g_new0(Guesser, 1));
    guesser->wrong++;
    guesser->next_turn = MAX(guesser->next_turn, now);
    return true;
}
