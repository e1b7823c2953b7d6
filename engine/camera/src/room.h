// The room stage: finds the region, and the cell of the grid of rooms, that the subject is in.
#pragma once

#include "subject.h"

typedef struct {
    const SidecamRegion *region; // NULL if there is none
    Box bounds;                  // of the room; open if there is none
    bool confines;
    bool changed;    // the region or the room did, in this frame
    bool left;       // the subject has just walked out of a room
    double time;     // that the change takes
    unsigned events; // SidecamEvent bits
} Room;

Room sidecam__find_room(SidecamRoomState *state, const Frame *frame, const Subject *subject);

static inline SidecamRoom report_room(const SidecamRoomState *state) {
    const Vec2 cell = clamp_vec(state->cell, (Box){{INT32_MIN, INT32_MIN}, {INT32_MAX, INT32_MAX}});
    return (SidecamRoom){(int32_t)state->region - 1, (int32_t)cell.x, (int32_t)cell.y, state->time_left > 0};
}

static inline SidecamRoomState reset_room(const SidecamRoomState *state) {
    return (SidecamRoomState){.origin = state->origin};
}

// The events that a game may be waiting for.
static inline unsigned unsent_room_events(const SidecamRoomState *state) {
    return state->time_left > 0 ? SIDECAM_EVENT_ROOM_CHANGE_ENDED : 0u;
}

static inline void warp_room(SidecamRoomState *state, Vec2 shift) {
    state->probe = add(state->probe, shift);
    state->origin = add(state->origin, shift);
    state->bounds = box_moved(state->bounds, shift);
}
