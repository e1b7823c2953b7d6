// The manual stage: reads the cursor and control by hand, and decides whether following must wait.
#pragma once

#include "frame.h"

typedef struct {
    bool active, grabbed;    // following waits; the cursor holds the world
    Vec2 cursor, drag, push; // in screen points
    double wheel;
} Hand;

Hand sidecam__read_hand(SidecamManualState *state, const Frame *frame);
