// Turns a leg of a route into running, jumping and ducking. It hops over whatever stands in the way, waits
// for moving platforms, steers back to ground when knocked off, and gives up a leg that is going nowhere.
#pragma once

#include "bots/nav.h"

typedef enum {
    WALKER_IDLE, // it wants a new leg
    WALKER_APPROACHING,
    WALKER_LEAVING, // making the move, but still on the ground
    WALKER_FLYING,
    WALKER_ARRIVED,
} WalkerState;

typedef struct {
    WalkerState state;
    NavLeg leg;
    double pace;    // of the running speed, where there is no gap to clear
    double seconds; // in this state
    double apex;    // the height that the present jump is for
    bool jumping;   // jump was held in the last tick
    bool waiting;   // for a moving platform
    double waited;  // seconds, since its last jump
    Vec2 anchor;    // where it last made headway
    double stalled; // seconds since then
} NavWalker;

// Idle, and at home where the fighter is.
NavWalker nav_walker_new(const Fighter *fighter);
void nav_walker_start(NavWalker *walker, NavLeg leg);
// Call every tick. Sets only `run`, `jump` and `duck`.
Command nav_walker_step(NavWalker *walker, Nav *nav, const Fighter *fighter);

// Whether a new leg can be started now.
bool nav_walker_is_free(const NavWalker *walker, const Fighter *fighter);
// Whether a jump that needs full speed is under way or just ahead.
bool nav_walker_needs_speed(const NavWalker *walker, const Fighter *fighter);
