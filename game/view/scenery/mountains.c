// Two ranges of peaks that rise out of the mist, on the horizon at y = 0.
#include "view/scenery/sky.h"

#define MIST_REACH 40.0 // past the corners of any view
enum { SALT_PEAK = 50 };

// A half cone whose ribs are by turns ridges and gullies.
static void build_peak(Brush brush, double height, double haze, Random *random) {
    enum { RIBS = 7, LEVELS = 5 };
    const Theme *theme = brush.canvas->theme;
    const double spread = height * random_between(random, 0.95, 1.3),
                 lean = random_between(random, -0.2, 0.2);
    Vec3 points[LEVELS][RIBS];
    for (int level = 0; level < LEVELS; level++)
        for (int rib = 0; rib < RIBS; rib++) {
            const double down = level ? (level + random_between(random, -0.33, 0.33)) / (LEVELS - 1) : 0;
            const double angle = PI * ((rib + random_between(random, -0.3, 0.3)) / (RIBS - 1) - 0.5);
            const double reach =
                spread * pow(down, 1.15) * (rib % 2 ? 0.74 : 1) * random_between(random, 0.9, 1.1);
            points[level][rib] = (Vec3){reach * sin(angle) + lean * height * down, height * (1 - down),
                                        0.55 * reach * cos(angle)};
        }
    for (int level = 0; level + 1 < LEVELS; level++)
        for (int facet = level ? 0 : 1; facet < 2 * (RIBS - 1); facet += level ? 1 : 2) {
            const Vec3 *upper = &points[level][facet / 2], *lower = &points[level + 1][facet / 2];
            const Vec3 corners[] = {upper[0], facet % 2 ? lower[0] : lower[1],
                                    facet % 2 ? lower[1] : upper[1]};
            const bool bare = random_chance(random, 0.36 * level - 0.1);
            Vec3 normal = facet_normal(corners);
            normal.x *= 5; // for a lit side and a shaded one
            const Color color = bare                             ? (Color)RGB(0x7F90B8)
                                : normal.x * theme->to_sun.x < 0 ? (Color)RGB(0xCFDDF4)
                                                                 : SNOW;
            for (int i = 0; i < 3; i++) {
                brush.haze =
                    color_fade(theme->far_haze, mix(1, haze, smooth_step(0.05, 0.75, corners[i].y / height)));
                brush_vertex(&brush, corners[i], brush_light(&brush, color, normal));
            }
            brush_join_fan(&brush, 3);
        }
}

// Whole below the horizon, and gone at `top`.
static void build_mist(const Brush *brush, double top) {
    const Color mist = brush->canvas->theme->far_haze;
    for (int side = -1; side <= 1; side += 2) {
        brush_vertex(brush, (Vec3){side * MIST_REACH, top, 0}, color_fade(mist, 0));
        brush_vertex(brush, (Vec3){side * MIST_REACH, 0, 0}, mist);
        brush_vertex(brush, (Vec3){side * MIST_REACH, -MIST_REACH, 0}, mist);
    }
    brush_join_grid(brush, 2, 3);
}

void mountains_build(Brush brush) {
    static const struct {
        double spacing, foot, lowest, highest, haze;
    } ranges[] = {{0.72, -0.08, 0.45, 0.7, 0.66}, {0.62, -0.16, 0.3, 0.48, 0.64}};
    Random random = {SALT_PEAK};
    build_mist(&brush, 0.2);
    for (size_t range = 0; range < COUNT_OF(ranges); range++)
        for (int i = 0; i * ranges[range].spacing < 2 * SKY_HALF_WIDTH; i++) {
            const double x =
                (i + random_between(&random, -0.3, 0.3)) * ranges[range].spacing - SKY_HALF_WIDTH;
            const double height = random_between(&random, ranges[range].lowest, ranges[range].highest);
            build_peak(brush_move(brush, x, ranges[range].foot, 0), height, ranges[range].haze, &random);
        }
}
