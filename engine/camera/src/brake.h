// The one way in which a limit restrains the view: it shortens the step that the view was about to take.
//
// Near a limit the view may only close on it at a constant deceleration that ends on it. Past a limit, it is
// drawn back in the same way. So its velocity never steps, whichever law or hand is moving it.
#pragma once

#include "plane.h"

typedef struct {
    double dt, last_dt;
    double height;     // of the view
    double softness;   // the distance over which it slows; 0 stops it dead
    double least_time; // a fast view starts to slow at least this long before it would arrive
    bool yields;       // the limit may appear just ahead of the view, which then passes it rather than jolt
} Brake;

// Returns how far the view may step toward a limit that will be `space` away when the frame ends. `speed` is
// the view's toward it in the last frame, and `retreat` the limit's away from the view.
double sidecam__brake(const Brake *brake, double space, double speed, double retreat);

static inline double braked(const Brake *brake, double step, double space, double speed, double retreat) {
    if (step <= space - max(brake->softness, (speed - retreat) * brake->least_time))
        return step;
    return min(step, sidecam__brake(brake, space, speed, retreat));
}

// `space` is the box of steps that would end inside, and `drift` the velocities of its corners.
static inline Vec2 brake_in_box(const Brake *brake, Vec2 step, Vec2 velocity, Box space, Box drift) {
    const Vec2 closing = max_vec(sub(velocity, drift.max), sub(drift.min, velocity));
    const Vec2 reach = max_vec(scaled(closing, brake->least_time), (Vec2){brake->softness, brake->softness});
    const Vec2 spare = sub(min_vec(sub(step, space.min), sub(space.max, step)), reach);
    if (min(spare.x, spare.y) >= 0)
        return step;
    step.x = -braked(brake, -step.x, -space.min.x, -velocity.x, -drift.min.x);
    step.x = braked(brake, step.x, space.max.x, velocity.x, drift.max.x);
    step.y = -braked(brake, -step.y, -space.min.y, -velocity.y, -drift.min.y);
    step.y = braked(brake, step.y, space.max.y, velocity.y, drift.max.y);
    return step;
}
