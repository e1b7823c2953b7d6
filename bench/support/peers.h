// Models of other cameras' published smoothing, with the default view and dead zone. A free peer may lose the
// target. A held one is clamped at the edge of the view, as Cinemachine's hard limit does it.
#pragma once

#include "tuning/replay.h"

typedef enum {
    PEER_CINEMACHINE, // and Phaser
    PEER_GODOT,
    PEER_PHANTOM,
    PEER_ARRIVE,
    PEER_DOUBLE_SPRING,
    PEER_ONE_EURO,
    PEER_COUNT,
} Peer;

extern const char *const PEER_NAMES[PEER_COUNT];

// The range of a peer's one setting, in seconds.
#define PEER_SHORTEST_TIME 0.02
#define PEER_LONGEST_TIME 1.5

Figures peer_figures(Peer peer, double time, bool held, const TraceSet *set);
// Its figures when it is tuned to that lag.
Figures peer_at_lag(Peer peer, bool held, const TraceSet *set, double lag);
