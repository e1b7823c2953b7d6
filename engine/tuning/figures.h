// How well a camera moves, in six figures. Any camera gets smoother by lagging more, so read them together.
//
// Give a zeroed Meter each frame in turn, and ask for its figures at any time. Frames may be uneven.
#pragma once

#include "core/geometry.h"

typedef struct {
    double lag;    // how far the target strays past the dead zone: RMS, in units
    double jerk;   // RMS of the view's jerk, units/s³
    double accel;  // RMS of its acceleration, units/s²
    double travel; // its mean speed, units/s
    long lost;     // frames with the target outside the view
    double edge;   // per cent of frames with the target in the outer 15% of the way from the centre
} Figures;

typedef struct {
    double t;
    Vec2 camera;    // the view's centre
    Vec2 half_view; // half of its width and height
    Box dead_zone;  // measured from its centre
    Vec2 target;
    bool has_target;
    bool cut; // a snap, or the start of another trace: the way here was not motion
} MeterFrame;

typedef struct {
    Vec2 velocity, accel, jerk; // at the latest frame, for plots; zero until enough frames have passed

    Vec2 camera;
    double times[3]; // of the latest frames, newest first
    int known;       // how many of those follow the last cut
    double lag_squares, accel_squares, jerk_squares, distance, seconds;
    long lag_count, accel_count, jerk_count, lost, at_edge;
} Meter;

void meter_add(Meter *meter, const MeterFrame *frame);
Figures meter_figures(const Meter *meter);
