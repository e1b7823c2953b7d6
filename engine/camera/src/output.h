// The output stage: makes a pose and a shake into a view, clamps it to the level, and snaps it to pixels.
#pragma once

#include "pixels.h"
#include "plane.h"
#include "shake.h"

typedef struct {
    SidecamPose pose;
    Shake shake;
    Box room;             // the bounds of the level and the room, which the pose may have left
    const Planes *planes; // of the route; NULL if the pose does not keep to them
    const Vec2 *target;   // NULL if there is none
    double dt;
    bool travels; // the pose is on its way somewhere, so the room may have changed under it
    bool cut;     // it has jumped
} OutputInput;

// Sets all of the view that says where and how large it is.
void sidecam__output(SidecamOutputState *state, const SidecamConfig *config, const OutputInput *input,
                     SidecamView *view);

static inline bool differs(const SidecamView *a, const SidecamView *b) {
    return !same(a->centre, b->centre) || a->width != b->width || a->height != b->height ||
           a->roll != b->roll;
}

static inline void warp_output(SidecamOutputState *state, Vec2 shift) {
    warp_pixels(&state->pixels, shift);
}
