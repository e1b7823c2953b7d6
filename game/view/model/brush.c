#include "view/model/brush.h"

#define USUAL_PIXEL (18.0 / 720)
enum { MOST_RINGS = 24 };
static const Color OUTLINE_COLOR = RGB(0x10132A);

void canvas_start(Canvas *canvas, Vec2 origin) {
    canvas->origin = origin;
    canvas->pixel = USUAL_PIXEL;
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        geometry_clear(&canvas->layers[paint]);
}

void canvas_free(Canvas *canvas) {
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        geometry_free(&canvas->layers[paint]);
}

Brush brush_on(Canvas *canvas) {
    return (Brush){.canvas = canvas, .to_canvas = GLMS_MAT4_IDENTITY_INIT, .offset = canvas->origin};
}

Brush brush_move(Brush brush, double x, double y, double z) {
    glm_translate(brush.to_canvas.raw, vec3_relative((Vec3){x, y, z}, brush.offset).raw);
    brush.offset = (Vec2){0, 0};
    return brush;
}

Brush brush_at(Brush brush, Vec2 point, double z) {
    return brush_move(brush, point.x, point.y, z);
}

Brush brush_move_to(Brush brush, Brush other) {
    brush.to_canvas.col[3] = other.to_canvas.col[3];
    brush.offset = other.offset;
    return brush;
}

Brush brush_scale(Brush brush, double x, double y, double z) {
    brush = brush_move(brush, 0, 0, 0);
    glm_scale(brush.to_canvas.raw, vec3_floats((Vec3){x, y, z}).raw);
    return brush;
}

Brush brush_turn_x(Brush brush, double angle) {
    brush = brush_move(brush, 0, 0, 0);
    brush.to_canvas = glms_rotate_x(brush.to_canvas, (float)angle);
    return brush;
}

Brush brush_turn_y(Brush brush, double angle) {
    brush = brush_move(brush, 0, 0, 0);
    brush.to_canvas = glms_rotate_y(brush.to_canvas, (float)angle);
    return brush;
}

Brush brush_turn_z(Brush brush, double angle) {
    brush = brush_move(brush, 0, 0, 0);
    brush.to_canvas = glms_rotate_z(brush.to_canvas, (float)angle);
    return brush;
}

Brush brush_translucent(Brush brush) {
    brush.paint = PAINT_TRANSLUCENT;
    return brush;
}

// The inverse's transpose but for its scale, which keeps a normal upright on a stretched shape.
static mat3s normal_matrix(const Brush *brush) {
    const mat3s axes = glms_mat4_pick3(brush->to_canvas);
    return (mat3s){.col = {glms_vec3_cross(axes.col[1], axes.col[2]),
                           glms_vec3_cross(axes.col[2], axes.col[0]),
                           glms_vec3_cross(axes.col[0], axes.col[1])}};
}

Color brush_light(const Brush *brush, Color color, Vec3 normal) {
    const Theme *theme = brush->canvas->theme;
    const vec3s facing = glms_vec3_normalize(glms_mat3_mulv(normal_matrix(brush), vec3_floats(normal)));
    const double sun = clamp(glms_vec3_dot(facing, vec3_floats(theme->to_sun)), 0, 1) * (1 - brush->shade);
    const double up = 0.5 + 0.5 * facing.y, white = 0.64 + 0.15 * up + 0.38 * sun;
    const mat3s lamps = {
        .col = {vec3_floats(theme->sunlight), vec3_floats(theme->sky_light), vec3_floats(theme->bounced)}};
    const vec3s light = glms_mat3_mulv(lamps, vec3_floats((Vec3){sun, up, 1 - up}));
    const double haze = brush->haze.a / 255.0, spot = brush->spotlight;
    return (Color){color_byte(mix(color.r * mix(light.x, white, spot), brush->haze.r, haze)),
                   color_byte(mix(color.g * mix(light.y, white, spot), brush->haze.g, haze)),
                   color_byte(mix(color.b * mix(light.z, white, spot), brush->haze.b, haze)), color.a};
}

Vec3 facet_normal(const Vec3 corners[3]) {
    const Vec2 near = {corners[0].x, corners[0].y};
    const vec3s first = vec3_relative(corners[0], near);
    const vec3s normal = glms_vec3_cross(glms_vec3_sub(vec3_relative(corners[1], near), first),
                                         glms_vec3_sub(vec3_relative(corners[2], near), first));
    return (Vec3){normal.x, normal.y, normal.z};
}

uint32_t brush_vertex(const Brush *brush, Vec3 point, Color color) {
    Geometry *geometry = &brush->canvas->layers[brush->paint];
    const vec3s place = glms_mat4_mulv3(brush->to_canvas, vec3_relative(point, brush->offset), 1);
    ARRAY_PUSH(geometry->vertices, (Vertex){place.x, place.y, place.z, color});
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

// Enough for a circle of this radius to look round: its sides then stray from it by half a pixel.
static int sides_for(const Brush *brush, double radius) {
    const double size =
        fmin(1, USUAL_PIXEL / brush->canvas->pixel) * radius * glms_vec4_norm(brush->to_canvas.col[0]);
    return (int)clamp(18 * sqrt(size) * (brush->canvas->fine ? 1.8 : 1), 5, 32);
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
    color = brush_light(brush, color, facet_normal(points));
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

static Vec2 profile_normal(Ring above, Ring below) {
    return vec2_unit((Vec2){above.y - below.y, below.radius - above.radius});
}

// The same shape, a little larger and inside out: only its far side is drawn, around the shape itself.
static void build_outline(const Brush *brush, const Ring *rings, const Vec2 *normals, int count, int sides) {
    const double width = brush->outline / glms_vec4_norm(brush->to_canvas.col[0]);
    Vec2 profile[MOST_RINGS];
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const Vec2 point =
            vec2_add((Vec2){rings[i].radius, rings[i].y}, vec2_scale(vec2_unit(normals[i]), width));
        // Detail finer than the line would only cost triangles.
        if (i == 0 || i == count - 1 || vec2_distance(point, profile[kept - 1]) > width)
            profile[kept++] = point;
    }
    for (int side = sides; side >= 0; side--) {
        const double x = sin(2 * PI * side / sides), z = cos(2 * PI * side / sides);
        for (int i = 0; i < kept; i++)
            brush_vertex(brush, (Vec3){profile[i].x * x, profile[i].y, profile[i].x * z}, OUTLINE_COLOR);
    }
    brush_join_grid(brush, sides + 1, kept);
}

void brush_lathe(Brush brush, const Ring *rings, int count) {
    Vec2 normals[MOST_RINGS];
    double widest = 0;
    count = count < MOST_RINGS ? count : MOST_RINGS;
    for (int i = 0; i < count; i++) {
        widest = fmax(widest, rings[i].radius);
        normals[i] = vec2_add(profile_normal(rings[i > 0 ? i - 1 : i], rings[i]),
                              profile_normal(rings[i], rings[i + 1 < count ? i + 1 : i]));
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
    if (brush.outline > 0)
        build_outline(&brush, rings, normals, count, sides);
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
