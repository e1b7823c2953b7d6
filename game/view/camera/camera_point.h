// Between the engine's points and libsidecam's.
#pragma once

#include "core/geometry.h"

#include <sidecam/sidecam.h>

#define PEEK_DISTANCE 5.0 // units on screen, with a key or a stick held fully

static inline SidecamVec2 to_camera(Vec2 point) {
    return (SidecamVec2){point.x, point.y};
}

static inline Vec2 from_camera(SidecamVec2 point) {
    return (Vec2){point.x, point.y};
}
