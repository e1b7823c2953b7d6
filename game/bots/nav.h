// Finding the way across platforms. A search lists the spots that a fighter can reach, and how soon;
// the caller picks one and takes the first leg of the way there, then searches again.
//
// A search does a bounded amount of work, and learns a little more of the map each time.
#pragma once

#include "bots/nav_ground.h"
#include "sim/world.h"

typedef ARRAY(NavSpot *) NavSpots;

typedef struct {
    double estimate; // seconds for the whole way
    NavSpot *spot;
} NavLead;

typedef struct {
    const World *world;
    NavGround *ground;
    bool wall_jumps; // whether whoever is searching and walking knows how. Set it at any time
    double taste;    // any number but 0 makes some heights seem slower than others, which varies the routes
    unsigned search;
    Vec2 toward;
    ARRAY(NavLead) leads; // a heap
    NavSpots reached;
} Nav;

// A spot, by value.
typedef struct {
    NavSpotId id;
    Vec2 feet;
    int platform, stop;
} NavPlace;

// Walk or ride to `start`, then make the move. A leg that is only a walk has the kind NAV_WALK.
typedef struct {
    NavPlace start, end;
    NavMove move;
    bool last; // it ends at the goal
} NavLeg;

Nav nav_new(const World *world);
void nav_free(Nav *nav);

// The spot that a grounded fighter stands on, or the one under its crate or fort. NULL if there is none.
NavSpot *nav_locate(Nav *nav, const Fighter *fighter);
// Spreads out from `start`, furthest in the direction of `toward`. The list lasts until nav is next used
// somewhere else.
const NavSpots *nav_search(Nav *nav, NavSpot *start, Vec2 toward);
// Searches for one place alone, and returns the spot nearest to it that was reached. Where that is short of
// the place, a later search gets further.
NavSpot *nav_route(Nav *nav, NavSpot *start, Vec2 place);
// Whether one could stay at a spot of the last search: not on a brink, a platform, a crate or a fort,
// nor in a pit with no way out, unless the search was from or toward that pit.
bool nav_is_restful(Nav *nav, NavSpot *spot);
NavLeg nav_first_leg(const NavSpot *goal);
// A walk that needs no search.
NavLeg nav_leg_straight_to(Vec2 feet);
// Makes searches avoid a move that failed, for a while.
void nav_shun(Nav *nav, NavSpotId from, NavSpotId to);
