/* `wayfare-server relay`: runs a relay until it is stopped by a signal. */
#pragma once

int relay_command(int argc, char **argv);
