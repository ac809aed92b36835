#include "common/base/each.h"
#include "server/api/bindings.h"
#include "server/script/task.h"

enum { FADE_TICKS = TICKS_PER_SECOND / 2 };

/* A camera, and who looks through it. Pointed within a scene, it is the scene's, and so ends with that. */
typedef struct {
    Camera *camera; /* NULL when the client has left */
    Scene *scene;
    Client *const *viewers;
    guint viewer_count;
    Client *client;
} Shot;

static void check_shot(lua_State *L, Shot *shot)
{
    Script *script = script_of(L);
    *shot = (Shot){.scene = script->context.scene};
    if (handle_at(L, 1).kind == HANDLE_PARTY_CAMERA) {
        check_party(L, 1, HANDLE_PARTY_CAMERA);
    } else {
        uint32_t index = handle_check(L, 1, HANDLE_CAMERA, "a camera");
        shot->client = client_of(script->world, script->world->store->characters->pdata[index]);
        if (!shot->client || shot->client->scene != shot->scene) shot->scene = NULL;
    }
    if (shot->scene) {
        shot->camera = &shot->scene->camera;
        shot->viewers = (Client *const *)shot->scene->members->pdata;
        shot->viewer_count = shot->scene->members->len;
    } else if (shot->client) {
        shot->camera = &shot->client->camera;
        shot->viewers = &shot->client;
        shot->viewer_count = 1;
    }
}

static int wait_if_possible(lua_State *L, int64_t ticks)
{
    if (ticks == 0 || !task_can_wait(L)) return 0;
    task_prepare_wait(L, WAIT_TIME, ticks);
    return lua_yield(L, 0);
}

static int move_to(lua_State *L)
{
    wait_for_audience(L, move_to);
    Shot shot;
    check_shot(L, &shot);
    Point to = check_point(L, 2);
    int64_t ticks = lua_isnoneornil(L, 4) ? 0 : check_ticks(L, 4);
    if (shot.viewer_count == 0) return 0;
    Place from = client_view(shot.viewers[0]);
    camera_pan(shot.camera, from, (Place){lua_isnoneornil(L, 5) ? from.map : check_map(L, 5), to}, ticks);
    return wait_if_possible(L, ticks);
}

static int attach(lua_State *L)
{
    Shot shot;
    check_shot(L, &shot);
    const Entity *target = check_entity(L, 2);
    if (shot.camera && target) camera_follow(shot.camera, target);
    return 0;
}

static int reset(lua_State *L)
{
    Shot shot;
    check_shot(L, &shot);
    if (shot.camera) *shot.camera = (Camera){0};
    return 0;
}

static int shake(lua_State *L)
{
    wait_for_audience(L, shake);
    Shot shot;
    check_shot(L, &shot);
    double seconds = (double)check_ticks(L, 2) / TICKS_PER_SECOND;
    double strength = lua_isnoneornil(L, 3) ? 1 : (double)check_distance(L, 3) / CELL;
    for (guint i = 0; i < shot.viewer_count; i++)
        client_cue(shot.viewers[i], "shake", json_pack("{sfsf}", "seconds", seconds, "strength", strength));
    return 0;
}

static int fade(lua_State *L, bool out)
{
    Shot shot;
    check_shot(L, &shot);
    int64_t ticks = lua_isnoneornil(L, 2) ? FADE_TICKS : check_ticks(L, 2);
    if (shot.scene) shot.scene->faded = out;
    for (guint i = 0; i < shot.viewer_count; i++)
        client_show(shot.viewers[i], "fade",
                    json_pack("{sbsf}", "on", out, "seconds", (double)ticks / TICKS_PER_SECOND));
    return wait_if_possible(L, ticks);
}

static int fade_out(lua_State *L)
{
    wait_for_audience(L, fade_out);
    return fade(L, true);
}

static int fade_in(lua_State *L)
{
    return fade(L, false);
}

void bind_camera(lua_State *L)
{
    static const luaL_Reg METHODS[] = {
        {"moveTo", move_to},   {"attach", attach},  {"reset", reset}, {"shake", shake},
        {"fadeOut", fade_out}, {"fadeIn", fade_in}, {NULL},
    };
    handles_define_class(L, "Camera", METHODS);
}
