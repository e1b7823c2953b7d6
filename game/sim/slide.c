// The belly slide. Gravity pulls it down slopes, snow slows it, and on ice paddling speeds it up.
#include "sim/internals.h"

static const double REST_SECONDS = 0.6; // on its feet, before a slide starts with a push again
static const double BRAKING = 30, PADDLING = 9, FASTEST_PADDLING = 17;
static const double CRAWL_SPEED = RUN_SPEED * DUCKED_PACE;
static const double SLOWEST_TACKLE = 7;

static void start(World *world, int index, double run) {
    const Fighter *fighter = &world->fighters[index];
    FighterInternals *inner = &world->internals->fighters[index];
    double *speed = &inner->walker.velocity.x;
    const double way = copysign(1, run != 0 ? run : fabs(*speed) > CRAWL_SPEED ? *speed : fighter->facing);
    if (inner->slide_resting == 0)
        *speed = way * fmax(way * *speed, SLIDE_START_SPEED * (1 + fighter->boost.run));
    emit(world, (Event){EVENT_SLIDE, index, NOBODY, fighter_feet(fighter), {way, 0}, 1});
}

static double speed_on_ground(const Fighter *fighter, double speed, double run) {
    speed += GRAVITY * fighter->ground_normal.x * fighter->ground_normal.y * TICK;
    const double onward = run == 0 ? 0 : copysign(1, run) * speed;
    if (run != 0 && onward < CRAWL_SPEED)
        return speed + run * BRAKING * TICK;
    if (!fighter->on_ice)
        return approach(speed, 0, SLIDE_FRICTION * TICK);
    return onward < FASTEST_PADDLING ? speed + run * PADDLING * TICK : speed;
}

bool slide_steer(World *world, int index, const Command *command) {
    Fighter *fighter = &world->fighters[index];
    FighterInternals *inner = &world->internals->fighters[index];
    const bool was_sliding = fighter->sliding;
    fighter->sliding = command->slide && inner->staggered == 0 && (fighter->grounded || was_sliding);
    if (fighter->sliding && !was_sliding)
        start(world, index, command->run);
    inner->slide_resting = fighter->sliding ? REST_SECONDS : count_down(inner->slide_resting);
    if (!fighter->sliding || !fighter->grounded)
        return false;
    double *speed = &inner->walker.velocity.x;
    *speed = clamp(speed_on_ground(fighter, *speed, command->run), -FASTEST_SLIDE, FASTEST_SLIDE);
    fighter->tally.slid += fabs(*speed) * TICK;
    if (fabs(*speed) > CRAWL_SPEED)
        fighter->facing = *speed > 0 ? 1 : -1;
    return true;
}

int slide_victim(const World *world, int index) {
    const Fighter *slider = &world->fighters[index];
    const double way = copysign(1, slider->velocity.x);
    for (int i = 0; slider->sliding && i < world->fighter_count; i++) {
        const Fighter *other = &world->fighters[i];
        const double closing = way * slider->velocity.x - fmax(0, way * other->velocity.x);
        if (other->team != slider->team && !other->out && !other->sliding && other->safe_for == 0 &&
            world->internals->fighters[i].staggered == 0 && closing > SLOWEST_TACKLE &&
            box_overlaps(fighter_box(slider), fighter_box(other)))
            return i;
    }
    return NOBODY;
}
