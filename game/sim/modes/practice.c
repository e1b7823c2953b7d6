// Target practice, for a team with no opponent.
#include "sim/internals.h"

static const double LOWEST = 1.2, HIGHEST = 5;  // above the ground
static const double NEAREST = 5, FURTHEST = 14; // from the fighter, so that it is on screen
static const double SECONDS_TO_MOVE = 15;       // one that nobody hits tries elsewhere
enum { TARGET_COUNT = 3, ATTEMPTS = 40 };

static bool is_apart(const World *world, Vec2 position) {
    for (size_t i = 0; i < world->targets.count; i++)
        if (vec2_distance(world->targets.items[i].position, position) < 4 * TARGET_RADIUS)
            return false;
    return true;
}

static Target new_target(World *world, Vec2 near) {
    const Points *spots = &world->internals->spots;
    Random *random = &world->internals->random;
    Target best = {.position = near};
    double least_miss = INFINITY;
    for (int i = 0; i < ATTEMPTS && least_miss > 0 && spots->count > 0; i++) {
        const Vec2 feet = spots->items[random_below(random, (int)spots->count)];
        const Vec2 position = {feet.x, feet.y + random_between(random, LOWEST, HIGHEST)};
        const Box room = box_include(box_around(position, (Vec2){TARGET_RADIUS, TARGET_RADIUS}),
                                     (Vec2){feet.x, feet.y + LOWEST});
        const double distance = vec2_distance(position, near);
        const double miss = fabs(distance - clamp(distance, NEAREST, FURTHEST));
        if (miss < least_miss && is_apart(world, position) && map_is_clear(world->map, room)) {
            least_miss = miss;
            best.position = position;
        }
    }
    return best;
}

static void prepare(World *world) {
    for (int i = 0; i < TARGET_COUNT; i++) {
        const Target target = new_target(world, world->spawns.items[0]);
        ARRAY_PUSH(world->targets, target);
    }
}

static void update(World *world) {
    for (size_t i = 0; i < world->targets.count; i++) {
        world->targets.items[i].age += TICK;
        if (world->targets.items[i].age > SECONDS_TO_MOVE)
            world->targets.items[i] = new_target(world, world->fighters[0].pose.position);
    }
}

static bool stops_ball(World *world, const Snowball *ball) {
    for (size_t i = 0; i < world->targets.count; i++) {
        Target *target = &world->targets.items[i];
        if (vec2_distance(target->position, ball->pose.position) > TARGET_RADIUS + ball->radius)
            continue;
        emit(world,
             (Event){EVENT_TARGET, ball->thrower, NOBODY, target->position, vec2_unit(ball->velocity), 1});
        *target = new_target(world, world->fighters[ball->thrower].pose.position);
        if (match_is_live(&world->match)) {
            world->fighters[ball->thrower].tally.hits++;
            match_score(world, ball->team, 1);
        }
        return true;
    }
    return false;
}

const GameMode practice_mode = {.name = "practice",
                                .title = "Target practice",
                                .help = "Hit the targets",
                                .go = "Let it snow!",
                                .round_seconds = ROUND_SECONDS,

                                .furnishes = true,
                                .safe_falls = true,
                                .prepare = prepare,
                                .update = update,
                                .stops_ball = stops_ball};
