#include "common/sim/figure.h"

const char *pose_name(Pose pose)
{
    static const char *const NAMES[POSE_COUNT] = {"stand", "windup", "attack", "cast", "hurt",  "dodge",
                                                  "down",  "talk",   "kneel",  "hop",  "shake", "nod"};
    return NAMES[pose];
}

const char *entity_kind_name(EntityKind kind)
{
    static const char *const NAMES[KIND_COUNT] = {"player",    "object",     "monster",
                                                  "companion", "projectile", "loot"};
    return NAMES[kind];
}

const char *button_name(int index)
{
    static const char *const NAMES[BUTTON_COUNT + 1] = {"use",    "attack", "dodge",   "skill1", "skill2",
                                                        "skill3", "skill4", "release", "dash"};
    return NAMES[index];
}
