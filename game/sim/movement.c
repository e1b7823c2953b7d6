// Running, jumping and ducking: how a command becomes a walker's velocity.
#include "sim/internals.h"

static const double PUSHING_SPEED = 4.5, PUSHING_MEMORY = 0.25; // long enough to catch up with a bumped crate
static const double DROP_SECONDS = 0.1, DROP_SPEED = 2;
static const double STAGGER_SECONDS = 0.3, STAGGERED_ACCELERATION = 14;
static const double COASTING = 18, AIR_COASTING = 2; // how a speed above a run's is lost
static const double STRIDE = 1.6;
static const double SOFTEST_LANDING = 2; // a slower fall is not worth an event

static double top_speed(const Fighter *fighter, const FighterInternals *inner) {
    if (fighter->scooping)
        return 0;
    const double pace = fighter->ducking && !fighter->sliding ? DUCKED_PACE
                        : fighter->charging                   ? CHARGING_PACE
                                                              : 1;
    const double speed = RUN_SPEED * (1 + fighter->boost.run) * pace;
    return inner->pushing > 0 ? fmin(speed, PUSHING_SPEED) : speed;
}

static double acceleration(const Fighter *fighter, const FighterInternals *inner, double goal) {
    if (inner->staggered > 0 || (fighter->out && !fighter->grounded))
        return STAGGERED_ACCELERATION;
    const double speed = inner->walker.velocity.x;
    const bool coasting = fabs(speed) > RUN_SPEED * (1 + fighter->boost.run) &&
                          (goal * speed > 0 || (fighter->sliding && goal == 0));
    if (coasting)
        return fighter->grounded ? COASTING : AIR_COASTING;
    if (fighter->on_ice)
        return goal == 0 ? ICE_BRAKING : ICE_ACCELERATION;
    if (!fighter->grounded)
        return goal == 0 ? AIR_BRAKING : AIR_ACCELERATION;
    return goal * speed > 0 ? GROUND_ACCELERATION : GROUND_BRAKING;
}

static void run(const Fighter *fighter, FighterInternals *inner, double wish) {
    const bool following = fighter->grounded && wish * inner->walker.velocity.x > 0;
    if (body_pushing(inner->walker.body) * wish > 0)
        inner->pushing = PUSHING_MEMORY;
    else
        inner->pushing = following ? count_down(inner->pushing) : 0;
    const double goal = wish * top_speed(fighter, inner);
    double *speed = &inner->walker.velocity.x;
    *speed = approach(*speed, goal, acceleration(fighter, inner, goal) * TICK);
}

static void jump(World *world, int index) {
    const Fighter *fighter = &world->fighters[index];
    FighterInternals *inner = &world->internals->fighters[index];
    inner->coyote = fighter->grounded ? COYOTE_SECONDS : count_down(inner->coyote);
    if (inner->jump_asked == 0 || inner->coyote == 0)
        return;
    inner->jump_asked = inner->coyote = 0;
    inner->jumping = true;
    dash_stop(world, index);
    // Gravity takes a whole tick's worth at once; giving half back keeps the rise a true parabola.
    const double speed = JUMP_SPEED * (1 + fighter->boost.jump) + GRAVITY * TICK / 2;
    walker_launch(&inner->walker, speed + fmax(0, inner->walker.ground.velocity.y));
    emit(world, (Event){EVENT_JUMP, index, NOBODY, fighter_feet(fighter), {0, 1}, 1});
}

static void drop_through(Fighter *fighter, FighterInternals *inner, const Command *command) {
    inner->dropping = count_down(inner->dropping);
    if (command->duck && inner->jump_asked > 0 && fighter->on_one_way) {
        inner->dropping = DROP_SECONDS;
        inner->jump_asked = inner->coyote = 0;
        fighter->grounded = false;
        walker_launch(&inner->walker, fmin(0, inner->walker.ground.velocity.y) - DROP_SPEED);
    }
    inner->walker.dropping = inner->dropping > 0;
}

static void fall(const Fighter *fighter, FighterInternals *inner, const Command *command) {
    double *speed = &inner->walker.velocity.y;
    inner->jumping = inner->jumping && *speed > 0;
    if (inner->walker.on_feet || inner->dash.under_way)
        return;
    const double gravity = *speed <= 0                        ? FALL_GRAVITY
                           : inner->jumping && !command->jump ? JUMP_CUT_GRAVITY
                                                              : GRAVITY;
    *speed = fmax(*speed - gravity * TICK, fighter->clinging ? -WALL_SLIP_SPEED : -FASTEST_FALL);
}

void movement_steer(World *world, int index, const Command *command) {
    Fighter *fighter = &world->fighters[index];
    FighterInternals *inner = &world->internals->fighters[index];
    inner->jump_asked =
        command->jump && !inner->held.jump ? JUMP_BUFFER_SECONDS : count_down(inner->jump_asked);
    inner->staggered = count_down(inner->staggered);
    drop_through(fighter, inner, command);
    bool steered = slide_steer(world, index, command);
    steered |= dash_steer(world, index, command);
    steered |= wall_steer(world, index, command);
    fighter->ducking = fighter->sliding || (command->duck && fighter->grounded);
    if (!steered)
        run(fighter, inner, command->run);
    jump(world, index);
    fall(fighter, inner, command);
    walker_before_step(&inner->walker);
}

static void report_landing(World *world, int index) {
    const Fighter *fighter = &world->fighters[index];
    FighterInternals *inner = &world->internals->fighters[index];
    inner->stride = 0;
    if (inner->walker.last_fall > SOFTEST_LANDING)
        emit(world, (Event){EVENT_LAND, index, NOBODY, fighter_feet(fighter), fighter->ground_normal,
                            fmin(1, inner->walker.last_fall / FASTEST_FALL)});
}

static void report_strides(World *world, int index) {
    const Fighter *fighter = &world->fighters[index];
    FighterInternals *inner = &world->internals->fighters[index];
    const Vec2 rubbing = fighter->clinging                        ? (Vec2){0, inner->walker.velocity.y}
                         : inner->walker.on_feet && !fighter->out ? (Vec2){inner->walker.velocity.x, 0}
                                                                  : (Vec2){0};
    const bool skidding = fighter->sliding || fighter->clinging;
    const double speed = vec2_length(rubbing), stride = skidding ? STRIDE / 2 : STRIDE;
    inner->stride += speed * TICK;
    if (inner->stride < stride)
        return;
    inner->stride = fmod(inner->stride, stride);
    const Vec2 place = vec2_add(fighter_feet(fighter), (Vec2){fighter->clinging * FIGHTER_WIDTH / 2, 0});
    emit(world, (Event){skidding ? EVENT_SKID : EVENT_STEP, index, NOBODY, place, vec2_unit(rubbing),
                        fmin(1, speed / (skidding ? FASTEST_SLIDE : RUN_SPEED))});
}

static void read_footing(Fighter *fighter, const Walker *walker) {
    fighter->grounded = walker->on_feet || walker->wedged;
    fighter->on_ice = walker->on_feet && walker->ground.slippery;
    fighter->on_one_way = walker->on_feet && walker->ground.one_way;
    fighter->ground_normal = walker->on_feet ? walker->ground.normal : (Vec2){0, 1};
    fighter->ground_velocity = walker->on_feet ? walker->ground.velocity : (Vec2){0};
}

void movement_follow_body(World *world, int index) {
    Fighter *fighter = &world->fighters[index];
    Walker *walker = &world->internals->fighters[index].walker;
    const bool was_on_feet = walker->on_feet;
    walker_after_step(walker);
    fighter->pose = pose_moved(fighter->pose, body_position(walker->body), 0);
    fighter->velocity = vec2_scale(vec2_sub(fighter->pose.position, fighter->pose.previous), 1 / TICK);
    if (walker->on_feet && !was_on_feet)
        fighter->velocity.y = walker->ground.velocity.y;
    read_footing(fighter, walker);
    if (walker->on_feet && !was_on_feet)
        report_landing(world, index);
    else
        report_strides(world, index);
}

void movement_knock(World *world, int index, Vec2 velocity) {
    FighterInternals *inner = &world->internals->fighters[index];
    inner->staggered = STAGGER_SECONDS;
    inner->jumping = inner->dash.under_way = false;
    inner->wall.kicking = 0;
    world->fighters[index].since_dash = LONG_AGO;
    inner->walker.velocity.x = velocity.x;
    walker_launch(&inner->walker, fmax(inner->walker.velocity.y, velocity.y));
}

void world_place_fighter(World *world, int fighter, Vec2 position) {
    FighterInternals *inner = &world->internals->fighters[fighter];
    *inner = (FighterInternals){
        .walker = inner->walker, .held = inner->held, .last_attacker = inner->last_attacker};
    walker_place(&inner->walker, position);
    Fighter *placed = &world->fighters[fighter];
    placed->pose = pose_at(body_position(inner->walker.body), 0);
    placed->velocity = (Vec2){0};
    placed->since_dash = LONG_AGO;
    read_footing(placed, &inner->walker);
    crates_wake(world, fighter_box(placed));
}
