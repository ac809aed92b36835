/* What a play screen sounds like. Everyone at one machine shares its loudspeakers, so a sound is as loud as
 * the nearest of them hears it, and comes from the side of the window on which it is seen. */
#include "client/app/play_state.h"
#include "common/base/each.h"

/* How far to one side a sound at the window's edge is. All the way would be harsh in headphones. */
static const double STEREO_WIDTH = 0.7;

/* Others' steps sound this many cells further off than they are, so that only those nearby are heard. */
static const double STEPS_SET_BACK = 11;

static double pan_of(PlayScreen *listener, Pixel source)
{
    const Shell *shell = listener->player->shell;
    SDL_Point window = window_size(shell->window);
    SDL_Rect pane = {0, 0, window.x, window.y};
    guint index;
    if (listener->couch->arrangement == COUCH_PANES && shell->players->len > 1 &&
        g_ptr_array_find(shell->players, listener->player, &index))
        pane = split_pane(window, (int)index, (int)shell->players->len);
    const Stage *stage = play_shown_by(listener)->player->stage;
    double x = (source.x - stage_from_viewport(stage, (SDL_Point){0}).x) * stage_scale(stage);
    return STEREO_WIDTH * (2 * (pane.x + fmin(fmax(x, 0), pane.w)) / MAX(window.x, 1) - 1);
}

static double cells_between(const Projection *projection, Pixel one, Pixel other)
{
    return hypot(one.x - other.x, one.y - other.y) / projection->tile.x;
}

void play_sound_cue(PlayScreen *screen, const json_t *cue)
{
    const HudFrame *frame = &screen->frame;
    if (!data_has(cue, "x")) audio_play(frame->audio, data_string(cue, "name"));
    if (!data_has(cue, "x") || !frame->replica) return;
    Point source = data_point(cue), nearest = frame->replica->camera;
    PlayScreen *listener = screen;
    FOR_EACH (PlayScreen, other, screen->couch->screens) {
        if (!play_is_on_map(other, frame->level)) continue;
        Point camera = connection_replica(other->frame.connection)->camera;
        if (point_distance(camera, source) >= point_distance(nearest, source)) continue;
        nearest = camera;
        listener = other;
    }
    const Projection *projection = &frame->level->projection;
    Pixel at = projection_to_pixel(projection, source), ear = projection_to_pixel(projection, nearest);
    audio_play_at(frame->audio, data_string(cue, "name"), cells_between(projection, at, ear),
                  pan_of(listener, at));
}

/* There is one tune for the room: the first player's, unless a script has chosen one only for another. */
static void follow_music(const PlayScreen *screen)
{
    const HudFrame *frame = &screen->frame;
    const json_t *music = hud_panel(frame, "music");
    if (frame->seat > 0 && (!music || hud_panel(&couch_first(screen->couch)->frame, "music"))) return;
    if (music || frame->level)
        audio_loop(frame->audio, LOOP_MUSIC, music ? data_string(music, "name") : frame->level->music);
}

static void follow_ambience(const HudFrame *frame)
{
    const json_t *mood = hud_mood(frame);
    const char *usual = properties_string(frame->level->map->properties, "ambience", NULL);
    audio_loop(frame->audio, LOOP_AMBIENCE,
               data_has(mood, "ambience") ? data_string(mood, "ambience") : usual);
}

/* A layer's word goes before its tiles', so that a map can overrule a tileset that it shares. */
static const char *footsteps_at(const Terrain *terrain, Cell cell)
{
    const TiledMap *map = terrain->level->map;
    for (int index = (int)map->layers->len; index-- > 0;) {
        const TiledLayer *layer = map->layers->pdata[index];
        uint32_t gid = layer->visible ? terrain_tile(terrain, index, cell) : 0;
        if (!gid) continue;
        const TiledTile *tile = tiled_tile_info(tiled_find_tile(map, gid));
        const char *sound = properties_string(layer->properties, "footsteps", tile ? tile->footsteps : NULL);
        if (sound) return sound;
    }
    return NULL;
}

static void follow_steps(PlayScreen *screen, const ReplicaEntity *own)
{
    const HudFrame *frame = &screen->frame;
    int64_t before = screen->footfalls;
    screen->footfalls = figure_footfalls(own);
    if (screen->footfalls != before + 1 || own->pose != POSE_STAND || !*own->info.sprite) return;
    const char *sound = footsteps_at(connection_terrain(frame->connection), cell_at(own->at));
    if (sound) audio_play_at(frame->audio, sound, 0, frame->pan);
}

void play_sound_walkers(PlayScreen *screen, const Replica *replica)
{
    const HudFrame *frame = &screen->frame;
    const Projection *projection = &frame->level->projection;
    Pixel ear = projection_to_pixel(projection, replica->camera);
    FOR_EACH (Figure, figure, stage_figures(screen->player->stage)) {
        const ReplicaEntity *it = &figure->entity;
        if (it->own || !figure_treads(figure, frame->pictures)) continue;
        if (it->info.kind == KIND_PLAYER && g_strv_contains(frame->names_here, it->info.name)) continue;
        const char *sound = footsteps_at(connection_terrain(frame->connection), cell_at(it->at));
        Pixel at = projection_to_pixel(projection, it->at);
        double distance = STEPS_SET_BACK + cells_between(projection, at, ear);
        if (sound) audio_play_at(frame->audio, sound, distance, pan_of(screen, at));
    }
}

void play_follow_sound(PlayScreen *screen)
{
    HudFrame *frame = &screen->frame;
    follow_music(screen);
    if (frame->level && frame->seat == 0) follow_ambience(frame);
    const ReplicaEntity *own = hud_own(frame);
    if (!own) return;
    frame->pan = pan_of(screen, projection_to_pixel(&frame->level->projection, own->at));
    follow_steps(screen, own);
}
