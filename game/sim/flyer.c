// The demo's second thing to follow. It turns toward its goal and thrusts along its nose.
#include "sim/internals.h"

static const double TURN_SPEED = 5.5; // radians a second
static const double TOP_SPEED = 15;
static const double RESPONSE = 3.5;   // the part of the way to its wanted velocity covered in a second
static const double ARRIVAL_RATE = 2; // its wanted speed for each unit still to go
static const double CLOSE_ENOUGH = 0.4, STOPPED = 0.01;
static const double ROAM = 6;          // how far it may leave the map
static const Vec2 PERCH = {-2.5, 2.5}; // from the player
static const Vec2 HALF_SIZE = {FLYER_RADIUS, FLYER_RADIUS};

void flyer_place(World *world) {
    WorldInternals *internals = world->internals;
    if (!internals->flyer)
        internals->flyer = body_new(internals->physics,
                                    &(BodySetup){.shape = SHAPE_CYLINDER, .half_size = HALF_SIZE, .mass = 1});
    const Vec2 player = world->fighters[0].pose.position;
    Vec2 position = vec2_add(player, PERCH);
    WorldHit hit;
    if (world_cast(world, player, position, vec2_length(HALF_SIZE), HIT_OBSTACLES, &hit))
        position = hit.point;
    world->has_flyer = true;
    world->flyer = (Flyer){.pose = pose_at(position, 0)};
    body_set_position(internals->flyer, position);
    body_set_velocity(internals->flyer, (Vec2){0});
}

void flyer_steer(World *world, const Command *command) {
    Flyer *flyer = &world->flyer;
    const Box range = box_grow(world->map->extent, ROAM);
    const Vec2 goal = {clamp(command->fly_goal.x, range.min.x, range.max.x),
                       clamp(command->fly_goal.y, range.min.y, range.max.y)};
    const Vec2 way = vec2_sub(goal, flyer->pose.position);
    double angle = flyer->pose.angle, speed = 0;
    if (command->fly && vec2_length(way) > CLOSE_ENOUGH) {
        const double turn = remainder(atan2(way.y, way.x) - angle, 2 * PI);
        angle += TURN_SPEED * TICK * clamp(2 * turn, -1, 1);
        speed = fmin(TOP_SPEED, vec2_length(way) * ARRIVAL_RATE) * fmax(0, cos(turn));
    }
    flyer->pose = pose_moved(flyer->pose, flyer->pose.position, remainder(angle, 2 * PI));
    const Vec2 velocity = vec2_mix(flyer->velocity, vec2_rotate((Vec2){speed, 0}, angle), RESPONSE * TICK);
    body_set_velocity(world->internals->flyer,
                      speed == 0 && vec2_length(velocity) < STOPPED ? (Vec2){0} : velocity);
}

void flyer_follow_body(World *world) {
    world->flyer.pose.position = body_position(world->internals->flyer);
    world->flyer.velocity = body_velocity(world->internals->flyer);
}
