// A level as plain shapes and markers, read from a Tiled TMX file. Lengths are counted in tiles, y points
// up, and the map's bottom-left corner is the origin.
//
// Terrain is a set of *solids*: small convex polygons, which may touch and overlap. There can be a
// million, so ask for those near a place, and for the parts of their edges that meet open air:
//
//     SolidIds found = {0};
//     map_find_solids(map, view, &found);
//     for (size_t i = 0; i < found.count; i++)
//         draw(map_solid(map, found.items[i]));
//
// All else is an *object*: a spawn, a crate, a camera region. A map never changes once it is loaded.
#pragma once

#include "core/error.h"
#include "core/geometry.h"
#include "core/memory.h"

#include <stdint.h>

typedef enum { SURFACE_SOLID, SURFACE_ICE, SURFACE_ONE_WAY } Surface;

#define SOLID_MOST_POINTS 8
// No solid is wider or taller than this.
#define SOLID_LARGEST_SIZE 32.0

typedef struct {
    Vec2 points[SOLID_MOST_POINTS]; // convex and anticlockwise
    int count;
    Surface surface;
    bool is_box; // it fills `box`, and its points start at box.min
    Box box;
} Solid;

// From 0 to solid_count - 1.
typedef uint32_t SolidId;
typedef ARRAY(SolidId) SolidIds;

// A part of a solid's outline with open air on its right: a floor runs from right to left.
typedef struct {
    Vec2 from, to;
    Vec2 normal; // into the air
    int side;    // it lies between the solid's points[side] and the next
} Edge;
typedef ARRAY(Edge) Edges;

typedef enum {
    OBJECT_SPAWN, // a body stands clear of the terrain with its feet at `feet`
    OBJECT_CRATE,
    OBJECT_MOVING_PLATFORM,
    OBJECT_FORT,
    OBJECT_PICKUP,
    OBJECT_FLAG,
    OBJECT_FINISH,
    OBJECT_SIGN,        // its words are the property "text"
    OBJECT_HOUSE_FRONT, // the terrain inside its box is drawn as a house
    OBJECT_CAVE,        // an area with a wall drawn behind it
    OBJECT_BOUNDS,
    OBJECT_REGION,
    OBJECT_CUE,
    OBJECT_RAIL,
    OBJECT_TRIGGER, // an area that sets off a camera effect
    OBJECT_KIND_COUNT
} ObjectKind;

// Tiled's custom properties. Names are in lower case.
typedef struct {
    char *name, *value;
} Property;
typedef ARRAY(Property) Properties;

typedef ARRAY(Vec2) Points;

typedef struct {
    ObjectKind kind;
    long line;  // in the map's file, for messages
    char *name; // never NULL
    Properties properties;

    Points outline; // one point, an open line, or a closed anticlockwise polygon that may be concave
    bool closed;
    Box box;      // around the outline
    Vec2 centre;  // of the rectangle that was drawn
    Vec2 size;    // of that rectangle before it was turned; crates, forts and platforms always have one
    double angle; // radians anticlockwise
    Vec2 feet;    // the middle of the box's bottom edge

    // Only for moving platforms, but that a trigger's path is the outline of its `target`, if it has one.
    Points path;  // of its centre: two or more points, the first being `centre`
    bool loops;   // from the last point it goes on to the first, instead of turning back
    double speed; // units a second
    Surface surface;
} MapObject;

typedef struct MapTerrain MapTerrain;
typedef struct MapNotes MapNotes;

typedef struct {
    char *name;            // the path or name that it was loaded by
    ARRAY(char *) files;   // every file read, itself first, to watch for changes; none if it is built in
    Properties properties; // such as "title" and "theme"
    Box extent;            // the map's rectangle, grown to hold all solids and spawns
    size_t solid_count;
    ARRAY(MapObject) objects; // in the file's order; there is always a spawn
    MapTerrain *terrain;
    MapNotes *notes;
} Map;

// These return NULL on failure. `name` appears in messages.
Map *map_load(const char *path, Error *error);
// Text can name no other file.
Map *map_load_text(const char *name, const char *text, size_t size, Error *error);
void map_free(Map *map);

Solid map_solid(const Map *map, SolidId id);
// Replaces the list with the solids whose boxes touch `area`, each once, always in the same order.
void map_find_solids(const Map *map, Box area, SolidIds *found);
// Replaces the list with the parts of a solid's outline that no other solid covers. Where outlines
// coincide, one solid reports the edge. One-way solids cover only each other. Takes about a microsecond
// for each neighbour, so keep the result.
void map_exposed_edges(const Map *map, SolidId id, Edges *edges);
// Whether the inside of `area` is free of solids, one-way ones aside.
bool map_is_clear(const Map *map, Box area);

// The object of a kind that follows `after` (NULL for the first), or NULL when there are no more.
const MapObject *map_next_object(const Map *map, ObjectKind kind, const MapObject *after);
// Whether a point is inside a closed outline.
bool map_object_contains(const MapObject *object, Vec2 point);

// `otherwise` stands in for a property that is missing or of another type.
const char *property_text(const Properties *properties, const char *name, const char *otherwise);
double property_number(const Properties *properties, const char *name, double otherwise);
bool property_flag(const Properties *properties, const char *name, bool otherwise);
