// The wall behind a cave, in facets. Those at its mouth make a ragged edge, and rock hides the other edges.
#include "view/actors/stage.h"
#include "view/scenery/terrain.h"

#define FACET_SIZE 2.2
enum { SALT_CORNER = 80, SALT_FACET, MOST_CELLS = 4000 };

static Vec3 corner_at(int64_t column, int64_t row) {
    Random random = random_at(column, row, SALT_CORNER);
    return (Vec3){FACET_SIZE * ((double)column + random_between(&random, -0.3, 0.3)),
                  FACET_SIZE * ((double)row + random_between(&random, -0.3, 0.3)), TERRAIN_BACK + 0.1};
}

static void build_facet(const Stage *stage, const MapObject *cave, const Vec3 corners[3], Random *random) {
    const Theme *theme = stage->brush.canvas->theme;
    const Vec2 middle = {(corners[0].x + corners[1].x + corners[2].x) / 3,
                         (corners[0].y + corners[1].y + corners[2].y) / 3};
    const double light = random_between(random, 0, 0.22);
    if (!map_object_contains(cave, middle))
        return;
    const Color color =
        color_mix(color_mix(theme->other_stone, theme->deep_rock, 0.35), theme->near_haze, 0.25);
    for (int i = 0; i < 3; i++)
        brush_vertex(&stage->brush, corners[i], color_scale(color, 0.72 + 0.8 * light));
    brush_join_fan(&stage->brush, 3);
}

static void stage_cave(const Stage *stage, const MapObject *cave) {
    const Box area = {
        {fmax(cave->box.min.x, stage->visible.min.x), fmax(cave->box.min.y, stage->visible.min.y)},
        {fmin(cave->box.max.x, stage->visible.max.x), fmin(cave->box.max.y, stage->visible.max.y)}};
    const Box cells =
        box_grow((Box){vec2_scale(area.min, 1 / FACET_SIZE), vec2_scale(area.max, 1 / FACET_SIZE)}, 1);
    if (box_size(cells).x * box_size(cells).y > MOST_CELLS)
        return;
    for (int64_t column = (int64_t)floor(cells.min.x); (double)column < cells.max.x; column++)
        for (int64_t row = (int64_t)floor(cells.min.y); (double)row < cells.max.y; row++) {
            const Vec3 a = corner_at(column, row), b = corner_at(column + 1, row),
                       c = corner_at(column + 1, row + 1), d = corner_at(column, row + 1);
            Random random = random_at(column, row, SALT_FACET);
            const bool rising = random_chance(&random, 0.5);
            build_facet(stage, cave, (Vec3[]){a, b, rising ? c : d}, &random);
            build_facet(stage, cave, (Vec3[]){rising ? a : b, c, d}, &random);
        }
}

void stage_caves(const Stage *stage) {
    for (const MapObject *cave = NULL; (cave = map_next_object(stage->world->map, OBJECT_CAVE, cave));)
        if (box_overlaps(box_grow(cave->box, FACET_SIZE), stage->visible))
            stage_cave(stage, cave);
}
