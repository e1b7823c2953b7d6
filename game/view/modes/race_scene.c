// The wall of snow, and the gate at the finish.
#include "view/modes/parts.h"
#include "view/scenery/terrain.h"

// The wall lies just behind the rock's face, which hides it. So it fills every cave and ditch that it meets.
#define WALL_Z (TERRAIN_FRONT - 0.12)
#define NOSE_HEIGHT 8.5
#define BACK_SLOPE 0.55    // of its top, behind the nose
#define LARGEST_SIDE 100.0 // that is drawn
#define BILLOW_SPACING 2.3
#define BILLOW_SECONDS 1.7
enum { SALT_BILLOW = 70, SALT_CLOD, BILLOW_ROWS = 3, CLODS = 22, GATE_CHECKS = 8 };

// The wall's own coordinates: x runs forward from its foot.
typedef struct {
    Brush brush;
    const Map *map;
    Vec2 foot;
    double way, reach; // it is drawn this far back
    double depth;      // and this far below its foot
    double time;
    Color lit, shaded;
} Wall;

// Its outline from under the ground, up its face and back along its top, by the distance from its foot.
static Vec2 outline_point(double along) {
    const double radius = NOSE_HEIGHT / 2, turn = radians(62);
    if (along < radius)
        return (Vec2){-1.6, along};
    const double angle = fmin((along - radius) / radius, turn), beyond = along - radius - angle * radius;
    const Vec2 bend = {-1.6 - radius * (1 - cos(angle)), radius + radius * sin(angle)};
    return vec2_add(bend, vec2_scale(vec2_unit((Vec2){-1, BACK_SLOPE}), beyond));
}

static Brush brush_in(const Wall *wall, Vec2 point, double z) {
    return brush_move(wall->brush, wall->way * point.x, point.y, z);
}

static void build_body(const Wall *wall) {
    const Vec2 nose = outline_point(NOSE_HEIGHT), top = outline_point(NOSE_HEIGHT + 1.2 * wall->reach);
    const Vec2 corners[] = {
        {-1.6, -wall->depth}, outline_point(NOSE_HEIGHT / 2), nose, top, {top.x, -wall->depth}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const Vec2 corner = corners[wall->way > 0 ? i : COUNT_OF(corners) - 1 - i];
        brush_vertex(&wall->brush, (Vec3){wall->way * corner.x, corner.y, -0.3},
                     color_mix(wall->lit, wall->shaded, 0.6));
    }
    brush_join_fan(&wall->brush, COUNT_OF(corners));
}

// Rock hides most of the wall, and what is hidden costs as much to draw as what shows.
static bool is_buried(const Wall *wall, Vec2 centre, double radius) {
    enum { PROBES = 8 };
    const Vec2 middle = {wall->foot.x + wall->way * centre.x, wall->foot.y + centre.y};
    for (int i = 0; i < PROBES; i++) {
        const Vec2 point = vec2_add(middle, vec2_rotate((Vec2){0, radius}, 2 * PI * i / PROBES));
        if (map_is_clear(wall->map, box_around(point, (Vec2){0.01, 0.01})))
            return false;
    }
    return true;
}

static void build_billow(const Wall *wall, Vec2 centre, double z, double radius, double shade) {
    if (is_buried(wall, centre, radius))
        return;
    const Color color = color_mix(wall->lit, wall->shaded, shade);
    brush_disc(brush_in(wall, centre, z), radius, color, color_mix(color, wall->shaded, 0.75));
    brush_disc(brush_in(wall, vec2_add(centre, (Vec2){0.12 * radius, 0.17 * radius}), z + 0.004),
               0.78 * radius, color, color_mix(color, wall->shaded, 0.1));
}

// Billows roll along the top and down the face, each row inside the one before and slower.
static void build_billows(const Wall *wall) {
    for (int row = 0; row < BILLOW_ROWS; row++) {
        const double rolled = wall->time * (2.6 - 0.7 * row), spacing = BILLOW_SPACING * (1 + 0.25 * row);
        const int64_t first = (int64_t)floor(rolled - wall->depth / spacing);
        for (int64_t slot = first;; slot++) {
            const double along = ((double)slot - rolled) * spacing;
            if (along > NOSE_HEIGHT + 1.2 * wall->reach)
                break;
            Random random = random_at(slot, row, SALT_BILLOW);
            const double swell = sin(2 * PI * (wall->time / BILLOW_SECONDS + random_between(&random, 0, 1)));
            const double inset = 2.5 * row + random_between(&random, -0.5, 0.7);
            const Vec2 way = vec2_unit(vec2_sub(outline_point(along + 0.1), outline_point(along)));
            const Vec2 centre = vec2_add(outline_point(along), vec2_scale((Vec2){-way.y, way.x}, inset));
            build_billow(wall, centre, -0.28 + 0.12 * row + 0.01 * (double)(slot & 7),
                         random_between(&random, 1.5, 2.3) + 0.2 * row + 0.22 * swell, 0.17 * row);
        }
    }
}

// Thrown ahead of it, so that it is seen coming.
static void build_clods(const Wall *wall, double vigour) {
    for (int i = 0; i < CLODS; i++) {
        const double lives = wall->time * 1.1 + (double)i / CLODS, age = lives - floor(lives);
        Random random = random_at((int64_t)floor(lives), i, SALT_CLOD);
        const Vec2 from = outline_point(random_between(&random, 0, 1.3 * NOSE_HEIGHT));
        const Vec2 centre = {from.x + 1 + random_between(&random, 2, 7) * age * vigour,
                             from.y + (4 - 7 * age) * age};
        const double size = random_between(&random, 0.12, 0.4) * sin(PI * age);
        if (i % 3 == 0)
            brush_glow(brush_in(wall, centre, 0.3), 7 * size, color_fade(wall->lit, 0.6 * (1 - age)));
        else
            brush_disc(brush_in(wall, centre, 0.3), size, wall->lit, wall->shaded);
    }
}

static void stage_wall(const Stage *stage, const Race *race) {
    const Vec2 foot = pose_position(race->wall, stage->blend);
    Wall wall = {.brush = brush_at(stage->brush, foot, WALL_Z),
                 .map = stage->world->map,
                 .foot = foot,
                 .way = race->way,
                 .time = stage->time};
    wall.reach =
        fmin(race->way > 0 ? foot.x - stage->visible.min.x : stage->visible.max.x - foot.x, LARGEST_SIDE);
    if (wall.reach < -NOSE_HEIGHT)
        return;
    wall.reach = fmax(wall.reach, 0);
    wall.depth = clamp(foot.y - stage->visible.min.y + BILLOW_SPACING, 0, LARGEST_SIDE);
    wall.lit = color_mix(brush_light(&wall.brush, SNOW, (Vec3){0, 1, 0.5}), SNOW, 0.6);
    wall.shaded = color_mix(wall.lit, wall.brush.canvas->theme->shadow, 0.42);
    build_body(&wall);
    build_billows(&wall);
    build_clods(&wall, clamp(race->wall_speed / RUN_SPEED, 0.3, 1));
}

static void stage_gate(const Stage *stage, Vec2 foot) {
    const double height = 5.6, half_width = 2.4, check = 2 * half_width / GATE_CHECKS;
    if (!stage_shows(stage, foot, 2 * height))
        return;
    const Brush brush = brush_move(stage_spotlight(stage, foot), 0, 0, -1.2);
    for (int side = -1; side <= 1; side += 2) {
        const Brush post = brush_move(brush, side * (half_width + 0.15), -0.5, 0);
        brush_rod(post, 0.15, height + 0.7, (Color)RGB(0xE2483A));
        brush_ball(brush_move(post, 0, height + 0.85, 0), 0.26, LAMPLIGHT);
    }
    for (int row = 0; row < 2; row++)
        for (int column = 0; column < GATE_CHECKS; column++)
            brush_block(
                brush_move(brush, (column + 0.5) * check - half_width, height - (row + 0.5) * check, 0),
                (Vec3){check / 2, check / 2, 0.03}, (row + column) % 2 ? INK : SNOW);
}

void stage_race(const Stage *stage) {
    const Race *race = race_of(stage->world);
    stage_wall(stage, race);
    stage_gate(stage, race->finish);
}
