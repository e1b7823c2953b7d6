// The route stage: moves the goal onto the level's rail and inside its outline.
//
// The best place jumps when the subject passes a corner or a door, so the goal goes there at a limited speed.
#pragma once

#include "goal.h"
#include "outline.h"

typedef struct {
    Outline outline;
    SidecamPath rail;
    Vec2 best, goal; // where the view belongs, and the goal on its way there
    bool changed;    // the level has other paths, and so the goal has jumped
    Vec2 zone_parts; // of the dead zone that is left, on screen: a rail leaves none across itself
} Route;

// `goal` is NULL while nothing is followed. The route then only holds `position` inside the outline.
// With `jumps`, the goal may jump, since a transition will cover it.
void sidecam__find_route(SidecamRouteState *state, const Frame *frame, const Subject *subject,
                         const Viewport *viewport, const Room *room, const Goal *goal, Vec2 position,
                         bool jumps, Route *route);

static inline void warp_route(SidecamRouteState *state, Vec2 shift) {
    state->wanted = add(state->wanted, shift);
    state->goal = add(state->goal, shift);
}
