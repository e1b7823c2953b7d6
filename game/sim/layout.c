// Any map can host a match. The ground that a fighter could walk and jump to from the first spawn is
// surveyed, and whatever the map lacks (spawns, forts, pickups, targets) is spread over it.
#include "sim/internals.h"

static const double RANGE = 22;     // from the first spawn, to each side
static const double MOST_CLIMB = 3; // up or down, so that there is always a way back
static const double LEAST_SPACING = 1.9;
static const double LEEWAY = 0.05;
enum { WIDEST_LEAP = 4, MOST_SPOTS = 400 };

static Box standing_room(Vec2 feet) {
    // The rim rests on a slope, so the room begins above it.
    return (Box){{feet.x - FIGHTER_WIDTH / 2, feet.y + 2 * STEP_HEIGHT},
                 {feet.x + FIGHTER_WIDTH / 2, feet.y + FIGHTER_HEIGHT}};
}

// Whether there is room to go straight up from the lower place and across to the higher.
static bool is_linked(const World *world, Vec2 a, Vec2 b) {
    const Vec2 low = a.y < b.y ? a : b, high = a.y < b.y ? b : a;
    const Box corner = standing_room((Vec2){low.x, high.y});
    const Box up = box_include(corner, standing_room(low).min);
    const Box across = box_union(standing_room(high), corner);
    return map_is_clear(world->map, up) && map_is_clear(world->map, across);
}

static double distance_to_nearest(const Points *points, Vec2 point) {
    double nearest = INFINITY;
    for (size_t i = 0; i < points->count; i++)
        nearest = fmin(nearest, vec2_distance(points->items[i], point));
    return nearest;
}

// The height of a face that stays put and can be stood on, at x.
static bool floor_height(const Face *face, double x, double *height) {
    double low;
    return face->index == NOBODY && face->normal.y >= cos(radians(STEEPEST_SLOPE)) &&
           face_heights(face, x - LEEWAY, x + LEEWAY, &low, height);
}

static const Faces *faces_near(const World *world, Vec2 point, double height) {
    return scenery_find(world, box_around(point, (Vec2){LEEWAY, height}), HIT_GROUND | HIT_PLATFORM);
}

static void spread_from(World *world, Vec2 from, double x) {
    Points *spots = &world->internals->spots;
    const Faces *faces = faces_near(world, (Vec2){x, from.y}, MOST_CLIMB + LEEWAY);
    for (size_t i = 0; i < faces->count; i++) {
        Vec2 spot = {x, 0};
        if (floor_height(&faces->items[i], x, &spot.y) && fabs(spot.y - from.y) <= MOST_CLIMB + LEEWAY &&
            distance_to_nearest(spots, spot) > 0.5 && is_linked(world, from, spot))
            ARRAY_PUSH(*spots, spot);
    }
}

static void find_spots(World *world, Vec2 spawn) {
    Points *spots = &world->internals->spots;
    spots->count = 0;
    WorldHit ground;
    if (!world_cast(world, spawn, (Vec2){spawn.x, abyss(world)}, 0, HIT_GROUND | HIT_PLATFORM, &ground))
        return;
    ARRAY_PUSH(*spots, ground.point);
    for (size_t i = 0; i < spots->count && spots->count < MOST_SPOTS; i++)
        for (int step = -WIDEST_LEAP; step <= WIDEST_LEAP; step++)
            if (fabs(spots->items[i].x + step - spawn.x) <= RANGE)
                spread_from(world, spots->items[i], spots->items[i].x + step);
}

static bool has_floor_at(const World *world, Vec2 point) {
    const Faces *faces = faces_near(world, point, LEEWAY);
    double height;
    for (size_t i = 0; i < faces->count; i++)
        if (floor_height(&faces->items[i], point.x, &height) && fabs(height - point.y) < LEEWAY)
            return true;
    return false;
}

// Level and free of crates, with room for a fort and a fighter on top of it.
static bool is_open_ground(const World *world, Vec2 feet) {
    const Box room = {{feet.x - 1, feet.y + LEEWAY},
                      {feet.x + 1, feet.y + 2 * FORT_BLOCK_SIZE + FIGHTER_HEIGHT}};
    return has_floor_at(world, (Vec2){room.min.x, feet.y}) && has_floor_at(world, feet) &&
           has_floor_at(world, (Vec2){room.max.x, feet.y}) && map_is_clear(world->map, room) &&
           scenery_find(world, room, HIT_CRATE)->count == 0;
}

static bool suits(const World *world, Vec2 feet, Footing footing) {
    if (footing == FIRM_OPEN_GROUND && map_is_clear(world->map, box_around(feet, (Vec2){LEEWAY, LEEWAY})))
        return false;
    return footing == ANY_FOOTING || is_open_ground(world, feet);
}

bool layout_choose(const World *world, Points *taken, Footing footing, Vec2 *feet) {
    const Points *spots = &world->internals->spots;
    double furthest = LEAST_SPACING;
    for (size_t i = 0; i < spots->count; i++) {
        const double distance = distance_to_nearest(taken, spots->items[i]);
        if (distance > furthest && suits(world, spots->items[i], footing)) {
            furthest = distance;
            *feet = spots->items[i];
        }
    }
    if (furthest > LEAST_SPACING)
        ARRAY_PUSH(*taken, *feet);
    return furthest > LEAST_SPACING;
}

static void add_spawn(World *world, Vec2 feet) {
    ARRAY_PUSH(world->spawns, (Vec2){feet.x, feet.y + FIGHTER_HEIGHT / 2});
}

void layout_survey(World *world) {
    Points taken = {0};
    world->spawns.count = 0;
    for (const MapObject *object = NULL; (object = map_next_object(world->map, OBJECT_SPAWN, object));) {
        add_spawn(world, object->feet);
        ARRAY_PUSH(taken, object->feet);
    }
    if (world->match.setup.mode->furnishes) {
        find_spots(world, world->spawns.items[0]);
        Vec2 feet = {0};
        while (world->spawns.count < MAX_FIGHTERS && layout_choose(world, &taken, OPEN_GROUND, &feet))
            add_spawn(world, feet);
    }
    ARRAY_FREE(taken);
}
