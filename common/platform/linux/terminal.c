#include "common/platform/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

void terminal_survive_background(void)
{
    signal(SIGTTIN, SIG_IGN);
    signal(SIGTTOU, SIG_IGN);
}

bool terminal_is_ours(void)
{
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground < 0 || foreground == getpgrp();
}

bool terminal_can_edit(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

bool terminal_shows_errors(void)
{
    return isatty(STDERR_FILENO);
}

bool terminal_is_cooked(void)
{
    struct termios modes;
    return tcgetattr(STDIN_FILENO, &modes) == 0 && (modes.c_lflag & ICANON);
}

int terminal_columns(void)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return size.ws_col;
}

int terminal_read(char *bytes, int capacity, int milliseconds)
{
    if (poll(&(struct pollfd){STDIN_FILENO, POLLIN}, 1, milliseconds) <= 0 || !terminal_is_ours()) return 0;
    ssize_t size = read(STDIN_FILENO, bytes, (size_t)capacity);
    if (size > 0) return (int)size;
    return size == 0 || (errno != EINTR && errno != EAGAIN && terminal_is_ours()) ? INPUT_ENDED : 0;
}

FILE *terminal_open_input(void)
{
    return fdopen(dup(STDIN_FILENO), "r");
}

void terminal_cut_off(FILE *input)
{
    int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    dup2(nothing, fileno(input));
    close(nothing);
}
