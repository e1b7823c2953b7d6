// A level as plain shapes and markers, read from a Tiled map or an LDtk project. A unit is one tile unless
// MapOptions scales it, y points up, and the map's bottom-left corner is the origin.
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

typedef ARRAY(uint32_t) Indexes;

// From 0 to solid_count - 1.
typedef uint32_t SolidId;
typedef Indexes SolidIds;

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
    long line;               // in the map's file, for messages
    char *name, *class_name; // as they were typed; never NULL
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

typedef struct {
    char *name;
    bool solid;
} MapClass;

// The tile and object layers of one name, as a user may choose them to be solid.
typedef struct {
    char *name; // after those of its groups, as in "cave/walls"
    bool empty; // of anything that could be solid
    bool solid;
    bool candidate; // it is one of several that could be the ground
    bool chosen_by_class;
    bool is_sketched;        // the art shows it in a plain colour, until the ground is decided
    ARRAY(MapClass) classes; // of its tiles and objects
} MapLayer;

typedef struct MapTerrain MapTerrain;
typedef struct MapNotes MapNotes;
typedef struct MapArt MapArt;

typedef struct {
    char *name;            // the path or name that it was loaded by
    ARRAY(char *) files;   // every file read, images too, itself first; none if it is built in
    Properties properties; // such as "title" and "theme"
    Box extent;            // the map's rectangle, grown to hold all solids and spawns
    size_t solid_count;
    ARRAY(MapObject) objects; // in the file's order; there is always a spawn
    ARRAY(MapLayer) layers;
    bool foreign;       // it was made for another game
    bool undecided;     // several layers could be the ground, and none of them is solid yet
    double hero_height; // in tiles, of the object that is its spawn; 0 if that has no size
    double unit_pixels; // how many of its pixels high a unit is
    MapTerrain *terrain;
    MapArt *art; // see art.h; NULL if it has none, or none was asked for
    MapNotes *notes;
} Map;

// The player has a little room to spare where a hero this many units tall fits.
#define MAP_HERO_HEIGHT 2.0
// What MapOptions.hero_height may be, in tiles.
#define MAP_SHORTEST_HERO 0.25
#define MAP_TALLEST_HERO 64.0
#define MAP_OWN_HERO (-1.0)

typedef ARRAY(const char *) MapNames;

// Zeroed, it reads the map as it is.
typedef struct {
    bool chooses_solids; // `solids` takes the place of what the map says
    MapNames solids;     // each is LAYER or LAYER:CLASS
    bool remembered;     // the map may have changed since, so names that it lacks are no error
    bool can_ask;        // an undecided map is no error
    double hero_height;  // scales the map, so that this many tiles are MAP_HERO_HEIGHT units
    bool with_art;
} MapOptions;

// These return NULL on failure. `name` appears in messages.
Map *map_load(const char *path, Error *error);
Map *map_load_with(const char *path, const MapOptions *options, Error *error);
// Text can name no other file.
Map *map_load_text(const char *name, const char *text, size_t size, Error *error);
Map *map_load_text_with(const char *name, const char *text, size_t size, const MapOptions *options,
                        Error *error);
void map_free(Map *map);
// Whether a file's ending is one that maps have.
bool map_has_ending(const char *path);

Solid map_solid(const Map *map, SolidId id);
// Replaces the list with the solids whose boxes touch `area`, each once, always in the same order.
void map_find_solids(const Map *map, Box area, SolidIds *found);
// Replaces the list with the parts of a solid's outline that no other solid covers. Where outlines
// coincide, one solid reports the edge. One-way solids cover only each other. Takes about a microsecond
// for each neighbour, so keep the result.
void map_exposed_edges(const Map *map, SolidId id, Edges *edges);
// Whether the inside of `area` is free of solids, one-way ones aside.
bool map_is_clear(const Map *map, Box area);

// Raises `feet` until a body stands there clear of solids. False if the map has no such place above.
bool map_find_room(const Map *map, Vec2 *feet);

// The object of a kind that follows `after` (NULL for the first), or NULL when there are no more.
const MapObject *map_next_object(const Map *map, ObjectKind kind, const MapObject *after);
// Whether a point is inside a closed outline.
bool map_object_contains(const MapObject *object, Vec2 point);

// `name` may be several, with a space between each two. `otherwise` stands in for a property that is missing
// or of another type.
const char *property_text(const Properties *properties, const char *name, const char *otherwise);
double property_number(const Properties *properties, const char *name, double otherwise);
bool property_flag(const Properties *properties, const char *name, bool otherwise);
