// What moves the follower, before any limit: its law, a hand, a zoom, or an axis's mode. Each returns a step.
#pragma once

#include "follow.h"
#include "law.h"

// `jump` is the part of the point's step that was no motion.
Vec2 sidecam__step_by_law(SidecamFollowState *state, const FollowInput *input, const Law *law, Vec2 jump);
// A drag, a push, or else a coast to rest.
Vec2 sidecam__step_by_hand(SidecamFollowState *state, const FollowInput *input);
// Keeps the zoom's pivot, or else the subject, in its place on screen.
Vec2 sidecam__step_by_zoom(const FollowInput *input, Vec2 position);
// A locked or scrolling axis replaces the step, and a one-way axis takes out any of it that goes back.
Vec2 sidecam__step_by_axis_modes(const FollowInput *input, Vec2 velocity, Vec2 step);

static inline Vec2 drag_step(const FollowInput *input) {
    const Vec2 drag = input->hand->drag, half = input->viewport->half;
    return to_world(&input->viewport->axes, (Vec2){-drag.x * half.x, -drag.y * half.y});
}
