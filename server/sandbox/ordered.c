#include "server/sandbox/ordered.h"

#include "server/sandbox/sandbox.h"

enum { COST_PER_KEY = 8, SCANNED_KEYS_MAX = 16, KEYS_SHIFTED_PER_INSTRUCTION = 1024 };

static const char LISTENER[] = "IndexedTable";

typedef struct {
    int rank;
    double number;
    int64_t integer; /* settles large integers that one double stands for; or a birth */
    const char *text;
    size_t size;
    lua_Integer index; /* in the list of keys */
} Key;

/* A userdata, whose user value is the list of keys. A key stays in that when it leaves the table. */
typedef struct {
    uint32_t listed, room; /* in the list */
    uint32_t count;
    uint32_t order[]; /* places in the list, the greatest key first, so that the least is cheap to drop */
} KeyIndex;

/* Handles keep what they stand for under keys that scripts cannot make, and must not see. */
static bool is_hidden(lua_State *L, int index)
{
    return lua_islightuserdata(L, index);
}

static Key key_at(lua_State *L, int index)
{
    Key key = {0};
    switch (lua_type(L, index)) {
    case LUA_TNUMBER: return (Key){0, lua_tonumber(L, index), lua_tointeger(L, index)};
    case LUA_TBOOLEAN: return (Key){2, lua_toboolean(L, index)};
    case LUA_TSTRING:
        key.rank = 1;
        key.text = lua_tolstring(L, index, &key.size);
        return key;
    default: return (Key){3, 0, (int64_t)sandbox_birth(L, index)};
    }
}

static int compare_keys(const void *first, const void *second)
{
    const Key *a = first, *b = second;
    if (a->rank != b->rank) return a->rank - b->rank;
    if (a->number != b->number) return a->number < b->number ? -1 : 1;
    if (a->integer != b->integer) return a->integer < b->integer ? -1 : 1;
    int order = a->text ? memcmp(a->text, b->text, MIN(a->size, b->size)) : 0;
    return order ? order : (a->size > b->size) - (a->size < b->size);
}

/* Upvalues: the table, its keys, their order, and how many have been visited. */
static int iterate(lua_State *L)
{
    const Key *order = lua_touserdata(L, lua_upvalueindex(3));
    lua_Integer count = (lua_Integer)(lua_rawlen(L, lua_upvalueindex(3)) / sizeof *order);
    for (lua_Integer at = lua_tointeger(L, lua_upvalueindex(4)); at < count; at++) {
        lua_settop(L, 0);
        lua_rawgeti(L, lua_upvalueindex(2), order[at].index);
        lua_pushvalue(L, -1);
        if (lua_rawget(L, lua_upvalueindex(1)) == LUA_TNIL) continue;
        lua_pushinteger(L, at + 1);
        lua_replace(L, lua_upvalueindex(4));
        return 2;
    }
    return 0;
}

/* Pushes a list of the keys of the table at 1, and a userdata with their Keys in order. */
static const Key *push_sorted_keys(lua_State *L, uint32_t *count)
{
    *count = 0;
    for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1)) *count += !is_hidden(L, -2);
    sandbox_charge(L, (int64_t)*count * COST_PER_KEY);
    lua_createtable(L, (int)*count, 0);
    int list = lua_gettop(L);
    Key *order = lua_newuserdatauv(L, *count * sizeof *order, 0);
    lua_pushnil(L);
    for (uint32_t listed = 0; lua_next(L, 1); lua_pop(L, 1)) {
        if (is_hidden(L, -2)) continue;
        order[listed] = key_at(L, -2);
        order[listed].index = listed + 1;
        lua_pushvalue(L, -2);
        lua_rawseti(L, list, ++listed);
    }
    qsort(order, *count, sizeof *order, compare_keys);
    return order;
}

int ordered_pairs(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 1);
    if (luaL_getmetafield(L, 1, "__pairs") != LUA_TNIL) {
        lua_insert(L, 1);
        lua_call(L, 1, 3);
        return 3;
    }
    uint32_t count;
    push_sorted_keys(L, &count);
    lua_pushinteger(L, 0);
    lua_pushcclosure(L, iterate, 4);
    return 1;
}

/* The rest works on the table at 1 and the key at 2. For each large table, the run's scratch table holds true
 * after one scan, and a KeyIndex after the second. */

static int push_note(lua_State *L)
{
    sandbox_push_scratch(L);
    lua_pushvalue(L, 1);
    int type = lua_rawget(L, -2);
    lua_remove(L, -2);
    return type;
}

/* Pops it. */
static void set_note(lua_State *L)
{
    sandbox_push_scratch(L);
    lua_pushvalue(L, 1);
    lua_rotate(L, -3, -1);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

static bool has_listener(lua_State *L)
{
    if (!lua_getmetatable(L, 1)) return false;
    luaL_getmetatable(L, LISTENER);
    bool has = lua_rawequal(L, -1, -2);
    lua_pop(L, 2);
    return has;
}

static void make_index(lua_State *L)
{
    int top = lua_gettop(L);
    uint32_t count;
    const Key *keys = push_sorted_keys(L, &count);
    KeyIndex *index = lua_newuserdatauv(L, sizeof *index + 2 * (size_t)count * sizeof *index->order, 1);
    *index = (KeyIndex){count, 2 * count, count};
    for (uint32_t i = 0; i < count; i++) index->order[i] = (uint32_t)keys[count - 1 - i].index;
    lua_pushvalue(L, top + 1);
    lua_setiuservalue(L, -2, 1);
    set_note(L);
    if (!lua_getmetatable(L, 1)) {
        luaL_newmetatable(L, LISTENER);
        lua_pushcfunction(L, ordered_rawset);
        lua_setfield(L, -2, "__newindex");
        lua_pushnil(L);
        lua_setfield(L, -2, "__name");
        lua_setmetatable(L, 1);
    }
    lua_settop(L, top);
}

/* With the list of keys on top: how many in the index are greater than the key, and whether it is there. */
static uint32_t search(lua_State *L, const KeyIndex *index, bool *found)
{
    Key sought = key_at(L, 2);
    uint32_t low = 0, high = index->count;
    *found = false;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        lua_rawgeti(L, -1, index->order[middle]);
        Key key = key_at(L, -1);
        int order = compare_keys(&key, &sought);
        lua_pop(L, 1);
        *found |= order == 0;
        if (order > 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Moves the end of the index, from `from` on, to `to`. Gives what that costs. */
static int64_t shift(KeyIndex *index, uint32_t from, uint32_t to)
{
    if (from == to) return 0;
    uint32_t moved = index->count - from;
    memmove(index->order + to, index->order + from, moved * sizeof *index->order);
    index->count = to + moved;
    return moved / KEYS_SHIFTED_PER_INSTRUCTION;
}

/* With the index on top. Keys that have left the table are dropped as they are met. */
static int next_in_index(lua_State *L)
{
    KeyIndex *index = lua_touserdata(L, -1);
    lua_getiuservalue(L, -1, 1);
    bool found;
    uint32_t greater = lua_isnil(L, 2) ? index->count : search(L, index, &found), kept = greater;
    for (; kept > 0; kept--, lua_pop(L, 2)) {
        lua_rawgeti(L, -1, index->order[kept - 1]);
        lua_pushvalue(L, -1);
        if (lua_rawget(L, 1) != LUA_TNIL) break;
    }
    sandbox_charge(L, COST_PER_KEY + shift(index, greater, kept));
    if (kept == 0) lua_pushnil(L);
    return kept == 0 ? 1 : 2;
}

/* Pushes the least key after the one at 2, or nil, and gives how many keys there are. */
static int64_t scan(lua_State *L)
{
    lua_pushnil(L);
    Key after = lua_isnil(L, 2) ? (Key){-1} : key_at(L, 2), best = {INT_MAX};
    int64_t count = 0;
    for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1), count++) {
        if (is_hidden(L, -2)) continue;
        Key key = key_at(L, -2);
        if (compare_keys(&key, &after) <= 0 || compare_keys(&key, &best) >= 0) continue;
        best = key;
        lua_copy(L, -2, -3);
    }
    sandbox_charge(L, count);
    return count;
}

int ordered_next(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 2);
    int note = sandbox_of(L)->scratch == LUA_NOREF ? LUA_TNIL : push_note(L);
    /* A table with a metatable of its own may have gained keys unheard, but not in the middle of a walk. */
    bool trusted = !lua_isnil(L, 2) || has_listener(L);
    if (note == LUA_TUSERDATA && trusted) return next_in_index(L);

    int64_t count = scan(L);
    int key = lua_gettop(L);
    if (count > SCANNED_KEYS_MAX && note == LUA_TBOOLEAN && (trusted || !lua_getmetatable(L, 1))) {
        make_index(L);
    } else if (count > SCANNED_KEYS_MAX || note != LUA_TNIL) {
        lua_pushboolean(L, true);
        set_note(L);
    }
    lua_settop(L, key);
    if (lua_isnil(L, key)) return 1;
    lua_pushvalue(L, key);
    lua_rawget(L, 1);
    return 2;
}

/* False when the table has no index, or that cannot take the key. */
static bool add_to_index(lua_State *L)
{
    KeyIndex *index = push_note(L) == LUA_TUSERDATA ? lua_touserdata(L, -1) : NULL;
    if (!index || index->listed == index->room || lua_iscfunction(L, 2)) return false;
    lua_getiuservalue(L, -1, 1);
    bool found;
    uint32_t at = search(L, index, &found);
    if (found) return true;
    lua_pushvalue(L, 2);
    lua_rawseti(L, -2, ++index->listed);
    int64_t cost = COST_PER_KEY + shift(index, at, at + 1);
    index->order[at] = index->listed;
    sandbox_charge(L, cost);
    return true;
}

int ordered_rawset(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    luaL_checkany(L, 3);
    lua_settop(L, 3);
    bool adds = !lua_isnil(L, 3);
    lua_pushvalue(L, 2);
    lua_insert(L, 3);
    lua_rawset(L, 1);
    if (adds && has_listener(L) && !add_to_index(L)) {
        lua_pushnil(L);
        set_note(L);
        lua_pushnil(L);
        lua_setmetatable(L, 1);
    }
    lua_settop(L, 1);
    return 1;
}

int ordered_getmetatable(lua_State *L)
{
    luaL_checkany(L, 1);
    if (has_listener(L) || !lua_getmetatable(L, 1))
        lua_pushnil(L);
    else
        luaL_getmetafield(L, 1, "__metatable");
    return 1;
}
