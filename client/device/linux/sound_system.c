#include "client/device/sound_system.h"

#include <alsa/asoundlib.h>
#include <glib.h>

static void say_nothing(const char *file G_GNUC_UNUSED, int line G_GNUC_UNUSED,
                        const char *function G_GNUC_UNUSED, int code G_GNUC_UNUSED,
                        const char *format G_GNUC_UNUSED, ...)
{
}

void sound_system_hush(void)
{
    /* With no sound card, ALSA would print a line for each step of its search. */
    snd_lib_error_set_handler(say_nothing);
}
