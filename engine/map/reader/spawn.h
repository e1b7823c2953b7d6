// Makes sure that a map has somewhere to start.
#pragma once

#include "map/map.h"

// Lifts each spawn out of the terrain, or adds one if there is none. `solids` is the box around them all.
void spawns_settle(Map *map, Box solids);
