#include "view/model/brush.h"

void canvas_start(Canvas *canvas, Vec2 origin) {
    canvas->origin = origin;
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        geometry_clear(&canvas->layers[paint]);
}

void canvas_free(Canvas *canvas) {
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        geometry_free(&canvas->layers[paint]);
}

Brush brush_on(Canvas *canvas) {
    return (Brush){.canvas = canvas, .x = {1, 0, 0}, .y = {0, 1, 0}, .z = {0, 0, 1}};
}

static Vec3 combine(Vec3 x, Vec3 y, Vec3 z, Vec3 parts) {
    return vec3_add(vec3_scale(x, parts.x), vec3_add(vec3_scale(y, parts.y), vec3_scale(z, parts.z)));
}

static Vec3 to_world(const Brush *brush, Vec3 point) {
    return vec3_add(brush->at, combine(brush->x, brush->y, brush->z, point));
}

Brush brush_move(Brush brush, double x, double y, double z) {
    brush.at = to_world(&brush, (Vec3){x, y, z});
    return brush;
}

Brush brush_at(Brush brush, Vec2 point, double z) {
    return brush_move(brush, point.x, point.y, z);
}

Brush brush_scale(Brush brush, double x, double y, double z) {
    brush.x = vec3_scale(brush.x, x);
    brush.y = vec3_scale(brush.y, y);
    brush.z = vec3_scale(brush.z, z);
    return brush;
}

static void turn(Vec3 *from, Vec3 *toward, double angle) {
    const double c = cos(angle), s = sin(angle);
    const Vec3 turned = vec3_add(vec3_scale(*from, c), vec3_scale(*toward, s));
    *toward = vec3_sub(vec3_scale(*toward, c), vec3_scale(*from, s));
    *from = turned;
}

Brush brush_turn_x(Brush brush, double angle) {
    turn(&brush.y, &brush.z, angle);
    return brush;
}

Brush brush_turn_y(Brush brush, double angle) {
    turn(&brush.z, &brush.x, angle);
    return brush;
}

Brush brush_turn_z(Brush brush, double angle) {
    turn(&brush.x, &brush.y, angle);
    return brush;
}

Brush brush_translucent(Brush brush) {
    brush.paint = PAINT_TRANSLUCENT;
    return brush;
}

Color brush_light(const Brush *brush, Color color, Vec3 normal) {
    const Theme *theme = brush->canvas->theme;
    // These cross products keep a normal upright on a stretched shape.
    normal = vec3_unit(combine(vec3_cross(brush->y, brush->z), vec3_cross(brush->z, brush->x),
                               vec3_cross(brush->x, brush->y), normal));
    const double sun = clamp(vec3_dot(normal, theme->to_sun), 0, 1) * (1 - brush->shade);
    const double up = 0.5 + 0.5 * normal.y, white = 0.64 + 0.15 * up + 0.38 * sun;
    const Vec3 light = combine(theme->sunlight, theme->sky_light, theme->bounced, (Vec3){sun, up, 1 - up});
    const double haze = brush->haze.a / 255.0, spot = brush->spotlight;
    return (Color){color_byte(mix(color.r * mix(light.x, white, spot), brush->haze.r, haze)),
                   color_byte(mix(color.g * mix(light.y, white, spot), brush->haze.g, haze)),
                   color_byte(mix(color.b * mix(light.z, white, spot), brush->haze.b, haze)), color.a};
}

uint32_t brush_vertex(const Brush *brush, Vec3 point, Color color) {
    Geometry *geometry = &brush->canvas->layers[brush->paint];
    const Vec3 p = vec3_sub(to_world(brush, point), vec3_at(brush->canvas->origin, 0));
    ARRAY_PUSH(geometry->vertices, (Vertex){(float)p.x, (float)p.y, (float)p.z, color});
    return (uint32_t)geometry->vertices.count - 1;
}

static void join(Geometry *geometry, size_t a, size_t b, size_t c) {
    ARRAY_PUSH(geometry->indices, (uint32_t)a);
    ARRAY_PUSH(geometry->indices, (uint32_t)b);
    ARRAY_PUSH(geometry->indices, (uint32_t)c);
}

void brush_join_fan(const Brush *brush, int count) {
    Geometry *geometry = &brush->canvas->layers[brush->paint];
    const size_t first = geometry->vertices.count - (size_t)count;
    for (size_t i = first + 2; i < geometry->vertices.count; i++)
        join(geometry, first, i - 1, i);
}

void brush_join_grid(const Brush *brush, int columns, int rows) {
    Geometry *geometry = &brush->canvas->layers[brush->paint];
    const size_t first = geometry->vertices.count - (size_t)columns * (size_t)rows;
    for (int column = 0; column + 1 < columns; column++)
        for (int row = 0; row + 1 < rows; row++) {
            const size_t left = first + (size_t)(column * rows + row), right = left + (size_t)rows;
            join(geometry, left, left + 1, right + 1);
            join(geometry, left, right + 1, right);
        }
}

// Enough for a circle of this radius to look round at the usual zoom.
static int sides_for(const Brush *brush, double radius) {
    const double size = radius * sqrt(vec3_dot(brush->x, brush->x));
    return (int)clamp((4.5 + 18 * size) * (brush->canvas->fine ? 1.8 : 1), 5, 32);
}

void brush_disc(Brush brush, double radius, Color middle, Color rim) {
    const int sides = sides_for(&brush, radius) + 2;
    brush_vertex(&brush, (Vec3){0}, middle);
    for (int i = 0; i <= sides; i++)
        brush_vertex(&brush, vec3_at(vec2_rotate((Vec2){radius, 0}, 2 * PI * i / sides), 0), rim);
    brush_join_fan(&brush, sides + 2);
}

void brush_glow(Brush brush, double radius, Color color) {
    brush.paint = PAINT_SOFT_DISCS;
    for (int i = 0; i < 4; i++)
        brush_vertex(&brush, (Vec3){i == 1 || i == 2 ? radius : -radius, i < 2 ? -radius : radius, 0}, color);
    brush_join_fan(&brush, 4);
}

void brush_facet(const Brush *brush, const Vec3 *points, int count, Color color) {
    color =
        brush_light(brush, color, vec3_cross(vec3_sub(points[1], points[0]), vec3_sub(points[2], points[0])));
    for (int i = 0; i < count; i++)
        brush_vertex(brush, points[i], color);
    brush_join_fan(brush, count);
}

void brush_block(Brush brush, Vec3 half_size, Color color) {
    // Corners are numbered by bits: 1 is right, 2 is up and 4 is near.
    static const int faces[6][4] = {{4, 5, 7, 6}, {6, 7, 3, 2}, {5, 1, 3, 7},
                                    {0, 4, 6, 2}, {0, 1, 5, 4}, {1, 0, 2, 3}};
    for (int face = 0; face < 6; face++) {
        Vec3 points[4];
        for (int i = 0; i < 4; i++) {
            const int corner = faces[face][i];
            points[i] =
                (Vec3){corner & 1 ? half_size.x : -half_size.x, corner & 2 ? half_size.y : -half_size.y,
                       corner & 4 ? half_size.z : -half_size.z};
        }
        brush_facet(&brush, points, 4, color);
    }
}

static Vec2 outline_normal(Ring above, Ring below) {
    return vec2_unit((Vec2){above.y - below.y, below.radius - above.radius});
}

void brush_lathe(Brush brush, const Ring *rings, int count) {
    enum { MOST_RINGS = 24 };
    Vec2 normals[MOST_RINGS];
    double widest = 0;
    count = count < MOST_RINGS ? count : MOST_RINGS;
    for (int i = 0; i < count; i++) {
        widest = fmax(widest, rings[i].radius);
        normals[i] = vec2_add(outline_normal(rings[i > 0 ? i - 1 : i], rings[i]),
                              outline_normal(rings[i], rings[i + 1 < count ? i + 1 : i]));
        if (rings[i].radius == 0)
            normals[i].x = 0;
    }
    const int sides = sides_for(&brush, widest);
    for (int side = 0; side <= sides; side++) {
        const double x = sin(2 * PI * side / sides), z = cos(2 * PI * side / sides);
        for (int i = 0; i < count; i++) {
            const Vec3 normal = {normals[i].x * x, normals[i].y, normals[i].x * z};
            brush_vertex(&brush, (Vec3){rings[i].radius * x, rings[i].y, rings[i].radius * z},
                         brush_light(&brush, rings[i].color, normal));
        }
    }
    brush_join_grid(&brush, sides + 1, count);
}

void brush_ball(Brush brush, double radius, Color color) {
    Ring rings[17];
    const int bands = (sides_for(&brush, radius) + 1) / 2;
    for (int i = 0; i <= bands; i++)
        rings[i] = (Ring){i % bands ? radius * sin(PI * i / bands) : 0, radius * cos(PI * i / bands), color};
    brush_lathe(brush, rings, bands + 1);
}

void brush_rod(Brush brush, double radius, double length, Color color) {
    const Ring rings[] = {{0, length, color}, {radius, length, color}, {radius, 0, color}, {0, 0, color}};
    brush_lathe(brush, rings, COUNT_OF(rings));
}
