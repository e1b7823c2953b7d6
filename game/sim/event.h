// What happened during a tick, as data for sounds, effects, the HUD and the camera.
#pragma once

#include "core/geometry.h"

// Each comment gives the meaning of `who`, then of `other` if it has one.
typedef enum {
    EVENT_JUMP,      // the fighter; at its feet
    EVENT_LAND,      // the fighter; at its feet, with strength from the speed of the fall
    EVENT_STEP,      // the fighter; at its feet, once a stride
    EVENT_DASH,      // the fighter; at its centre
    EVENT_SLIDE,     // the fighter, who has flopped onto its belly; at its feet
    EVENT_SKID,      // the fighter; where it rubs the ground or a wall, once a stride
    EVENT_WALL_JUMP, // the fighter; at the wall, with its normal as direction
    EVENT_TACKLE,    // a fighter who is bowled over; the one who slid into it
    EVENT_CATCH,     // the catcher; the thrower
    EVENT_CHARGED,   // the fighter, whose charge has just become full
    EVENT_THROW,     // the thrower; strength is the charge
    EVENT_BURST, // the thrower; the end of any snowball not caught, with the surface's normal as direction
    EVENT_HIT,   // the victim; the thrower
    EVENT_POINT_BLANK,  // likewise, with a hit that was close enough to hurt more
    EVENT_BLOCK,        // a fighter whom a hit did not hurt; the thrower
    EVENT_KNOCKOUT,     // the victim; who scored it, or NOBODY
    EVENT_RESPAWN,      // a fighter who has jumped to a new place: at each round's start too
    EVENT_SCOOP,        // the fighter, who has gained a snowball
    EVENT_FORT_CRUMBLE, // the thrower; a block is gone
    EVENT_PICKUP,       // the fighter; the PickupKind
    EVENT_TARGET,       // the thrower, who hit a practice target
    EVENT_FLAG_TAKE,    // the fighter; the flag's team
    EVENT_FLAG_DROP,    // the fighter; the flag's team
    EVENT_FLAG_RETURN,  // the fighter, or NOBODY; the flag's team. At the place that it leaves
    EVENT_CAPTURE,      // the fighter; the flag's team
    EVENT_RUMBLE,       // NOBODY; the moving avalanche, with strength from how near it is to someone
    EVENT_FINISH,       // a fighter who has finished the race
    EVENT_COUNTDOWN,    // NOBODY; the whole seconds left before the round
    EVENT_ROUND_START,  // NOBODY
    EVENT_SUDDEN_DEATH, // NOBODY
    EVENT_ROUND_END,    // NOBODY; the winning team
    EVENT_MATCH_END,    // NOBODY; the winning team. Comes in the same tick as the last EVENT_ROUND_END
    EVENT_KINDS
} EventKind;

typedef struct {
    EventKind kind;
    int who, other;
    Vec2 position;
    Vec2 direction;  // of unit length, or zero
    double strength; // 0 to 1
} Event;
