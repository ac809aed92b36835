/* The keyboard and the pads, and whose Input each one feeds. The mouse goes with the keyboard.
 *
 * Someone who plays alone has them all. With company each player has one, the first also has the keyboard
 * while nobody else does, and a spare pad does nothing but join. */
#pragma once

#include "client/device/input.h"

typedef struct Devices Devices;

/* A pad's instance, or one of these. */
typedef SDL_JoystickID DeviceId;
enum { THE_KEYBOARD = -1, NO_DEVICE = -2 };

/* Which presses ask for a seat rather than act: Start on a spare pad, and Enter on a spare keyboard. */
typedef enum { JOIN_BY_NOTHING, JOIN_BY_PAD, JOIN_BY_ANY } Joining;

Devices *devices_create(void);
void devices_destroy(Devices *devices);

/* Borrows the input until it is removed. The first is added with NO_DEVICE, and removed last. */
void devices_add(Devices *devices, Input *input, DeviceId device);
void devices_remove(Devices *devices, Input *input);

/* Hands out everything that happened since the last call. Once a frame. Gives the device on which someone has
 * asked for a seat, or NO_DEVICE. */
DeviceId devices_poll(Devices *devices, Joining joining, int64_t now_microseconds);

/* True for a player in company whose pad has been pulled out. They get the next one that is plugged in, or
 * the next spare device that would have joined. */
bool devices_is_unplugged(const Devices *devices, const Input *input);

/* True when there is a pad on which Start would ask for a seat. */
bool devices_has_spare_pad(const Devices *devices);
