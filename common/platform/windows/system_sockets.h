/* This system's headers for the calls on addresses that all systems share. */
#pragma once

#include <ws2tcpip.h>
