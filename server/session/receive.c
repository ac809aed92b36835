#include "server/session/receive.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "common/base/prefetch.h"
#include "server/session/loading.h"

/* Each allowance has a most that may be spent at once, and recovers by so much a tick. */
enum {
    MESSAGES_BURST = 1000,
    MESSAGES_A_TICK = 8,
    REPLY_COST = MESSAGES_A_TICK - 1, /* more, since checking one may search a long list */
    CHAT_COST = TICKS_PER_SECOND / 2,
    CHAT_BURST = 20 * CHAT_COST,
    INPUT_PACKETS_A_TICK = 64,
};

static void expel(Session *session, const char *why)
{
    log_warning("dropped %s: %s", session->endpoint.label, why);
    session_dismiss(session, GOODBYE_KICKED, why);
}

static void order(Session *session, Order order)
{
    order.client = session->id;
    if (session_client(session)) game_order(session->game, &order, NULL);
}

static void hear_inputs(Session *session, const Inputs *inputs, uint32_t tick)
{
    if (!snapshot_writer_ack(session->snapshots, inputs)) return;
    uint32_t behind = tick - snapshot_writer_view_tick(session->snapshots, inputs);
    session->intake.lag = inputs->acks.any ? (int)MIN(behind, LAG_TICKS_MAX) : 0;
    input_queue_add(&session->intake.inputs, inputs);
}

/* Chat and markers reach other people, so they have a rate of their own, and the excess is only dropped. */
static bool may_speak(Session *session)
{
    bool may = session->intake.chat_spent + CHAT_COST <= CHAT_BURST;
    if (may)
        session->intake.chat_spent += CHAT_COST;
    else
        session_notify(session, "You are chatting too fast.");
    return may;
}

static bool is_heard(const Roster *roster, Session *session)
{
    bool muted = g_hash_table_contains(roster->muted, session->endpoint.key.text);
    if (muted) session_notify(session, "An admin has muted you.");
    return !muted;
}

/* Someone who is muted may still need a command, such as /home. */
static void hear_chat(const Roster *roster, Session *session, const char *line)
{
    if (!session_client(session) || !may_speak(session) || (*line != '/' && !is_heard(roster, session)))
        return;
    log_info("chat: <%s> %s", session->login.name, line);
    order(session, (Order){ORDER_CHAT, .chat = line});
}

static void hear_command(Session *session, const Message *message, ServerClock *clock)
{
    if (!g_str_equal(message->command.verb, "inspect")) {
        /* From a menu they may still sort their bag. */
        if (clock->held && !session->intake.wants_pause) {
            session_notify(session, "The host has paused the game.");
            return;
        }
        clock->stirred |= session->intake.wants_pause && session_client(session);
        order(session, (Order){ORDER_COMMAND, .command = {message->command.verb, message->command.subject,
                                                          message->command.target, message->command.count}});
        return;
    }
    session_inspect(session, message->command.count && session->login.rights != RIGHTS_NONE);
}

static void hear_console(const Receiver *receiver, Session *session, uint32_t request, const char *line)
{
    if (session->login.rights == RIGHTS_NONE)
        session_reply(session, request, false, "only an admin can use the console");
    else
        receiver->console(receiver->context, session, request, line);
}

static void hear_follow(Session *session, Session *player)
{
    if (session->login.kind == CLIENT_SPECTATOR && player && session_client(player))
        session_follow(session, player);
}

static void act_on(const Receiver *receiver, Session *session, const Message *message)
{
    switch (message->type) {
    case MSG_HELLO: admission_hear_hello(receiver->admission, session, message); break;
    case MSG_LOADED:
        loading_hear_loaded(session, message->step, receiver->roster->warning, receiver->clock);
        break;
    case MSG_ASSET_REQUEST:
        download_request(&session->download, session->game->loaded->content->assets, message->asset_index);
        break;
    case MSG_INPUTS: hear_inputs(session, &message->inputs, receiver->clock->tick); break;
    case MSG_ANSWER:
        order(session, (Order){ORDER_ANSWER, .answer = {message->answer.dialogue, message->answer.choice}});
        break;
    case MSG_REPLY:
        session->intake.messages_spent += REPLY_COST;
        receiver->clock->stirred |= session->intake.wants_pause;
        order(session, (Order){ORDER_REPLY, .reply = {message->reply.panel, message->reply.revision,
                                                      message->reply.element, message->reply.values}});
        break;
    case MSG_COMMAND: hear_command(session, message, receiver->clock); break;
    case MSG_CHAT: hear_chat(receiver->roster, session, message->chat); break;
    case MSG_MARKER:
        if (may_speak(session) && is_heard(receiver->roster, session))
            order(session, (Order){ORDER_MARKER, .marker = message->marker});
        break;
    case MSG_CONSOLE: hear_console(receiver, session, message->console.id, message->console.line); break;
    case MSG_FOLLOW: hear_follow(session, roster_find_player(receiver->roster, message->follow)); break;
    case MSG_PAUSE: session->intake.wants_pause = message->pause; break;
    case MSG_PING:
        g_array_append_vals(session->intake.pings, &(Ping){message->ping.token, message->ping.last_input}, 1);
        break;
    case MSG_BYE: session_close(session, "goodbye"); break;
    default: g_assert_not_reached();
    }
}

static void hear_packet(const Receiver *receiver, Session *session, const TransportEvent *packet)
{
    static const Lane LANES[] = {[CHANNEL_RELIABLE] = LANE_RELIABLE,
                                 [CHANNEL_UNRELIABLE] = LANE_UNRELIABLE,
                                 [CHANNEL_BULK] = LANE_BULK};
    Intake *intake = &session->intake;
    if (session->endpoint.closed ||
        (packet->channel == CHANNEL_UNRELIABLE && ++intake->input_packets > INPUT_PACKETS_A_TICK))
        return;
    Message message;
    Error error;
    if (!message_decode(packet->data, packet->size, FROM_CLIENT, &message, &error)) {
        expel(session, error.text);
        return;
    }
    Disposition disposition =
        message_disposition(message.type, LANES[packet->channel], session->progress.phase);
    bool is_free = message.type == MSG_INPUTS ||
                   (message.type == MSG_ASSET_REQUEST && session->progress.phase == PHASE_MISSION &&
                    download_has_room(&session->download));
    if (disposition == DISPOSITION_VIOLATION)
        expel(session, "it sent a message out of turn");
    else if ((!is_free && ++intake->messages_spent > MESSAGES_BURST) || intake->pings->len > MESSAGES_BURST)
        expel(session, "it sent too many messages");
    else if (disposition == DISPOSITION_ACCEPT)
        act_on(receiver, session, &message);
}

void receive_events(const Receiver *receiver, Listener *listener)
{
    TransportEvent event;
    while (transport_poll(listener->transport, &event)) {
        if ((guint)event.peer >= listener->sessions->len)
            g_ptr_array_set_size(listener->sessions, event.peer + 1);
        Session **session = (Session **)&listener->sessions->pdata[event.peer];
        if (event.kind == TRANSPORT_CONNECTED) {
            *session = roster_add(receiver->roster, receiver->game, endpoint_accept(listener, &event));
            loading_await_hello(*session, receiver->clock);
        } else if (event.kind == TRANSPORT_PACKET) {
            prefetch(*session, sizeof **session);
            hear_packet(receiver, *session, &event);
        } else {
            session_close(*session, event.text);
            roster_announce_presence(receiver->roster, *session);
            roster_remove(receiver->roster, g_steal_pointer(session));
        }
    }
}

static void apply_inputs(Session *session, bool paused)
{
    const Client *client = session_client(session);
    const Entity *player = client ? client->player : NULL;
    InputQueue *inputs = &session->intake.inputs;
    PlayerInput input;
    input_queue_begin_tick(inputs);
    /* Inputs made on one map mean nothing on the next. */
    while (player && player->map == session->progress.map && !paused) {
        Point drift = terrain_drift(&player->map->terrain, player->body.at);
        if (!input_queue_take(inputs, move_is_at_rest(&player->body, drift), &input)) return;
        game_order(
            session->game,
            &(Order){ORDER_INPUT, session->id,
                     .input = {input.direction + ORDER_AIM * input.aim, input.buttons, session->intake.lag}},
            NULL);
    }
    input_queue_skip(inputs);
}

void receive_tick(const Receiver *receiver)
{
    FOR_EACH (Session, session, receiver->roster->sessions) {
        sessions_prefetch_from(receiver->roster->sessions, session_index);
        if (roster_announce_presence(receiver->roster, session)) receiver->clock->stirred = true;
        if (session->endpoint.closed) continue;
        Intake *intake = &session->intake;
        intake->messages_spent = MAX(intake->messages_spent - MESSAGES_A_TICK, 0);
        intake->chat_spent = MAX(intake->chat_spent - 1, 0);
        intake->input_packets = 0;
        if ((receiver->clock->tick + session->id) % TICKS_PER_SECOND == 0)
            endpoint_count_traffic(&session->endpoint);
        if (loading_is_overdue(session, receiver->clock))
            session_dismiss(session, GOODBYE_OTHER, "it took too long to join");
        else if (session->progress.phase == PHASE_GREETING)
            admission_tick(receiver->admission, session);
        else if (session->progress.phase == PHASE_PLAYING)
            apply_inputs(session, receiver->clock->paused);
    }
    knocks_tell_admins(receiver->roster);
}
