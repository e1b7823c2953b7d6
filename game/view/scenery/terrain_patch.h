// One square of terrain while it is being built. Every shape follows from its place in the world alone,
// so neighbouring squares meet exactly.
#pragma once

#include "view/scenery/terrain.h"

typedef struct {
    Vec2 from, to, normal; // as in Edge
    Surface surface;
    bool of_house;
} Border;

typedef struct {
    const Map *map;
    Brush brush;
    Box area;
    bool plain;            // seen from too far away for stones and trees
    ARRAY(Solid) solids;   // in and around the area, one-way ones aside
    ARRAY(Border) borders; // likewise, with the one-way ones
    ARRAY(const MapObject *) caves;
    ARRAY(Solid) cave_facets;
} Patch;

enum { DETAILED_SIZE = 8 }; // of a patch, so that its cells fit the bits of Chunk.opaque_cells
// How far down the ground and the water go on below the map.
#define FOOTING_DEPTH 400.0
// How far around a patch its solids and borders are known.
#define PATCH_MARGIN 4.5

bool border_is_floor(const Border *border);
Vec2 border_point(const Border *border, double part);
// Cuts a border into pieces about `length` long.
int border_pieces(const Border *border, double length);
// Exactly one patch owns each point, and builds what stands there.
bool patch_owns(const Patch *patch, Vec2 point);
bool patch_is_solid(const Patch *patch, Vec2 point);
bool patch_in_cave(const Patch *patch, Vec2 point);
// The distance to the nearest open air, up to PATCH_MARGIN.
double patch_depth(const Patch *patch, Vec2 point);
// How much of the sky the terrain above a point hides, 0 to 1.
double patch_shade(const Patch *patch, Vec2 point);

// Paints the parts of a convex, anticlockwise polygon that lie on the solids' front, `proud` of it.
void patch_paint_front(const Patch *patch, const Vec2 *points, const Color *colors, int count, double proud);

void patch_build_faces(const Patch *patch);
// `rock_cells` has the bits of Chunk.opaque_cells that are all rock.
void patch_build_water(const Patch *patch, uint64_t rock_cells);
void patch_build_wall(const Patch *patch, const Border *border);
// Also lists their facets in and around the area.
void patch_build_caves(Patch *patch);
// Over the faces.
void patch_build_house(const Patch *patch, const MapObject *house);
void patch_build_snow(const Patch *patch, const Border *floor);
void patch_build_icicles(const Patch *patch, const Border *ceiling);
void patch_build_planks(const Patch *patch, const Border *floor);
void patch_build_scenery(const Patch *patch, const Border *ground);
