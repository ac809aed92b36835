#include "client/app/echoes.h"

#include "common/base/each.h"

/* Long enough for a lost packet to be sent again. */
enum { ECHO_MICROSECONDS = 400000, KEPT_MAX = 256 };

typedef struct {
    Cue cue;
    int64_t at;
    unsigned seats; /* a bit for each that has had it */
} Heard;

struct Echoes {
    GArray *heard; /* the oldest first */
};

static void heard_clear(void *data)
{
    Heard *heard = data;
    g_free(heard->cue.name);
    json_decref(heard->cue.data);
}

Echoes *echoes_create(void)
{
    Echoes *echoes = g_new(Echoes, 1);
    echoes->heard = g_array_new(false, false, sizeof(Heard));
    g_array_set_clear_func(echoes->heard, heard_clear);
    return echoes;
}

void echoes_destroy(Echoes *echoes)
{
    g_array_unref(echoes->heard);
    g_free(echoes);
}

bool echoes_repeats(Echoes *echoes, const Cue *cue, int seat, int64_t now_microseconds)
{
    GArray *all = echoes->heard;
    while (all->len == KEPT_MAX ||
           (all->len && now_microseconds - g_array_index(all, Heard, 0).at > ECHO_MICROSECONDS))
        g_array_remove_index(all, 0);
    FOR_EACH_VALUE (Heard, heard, all) {
        if (heard->seats & 1U << seat || !g_str_equal(heard->cue.name, cue->name) ||
            !json_equal(heard->cue.data, cue->data))
            continue;
        heard->seats |= 1U << seat;
        return true;
    }
    Heard heard = {{g_strdup(cue->name), json_incref(cue->data)}, now_microseconds, 1U << seat};
    g_array_append_val(all, heard);
    return false;
}
