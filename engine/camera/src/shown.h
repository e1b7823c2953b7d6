// What is shown: the follower, plus the player's peek and any transition.
#pragma once

#include "follow.h"

// Starts with the whole of any peek.
void sidecam__settle_shown(SidecamFollowState *state, const FollowInput *input, const Planes *planes);

// It crosses no limit that it is inside. It is left to the transition to bring it inside the others.
void sidecam__move_shown(SidecamFollowState *state, const FollowInput *input, const Brake *brake,
                         const Planes *planes);
