/* Who sits at this machine: players come, by Start, and go, while the first player's game runs. */
#pragma once

#include "client/shell/local_player.h"

/* Zeroed at first. */
typedef struct {
    int64_t unplugged_at[SEAT_COUNT]; /* 0 while they have a device */
    bool has_invited;
} Seats;

/* Which presses may ask for a seat in this frame. */
Joining seats_joining(const Shell *shell);

/* Gives the device a player, who starts by choosing a character. */
void seats_add(Shell *shell, DeviceId device);

/* Once a frame of play, after the connections' update. Lets those in who have arrived, and sees those off who
 * have left, have been sent away, or have been without a pad for too long. */
void seats_step(Seats *seats, Shell *shell);

/* Leaves the first player alone. */
void seats_clear(Seats *seats, Shell *shell);
