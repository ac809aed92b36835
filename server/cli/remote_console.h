/* `wayfare-server console`: a running server's console, from anywhere, for an admin's key. */
#pragma once

/* argv[0] is "console". Gives the exit code. */
int remote_console_command(int argc, char **argv);
