// The manual stage: reads the cursor and control by hand, and decides whether following must wait.
#pragma once

#include "frame.h"

typedef struct {
    bool active, grabbed;    // following waits; the cursor holds the world
    Vec2 cursor, drag, push; // in screen points
    double wheel;
} ManualInput;

ManualInput sidecam__read_manual(SidecamManualState *state, const Frame *frame);
