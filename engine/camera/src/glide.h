// What glide's live law and its plan for foresight share.
#pragma once

#include "glide_constants.h"
#include "law.h"

// What the constants were fitted for: the follow time, the foresight, and the dead zone's width in view
// heights.
static const double FITTED_TIME = 0.3, FITTED_FORESIGHT = 0.5, FITTED_ZONE = 7.0 / 18;
// The part of the dead zone into which the view draws a point before it rests.
static const double SETTLED_ZONE = 0.9;

// One axis, as a tick begins.
typedef struct {
    int axis;
    double gap, low, high; // from the view to the point, and to the dead zone's sides
    double velocity;
    double zone_share;   // 0 with no dead zone, up to 1: the room that there is to coast to a stop in
    double rate;         // multiplies every rate of the law
    double spring_scale; // multiplies the spring alone
} Tick;

// The most foresight that is used.
static inline double glide_foresight(const SidecamConfig *config) {
    return FITTED_FORESIGHT / max(config->glide.rate[X], config->glide.rate[Y]);
}

// Blends the plan into state->jerk, and wakes the view if the point is about to leave the dead zone. `moved`
// is the view's step so far in this frame, and `step_left` the point's step in the rest of it.
void sidecam__plan_glide(SidecamGlideAxis *state, const Tick *tick, const SidecamConfig *config,
                         const LawInput *input, double moved, double step_left);
