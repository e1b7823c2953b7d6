// Where to be. Each candidate spot is given a worth in seconds, less the seconds that it takes to get there.
// Only a few are weighed at a time, some at random, so two bots in one fix do different things.
#include "bots/bot_mind.h"
#include "bots/nav_moves.h"
#include "sim/throw.h"

enum { RANDOM_CANDIDATES = 8 };

static const double SHOT_WORTH = 3, SAME_GOAL_WORTH = 0.5, HIGH_GROUND_WORTH = 0.06; // the last for each unit
static const double OFF_RANGE_COST = 0.26, FAR_COST = 0.25;                          // for each unit
static const double ICE_COST = 0.3, CROWDING_COST = 2, PERSONAL_SPACE = 2.5;
static const double RELOAD_HASTE = 1.6; // walking costs this much more with empty hands
static const double NEARBY = 25, BOREDOM_SECONDS = 4, ROAM_SECONDS = 5, SIEGE_SECONDS = 14;
static const double CAMP_RADIUS = 4, CAMP_SECONDS = 2.5, CAMP_COST = 1.5; // for each second more
static const double RUSH_SECONDS = 2.5, RUSH_RANGE = 0.5 * POINT_BLANK, RUSH_URGE = 3;

typedef struct {
    Bot *bot;
    const NavSpots *reached;
    NavSpot *best;
    double worth;
} Choice;

static bool is_covered(const Bot *bot, Vec2 feet) {
    const double cover_within = 2.2;
    const Vec2 ducked = {feet.x, feet.y + 0.8 * DUCKED_HEIGHT};
    const Vec2 toward = vec2_scale(vec2_unit(vec2_sub(bot->foe.position, ducked)), cover_within);
    WorldHit hit;
    return bot->foe.exists && world_cast(bot->world, ducked, vec2_add(ducked, toward), 0,
                                         HIT_GROUND | HIT_CRATE | HIT_FORT, &hit);
}

static double crowding(const Bot *bot, Vec2 feet) {
    double cost = 0;
    for (int i = 0; i < bot->world->fighter_count; i++) {
        const Fighter *other = &bot->world->fighters[i];
        if (other != bot->self && !other->out)
            cost += CROWDING_COST * fmax(0, 1 - vec2_distance(fighter_feet(other), feet) / PERSONAL_SPACE);
    }
    return cost;
}

static double worth_for_reloading(const Bot *bot, const NavSpot *spot) {
    const double distance = vec2_distance(spot->feet, bot->foe.position);
    const double safety = is_covered(bot, spot->feet) ? 1 : fmin(distance / NEARBY, 1);
    return SHOT_WORTH + (bot->foe.hittable ? 1.5 * bot->skill->caution * safety : 0) -
           (RELOAD_HASTE - 1) * spot->cost;
}

static double worth_for_fighting(const Bot *bot, const NavSpot *spot) {
    const Vec2 to_foe = vec2_sub(bot->foe.position, spot->feet);
    // The longer it goes without a hit, the less it cares for cover and the closer it presses.
    const bool rushing = bot_is_rushing(bot);
    const double patience = rushing ? 0 : 1 - fmin((bot->world->time - bot->scored_at) / SIEGE_SECONDS, 1.5);
    const double distance = vec2_length(to_foe),
                 range = rushing ? RUSH_RANGE : bot->skill->range * fmin(1, 0.7 + patience * 0.7);
    const Vec2 hand =
        throw_origin(&(Fighter){.pose.position = {spot->feet.x, spot->feet.y + FIGHTER_HEIGHT / 2}});
    // Being far off costs more than the walk does, so closing in is always worth it.
    const double shot = bot_shot_quality(bot, hand);
    if (shot == 0)
        return -distance * FAR_COST * (rushing ? RUSH_URGE : 1);
    const double worth = distance < range ? (distance - range) * OFF_RANGE_COST
                                          : (range - distance) * FAR_COST * (rushing ? RUSH_URGE : 1);
    return worth + shot * SHOT_WORTH + HIGH_GROUND_WORTH * clamp(-to_foe.y, -5, 5) +
           (is_covered(bot, spot->feet) ? patience * bot->skill->caution : 0) -
           (spot->surface == SURFACE_ICE ? ICE_COST : 0);
}

static void offer(Choice *choice, NavSpot *spot, double worth) {
    if (worth - spot->cost > choice->worth) {
        choice->best = spot;
        choice->worth = worth - spot->cost;
    }
}

// Whether a hit would knock it off the map from here.
static bool backs_onto_abyss(const Bot *bot, const NavSpot *spot) {
    const double slide = spot->surface == SURFACE_ICE ? 4 : 2.5;
    const double x = spot->feet.x + copysign(slide, spot->feet.x - bot->foe.position.x);
    NavColumn *behind = nav_column(bot->nav->ground, nav_column_at(x));
    return !nav_wall_at(behind, spot->feet.y) && !nav_floor_between(behind, -INFINITY, spot->feet.y);
}

static double staleness(const Bot *bot, Vec2 feet) {
    const double seconds = bot->world->time - bot->camped_at - CAMP_SECONDS;
    return vec2_distance(feet, bot->camp) <= CAMP_RADIUS ? CAMP_COST * fmax(0, seconds) : 0;
}

static double worth_of(const Bot *bot, const NavSpot *spot) {
    return (bot->reloading ? worth_for_reloading(bot, spot)
                           : worth_for_fighting(bot, spot) - staleness(bot, spot->feet)) -
           crowding(bot, spot->feet) - (backs_onto_abyss(bot, spot) ? bot->skill->caution : 0);
}

static void weigh(Choice *choice, NavSpot *spot, double bonus) {
    if (spot && nav_is_restful(choice->bot->nav, spot))
        offer(choice, spot, worth_of(choice->bot, spot) + bonus);
}

// The highest spot that the search reached below a point.
static NavSpot *reached_below(const Bot *bot, Vec2 point, double depth) {
    if (fabs(point.x - bot->self->pose.position.x) > NAV_RING * NAV_SPACING / 4)
        return NULL;
    NavSpot *spot =
        nav_floor_between(nav_column(bot->nav->ground, nav_column_at(point.x)), point.y - depth, point.y);
    return spot && spot->settled == bot->nav->search ? spot : NULL;
}

static NavSpot *reached_nearest(const Choice *choice, Vec2 point) {
    NavSpot *nearest = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < choice->reached->count; i++) {
        NavSpot *spot = choice->reached->items[i];
        const double distance = vec2_distance(spot->feet, point);
        if (distance < least && nav_is_restful(choice->bot->nav, spot)) {
            nearest = spot;
            least = distance;
        }
    }
    return nearest;
}

static NavSpot *reached_at_random(const Choice *choice) {
    return choice->reached->items[random_below(&choice->bot->random, (int)choice->reached->count)];
}

static void weigh_forts(Choice *choice) {
    const Bot *bot = choice->bot;
    for (size_t i = 0; i < bot->world->fort_blocks.count; i++) {
        const FortBlock *block = &bot->world->fort_blocks.items[i];
        const Vec2 centre = box_centre(block->box);
        const Vec2 behind = {
            centre.x + copysign(FORT_BLOCK_SIZE / 2 + FIGHTER_WIDTH + 0.1, centre.x - bot->foe.position.x),
            centre.y};
        if (block->health > 0 && vec2_distance(centre, bot->self->pose.position) < NEARBY)
            weigh(choice, reached_below(bot, behind, FORT_BLOCK_SIZE), 0);
    }
}

// A pickup is a short errand, so it is set against the best place to be and not judged as one.
static void weigh_pickups(Choice *choice) {
    const Bot *bot = choice->bot;
    const double otherwise = isfinite(choice->worth) ? choice->worth : 0;
    for (size_t i = 0; i < bot->world->pickups.count; i++) {
        const Pickup *pickup = &bot->world->pickups.items[i];
        const PickupType *type = &pickup_types[pickup->kind];
        const double need = type->health > 0 ? 0.6 * (MAX_HEALTH - bot->self->health) : 1;
        NavSpot *spot =
            pickup->present ? reached_below(bot, pickup->position, FIGHTER_HEIGHT + NAV_FULL_RISE) : NULL;
        if (spot && spot->crowded != bot->nav->search)
            offer(choice, spot, otherwise + need * bot->skill->greed);
    }
}

static void weigh_everything(Choice *choice, NavSpot *start) {
    Bot *bot = choice->bot;
    const bool arrived = bot->walker.state == WALKER_ARRIVED;
    const double itch =
        arrived && !bot->reloading ? bot->skill->restlessness * fmin(bot->walker.seconds + 0.5, 2) : 0;
    weigh(choice, reached_below(bot, vec2_add(bot->goal, (Vec2){0, 0.1}), 0.2), SAME_GOAL_WORTH - itch);
    weigh(choice, start, -itch);
    weigh(choice, reached_nearest(choice, bot->foe.position), 0);
    const Vec2 rush = {bot->foe.position.x + copysign(RUSH_RANGE, start->feet.x - bot->foe.position.x),
                       bot->foe.position.y + 1};
    if (bot_is_rushing(bot))
        weigh(choice, reached_below(bot, rush, NEARBY), 0);
    weigh_forts(choice);
    for (int i = 0; i < RANDOM_CANDIDATES; i++) {
        const Vec2 centre = i % 2 ? bot->self->pose.position : bot->foe.position;
        const double spread = i % 2 ? bot->skill->range / 2 : bot->skill->range * 1.2;
        const double x = centre.x + random_between(&bot->random, -spread, spread);
        const double y = centre.y + random_between(&bot->random, -spread / 4, spread / 2);
        weigh(choice, reached_below(bot, (Vec2){x, y}, NEARBY), 0);
    }
    weigh_pickups(choice);
}

// With nowhere better to go and nothing to throw at, the foe is out of reach from here.
static void note_boredom(Bot *bot, const NavSpot *goal) {
    const double now = bot->world->time, short_walk = 1.5;
    if (goal->cost > short_walk || bot->self->since_throw < 2 || now < bot->roam_until)
        bot->busy_at = now;
    if (now - bot->busy_at > BOREDOM_SECONDS)
        bot->roam_until = now + ROAM_SECONDS;
}

static void roam(Choice *choice) {
    Bot *bot = choice->bot;
    choice->best = bot->walker.state == WALKER_ARRIVED ? NULL : reached_nearest(choice, bot->goal);
    for (int i = 0; !choice->best && i < 2 * RANDOM_CANDIDATES; i++) {
        NavSpot *spot = reached_at_random(choice);
        const bool elsewhere = vec2_distance(spot->feet, bot->camp) > CAMP_RADIUS || i >= RANDOM_CANDIDATES;
        choice->best = elsewhere && nav_is_restful(bot->nav, spot) ? spot : NULL;
    }
}

// On ground that the columns do not show, such as a crate adrift, any step is better than none.
static void blunder(Bot *bot) {
    const Vec2 step = {random_between(&bot->random, -2, 2), 0};
    nav_walker_start(&bot->walker, nav_leg_straight_to(vec2_add(fighter_feet(bot->self), step)));
}

// A foe who is hiding, scooping or empty-handed invites a rush.
static void consider_rushing(Bot *bot) {
    if (bot->foe.fighter == NOBODY || !bot->foe.hittable || bot->self->ammo < 2 ||
        bot->world->time < bot->rush_until + RUSH_SECONDS ||
        vec2_distance(bot->foe.position, bot->self->pose.position) > bot->skill->sight)
        return;
    const Fighter *foe = &bot->world->fighters[bot->foe.fighter];
    const bool inviting = foe->ducking || foe->scooping || foe->ammo == 0;
    if (random_chance(&bot->random, bot->skill->boldness * (inviting ? 4 : 1)))
        bot->rush_until = bot->world->time + RUSH_SECONDS;
}

void bot_plan(Bot *bot) {
    NavSpot *start = nav_locate(bot->nav, bot->self);
    if (!start) {
        blunder(bot);
        return;
    }
    if (bot_runs_errand(bot)) {
        bot_plan_errand(bot, start);
        return;
    }
    if (bot->hits != bot->self->tally.hits || !bot->foe.hittable)
        bot->scored_at = bot->world->time;
    // A rush is for one hit.
    if (bot->hits != bot->self->tally.hits)
        bot->rush_until = fmin(bot->rush_until, bot->world->time);
    bot->hits = bot->self->tally.hits;
    if (vec2_distance(start->feet, bot->camp) > CAMP_RADIUS) {
        bot->camp = start->feet;
        bot->camped_at = bot->world->time;
    }
    consider_rushing(bot);
    const bool roaming = (bot->world->time < bot->roam_until || !bot->foe.exists) && !bot->reloading;
    Choice choice = {bot, nav_search(bot->nav, start, roaming ? bot->goal : bot->foe.position),
                     .worth = -INFINITY};
    if (roaming)
        roam(&choice);
    else
        weigh_everything(&choice, start);

    const NavSpot *goal = choice.best ? choice.best : start;
    note_boredom(bot, goal);
    bot->in_cover = is_covered(bot, goal->feet);
    bot->goal = goal->feet;
    if (goal != start || bot->walker.state != WALKER_ARRIVED)
        nav_walker_start(&bot->walker, nav_first_leg(goal));
}
