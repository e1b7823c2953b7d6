// What one fighter is asked to do for one tick. Keyboards, pads, bots and tests all play through this.
// Buttons are held states: the simulation finds the presses and releases. A zeroed Command stands still.
#pragma once

#include "core/geometry.h"

typedef struct {
    double run;  // -1 (left) to 1 (right)
    bool jump;   // a press jumps, from the ground or a wall, and letting go early makes the jump lower
    bool duck;   // crouches; a jump from a crouch drops through a one-way platform
    bool dash;   // a press dashes the way it runs, or else the way it faces
    bool slide;  // holding slides on the belly
    bool charge; // holding charges a throw, and letting go throws
    bool scoop;  // stops and gathers snowballs; so does `charge` with none left
    bool aiming; // false: throw ahead and a little upward
    Vec2 aim;    // the world point that the snowball sets off toward
    bool fly;    // the demo's flyer heads for `fly_goal`; read from the first command only
    Vec2 fly_goal;
} Command;
