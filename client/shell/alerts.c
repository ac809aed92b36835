#include "client/shell/alerts.h"

#include "client/shell/launch.h"

/* Narrow enough to lie between the corners of the HUD. */
enum { TOAST_WIDTH = 150 };

void alerts_clear(Alerts *alerts)
{
    g_free(alerts->title);
    g_free(alerts->message);
    g_free(alerts->toast);
}

void alerts_tell(Alerts *alerts, const char *title, const char *text)
{
    launch_set(&alerts->title, title);
    launch_set(&alerts->message, text);
}

void alerts_draw_message(Alerts *alerts, Ui *ui)
{
    if (ui_question(ui, alerts->title, alerts->message, (const char *[]){tr(ui, "OK")}, 1) == 0)
        alerts_tell(alerts, NULL, NULL);
}

void alerts_toast(Alerts *alerts, const char *text)
{
    launch_set(&alerts->toast, text);
    alerts->toast_seat = alerts->acting_seat;
    alerts->toast_seconds = 2.5 + 0.04 * (double)strlen(text);
}

bool alerts_toast_showing(const Alerts *alerts)
{
    return alerts->toast_seconds > 0;
}

void alerts_draw_toast(const Alerts *alerts, Ui *ui)
{
    const Look look = {TEXT_SMALL, .align = ALIGN_CENTRE};
    SDL_Rect screen = rect_inset(ui_screen(ui), 0, 1);
    SDL_Point size = ui_measure(ui, alerts->toast, TOAST_WIDTH, look);
    SDL_Rect strip = cut_top(&screen, size.y + 3 * UI_GAP);
    ui_panel(ui, rect_centred(strip, size.x + 3 * UI_BORDER, strip.h));
    ui_paragraph(ui, rect_centred(strip, TOAST_WIDTH, size.y), alerts->toast, look);
}
