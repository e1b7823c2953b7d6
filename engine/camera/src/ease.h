// An ease is three first-order lags in a row, each of rate EASE_RATE / time. Its acceleration is continuous
// whatever the goal does, and it never leaves the range of the goals that it has had.
#pragma once

#include "maths.h"

static const double EASE_RATE = 5.3;

// exp(-x) for x of 0 or more. At the usual frame rates a Pade quotient is as exact, and quicker.
static inline double decay_over(double x) {
    if (x > 0.5)
        return exp(-x);
    const double square = x * x, even = 30240 + square * (3360 + square * 30);
    const double odd = x * (15120 + square * (420 + square));
    return (even - odd) / (even + odd);
}

// What one frame does to any ease of one time.
typedef struct {
    double dt, rate, decay;
} EaseStep;

static inline EaseStep ease_step(double time, double dt) {
    // Over so many times nothing is left, and the sums could overflow.
    if (dt >= 100 * time)
        return (EaseStep){.dt = dt};
    const double rate = EASE_RATE / time;
    return (EaseStep){dt, rate, decay_over(rate * dt)};
}

static inline SidecamEase ease_at(double value) {
    return (SidecamEase){.value = value};
}

static inline bool eased(SidecamEase ease, double goal) {
    return ease.value == goal && ease.velocity == 0;
}

// Within `epsilon` it arrives, so that the view can come to a dead stop.
static inline void ease_by(SidecamEase *ease, double goal, EaseStep step, double epsilon) {
    // The gap is (a + b t + c t^2) exp(-rate t).
    const double rate = step.rate, a = ease->value - goal, b = ease->velocity + rate * a;
    const double c = (ease->acceleration + rate * (ease->velocity + b)) / 2;
    const double gap = (a + (b + c * step.dt) * step.dt) * step.decay;
    const double slope = (b + 2 * c * step.dt) * step.decay, velocity = slope - rate * gap;
    if ((fabs(gap) - epsilon) * rate + fabs(velocity) > 0)
        *ease = (SidecamEase){goal + gap, velocity, 2 * c * step.decay - rate * (slope + velocity)};
    else
        *ease = ease_at(rate == 0 ? goal
                                  : goal + excess(a, -epsilon * rate * step.dt, epsilon * rate * step.dt) *
                                               (fabs(a) <= 2 * epsilon));
}

// Moves toward `goal`, nine tenths of the way in `time`, exactly alike at any frame rate.
static inline void ease_toward(SidecamEase *ease, double goal, double time, double dt, double epsilon) {
    if (!eased(*ease, goal) && dt > 0)
        ease_by(ease, goal, ease_step(time, dt), epsilon);
}

// A first-order lag. The tiny term keeps its decay out of the subnormal numbers, which are slow.
static inline double low_pass(double value, double goal, double part) {
    return lerp(value, goal + 1e-100, part);
}

static inline Vec2 low_pass_vec(Vec2 value, Vec2 goal, double time, double dt) {
    const double part = dt / (time + dt);
    return (Vec2){low_pass(value.x, goal.x, part), low_pass(value.y, goal.y, part)};
}
