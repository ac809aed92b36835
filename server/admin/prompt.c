#include "server/admin/prompt.h"

#include <glib.h>
#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

struct Prompt {
    GString *typed;
    bool ended;
};

Prompt *prompt_open(void)
{
    Prompt *prompt = g_new(Prompt, 1);
    *prompt = (Prompt){g_string_new(NULL)};
    return prompt;
}

void prompt_close(Prompt *prompt)
{
    g_string_free(prompt->typed, TRUE);
    g_free(prompt);
}

char *prompt_take_line(Prompt *prompt)
{
    GString *typed = prompt->typed;
    if (!prompt->ended && !memchr(typed->str, '\n', typed->len) && poll(&(struct pollfd){STDIN_FILENO, POLLIN}, 1, 0) > 0) {
        char bytes[4096];
        ssize_t size = read(STDIN_FILENO, bytes, sizeof bytes);
        prompt->ended = size <= 0;
        g_string_append_len(typed, size > 0 ? bytes : "\n", MAX(size, 1));
    }
    const char *end = memchr(typed->str, '\n', typed->len);
    if (!end) return NULL;
    char *line = g_strndup(typed->str, (gsize)(end - typed->str));
    g_string_erase(typed, 0, end - typed->str + 1);
    return line;
}

void prompt_print(Prompt *prompt G_GNUC_UNUSED, const char *text)
{
    puts(text);
    fflush(stdout);
}
