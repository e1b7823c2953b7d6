// Where markers for things out of view sit on the edge of a shot. All places are in the canvas's points.
#pragma once

#include "core/geometry.h"

typedef struct {
    Box area;                       // that the markers' centres stay in
    Vec2 split_point, split_normal; // they also stay on the normal's side of this line, unless it is zero
    double spacing;                 // the least distance between two
} MarkerRoom;

typedef struct {
    Vec2 target;
    Vec2 place; // the result
} Marker;

// Puts each where the line from the room's middle to its target leaves the room, and slides apart those that
// would overlap.
void markers_place(const MarkerRoom *room, Marker *markers, int count);
