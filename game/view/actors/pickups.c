// Each kind of pickup has a shape as well as a colour. A kind with no shape of its own is a gem.
#include "view/actors/stage.h"

static void build_gem(Brush brush, Color color) {
    const Ring rings[] = {
        {0, 0.3, SNOW}, {0.2, 0.3, color}, {0.34, 0.1, color}, {0.34, 0.1, color}, {0, -0.38, color}};
    brush_lathe(brush, rings, COUNT_OF(rings));
}

static void build_mug(Brush brush, Color color) {
    const Ring rings[] = {{0, 0.42, SNOW},     {0.12, 0.33, SNOW},   {0.23, 0.24, SNOW},  {0.26, 0.22, color},
                          {0.26, 0.22, color}, {0.24, -0.24, color}, {0.17, -0.3, color}, {0, -0.3, color}};
    brush_lathe(brush, rings, COUNT_OF(rings));
    for (int i = -1; i <= 1; i++)
        brush_block(brush_move(brush_turn_z(brush_move(brush, 0.25, -0.03, 0), 1.2 * i), 0.13, 0, 0),
                    (Vec3){0.035, 0.11, 0.04}, color);
    brush_block(brush_move(brush, 0, -0.03, 0.26), (Vec3){0.13, 0.04, 0.01}, SNOW);
    brush_block(brush_move(brush, 0, -0.03, 0.26), (Vec3){0.04, 0.13, 0.01}, SNOW);
}

static void build_triple(Brush brush, Color color) {
    for (int i = 0; i < 3; i++)
        brush_ball(brush_at(brush, vec2_rotate((Vec2){0, 0.22}, 2 * PI * i / 3), 0), 0.17,
                   color_mix(color, SNOW, 0.75));
}

static void build_giant(Brush brush, Color color) {
    brush_ball(brush, 0.37, color_mix(color, SNOW, 0.75));
}

static void build_shield(Brush brush, Color color) {
    for (int layer = 0; layer < 2; layer++) {
        const double size = layer ? 0.75 : 1;
        const Brush plate = brush_scale(brush_move(brush, 0, 0, 0.04 * layer), size, size, size);
        const Vec3 top = {0, 0.38, 0.1}, tip = {0, -0.42, 0.1};
        const Color paint = layer ? color : SNOW;
        brush_facet(&plate, (Vec3[]){top, {-0.33, 0.27, 0}, {-0.28, -0.14, 0}, tip}, 4, paint);
        brush_facet(&plate, (Vec3[]){top, tip, {0.28, -0.14, 0}, {0.33, 0.27, 0}}, 4,
                    color_scale(paint, 0.9));
    }
}

static void build_boot(Brush brush, Color color) {
    brush_rod(brush_move(brush, -0.1, -0.25, 0), 0.16, 0.5, color);
    brush_rod(brush_move(brush, -0.1, 0.2, 0), 0.2, 0.14, SNOW);
    brush_ball(brush_scale(brush_move(brush, 0.05, -0.17, 0), 1.9, 0.9, 1), 0.16, color);
    brush_block(brush_move(brush, 0.04, -0.29, 0), (Vec3){0.31, 0.035, 0.16}, SNOW);
}

static void (*const shapes[PICKUP_KINDS])(Brush, Color) = {
    [PICKUP_COCOA] = build_mug,     [PICKUP_TRIPLE] = build_triple, [PICKUP_GIANT] = build_giant,
    [PICKUP_SHIELD] = build_shield, [PICKUP_BOOTS] = build_boot,
};

static void stage_pickup(const Stage *stage, const Pickup *pickup) {
    const Color color = color_from_hex(pickup_types[pickup->kind].colour);
    const double beat = 2.6 * stage->time + pickup->position.x;
    Brush brush = brush_move(stage_spotlight(stage, pickup->position), 0, 0.1 * sin(beat), 0);
    brush.spotlight = 1;
    // A dark badge makes it stand out against snow and sky alike.
    brush_disc(brush_move(brush, 0, 0, -0.2), 0.56, color_mix(INK, color, 0.45), color_mix(INK, color, 0.12));
    brush_disc(brush_move(brush, 0, 0, -0.22), 0.63, color, color);
    brush_glow(brush_move(brush, 0, 0, -0.3), 1.2 + 0.1 * sin(2 * beat), color_fade(color, 0.7));
    (shapes[pickup->kind] ? shapes[pickup->kind] : build_gem)(brush_turn_y(brush, 0.5 * sin(0.8 * beat)),
                                                              color);
    stage_shadow(stage, (Vec2){pickup->position.x, pickup->position.y - PICKUP_RADIUS}, 0.35);
}

static void stage_target(const Stage *stage, const Target *target) {
    enum { BANDS = 5 };
    const double pop = 1 - exp(-9 * target->age) * cos(16 * target->age);
    const Brush brush = brush_turn_y(stage_spotlight(stage, target->position), 0.35 * sin(2 * target->age));
    for (int i = BANDS; i > 0; i--) {
        const Color color = i % 2 ? (Color)RGB(0xE2483A) : SNOW;
        brush_disc(brush_move(brush, 0, 0, -0.01 * i), pop * TARGET_RADIUS * i / BANDS, color,
                   color_scale(color, 0.93));
    }
    stage_shadow(stage, (Vec2){target->position.x, target->position.y - TARGET_RADIUS}, 0.4);
}

void stage_pickups(const Stage *stage) {
    const World *world = stage->world;
    for (size_t i = 0; i < world->pickups.count; i++)
        if (world->pickups.items[i].present && stage_shows(stage, world->pickups.items[i].position, 1.5))
            stage_pickup(stage, &world->pickups.items[i]);
    for (size_t i = 0; i < world->targets.count; i++)
        if (stage_shows(stage, world->targets.items[i].position, 1))
            stage_target(stage, &world->targets.items[i]);
}
