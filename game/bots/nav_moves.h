// The ways from one spot to another. Jumps and drops are found by trying them: a rough copy of the fighter's
// flight is flown through the columns, with the same steering that a bot will use in earnest.
#pragma once

#include "bots/nav_ground.h"

#define NAV_FULL_RISE (JUMP_SPEED * JUMP_SPEED / (2 * GRAVITY))
#define NAV_HOP_RISE 1.7
// No move ends more columns than this from its start.
enum { NAV_LONGEST_MOVE = 40 };

typedef struct {
    Vec2 feet, velocity;
    double goal_x;
    double apex; // jump is held until the feet will coast to this height
    double seconds;
} NavFlight;

// The `run` of a command that stops a body `gap` further on.
double nav_steer(double gap, double speed, double acceleration);
bool nav_holds_jump(double height, double upward_speed, double apex);

// Flies to the end, and returns the fixed ground there. NULL if that is a brink, or there is none.
NavSpot *nav_fly(NavGround *ground, NavFlight *flight);
// No take-off is exact: whether a flight made a little too weakly or too strongly ends on the same ground.
bool nav_forgives_error(NavGround *ground, NavFlight flight, const NavSpot *landing);
// Where a walk of some columns to the right (left if negative) ends, or NULL at a wall or a drop.
NavSpot *nav_walk(NavGround *ground, NavSpot *from, int columns);
// Whether one can walk straight from one spot to the other, or both are on one platform. Either may be NULL.
bool nav_same_ground(NavGround *ground, NavSpot *from, const NavSpot *to);
// -1 or 1 if the ground ends on that side of the spot, or 0.
int nav_brink(NavGround *ground, NavSpot *spot);
// Fills in the spot's moves.
void nav_explore(NavGround *ground, NavSpot *spot);
