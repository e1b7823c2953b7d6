// Half-planes that the view's centre must stay in.
#pragma once

#include "maths.h"

typedef struct {
    Vec2 normal;      // toward the allowed side
    double clearance; // of the origin
} Plane;

enum { MAX_PLANES = 8 };

typedef struct {
    Vec2 origin;
    int count;
    Plane items[MAX_PLANES];
    Vec2 growth;       // of the view's extent, a second. It moves those that are an outline's toward the view
    int outline_count; // those come first
} Planes;

static inline double clearance_at(Plane plane, Vec2 offset) {
    return plane.clearance + dot(plane.normal, offset);
}

// When the list is full, the nearest are kept.
static inline void add_plane(Planes *planes, Plane plane) {
    Plane *furthest = planes->items;
    for (Plane *other = planes->items; other < planes->items + planes->count; other++) {
        if (same(other->normal, plane.normal)) {
            other->clearance = min(other->clearance, plane.clearance);
            return;
        }
        furthest = other->clearance > furthest->clearance ? other : furthest;
    }
    if (planes->count < MAX_PLANES)
        planes->items[planes->count++] = plane;
    else if (plane.clearance < furthest->clearance)
        *furthest = plane;
}
