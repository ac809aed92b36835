/* Pictures by name, loaded once. A name is a stem under art/ ("ui/panel", "icons/tea"), or several joined by
 * "+", which are laid over one another. Results are borrowed until the source changes: look them up again in
 * each frame. */
#pragma once

#include "client/device/media.h"
#include "common/assets/sheet.h"

#include <SDL.h>

typedef struct Pictures Pictures;

enum { PICTURE_PIECE_SIDE = 2048 };

typedef struct {
    GPtrArray *pieces; /* of SDL_Texture, row by row, each within any renderer's limit */
    int width, height;
    Sheet sheet;   /* its frames, were it a sprite sheet */
    SDL_Rect body; /* what is drawn of a figure that stands with its back to us, within its frame */
    bool laid_out; /* by a layout file */
    bool stand_in; /* the real one is missing */
} Picture;

Pictures *pictures_create(SDL_Renderer *renderer);
void pictures_destroy(Pictures *pictures);

/* Forgets every picture, and from now on looks there, which it borrows. */
void pictures_use(Pictures *pictures, const Media *media);

/* Never NULL: what is missing or damaged gets a stand-in and one line in the log. */
const Picture *pictures_get(Pictures *pictures, const char *name);

/* An optional companion of a sheet, such as "_face" or "_attack", of each of its layers. NULL if absent. */
const Picture *pictures_variant(Pictures *pictures, const char *name, const char *suffix);

/* A sprite's portrait with that expression, in those of its layers that have it. NULL if it has no portrait.
 */
const Picture *pictures_face(Pictures *pictures, const char *name, const char *expression);

/* A companion in plain white, for a flash. The suffix may be "". NULL if absent. */
const Picture *pictures_silhouette(Pictures *pictures, const char *name, const char *suffix);

/* The same in pale greys, to be tinted. */
const Picture *pictures_grey(Pictures *pictures, const char *name, const char *suffix);

/* How a picture is drawn. Zeroed, it is as it is. */
typedef struct {
    const SDL_Color *tint; /* multiplies its colours and its opacity */
    double angle;          /* degrees, about the middle of the box */
    bool smooth;
} Brush;

/* Stretches a part of it, or with NULL all of it, over `box`. */
void picture_draw(SDL_Renderer *renderer, const Picture *picture, const SDL_Rect *part, SDL_Rect box,
                  Brush brush);

/* One frame of a picture's sheet. */
typedef struct {
    const SheetFrame *frame;
    bool mirrored;
} Cel;

/* What shows so many rounds into a motion, which the sheet must have. */
Cel picture_cel(const Picture *picture, Motion motion, Direction on_screen, double rounds);

/* Stretches the whole frame over `box`. */
void picture_draw_cel(SDL_Renderer *renderer, const Picture *picture, Cel cel, SDL_Rect box, Brush brush);

/* All of it, as large as fits in `box` with its shape kept. It is smoothed where it has to shrink. */
void picture_draw_fitted(SDL_Renderer *renderer, const Picture *picture, SDL_Rect box);
