// A fighter's animation. There are no key frames: every joint eases toward what the fighter is doing.
#pragma once

#include "view/actors/stage.h"

enum { SCARF_LINKS = 6 };
typedef enum { NEAR_SIDE, FAR_SIDE } BodySide;

// Zeroed, it stands facing the viewer. Limbs hang at angle 0, and swing backward as it grows.
typedef struct {
    double turn;                   // -1 (left) to 1 (right)
    double stride;                 // the phase of the run
    double stretch, stretch_speed; // a spring: below 0 it is squashed
    double crouch, fallen, cheer;  // 0 to 1
    double prone;                  // 0 to 1, on its belly
    double slope;                  // the ground's angle
    double tumble;                 // what is left of a somersault, in radians
    double lift;                   // of the body, by a stride or a hop
    double sink;                   // to the ground, on a slope
    double bow, nod;               // of the trunk and the head, forward
    double legs[2], arms[2];       // by BodySide; the near arm throws
    Vec2 scarf[SCARF_LINKS];       // the direction of each link
} Puppet;

void puppet_notice(Puppet *puppet, const Event *event);
void puppet_update(Puppet *puppet, const World *world, const Fighter *fighter, double time, double dt);
// Builds the fighter with that index: a child in a parka, or in the demo the grey cylinder.
void puppet_stage(const Puppet *puppet, const Stage *stage, int index);
