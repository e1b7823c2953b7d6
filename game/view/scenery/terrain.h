// A map's solids as rock with depth, capped with snow and dotted with trees.
#pragma once

#include "map/map.h"
#include "view/model/chunks.h"
#include "view/scenery/cover.h"

#include <sidecam/sidecam.h>

// The rock's extent in z.
#define TERRAIN_FRONT 0.55
#define TERRAIN_BACK (-3.0)
#define TERRAIN_CAVE_WALL (TERRAIN_BACK + 0.1)

// Adds the chunks that reach into `visible`, building those that are missing on `canvas`.
void terrain_sight(const Map *map, Chunks *chunks, Canvas *canvas, Box visible, const Eye *eye,
                   Sightings *sightings);

// What the rock and the caves hide from the bottom of the screen up. Call it after terrain_sight().
Cover terrain_cover(Chunks *chunks, const SidecamView *view);

// How far the snow at `z` lies above the floor that the physics knows. Good from -0.6 to 1.
double snow_height(double z);
