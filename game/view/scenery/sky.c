// Shapes are painted from the back to the front.
#include "view/scenery/sky.h"

#define FAR_OUT 40.0    // past the corners of any view
#define STEADY_ROLL 4.0 // degrees: the sky stays level through a shake
enum { SALT_STARS = 60, SALT_AURORA, SALT_CLOUD };

static Color sky_color(const Theme *theme, Vec2 point) {
    const double up = point.y - SKY_HORIZON;
    const Color low = color_mix(theme->horizon, theme->mid_sky, smooth_step(0, 0.75, up));
    const Color plain = color_mix(low, theme->zenith, smooth_step(0.35, 1.45, up));
    const Vec2 from_sun = vec2_sub(point, theme->sun_place);
    return color_mix(plain, theme->sun_glow,
                     0.5 * exp(-1.6 * from_sun.x * from_sun.x - 4 * from_sun.y * from_sun.y));
}

// The outermost rows and columns lie far out.
static void build_gradient(const Brush *brush) {
    enum { COLUMNS = 21, ROWS = 15 };
    for (int column = 0; column < COLUMNS; column++)
        for (int row = 0; row < ROWS; row++) {
            const double across = 2.0 * column / (COLUMNS - 1) - 1, up = 1 - 2.0 * row / (ROWS - 1);
            const Vec2 point = {across * (fabs(across) == 1 ? FAR_OUT : 2.6),
                                0.76 + up * (fabs(up) == 1 ? FAR_OUT : 0.85)};
            brush_vertex(brush, vec3_at(point, 0), sky_color(brush->canvas->theme, point));
        }
    brush_join_grid(brush, COLUMNS, ROWS);
}

// Rings that fade outward from `color`, which is whole as far as `inner`.
static void build_halo(Brush brush, double inner, double outer, Color color) {
    enum { SIDES = 40, RINGS = 5 };
    for (int side = 0; side <= SIDES; side++) {
        for (int ring = 0; ring < RINGS; ring++) {
            const double left = (double)ring / (RINGS - 1);
            const Vec2 point = vec2_rotate((Vec2){mix(outer, inner, left), 0}, 2 * PI * side / SIDES);
            brush_vertex(&brush, vec3_at(point, 0), color_fade(color, left * left));
        }
        brush_vertex(&brush, (Vec3){0}, color);
    }
    brush_join_grid(&brush, SIDES + 1, RINGS + 1);
}

static void build_stars(Brush brush) {
    const double starlight = brush.canvas->theme->starlight;
    Random random = {SALT_STARS};
    for (int i = 0; i < 320 * starlight; i++) {
        const double x = random_between(&random, -2.6, 2.6),
                     y = random_between(&random, 1.2 - starlight, 1.5);
        const double size = pow(random_between(&random, 0, 1), 3);
        brush_disc(brush_move(brush, x, y, 0), 0.004 + 0.005 * size, color_fade(SNOW, 0.45 + 0.5 * size),
                   color_fade(SNOW, 0));
    }
}

// A curtain with a bright hem, which fades upward in rays.
static void build_aurora(Brush brush) {
    enum { COLUMNS = 120 };
    const Color green = RGB(0x5CF2B4), violet = RGB(0x7A6CF0);
    for (int i = 0; i <= COLUMNS; i++) {
        const double part = (double)i / COLUMNS, x = mix(-2.0, 0.7, part);
        const double hem = 0.66 + 0.11 * sin(2.6 * x + 1) + 0.04 * sin(6.5 * x) - 0.05 * x;
        const double glow = sin(PI * part) * (0.55 + 0.45 * noise(0.3 * i, SALT_AURORA));
        brush_vertex(&brush, (Vec3){x + 0.06, hem + 0.1 + 0.3 * glow, 0}, color_fade(violet, 0));
        brush_vertex(&brush, (Vec3){x, hem, 0}, color_fade(green, 0.45 * glow));
        brush_vertex(&brush, (Vec3){x, hem - 0.05, 0}, color_fade(green, 0));
    }
    brush_join_grid(&brush, COLUMNS + 1, 3);
}

// A row of round puffs on a flat base that melts into the sky.
static void build_cloud(Brush brush, Random *random) {
    enum { PUFFS = 6, COLUMNS = 48 };
    double centres[PUFFS], radii[PUFFS];
    for (int i = 0; i < PUFFS; i++) {
        centres[i] = mix(-0.8, 0.8, (double)i / (PUFFS - 1));
        radii[i] = 0.2 + (0.8 - fabs(centres[i])) * random_between(random, 0.05, 0.42);
    }
    const Color color = brush.canvas->theme->cloud;
    for (int i = 0; i <= COLUMNS; i++) {
        const double along = -cos(PI * i / COLUMNS);
        double top = 0;
        for (int puff = 0; puff < PUFFS; puff++)
            top = fmax(top, sqrt(fmax(0, pow(radii[puff], 2) - pow(along - centres[puff], 2))));
        brush_vertex(&brush, (Vec3){along, 0.8 * top + 0.03, 0}, color_fade(color, 0));
        brush_vertex(&brush, (Vec3){along, 0.8 * top, 0}, color_fade(color, fmin(0.6, 1.6 * top)));
        brush_vertex(&brush, (Vec3){along, 0, 0}, color_fade(color, 0));
    }
    brush_join_grid(&brush, COLUMNS + 1, 3);
}

static void build_clouds(Brush brush) {
    Random random = {SALT_CLOUD};
    for (int i = 0; i < 2 * SKY_HALF_WIDTH; i++) {
        const double x = i - SKY_HALF_WIDTH + random_between(&random, 0.1, 0.9);
        const double y = random_between(&random, 0.55, 0.92), size = random_between(&random, 0.18, 0.36);
        build_cloud(brush_scale(brush_move(brush, x, y, 0), size, size, size), &random);
    }
}

void sky_build(Sky *sky, Canvas *canvas) {
    const Theme *theme = canvas->theme;
    canvas_start(canvas, (Vec2){0});
    const Brush brush = brush_translucent(brush_on(canvas)), sun = brush_at(brush, theme->sun_place, 0);
    build_gradient(&brush);
    build_stars(brush);
    if (theme->starlight == 1)
        build_aurora(brush);
    build_halo(sun, 0.06, 0.24, color_fade(color_mix(theme->sun, theme->sun_glow, 0.5), 0.6));
    build_halo(sun, 0.07, 0.078, theme->sun);
    build_clouds(brush);
    mountains_build(brush_move(brush, 0, SKY_HORIZON, 0));
    still_free(&sky->still);
    mesh_upload(&sky->mesh, &canvas->layers[PAINT_TRANSLUCENT]);
}

void sky_draw(Sky *sky, Renderer *renderer, double aspect, double roll, double drop) {
    const double turn = radians(clamp(roll, -STEADY_ROLL, STEADY_ROLL) - roll);
    const mat4s flatten = glms_scale_make(vec3_floats((Vec3){1 / aspect, 1, 0}));
    const mat4s matrix =
        glms_rotate_z(glms_translate(flatten, vec3_floats((Vec3){0, -drop, 0})), (float)turn);
    renderer_draw_still(renderer, &sky->still, &sky->mesh, (const float *)matrix.raw);
}

void sky_free(Sky *sky) {
    still_free(&sky->still);
    mesh_free(&sky->mesh);
}
