#include "tuning/figures.h"

// A target that a limit holds exactly on the edge of the view is not lost to rounding.
static const double EDGE_SLACK = 1e-4;
// Of the way from the view's centre to its side. Beyond it, the player sees next to nothing ahead.
static const double EDGE_START = 0.85;

static void add_framing(Meter *meter, const MeterFrame *frame) {
    const Vec2 gap = vec2_sub(frame->target, frame->camera);
    const Box zone = frame->dead_zone;
    const Vec2 outside = {gap.x - clamp(gap.x, zone.min.x, zone.max.x),
                          gap.y - clamp(gap.y, zone.min.y, zone.max.y)};
    meter->lag_squares += vec2_dot(outside, outside);
    meter->lag_count++;
    meter->at_edge +=
        fabs(gap.x) > EDGE_START * frame->half_view.x || fabs(gap.y) > EDGE_START * frame->half_view.y;
    meter->lost +=
        fabs(gap.x) > frame->half_view.x + EDGE_SLACK || fabs(gap.y) > frame->half_view.y + EDGE_SLACK;
}

// The derivative of the given order, from two of the order below that together span `seconds`.
static Vec2 derivative(Vec2 before, Vec2 after, int order, double seconds) {
    return vec2_scale(vec2_sub(after, before), order / seconds);
}

// Divided differences, which for even frames are the plain first, second and third differences.
static void add_motion(Meter *meter, double t, Vec2 camera) {
    const Vec2 old_velocity = meter->velocity, old_accel = meter->accel;
    if (meter->known >= 1) {
        meter->velocity = derivative(meter->camera, camera, 1, t - meter->times[0]);
        meter->distance += vec2_distance(meter->camera, camera);
        meter->seconds += t - meter->times[0];
    }
    if (meter->known >= 2) {
        meter->accel = derivative(old_velocity, meter->velocity, 2, t - meter->times[1]);
        meter->accel_squares += vec2_dot(meter->accel, meter->accel);
        meter->accel_count++;
    }
    if (meter->known == 3) {
        meter->jerk = derivative(old_accel, meter->accel, 3, t - meter->times[2]);
        meter->jerk_squares += vec2_dot(meter->jerk, meter->jerk);
        meter->jerk_count++;
    }
    meter->known += meter->known < 3;
    meter->times[2] = meter->times[1];
    meter->times[1] = meter->times[0];
    meter->times[0] = t;
    meter->camera = camera;
}

void meter_add(Meter *meter, const MeterFrame *frame) {
    if (frame->cut) {
        meter->known = 0;
        meter->velocity = meter->accel = meter->jerk = (Vec2){0, 0};
    }
    if (frame->has_target)
        add_framing(meter, frame);
    if (meter->known == 0 || frame->t > meter->times[0])
        add_motion(meter, frame->t, frame->camera);
}

static double root_mean(double sum, long count) {
    return count > 0 ? sqrt(sum / (double)count) : 0;
}

Figures meter_figures(const Meter *meter) {
    return (Figures){.lag = root_mean(meter->lag_squares, meter->lag_count),
                     .jerk = root_mean(meter->jerk_squares, meter->jerk_count),
                     .accel = root_mean(meter->accel_squares, meter->accel_count),
                     .travel = meter->seconds > 0 ? meter->distance / meter->seconds : 0,
                     .lost = meter->lost,
                     .edge = meter->lag_count > 0 ? 100.0 * (double)meter->at_edge / (double)meter->lag_count
                                                  : 0};
}
