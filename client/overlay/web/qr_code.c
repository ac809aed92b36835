/* A page cannot host, and so has no link to show. */
#include "client/overlay/qr_code.h"

void qr_code_draw(Ui *ui G_GNUC_UNUSED, SDL_Rect box G_GNUC_UNUSED, const char *text G_GNUC_UNUSED)
{
    g_assert_not_reached();
}
