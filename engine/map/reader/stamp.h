// What a solid tile puts in a cell: it fills it, or adds shapes.
#pragma once

#include "map/reader/merge.h"
#include "map/reader/tileset.h"
#include "map/reader/traits.h"

typedef struct {
    Surface surface;
    Vec2 cell; // pixels; zero until the stamp is made
    Fill fill;
    uint32_t first_shape, shape_count; // among the terrain's shapes, relative to the top left of the cell
} Stamp;

// Makes the stamp, unless it is already for that surface and cell.
void stamp_update(Reader *reader, const Node *at, Tile tile, Surface surface, Vec2 cell, Stamp *stamp);
