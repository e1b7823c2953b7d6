// The shots stage: chooses between following and the shots, and blends when the choice changes.
#pragma once

#include "room.h"

typedef struct {
    SidecamPose pose;
    bool active;     // a shot, or a blend to or from one, is on screen
    bool cut;        // the pose has jumped
    unsigned events; // SidecamEvent bits
} ShotResult;

// `started` is false for the first update, which blends from nothing. With `cut`, the followed pose has
// jumped.
ShotResult sidecam__update_shots(SidecamShotState *state, const Frame *frame, const Room *room,
                                 SidecamPose followed, bool started, bool cut);
// With `next`, the look waits for those before it; otherwise it replaces them.
SidecamRefusal sidecam__add_look(SidecamShotState *state, SidecamShot shot, double hold, bool next);

// A split screen reads the pose.
static inline SidecamShotState reset_shots(const SidecamShotState *state) {
    return (SidecamShotState){.pose = state->pose,
                              .finished_shot = state->source != 0 ? state->shot : state->finished_shot};
}

// The events that a game may be waiting for.
static inline unsigned unsent_shot_events(const SidecamShotState *state) {
    return (state->source != 0 ? SIDECAM_EVENT_SHOT_FINISHED : 0u) |
           (state->source != 0 || state->arriving ? SIDECAM_EVENT_FOLLOWING_RESUMED : 0u);
}

static inline void warp_shots(SidecamShotState *state, Vec2 shift) {
    state->pose.centre = add(state->pose.centre, shift);
    state->from.centre = add(state->from.centre, shift);
    for (uint32_t i = 0; i < state->look_count; i++)
        state->looks[i].shot.centre = add(state->looks[i].shot.centre, shift);
}
