// The follow stage: moves the follower by its law, or by hand, within the limits. What is shown is the
// follower plus any peek and transition.
#pragma once

#include "manual.h"
#include "view_limits.h"

// All that the earlier stages have found.
typedef struct {
    const Frame *frame;
    const Subject *subject;
    const Viewport *viewport;
    const Room *room;
    const ManualInput *hand;
    const Goal *goal; // NULL while nothing is followed
    const Route *route;
    const Limits *limits;
    bool reframed; // the goal has jumped for a reason other than a teleport
} FollowInput;

// Returns the centre that is shown, and leaves in `planes` those of the route near it.
Vec2 sidecam__follow(SidecamFollowState *state, const FollowInput *input, Planes *planes);

static inline SidecamFollowState follower_at(Vec2 position) {
    return (SidecamFollowState){.follower.position = position, .shown.position = position, .point = position};
}

static inline void warp_follow(SidecamFollowState *state, Vec2 shift) {
    state->follower.position = add(state->follower.position, shift);
    state->shown.position = add(state->shown.position, shift);
    state->point = add(state->point, shift);
    state->bounds = box_moved(state->bounds, shift);
}
