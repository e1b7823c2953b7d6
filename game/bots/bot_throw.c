// Throwing: finding an arc that meets the foe where it will be, and winding up to it.
#include "bots/bot_mind.h"
#include "sim/throw.h"

static const double UPWARD_SIGHT = 0.55; // of the sideways sight, as a screen is less tall than wide
static const double AIM_DISTANCE = 20, SOFT_CHARGE = 0.1;
static const double LONGEST_FLIGHT = 1.7; // seconds
static const double ARC_PIECE = 0.15;     // seconds of an arc that are as good as straight
static const double ARM_SPEED = 14;       // the share of the way to its mark that the arm turns in a second
static const double LOOK_SECONDS = 0.15;  // between looks for an opening
static const double LONGEST_HOLD = 0.5;   // waiting for one with the throw ready

typedef enum { PATH_NONE, PATH_BLOCKED, PATH_TO_COVER, PATH_CLEAR } Path;

static Vec2 foe_after(const Bot *bot, double seconds) {
    const Foe *foe = &bot->foe;
    // Nobody holds a course for long.
    const double ahead = bot->skill->lead * fmin(seconds, 0.7);
    Vec2 place = vec2_add(foe->position, vec2_scale(foe->velocity, ahead));
    if (!foe->falling)
        return place;
    place.y -= (GRAVITY + FALL_GRAVITY) / 4 * ahead * ahead;
    const Vec2 feet = {place.x, place.y - FIGHTER_HEIGHT / 2};
    WorldHit hit;
    if (world_cast(bot->world, (Vec2){place.x, foe->position.y}, feet, 0, HIT_OBSTACLES, &hit))
        place.y = hit.point.y + FIGHTER_HEIGHT / 2;
    return place;
}

static bool solve(Vec2 origin, Vec2 mark, Shot shot, Flight *flight) {
    return flight_to(origin, mark, throw_speed(shot.charge), shot.lob, flight) &&
           flight->seconds <= LONGEST_FLIGHT;
}

static bool aim_at_foe(const Bot *bot, Vec2 origin, Shot shot, Flight *flight) {
    const Vec2 chest = {0, 0.2};
    return solve(origin, vec2_add(bot->foe.position, chest), shot, flight) &&
           solve(origin, vec2_add(foe_after(bot, flight->seconds), chest), shot, flight);
}

static Path trace(const Bot *bot, Flight flight) {
    const int pieces = (int)ceil(flight.seconds / ARC_PIECE);
    const Vec2 mark = arc_point(flight.arc, flight.seconds);
    Vec2 from = flight.arc.origin;
    for (int i = 1; i <= pieces; i++) {
        const Vec2 to = arc_point(flight.arc, flight.seconds * i / pieces);
        WorldHit hit;
        if (world_cast(bot->world, from, to, SNOWBALL_RADIUS, HIT_OBSTACLES, &hit)) {
            const bool breakable = hit.kind == HIT_FORT || hit.kind == HIT_CRATE;
            const bool their_side =
                vec2_distance(hit.point, mark) < vec2_distance(hit.point, flight.arc.origin);
            return breakable && (their_side || bot->walker.stalled > 0.5) ? PATH_TO_COVER : PATH_BLOCKED;
        }
        from = to;
    }
    return PATH_CLEAR;
}

static bool is_in_sight(const Bot *bot, Vec2 origin) {
    const Vec2 gap = vec2_sub(bot->foe.position, origin);
    return fabs(gap.x) <= bot->skill->sight && fabs(gap.y) <= UPWARD_SIGHT * bot->skill->sight;
}

static Path path_of(const Bot *bot, Vec2 origin, Shot shot) {
    Flight flight;
    return is_in_sight(bot, origin) && aim_at_foe(bot, origin, shot, &flight) ? trace(bot, flight)
                                                                              : PATH_NONE;
}

// Tries the charge in `shot` first, then flat and hard, then ever softer and higher.
static Path choose_shot(const Bot *bot, Vec2 origin, Shot *shot) {
    const Shot options[] = {
        *shot, {0.85, false}, {0.4, false}, {SOFT_CHARGE, false}, {SOFT_CHARGE, true}, {0.4, true}};
    Path best = PATH_NONE;
    for (size_t i = 0; i < COUNT_OF(options) && best != PATH_CLEAR; i++) {
        const Path path = path_of(bot, origin, options[i]);
        if (path > best) {
            best = path;
            *shot = options[i];
        }
    }
    return best;
}

double bot_shot_quality(const Bot *bot, Vec2 origin) {
    Shot shot = {.charge = 1};
    const Path path = bot->foe.exists ? choose_shot(bot, origin, &shot) : PATH_NONE;
    return path < PATH_TO_COVER ? 0 : path == PATH_CLEAR && !shot.lob && shot.charge > SOFT_CHARGE ? 1 : 0.4;
}

static bool is_point_blank(const Bot *bot) {
    return vec2_distance(bot->foe.position, bot->self->pose.position) < POINT_BLANK;
}

static void look_for_opening(Bot *bot) {
    Throwing *throwing = &bot->throwing;
    Random *random = &bot->random;
    throwing->next_at = bot->world->time + LOOK_SECONDS;
    Shot shot = {.charge =
                     random_chance(random, bot->skill->full_charges) ? 1 : random_between(random, 0.2, 0.8)};
    if (bot->self->primed || is_point_blank(bot))
        shot.charge = bot->self->primed ? 1 : 2 * SOFT_CHARGE;
    const Vec2 standing_hand = throw_origin(&(Fighter){.pose = bot->self->pose});
    if (choose_shot(bot, standing_hand, &shot) < PATH_TO_COVER)
        return;
    // Three even draws add up to a bell curve with a deviation of 1.
    double error = 0;
    for (int i = 0; i < 3; i++)
        error += random_between(random, -1, 1);
    *throwing = (Throwing){.active = true,
                           .shot = shot,
                           .error = error * radians(bot->skill->aim_error),
                           .angle = throwing->angle};
}

// Returns whether to keep holding.
static bool wind_up(Bot *bot) {
    Throwing *throwing = &bot->throwing;
    throwing->seconds += TICK;
    // A rush charges its throw on the way, and saves it for the end.
    if (bot_is_rushing(bot)) {
        throwing->shot = (Shot){.charge = bot->self->charge};
        if (!is_point_blank(bot))
            return true;
    }
    const double shortest = 2 / ARM_SPEED;
    const double ready_at = fmax(bot->self->primed ? 0 : throwing->shot.charge * CHARGE_SECONDS, shortest);
    if (throwing->seconds < ready_at || (bot->self->charging && bot->self->charge < throwing->shot.charge))
        return true;
    throwing->shot.charge = bot->self->charge;
    const bool opening = path_of(bot, throw_origin(bot->self), throwing->shot) >= PATH_TO_COVER;
    if (bot->self->charging && !opening && throwing->seconds < ready_at + LONGEST_HOLD)
        return true;
    throwing->active = false;
    throwing->next_at =
        bot->world->time + THROW_COOLDOWN + bot->skill->pause * random_between(&bot->random, 0.4, 1.6);
    return false;
}

static void turn_arm(Bot *bot, bool throwing_now, Command *command) {
    Throwing *throwing = &bot->throwing;
    const Vec2 hand = throw_origin(bot->self);
    Flight flight;
    const bool solved = throwing_now && aim_at_foe(bot, hand, throwing->shot, &flight);
    Vec2 way = solved ? flight.arc.velocity : vec2_sub(bot->foe.position, hand);
    if (throwing_now && !solved)
        way.y += fabs(way.x) / 2;
    const double wanted = atan2(way.y, way.x) + (throwing_now ? throwing->error : 0);
    // Turning round mirrors the arm, instead of swinging it overhead.
    if (cos(wanted) * cos(throwing->angle) < 0)
        throwing->angle = PI - throwing->angle;
    throwing->angle += remainder(wanted - throwing->angle, 2 * PI) * 2 * ARM_SPEED * TICK;
    const bool travelling = fabs(command->run) > 0.5 && vec2_length(way) > AIM_DISTANCE;
    command->aiming = throwing_now || (bot->foe.exists && !travelling);
    command->aim = vec2_add(hand, vec2_rotate((Vec2){AIM_DISTANCE, 0}, throwing->angle));
}

void bot_throw(Bot *bot, Command *command) {
    Throwing *throwing = &bot->throwing;
    const bool able = bot->foe.hittable && bot->self->ammo > 0 && !command->scoop &&
                      !nav_walker_needs_speed(&bot->walker, bot->self);
    if (!able)
        throwing->next_at = fmax(throwing->next_at, bot->world->time + bot->skill->reaction / 2);
    if (!throwing->active && bot->world->time >= throwing->next_at)
        look_for_opening(bot);
    const bool throwing_now = throwing->active;
    command->charge = throwing_now && wind_up(bot);
    turn_arm(bot, throwing_now, command);
}
