#include "bots/nav_walker.h"

#include "bots/nav_moves.h"

static const double ON_THE_SPOT = 0.2;
static const double RUN_UP = 1.5;      // a jump may start this far from its spot, if it will still arrive
static const double LONG_JUMP = 3;     // wider ones need full speed
static const double AT_THE_STOP = 0.4; // for a moving platform
static const double STEADY_SPEED = 3;  // slow enough for a standing jump
static const double HEADWAY = 0.75,
                    PATIENCE = 1.5; // a leg is given up without this distance in these seconds

static void enter(NavWalker *walker, WalkerState state) {
    walker->state = state;
    walker->seconds = 0;
}

NavWalker nav_walker_new(const Fighter *fighter) {
    return (NavWalker){.leg = nav_leg_straight_to(fighter_feet(fighter)), .pace = 1};
}

void nav_walker_start(NavWalker *walker, NavLeg leg) {
    walker->leg = leg;
    enter(walker, WALKER_APPROACHING);
}

static bool is_moving_on(const NavWalker *walker) {
    return walker->state == WALKER_LEAVING || walker->state == WALKER_FLYING;
}

bool nav_walker_is_free(const NavWalker *walker, const Fighter *fighter) {
    return fighter->grounded && !is_moving_on(walker);
}

bool nav_walker_needs_speed(const NavWalker *walker, const Fighter *fighter) {
    const NavLeg *leg = &walker->leg;
    const bool near = walker->state == WALKER_APPROACHING && !walker->waiting &&
                      fabs(leg->start.feet.x - fighter->pose.position.x) < 3 * RUN_UP;
    return fabs(leg->end.feet.x - leg->start.feet.x) > LONG_JUMP && (near || is_moving_on(walker));
}

// How far a place's platform will be from its stop in some seconds. Zero on fixed ground.
static Vec2 drift(const Nav *nav, NavPlace place, double seconds) {
    if (place.platform == NOBODY)
        return (Vec2){0, 0};
    const Platform platform =
        world_platform_at(nav->world, (size_t)place.platform, nav->world->time + seconds);
    return vec2_sub(platform.pose.position,
                    nav->ground->platforms.items[place.platform].stops.items[place.stop]);
}

static double steer_to(const Fighter *fighter, double x) {
    const double grip = !fighter->grounded ? AIR_ACCELERATION
                        : fighter->on_ice  ? ICE_ACCELERATION
                                           : GROUND_ACCELERATION;
    const double carried = fighter->grounded ? fighter->ground_velocity.x : 0;
    return nav_steer(x - fighter->pose.position.x, fighter->velocity.x - carried, grip);
}

static void jump(NavWalker *walker, const Fighter *fighter, double rise, Command *command) {
    walker->apex = fighter_feet(fighter).y + rise;
    command->jump = true;
}

static bool is_obstructed(const Nav *nav, const Fighter *fighter, double height, double reach) {
    const Vec2 from = vec2_add(fighter_feet(fighter), (Vec2){0, height});
    WorldHit hit;
    return world_cast(nav->world, from, (Vec2){from.x + reach, from.y}, 0, HIT_OBSTACLES, &hit) &&
           hit.normal.y < cos(radians(STEEPEST_SLOPE));
}

static void hop_obstacles(NavWalker *walker, const Nav *nav, const Fighter *fighter, double gap,
                          Command *command) {
    const double lead = 0.2 + 0.1 * fabs(fighter->velocity.x), shin = STEP_HEIGHT + 0.02, chest = 1.3;
    const double reach = copysign(FIGHTER_WIDTH / 2 + fmin(lead, fabs(gap) - ON_THE_SPOT), gap);
    if (walker->jumping || fabs(gap) < ON_THE_SPOT)
        return;
    if (walker->stalled > PATIENCE / 2)
        jump(walker, fighter, NAV_FULL_RISE, command);
    else if (is_obstructed(nav, fighter, shin, reach))
        jump(walker, fighter, is_obstructed(nav, fighter, chest, reach) ? NAV_FULL_RISE : NAV_HOP_RISE,
             command);
}

static NavFlight jump_from_here(const NavLeg *leg, const Fighter *fighter) {
    return (NavFlight){fighter_feet(fighter),
                       {fighter->velocity.x, JUMP_SPEED},
                       leg->move.goal_x,
                       .apex = leg->start.feet.y + leg->move.rise};
}

// Taking a jump in its stride looks far more natural than stopping on the spot first.
static bool can_jump_already(const NavLeg *leg, Nav *nav, const Fighter *fighter) {
    if (leg->move.kind != NAV_JUMP || leg->end.platform != NOBODY)
        return false;
    const NavFlight flight = jump_from_here(leg, fighter);
    const Vec2 head = {flight.feet.x, flight.feet.y + FIGHTER_HEIGHT};
    const Vec2 top = {mix(head.x, flight.goal_x, 0.4), flight.apex + FIGHTER_HEIGHT};
    WorldHit hit;
    return nav_forgives_error(nav->ground, flight, nav_spot(nav->ground, leg->end.id)) &&
           !world_cast(nav->world, head, top, FIGHTER_WIDTH / 2, HIT_CRATE | HIT_FORT, &hit);
}

static bool platforms_are_in_place(const NavLeg *leg, Nav *nav, const Fighter *fighter) {
    if (vec2_length(drift(nav, leg->start, 0)) > AT_THE_STOP ||
        vec2_length(drift(nav, leg->end, leg->move.seconds)) > AT_THE_STOP)
        return false;
    if (leg->move.kind != NAV_JUMP || leg->start.platform == NOBODY || leg->end.platform != NOBODY)
        return true;
    // The move was found from a platform at rest.
    NavFlight flight = jump_from_here(leg, fighter);
    return nav_same_ground(nav->ground, nav_fly(nav->ground, &flight), nav_spot(nav->ground, leg->end.id));
}

static double round_trip_seconds(const Nav *nav, NavPlace place) {
    return place.platform == NOBODY ? 0 : nav->ground->platforms.items[place.platform].round_trip;
}

static void walk_to_start(NavWalker *walker, Nav *nav, const Fighter *fighter, Command *command) {
    const NavLeg *leg = &walker->leg;
    const double x = fighter->pose.position.x, to_spot = leg->start.feet.x + drift(nav, leg->start, 0).x - x;
    const bool needs_speed = nav_walker_needs_speed(walker, fighter),
               slowed = needs_speed && fighter->charging;
    const bool ready = !slowed && platforms_are_in_place(leg, nav, fighter);
    // A brink is run at, after waiting a step back from it if need be.
    const int brink =
        leg->move.kind == NAV_WALK ? 0 : nav_brink(nav->ground, nav_spot(nav->ground, leg->start.id));
    const double gap = to_spot + brink * (ready ? RUN_UP : -NAV_SPACING);
    const bool there = brink && ready ? to_spot * brink < ON_THE_SPOT : fabs(gap) < ON_THE_SPOT;
    const bool steady = brink || fabs(fighter->velocity.x - fighter->ground_velocity.x) < STEADY_SPEED;

    const double pace = needs_speed || fighter->on_ice ? 1 : walker->pace;
    command->run = clamp(steer_to(fighter, x + gap), -pace, pace);
    walker->waiting = !ready && !slowed && fabs(gap) < RUN_UP;
    if (leg->move.kind == NAV_WALK && there)
        enter(walker, leg->last ? WALKER_ARRIVED : WALKER_IDLE);
    else if ((there && steady && ready) ||
             (!slowed && fabs(to_spot) < RUN_UP && can_jump_already(leg, nav, fighter)))
        enter(walker, WALKER_LEAVING);
    else
        hop_obstacles(walker, nav, fighter, brink ? to_spot : gap, command);
}

// Air stops a body far sooner than ice does.
static void hop_out_of_skid(NavWalker *walker, Nav *nav, const Fighter *fighter, Command *command) {
    const double speed = fighter->velocity.x - fighter->ground_velocity.x;
    const int columns =
        (int)(speed * fabs(speed) / (2 * ICE_ACCELERATION) / NAV_SPACING + copysign(1, speed));
    if (walker->jumping || fabs(speed) < 2 || speed * command->run > 0)
        return;
    NavSpot *here = nav_locate(nav, fighter);
    if (here && !nav_walk(nav->ground, here, columns))
        jump(walker, fighter, 1, command);
}

static void make_move(NavWalker *walker, const Nav *nav, const Fighter *fighter, Command *command) {
    const NavLeg *leg = &walker->leg;
    const double goal_x =
        leg->move.goal_x + drift(nav, leg->end, fmax(0, leg->move.seconds - walker->seconds)).x;
    command->run = steer_to(fighter, goal_x);
    if (walker->state == WALKER_FLYING)
        return;
    if ((leg->move.kind == NAV_JUMP || leg->move.kind == NAV_WALL_JUMP) && !walker->jumping)
        jump(walker, fighter, leg->move.rise + fmax(0, leg->start.feet.y - fighter_feet(fighter).y), command);
    else if (leg->move.kind == NAV_STEP_OFF)
        hop_obstacles(walker, nav, fighter, goal_x - fighter->pose.position.x, command);
    command->duck = leg->move.kind == NAV_DROP_THROUGH;
    command->jump |= command->duck && fighter->ducking && fighter->on_one_way;
}

// The x of the nearest moving platform that a falling body might still reach.
static double platform_below(const Nav *nav, Vec2 feet, double otherwise) {
    const double reach = 5, depth = 15;
    double x = otherwise, least = reach;
    for (size_t i = 0; i < nav->ground->platforms.count; i++) {
        if (!box_contains(box_grow(nav->ground->platforms.items[i].sweep, depth), feet))
            continue;
        const Platform platform = world_platform(nav->world, i);
        const double gap = fabs(platform.pose.position.x - feet.x) - platform.half_size.x;
        if (platform.pose.position.y < feet.y && gap < least) {
            least = gap;
            x = platform.pose.position.x;
        }
    }
    return x;
}

// Off its feet unplanned: carries on if that ends on ground, or else heads for the nearest that it can.
static double steer_to_safety(const NavWalker *walker, Nav *nav, const Fighter *fighter) {
    const Vec2 feet = fighter_feet(fighter);
    const double wanted = walker->leg.start.feet.x + drift(nav, walker->leg.start, 0).x;
    // A slit between two floors is crossed by not stopping.
    const bool skimming = nav_floor_between(nav_column(nav->ground, nav_column_at(feet.x)),
                                            feet.y - STEP_HEIGHT, feet.y + STEP_HEIGHT);
    if (skimming || (walker->leg.start.platform != NOBODY && walker->seconds < 1))
        return steer_to(fighter, wanted);
    static const double reaches[] = {0, -1, 1, -2, 2, -3.5, 3.5, -5, 5, -8, 8};
    for (size_t i = 0; i <= COUNT_OF(reaches); i++) {
        NavFlight flight = {feet, fighter->velocity, i ? feet.x + reaches[i - 1] : wanted,
                            .apex = walker->apex};
        if (nav_fly(nav->ground, &flight))
            return steer_to(fighter, flight.goal_x);
    }
    return steer_to(fighter, platform_below(nav, feet, wanted));
}

static void note_landing(NavWalker *walker, Nav *nav, const Fighter *fighter) {
    const NavLeg *leg = &walker->leg;
    const bool knocked = fighter->since_hit < walker->seconds;
    if (!knocked &&
        !nav_same_ground(nav->ground, nav_locate(nav, fighter), nav_spot(nav->ground, leg->end.id)))
        nav_shun(nav, leg->start.id, leg->end.id);
    enter(walker, WALKER_IDLE);
}

static void give_up(NavWalker *walker, Nav *nav, const Fighter *fighter) {
    NavSpot *here = nav_locate(nav, fighter);
    const int way = walker->leg.start.feet.x < fighter->pose.position.x ? -1 : 1;
    const NavSpot *next = nav_walk(nav->ground, here, way);
    if (next)
        nav_shun(nav, here->id, next->id);
    if (walker->leg.move.kind != NAV_WALK)
        nav_shun(nav, walker->leg.start.id, walker->leg.end.id);
    walker->stalled = walker->waited = 0;
    enter(walker, WALKER_IDLE);
}

static void watch_progress(NavWalker *walker, Nav *nav, const Fighter *fighter) {
    walker->seconds += TICK;
    walker->stalled += TICK;
    walker->waited = walker->waiting ? walker->waited + TICK : is_moving_on(walker) ? 0 : walker->waited;
    const double longest_wait =
        PATIENCE + fmax(round_trip_seconds(nav, walker->leg.start), round_trip_seconds(nav, walker->leg.end));
    if (walker->state == WALKER_ARRIVED || walker->waiting ||
        (fighter->grounded && vec2_distance(fighter->pose.position, walker->anchor) > HEADWAY)) {
        walker->anchor = fighter->pose.position;
        walker->stalled = 0;
    }
    if (walker->state == WALKER_LEAVING && !fighter->grounded)
        enter(walker, WALKER_FLYING);
    else if (walker->state == WALKER_FLYING && fighter->grounded)
        note_landing(walker, nav, fighter);
    else if (walker->state != WALKER_IDLE && fighter->grounded &&
             (walker->stalled > PATIENCE || (walker->waiting && walker->waited > longest_wait)))
        give_up(walker, nav, fighter);
}

Command nav_walker_step(NavWalker *walker, Nav *nav, const Fighter *fighter) {
    watch_progress(walker, nav, fighter);
    Command command = {.jump = walker->jumping &&
                               nav_holds_jump(fighter_feet(fighter).y, fighter->velocity.y, walker->apex)};
    walker->waiting = false;
    if (walker->state == WALKER_APPROACHING && fighter->grounded)
        walk_to_start(walker, nav, fighter, &command);
    if (is_moving_on(walker))
        make_move(walker, nav, fighter, &command);
    else if (!fighter->grounded)
        command.run = steer_to_safety(walker, nav, fighter);
    else if (walker->state == WALKER_ARRIVED && fighter->on_ice)
        command.run = steer_to(fighter, walker->leg.start.feet.x);
    if (fighter->on_ice && !is_moving_on(walker))
        hop_out_of_skid(walker, nav, fighter, &command);
    // Planned or not, slipping down a wall below where it wants to be calls for a wall jump.
    const NavPlace wanted = is_moving_on(walker) ? walker->leg.end : walker->leg.start;
    if (nav->wall_jumps && fighter->clinging && !walker->jumping && fighter_feet(fighter).y < wanted.feet.y)
        jump(walker, fighter, NAV_FULL_RISE, &command);
    walker->jumping = command.jump;
    return command;
}
