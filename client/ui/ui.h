/* The ground that the interface stands on: its grid, its look and the player's intent, one frame at a time.
 *
 * Everything is measured in units of one pixel of art. The screen is at least 400 by 270 units, and a unit
 * is a whole number of real pixels; text alone is drawn finer. */
#pragma once

#include "client/device/audio.h"
#include "client/device/input.h"
#include "client/device/pictures.h"
#include "client/device/settings.h"
#include "client/text/fonts.h"
#include "client/ui/palette.h"
#include "client/ui/rect.h"
#include "client/ui/skin.h"
#include "client/ui/words.h"

/* UI_BORDER is from a panel's edge to its contents. */
enum { UI_BORDER = 8, UI_ICON = 16, UI_SLOT = 24 };

/* Borrows them all, and follows `settings` and `skin` as they change. NULL when the system has no font. */
Ui *ui_create(Window *window, Input *input, Pictures *pictures, Audio *audio, const Settings *settings,
              const Skin *skin, Error *error);
void ui_destroy(Ui *ui);

/* Round each frame's drawing, after devices_poll. The size is in pixels. */
void ui_begin(Ui *ui, SDL_Point viewport_size, double seconds);
void ui_end(Ui *ui);

/* For the rest of the frame, another size, and so many pixels to a unit; 0 for what suits the size. */
void ui_resize(Ui *ui, SDL_Point viewport_size, int scale);

/* Seconds since it was made, for what blinks or bobs. */
double ui_time(const Ui *ui);

/* True once for a press in this frame: whoever asks first has it. */
bool ui_take(Ui *ui, Action action);

/* The same for a left click inside `box`. */
bool ui_take_click(Ui *ui, SDL_Rect box);

/* Whether the mouse, if it was used last, is in `box`. */
bool ui_hovering(const Ui *ui, SDL_Rect box);
bool ui_pad_in_use(const Ui *ui);

void ui_sound(Ui *ui, const char *name);

/* Layout. */

SDL_Rect ui_screen(const Ui *ui);
int ui_scale(const Ui *ui);
SDL_Rect ui_pixels(const Ui *ui, SDL_Rect box);

/* The heights of a line of body text and of a button, at the player's text size. */
int ui_line(const Ui *ui);
int ui_row(const Ui *ui);

/* A width that suits ordinary text, widened for the player's as far as the screen allows. */
int ui_widen(const Ui *ui, int width);

/* Says that something needs that much height or width, and has `room`. While it lacks some, enlarged text is
 * drawn smaller. */
void ui_need_room(Ui *ui, int length, int room);

/* Drawing. */

typedef enum { TEXT_BODY, TEXT_SMALL, TEXT_HEADING, TEXT_TITLE } TextSize;

/* All zero is body text in COLOUR_TEXT on the left. */
typedef struct {
    TextSize size;
    Colour colour;
    Align align;
    bool bold, outlined;
    int hidden;          /* as in TextStyle */
    bool tabular;        /* every letter as wide as the next, so that columns line up */
    const TextRun *runs; /* as in TextStyle */
} Look;

/* A colour as a mission writes it. */
Colour ui_colour(const char *name, Colour otherwise);

/* What it is in the present palette, for drawing with SDL itself. */
SDL_Color ui_rgba(const Ui *ui, Colour colour);

/* The colours of text with those marks (of TextMark), from its character `first` on. They last for the frame.
 */
const TextRun *ui_runs(Ui *ui, const GArray *marks, int first);

/* One line, centred in the box's height. What does not fit shrinks, to a little under the ordinary size, then
 * ends in an ellipsis. */
void ui_label(Ui *ui, SDL_Rect box, const char *text, Look look);

/* Wrapped, from the top, in as many lines as fit, shrinking likewise. Gives the height that it took. */
int ui_paragraph(Ui *ui, SDL_Rect box, const char *text, Look look);

/* The room that text needs when wrapped at `width`; 0 does not wrap. */
SDL_Point ui_measure(Ui *ui, const char *text, int width, Look look);

/* For text at exact pixels, such as name tags: fonts_draw(ui_fonts(ui), text, x, y, ui_style(ui, look)). */
Fonts *ui_fonts(Ui *ui);
TextStyle ui_style(const Ui *ui, Look look);

void ui_fill(Ui *ui, SDL_Rect box, Colour colour);
void ui_fill_pixels(Ui *ui, SDL_Rect area, Colour colour);

/* A dark, rounded backing that keeps text readable over the map. */
void ui_backing(Ui *ui, SDL_Rect box, double opacity);

/* A portrait of any size, fitted to the box. */
void ui_face(Ui *ui, SDL_Rect box, const Picture *face);

/* Confines drawing and the mouse to the box as well. Gives what ui_unclip takes to end that. */
SDL_Rect ui_clip(Ui *ui, SDL_Rect box);
void ui_unclip(Ui *ui, SDL_Rect outer);

/* Darkens all that has been drawn, for what comes over it. */
void ui_dim(Ui *ui);

/* A picture by name, such as "icons/tea", stretched over the box. */
void ui_picture(Ui *ui, SDL_Rect box, const char *name);

/* Stretches a nine-slice of the stock art, such as "ui/slot". */
void ui_frame(Ui *ui, SDL_Rect box, const char *name);

/* Gives the room inside. */
SDL_Rect ui_panel(Ui *ui, SDL_Rect box);

void ui_bar(Ui *ui, SDL_Rect box, double fraction, Colour colour);

/* The name of what the player would press now, on the keyboard or the pad. Empty when nothing is bound. */
const char *ui_key_name(Ui *ui, Action action);

/* A key's cap, ui_line high, with its top left corner at x, y. Gives its width. */
int ui_key_cap(Ui *ui, int x, int y, const char *name);
int ui_key_cap_width(Ui *ui, const char *name);
