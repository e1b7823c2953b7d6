// The 3D winter picture of a map and of the world that plays in it.
//
// Each frame: scene_notice() after every tick, scene_update() once, then scene_draw() for each view.
// The scene only reads the world, and draws no text.
#pragma once

#include "map/map.h"
#include "render/renderer.h"
#include "sim/world.h"
#include "view/art/painter.h"

#include <sidecam/sidecam.h>

typedef struct Scene Scene;

typedef struct {
    const SidecamView *view; // its aspect should be the viewport's
    PixelRect viewport;
    // For a split screen: only the side that `split_normal` points to is drawn, of the line through
    // `split_point`. Both are in pixels from the viewport's centre, y up. A zero normal draws it all.
    Vec2 split_point, split_normal;
    // If set, a grey cylinder centred here replaces the players and the flyer: for replaying a trace.
    const Vec2 *stand_in;
    // Lowers the backdrop, in half heights of the viewport: for a camera that keeps the ground low.
    double horizon_drop;
} SceneShot;

// The renderer and the map must outlive the scene. For a new map or a new world, make a new scene.
Scene *scene_create(Renderer *renderer, const Map *map);
void scene_destroy(Scene *scene);

// Draws the map's own art, which it must have, in place of the winter scene. Fills `problem` once if an image
// cannot be drawn.
void scene_set_art(Scene *scene, bool shown, ArtStyle style, Error *problem);

// For a cut to another time: drops the effects, and poses the fighters at once.
void scene_cut(Scene *scene, const World *world);
// Starts the effects of the last tick's events.
void scene_notice(Scene *scene, const World *world);
// Animates by `dt` seconds (0 while paused), and poses the world `blend` of the way through the last tick.
void scene_update(Scene *scene, const World *world, double blend, double dt);
// Draws the world that the last scene_update() posed, which must not have ticked since.
// Call between renderer_begin_frame() and renderer_end_frame().
void scene_draw(Scene *scene, const SceneShot *shot);
