#include "client/guide/emotes.h"

#include "client/hud/look.h"

static const double POPS_IN = 0.18; /* seconds */

enum { POP_HEIGHT = 4 };

/* A player and an object may have one name, so the nearest that has it. */
static const ReplicaEntity *find_actor(const Replica *replica, const char *name, Point at)
{
    const ReplicaEntity *actor = NULL;
    for (const ReplicaEntity *it = replica->entities; it < replica->entities + replica->count; it++)
        if (g_str_equal(it->info.name, name) &&
            (!actor || point_distance(it->newest.at, at) < point_distance(actor->newest.at, at)))
            actor = it;
    return actor;
}

void emotes_add(Emotes *emotes, const HudFrame *frame, const json_t *cue)
{
    const ReplicaEntity *actor = find_actor(frame->replica, data_string(cue, "who"), data_point(cue));
    if (!actor) return;
    Emote *emote = emotes->all;
    for (Emote *it = emotes->all; it < emotes->all + EMOTES_MAX && emote->who != actor->info.id; it++)
        if (it->who == actor->info.id || it->began < emote->began) emote = it;
    *emote = (Emote){.who = actor->info.id, .began = frame->clock, .lasts = data_number(cue, "seconds")};
    g_snprintf(emote->picture, sizeof emote->picture, "emotes/%s", data_string(cue, "name"));
}

void emotes_draw(const Emotes *emotes, const HudFrame *frame)
{
    for (const Emote *emote = emotes->all; emote < emotes->all + EMOTES_MAX; emote++) {
        double age = frame->clock - emote->began;
        const Figure *figure = age < emote->lasts ? stage_figure(frame->stage, emote->who) : NULL;
        if (!figure) continue;
        int height = figure_height(figure, frame->pictures) + 1 +
                     (int)(POP_HEIGHT * sin(G_PI * fmin(1, age / POPS_IN)));
        hud_picture_above(frame, emote->picture, stage_to_viewport(frame->stage, figure->entity.at, height),
                          stage_scale(frame->stage));
    }
}
