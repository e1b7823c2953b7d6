// A shadow is a soft patch draped over the ground below its caster. It costs a few dozen triangles, where
// a shadow map would cost a second drawing of the scene and a look-up in every pixel.
#include "view/actors/stage.h"
#include "view/scenery/terrain.h"

#define LONGEST_DROP 9.0
#define LIFT 0.015 // above the surface

typedef struct {
    double z, darkness;
} Row;

enum { ROWS = 5, MOST_COLUMNS = 11 };
// On snow the rows follow its cross-section, down over the lip that faces the viewer.
static const Row snow_rows[ROWS] = {
    {-1.0, 0}, {-0.5, 0.9}, {TERRAIN_FRONT + 0.03, 1}, {0.88, 0.75}, {1.03, 0}};
static const Row flat_rows[ROWS] = {{-0.55, 0}, {-0.3, 0.9}, {0, 1}, {0.3, 0.9}, {0.55, 0}};

static bool find_ground(const Stage *stage, Vec2 from, double drop, WorldHit *hit) {
    return world_cast(stage->world, from, (Vec2){from.x, from.y - drop}, 0, HIT_OBSTACLES, hit) &&
           hit->normal.y > 0.5;
}

void stage_shadow(const Stage *stage, Vec2 base, double half_width) {
    WorldHit middle;
    if (!find_ground(stage, (Vec2){base.x, base.y + 0.1}, LONGEST_DROP, &middle))
        return;
    const Brush brush = brush_translucent(stage->brush);
    const Theme *theme = brush.canvas->theme;
    const double height = (base.y - middle.point.y) / LONGEST_DROP,
                 darkness = 0.62 * (1 - height) * (1 - height);
    const double reach = half_width * (1.75 + height), slope = -middle.normal.x / middle.normal.y;
    const int columns = half_width < 0.3 ? 3 : brush.canvas->fine ? MOST_COLUMNS : 5;
    const Row *rows = middle.kind == HIT_GROUND ? snow_rows : flat_rows;
    for (int column = 0; column < columns; column++) {
        const double across = 2.0 * column / (columns - 1) - 1;
        const double offset = reach * across - 0.5 * half_width * theme->to_sun.x;
        Vec2 point = {middle.point.x + offset, middle.point.y + slope * offset};
        // Past an edge there is nothing to fall on, so the patch draws back from it.
        WorldHit hit;
        const bool lands =
            find_ground(stage, (Vec2){point.x, point.y + 0.6}, 1.2, &hit) && hit.kind == middle.kind;
        point = lands ? hit.point : vec2_mix(middle.point, point, 0.3);
        for (int row = 0; row < ROWS; row++) {
            const double y = point.y + LIFT + (middle.kind == HIT_GROUND ? snow_height(rows[row].z) : 0);
            const double cover = lands * darkness * rows[row].darkness * (1 - across * across);
            brush_vertex(&brush, (Vec3){point.x, y, rows[row].z + LIFT}, color_fade(theme->shadow, cover));
        }
    }
    brush_join_grid(&brush, columns, ROWS);
}
