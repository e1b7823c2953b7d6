// Keeps the view's centre on a path.
#pragma once

#include "plane.h"

// The place on the rail for `wanted`. Of two branches it takes the one that is nearer now and at `ahead`, and
// prefers that of `last`. Distances count as parts of `extent`. `direction` is the rail's there, at any
// length. Returns false for a bad path.
bool sidecam__fit_rail(SidecamPath rail, Vec2 extent, Vec2 ahead, Vec2 last, Vec2 *wanted, Vec2 *direction);

// Adds the half-planes that hold a view at `position` on the rail. They part toward the goal, so that the
// view rounds a bend, while the subject has a `speed` or the view a `lag` beyond its dead zone.
void sidecam__rail_planes(SidecamPath rail, Vec2 position, Vec2 goal, double speed, double lag,
                          Planes *planes);
