#include "sim/throw.h"
#include "view/actors/stage.h"
#include "view/model/team_colors.h"

#define TRAIL_SECONDS 0.13
#define PREVIEW_SECONDS 0.36
// In a blizzard of snowballs, the rest go without shadows.
enum { MOST_SHADOWS = 32 };

// A dark rim keeps it visible against snow.
void snowball_build(Brush brush, double radius) {
    brush.spotlight = 1;
    brush_disc(brush, radius + 0.04, INK, brush.canvas->theme->shadow);
    brush_disc(brush_move(brush, 0, 0, 0.02), radius, SNOW, (Color)RGB(0xD2E2FA));
    brush_disc(brush_move(brush, -0.2 * radius, 0.2 * radius, 0.04), 0.68 * radius, SNOW, SNOW);
}

// The flight is a parabola, so the trail needs no memory.
static void build_trail(const Stage *stage, const Snowball *ball, Vec2 position) {
    enum { POINTS = 5 };
    const Brush brush = brush_translucent(stage->brush);
    const double speed = fmax(vec2_length(ball->velocity), 1);
    const double seconds = fmin(TRAIL_SECONDS, vec2_distance(position, ball->origin) / speed);
    const Vec2 side = vec2_scale((Vec2){-ball->velocity.y, ball->velocity.x}, ball->radius / speed);
    for (int i = 0; i < POINTS; i++) {
        const double back = (double)i / (POINTS - 1);
        const Vec2 point = arc_point((Arc){position, ball->velocity}, -seconds * back);
        const Color color = color_fade(team_color(ball->team), 0.9 * (1 - back));
        brush_vertex(&brush, vec3_at(vec2_add(point, vec2_scale(side, 1 - 0.8 * back)), -0.02), color);
        brush_vertex(&brush, vec3_at(vec2_sub(point, vec2_scale(side, 1 - 0.8 * back)), -0.02), color);
    }
    brush_join_grid(&brush, POINTS, 2);
}

void stage_snowballs(const Stage *stage) {
    int shadows = 0;
    for (size_t i = 0; i < stage->world->snowballs.count; i++) {
        const Snowball *ball = &stage->world->snowballs.items[i];
        const Vec2 position = pose_position(ball->pose, stage->blend);
        if (!stage_shows(stage, position, TRAIL_SECONDS * FASTEST_THROW))
            continue;
        snowball_build(brush_at(stage->brush, position, 0), ball->radius);
        build_trail(stage, ball, position);
        if (shadows++ < MOST_SHADOWS)
            stage_shadow(stage, (Vec2){position.x, position.y - ball->radius}, ball->radius);
    }
}

// Dots along the start of the throw, up to the first thing in its way.
void stage_throw_preview(const Stage *stage, const Fighter *fighter) {
    enum { DOTS = 9 };
    Arc arc = throw_arc(fighter);
    arc.origin =
        vec2_add(arc.origin, vec2_sub(pose_position(fighter->pose, stage->blend), fighter->pose.position));
    const Color color = team_color(fighter->team), middle = fighter->charge < 1 ? color : SNOW;
    Vec2 last = arc.origin;
    for (int i = 2; i <= DOTS; i++) {
        const Vec2 point = arc_point(arc, PREVIEW_SECONDS * i / DOTS);
        WorldHit hit;
        if (world_cast(stage->world, last, point, 0, HIT_OBSTACLES, &hit))
            return;
        const Brush dot = brush_translucent(brush_at(stage->brush, point, 0));
        const double radius = mix(0.13, 0.06, (double)i / DOTS);
        brush_disc(dot, radius + 0.04, color_fade(INK, 0.7), color_fade(INK, 0.7));
        brush_disc(dot, radius, middle, color);
        last = point;
    }
}
