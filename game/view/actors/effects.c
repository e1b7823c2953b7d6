#include "view/actors/effects.h"

#include "view/model/team_colors.h"
#include "view/scenery/terrain.h"

#define TRACK_SECONDS 9.0
enum { MOST_PARTICLES = 700 };

typedef struct {
    ParticleKind kind;
    int count;
    double speed, radius, life; // the most that a particle gets
    double spread;              // radians to each side of the direction
} Spray;

static void add(Effects *effects, Particle particle) {
    if (effects->particles.count < MOST_PARTICLES)
        ARRAY_PUSH(effects->particles, particle);
}

static void spray(Effects *effects, Vec2 position, Vec2 direction, Color color, Spray how) {
    Random *random = &effects->random;
    const Vec2 heading = vec2_length(direction) > 0 ? direction : (Vec2){0, 1};
    for (int i = 0; i < how.count; i++) {
        Particle particle = {.kind = how.kind, .position = position, .color = color};
        const double speed = how.speed * random_between(random, 0.35, 1);
        particle.velocity =
            vec2_rotate(vec2_scale(heading, speed), random_between(random, -how.spread, how.spread));
        particle.z = random_between(random, 0.2, 0.9);
        particle.radius = how.radius * random_between(random, 0.55, 1);
        particle.life = how.life * random_between(random, 0.6, 1);
        add(effects, particle);
    }
}

static void ring(Effects *effects, Vec2 position, double radius, Color color) {
    add(effects,
        (Particle){PARTICLE_RING, position, .z = 0.7, .radius = radius, .life = 0.3, .color = color});
}

static void leave_track(Effects *effects, const World *world, Vec2 feet, double radius) {
    WorldHit hit;
    if (!world_cast(world, (Vec2){feet.x, feet.y + 0.3}, (Vec2){feet.x, feet.y - 0.7}, 0, HIT_OBSTACLES,
                    &hit) ||
        hit.kind != HIT_GROUND)
        return;
    // A track keeps the ground's normal in place of a velocity.
    add(effects,
        (Particle){PARTICLE_TRACK, hit.point, hit.normal, .z = random_between(&effects->random, 0.62, 0.8),
                   .radius = radius, .life = TRACK_SECONDS});
}

static void notice_feet(Effects *effects, const World *world, const Event *event) {
    const Fighter *fighter = &world->fighters[event->who];
    const Vec2 at = event->position;
    if (!fighter->on_ice)
        leave_track(effects, world, at, event->kind == EVENT_STEP ? 0.3 : 0.5);
    if (event->kind == EVENT_STEP) {
        const Vec2 back = vec2_unit((Vec2){-fighter->velocity.x, 6});
        spray(effects, at, back, SNOW, (Spray){PARTICLE_PUFF, 1, 2, 0.35, 0.4, 0.4});
        spray(effects, at, back, SNOW, (Spray){PARTICLE_CHIP, 2, 5, 0.06, 0.35, 0.4});
        return;
    }
    const double force = event->kind == EVENT_LAND ? event->strength : 0.2;
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 out = {0.92 * side, 0.4};
        spray(effects, at, out, SNOW, (Spray){PARTICLE_PUFF, 2, 3 + 5 * force, 0.4 + 0.3 * force, 0.5, 0.3});
        spray(effects, at, out, SNOW,
              (Spray){PARTICLE_CHIP, (int)(1 + 5 * force), 5 + 4 * force, 0.08, 0.45, 0.6});
    }
}

static void notice_skid(Effects *effects, const World *world, const Event *event) {
    const Fighter *fighter = &world->fighters[event->who];
    const Vec2 away = fighter->clinging ? (Vec2){-fighter->clinging, 0} : fighter->ground_normal;
    const Vec2 back = vec2_unit(vec2_sub(away, event->direction));
    if (fighter->sliding && !fighter->on_ice)
        leave_track(effects, world, event->position, 0.7);
    spray(effects, event->position, back, SNOW,
          (Spray){PARTICLE_PUFF, 1, 3, 0.3 + 0.4 * event->strength, 0.4, 0.3});
    spray(effects, event->position, back, SNOW,
          (Spray){PARTICLE_CHIP, 3, 4 + 6 * event->strength, 0.08, 0.4, 0.5});
}

void effects_notice(Effects *effects, const World *world, const Event *event) {
    const Vec2 at = event->position, up = {0, 1};
    const Color gold = RGB(0xFFD84D);
    switch (event->kind) {
    case EVENT_STEP:
    case EVENT_JUMP:
    case EVENT_LAND:
        notice_feet(effects, world, event);
        break;
    case EVENT_SKID:
        notice_skid(effects, world, event);
        break;
    case EVENT_DASH:
        for (int i = -1; i <= 1; i++)
            add(effects, (Particle){PARTICLE_STREAK,
                                    {at.x - 0.4 * abs(i) * event->direction.x, at.y + 0.5 * i},
                                    vec2_scale(event->direction, DASH_SPEED),
                                    .radius = 0.09,
                                    .life = 2 * DASH_SECONDS,
                                    .color = SNOW});
        spray(effects, at, vec2_scale(event->direction, -1), SNOW,
              (Spray){PARTICLE_CHIP, 6, 8, 0.08, 0.3, 0.6});
        break;
    case EVENT_SLIDE:
    case EVENT_WALL_JUMP:
        spray(effects, at, event->direction, SNOW, (Spray){PARTICLE_PUFF, 4, 4, 0.55, 0.4, 1.3});
        spray(effects, at, up, SNOW, (Spray){PARTICLE_CHIP, 5, 6, 0.08, 0.4, 1});
        break;
    case EVENT_CATCH:
    case EVENT_TACKLE:
    case EVENT_POINT_BLANK:
        ring(effects, at, 1.6, gold);
        spray(effects, at, up, gold, (Spray){PARTICLE_STAR, 4, 7, 0.2, 0.45, PI});
        break;
    case EVENT_BURST:
        spray(effects, at, event->direction, SNOW, (Spray){PARTICLE_PUFF, 4, 4, 0.65, 0.45, 1.5});
        spray(effects, at, event->direction, SNOW, (Spray){PARTICLE_CHIP, 9, 9, 0.11, 0.55, 1.4});
        if (event->direction.y > 0.5)
            leave_track(effects, world, at, 0.45);
        break;
    case EVENT_HIT:
        ring(effects, at, 1.1, SNOW);
        spray(effects, at, up, gold, (Spray){PARTICLE_STAR, 3, 8, 0.2, 0.5, 1.5});
        break;
    case EVENT_BLOCK:
        ring(effects, at, 1, gold);
        break;
    case EVENT_CHARGED:
        ring(effects, world->fighters[event->who].pose.position, 0.9, SNOW);
        break;
    case EVENT_KNOCKOUT:
    case EVENT_TARGET:
        ring(effects, at, 2.2, gold);
        spray(effects, at, up, gold, (Spray){PARTICLE_STAR, 10, 12, 0.3, 0.8, PI});
        break;
    case EVENT_RESPAWN:
        ring(effects, at, 1.8, team_color(world->fighters[event->who].team));
        spray(effects, at, up, SNOW, (Spray){PARTICLE_PUFF, 8, 6, 0.8, 0.6, PI});
        break;
    case EVENT_SCOOP:
        spray(effects, vec2_add(world->fighters[event->who].pose.position, (Vec2){0, -0.7}), up, SNOW,
              (Spray){PARTICLE_CHIP, 6, 6, 0.08, 0.45, 0.9});
        break;
    case EVENT_FORT_CRUMBLE:
        spray(effects, at, up, SNOW, (Spray){PARTICLE_PUFF, 5, 3, 0.8, 0.7, PI});
        spray(effects, at, up, SNOW, (Spray){PARTICLE_CHIP, 10, 7, 0.2, 0.7, 1.5});
        break;
    case EVENT_PICKUP: {
        const Color color = color_from_hex(pickup_types[event->other].colour);
        ring(effects, at, 1.6, color);
        spray(effects, at, up, color, (Spray){PARTICLE_STAR, 8, 8, 0.22, 0.7, PI});
        break;
    }
    case EVENT_ROUND_END:
        for (int i = 0; i < world->fighter_count; i++)
            if (world->fighters[i].team == event->other)
                spray(effects, world->fighters[i].pose.position, up, team_color(event->other),
                      (Spray){PARTICLE_STAR, 30, 20, 0.22, 1.8, 0.7});
        break;
    default:
        break;
    }
}

void effects_update(Effects *effects, double dt) {
    static const struct {
        double gravity, drag;
    } motions[] = {[PARTICLE_PUFF] = {-1, 5}, [PARTICLE_CHIP] = {24, 0.8}, [PARTICLE_STAR] = {10, 2.5}};
    size_t kept = 0;
    for (size_t i = 0; i < effects->particles.count; i++) {
        Particle particle = effects->particles.items[i];
        particle.age += dt;
        if (particle.kind < COUNT_OF(motions)) {
            particle.velocity = vec2_scale(particle.velocity, exp(-motions[particle.kind].drag * dt));
            particle.velocity.y -= motions[particle.kind].gravity * dt;
            particle.position = vec2_add(particle.position, vec2_scale(particle.velocity, dt));
        }
        if (particle.age < particle.life)
            effects->particles.items[kept++] = particle;
    }
    effects->particles.count = kept;
}

void star_build(Brush brush, double radius, Color color) {
    enum { CORNERS = 10 };
    brush_vertex(&brush, (Vec3){0}, color_mix(color, SNOW, 0.6));
    for (int i = 0; i <= CORNERS; i++)
        brush_vertex(&brush,
                     vec3_at(vec2_rotate((Vec2){0, i % 2 ? 0.48 * radius : radius}, 2 * PI * i / CORNERS), 0),
                     color);
    brush_join_fan(&brush, CORNERS + 2);
}

static void build_ring(Brush brush, double radius, double width, Color color) {
    enum { SIDES = 24 };
    brush = brush_translucent(brush);
    for (int i = 0; i <= SIDES; i++) {
        const Vec2 out = vec2_rotate((Vec2){1, 0}, 2 * PI * i / SIDES);
        brush_vertex(&brush, vec3_at(vec2_scale(out, radius), 0), color);
        brush_vertex(&brush, vec3_at(vec2_scale(out, fmax(radius - width, 0)), 0), color_fade(color, 0));
    }
    brush_join_grid(&brush, SIDES + 1, 2);
}

// A dent on the snow's shoulder, where it can be seen from the side.
static void build_track(Brush brush, const Particle *track, double left) {
    brush = brush_turn_z(brush, atan2(-track->velocity.x, track->velocity.y));
    brush = brush_turn_x(brush_move(brush, 0, snow_height(track->z) + 0.035, 0.02), -1.05);
    brush_glow(brush_scale(brush, 1, 0.22 / track->radius, 1), track->radius,
               color_fade(brush.canvas->theme->shadow, 0.5 * fmin(1, 3 * left)));
}

static void stage_particle(const Stage *stage, const Particle *particle) {
    const Brush brush = brush_at(stage->brush, particle->position, particle->z);
    const double left = 1 - particle->age / particle->life, shrunk = particle->radius * fmin(1, 2.5 * left);
    switch (particle->kind) {
    case PARTICLE_PUFF:
        brush_glow(brush, particle->radius * (1.4 - 0.8 * left), color_fade(particle->color, 0.9 * left));
        break;
    case PARTICLE_CHIP:
        brush_disc(brush, shrunk, particle->color,
                   color_mix(particle->color, brush.canvas->theme->shadow, 0.25));
        break;
    case PARTICLE_STAR:
        star_build(brush_turn_z(brush, 7 * particle->age + 20 * particle->z), shrunk, particle->color);
        break;
    case PARTICLE_RING:
        build_ring(brush, particle->radius * (1 - 0.8 * left * left), 0.4 * left,
                   color_fade(particle->color, sqrt(left)));
        break;
    case PARTICLE_STREAK: {
        const double head = particle->velocity.x * fmin(particle->age, particle->life / 2),
                     tail = head * (1 - left) * (1 - left);
        brush_disc(brush_scale(brush_translucent(brush_move(brush, (head + tail) / 2, 0, 0)),
                               1 + fabs(head - tail) / 2 / shrunk, 1, 1),
                   shrunk, particle->color, color_fade(particle->color, 0.6));
        break;
    }
    case PARTICLE_TRACK:
        build_track(brush, particle, left);
        break;
    }
}

void effects_stage(const Effects *effects, const Stage *stage) {
    for (size_t i = 0; i < effects->particles.count; i++)
        if (stage_shows(stage, effects->particles.items[i].position, effects->particles.items[i].radius))
            stage_particle(stage, &effects->particles.items[i]);
}

void effects_free(Effects *effects) {
    ARRAY_FREE(effects->particles);
}
