// ODE flies each snowball. Its path is then cast against the world, so no wall is too thin to stop it.
#include "sim/internals.h"
#include "sim/throw.h"

static const double MASS = 0.1, SLOWEST_RUN = 2;
static const double CRATE_KNOCK = 0.7; // of the speed that a fighter would get, for a crate of one unit
static const double CRATE_LIFT = 0.35; // a struck crate hops, or friction would swallow the blow

void world_launch_snowball(World *world, int thrower, Arc arc, double charge) {
    const Fighter *fighter = &world->fighters[thrower];
    const Snowball ball = {
        .pose = pose_at(arc.origin, 0),
        .velocity = arc.velocity,
        .radius = SNOWBALL_RADIUS * (1 + fighter->boost.ball_size),
        .id = world->internals->snowballs_thrown++,
        .thrower = thrower,
        .team = fighter->team,
        .damage = (charge >= 1 ? 2 : 1) + fighter->boost.damage,
        .knock = mix(SOFTEST_KNOCK, HARDEST_KNOCK, charge) * (1 + fighter->boost.knock),
        .origin = arc.origin,
        .on_the_run =
            (fighter->velocity.x - fighter->ground_velocity.x) * copysign(1, arc.velocity.x) > SLOWEST_RUN};
    Body *body = body_new(world->internals->physics, &(BodySetup){.shape = SHAPE_BALL,
                                                                  .position = arc.origin,
                                                                  .half_size = {ball.radius, ball.radius},
                                                                  .mass = MASS,
                                                                  .gravity = SNOWBALL_GRAVITY});
    // ODE applies a whole tick's gravity before it moves a body. Half a tick's start cancels the error.
    body_set_velocity(body, arc_velocity(arc, -TICK / 2));
    ARRAY_PUSH(world->snowballs, ball);
    ARRAY_PUSH(world->internals->snowball_bodies, body);
}

static void burst(World *world, const Snowball *ball, Vec2 normal) {
    const double heft = vec2_length(ball->velocity) / FASTEST_THROW * ball->radius / SNOWBALL_RADIUS;
    emit(world, (Event){EVENT_BURST, ball->thrower, NOBODY, ball->pose.position, normal, fmin(1, heft)});
}

// Team-mates are passed through.
static int opponent_touched(const World *world, const Snowball *ball) {
    const Vec2 centre = ball->pose.position;
    for (int i = 0; i < world->fighter_count; i++) {
        const Fighter *fighter = &world->fighters[i];
        const Box box = fighter_box(fighter);
        const Vec2 nearest = {clamp(centre.x, box.min.x, box.max.x), clamp(centre.y, box.min.y, box.max.y)};
        if (fighter->team != ball->team && !fighter->out && vec2_distance(nearest, centre) < ball->radius)
            return i;
    }
    return NOBODY;
}

static bool is_caught(World *world, const Snowball *ball) {
    for (int i = 0; i < world->fighter_count; i++)
        if (world->fighters[i].team != ball->team && !world->fighters[i].out && dash_catch(world, i, ball))
            return true;
    return false;
}

static void strike_obstacle(World *world, const Snowball *ball, const WorldHit *hit) {
    if (hit->kind == HIT_FORT) {
        fort_take_hit(world, hit->index, ball);
    } else if (hit->kind == HIT_CRATE) {
        const Vec2 blow = vec2_add(vec2_unit(ball->velocity), (Vec2){0, CRATE_LIFT});
        crate_strike(world, hit->index, hit->point, vec2_scale(blow, ball->knock * CRATE_KNOCK));
    }
    burst(world, ball, hit->normal);
}

// Returns whether the ball flies on.
static bool fly(World *world, Snowball *ball, const Body *body) {
    ball->pose = pose_moved(ball->pose, body_position(body), 0);
    ball->velocity = arc_velocity((Arc){.velocity = body_velocity(body)}, TICK / 2);
    WorldHit hit;
    if (world_cast(world, ball->pose.previous, ball->pose.position, ball->radius, HIT_OBSTACLES, &hit)) {
        ball->pose.position = hit.point;
        strike_obstacle(world, ball, &hit);
        return false;
    }
    // A fighter or target is far wider than a tick's flight.
    if (is_caught(world, ball))
        return false;
    const int victim = opponent_touched(world, ball);
    const GameMode *mode = world->match.setup.mode;
    if (victim != NOBODY)
        fighter_take_hit(world, victim, ball);
    else if (!mode->stops_ball || !mode->stops_ball(world, ball))
        return ball->pose.position.y > abyss(world);
    burst(world, ball, vec2_scale(vec2_unit(ball->velocity), -1));
    return false;
}

static void melt(World *world, size_t index) {
    body_free(world->internals->snowball_bodies.items[index]);
    world->internals->snowball_bodies.items[index] = NULL;
}

// Opposing snowballs that meet burst, unless one is the larger.
static void clash(World *world, size_t first, size_t second) {
    const Snowball *a = &world->snowballs.items[first], *b = &world->snowballs.items[second];
    const Vec2 apart = vec2_sub(a->pose.position, b->pose.position);
    const double reach = a->radius + b->radius;
    Body *const *bodies = world->internals->snowball_bodies.items;
    if (a->team == b->team || vec2_dot(apart, apart) > reach * reach || !bodies[first] || !bodies[second])
        return;
    if (a->radius <= b->radius) {
        burst(world, a, vec2_unit(apart));
        melt(world, first);
    }
    if (b->radius <= a->radius) {
        burst(world, b, vec2_scale(vec2_unit(apart), -1));
        melt(world, second);
    }
}

void snowballs_update(World *world) {
    Body **bodies = world->internals->snowball_bodies.items;
    for (size_t i = 0; i < world->snowballs.count; i++) {
        if (!fly(world, &world->snowballs.items[i], bodies[i]))
            melt(world, i);
        for (size_t j = 0; j < i; j++)
            clash(world, i, j);
    }
    size_t kept = 0;
    for (size_t i = 0; i < world->snowballs.count; i++)
        if (bodies[i]) {
            world->snowballs.items[kept] = world->snowballs.items[i];
            bodies[kept++] = bodies[i];
        }
    world->snowballs.count = world->internals->snowball_bodies.count = kept;
}

void snowballs_clear(World *world) {
    for (size_t i = 0; i < world->snowballs.count; i++)
        melt(world, i);
    world->snowballs.count = world->internals->snowball_bodies.count = 0;
}
