/* `say` and `ask`, to one player or to a party. */
#include "server/api/bindings.h"
#include "server/script/task.h"

enum { SPEAKER = 2, TEXT, CHOICES, OPTIONS, SAY_OPTIONS = CHOICES };

static bool set_text(lua_State *L, int index, json_t *line, const char *field, Error *error)
{
    return json_object_set_new(line, field, text_to_json(L, index, error)) == 0;
}

static bool set_speaker(lua_State *L, const Entity *speaker, json_t *line, Error *error)
{
    if (!speaker)
        return lua_isnil(L, SPEAKER) || handle_at(L, SPEAKER).kind ||
               set_text(L, SPEAKER, line, "speaker", error);
    const char *title = speaker->object
                            ? properties_string(speaker->object->event->properties, "title", speaker->name)
                            : NULL;
    json_object_set_new(line, "speaker",
                        title ? json_string(title)
                              : json_pack("{sss{ss}}", "text", "{name}", "values", "name", speaker->name));
    json_object_set_new(line, "portrait", json_string(speaker->sprite));
    return true;
}

static bool set_choices(lua_State *L, int count, json_t *line, Error *error)
{
    json_t *choices = json_array();
    json_object_set_new(line, "choices", choices);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(L, CHOICES, i);
        json_t *choice = text_to_json(L, -1, error);
        lua_pop(L, 1);
        if (json_array_append_new(choices, choice) != 0) return error_wrap(error, "choice %d", i);
    }
    return true;
}

static const char *check_face(lua_State *L, int options)
{
    if (lua_isnil(L, options) || lua_getfield(L, options, "face") == LUA_TNIL) return NULL;
    if (lua_type(L, -1) != LUA_TSTRING)
        luaL_error(L, "`face` is the name of an expression, such as \"happy\"");
    if (!handle_at(L, SPEAKER).kind)
        luaL_error(L, "`face` needs a speaker with a portrait: an object or a player");
    return check_word(L, lua_gettop(L), LEVEL_NAME_BYTES_MAX);
}

/* The choice that Esc takes, or 0. */
static lua_Integer check_cancel(lua_State *L, lua_Unsigned count)
{
    if (lua_isnil(L, OPTIONS) || lua_getfield(L, OPTIONS, "cancel") == LUA_TNIL) return 0;
    lua_Integer cancel = lua_tointeger(L, -1);
    if (cancel < 1 || (lua_Unsigned)cancel > count)
        luaL_error(L, "`cancel` is the number of a choice, from 1 to %d", (int)count);
    return cancel;
}

/* How long a vote lasts from its first answer, or 0 for as long as usual. */
static double check_patience(lua_State *L)
{
    if (lua_isnil(L, OPTIONS) || lua_getfield(L, OPTIONS, "seconds") == LUA_TNIL) return 0;
    double seconds = lua_tonumber(L, -1);
    if (!(seconds >= 1 && seconds <= VOTE_SECONDS_MAX))
        luaL_error(L, "`seconds` is how long the vote lasts, from 1 to %d", VOTE_SECONDS_MAX);
    return seconds;
}

static json_t *check_line(lua_State *L, bool asks, bool is_vote)
{
    lua_settop(L, OPTIONS);
    if (lua_isnil(L, TEXT)) luaL_error(L, "a line needs a speaker, which may be nil, and then its text");
    if (asks) luaL_checktype(L, CHOICES, LUA_TTABLE);
    lua_Unsigned count = asks ? lua_rawlen(L, CHOICES) : 0;
    if (asks && (count < 1 || count > DIALOGUE_CHOICES_MAX))
        luaL_error(L, "ask takes 1 to %d choices", DIALOGUE_CHOICES_MAX);
    const Entity *speaker = handle_at(L, SPEAKER).kind ? check_entity(L, SPEAKER) : NULL;
    if (asks)
        check_options(L, OPTIONS, (const char *const[]){"cancel", "face", is_vote ? "seconds" : NULL, NULL});
    lua_Integer cancel = asks ? check_cancel(L, count) : 0;
    double patience = is_vote ? check_patience(L) : 0;
    if (!asks) check_options(L, SAY_OPTIONS, (const char *const[]){"face", NULL});
    const char *face = check_face(L, asks ? OPTIONS : SAY_OPTIONS);

    Error error;
    json_t *line = cancel ? json_pack("{sI}", "cancel", (json_int_t)cancel) : json_object();
    if (patience > 0) json_object_set_new(line, "patience", json_real(patience));
    if (face) json_object_set_new(line, "face", json_string(face));
    if (set_speaker(L, speaker, line, &error) && set_text(L, TEXT, line, "text", &error) &&
        set_choices(L, (int)count, line, &error)) {
        if (json_dumpb(line, NULL, 0, JSON_COMPACT) <= CUE_BYTES_LIMIT) return line;
        error_set(&error, "the line is larger than the limit of %d bytes", CUE_BYTES_LIMIT);
    }
    json_decref(line);
    raise_error(L, &error);
}

static int give_no_answer(lua_State *L, bool asks)
{
    lua_pushnil(L);
    return asks;
}

static int give_answer(lua_State *L, int status G_GNUC_UNUSED, lua_KContext asks)
{
    int choice = script_of(L)->context.scene->dialogue.result;
    if (!choice) return give_no_answer(L, asks);
    lua_pushinteger(L, choice);
    return 1;
}

static int speak(lua_State *L, Scene *scene, Client *listener, bool asks)
{
    task_prepare_wait(L, WAIT_ANSWER, 1);
    json_t *line = check_line(L, asks, asks && !listener);
    if ((listener && !scene_recruit(scene, listener)) || (scene->hurried && !asks)) {
        json_decref(line);
        return give_no_answer(L, asks);
    }
    dialogue_open(scene, line, listener ? listener->character : NULL);
    return lua_yieldk(L, 0, asks, give_answer);
}

static int speak_to_player(lua_State *L, bool asks)
{
    Client *listener = check_player(L, 1);
    Scene *scene = script_of(L)->context.scene;
    if (!scene) return luaL_error(L, "only a scene can say or ask: use startScene, or notify");
    return listener ? speak(L, scene, listener, asks) : give_no_answer(L, asks);
}

int player_say(lua_State *L)
{
    wait_for_audience(L, player_say);
    return speak_to_player(L, false);
}

int player_ask(lua_State *L)
{
    wait_for_audience(L, player_ask);
    return speak_to_player(L, true);
}

Scene *check_party(lua_State *L, int index, HandleKind kind)
{
    uint32_t id = handle_check(L, index, kind, "a party");
    Scene *scene = script_of(L)->context.scene;
    if (!scene || scene->id != id) luaL_error(L, "a party can be used only in its own scene");
    return scene;
}

int party_say(lua_State *L)
{
    wait_for_audience(L, party_say);
    return speak(L, check_party(L, 1, HANDLE_PARTY), NULL, false);
}

int party_ask(lua_State *L)
{
    wait_for_audience(L, party_ask);
    return speak(L, check_party(L, 1, HANDLE_PARTY), NULL, true);
}
