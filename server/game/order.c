#include "server/game/order.h"

#include "server/game/edits.h"
#include "server/game/game_private.h"
#include "server/script/commands.h"

static bool ask(OrderRun *run)
{
    const JoinRequest *request = &run->order->join.request;
    Store *store = run->game->store;
    g_autofree char *refusal = script_connect_request(run->game->script, request);
    if (refusal) return error_set(run->error, "%s", refusal);
    if (!request->spectator && !store_find_character(store, request->name))
        store_add_character(store, request->name);
    return true;
}

static bool enter(OrderRun *run)
{
    const Order *order = run->order;
    return game_enter(run->game, order->client, &order->join.request, order->join.session, run->error);
}

static bool leave(OrderRun *run)
{
    game_leave(run->game, run->client);
    return true;
}

static bool rights(OrderRun *run)
{
    run->client->admin = run->order->is_admin;
    script_client_rights(run->game->script, run->client);
    return true;
}

static bool input(OrderRun *run)
{
    const Order *order = run->order;
    run->client->lag = CLAMP(order->input.lag, 0, LAG_TICKS_MAX);
    player_apply_input(run->client,
                       (PlayerInput){(uint8_t)CLAMP(order->input.ways % ORDER_AIM, DIR_N, DIR_NONE),
                                     (uint8_t)order->input.buttons,
                                     (uint8_t)CLAMP(order->input.ways / ORDER_AIM, 0, DIR_NONE)});
    return true;
}

static bool answer(OrderRun *run)
{
    dialogue_answer(run->client, run->order->answer.dialogue, run->order->answer.choice);
    return true;
}

static bool reply_to_view(OrderRun *run)
{
    script_client_reply(run->game->script, run->client, run->order->reply);
    return true;
}

static bool command(OrderRun *run)
{
    const Order *order = run->order;
    script_client_command(run->game->script, run->client, order->command.verb, order->command.subject,
                          order->command.target, order->command.count);
    return true;
}

static bool chat(OrderRun *run)
{
    script_client_chat(run->game->script, run->client, run->order->chat);
    return true;
}

static bool marker(OrderRun *run)
{
    script_client_marker(run->game->script, run->client, run->order->marker);
    return true;
}

static bool eval(OrderRun *run)
{
    return script_eval(run->game->script, run->order->eval, run->reply);
}

static bool console(OrderRun *run)
{
    const Order *order = run->order;
    return script_run_command(run->game->script, order->console.command, order->console.arguments,
                              run->reply);
}

static bool swap(OrderRun *run)
{
    return game_swap(run->game, run->order->swap.loaded, run->order->swap.is_reload, run->error);
}

static bool review(OrderRun *run)
{
    game_review(run->game);
    return true;
}

static bool settle(OrderRun *run)
{
    world_record_places(run->game->world);
    return true;
}

static bool stay(OrderRun *run)
{
    /* A later request is still to be tried. */
    if (!run->game->world->next_mission) world_settle_mission(run->game->world);
    return true;
}

/* Whom an order must name, and so what is found for it before it runs. */
typedef enum { FOR_GAME, FOR_CLIENT, FOR_CHARACTER } OrderScope;

/* clang-format off */
#define FIELD(member) {_Generic((Order){0}.member, bool: ORDER_FIELD_FLAG, int32_t: ORDER_FIELD_NUMBER, \
    uint32_t: ORDER_FIELD_NUMBER, Point: ORDER_FIELD_POINT, const char *: ORDER_FIELD_TEXT), offsetof(Order, member)}
#define NAME(member) {ORDER_FIELD_NAME, offsetof(Order, member)}
/* clang-format on */
#define JOIN_FIELDS                                                                                          \
    NAME(join.request.name), FIELD(join.request.role), FIELD(join.request.look), FIELD(join.request.admin)

/* Recordings depend on the order of the fields: add new ones at the end. */
static const struct {
    const char *name;
    OrderScope scope;
    OrderFunction *run;
    OrderField fields[7];
} ORDERS[] = {
    [ORDER_ASK] = {"ask",
                   FOR_GAME,
                   ask,
                   {JOIN_FIELDS, FIELD(join.request.spectator), FIELD(join.request.undecided)}},
    [ORDER_ENTER] = {"enter", FOR_GAME, enter, {JOIN_FIELDS}},
    [ORDER_LEAVE] = {"leave", FOR_CLIENT, leave},
    [ORDER_RIGHTS] = {"rights", FOR_CLIENT, rights, {FIELD(is_admin)}},
    [ORDER_INPUT] = {"input", FOR_CLIENT, input, {FIELD(input.ways), FIELD(input.buttons), FIELD(input.lag)}},
    [ORDER_ANSWER] = {"answer", FOR_CLIENT, answer, {FIELD(answer.dialogue), FIELD(answer.choice)}},
    [ORDER_REPLY] = {"reply",
                     FOR_CLIENT,
                     reply_to_view,
                     {FIELD(reply.panel), FIELD(reply.revision), FIELD(reply.element), FIELD(reply.values)}},
    [ORDER_COMMAND] = {"command",
                       FOR_CLIENT,
                       command,
                       {FIELD(command.verb), FIELD(command.subject), FIELD(command.target),
                        FIELD(command.count)}},
    [ORDER_CHAT] = {"chat", FOR_CLIENT, chat, {FIELD(chat)}},
    [ORDER_MARKER] = {"marker", FOR_CLIENT, marker, {FIELD(marker)}},
    [ORDER_EVAL] = {"eval", FOR_GAME, eval, {FIELD(eval)}},
    [ORDER_CONSOLE] = {"console", FOR_GAME, console, {FIELD(console.command), FIELD(console.arguments)}},
    [ORDER_GIVE] = {"give",
                    FOR_CHARACTER,
                    edit_give,
                    {FIELD(character), FIELD(give.item), FIELD(give.count)}},
    [ORDER_MOVE] = {"move",
                    FOR_CHARACTER,
                    edit_move,
                    {FIELD(character), FIELD(move.map), FIELD(move.at), FIELD(move.to), FIELD(move.spawn)}},
    [ORDER_RENAME] = {"rename", FOR_CHARACTER, edit_rename, {FIELD(character), FIELD(new_name)}},
    [ORDER_REMOVE] = {"remove", FOR_CHARACTER, edit_remove, {FIELD(character)}},
    [ORDER_CLAIM] = {"claim", FOR_CHARACTER, edit_claim, {FIELD(character)}},
    [ORDER_RELEASE] = {"release", FOR_CHARACTER, edit_release, {FIELD(character)}},
    [ORDER_SET] = {"set", FOR_GAME, edit_set, {FIELD(set.target), FIELD(set.field), FIELD(set.value)}},
    [ORDER_SWAP] = {"swap", FOR_GAME, swap, {FIELD(swap.is_reload)}},
    [ORDER_SETTLE] = {"settle", FOR_GAME, settle},
    [ORDER_REVIEW] = {"review", FOR_GAME, review},
    [ORDER_STAY] = {"stay", FOR_GAME, stay},
};
G_STATIC_ASSERT(G_N_ELEMENTS(ORDERS) == ORDER_KIND_COUNT);

const char *order_name(OrderKind kind)
{
    return ORDERS[kind].name;
}

const OrderField *order_fields(OrderKind kind)
{
    return ORDERS[kind].fields;
}

bool game_order(Game *game, const Order *order, GString *reply)
{
    if (game->tap.order) game->tap.order(game->tap.context, order);
    Error error;
    error.text[0] = '\0';
    OrderRun run = {game, order, .reply = reply, .error = &error};
    OrderScope scope = ORDERS[order->kind].scope;
    if (scope == FOR_CLIENT) run.client = game_client(game, order->client);
    if (scope == FOR_CHARACTER) run.character = game_find_character(game, order->character, &error);
    game->edited_since_review |= order->kind >= ORDER_EVAL && order->kind != ORDER_SETTLE;
    bool done = (scope == FOR_GAME || run.client || run.character) && ORDERS[order->kind].run(&run);
    if (!done && reply) g_string_append(reply, error.text);
    return done;
}
