#include "server/world/player.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "common/level/border.h"
#include "server/world/world.h"

/* Wide enough for the longest stride and a look round a corner. */
enum { BLOCKER_REACH = 2 * CELL };

static Blockers blockers_near(const Entity *player, int32_t reach)
{
    return map_blockers(player->map, area_around(player->body.at, reach), player);
}

void player_warp(Client *client, Place place, const Scene *scene)
{
    Entity *player = client->player;
    client->arrival_due |= place.map != player->map;
    entity_teleport(player, place);
    /* What came from outside their scene is not rolled back with it. */
    if (!scene) entity_settle(player);
}

static void step_through_door(Client *client)
{
    Entity *player = client->player;
    const LevelDoor *door = level_door_at(player->map->level, player->body.at);
    bool stepped_on = door && !client->on_door;
    client->on_door = door;
    if (!stepped_on) return;

    Place place;
    Error error;
    if (world_find_spawn(client->world, door->map, door->spawn, &place, &error)) {
        place.facing = player->body.facing;
        player_warp(client, place, NULL);
    } else {
        log_error("%s: this door leads nowhere: %s", door->where, error.text);
    }
}

/* Takes a player who presses against the map's side onto the map that lies there in a world. */
static bool cross_border(Client *client, Cell step)
{
    Entity *player = client->player;
    const Level *level = player->map->level;
    Point at = player->body.at;
    Point ahead = {at.x + step.x * (BODY_RADIUS + 1), at.y + step.y * (BODY_RADIUS + 1)};
    if (point_equal(ahead, at) || level_is_on_map(level, cell_at(ahead))) return false;
    FOR_EACH_VALUE (LevelNeighbour, neighbour, level->neighbours) {
        Error unused;
        Place place = {world_find_map(client->world, neighbour->name, &unused), at, player->body.facing};
        if (!border_cross(level, place.map->level, neighbour->shift, at, step, &place.at) ||
            map_cell_is_closed(place.map, cell_at(place.at), player))
            continue;
        if (!move_fits(place.at, terrain_grid_for(&place.map->terrain, client->grounds, place.at),
                       (Blockers){0}))
            place.at = cell_centre(cell_at(place.at));
        player_warp(client, place, NULL);
        return true;
    }
    return false;
}

void player_apply_input(Client *client, PlayerInput input)
{
    Entity *player = client->player;
    if (!player) return;
    Place from = entity_place(player);
    Body body = player->body;
    unsigned buttons = input.buttons;
    Point drift = terrain_drift(&player->map->terrain, body.at);
    bool moves = input.direction != DIR_NONE || body.impulse_ticks > 0 || buttons & BUTTON_DODGE ||
                 move_is_carried(&body, drift);
    Cell wish = direction_offset(body.held || body.impulse_ticks > 0 ? DIR_NONE : input.direction);
    if (move_player(&body, input, drift, entity_grid(player),
                    moves ? blockers_near(player, BLOCKER_REACH) : (Blockers){0}))
        buttons |= BUTTON_DASH;
    if (moves) entity_move(player, body.at);
    player->body = body;
    if (moves) {
        if (!client->scene && !cross_border(client, (Cell){wish.x, 0}) &&
            !cross_border(client, (Cell){0, wish.y}))
            step_through_door(client);
        triggers_touch(client, &from);
    }
    if (client->scene || client->waiting) return;
    if (buttons & BUTTON_USE && !client_is_busy(client) && !player->rooted) triggers_search(client);
    for (int index = 0; buttons >> index; index++)
        if (buttons >> index & 1 && !client_is_busy(client))
            world_announce(client->world, (Happening){HAPPENING_BUTTON, player->id, index});
}

/* The nearest neighbouring cell that can be walked to, so that nobody is pushed through a wall. */
static bool find_room_beside(const Entity *player, Blockers blockers, Point *room)
{
    const Grid *grid = entity_grid(player);
    Point at = player->body.at;
    Cell here = cell_at(at);
    bool found = false;
    for (Direction way = DIR_N; way <= DIR_NONE; way++) {
        Cell step = direction_offset(way);
        Point centre = cell_centre((Cell){here.x + step.x, here.y + step.y});
        bool cuts_corner = step.x && step.y && grid_solid(grid, (Cell){here.x + step.x, here.y}) &&
                           grid_solid(grid, (Cell){here.x, here.y + step.y});
        if (cuts_corner || !move_fits(centre, grid, blockers)) continue;
        if (!found || point_distance_squared(at, centre) < point_distance_squared(at, *room)) *room = centre;
        found = true;
    }
    return found;
}

static void push_clear(Client *client)
{
    Entity *player = client->player;
    const Grid *grid = entity_grid(player);
    if (player->walk.mode != WALK_NONE) return;
    /* One who has flown hovers until the scene ends, since it may fly them on. */
    if (!client_is_busy(client)) player->walk.airspeed = 0;
    if (player->walk.airspeed || move_fits(player->body.at, grid, blockers_near(player, CELL))) return;
    Blockers blockers = blockers_near(player, 8 * CELL);
    Point room;
    Cell cell;
    if (find_room_beside(player, blockers, &room))
        entity_move(player, room);
    else if (grid_nearest_free(grid, blockers, cell_at(player->body.at), &cell))
        entity_move(player, cell_centre(cell));
    client->on_door = level_door_at(player->map->level, player->body.at);
}

static void queue_map_script(Client *client, SceneCause cause, const char *script)
{
    scene_queue(client->world, &(SceneRequest){cause, script, client->character, client->player->map});
}

void player_settle(Client *client)
{
    if (!client->player) return;
    client_update_grounds(client);
    push_clear(client);
    if (client->arrival_due && !client_is_busy(client)) {
        client->arrival_due = false;
        const char *script = client->player->map->level->on_enter;
        if (script) queue_map_script(client, CAUSE_ENTER, script);
    }
    triggers_end_idle_talk(client);
    triggers_touch(client, NULL);
}

bool player_escape(Client *client)
{
    const char *script = client->player->map->level->on_escape;
    if (!script || client_is_busy(client)) return false;
    queue_map_script(client, CAUSE_ESCAPE, script);
    return true;
}
