/* A player's own shots, which fly from the press, as the server will judge them. The server's follow a moment
 * later, and are not shown. */
#pragma once

#include "client/render/figure.h"
#include "common/sim/grid.h"

typedef struct Missiles Missiles;

typedef struct {
    const char *sprite; /* copied */
    Point from;
    Direction facing;
    double speed, range; /* in cells */
    int count;           /* in a fan */
    double spread;       /* degrees between them */
    double help;         /* degrees by which it may bend toward a monster */
    bool pierces;
    const char *burst; /* an effect where it ends, or ""; copied */
    double radius;     /* of that */
} Volley;

/* What they fly through, in this frame. */
typedef struct {
    const Grid *grid;
    const GPtrArray *figures;
    Effects *effects;
} Airspace;

Missiles *missiles_create(void);
void missiles_destroy(Missiles *missiles);
void missiles_clear(Missiles *missiles);

void missiles_loose(Missiles *missiles, Airspace air, Volley volley);

/* Jolts the monsters that they meet. Gives those still in flight, of ReplicaEntity, until the next call. */
const GArray *missiles_advance(Missiles *missiles, Airspace air, double seconds);

/* True for the server's copy of one of them. Ask only about an entity that is not being shown. */
bool missiles_claim(Missiles *missiles, const ReplicaEntity *entity);
