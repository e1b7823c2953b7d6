// The wall behind a cave, in facets. Pairs of them at its mouth make a ragged edge, and rock hides the other
// edges.
#include "view/scenery/terrain_patch.h"

#define FACET_SIZE 2.8
enum { SALT_CORNER = 80, SALT_FACET };

static Vec2 corner_at(int64_t column, int64_t row) {
    Random random = random_at(column, row, SALT_CORNER);
    const double x = (double)column + random_between(&random, -0.3, 0.3);
    return (Vec2){FACET_SIZE * x, FACET_SIZE * ((double)row + random_between(&random, -0.3, 0.3))};
}

bool patch_in_cave(const Patch *patch, Vec2 point) {
    for (size_t i = 0; i < patch->caves.count; i++)
        if (map_object_contains(patch->caves.items[i], point))
            return true;
    return false;
}

static void add_facet(Patch *patch, Vec2 a, Vec2 b, Vec2 c, double light) {
    const Vec2 middle = vec2_mix(vec2_mix(a, b, 0.5), c, 1.0 / 3);
    const Solid facet = {{a, b, c}, 3, .box = box_include(box_between(a, b), c)};
    ARRAY_PUSH(patch->cave_facets, facet);
    const bool buried = patch_is_solid(patch, middle) && patch_depth(patch, middle) > FACET_SIZE;
    if (buried || !patch_owns(patch, middle))
        return;
    // Grey and of middle brightness, so that every team's colour and its outline show against it.
    const Theme *theme = patch->brush.canvas->theme;
    const Color color = color_scale(color_mix(theme->near_haze, theme->other_stone, 0.3), light);
    for (int i = 0; i < facet.count; i++)
        brush_vertex(&patch->brush, vec3_at(facet.points[i], TERRAIN_CAVE_WALL), color);
    brush_join_fan(&patch->brush, facet.count);
}

void patch_build_caves(Patch *patch) {
    if (patch->caves.count == 0)
        return;
    const Box cells = box_grow(
        (Box){vec2_scale(patch->area.min, 1 / FACET_SIZE), vec2_scale(patch->area.max, 1 / FACET_SIZE)}, 1);
    for (int64_t column = (int64_t)floor(cells.min.x); (double)column < cells.max.x; column++)
        for (int64_t row = (int64_t)floor(cells.min.y); (double)row < cells.max.y; row++) {
            const Vec2 a = corner_at(column, row), b = corner_at(column + 1, row),
                       c = corner_at(column + 1, row + 1), d = corner_at(column, row + 1);
            if (!patch_in_cave(patch, vec2_mix(vec2_mix(a, c, 0.5), vec2_mix(b, d, 0.5), 0.5)))
                continue;
            Random random = random_at(column, row, SALT_FACET);
            const bool rising = random_chance(&random, 0.5);
            add_facet(patch, a, b, rising ? c : d, random_between(&random, 0.84, 0.98));
            add_facet(patch, rising ? a : b, c, d, random_between(&random, 0.84, 0.98));
        }
}
