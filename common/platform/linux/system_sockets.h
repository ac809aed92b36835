/* This system's headers for the calls on addresses that all systems share. */
#pragma once

#include <arpa/inet.h>
#include <netdb.h>
