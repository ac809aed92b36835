/* What lies under SDL's sound. */
#pragma once

/* Keeps it from writing to standard error. */
void sound_system_hush(void);
