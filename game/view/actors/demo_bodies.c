// The two things that the demo's camera follows.
#include "view/actors/stage.h"

void stage_cylinder(const Stage *stage, Vec2 feet, double look, double stretch) {
    const double radius = FIGHTER_WIDTH / 2, top = FIGHTER_HEIGHT, bevel = 0.06;
    const Color grey = RGB(0x969AA2), pale = RGB(0xC4C7CD), dark = RGB(0x6A6E7A);
    const Ring rings[] = {{0, top, pale},
                          {radius - bevel, top, pale},
                          {radius, top - bevel, pale},
                          {radius, top - 0.12, grey},
                          {radius, 0.6, grey},
                          {radius, bevel, dark},
                          {radius - bevel, -0.02, dark},
                          {0, -0.02, dark}};
    const double width = 1 - 0.45 * stretch;
    const Brush brush = brush_scale(stage_outlined(stage, feet), width, 1 + stretch, width);
    brush_lathe(brush, rings, COUNT_OF(rings));
    for (int side = -1; side <= 1; side += 2) {
        const Brush eye = brush_move(brush_turn_y(brush, 0.55 * look + 0.33 * side), 0, 1.36, radius + 0.01);
        brush_disc(brush_scale(eye, 1, 1.35, 1), 0.11, SNOW, SNOW);
        brush_disc(brush_scale(brush_move(eye, 0.03 * look, 0, 0.01), 1, 1.35, 1), 0.062, INK, INK);
    }
    stage_shadow(stage, feet, radius);
}

// A toy rocket, whose flame grows with its speed.
void stage_flyer(const Stage *stage) {
    const Flyer *flyer = &stage->world->flyer;
    const Vec2 centre = pose_position(flyer->pose, stage->blend);
    if (!stage_shows(stage, centre, 2))
        return;
    const Color red = RGB(0xE2483A), cream = RGB(0xFFF4DE), flame = RGB(0xFF9A2E);
    const Brush brush =
        brush_turn_z(stage_outlined(stage, centre), pose_angle(flyer->pose, stage->blend) - PI / 2);
    const Ring hull[] = {{0, 0.66, red},      {0.16, 0.5, red},     {0.26, 0.3, red},    {0.26, 0.3, cream},
                         {0.31, 0.02, cream}, {0.27, -0.25, cream}, {0.17, -0.44, IRON}, {0, -0.44, IRON}};
    brush_lathe(brush, hull, COUNT_OF(hull));
    brush_disc(brush_move(brush, 0, 0.06, 0.315), 0.15, IRON, IRON);
    brush_disc(brush_move(brush, 0, 0.06, 0.325), 0.11, SNOW, ICE);
    for (int side = -1; side <= 1; side += 2)
        brush_block(brush_turn_z(brush_move(brush, 0.31 * side, -0.38, 0), 0.6 * side),
                    (Vec3){0.085, 0.23, 0.04}, red);
    const double length =
        (0.22 + fmin(0.7, 0.06 * vec2_length(flyer->velocity))) * (1 + 0.2 * sin(47 * stage->time));
    Brush fire = brush_move(brush, 0, -0.44, 0);
    fire.outline = 0;
    fire.haze = color_fade(LAMPLIGHT, 0.45);
    brush_lathe(fire, (Ring[]){{0.1, 0, cream}, {0.15, -0.3 * length, flame}, {0, -length, red}}, 3);
    brush_glow(brush_move(fire, 0, -0.4 * length, 0.2), 0.3 + 0.4 * length, color_fade(flame, 0.45));
    stage_shadow(stage, (Vec2){centre.x, centre.y - FLYER_RADIUS}, FLYER_RADIUS);
}
