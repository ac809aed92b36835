/* One choice among the roles and looks of the `creation` panel, which may have any shape. */
#pragma once

#include <jansson.h>

enum { OUTFIT_CHOICES_MAX = 8, OUTFIT_OPTIONS_MAX = 64 };

typedef struct {
    const json_t *creation; /* borrowed */
    int role, options[OUTFIT_CHOICES_MAX];
} Outfit;

/* As near as the panel allows to that role and look, either of which may be NULL. */
Outfit outfit_nearest(const json_t *creation, const char *role, const char *look);

int outfit_count_roles(const Outfit *outfit);
int outfit_count_choices(const Outfit *outfit);
int outfit_count_options(const Outfit *outfit, int choice);

/* Each has an `id`, and perhaps a `name`. */
const json_t *outfit_choice(const Outfit *outfit, int choice);
const json_t *outfit_option(const Outfit *outfit, int choice);

/* The role's id; "" when there is none. */
const char *outfit_role(const Outfit *outfit);

/* Sheets joined by "+". The caller's. */
char *outfit_look(const Outfit *outfit);
