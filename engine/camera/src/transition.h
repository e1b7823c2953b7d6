// The transition stage: the one way in which a sudden change becomes motion.
//
// At a teleport, a new target, a new room or a new setting, the follower is put straight where it belongs.
// The difference in position and velocity is kept here, added to what is shown, and brought to nothing along
// the curve of least jerk.
#pragma once

#include "maths.h"

static inline bool in_transition(const SidecamTransitionState *state) {
    return state->time_left[X] + state->time_left[Y] > 0;
}

static inline Vec2 transition_offset(const SidecamTransitionState *state) {
    return (Vec2){state->offset[X].value, state->offset[Y].value};
}

// Adds to the offset and its velocity, to be gone in `time`.
void sidecam__add_transition(SidecamTransitionState *state, Vec2 offset, Vec2 velocity, double time);
// Makes the view set off at once, at the acceleration that it would otherwise reach later.
void sidecam__hasten_transition(SidecamTransitionState *state, Vec2 offset, double time);
void sidecam__step_transition(SidecamTransitionState *state, double dt);
