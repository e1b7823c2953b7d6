// The dash: a short, level burst of speed, which catches the snowballs that it meets.
#include "sim/internals.h"

static const double BUFFER_SECONDS = 0.15;
static const double LEAST_RUN = 0.3; // a stick tilted less than this does not choose the way

static void start(World *world, int index, double run) {
    Fighter *fighter = &world->fighters[index];
    FighterInternals *inner = &world->internals->fighters[index];
    const int way = fabs(run) < LEAST_RUN ? fighter->facing : run > 0 ? 1 : -1;
    inner->dash = (DashInternals){.resting = DASH_COOLDOWN,
                                  .exit_speed = fmax(way * inner->walker.velocity.x, RUN_SPEED),
                                  .under_way = true,
                                  .airborne = !fighter->grounded};
    fighter->dash_way = way;
    fighter->since_dash = 0;
    fighter->can_dash = false;
    emit(world, (Event){EVENT_DASH, index, NOBODY, fighter->pose.position, {way, 0}, 1});
}

void dash_stop(World *world, int index) {
    FighterInternals *inner = &world->internals->fighters[index];
    if (inner->dash.under_way)
        inner->walker.velocity.x =
            clamp(inner->walker.velocity.x, -inner->dash.exit_speed, inner->dash.exit_speed);
    inner->dash.under_way = false;
}

bool dash_steer(World *world, int index, const Command *command) {
    Fighter *fighter = &world->fighters[index];
    FighterInternals *inner = &world->internals->fighters[index];
    DashInternals *dash = &inner->dash;
    fighter->since_dash += TICK;
    if (!fighter_is_dashing(fighter))
        dash_stop(world, index);
    dash->asked = command->dash && !inner->held.dash ? BUFFER_SECONDS : count_down(dash->asked);
    dash->resting = count_down(dash->resting);
    dash->airborne &= !fighter->grounded;
    fighter->can_dash = dash->resting == 0 && !dash->airborne && !dash->under_way && inner->staggered == 0;
    if (dash->asked > 0 && fighter->can_dash)
        start(world, index, command->run);
    if (dash->under_way)
        inner->walker.velocity = (Vec2){fighter->dash_way * fmax(DASH_SPEED, dash->exit_speed), 0};
    return dash->under_way;
}

bool dash_catch(World *world, int index, const Snowball *ball) {
    Fighter *fighter = &world->fighters[index];
    const double ahead = (ball->pose.position.x - fighter->pose.position.x) * fighter->dash_way;
    if (fighter->since_dash >= CATCH_SECONDS || ahead < -FIGHTER_WIDTH / 2 ||
        !box_contains(box_grow(fighter_box(fighter), CATCH_REACH + ball->radius), ball->pose.position))
        return false;
    fighter->ammo += fighter->ammo < MAX_AMMO;
    fighter->primed = true;
    fighter->tally.catches++;
    world->internals->fighters[index].dash.resting = 0;
    emit(world,
         (Event){EVENT_CATCH, index, ball->thrower, ball->pose.position, vec2_unit(ball->velocity), 1});
    return true;
}
