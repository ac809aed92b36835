/* `wayfare-server new FOLDER`: a small mission to start from. */
#pragma once

/* argv[0] is "new". Gives the exit code. */
int new_command(int argc, char **argv);
