// What lock, lerp and damp share. At 60 Hz each is its usual formula; at other rates it keeps to that path.
#include "law.h"

// Sums the series in closed form, for any number of classic frames and a point that moves steadily through
// them.
static double close_axis(const LawInput *input, int axis, double left, double precision) {
    const double low = on_axis(input->dead_zone.min, axis), high = on_axis(input->dead_zone.max, axis);
    const double gap = excess(on_axis(input->gap, axis), low, high);
    if (gap == 0 || left == 1 || fabs(gap) < precision)
        return 0;
    if (left == 0)
        return gap;
    const double old_gap = excess(on_axis(sub(input->gap, input->point_step), axis), low, high);
    const double frames = input->dt / CLASSIC_FRAME, closed = -expm1(frames * log(left));
    // The formula passes on a part of the point's step at once. Shorter frames do so less, or the velocity
    // would step.
    const double passed = (1 - left * closed / (frames * (1 - left))) * min(1, frames);
    const double open = old_gap * (1 - closed) + (gap - old_gap) * (1 - passed);
    return clamp(gap - open, min(0, gap), max(0, gap));
}

Vec2 sidecam__close_gap(SidecamLawState *state, const LawInput *input, double left, double precision) {
    const Vec2 step = {close_axis(input, X, left, precision), close_axis(input, Y, left, precision)};
    state->velocity[X] = step.x / input->dt;
    state->velocity[Y] = step.y / input->dt;
    return step;
}
