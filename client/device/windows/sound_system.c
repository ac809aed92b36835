#include "client/device/sound_system.h"

/* It writes nothing there. */
void sound_system_hush(void)
{
}
