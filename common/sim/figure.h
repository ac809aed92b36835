/* The words that server and client share for what an entity is, what it is doing, and what a player presses.
 */
#pragma once

enum { HEALTH_FULL = 63 };

typedef enum {
    POSE_STAND,
    POSE_WINDUP,
    POSE_ATTACK,
    POSE_CAST,
    POSE_HURT,
    POSE_DODGE,
    POSE_DOWN,
    POSE_TALK,
    POSE_KNEEL,
    POSE_HOP,
    POSE_SHAKE,
    POSE_NOD,
    POSE_COUNT
} Pose;

typedef enum {
    KIND_PLAYER,
    KIND_OBJECT,
    KIND_MONSTER,
    KIND_COMPANION,
    KIND_PROJECTILE,
    KIND_LOOT,
    KIND_COUNT
} EntityKind;

/* A button's bit is set in the one input in which it went down; attack's in every input while it is held. */
typedef enum {
    BUTTON_USE = 1 << 0,
    BUTTON_ATTACK = 1 << 1,
    BUTTON_DODGE = 1 << 2,
    BUTTON_SKILL1 = 1 << 3,
    BUTTON_SKILL2 = 1 << 4,
    BUTTON_SKILL3 = 1 << 5,
    BUTTON_SKILL4 = 1 << 6,
    BUTTON_RELEASE = 1 << 7, /* attack has come up, perhaps within the input in which it went down */
    BUTTON_DASH = 1 << 8,    /* never sent: the server adds it to a dodge that has begun a dash */
} Button;

/* Of those that are sent. */
enum { BUTTON_COUNT = 8 };

/* "stand", "player" and so on. */
const char *pose_name(Pose pose);
const char *entity_kind_name(EntityKind kind);

/* "use", "attack", "dodge", "skill1" and so on, for the bit 1 << index. */
const char *button_name(int index);
