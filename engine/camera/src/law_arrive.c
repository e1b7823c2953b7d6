// arrive: the constant acceleration that would reach the point in a set time.
#include "law.h"

// Bounds the work of a very long frame.
static const double MAX_ARRIVE_STEPS = 240;

static double arrive_axis(double *velocity, const SidecamSettings *settings, const LawInput *input,
                          int axis) {
    const double time = settings->arrive.time;
    const double low = on_axis(input->dead_zone.min, axis), high = on_axis(input->dead_zone.max, axis);
    // The tolerance keeps a 60 Hz frame with a rounded time in one step.
    const int steps = (int)clamp(ceil(input->dt / CLASSIC_FRAME - 0.05), 1, MAX_ARRIVE_STEPS);
    const double dt = min(input->dt / steps, max(time / 3, 1.05 * CLASSIC_FRAME));
    double moved = 0;
    for (int i = steps - 1; i >= 0; i--) {
        const double point = on_axis(input->gap, axis) - on_axis(input->point_step, axis) * i / steps;
        // The formula sees the point a classic frame ahead of the view. Shorter steps must see the same.
        const double gap = point - moved + *velocity * (CLASSIC_FRAME - dt);
        if (excess(gap, low, high) == 0 && fabs(*velocity) < settings->arrive.min_speed)
            *velocity = 0;
        else
            *velocity += 2 * (gap - *velocity * time) / (time * time) * dt;
        // With no dead zone the formula would ring on for ever, unseen.
        if (fabs(gap) + fabs(*velocity) < 1e-4 * EPSILON * input->height)
            *velocity = 0;
        moved += *velocity * dt;
    }
    return moved;
}

static Vec2 step_arrive(SidecamLawState *state, const SidecamConfig *config, const LawInput *input) {
    return (Vec2){arrive_axis(&state->velocity[X], &config->settings, input, X),
                  arrive_axis(&state->velocity[Y], &config->settings, input, Y)};
}

const Law sidecam__law_arrive = {.step = step_arrive, .teleport = TELEPORT_FORMULA};
