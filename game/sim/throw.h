// A fighter's throw.
#pragma once

#include "sim/ballistics.h"
#include "sim/world.h"

// Where throws start: on the fighter's axis, lower when ducking.
Vec2 throw_origin(const Fighter *fighter);
// The throw that the fighter would make by letting go now.
Arc throw_arc(const Fighter *fighter);

// Adds a snowball as if this fighter had thrown it with this charge, and takes no ammo.
void world_launch_snowball(World *world, int thrower, Arc arc, double charge);
