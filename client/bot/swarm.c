#include "client/bot/swarm.h"

#include "common/base/log.h"
#include "common/base/random.h"
#include "common/platform/process.h"

#include <stdio.h>

enum {
    JOINING_AT_ONCE = 128,
    JOIN_PATIENCE = 60 * G_USEC_PER_SEC, /* with nobody getting any further */
    LEG_TICKS_MIN = TICKS_PER_SECOND / 2,
    LEG_TICKS_SPREAD = 2 * TICKS_PER_SECOND,
    TURNS_TRIED = 8,
};

typedef struct {
    Bot *bot;
    int leg_ticks;
    int idle_ticks; /* before it holds the buttons, or all who joined together would swing in step for ever */
    uint32_t answered; /* the revision of the dialogue */
    LinkReport at_start;
} Member;

typedef struct {
    Crew *crew;
    Member *members;
    int count;
    unsigned held_buttons;
    Random random;
} Swarm;

static bool way_is_open(const Connection *connection, Direction direction)
{
    const Level *level = connection_level(connection);
    Body body = *connection_body(connection);
    Point from = body.at;
    move_step(&body, direction, connection_grid(connection), connection_blockers(connection));
    return !point_equal(body.at, from) && !level_door_at(level, body.at);
}

static void wander(Swarm *swarm, Member *member)
{
    Connection *connection = member->bot->connection;
    while (connection_next_cue(connection)) continue;
    if (!connection_body(connection)) return;

    uint32_t dialogue = connection_panel_revision(connection, "dialogue");
    if (dialogue && dialogue != member->answered)
        connection_answer(connection, (int)json_array_size(json_object_get(
                                          connection_panel(connection, "dialogue"), "choices")));
    member->answered = dialogue;

    member->idle_ticks = MAX(member->idle_ticks - 1, 0);
    unsigned buttons = member->idle_ticks ? 0 : swarm->held_buttons;
    Direction direction = member->bot->direction;
    bot_steer(member->bot, direction, buttons);
    if (--member->leg_ticks > 0 && way_is_open(connection, direction)) return;
    for (int turn = 0; turn == 0 || (turn < TURNS_TRIED && !way_is_open(connection, direction)); turn++)
        direction = (Direction)random_below(&swarm->random, DIR_NONE);
    member->leg_ticks = LEG_TICKS_MIN + (int)random_below(&swarm->random, LEG_TICKS_SPREAD);
    bot_steer(member->bot, direction, buttons);
}

static void step(Swarm *swarm)
{
    for (int i = 0; i < swarm->count; i++) wander(swarm, &swarm->members[i]);
    crew_step(swarm->crew);
}

static int count_with(const Swarm *swarm, ConnectionStatus status)
{
    int count = 0;
    for (int i = 0; i < swarm->count; i++)
        count += connection_status(swarm->members[i].bot->connection) == status;
    return count;
}

/* The first joins alone, so that the rest share what it has loaded, and none tries where it has failed. */
static bool gather(Swarm *swarm, int wanted, Error *error)
{
    uint32_t tag = g_random_int();
    int64_t progress_at = crew_time(swarm->crew);
    for (int most_done = 0; !process_should_stop() && crew_time(swarm->crew) - progress_at < JOIN_PATIENCE;
         step(swarm)) {
        int playing = count_with(swarm, CONNECTION_PLAYING),
            done = playing + count_with(swarm, CONNECTION_CLOSED);
        if (done == wanted || (done > 0 && done == swarm->count && !playing)) break;
        if (done > most_done) progress_at = crew_time(swarm->crew);
        most_done = MAX(most_done, done);
        while (swarm->count < MIN(wanted, done ? done + JOINING_AT_ONCE : 1)) {
            g_autofree char *name = g_strdup_printf("Bot%08x-%d", tag, swarm->count + 1);
            Bot *bot = crew_add(swarm->crew, (ConnectionOptions){.name = name}, NULL, error);
            if (!bot) return error_wrap(error, "cannot start player %d", swarm->count + 1);
            swarm->members[swarm->count++] =
                (Member){bot, .idle_ticks = (int)random_below(&swarm->random, LEG_TICKS_SPREAD)};
        }
    }
    return true;
}

static void report(const Swarm *swarm, double join_seconds, double seconds)
{
    int playing = count_with(swarm, CONNECTION_PLAYING);
    double snapshots = 0, bytes = 0, player_seconds = MAX(playing * seconds, 1e-9);
    for (const Member *member = swarm->members; member < swarm->members + swarm->count; member++) {
        if (connection_status(member->bot->connection) != CONNECTION_PLAYING) continue;
        LinkReport link = connection_link(member->bot->connection);
        snapshots += (double)(link.snapshots - member->at_start.snapshots);
        bytes += (double)(link.snapshot_bytes - member->at_start.snapshot_bytes);
    }
    json_t *json = json_pack("{si sf sf sf sf}", "playing", playing, "snapshots_per_second",
                             snapshots / player_seconds, "snapshot_bytes_per_second", bytes / player_seconds,
                             "join_seconds", join_seconds, "seconds", seconds);
    json_dumpf(json, stdout, JSON_REAL_PRECISION(6));
    json_decref(json);
    putchar('\n');
}

static const char *first_problem(const Swarm *swarm)
{
    for (int i = 0; i < swarm->count; i++) {
        const Closure *closure = connection_closure(swarm->members[i].bot->connection);
        if (closure) return closure->text;
    }
    return "still connecting or loading";
}

bool swarm_run(Crew *crew, int count, double seconds, unsigned held_buttons, Error *error)
{
    g_autofree Member *members = g_new0(Member, count);
    Swarm swarm = {
        .crew = crew, .members = members, .held_buttons = held_buttons, .random = {g_random_int()}};
    if (!gather(&swarm, count, error)) return false;

    int64_t start = crew_time(crew),
            length = count_with(&swarm, CONNECTION_PLAYING) ? (int64_t)(seconds * G_USEC_PER_SEC) : 0;
    for (int i = 0; i < swarm.count; i++) members[i].at_start = connection_link(members[i].bot->connection);
    while (crew_time(crew) - start < length && !process_should_stop()) step(&swarm);
    report(&swarm, (double)start / G_USEC_PER_SEC, (double)(crew_time(crew) - start) / G_USEC_PER_SEC);

    int playing = count_with(&swarm, CONNECTION_PLAYING);
    if (playing == count || process_should_stop()) return true;
    if (playing == 0) return error_set(error, "nobody is playing: %s", first_problem(&swarm));
    log_warning("only %d of %d are playing: %s", playing, count, first_problem(&swarm));
    return true;
}
