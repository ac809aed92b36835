#include "client/menus/outfit.h"

#include "client/connection/panel_data.h"
#include "common/proto/message.h"

int outfit_count_roles(const Outfit *outfit)
{
    return (int)json_array_size(json_object_get(outfit->creation, "roles"));
}

int outfit_count_choices(const Outfit *outfit)
{
    return (int)MIN(OUTFIT_CHOICES_MAX, json_array_size(json_object_get(outfit->creation, "choices")));
}

const json_t *outfit_choice(const Outfit *outfit, int choice)
{
    return json_array_get(json_object_get(outfit->creation, "choices"), (size_t)choice);
}

int outfit_count_options(const Outfit *outfit, int choice)
{
    return (int)MIN(OUTFIT_OPTIONS_MAX,
                    json_array_size(json_object_get(outfit_choice(outfit, choice), "options")));
}

const json_t *outfit_option(const Outfit *outfit, int choice)
{
    return json_array_get(json_object_get(outfit_choice(outfit, choice), "options"),
                          (size_t)outfit->options[choice]);
}

const char *outfit_role(const Outfit *outfit)
{
    const char *id =
        json_string_value(json_array_get(json_object_get(outfit->creation, "roles"), (size_t)outfit->role));
    return id ? id : "";
}

static const char *filling_for(const Outfit *outfit, const char *id)
{
    for (int i = 0; i < outfit_count_choices(outfit); i++)
        if (g_str_equal(id, data_string(outfit_choice(outfit, i), "id")))
            return data_string(outfit_option(outfit, i), "id");
    return outfit_role(outfit);
}

char *outfit_look(const Outfit *outfit)
{
    GString *look = g_string_new(NULL);
    for (const char *at = data_string(outfit->creation, "sprite"); *at && look->len <= SPRITE_BYTES_MAX;
         at++) {
        const char *end = *at == '{' ? strchr(at, '}') : NULL;
        if (!end) {
            g_string_append_c(look, *at);
            continue;
        }
        g_autofree char *id = g_strndup(at + 1, (size_t)(end - at) - 1);
        g_string_append(look, filling_for(outfit, id));
        at = end;
    }
    if (look->len > SPRITE_BYTES_MAX) g_string_truncate(look, 0);
    return g_string_free(look, false);
}

/* How far its look agrees with that one from the start, counting the end. */
static size_t agreement(const Outfit *outfit, const char *look)
{
    g_autofree char *own = outfit_look(outfit);
    size_t length = 0;
    while (own[length] && own[length] == look[length]) length++;
    return length + (own[length] == look[length]);
}

Outfit outfit_nearest(const json_t *creation, const char *role, const char *look)
{
    Outfit best = {creation};
    for (Outfit each = best; each.role < outfit_count_roles(&each); each.role++)
        if (g_strcmp0(outfit_role(&each), role) == 0) best = each;
    /* Each round gets at least one more choice right, in the order in which the sprite uses them. */
    int count = look ? outfit_count_choices(&best) : 0;
    for (int turn = 0; turn < count * count; turn++) {
        Outfit each = best;
        for (int *option = &each.options[turn % count], i = 0; i < outfit_count_options(&each, turn % count);
             i++) {
            *option = i;
            if (agreement(&each, look) > agreement(&best, look)) best = each;
        }
    }
    return best;
}
