// What `snowfight check` says of a map.
#pragma once

#include "map/map.h"

#include <stdio.h>

// Prints `name value` lines: size, solid layers, solid_area, objects, spawns, what was ignored, and warnings.
void map_report(const Map *map, FILE *out);

// In square units, with overlaps counted once.
double map_solid_area(const Map *map);
