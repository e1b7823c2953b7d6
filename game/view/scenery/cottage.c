#include "view/scenery/cottage.h"

#define HALF_WALL 1.6
#define HALF_DEPTH 0.7
#define EAVES 2.0
#define RIDGE 3.5

static void build_panel(const Brush *brush, double half_width, double bottom, double top, Color color) {
    brush_facet(
        brush,
        (Vec3[]){
            {-half_width, bottom, 0}, {half_width, bottom, 0}, {half_width, top, 0}, {-half_width, top, 0}},
        4, color);
}

void cottage_window(Brush brush, double half) {
    build_panel(&brush, half + 0.08, -half - 0.08, half + 0.08, SNOW);
    Brush glass = brush_move(brush, 0, 0, 0.02);
    glass.haze = color_mix(LAMPLIGHT, brush.haze, 0.5 * brush.haze.a / 255);
    for (int pane = 0; pane < 4; pane++) {
        const Brush quarter =
            brush_move(glass, (pane % 2 - 0.5) * half * 1.1, (pane < 2 ? -0.55 : 0.55) * half, 0);
        build_panel(&quarter, 0.45 * half, -0.45 * half, 0.45 * half, LAMPLIGHT);
    }
    if (brush.canvas->theme->lamps_lit)
        brush_glow(brush_move(brush, 0, 0, 0.1), 2.5 * half, color_fade(LAMPLIGHT, 0.4));
}

static void build_walls(Brush brush, Color color) {
    enum { LOGS = 5 };
    const Brush front = brush_move(brush, 0, 0, HALF_DEPTH);
    for (int i = 0; i < LOGS; i++)
        build_panel(&front, HALF_WALL + (i % 2 ? 0 : 0.1), i ? EAVES * i / LOGS : -1.2,
                    EAVES * (i + 1) / LOGS + 0.004, color_scale(color, i % 2 ? 0.86 : 1));
    brush_facet(&front, (Vec3[]){{-HALF_WALL, EAVES, 0}, {HALF_WALL, EAVES, 0}, {0, RIDGE, 0}}, 3,
                color_scale(color, 0.76));
    for (int side = -1; side <= 1; side += 2) {
        const Brush wall = brush_move(brush_turn_y(brush, side * PI / 2), 0, 0, HALF_WALL);
        build_panel(&wall, HALF_DEPTH, -1.2, EAVES, color);
    }
}

void cottage_chimney(Brush chimney) {
    brush_block(chimney, (Vec3){0.22, 0.5, 0.22}, chimney.canvas->theme->stone);
    brush_block(brush_move(chimney, 0, 0.56, 0), (Vec3){0.27, 0.07, 0.27}, SNOW);
    for (int i = 1; i <= (chimney.canvas->fine ? 3 : 2); i++)
        brush_glow(brush_move(chimney, 0.08 * i * i, 0.5 + 0.5 * i, 0), 0.25 + 0.15 * i,
                   color_fade(SNOW, 0.8 - 0.17 * i));
}

void cottage_build(Brush brush, Random *random) {
    static const Color paints[] = {RGB(0xC4503E), RGB(0xC08A50), RGB(0xE0B050)};
    const double door_side = random_chance(random, 0.5) ? 1 : -1;
    build_walls(brush, paints[random_below(random, COUNT_OF(paints))]);
    const Brush front = brush_move(brush, 0, 0, HALF_DEPTH + 0.03),
                door = brush_move(front, 0.75 * door_side, 0, 0);
    build_panel(&door, 0.36, -0.4, 1.45, color_scale(DARK_WOOD, 0.7));
    cottage_window(brush_move(front, -0.65 * door_side, 1.1, 0), 0.34);
    cottage_window(brush_move(front, 0, 2.45, 0), 0.2);
    const double pitch = atan2(RIDGE - EAVES, HALF_WALL);
    for (int side = -1; side <= 1; side += 2) {
        const Brush slope =
            brush_move(brush_turn_z(brush_move(brush, 0, RIDGE, 0), -side * pitch), 1.25 * side, 0, 0);
        brush_block(slope, (Vec3){1.35, 0.07, HALF_DEPTH + 0.15}, DARK_WOOD);
        brush_block(brush_move(slope, -0.12 * side, 0.24, 0), (Vec3){1.5, 0.18, HALF_DEPTH + 0.25}, SNOW);
    }
    cottage_chimney(brush_move(brush, -0.95 * door_side, 3.4, 0));
}
