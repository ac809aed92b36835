/* `wayfare-server check MISSION|MAP`: what is wrong with a mission, found without playing it. */
#pragma once

#include <stdbool.h>

/* argv[0] is "check". Gives the exit code. */
int check_command(int argc, char **argv);

/* Prints what the command would. True when there is no error. */
bool check_and_print(const char *mission);
