/* Who can get to an open game. server/embed.h shows this to the programs that embed a server. */
#pragma once

#include "common/base/error.h"

/* Each takes in those before it. */
typedef enum {
    REACH_THIS_MACHINE,
    REACH_LAN,
    REACH_IPV6,      /* if the router's firewall lets them */
    REACH_FORWARDED, /* if the port really is forwarded to the public address */
    REACH_ANYONE,    /* the router has agreed, or a relay has, or this machine has a public address */
} ReachKind;

typedef struct {
    ReachKind kind;
    bool is_pending; /* the router or the relay has yet to answer */
    Error problem;   /* why one of them is of no use; empty when there is none */
} Reach;
