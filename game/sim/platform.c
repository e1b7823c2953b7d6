// Moving platforms.
#include "sim/internals.h"

// A platform that turns back slows and starts over this long, so that a rider's camera gets no jolt.
static const double EASE_SECONDS = 0.5;

static size_t leg_count(const MapObject *object) {
    return object->path.count - (object->loops ? 0 : 1);
}

static Vec2 leg_end(const MapObject *object, size_t leg) {
    return object->path.items[leg + 1 < object->path.count ? leg + 1 : 0];
}

static Vec2 point_along(const MapObject *object, double distance) {
    for (size_t i = 0; i < leg_count(object); i++) {
        const double length = vec2_distance(object->path.items[i], leg_end(object, i));
        if (distance < length)
            return vec2_mix(object->path.items[i], leg_end(object, i), distance / length);
        distance -= length;
    }
    return leg_end(object, leg_count(object) - 1);
}

static double distance_there_and_back(double length, double speed, double time) {
    const double ease = fmin(EASE_SECONDS, length / speed), one_way = length / speed + ease;
    const double out = fabs(remainder(time, 2 * one_way)), from_end = fmin(out, one_way - out);
    const double covered = speed * (from_end < ease ? from_end * from_end / (2 * ease) : from_end - ease / 2);
    return out < one_way / 2 ? covered : length - covered;
}

static Vec2 position_at(const Track *track, long tick) {
    const MapObject *object = track->object;
    const double time = (double)tick * TICK;
    if (track->length <= 0 || object->speed <= 0 || tick < 0)
        return object->centre;
    return point_along(object, object->loops ? fmod(object->speed * time, track->length)
                                             : distance_there_and_back(track->length, object->speed, time));
}

// At `tick`, having come from the tick before.
static Platform platform_at(const World *world, size_t index, long tick) {
    const Track *track = &world->internals->tracks.items[index];
    const Pose pose = {.position = position_at(track, tick), .previous = position_at(track, tick - 1)};
    return (Platform){pose, vec2_scale(track->object->size, 0.5),
                      vec2_scale(vec2_sub(pose.position, pose.previous), 1 / TICK)};
}

Platform world_platform(const World *world, size_t index) {
    return world_platform_at(world, index, world->time);
}

Platform world_platform_at(const World *world, size_t index, double time) {
    return platform_at(world, index, lround(time / TICK));
}

Platform platform_ahead(const World *world, size_t index) {
    Platform platform = platform_at(world, index, world->internals->ticks + 1);
    platform.pose.position = platform.pose.previous;
    return platform;
}

void platforms_reset(World *world) {
    WorldInternals *internals = world->internals;
    internals->tracks.count = 0;
    for (const MapObject *object = NULL;
         (object = map_next_object(world->map, OBJECT_MOVING_PLATFORM, object));)
        ARRAY_PUSH(internals->tracks, (Track){.object = object});
    world->platform_count = internals->tracks.count;

    grid_free(&internals->platform_grid);
    internals->platform_grid = grid_new(world->platform_count);
    for (size_t i = 0; i < world->platform_count; i++) {
        Track *track = &internals->tracks.items[i];
        const MapObject *object = track->object;
        Box range = {object->centre, object->centre};
        for (size_t leg = 0; leg < leg_count(object); leg++) {
            track->length += vec2_distance(object->path.items[leg], leg_end(object, leg));
            range = box_include(range, leg_end(object, leg));
        }
        const Vec2 half_size = vec2_scale(object->size, 0.5);
        grid_set(&internals->platform_grid, (int)i,
                 (Box){vec2_sub(range.min, half_size), vec2_add(range.max, half_size)});
    }
}
