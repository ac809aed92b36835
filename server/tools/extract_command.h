/* `wayfare-server extract MISSION [LANGUAGE...]`: keeps a mission's gettext files in step with its text. */
#pragma once

/* argv[0] is "extract". Gives the exit code. */
int extract_command(int argc, char **argv);
