// All that moves is modelled afresh for each view of each frame, on a stage.
#pragma once

#include "sim/world.h"
#include "view/model/brush.h"

#define OUTLINE_PIXELS 2.6
#define THINNEST_OUTLINE 0.08

typedef struct {
    Brush brush;
    Box visible;
    const World *world;
    double blend; // through the last tick
    double time;  // seconds of animation
} Stage;

static inline bool stage_shows(const Stage *stage, Vec2 point, double reach) {
    return box_contains(box_grow(stage->visible, reach), point);
}

// A brush at a point on the play plane, lit so that colours can be told apart by night.
static inline Brush stage_spotlight(const Stage *stage, Vec2 point) {
    Brush brush = brush_at(stage->brush, point, 0);
    brush.spotlight = brush.canvas->theme->spotlight;
    return brush;
}

// The same with an outline, for whatever a player steers.
static inline Brush stage_outlined(const Stage *stage, Vec2 point) {
    Brush brush = stage_spotlight(stage, point);
    brush.outline = clamp(OUTLINE_PIXELS * brush.canvas->pixel, THINNEST_OUTLINE, 1.25 * THINNEST_OUTLINE);
    return brush;
}

// The shadow of something whose underside is at `base`, on whatever lies below.
void stage_shadow(const Stage *stage, Vec2 base, double half_width);
// Crates, moving platforms and forts.
void stage_props(const Stage *stage);
void stage_flyer(const Stage *stage);
// The demo's grey cylinder, standing on `feet`. `look` is -1 to 1, and `stretch` 0 at rest.
void stage_cylinder(const Stage *stage, Vec2 feet, double look, double stretch);
void stage_signs(const Stage *stage);
// Pickups and practice targets.
void stage_pickups(const Stage *stage);
void stage_snowballs(const Stage *stage);
void stage_throw_preview(const Stage *stage, const Fighter *fighter);
void stage_snowfall(const Stage *stage, Vec2 view_size);

// A snowball at the brush's origin.
void snowball_build(Brush brush, double radius);
