/* Finds scenes that would be refused at their commit: on some way through, they write lasting state and leave
 * a task, a trigger or an observer running. It follows branches, and calls of a file's own named functions.
 */
#include "common/base/each.h"
#include "server/check/check.h"
#include "server/script/script.h"

enum { STARTS_MAX = 64, CALL_DEPTH_MAX = 4, NESTING_MAX = 250, TOKENS_MAX = 2000000 };

/* The rules add their own. */
static const char WRITING_METHODS[] =
    " take setState setEntry once follow warp setTile add remove vanish vanishUntilUnseen pause setChase ";
static const char TIMED_WAITS[] = " wait walkTo flyTo chase wander moveTo fadeOut fadeIn charge ";

/* What may hold at one point of a scene. Each bit stands for one of the starts. */
typedef struct {
    bool reachable, wrote;
    uint64_t running, refused; /* refused: running on a way that also writes */
} Flow;

typedef struct {
    Flow before, after; /* on entering its last condition; and from its branches so far */
    bool is_exhaustive;
} Block;

typedef struct {
    Check *check;
    const Outline *outline;
    GHashTable *functions; /* name to the `function` of `function name(` */
    int budget;            /* of tokens, for the whole file */
    const Token *starts[STARTS_MAX];
    int count;
    uint64_t tasks, brief_tasks, triggers;
    bool spawns; /* so an object of an unknown name may be a temporary one */
} Scan;

static bool is_word(const Token *token, const char *list)
{
    return token->kind == TOKEN_NAME && word_is_in(token->text, list);
}

static bool is_call(const Token *token)
{
    return token->kind == TOKEN_NAME && (token[1].kind == TOKEN_STRING || token_is(token + 1, " ( { "));
}

/* The token that closes the block or the brackets that open at `token`. */
static const Token *end_of(const Token *token)
{
    for (int depth = 0; token[1].kind != TOKEN_END; token++) {
        depth += token_is(token, " function if do repeat ( { [ ") - token_is(token, " end until ) } ] ");
        if (depth <= 0 || depth > NESTING_MAX) break;
    }
    return token;
}

static Flow join(Flow a, Flow b)
{
    if (!a.reachable || !b.reachable) return a.reachable ? a : b;
    return (Flow){true, a.wrote || b.wrote, a.running | b.running, a.refused | b.refused};
}

static void note_write(Flow *flow)
{
    flow->wrote = true;
    flow->refused |= flow->running;
}

static void note_ended(Flow *flow, uint64_t starts)
{
    flow->running &= ~starts;
    flow->refused &= ~starts;
}

static void report(const Scan *scan, Flow flow)
{
    for (int i = 0; i < scan->count && flow.reachable; i++) {
        if (!(flow.refused >> i & 1)) continue;
        bool task = scan->tasks >> i & 1, trigger = scan->triggers >> i & 1;
        check_report(scan->check, SEVERITY_ERROR, "%s:%d: " UNSAVED_FORMAT, scan->outline->file,
                     scan->starts[i]->line,
                     task      ? "a task"
                     : trigger ? "a trigger"
                               : "an observer",
                     task      ? TASK_ADVICE
                     : trigger ? "put it in the `triggers` of a quest's step"
                               : OBSERVER_ADVICE);
    }
}

/* Options that are not written out, and an owner that may be temporary, get the benefit of the doubt. */
static bool may_be_lost(const Scan *scan, const Token *call)
{
    if (token_is(call - 1, " : ") && scan->spawns && !is_word(call - 2, " self player world ")) return true;
    const Token *end = end_of(call + 1);
    bool is_trigger = is_word(call, " attach ");
    if (is_trigger ? !token_is(call + 1, " { ") && !token_is(call + 2, " { ")
                   : token_is(end - 2, " , ") && end[-1].kind == TOKEN_NAME)
        return true;
    for (const Token *token = call + 1; token < end; token++) {
        if (token_is(token, " function ")) token = end_of(token);
        if (is_word(token, " temporary upkeep ") && token_is(token + 1, " = ") &&
            !token_is(token + 2, " false "))
            return true;
    }
    return false;
}

static void note_start(Scan *scan, Flow *flow, const Token *call)
{
    if (scan->count == STARTS_MAX || may_be_lost(scan, call)) return;
    uint64_t bit = (uint64_t)1 << scan->count;
    scan->starts[scan->count++] = call;
    flow->running |= bit;
    if (flow->wrote) flow->refused |= bit;
    if (is_word(call, " attach ")) scan->triggers |= bit;
    if (!is_word(call, " startTask ")) return;
    scan->tasks |= bit;
    const Token *token = call, *end = end_of(call + 1);
    while (token < end && !(is_call(token) && is_word(token, TIMED_WAITS))) token++;
    if (token == end) scan->brief_tasks |= bit;
}

static Flow scan_function(Scan *scan, const Token *function, Flow flow, int depth);

static void note_call(Scan *scan, Flow *flow, const Token *call, int depth)
{
    bool is_method = token_is(call - 1, " : ");
    if (token_is(call - 1, " . ")) return;
    const Token *own = is_method ? NULL : g_hash_table_lookup(scan->functions, call->text);
    if (own && depth < CALL_DEPTH_MAX) *flow = scan_function(scan, own, *flow, depth + 1);
    if (own || (is_method && g_hash_table_contains(scan->outline->methods, call->text))) return;

    scan->spawns |= is_word(call, " spawn summon companion ");
    if (is_word(call, is_method ? WRITING_METHODS : " schedule unschedule ") ||
        (is_method && check_recall(scan->check, "writes of", call->text)))
        note_write(flow);
    if (is_word(call, is_method ? " startTask observe attach " : " startTask observe "))
        note_start(scan, flow, call);
    /* Whether a task outlasts a wait is not known until it runs. A line, though, can be answered at once. */
    if (is_word(call, TIMED_WAITS)) note_ended(flow, scan->tasks);
    if (is_word(call, " say ask ")) note_ended(flow, scan->brief_tasks);
    if (is_word(call, " detach ")) note_ended(flow, scan->triggers);
    if (is_word(call, " checkpoint ")) report(scan, *flow);
}

static bool is_assignment_to_vars(const Token *token)
{
    if (!is_word(token, " vars ") || !token_is(token + 1, " . [ ")) return false;
    return token_is((token_is(token + 1, " [ ") ? end_of(token + 1) : token + 2) + 1, " = ");
}

/* The flow after a keyword that opens, divides or closes a block. */
static Flow follow_keyword(GArray *blocks, const Token *token, Flow flow)
{
    if (token_is(token, " if do repeat ")) {
        Block block = {flow};
        g_array_append_val(blocks, block);
    }
    if (blocks->len == 0) return flow;
    Block *block = &g_array_index(blocks, Block, blocks->len - 1);
    if (token_is(token, " then ")) block->before = flow;
    if (!token_is(token, " else elseif end until ")) return flow;
    block->after = join(block->after, flow);
    block->is_exhaustive |= token_is(token, " else ");
    if (token_is(token, " else elseif ")) return block->before;
    flow = block->is_exhaustive ? block->after : join(block->after, block->before);
    blocks->len--;
    return flow;
}

/* Gives the flow with which it returns. */
static Flow scan_function(Scan *scan, const Token *function, Flow flow, int depth)
{
    g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    Flow returned = {0};
    bool returning = false;
    const Token *token = function, *end = end_of(function);
    while (token < end && !token_is(token, " ) ")) token++;
    for (; token < end && scan->budget-- > 0; token++) {
        if (token_is(token, " function ")) {
            token = end_of(token);
        } else if (token_is(token, " return ")) {
            returning = true;
            if (depth == 0 && (token[1].kind == TOKEN_STRING || token_is(token + 1, " false ")))
                note_write(&flow);
        } else if (is_assignment_to_vars(token)) {
            note_write(&flow);
        } else if (is_call(token)) {
            note_call(scan, &flow, token, depth);
        } else if (token->kind == TOKEN_KEYWORD) {
            if (returning && token_is(token, " else elseif end until ")) {
                returned = join(returned, flow);
                flow.reachable = returning = false;
            }
            flow = follow_keyword(blocks, token, flow);
        }
    }
    return join(returned, flow);
}

/* The name of the script that this `function` defines, or NULL. */
static const char *script_defined_at(const Token *function)
{
    if (is_word(function + 1, " scripts ") && token_is(function + 2, " . ")) return function[3].text;
    bool assigned =
        token_is(function - 1, " = ") && token_is(function - 3, " . ") && is_word(function - 4, " scripts ");
    return assigned ? function[-2].text : NULL;
}

/* Auto scripts and scheduled ones are tasks, as are the entries that they return. So may be any that is
 * passed around as a function. */
static GHashTable *find_tasks(const Check *check)
{
    GHashTable *tasks = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH (Level, level, check->content->levels)
        FOR_EACH_VALUE (LevelEvent, event, level->events)
            if (event->auto_script) g_hash_table_add(tasks, (char *)event->auto_script);
    for (guint known = G_MAXUINT; known != g_hash_table_size(tasks);) {
        known = g_hash_table_size(tasks);
        FOR_EACH (Outline, outline, check->outlines) {
            const char *script = NULL;
            for (const Token *token = outline_tokens(outline); token->kind; token++) {
                if (token_is(token, " function ") && script_defined_at(token))
                    script = script_defined_at(token);
                if (is_word(token, " scripts ") && token_is(token + 1, " . ") &&
                    token_is(token + 3, " , ) } "))
                    g_hash_table_add(tasks, (char *)token[2].text);
                if (token->kind != TOKEN_STRING) continue;
                if (is_word(token - 2, " auto schedule ") ||
                    (token_is(token - 1, " return ") && script && g_hash_table_contains(tasks, script)))
                    g_hash_table_add(tasks, (char *)token->text);
            }
        }
    }
    return tasks;
}

static void check_file(Check *check, const Outline *outline, GHashTable *tasks)
{
    g_autoptr(GHashTable) functions = g_hash_table_new(g_str_hash, g_str_equal);
    for (const Token *token = outline_tokens(outline); token->kind; token++)
        if (token_is(token, " function ") && token[1].kind == TOKEN_NAME && token_is(token + 2, " ( "))
            g_hash_table_insert(functions, (char *)token[1].text, (Token *)token);

    Scan scan = {.budget = TOKENS_MAX};
    for (const Token *token = outline_tokens(outline); token->kind; token++) {
        const char *name = token_is(token, " function ") ? script_defined_at(token) : NULL;
        if (!name || g_hash_table_contains(tasks, name)) continue;
        scan = (Scan){check, outline, functions, scan.budget};
        Flow flow = scan_function(&scan, token, (Flow){.reachable = true}, 0);
        if (scan.budget < 0) return;
        report(&scan, flow);
        token = end_of(token);
    }
}

void check_lasting(Check *check)
{
    g_autoptr(GHashTable) tasks = find_tasks(check);
    FOR_EACH (Outline, outline, check->outlines)
        if (!outline_is_of(outline, MISSION_BASE)) check_file(check, outline, tasks);
}
