// What stands on the snow behind the play plane. None of it is solid, so it is kept hazy.
#include "view/scenery/cottage.h"
#include "view/scenery/terrain_patch.h"
#include "view/scenery/trees.h"

#define SPACING 2.3
#define SCENERY_HAZE 0.55
enum { SALT_SCENERY = 20, SALT_GROVE };

static void build_boulder(Brush brush, Random *random) {
    const Color stone = brush.canvas->theme->other_stone;
    const Ring rings[] = {{0, 0.72, SNOW},   {0.36, 0.66, SNOW}, {0.58, 0.42, SNOW},
                          {0.5, 0.4, stone}, {0.6, 0.1, stone},  {0.5, -0.3, stone}};
    const double size = random_between(random, 0.7, 1.2);
    brush = brush_turn_z(brush, random_between(random, -0.25, 0.25));
    brush_lathe(brush_scale(brush, size, size * random_between(random, 0.8, 1.2), size), rings,
                COUNT_OF(rings));
}

static void build_grass(Brush brush, Random *random) {
    for (int i = -3; i <= 3; i++) {
        const double x = 0.07 * i, height = random_between(random, 0.5, 0.95);
        const Vec3 tip = {x * 2.2 + random_between(random, -0.1, 0.1), height, 0};
        brush_facet(&brush, (Vec3[]){{x - 0.04, -0.2, 0}, {x + 0.04, -0.2, 0}, tip}, 3,
                    color_mix(WOOD, DARK_WOOD, random_between(random, 0, 0.7)));
    }
}

static void build_fence(Brush brush, Random *random) {
    for (int i = -1; i <= 1; i++) {
        const Brush post =
            brush_turn_z(brush_move(brush, 0.75 * i, 0.4, 0), random_between(random, -0.1, 0.1));
        brush_block(post, (Vec3){0.07, 0.6, 0.07}, DARK_WOOD);
        brush_block(brush_move(post, 0, 0.63, 0), (Vec3){0.09, 0.05, 0.09}, SNOW);
    }
    for (int i = 0; i < 2; i++)
        brush_block(
            brush_turn_z(brush_move(brush, 0, 0.42 + 0.34 * i, 0.1), random_between(random, -0.06, 0.06)),
            (Vec3){0.95, 0.055, 0.03}, color_mix(WOOD, DARK_WOOD, 0.5));
}

static void build_lamp(Brush brush) {
    const bool lit = brush.canvas->theme->lamps_lit;
    brush_block(brush_move(brush, 0, 1.1, 0), (Vec3){0.05, 1.3, 0.05}, INK);
    const Brush lantern = brush_move(brush, 0, 2.6, 0);
    const Ring roof[] = {
        {0, 0.46, SNOW}, {0.28, 0.26, SNOW}, {0.3, 0.24, INK}, {0.28, 0.18, INK}, {0, 0.18, INK}};
    brush_lathe(lantern, roof, COUNT_OF(roof));
    Brush glass = lantern;
    if (lit)
        glass.haze = color_mix(LAMPLIGHT, SNOW, 0.4);
    brush_lathe(glass, (Ring[]){{0.2, 0.2, LAMPLIGHT}, {0.13, -0.2, LAMPLIGHT}, {0, -0.22, INK}}, 3);
    if (!lit)
        return;
    brush_glow(brush_move(lantern, 0, 0, 0.4), 1, color_fade(LAMPLIGHT, 0.55));
    brush_glow(brush_scale(brush_move(brush, 0, -0.25, 2.6), 1, 0.22, 1), 2.2, color_fade(LAMPLIGHT, 0.5));
}

static bool has_room(const Patch *patch, Vec2 foot, double half_width, double height) {
    return patch_is_solid(patch, (Vec2){foot.x - half_width, foot.y - 0.8}) &&
           patch_is_solid(patch, (Vec2){foot.x + half_width, foot.y - 0.8}) &&
           map_is_clear(patch->map,
                        (Box){{foot.x - half_width, foot.y + 0.8}, {foot.x + half_width, foot.y + height}});
}

// A shadow across the snow from something at the back.
static void add_shadow(const Patch *patch, const Border *ground, Vec2 foot, double width) {
    static const double depths[] = {-0.6, TERRAIN_FRONT + 0.03, 0.88, 1.0};
    const Brush brush = brush_translucent(brush_at(patch->brush, foot, 0));
    const Color shadow = patch->brush.canvas->theme->shadow;
    for (int column = -1; column <= 1; column++)
        for (size_t row = 0; row < COUNT_OF(depths); row++) {
            const double x = column * width, z = depths[row];
            const double y = snow_height(z) + 0.02 - x * ground->normal.x / ground->normal.y;
            brush_vertex(&brush, (Vec3){x, y, z + 0.01}, color_fade(shadow, column || row == 3 ? 0 : 0.22));
        }
    brush_join_grid(&brush, 3, COUNT_OF(depths));
}

static void build_something(const Patch *patch, const Border *ground, Vec2 foot, int64_t slot,
                            Random *random) {
    Brush brush = brush_move(patch->brush, foot.x, foot.y + 0.15, random_between(random, -2.4, -1.6));
    brush.haze = color_fade(patch->brush.canvas->theme->near_haze, SCENERY_HAZE);
    const double grove = noise(0.13 * foot.x + 0.2 * foot.y, SALT_GROVE), pick = random_between(random, 0, 1);
    const double height = random_between(random, 2.8, 5.8);
    const bool level = ground->normal.y > 0.99;
    const bool outdoors = !patch_in_cave(patch, (Vec2){foot.x, foot.y + 1});
    if (outdoors && brush.canvas->theme->village && level &&
        has_room(patch, foot, COTTAGE_HALF_WIDTH, COTTAGE_HEIGHT)) {
        // It fills the slots on both sides.
        if (slot % 3 == 0)
            cottage_build(
                brush_move_to(brush, brush_move(patch->brush, foot.x, foot.y + 0.15, TERRAIN_BACK + 0.7)),
                random);
    } else if (slot % 9 == 0 && level && has_room(patch, foot, 1.5, 3.4)) {
        build_lamp(brush);
    } else if (outdoors && pick < grove - 0.15 && has_room(patch, foot, 0.2 * height, height)) {
        tree_build(brush, height, TREE_NEAR, random);
        add_shadow(patch, ground, foot, 0.2 * height);
    } else if (pick > 0.9 && level && has_room(patch, foot, 1, 1.5)) {
        build_fence(brush, random);
    } else if (pick > 0.78 && has_room(patch, foot, 0.7, 1.2)) {
        build_boulder(brush, random);
    } else if (outdoors && pick > 0.58 && has_room(patch, foot, 0.3, 1.2)) {
        build_grass(brush, random);
    }
}

void patch_build_scenery(const Patch *patch, const Border *ground) {
    const double left = ground->to.x, right = ground->from.x;
    for (int64_t slot = (int64_t)floor(left / SPACING); (double)slot * SPACING < right; slot++) {
        Random random = random_at(slot, llround(ground->to.y), SALT_SCENERY);
        const double x = ((double)slot + random_between(&random, 0.2, 0.8)) * SPACING;
        if (x < left || x >= right)
            continue;
        const Vec2 foot = border_point(ground, (right - x) / (right - left));
        if (patch_owns(patch, foot))
            build_something(patch, ground, foot, slot, &random);
    }
}
