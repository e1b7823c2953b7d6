// The wall jump. Sides must alternate, so a shaft can be climbed but a single wall cannot.
#include "sim/internals.h"

static const double NEAR_GROUND = 0.6; // falling this near it, a press is meant for the landing
static const double HEIGHTS[] = {STEP_HEIGHT + 0.1, 0.7 * FIGHTER_HEIGHT}; // that feel for a wall

// The gap between the body and a wall on that side, or INFINITY if none is in reach.
static double gap_to_wall(const World *world, const Fighter *fighter, int side) {
    const double length = FIGHTER_WIDTH / 2 + WALL_REACH;
    for (size_t i = 0; i < COUNT_OF(HEIGHTS); i++) {
        const Vec2 from = vec2_add(fighter_feet(fighter), (Vec2){0, HEIGHTS[i]});
        WorldHit hit;
        if (world_cast(world, from, (Vec2){from.x + side * length, from.y}, 0, HIT_GROUND, &hit) &&
            fabs(hit.normal.y) < cos(radians(STEEPEST_SLOPE)))
            return hit.fraction * length - FIGHTER_WIDTH / 2;
    }
    return INFINITY;
}

static bool is_about_to_land(const World *world, const Fighter *fighter) {
    const Vec2 feet = fighter_feet(fighter);
    WorldHit hit;
    return fighter->velocity.y < 0 &&
           world_cast(world, feet, (Vec2){feet.x, feet.y - NEAR_GROUND}, 0, HIT_OBSTACLES, &hit);
}

static void feel_for_walls(const World *world, Fighter *fighter, WallInternals *wall, double run) {
    const double touching = 0.05;
    for (int side = -1; side <= 1; side += 2) {
        const double gap = gap_to_wall(world, fighter, side);
        if (isfinite(gap) && side != wall->last_side) {
            wall->side = side;
            wall->touched = COYOTE_SECONDS;
        }
        if (gap < touching && run * side > 0 && fighter->velocity.y < 0 && !fighter->sliding)
            fighter->clinging = side;
    }
}

static void kick_off(World *world, int index) {
    Fighter *fighter = &world->fighters[index];
    FighterInternals *inner = &world->internals->fighters[index];
    const int side = inner->wall.side;
    inner->wall = (WallInternals){.kicking = WALL_KICK_SECONDS, .last_side = side};
    inner->jump_asked = 0;
    inner->jumping = true;
    dash_stop(world, index);
    inner->walker.velocity = (Vec2){-side * WALL_KICK_SPEED, WALL_JUMP_SPEED * (1 + fighter->boost.jump)};
    fighter->clinging = 0;
    fighter->tally.wall_jumps++;
    const Vec2 place = vec2_add(fighter_feet(fighter), (Vec2){side * FIGHTER_WIDTH / 2, HEIGHTS[0]});
    emit(world, (Event){EVENT_WALL_JUMP, index, NOBODY, place, {-side, 0}, 1});
}

bool wall_steer(World *world, int index, const Command *command) {
    Fighter *fighter = &world->fighters[index];
    FighterInternals *inner = &world->internals->fighters[index];
    WallInternals *wall = &inner->wall;
    fighter->clinging = 0;
    if (fighter->grounded || fighter->out) {
        *wall = (WallInternals){0};
        return false;
    }
    wall->touched = count_down(wall->touched);
    wall->kicking = count_down(wall->kicking);
    feel_for_walls(world, fighter, wall, command->run);
    if (inner->jump_asked > 0 && wall->touched > 0 && inner->coyote == 0 && !is_about_to_land(world, fighter))
        kick_off(world, index);
    return wall->kicking > 0;
}
