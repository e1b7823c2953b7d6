// A small plan of a whole level: its solids, its rooms and the player.
#pragma once

#include "map/map.h"

// Zeroed, it is empty.
typedef struct {
    ARRAY(Box) runs; // of cells that hold solids, in units
    bool is_built;
} Overview;

// In points, for this width.
double overview_height(const Map *map, double width);
// On the canvas. The first call surveys the map, so free the overview when the map changes.
void overview_draw(Overview *overview, const Map *map, Box place, Vec2 player);
// The place in the level that a point of the plan shows.
Vec2 overview_to_world(const Map *map, Box place, Vec2 point);
void overview_free(Overview *overview);
