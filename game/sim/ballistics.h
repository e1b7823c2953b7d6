// How a snowball flies. Its path is an exact parabola, so the preview, the aim assist and the bots can all
// know it beforehand.
#pragma once

#include "core/geometry.h"
#include "sim/rules.h"

typedef struct {
    Vec2 origin, velocity;
} Arc;

// An arc, as far as a mark.
typedef struct {
    Arc arc;
    double seconds;
} Flight;

// For a charge from 0 to 1. The thrower's own speed is not added.
double throw_speed(double charge);

// `seconds` may be negative.
Vec2 arc_point(Arc arc, double seconds);
Vec2 arc_velocity(Arc arc, double seconds);

// Two arcs of one speed pass through a mark; `lob` picks the higher. Fails if the mark is out of reach.
bool flight_to(Vec2 origin, Vec2 mark, double speed, bool lob, Flight *flight);
// The elevation in radians of the lower arc to a mark `gap` away, or of the one that comes nearest.
double elevation_to(Vec2 gap, double speed);
