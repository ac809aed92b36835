/* What the player is told over whatever screen shows. Texts arrive translated, and are copied. */
#pragma once

#include "client/ui/widgets.h"

/* Zeroed at first. */
typedef struct {
    char *title, *message, *toast;
    double toast_seconds;
    int acting_seat, toast_seat; /* a toast is for whoever was acting when it was raised */
} Alerts;

void alerts_clear(Alerts *alerts);

/* A message that stays until the player dismisses it. */
void alerts_tell(Alerts *alerts, const char *title, const char *text);
void alerts_draw_message(Alerts *alerts, Ui *ui);

/* A line at the top, which goes by itself. */
void alerts_toast(Alerts *alerts, const char *text);
bool alerts_toast_showing(const Alerts *alerts);
void alerts_draw_toast(const Alerts *alerts, Ui *ui);
