// The goal stage: chooses the point to follow and the dead zone round it. Target points, offsets, focus,
// platforms, cues and anchors all end here, as one point for one follower.
#pragma once

#include "cues.h"
#include "room.h"

typedef struct {
    Vec2 point;
    Box dead_zone; // on screen, from the view's centre
    // On screen, from the subject: the centres that have its body in view, and as much of its group as fits.
    Box in_view, group_in_view;
    Vec2 tracking; // on each of the world's axes, the share of the subject's motion that the point takes
    Vec2 held;     // from the subject to where cues and anchors hold the view
    bool changed;  // the point has jumped for a reason other than the subject's motion
} Goal;

static inline Box zone_scaled(Box zone, Vec2 parts) {
    return (Box){{zone.min.x * parts.x, zone.min.y * parts.y}, {zone.max.x * parts.x, zone.max.y * parts.y}};
}

Goal sidecam__choose_goal(SidecamGoalState *state, const Frame *frame, const Subject *subject,
                          const Viewport *viewport, const Room *room, const Cues *cues, Vec2 cursor);
