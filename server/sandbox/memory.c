#include "server/sandbox/memory.h"

#include <lauxlib.h>

enum {
    RESERVE_BYTES = 16 << 20, /* kept for scripts that are modest */
    MODEST_BYTES = 1 << 20,
    LOAN_BYTES = 1 << 20,     /* so that a run can nearly always go on to an even step */
    UNCACHED_BYTES = 32 << 10 /* Lua may find a shorter string that it has, and not make it again */
};

/* Lies before each block of Lua's. */
typedef struct {
    uint64_t birth : 51, in_slab : 1, account : 12;
} Header;
G_STATIC_ASSERT(ACCOUNT_COUNT == 1 << 12);

static bool fits(const Memory *memory, size_t more, size_t loan)
{
    size_t held = memory->account_bytes[memory->account] + more;
    size_t to_leave = held <= MODEST_BYTES ? 0 : MAX(held, RESERVE_BYTES);
    return memory->bytes + more + to_leave <= SCRIPTS_BYTES_MAX + 2 * loan;
}

static bool may_grow(Memory *memory, size_t more, bool is_step)
{
    if (memory->account == ACCOUNT_OF_SERVER) return true;
    int64_t step = memory->step + !is_step;
    if (memory->replaying) {
        bool stops = is_step ? step >= memory->stop_at : step == memory->stop_at && more >= LOAN_BYTES;
        return !stops && memory->bytes + more <= 2 * (size_t)SCRIPTS_BYTES_MAX;
    }
    if (fits(memory, more, 0)) return true;
    memory->overdrawn = true;
    if (!is_step && fits(memory, more, LOAN_BYTES)) return true;
    memory->refused_at = step;
    return false;
}

/* For a new block Lua gives its type as the old size. */
static bool makes_a_step(size_t type, size_t size)
{
    return type == LUA_TSTRING ? size > UNCACHED_BYTES : type >= LUA_TTABLE && type <= LUA_TTHREAD;
}

/* The library builds a long string in a block that follows a userdata, and gives up without collecting when
 * that is refused. So such a block is nobody's, and the script is judged by the string that comes of it. */
static bool begins_a_buffer(Memory *memory, size_t type, size_t size)
{
    bool begins = memory->buffer_next && type == 0 && size > LUAL_BUFFERSIZE;
    if (begins || type == LUA_TUSERDATA) memory->buffer_next = !begins;
    return begins;
}

static void count(Memory *memory, unsigned account, ptrdiff_t change)
{
    memory->account_bytes[account] += (size_t)change;
    if (account != ACCOUNT_OF_BUFFERS) memory->bytes += (size_t)change;
}

static void release(Memory *memory, Header *header, size_t size)
{
    if (header && header->in_slab)
        slabs_return(&memory->slabs, header, sizeof *header + size);
    else
        free(header);
}

/* As realloc. */
static Header *resize(Memory *memory, Header *old, size_t old_size, size_t size)
{
    Header *small = slabs_take(&memory->slabs, sizeof *old + size);
    if (!small && old && !old->in_slab) return realloc(old, sizeof *old + size);
    Header *header = small ? small : malloc(sizeof *old + size);
    if (!header) return NULL;
    *header = (Header){0};
    if (old) memcpy(header, old, sizeof *old + MIN(old_size, size));
    header->in_slab = small != NULL;
    release(memory, old, old_size);
    return header;
}

void *memory_allocate(Memory *memory, void *block, size_t old_size, size_t size)
{
    Header *header = block ? (Header *)block - 1 : NULL;
    size_t held = block ? old_size : 0;
    if (size == 0) {
        if (header) count(memory, header->account, -(ptrdiff_t)held);
        release(memory, header, held);
        return NULL;
    }
    bool is_buffer = block ? header->account == ACCOUNT_OF_BUFFERS : begins_a_buffer(memory, old_size, size);
    bool is_step = !block && makes_a_step(old_size, size);
    if (size > held && is_buffer &&
        size - held > SCRIPTS_BYTES_MAX - memory->account_bytes[ACCOUNT_OF_BUFFERS]) {
        memory->refused_at = memory->step + 1;
        return NULL;
    }
    if (size > held && !is_buffer && !may_grow(memory, size - held, is_step)) return NULL;
    header = resize(memory, header, held, size);
    if (!header) return NULL;
    if (block)
        count(memory, header->account, -(ptrdiff_t)held);
    else
        header->birth = ++memory->objects_made;
    header->account = is_buffer ? ACCOUNT_OF_BUFFERS : memory->account;
    count(memory, header->account, (ptrdiff_t)size);
    memory->step += is_step ? 2 : 0;
    return header + 1;
}

void memory_begin_run(Memory *memory, lua_State *L, unsigned account, int64_t stop_at)
{
    /* Only a run that failed leaves its buffers behind, and Lua does not know how large they are. */
    if (memory->account_bytes[ACCOUNT_OF_BUFFERS] > SCRIPTS_BYTES_MAX / 2) lua_gc(L, LUA_GCCOLLECT);
    memory->account = ACCOUNT_OF_FIRST_SCRIPT + account % (ACCOUNT_COUNT - ACCOUNT_OF_FIRST_SCRIPT);
    memory->step = 0;
    memory->refused_at = INT64_MAX / 2; /* a script can also raise Lua's error for memory by hand */
    memory->stop_at = stop_at;
}

void memory_end_run(Memory *memory)
{
    memory->account = ACCOUNT_OF_SERVER;
    memory->overdrawn = false;
    memory->stop_at = INT64_MAX;
}

void memory_judge(Memory *memory, lua_State *L)
{
    int64_t step = memory->step;
    memory->buffer_next = false;
    if (memory->overdrawn || (memory->replaying && step >= memory->stop_at)) {
        /* Asking for one more block has Lua collect, and raise its error if that does not help. */
        lua_newtable(L);
        lua_pop(L, 1);
        memory->overdrawn = false;
    }
    memory->step = step + 2;
}

uint64_t memory_birth(const void *block)
{
    return ((const Header *)block - 1)->birth;
}
