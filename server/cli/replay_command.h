/* `wayfare-server replay`: runs a recording again, and says whether it came out the same. */
#pragma once

/* argv[0] is "replay". Gives the exit code. */
int replay_command(int argc, char **argv);
