// Dodging: imagining each way out against the snowballs that it has noticed, and taking one that works.
// Or else dashing at the snowball to catch it.
#include "bots/bot_mind.h"
#include "bots/nav_moves.h"
#include "sim/throw.h"

static const double FORESIGHT = 0.45, GLANCE = 0.025; // seconds ahead, and between the moments imagined
static const double MARGIN = 0.1;
static const double SIDESTEP = 3;
static const double CATCH_LEAD = 0.2, LINGER = 0.12; // seconds before and after the snowball would hit

static bool means_to_catch(const Bot *bot, const Snowball *ball) {
    Random whim = {~(bot->luck + ball->id)};
    // One who rushes in expects a throw, and has no time for any other answer.
    return bot->self->can_dash && (bot_is_rushing(bot) || random_chance(&whim, bot->skill->catching));
}

static bool has_noticed(const Bot *bot, const Snowball *ball) {
    const double age =
        vec2_distance(ball->pose.position, ball->origin) / fmax(vec2_length(ball->velocity), 1);
    Random attention = {bot->luck + ball->id};
    // A catch is timed from the wind-up, and so needs less warning than a dodge.
    const double warning = bot->skill->reaction * (means_to_catch(bot, ball) ? 0.5 : 1);
    return ball->team != bot->self->team && age >= warning &&
           random_chance(&attention, bot->skill->alertness);
}

static Box body_after(const Fighter *self, DodgeKind dodge, double seconds) {
    Fighter later = {.pose = self->pose,
                     .ducking = dodge == DODGE_DUCK || (dodge == DODGE_NONE && self->ducking)};
    const double top_speed = RUN_SPEED * (self->charging ? CHARGING_PACE : 1), speed = self->velocity.x;
    const double wanted = dodge == DODGE_LEFT    ? -top_speed
                          : dodge == DODGE_RIGHT ? top_speed
                          : dodge == DODGE_DUCK  ? 0
                                                 : speed;
    const double changing =
        fmin(seconds, fabs(wanted - speed) / (self->on_ice ? ICE_ACCELERATION : GROUND_ACCELERATION));
    const double reached =
        speed + copysign(changing * (self->on_ice ? ICE_ACCELERATION : GROUND_ACCELERATION), wanted - speed);
    later.pose.position.x += (speed + reached) / 2 * changing + reached * (seconds - changing);
    if (dodge == DODGE_JUMP)
        later.pose.position.y += (JUMP_SPEED - GRAVITY / 2 * seconds) * seconds;
    return fighter_box(&later);
}

// Seconds until the ball would hit, or INFINITY.
static double time_of_hit(const Bot *bot, const Snowball *ball, DodgeKind dodge) {
    const Arc arc = {ball->pose.position, ball->velocity};
    for (int glance = 1; glance * GLANCE <= FORESIGHT; glance++) {
        const double seconds = glance * GLANCE;
        if (box_contains(box_grow(body_after(bot->self, dodge, seconds), ball->radius + MARGIN),
                         arc_point(arc, seconds)))
            return seconds;
    }
    return INFINITY;
}

typedef struct {
    double seconds; // INFINITY if there is none
    const Snowball *ball;
} Threat;

static Threat first_hit(const Bot *bot, DodgeKind dodge) {
    Threat first = {.seconds = INFINITY};
    for (size_t i = 0; i < bot->world->snowballs.count; i++) {
        const Snowball *ball = &bot->world->snowballs.items[i];
        const double within = FORESIGHT * (FASTEST_THROW + RUN_SPEED);
        if (vec2_distance(ball->pose.position, bot->self->pose.position) > within || !has_noticed(bot, ball))
            continue;
        const double seconds = time_of_hit(bot, ball, dodge);
        WorldHit hit;
        if (seconds < first.seconds &&
            !world_cast(bot->world, ball->pose.position,
                        arc_point((Arc){ball->pose.position, ball->velocity}, seconds), 0, HIT_OBSTACLES,
                        &hit))
            first = (Threat){seconds, ball};
    }
    return first;
}

static bool is_possible(Bot *bot, DodgeKind dodge) {
    if (dodge == DODGE_DUCK)
        return true;
    NavSpot *here = nav_locate(bot->nav, bot->self);
    if (!here || here->platform != NOBODY)
        return false;
    const int columns = (int)(SIDESTEP / NAV_SPACING);
    const NavSpot *end = dodge == DODGE_JUMP
                             ? here
                             : nav_walk(bot->nav->ground, here, dodge == DODGE_LEFT ? -columns : columns);
    WorldHit hit;
    const Vec2 centre = bot->self->pose.position;
    const Vec2 room = end == here ? (Vec2){centre.x, centre.y + NAV_FULL_RISE}
                      : end       ? vec2_add(end->feet, (Vec2){0, FIGHTER_HEIGHT / 2})
                                  : centre;
    return end && !world_cast(bot->world, centre, room, 0, HIT_GROUND | HIT_FORT | HIT_CRATE, &hit);
}

// There must be ground to dash along, and to stop on.
static bool has_room_to_dash(Bot *bot, int way) {
    const double reach = DASH_SPEED * DASH_SECONDS + (bot->self->on_ice ? 2 : 0.5) * SIDESTEP;
    return nav_walk(bot->nav->ground, nav_locate(bot->nav, bot->self), (int)(way * reach / NAV_SPACING));
}

static void choose_dodge(Bot *bot) {
    const Threat threat = first_hit(bot, DODGE_NONE);
    if (!threat.ball)
        return;
    bot->dodge_until = bot->world->time + threat.seconds + LINGER;
    bot->catch_way = threat.ball->velocity.x > 0 ? -1 : 1;
    if (means_to_catch(bot, threat.ball) && has_room_to_dash(bot, bot->catch_way)) {
        bot->dodge = DODGE_CATCH;
        return;
    }
    const int options = DODGE_JUMP - DODGE_DUCK + 1, first = random_below(&bot->random, options);
    for (int i = 0; i < options && bot->dodge == DODGE_NONE; i++) {
        const DodgeKind dodge = DODGE_DUCK + (first + i) % options;
        if (!first_hit(bot, dodge).ball && is_possible(bot, dodge))
            bot->dodge = dodge;
    }
}

static void catch_ball(Bot *bot, Command *command) {
    if (bot->dodge_until - bot->world->time > CATCH_LEAD + LINGER || !bot->self->can_dash)
        return;
    command->dash = true;
    command->run = bot->catch_way;
    bot->dodge_until = 0;
}

void bot_dodge(Bot *bot, Command *command) {
    if (bot->dodge != DODGE_NONE && bot->world->time >= bot->dodge_until) {
        bot->dodge = DODGE_NONE;
        bot->plan_at = 0;
    }
    if (bot->dodge == DODGE_NONE && nav_walker_is_free(&bot->walker, bot->self) && bot->self->safe_for <= 0)
        choose_dodge(bot);
    if (bot->dodge == DODGE_NONE)
        return;
    command->scoop = command->slide = command->dash = false;
    command->duck = bot->dodge == DODGE_DUCK;
    command->jump = bot->dodge == DODGE_JUMP;
    if (bot->dodge == DODGE_CATCH)
        catch_ball(bot, command);
    else if (bot->dodge == DODGE_DUCK)
        command->run = 0;
    else if (bot->dodge != DODGE_JUMP && bot->self->grounded)
        command->run = bot->dodge == DODGE_LEFT ? -1 : 1;
}
