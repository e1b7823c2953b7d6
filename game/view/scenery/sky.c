// Lengths here are in half heights of the usual view.
#include "view/scenery/sky.h"

#define HALF_VIEW (0.38 * SKY_DEPTH)
#define FAR_OUT 40.0 // past the corners of any view
enum { SALT_STARS = 60, SALT_AURORA };

static Color sky_color(const Theme *theme, Vec2 point) {
    const Color low = color_mix(theme->horizon, theme->mid_sky, (point.y - 0.02) / 0.5);
    const Color plain = color_mix(low, theme->zenith, (point.y - 0.4) / 0.85);
    const Vec2 from_sun = vec2_sub(point, theme->sun_place);
    return color_mix(plain, theme->sun_glow,
                     0.5 * exp(-1.3 * from_sun.x * from_sun.x - 3 * from_sun.y * from_sun.y));
}

static void build_gradient(const Brush *brush) {
    static const double xs[] = {-FAR_OUT, -2.2, -1, 0, 1, 2.2, FAR_OUT};
    static const double ys[] = {FAR_OUT, 1.15, 0.52, 0.05, -0.45};
    for (size_t column = 0; column < COUNT_OF(xs); column++)
        for (size_t row = 0; row < COUNT_OF(ys); row++) {
            const Vec2 point = {xs[column], ys[row]};
            brush_vertex(brush, vec3_at(point, 0), sky_color(brush->canvas->theme, point));
        }
    brush_join_grid(brush, COUNT_OF(xs), COUNT_OF(ys));
}

static void build_stars(Brush brush) {
    const double starlight = brush.canvas->theme->starlight;
    Random random = {SALT_STARS};
    for (int i = 0; i < 180 * starlight; i++) {
        const double x = random_between(&random, -2.6, 2.6),
                     y = random_between(&random, 1 - 0.8 * starlight, 1.3);
        const double size = pow(random_between(&random, 0, 1), 3);
        brush_glow(brush_move(brush, x, y, 0.01), 0.005 + 0.007 * size, color_fade(SNOW, 0.5 + 0.5 * size));
    }
}

// A curtain with a bright hem, which fades upward in rays.
static void build_aurora(Brush brush) {
    const int columns = brush.canvas->fine ? 90 : 24;
    const Color green = RGB(0x5CF2B4), violet = RGB(0x7A6CF0);
    brush = brush_translucent(brush);
    for (int i = 0; i <= columns; i++) {
        const double part = (double)i / columns, x = mix(-2.0, 0.7, part);
        const double hem = 0.56 + 0.11 * sin(2.6 * x + 1) + 0.04 * sin(6.5 * x) - 0.05 * x;
        const double glow = sin(PI * part) * (0.55 + 0.45 * noise(0.4 * i, SALT_AURORA));
        brush_vertex(&brush, (Vec3){x + 0.06, hem + 0.1 + 0.22 * glow, 0.02}, color_fade(violet, 0));
        brush_vertex(&brush, (Vec3){x, hem, 0.02}, color_fade(green, 0.62 * glow));
        brush_vertex(&brush, (Vec3){x, hem - 0.05, 0.02}, color_fade(green, 0));
    }
    brush_join_grid(&brush, columns + 1, 3);
}

void sky_build(Canvas *canvas) {
    const Theme *theme = canvas->theme;
    canvas_start(canvas, (Vec2){0});
    const Brush brush =
        brush_scale(brush_move(brush_on(canvas), 0, 0, -SKY_DEPTH), HALF_VIEW, HALF_VIEW, HALF_VIEW);
    const Brush sun = brush_at(brush, theme->sun_place, 0.04);
    brush_disc(sun, 0.075, theme->sun, theme->sun);
    brush_glow(brush_move(sun, 0, 0, -0.02), 0.18,
               color_fade(color_mix(theme->sun, theme->sun_glow, 0.5), 0.8));
    build_gradient(&brush);
    build_stars(brush);
    if (theme->starlight == 1)
        build_aurora(brush);
}
