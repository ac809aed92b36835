/* A server inside this process, for the game's window and the bot. They start, step and stop it here, and
 * learn about the game only by packets. One thread may tick a server while another makes the other
 * calls, but for those that free it. */
#pragma once

#include "common/base/error.h"
#include "common/base/text.h"
#include "common/net/identity.h"
#include "common/net/transport.h"
#include "server/host/options.h"
#include "server/host/reach.h"
#include "server/save/surprise.h"

typedef struct Console Embedded;

/* NULL on failure. The options are copied. */
Embedded *embed_start(const ServerOptions *options, Error *error);

/* The client's end of a new local connection, with the home's key. The caller destroys it, at any time. */
Transport *embed_connect(Embedded *server);

/* How the game is open to friends, or would be: what server_options_set_hosting copies. False when what is
 * remembered cannot be read. */
bool embed_get_hosting(const Embedded *server, ServerOptions *hosting, Error *error);

/* Changes that, with a password that is not NULL, and remembers it for the save. An open game keeps its port.
 * False, changing nothing, when the page cannot be served; and when it could not be remembered, though it
 * holds. */
bool embed_set_hosting(Embedded *server, const ServerOptions *hosting, Error *error);

/* Of char: the files outside the mission that keep embed_listen from working until
 * their folders are allowed. The array is the caller's. */
GPtrArray *embed_withheld_files(const Embedded *server);
void embed_allow_folder(Embedded *server, const char *folder);

/* How many admins in the save have no rights here until the host confirms them. */
int embed_count_unconfirmed_admins(const Embedded *server);

/* Of Surprise, lent. */
const GPtrArray *embed_surprises(const Embedded *server);

/* Starts listening for friends; true if it already is. */
bool embed_listen(Embedded *server, Error *error);

/* Sends the guests away and stops listening, if it is. The game goes on. */
void embed_close(Embedded *server);

/* Tell the guests that the game is about to close, and that it will not after all. */
void embed_warn_guests(Embedded *server, int seconds);
void embed_reassure_guests(Embedded *server);

typedef enum { VISITOR_PLAYING, VISITOR_WATCHING, VISITOR_BANNED } VisitorKind;

typedef struct {
    VisitorKind kind;
    char name[NAME_BYTES_MAX + 1];
    KeyText key;
    uint32_t session; /* this and the rest only for a guest */
    char address[64];
    int ping_ms;
} Visitor;

/* Of Visitor, the caller's: those who are in from outside this process, and those who are banned. */
GArray *embed_guests(const Embedded *server);
GArray *embed_bans(const Embedded *server);

/* The first does nothing when they have gone. */
void embed_kick(Embedded *server, const Visitor *guest);
bool embed_set_banned(Embedded *server, const Visitor *visitor, bool banned, Error *error);

/* Remembers whom the host plays in this save, for next time. */
void embed_note_character(Embedded *server, const char *name);

/* The caller's; NULL unless listening, and then `reach` is left alone. */
char *embed_invitation(const Embedded *server, Reach *reach);

/* The same for a browser; NULL unless it or its relay serves the page. */
char *embed_link(const Embedded *server, Reach *reach);

/* Whether there is a page to serve. */
bool embed_has_page(void);

/* Runs one tick; the caller keeps the 30 Hz clock. False once the console has said `quit`. */
bool embed_tick(Embedded *server, int64_t now_microseconds);

/* Saves, tells the players and frees the server. False when the last save could not be written. */
bool embed_stop(Embedded *server, Error *error);

/* Frees it, unless NULL, as a crash would: no hooks and no goodbyes. Then starts another from the save, which
 * holds the last whole tick. A game with no save comes back as a save would have had it. */
Embedded *embed_restart(Embedded *server, const ServerOptions *options, Error *error);

typedef struct {
    char *name, *map;
    int64_t last_seen;    /* Unix time */
    bool is_own;          /* it belongs to the home's key */
    bool was_played_here; /* at this home's window, the last time */
} SavedCharacter;

typedef struct {
    char *path;
    char *name; /* as --save takes it: its path, unless it `is_in_home` */
    bool is_in_home;
    char *mission, *source;         /* the second is what the mission would be loaded from */
    char *mods;                     /* likewise, with commas */
    char *problem;                  /* NULL unless it cannot be read */
    GArray *characters;             /* of SavedCharacter: the host's own first, then those seen last */
    int64_t play_seconds, saved_at; /* Unix time */
} SaveSummary;

/* Of SaveSummary, newest first: the home's saves, and those that were played from elsewhere. */
GPtrArray *embed_list_saves(void);

/* The save that these options would open, the caller's; NULL when there is none yet. */
SaveSummary *embed_summarise(const ServerOptions *options);
void embed_free_summary(SaveSummary *summary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SaveSummary, embed_free_summary)

/* Whom the host goes on as. NULL when all are friends' characters, and none was played here. */
const SavedCharacter *embed_hosts_character(const SaveSummary *save);

/* "Zoe, Al +3", with at `most` so many names. The caller's. */
char *embed_character_names(const SaveSummary *save, guint most);

/* A path in the saves' folder that no save has yet. */
char *embed_new_save_path(const char *mission);

/* Keeps a backup. */
bool embed_delete_save(const char *path, Error *error);

/* Adds a save outside the home to the list, or takes it off until it is played again. */
bool embed_set_listed(const char *path, bool listed, Error *error);

/* Copies a save to a file that does not exist yet. */
bool embed_export_save(const char *path, const char *out, Error *error);

/* True, by its name, for a file that `save export` wrote, which can be copied in but not played. */
bool embed_is_export(const char *file);

/* Copies a save, or an export, to a new save in the home. Gives its path, the caller's; NULL on failure. */
char *embed_import_save(const char *file, Error *error);
