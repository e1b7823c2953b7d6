#include "transition.h"

// How far an offset with that velocity will take the view, roughly.
static double size_of(double offset, double velocity, double time) {
    return fabs(offset) + fabs(velocity) * time / 4;
}

void sidecam__add_transition(SidecamTransitionState *state, Vec2 offset, Vec2 velocity, double time) {
    for (int axis = X; axis < AXES; axis++) {
        SidecamEase *ease = &state->offset[axis];
        const double added = size_of(on_axis(offset, axis), on_axis(velocity, axis), time);
        if (added == 0 || time == 0)
            continue;
        // The times are averaged by size, so that a small change does not draw out a large one.
        const double old = size_of(ease->value, ease->velocity, state->time_left[axis]);
        state->time_left[axis] = lerp(state->time_left[axis], time, added / (added + old));
        ease->value += on_axis(offset, axis);
        ease->velocity += on_axis(velocity, axis);
    }
}

void sidecam__hasten_transition(SidecamTransitionState *state, Vec2 offset, double time) {
    for (int axis = X; axis < AXES && time > 0; axis++)
        state->offset[axis].acceleration -= 6 * on_axis(offset, axis) / (time * time);
}

void sidecam__step_transition(SidecamTransitionState *state, double dt) {
    for (int axis = X; axis < AXES; axis++) {
        SidecamEase *ease = &state->offset[axis];
        const double left = state->time_left[axis];
        if (dt >= left * (1 - 1e-9)) {
            *ease = (SidecamEase){0};
            state->time_left[axis] = 0;
            continue;
        }
        // The quintic from here to rest at zero, with time counted in parts of what is left.
        const double per_left = 1 / left, t = dt * per_left;
        const double p = ease->value, v = ease->velocity * left, a = ease->acceleration * left * left / 2;
        const double c3 = -10 * p - 6 * v - 3 * a, c4 = 15 * p + 8 * v + 3 * a, c5 = -6 * p - 3 * v - a;
        *ease = (SidecamEase){p + t * (v + t * (a + t * (c3 + t * (c4 + t * c5)))),
                              (v + t * (2 * a + t * (3 * c3 + t * (4 * c4 + t * 5 * c5)))) * per_left,
                              (2 * a + t * (6 * c3 + t * (12 * c4 + t * 20 * c5))) * per_left * per_left};
        state->time_left[axis] = left - dt;
    }
}
