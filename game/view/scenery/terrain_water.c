// Open water fills the map up to a level, just behind the rock's front. It is only for looks.
#include "view/scenery/terrain_patch.h"

#define WATER_FRONT (TERRAIN_FRONT - 0.03)
#define DARK_DEPTH 7.0
enum { SALT_RIPPLE = 25 };

static Color water_color(const Theme *theme, double y) {
    const Color shallow = color_mix((Color)RGB(0x2079B0), theme->near_haze, 0.3);
    return color_mix(shallow, theme->deep_rock, (theme->water_level - y) / DARK_DEPTH);
}

static void build_front(const Brush *brush, double left, double right, double bottom, double top) {
    const Theme *theme = brush->canvas->theme;
    const double rows[] = {top, clamp(theme->water_level - DARK_DEPTH, bottom, top), bottom};
    for (int column = 0; column < 2; column++)
        for (size_t row = 0; row < COUNT_OF(rows); row++)
            brush_vertex(brush, (Vec3){column ? right : left, rows[row], WATER_FRONT},
                         water_color(theme, rows[row]));
    brush_join_grid(brush, 2, COUNT_OF(rows));
}

// It mirrors the sky, and ends in a bright rim.
static void build_surface(const Brush *brush, double left, double right) {
    const Theme *theme = brush->canvas->theme;
    const double level = theme->water_level;
    const Color near = water_color(theme, level), rim = color_mix(near, SNOW, 0.65);
    for (int column = 0; column < 2; column++) {
        const double x = column ? right : left, ripple = noise(x, SALT_RIPPLE);
        brush_vertex(brush, (Vec3){x, level, TERRAIN_BACK},
                     color_mix(near, theme->horizon, 0.35 + 0.3 * ripple));
        brush_vertex(brush, (Vec3){x, level, WATER_FRONT - 0.3}, near);
        brush_vertex(brush, (Vec3){x, level, WATER_FRONT + 0.01}, rim);
        brush_vertex(brush, (Vec3){x, level - 0.1 - 0.15 * ripple, WATER_FRONT + 0.01}, near);
    }
    brush_join_grid(brush, 2, 4);
}

void patch_build_water(const Patch *patch, uint64_t rock_cells) {
    const uint64_t first_column = 0x0101010101010101u;
    const Box area = patch->area, extent = patch->map->extent;
    const double level = patch->brush.canvas->theme->water_level, top = fmin(level, area.max.y);
    if (level <= area.min.y)
        return;
    const double step = box_size(area).x / DETAILED_SIZE;
    // Cells above the water count as hidden too.
    if (!patch->plain && ceil(top - area.min.y) < DETAILED_SIZE)
        rock_cells |= UINT64_MAX << (DETAILED_SIZE * (int)ceil(top - area.min.y));
    for (int column = 0; column < DETAILED_SIZE; column++) {
        const double left = fmax(area.min.x + column * step, extent.min.x + 0.01);
        const double right = fmin(area.min.x + (column + 1) * step, extent.max.x - 0.01);
        if (left >= right || (rock_cells >> column & first_column) == first_column)
            continue;
        build_front(&patch->brush, left, right, area.min.y, top);
        if (level <= area.max.y)
            build_surface(&patch->brush, left, right);
    }
}
