#include "client/device/sound_system.h"

/* A browser's sound writes nothing there. */
void sound_system_hush(void)
{
}
