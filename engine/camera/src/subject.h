// The subject stage: reduces the target or the group to a position, a velocity and a body.
#pragma once

#include "frame.h"

typedef SidecamSubjectState Subject;

// `zoom` is as the last frame left it.
void sidecam__track_subject(Subject *subject, const Frame *frame, const SidecamZoomState *zoom);

// The position chooses the room, even if there is nothing to follow.
static inline Subject reset_subject(const Subject *subject) {
    return (Subject){.position = subject->position};
}

static inline void warp_subject(Subject *subject, Vec2 shift) {
    subject->position = add(subject->position, shift);
}
