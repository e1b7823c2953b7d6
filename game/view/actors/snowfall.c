// Falling snow has no state: one tile of flakes is repeated over the world, and slides with time.
#include "view/actors/stage.h"

#define TILE 20.0
#define NEAREST 6.0
#define FURTHEST (-7.0)
#define USUAL_AREA 800.0 // in wider views the flakes thin out, to keep their number
enum { FLAKES_PER_TILE = 85, SALT_FLAKES = 80 };

void stage_snowfall(const Stage *stage, Vec2 view_size) {
    const Box area = box_grow(stage->visible, 0.1 * view_size.x);
    const double flakes = FLAKES_PER_TILE * (stage->brush.canvas->fine ? 2.2 : 1) *
                          fmin(1, USUAL_AREA / (view_size.x * view_size.y));
    Random random = {SALT_FLAKES};
    for (int i = 0; i + 1 <= flakes; i++) {
        const double speed = random_between(&random, 1, 2.2), z = random_between(&random, FURTHEST, NEAREST);
        const double sway = 0.5 * sin(0.8 * speed * stage->time + i),
                     radius = random_between(&random, 0.055, 0.115);
        const double x = random_between(&random, 0, TILE) + 0.35 * speed * stage->time + sway;
        const double y = random_between(&random, 0, TILE) - speed * stage->time;
        const Color color = color_fade(SNOW, 0.9 * fmin(1, (flakes - i) / 8));
        const Vec2 first = {x + TILE * ceil((area.min.x - x) / TILE),
                            y + TILE * ceil((area.min.y - y) / TILE)};
        for (int row = 0; first.y + row * TILE < area.max.y; row++)
            for (int column = 0; first.x + column * TILE < area.max.x; column++)
                brush_glow(brush_move(stage->brush, first.x + column * TILE, first.y + row * TILE, z), radius,
                           color);
    }
}
