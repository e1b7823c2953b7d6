// A crate has an ODE body only while it is awake. Asleep it is scenery, and costs nothing.
#include "sim/internals.h"

// A pile trembles in the solver, so a crate is judged by how far it gets and not by its speed.
static const double STILL_DISTANCE = 0.04, SECONDS_TO_SLEEP = 0.3;
static const double STILL_SPEED = 0.05; // of whatever might wake one
static const double WAKE_MARGIN = 0.1, HARD_BLOW = 6;
static const double PUSH_REACH = 4; // a push is passed along a row of crates, which must be awake to give way
static const Vec2 ACTIVE_RANGE = {48, 32};        // around each fighter and the flyer; crates beyond it wait
static const double LIGHTEST = 0.6, HEAVIEST = 4; // mass is area, but the largest can still be pushed
static const double FASTEST = 40;
enum { SURVEY_TICKS = 15 };

static Box box_of(const Crate *crate) {
    const double c = fabs(cos(crate->pose.angle)), s = fabs(sin(crate->pose.angle));
    const Vec2 half = crate->half_size;
    return box_around(crate->pose.position, (Vec2){half.x * c + half.y * s, half.x * s + half.y * c});
}

static void wake(World *world, int index) {
    CrateInternals *inner = &world->internals->crates.items[index];
    const Crate *crate = &world->crates.items[index];
    inner->still_for = 0;
    if (inner->body)
        return;
    inner->body =
        body_new(world->internals->physics,
                 &(BodySetup){.shape = SHAPE_BOX,
                              .position = crate->pose.position,
                              .half_size = crate->half_size,
                              .angle = crate->pose.angle,
                              .mass = clamp(4 * crate->half_size.x * crate->half_size.y, LIGHTEST, HEAVIEST),
                              .gravity = GRAVITY});
    ARRAY_PUSH(world->internals->awake_crates, index);
}

void crates_wake(World *world, Box area) {
    Indices *near = &world->internals->scratch.waking;
    grid_find(&world->internals->crate_grid, box_grow(area, WAKE_MARGIN), near);
    if (near->count > 0)
        grid_find(&world->internals->crate_grid, box_grow(area, PUSH_REACH), near);
    for (size_t i = 0; i < near->count; i++)
        wake(world, near->items[i]);
}

static bool is_moving(Vec2 velocity) {
    return vec2_length(velocity) > STILL_SPEED;
}

static void wake_ahead_of(World *world, Box box, Vec2 velocity, double seconds) {
    if (is_moving(velocity))
        crates_wake(world, box_grow(box, vec2_length(velocity) * seconds));
}

// A moving crate wakes only what it touches, and what lies under it only with a hard blow. So a pile falls
// asleep from the bottom up, and the solver is not left to hold up a deep one, which it cannot keep still.
static void wake_neighbours(World *world, int index) {
    WorldInternals *internals = world->internals;
    const Box box = box_of(&world->crates.items[index]);
    const double speed = vec2_length(body_velocity(internals->crates.items[index].body));
    Indices *near = &internals->scratch.waking;
    grid_find(&internals->crate_grid, box_grow(box, WAKE_MARGIN + speed * TICK), near);
    for (size_t i = 0; i < near->count; i++) {
        const int other = near->items[i];
        if (!internals->crates.items[other].body &&
            (speed > HARD_BLOW || world->crates.items[other].pose.position.y > box.min.y))
            wake(world, other);
    }
}

// Wakes the crates in range that have yet to settle, and those that a platform is about to reach.
static void survey(World *world, Vec2 centre) {
    WorldInternals *internals = world->internals;
    const Box range = box_around(centre, ACTIVE_RANGE);
    Indices *near = &internals->scratch.platforms;
    grid_find(&internals->platform_grid, range, near);
    for (size_t i = 0; i < near->count; i++) {
        const Platform platform = platform_ahead(world, (size_t)near->items[i]);
        wake_ahead_of(world, box_around(platform.pose.position, platform.half_size), platform.velocity,
                      SURVEY_TICKS * TICK);
    }
    near = &internals->scratch.waking;
    grid_find(&internals->crate_grid, range, near);
    for (size_t i = 0; i < near->count; i++) {
        const CrateInternals *inner = &internals->crates.items[near->items[i]];
        if (!inner->settled && !inner->body)
            wake(world, near->items[i]);
    }
}

static void wake_around_mover(World *world, const Body *body) {
    if (world->internals->ticks % SURVEY_TICKS == 0)
        survey(world, body_position(body));
    wake_ahead_of(world, box_around(body_position(body), body_setup(body)->half_size), body_velocity(body),
                  TICK);
}

void crates_wake_disturbed(World *world) {
    WorldInternals *internals = world->internals;
    for (int i = 0; i < world->fighter_count; i++)
        wake_around_mover(world, internals->fighters[i].walker.body);
    if (world->has_flyer)
        wake_around_mover(world, internals->flyer);
    for (size_t i = 0; i < internals->awake_crates.count; i++) {
        const int index = internals->awake_crates.items[i];
        if (internals->crates.items[index].moved)
            wake_neighbours(world, index);
    }
}

static bool is_near_anyone(const World *world, Vec2 position) {
    const Box range = box_around(position, vec2_scale(ACTIVE_RANGE, 1.25));
    for (int i = 0; i < world->fighter_count; i++)
        if (box_contains(range, world->fighters[i].pose.position))
            return true;
    return world->has_flyer && box_contains(range, world->flyer.pose.position);
}

// Returns whether the crate stays awake. One that falls off the map drops back in where it began.
static bool follow_body(World *world, int index) {
    Crate *crate = &world->crates.items[index];
    CrateInternals *inner = &world->internals->crates.items[index];
    const Vec2 velocity = body_velocity(inner->body);
    if (vec2_length(velocity) > FASTEST)
        body_set_velocity(inner->body, vec2_scale(vec2_unit(velocity), FASTEST));
    const double turned = fabs(remainder(crate->pose.angle - inner->anchor.angle, 2 * PI));
    inner->moved = vec2_distance(crate->pose.position, inner->anchor.position) + turned > STILL_DISTANCE;
    if (inner->moved)
        inner->anchor = crate->pose;
    inner->still_for = inner->moved ? 0 : inner->still_for + TICK;
    inner->settled = inner->still_for > SECONDS_TO_SLEEP;

    const bool lost = crate->pose.position.y < abyss(world);
    const bool awake = !lost && !inner->settled && is_near_anyone(world, crate->pose.position);
    if (awake) {
        crate->pose = pose_moved(crate->pose, body_position(inner->body), body_angle(inner->body));
    } else {
        crate->pose = lost ? inner->home : pose_at(crate->pose.position, crate->pose.angle);
        body_free(inner->body);
        inner->body = NULL;
    }
    grid_set(&world->internals->crate_grid, index, box_of(crate));
    return awake;
}

void crates_follow_bodies(World *world) {
    Indices *awake = &world->internals->awake_crates;
    size_t kept = 0;
    for (size_t i = 0; i < awake->count; i++)
        if (follow_body(world, awake->items[i]))
            awake->items[kept++] = awake->items[i];
    awake->count = kept;
}

void crate_strike(World *world, int index, Vec2 point, Vec2 velocity) {
    crates_wake(world, box_of(&world->crates.items[index]));
    body_strike(world->internals->crates.items[index].body, point, velocity);
}

void crates_reset(World *world) {
    WorldInternals *internals = world->internals;
    for (size_t i = 0; i < internals->crates.count; i++)
        body_free(internals->crates.items[i].body);
    world->crates.count = internals->crates.count = internals->awake_crates.count = 0;
    for (const MapObject *object = NULL; (object = map_next_object(world->map, OBJECT_CRATE, object));) {
        const Pose home = pose_at(object->centre, object->angle);
        ARRAY_PUSH(world->crates, (Crate){home, vec2_scale(object->size, 0.5)});
        ARRAY_PUSH(internals->crates, (CrateInternals){.home = home, .anchor = home});
    }
    grid_free(&internals->crate_grid);
    internals->crate_grid = grid_new(world->crates.count);
    for (size_t i = 0; i < world->crates.count; i++)
        grid_set(&internals->crate_grid, (int)i, box_of(&world->crates.items[i]));
}
