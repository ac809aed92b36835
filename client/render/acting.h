/* What a scene does to a figure: its tint and fading, and the poses that no sheet has frames for. */
#pragma once

#include "client/connection/replica.h"
#include "client/render/canvas.h"

/* How far a figure has come toward what the server last told. */
typedef struct {
    uint32_t tint; /* kept while it wears off */
    double tinted, sheerness;
} Guise;

/* With INFINITY seconds, it is there at once. */
void guise_update(Guise *guise, const EntityInfo *info, double seconds);

/* One that is tinted and solid, as a statue is, does not breathe. */
bool guise_is_still(const Guise *guise);

/* One frame of a sheet, and where it goes. */
typedef struct {
    const Picture *sheet;
    const char *suffix;
    Cel cel;
    SDL_Rect box;
    double angle;
} Appearance;

void acting_draw(const ReplicaEntity *entity, const Guise *guise, const Canvas *canvas, Appearance look);
