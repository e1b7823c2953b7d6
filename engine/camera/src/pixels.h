// Snaps the finished view to the screen's pixels.
#pragma once

#include "frame.h"

// Moves view->centre, within `range`, and sets view->remainder. `target` is NULL if there is none.
void sidecam__snap_to_pixels(SidecamPixelState *state, const SidecamSettings *settings, const Vec2 *target,
                             Box range, double dt, bool cut, SidecamView *view);

static inline void warp_pixels(SidecamPixelState *state, Vec2 shift) {
    for (int axis = X; axis < AXES; axis++) {
        state->axes[axis].edge += on_axis(shift, axis) * state->pixels_a_unit;
        state->axes[axis].snapped += round(on_axis(shift, axis) * state->pixels_a_unit);
    }
}
