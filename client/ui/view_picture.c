#include "client/ui/view_picture.h"

#include "client/ui/ui_state.h"

#include <math.h>

enum { ZOOM_MAX = 16 };

/* The part of a picture that an element shows at this moment. */
typedef struct {
    const Picture *picture; /* NULL for none */
    const char *suffix;
    SDL_Point size;
    SDL_Rect part;
    Cel cel; /* of a figure, in place of `part` */
} Shown;

/* One with no such motion, in its own sheet or in its `_attack`, stands still. */
static Shown figure_of(Pictures *pictures, const Element *element, const char *name)
{
    Shown shown = {pictures_get(pictures, name), ""};
    Motion motion = element_word(element, VIEW_MOTION, MOTION_IDLE);
    Direction facing = element_word(element, VIEW_FACING, DIR_S);
    if (!sheet_clip(&shown.picture->sheet, motion, facing).count) motion = MOTION_ATTACK;
    if (!sheet_clip(&shown.picture->sheet, motion, facing).count) {
        const Picture *apart = pictures_variant(pictures, name, "_attack");
        if (apart) shown = (Shown){apart, "_attack"};
        if (!sheet_clip(&shown.picture->sheet, motion, facing).count)
            motion = apart ? MOTION_WALK : MOTION_IDLE;
    }
    shown.size = (SDL_Point){shown.picture->sheet.width, shown.picture->sheet.height};
    shown.cel = picture_cel(shown.picture, motion, facing, fmax(0, element_number(element, VIEW_PHASE, 0)));
    return shown;
}

static Shown shown_by(Ui *ui, const Element *element)
{
    Pictures *pictures = ui->surface.pictures;
    const char *name = element_string(element, VIEW_PICTURE);
    if (!*name) return (Shown){0};
    bool is_face = element_flag(element, VIEW_PORTRAIT);
    if (!is_face && (element->fields[VIEW_MOTION] || element->fields[VIEW_FACING]))
        return figure_of(pictures, element, name);
    const Picture *picture =
        is_face ? pictures_variant(pictures, name, "_face") : pictures_get(pictures, name);
    if (!picture) return (Shown){0};
    int usual = element->fields[VIEW_PHASE] ? picture->width / picture->height : 1;
    int frames = CLAMP(element_length(element, VIEW_FRAMES, usual), 1, picture->width);
    double phase = element_number(element, VIEW_PHASE, 0);
    int width = picture->width / frames, frame = MIN((int)((phase - floor(phase)) * frames), frames - 1);
    return (Shown){picture,
                   is_face ? "_face" : "",
                   {width, picture->height},
                   {frame * width, 0, width, picture->height}};
}

static int zoom_of(const Element *element)
{
    return CLAMP(element_length(element, VIEW_ZOOM, 1), 1, ZOOM_MAX);
}

SDL_Point view_picture_size(Ui *ui, const Element *element)
{
    SDL_Point size = shown_by(ui, element).size;
    return (SDL_Point){size.x * zoom_of(element), size.y * zoom_of(element)};
}

static void draw(Ui *ui, const Shown *shown, const Picture *picture, SDL_Rect box, double opacity)
{
    SDL_Rect area = ui_pixels(ui, box);
    Brush brush = {&(SDL_Color){0xff, 0xff, 0xff, (Uint8)(SDL_ALPHA_OPAQUE * CLAMP(opacity, 0, 1))}};
    if (shown->cel.frame)
        picture_draw_cel(ui->surface.renderer, picture, shown->cel, area, brush);
    else
        picture_draw(ui->surface.renderer, picture, &shown->part, area, brush);
}

static double scale_in(const Element *element, SDL_Point size, SDL_Rect box)
{
    double across = (double)box.w / size.x, down = (double)box.h / size.y;
    if (element_flag(element, VIEW_COVER)) return fmax(ceil(fmax(across, down)), zoom_of(element));
    bool is_sized = element->fields[VIEW_WIDTH] || element->fields[VIEW_HEIGHT] || element->fields[VIEW_GROW];
    return fmin(fmin(across, down), is_sized ? INFINITY : zoom_of(element));
}

void view_picture_paint(Ui *ui, const Element *element, SDL_Rect box)
{
    Shown shown = shown_by(ui, element);
    double opacity = element_number(element, VIEW_OPACITY, 1);
    if (!shown.picture || SDL_RectEmpty(&box) || opacity <= 0) return;
    if (element_flag(element, VIEW_PORTRAIT) && opacity >= 1) {
        ui_face(ui, box, shown.picture);
        return;
    }
    double scale = scale_in(element, shown.size, box);
    SDL_Rect place = rect_centred(box, (int)round(shown.size.x * scale), (int)round(shown.size.y * scale));
    SDL_Rect outer = ui_clip(ui, element_flag(element, VIEW_COVER) ? box : ui_screen(ui));
    draw(ui, &shown, shown.picture, place, opacity);
    double flash = ui->settings->flashes ? element_number(element, VIEW_FLASH, 0) : 0;
    const Picture *white =
        flash > 0
            ? pictures_silhouette(ui->surface.pictures, element_string(element, VIEW_PICTURE), shown.suffix)
            : NULL;
    if (white) draw(ui, &shown, white, place, flash * opacity);
    ui_unclip(ui, outer);
}
