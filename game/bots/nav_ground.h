// The map as a fighter's feet meet it. It is cut into columns half a unit apart. A column lists the heights
// at which a body does not fit (walls) and those at which it can stand (spots). A moving platform has spots
// at each of a row of stops along its path, though it is at only one of them at a time.
//
// Columns are made when first asked for and kept in a ring, so a map of any width costs the same.
#pragma once

#include "map/map.h"
#include "sim/rules.h"

#define NAV_SPACING 0.5
// The most that a walk climbs from one column to the next: the steepest slope.
#define NAV_STEP 0.66
// Pointers into columns stay good for as long as all that are asked for lie within this many.
enum { NAV_RING = 1024 };

typedef enum { NAV_WALK, NAV_RIDE, NAV_JUMP, NAV_WALL_JUMP, NAV_STEP_OFF, NAV_DROP_THROUGH } NavMoveKind;

// Names a spot even after its column has left the ring.
typedef struct {
    int column, index;
} NavSpotId;

typedef struct {
    NavMoveKind kind;
    NavSpotId to;
    double seconds;
    double goal_x, rise;  // in the air: where to steer, and how high to jump
    double shunned_until; // it failed, and is a last resort until this time
} NavMove;

typedef struct NavSpot {
    NavSpotId id;
    Vec2 feet;
    Surface surface;
    int platform, stop; // NOBODY and 0 on fixed ground
    bool explored;      // its moves are known
    ARRAY(NavMove) moves;

    // The last search's notes. A flag is true if it equals that search's number.
    unsigned seen, settled;
    unsigned crowded, roofed; // by a crate or fort
    double cost;              // seconds from the start
    const struct NavSpot *from;
    const NavMove *by;
} NavSpot;

typedef struct {
    double low, high; // heights of the feet
    Surface surface;  // on top
    bool steep;       // its top cannot be stood on
} NavWall;

typedef struct {
    int number;
    bool made;
    ARRAY(NavWall) walls; // upward, and apart
    ARRAY(NavSpot) spots;
} NavColumn;

typedef struct {
    const MapObject *object;
    Points stops;      // of its centre
    Box sweep;         // around the stops
    double round_trip; // seconds
} NavPlatform;

typedef struct {
    const Map *map;
    ARRAY(NavPlatform) platforms; // in the map's order
    NavColumn ring[NAV_RING];
    SolidIds found;
} NavGround;

NavGround *nav_ground_new(const Map *map);
void nav_ground_free(NavGround *ground);

static inline int nav_column_at(double x) {
    return (int)floor(x / NAV_SPACING + 0.5);
}

NavColumn *nav_column(NavGround *ground, int number);
NavSpot *nav_spot(NavGround *ground, NavSpotId id);
// The wall that feet at this height would be inside, or NULL.
const NavWall *nav_wall_at(const NavColumn *column, double height);
// The highest spot on fixed ground between two heights, or NULL.
NavSpot *nav_floor_between(NavColumn *column, double low, double high);
// The spot on a platform's stop that is nearest to x, or NULL if terrain is in the way.
NavSpot *nav_platform_spot(NavGround *ground, int platform, int stop, double x);
