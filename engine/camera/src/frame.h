// What every stage may read about one update.
#pragma once

#include "ease.h"

#include <sidecam/sidecam.h>

typedef struct {
    const SidecamInput *input;
    const SidecamConfig *config;
    const SidecamSettings *settings; // those in force
    double dt, per_second;           // both 0 in a pause
    bool fresh;                      // nothing has been framed yet, so every stage starts settled
    SidecamRefusal *refused;         // where a stage reports bad input
} Frame;

// The screen's axes in the world.
typedef struct {
    Vec2 right, up;
    Vec2 diagonal; // right.x and up.y, which are all that an unrolled view needs
    bool rolled;
} ScreenAxes;

// The size and tilt of the followed view. Lengths "on screen" are in world units along its axes.
typedef struct {
    ScreenAxes axes;
    double scale, roll;
    double height;      // settings.view.height * scale: the unit of the library's own lengths
    Vec2 half;          // on screen
    Box safe_area;      // on screen
    Vec2 extent;        // the half size of the upright box round it
    Vec2 extent_rate;   // how fast a zoom or a roll is changing that
    double growth;      // the part by which the scale grew in this frame
    double growth_rate; // the same, a second
    bool has_pivot;     // the zoom is about `pivot`, and following waits
    Vec2 pivot;
} Viewport;

static inline double up_sign(bool y_down) {
    return y_down ? -1 : 1;
}

static inline ScreenAxes screen_axes(Vec2 right, bool y_down) {
    const Vec2 up = scaled((Vec2){-right.y, right.x}, up_sign(y_down));
    return (ScreenAxes){right, up, {right.x, up.y}, right.y != 0};
}

static inline Vec2 to_screen(const ScreenAxes *axes, Vec2 world) {
    return axes->rolled ? (Vec2){dot(world, axes->right), dot(world, axes->up)} : mul(world, axes->diagonal);
}

static inline Vec2 to_world(const ScreenAxes *axes, Vec2 screen) {
    return axes->rolled ? add(scaled(axes->right, screen.x), scaled(axes->up, screen.y))
                        : mul(screen, axes->diagonal);
}

// Shares given on the world's axes, as they fall on the screen's.
static inline Vec2 shares_on_screen(const ScreenAxes *axes, Vec2 shares) {
    return extent_of(shares, mul(axes->right, axes->right));
}

// The view moves no further in this frame: time stands still, and it is not the first.
static inline bool paused(const Frame *frame) {
    return frame->dt == 0 && !frame->fresh;
}

// ease_toward(), except that a first frame starts at the goal.
static inline void settle_toward(SidecamEase *ease, double goal, double time, const Frame *frame,
                                 double epsilon) {
    if (frame->fresh)
        *ease = ease_at(goal);
    else
        ease_toward(ease, goal, time, frame->dt, epsilon);
}

// The longest step that is surely motion: 12 view heights a second, over at least 1/120 s.
static inline double longest_motion(double height, double dt) {
    return 12 * height * max(dt, 1.0 / 120);
}

// How much of an unexpected step is a teleport. It rises smoothly, so that no length is a threshold.
static inline double teleport_share(Vec2 step, double longest) {
    return dot(step, step) <= longest * longest ? 0 : smootherstep(2 * (length(step) / longest - 1));
}
