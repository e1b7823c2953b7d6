// Where solids are kept. Each is a shape and a position, so a million tiles share a few shapes.
#pragma once

#include "map/box_tree.h"
#include "map/convex.h"

typedef struct {
    Vec2 position;
    uint32_t shape, order;
} Placement;

struct MapTerrain {
    Solids shapes;
    ARRAY(Placement) placements;
    BoxTree tree;
};

void terrain_place(MapTerrain *terrain, size_t shape, Vec2 position);
// Call once, after the last solid is placed. Returns the box around them all.
Box terrain_index(MapTerrain *terrain);
void terrain_free(MapTerrain *terrain);
