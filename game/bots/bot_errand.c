// Errands: going where the mode says, however far that is.
#include "bots/bot_mind.h"

static const double NEW_PLACE = 4;              // a place that has moved this far in a tick is another errand
static const double SPUR = 0.35, SPUR_GAP = 18; // agility gained this far behind, or lost this far ahead

bool bot_runs_errand(const Bot *bot) {
    const Errand *errand = &bot->errand;
    if (errand->haste == HASTE_NONE || (errand->haste == HASTE_STEADY && bot->reloading))
        return false;
    return vec2_distance(fighter_feet(bot->self), errand->place) >= errand->within;
}

// How much nearer to the errand's place a rival is.
static double lead_of(const Bot *bot, const Fighter *rival) {
    return fabs(bot->errand.place.x - bot->self->pose.position.x) -
           fabs(bot->errand.place.x - rival->pose.position.x);
}

bool bot_minds(const Bot *bot, const Fighter *rival) {
    return bot->errand.haste != HASTE_RACING || lead_of(bot, rival) > FIGHTER_WIDTH;
}

double bot_agility(const Bot *bot) {
    double behind = -INFINITY;
    for (int i = 0; bot->errand.haste == HASTE_RACING && i < bot->world->fighter_count; i++) {
        const Fighter *rival = &bot->world->fighters[i];
        if (rival->team != bot->self->team && !rival->out)
            behind = fmax(behind, lead_of(bot, rival));
    }
    return bot->skill->agility + (isinf(behind) ? 0 : SPUR * clamp(behind / SPUR_GAP, -1, 1));
}

void bot_mind_errand(Bot *bot) {
    const GameMode *mode = bot->world->match.setup.mode;
    if (!mode->errand)
        return;
    const Errand errand = mode->errand(bot->world, (int)(bot->self - bot->world->fighters));
    if (errand.haste != bot->errand.haste || vec2_distance(errand.place, bot->errand.place) > NEW_PLACE)
        bot->plan_at = 0;
    bot->errand = errand;
}

void bot_plan_errand(Bot *bot, NavSpot *start) {
    if (bot->taste == 0)
        bot->taste = random_between(&bot->random, 1, 1 + 2 * PI);
    // One who is after somebody goes straight there.
    bot->nav->taste = bot->errand.within > 0 ? 0 : bot->taste;
    const NavSpot *goal = nav_route(bot->nav, start, bot->errand.place);
    bot->nav->taste = 0;
    bot->goal = goal->feet;
    bot->in_cover = false;
    bot->busy_at = bot->scored_at = bot->world->time;
    if (goal != start || bot->walker.state != WALKER_ARRIVED)
        nav_walker_start(&bot->walker, nav_first_leg(goal));
}
