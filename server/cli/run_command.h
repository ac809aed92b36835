/* `wayfare-server run`: a dedicated server, with its console on standard input. */
#pragma once

/* argv[0] is "run". Gives the exit code. */
int run_command(int argc, char **argv);
