#include "client/hud/look.h"

void hud_picture_above(const HudFrame *frame, const char *name, SDL_Point at, int scale)
{
    const Picture *picture = pictures_get(frame->pictures, name);
    SDL_Rect box = {at.x - picture->width / 2 * scale, at.y - picture->height * scale, picture->width * scale,
                    picture->height * scale};
    picture_draw(frame->renderer, picture, NULL, box, (Brush){0});
}

SDL_Rect hud_figure_box(const HudFrame *frame, const Figure *figure)
{
    enum { UNSEEN_SIDE = 16, BELOW_FOOT = 4 };
    const char *sprite = figure->entity.info.sprite;
    int scale = stage_scale(frame->stage), height = figure_height(figure, frame->pictures);
    int width = *sprite ? pictures_get(frame->pictures, sprite)->body.w : UNSEEN_SIDE;
    SDL_Point head = stage_to_viewport(frame->stage, figure->entity.at, height);
    return (SDL_Rect){head.x - width * scale / 2, head.y, width * scale, (height + BELOW_FOOT) * scale};
}

SDL_Point hud_above_head(const HudFrame *frame, const Figure *figure)
{
    return stage_to_viewport(frame->stage, figure->entity.at, figure_height(figure, frame->pictures) + 2);
}

void hud_prompt(Ui *ui, int y, const char *key, const char *text)
{
    int cap = *key ? ui_key_cap_width(ui, key) + UI_GAP : 0;
    int width = cap + ui_measure(ui, text, 0, (Look){0}).x + 2 * UI_GAP + 2;
    SDL_Rect box = rect_centred((SDL_Rect){0, y, ui_screen(ui).w, ui_row(ui)}, width, ui_row(ui));
    ui_backing(ui, box, 1.15);
    box = rect_inset(box, UI_GAP + 1, 0);
    if (*key) ui_key_cap(ui, cut_left(&box, cap).x, y + (box.h - ui_line(ui)) / 2, key);
    ui_label(ui, box, text, (Look){0});
}
