/* `wayfare-server save VERB ...`: looking at, editing and backing up saves from the command line. */
#pragma once

/* argv[0] is "save". Prints results, logs errors, and gives the exit code. */
int save_command(int argc, char **argv);
