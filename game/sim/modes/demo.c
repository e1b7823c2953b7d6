// The demo: one fighter and the flyer for the camera to follow, and no match.
#include "sim/internals.h"

// The flyer stays where it is when the map is edited, if it still has room.
static void prepare(World *world) {
    const Box body = box_around(world->flyer.pose.position, (Vec2){FLYER_RADIUS / 2, FLYER_RADIUS / 2});
    if (!world->has_flyer || !map_is_clear(world->map, body))
        flyer_place(world);
}

const GameMode demo_mode = {.name = "demo",
                            .title = "Demo",
                            .help = "Try the camera",
                            .arenas = {"demo"},
                            .filming = FILM_TOUR,
                            .cylinders = true,
                            .safe_falls = true,
                            .prepare = prepare};
