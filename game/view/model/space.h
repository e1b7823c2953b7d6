// Three dimensions, and repeatable randomness, for building the scene. The viewer is toward +z.
#pragma once

#include "core/geometry.h"
#include "core/random.h"

typedef struct {
    double x, y, z;
} Vec3;

static inline Vec3 vec3_at(Vec2 point, double z) {
    return (Vec3){point.x, point.y, z};
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b) {
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b) {
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_scale(Vec3 a, double factor) {
    return (Vec3){a.x * factor, a.y * factor, a.z * factor};
}

static inline double vec3_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// Zero stays zero.
static inline Vec3 vec3_unit(Vec3 a) {
    const double length = sqrt(vec3_dot(a, a));
    return length > 0 ? vec3_scale(a, 1 / length) : a;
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
