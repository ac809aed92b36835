/* The mission checker. Each part looks for one kind of mistake and reports it; none stops at the first. */
#pragma once

#include "common/base/text.h"
#include "common/mission/content.h"
#include "db/records.h"
#include "server/tools/annotations.h"

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct {
    Severity severity;
    char *file; /* absolute; NULL when the message names no file first */
    int line;   /* 0 when it has none */
    char *message;
} Finding;

typedef struct {
    Content *content;    /* NULL when the mission cannot be opened */
    const Level *level;  /* when one map was asked for, and could be read */
    bool unreadable;     /* the mission or map that was asked for; the findings say why */
    GPtrArray *findings; /* of Finding; by file and line once the check is over */

    GHashTable *said;         /* so that nothing is reported twice */
    Sources *sources;         /* NULL when they cannot be read */
    GPtrArray *outlines;      /* of Outline, base's too */
    Annotations *annotations; /* NULL without sources */
    GHashTable *names;        /* for each kind, such as "item", the set of those that exist */
    bool loaded;              /* every main.lua ran to its end */
} Check;

/* Takes the arguments of mission_open. Whatever goes wrong is a finding. A map in a mission's folder is
 * checked as a part of that mission. */
Check *check_run(const char *mission, const char *mods);
void check_destroy(Check *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Check, check_destroy)

/* The message opens with its place, if it has one: "FILE:LINE: " or "FILE: ". */
void check_report(Check *check, Severity severity, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* True when an error has been reported at that line. */
bool check_has_error(const Check *check, const Outline *outline, int line);

/* Drops the warnings about lines that their author has marked as meant. */
void check_drop_meant(Check *check);

/* A kind of name: each sprite that check_name was given, with its layers. */
#define SPRITE_IN_USE "sprite in use"

/* check_names.c: what exists, by kind. A kind that nothing was learnt about holds every name, and a `*` in
 * what was learnt stands for any letters. */
void check_learn(Check *check, const char *kind, const char *name); /* with NULL, only that the kind exists */
void check_learn_files(Check *check);
void check_learn_uses(Check *check); /* the variables that are set, and the properties and fields read */
void check_learn_definitions(Check *check);
bool check_knows(const Check *check, const char *kind, const char *name, Error *error);

/* The one name that was learnt under the kind "TOPIC SUBJECT", as in "setter of hp"; or else NULL. */
const char *check_recall(const Check *check, const char *topic, const char *subject);

/* Reports an error at `where` unless the name, which may be NULL, is known. */
void check_name(Check *check, const char *where, const char *kind, const char *name);
void check_spawn_name(Check *check, const char *where, const char *map, const char *spawn);

/* check_calls.c: true when the mission defines a function of that name, which may then mean anything. */
bool check_is_authors_own(const Check *check, const LuaCall *call);

/* check_media.c: false for the files of base, which are held by its own tests. */
bool check_is_authors_file(const Check *check, const Asset *asset);

/* The parts, in the order in which they run. */
void check_scripts(Check *check);
void check_calls(Check *check);
void check_views(Check *check);
void check_lasting(Check *check);
void check_limits(Check *check);
void check_arguments(Check *check);
void check_variables(Check *check);
void check_unused(Check *check);
void check_maps(Check *check);
void check_unread(Check *check);
void check_reach(Check *check);
void check_media(Check *check);
void check_sheets(Check *check);
void check_translations(Check *check);

/* After check_run, for the save that was read from the absolute `path`. */
void check_save(Check *check, const Records *saved, const char *path);
