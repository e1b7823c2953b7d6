// The zoom stage: eases the size and roll of the followed view. The size is the zoom chosen by the game,
// times the automatic one, and stops where the view fills its bounds.
#pragma once

#include "cues.h"
#include "room.h"

Viewport sidecam__zoom(SidecamZoomState *state, const Frame *frame, const Subject *subject, const Room *room,
                       const Cues *cues, bool by_hand);
// `pivot` may be NULL, for the subject.
void sidecam__choose_zoom(SidecamZoomState *state, double zoom, const Vec2 *pivot);

static inline SidecamZoomState reset_zoom(double chosen) {
    return (SidecamZoomState){.scale.value = 1, .chosen = chosen, .automatic_goal = 1, .right = {1, 0}};
}

static inline void warp_zoom(SidecamZoomState *state, Vec2 shift) {
    state->pivot = add(state->pivot, shift);
}
