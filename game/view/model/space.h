// Three dimensions, and repeatable randomness, for building the scene. The viewer is toward +z.
#pragma once

#include "core/geometry.h"
#include "core/random.h"

#include <cglm/struct.h>

// A place or a size as it is written down: in doubles, since a map reaches further than floats stay exact.
// All arithmetic is cglm's, in floats, on places that have been made relative to something near.
typedef struct {
    double x, y, z;
} Vec3;

static inline Vec3 vec3_at(Vec2 point, double z) {
    return (Vec3){point.x, point.y, z};
}

static inline vec3s vec3_relative(Vec3 point, Vec2 origin) {
    return (vec3s){{(float)(point.x - origin.x), (float)(point.y - origin.y), (float)point.z}};
}

static inline vec3s vec3_floats(Vec3 point) {
    return vec3_relative(point, (Vec2){0, 0});
}

// 0 at `from`, 1 at `to`, with no corner at either.
static inline double smooth_step(double from, double to, double value) {
    const double part = clamp((value - from) / (to - from), 0, 1);
    return part * part * (3 - 2 * part);
}

// Moves toward a goal, covering all but 1/e of the way in `time` seconds.
static inline double ease_toward(double value, double goal, double time, double dt) {
    return mix(goal, value, exp(-dt / time));
}

// The same place and salt give the same numbers, so chunks that are built apart agree.
static inline Random random_at(int64_t x, int64_t y, unsigned salt) {
    Random random = {(uint64_t)x * 0xD1B54A32D192ED03u + (uint64_t)y * 0x8CB92BA72F3D8DD7u + salt};
    return (Random){random_bits(&random)};
}

// Smooth, from 0 to 1, with a new value at each whole x.
static inline double noise(double x, unsigned salt) {
    const double cell = floor(x);
    Random left = random_at((int64_t)cell, 0, salt), right = random_at((int64_t)cell + 1, 0, salt);
    return mix(random_between(&left, 0, 1), random_between(&right, 0, 1), smooth_step(0, 1, x - cell));
}
