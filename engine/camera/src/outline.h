// Keeps a view inside a polygon, which may be concave.
//
// The view clears an edge by being wholly on the inner side of one line: the edge's own, or an upright or
// level line through one of its ends. Choosing one such half-plane for each edge in the way makes the problem
// convex.
#pragma once

#include "plane.h"

#include <sidecam/scene.h>

// Where the subject is heading, from where it is.
typedef struct {
    Vec2 soon;  // almost surely: the outline gives way rather than hide this
    Vec2 later; // probably: the goal allows for this
} LookAhead;

typedef struct {
    SidecamPath path; // empty if there is no outline
    double winding;   // 1 if it runs anticlockwise, else -1
    Vec2 extent;      // of the view
    double epsilon;
    Vec2 anchor;     // the subject, moved inside if it is not. Other positions here are relative to it
    LookAhead ahead; // short of any wall
    Box range;       // the centres that show both
} Outline;

// `margin` is the box round the subject that should be seen with it. Refuses a bad path, and then has none.
Outline sidecam__outline(SidecamPath path, Vec2 extent, Vec2 subject, Box margin, LookAhead ahead,
                         SidecamRefusal *refused);

// The centre nearest to `wanted` that shows the subject and nothing outside, or else the one that shows least
// outside. Of two ways round a corner it prefers that of `last`, and one that does not hinder the subject.
Vec2 sidecam__fit_outline(const Outline *outline, Vec2 wanted, Vec2 last);

// The same for a view that need only show the point `shown`. With no outline, or a bad one, it is `wanted`.
Vec2 sidecam__fit_level_outline(const SidecamLevel *level, Vec2 extent, Vec2 shown, Vec2 wanted, Vec2 last,
                                SidecamRefusal *refused);

// Adds the half-planes that hold a view at `position` inside on its way to `goal`, for edges within `reach`.
void sidecam__outline_planes(const Outline *outline, Vec2 position, Vec2 velocity, Vec2 goal, double reach,
                             Planes *planes);
