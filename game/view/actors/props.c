#include "view/actors/stage.h"

enum { SALT_FORT = 70 };

// One side of a crate, toward the brush's +z: boards, a frame and a brace.
static void build_crate_side(Brush brush, Vec2 half, double out) {
    const double bar = fmin(0.16, 0.3 * fmin(half.x, half.y));
    const Vec2 inner = {half.x - bar, half.y - bar};
    const Color boards = color_mix(WOOD, DARK_WOOD, 0.42);
    for (int i = 0; i < 3; i++) {
        const double low = inner.y * (2 * i - 3) / 3, high = low + inner.y * 2 / 3, z = out + 0.004;
        brush_facet(&brush,
                    (Vec3[]){{-inner.x, low, z}, {inner.x, low, z}, {inner.x, high, z}, {-inner.x, high, z}},
                    4, color_scale(boards, 1.02 - 0.11 * i));
    }
    const double cut = 0.8 * bar, z = out + 0.012;
    const Vec3 brace[] = {{-inner.x, -inner.y, z},     {cut - inner.x, -inner.y, z},
                          {inner.x, inner.y - cut, z}, {inner.x, inner.y, z},
                          {inner.x - cut, inner.y, z}, {-inner.x, cut - inner.y, z}};
    brush_facet(&brush, brace, COUNT_OF(brace), color_scale(WOOD, 0.96));
}

static void stage_crate(const Stage *stage, const Crate *crate) {
    const Vec2 centre = pose_position(crate->pose, stage->blend), half = crate->half_size;
    if (!stage_shows(stage, centre, vec2_length(half) + 1))
        return;
    const double angle = pose_angle(crate->pose, stage->blend), depth = 0.55;
    const Brush brush = brush_turn_z(stage_spotlight(stage, centre), angle);
    brush_block(brush, vec3_at(half, depth), WOOD);
    build_crate_side(brush, half, depth);
    for (int side = -1; side <= 1; side += 2) {
        build_crate_side(brush_turn_y(brush, side * PI / 2), (Vec2){depth, half.y}, half.x);
        build_crate_side(brush_turn_x(brush, side * PI / 2), (Vec2){half.x, depth}, half.y);
    }
    const double c = fabs(cos(angle)), s = fabs(sin(angle));
    stage_shadow(stage, (Vec2){centre.x, centre.y - s * half.x - c * half.y}, c * half.x + s * half.y);
}

static void stage_platform(const Stage *stage, const MapObject *object, size_t index) {
    Box reach = box_empty();
    for (size_t i = 0; i < object->path.count; i++)
        reach = box_include(reach, object->path.items[i]);
    if (!box_overlaps(box_grow(reach, vec2_length(object->size)), stage->visible))
        return;
    const Platform platform = world_platform(stage->world, index);
    const Vec2 centre = pose_position(platform.pose, stage->blend), half = platform.half_size;
    const double deck = fmin(0.06, half.y / 2);
    if (object->surface == SURFACE_ICE) {
        const Brush floe = brush_at(stage->brush, centre, 0);
        brush_block(brush_move(floe, 0, -deck, 0), (Vec3){half.x - 0.05, half.y - deck, 0.8}, ICE);
        brush_block(brush_move(floe, 0, half.y - deck, 0), (Vec3){half.x, deck, 0.86},
                    color_mix(ICE, SNOW, 0.6));
        return;
    }
    const Brush brush = stage_spotlight(stage, centre);
    brush_block(brush_move(brush, 0, -deck, 0), (Vec3){half.x, half.y - deck, 0.8}, (Color)RGB(0xC2483C));
    brush_block(brush_at(stage->brush, (Vec2){centre.x, centre.y + half.y - deck}, 0),
                (Vec3){half.x + 0.04, deck, 0.86}, SNOW);
    for (int side = -1; side <= 1; side += 2) {
        const Brush strap = brush_move(brush, side * 0.65 * half.x, -deck - 0.02, 0);
        brush_block(strap, (Vec3){0.12, half.y - deck + 0.01, 0.83}, LAMPLIGHT);
        // Two rotors hold it up.
        const Brush hub = brush_move(strap, 0, -half.y - 0.2, 0);
        brush_rod(hub, 0.08, 0.3, IRON);
        brush_block(brush_turn_y(hub, 19 * stage->time + side), (Vec3){0.55, 0.03, 0.09}, IRON);
    }
    stage_shadow(stage, (Vec2){centre.x, centre.y - half.y - 0.15}, 0.7 * half.x);
}

// A brick of packed snow. Each hit leaves it smaller, more crooked and more cracked.
static void stage_fort_block(const Stage *stage, const FortBlock *block) {
    const Vec2 centre = box_centre(block->box), half = vec2_scale(box_size(block->box), 0.5);
    if (block->health <= 0 || !stage_shows(stage, centre, 1))
        return;
    Random random = random_at(llround(8 * centre.x), llround(8 * centre.y), SALT_FORT);
    const int hits = FORT_BLOCK_HEALTH - block->health;
    const double size = 1 - 0.05 * hits, depth = random_between(&random, 0.58, 0.68);
    Brush brush = brush_at(stage->brush, centre, 0);
    brush.spotlight = 0.45;
    brush = brush_scale(brush_turn_z(brush, random_between(&random, -1, 1) * (0.02 + 0.05 * hits)),
                        half.x * size, half.y * size, 1);
    const Color color = color_mix(SNOW, ICE, random_between(&random, 0.22, 0.5));
    // A dark rim keeps it apart from the snow and the mist.
    const double rim = 1.15, z = depth - 0.12;
    brush_facet(&brush, (Vec3[]){{-rim, -rim, z}, {rim, -rim, z}, {rim, rim, z}, {-rim, rim, z}}, 4,
                brush.canvas->theme->shadow);
    for (int side = 0; side < 4; side++) {
        const Brush face = brush_turn_z(brush, side * PI / 2);
        const double bevel = depth - 0.1;
        brush_facet(&face, (Vec3[]){{-0.72, 0.72, depth}, {0.72, 0.72, depth}, {1, 1, bevel}, {-1, 1, bevel}},
                    4, color);
        brush_facet(&face, (Vec3[]){{-1, 1, bevel}, {1, 1, bevel}, {1, 1, -0.9}, {-1, 1, -0.9}}, 4, color);
    }
    brush_facet(
        &brush,
        (Vec3[]){{-0.72, -0.72, depth}, {0.72, -0.72, depth}, {0.72, 0.72, depth}, {-0.72, 0.72, depth}}, 4,
        color);
    for (int i = 0; i < hits; i++) {
        const Brush crack =
            brush_turn_z(brush_move(brush, 0, 0, depth + 0.01), 2.3 * i + random_between(&random, 0, 1.5));
        brush_facet(&crack, (Vec3[]){{0.8, -0.1, 0}, {0.8, 0.1, 0}, {-0.1, 0.15, 0}}, 3,
                    brush.canvas->theme->shadow);
    }
    WorldHit ground;
    if (world_cast(stage->world, centre, (Vec2){centre.x, block->box.min.y - 0.1}, 0, HIT_GROUND, &ground))
        stage_shadow(stage, ground.point, half.x);
}

void stage_props(const Stage *stage) {
    const World *world = stage->world;
    for (size_t i = 0; i < world->crates.count; i++)
        stage_crate(stage, &world->crates.items[i]);
    for (size_t i = 0; i < world->fort_blocks.count; i++)
        stage_fort_block(stage, &world->fort_blocks.items[i]);
    const MapObject *object = NULL;
    for (size_t i = 0; i < world->platform_count; i++) {
        object = map_next_object(world->map, OBJECT_MOVING_PLATFORM, object);
        stage_platform(stage, object, i);
    }
}
