// Decides where the follower belongs after its goal has jumped.
#pragma once

#include "follow.h"
#include "law.h"

typedef struct {
    Vec2 size;    // the part of the point's step that is no motion
    double share; // 0 if there is no jump, rising to 1
    double time;  // that the transition takes
} Jump;

Jump sidecam__find_jump(const SidecamFollowState *state, const FollowInput *input, const Law *law);
Vec2 sidecam__position_after_jump(const SidecamFollowState *state, const FollowInput *input, const Law *law,
                                  Vec2 jump);
