/* `wayfare-server pack`: checks a mission, and makes one file of it and the mods that it requires. */
#pragma once

int pack_command(int argc, char **argv);
