/* An admin's lines, with a player in the game. */
#include "tests/fuzz/guest.h"

enum { LINES_MAX = 6 };

void fuzz_one(const uint8_t *data, size_t size)
{
    Console *console = guest_server();
    guest_player();
    g_autofree char *text = g_strndup((const char *)data, size);
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", LINES_MAX);
    for (char **line = lines; *line; line++) {
        console_run(console, *line);
        guest_tick();
    }
}

void fuzz_make_seeds(void)
{
    const char *const seeds[] = {
        "help\nhelp give\nstatus\nplayers\nobjects\nstats",
        "watch Ann\nwatch\nset a 1.5\nvar Ann 'b c' true",
        "give Ann gold 5\ntake Ann gold 2\nsay \"hello\"",
        "eval world:player('Ann'):position()",
        "save\nsave give Ann potion 1",
        "kick Ann for now\nrename Ann Bea\nrelease Bea\nremove Bea",
        "admin Ann read-only\nadmin\nban Ann\nban\nunban Ann",
        "eval world:maps()[1]:spawn{x=2,y=2,name='a',auto='b'}:vanish(1)",
        "eval ('ab'):rep(9):gsub('(a*)%b()[^c]-$', '%1')",
        "eval world:player('Ann'):notify{'{a}',a={'b'}}",
        "warp Ann nowhere 2 2\nmove Ann nowhere start",
        "reload\nquit",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(seeds); i++) fuzz_offer_text(seeds[i]);
}
