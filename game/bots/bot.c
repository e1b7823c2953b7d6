#include "bots/bot.h"

#include "bots/bot_mind.h"

static const Skill EASY = {.reaction = 0.5,
                           .alertness = 0.25,
                           .aim_error = 17,
                           .lead = 0.2,
                           .pause = 2,
                           .full_charges = 0.05,
                           .pace = 0.65,
                           .range = 8.5,
                           .sight = 11,
                           .catching = 0.15,
                           .agility = 0.2,
                           .boldness = 0.015,
                           .caution = 0.4,
                           .greed = 1,
                           .restlessness = 0.5,
                           .reserve = 0};
static const Skill NORMAL = {.reaction = 0.32,
                             .alertness = 0.55,
                             .aim_error = 6,
                             .lead = 0.7,
                             .pause = 0.9,
                             .full_charges = 0.3,
                             .pace = 0.85,
                             .range = 9,
                             .sight = 13,
                             .catching = 0.4,
                             .agility = 0.6,
                             .boldness = 0.04,
                             .wall_jumps = true,
                             .caution = 1,
                             .greed = 2.5,
                             .restlessness = 1,
                             .reserve = 0};
static const Skill HARD = {.reaction = 0.22,
                           .alertness = 0.8,
                           .aim_error = 2.5,
                           .lead = 0.95,
                           .pause = 0.35,
                           .full_charges = 0.65,
                           .pace = 1,
                           .range = 9.5,
                           .sight = 14,
                           .catching = 0.55,
                           .agility = 1,
                           .boldness = 0.06,
                           .wall_jumps = true,
                           .caution = 1.4,
                           .greed = 3.5,
                           .restlessness = 1.4,
                           .reserve = 1};

// Added to a foe's distance when choosing between them.
static const double OTHER_FOE = 5, UNHITTABLE_FOE = 30, WANTED_FOE = 12, EACH_HEALTH_POINT = 0.5;
static const double PLAN_SECONDS = 0.7, ERRAND_PLAN_SECONDS = 0.3;
static const double HURRY = 0.7;               // the part of its spare pace that it uses on an urgent errand
static const double FIRST_THROW_REACTIONS = 4; // a round starts with time to find one's feet

struct Bots {
    Nav nav;
    Bot minds[MAX_FIGHTERS];
};

// Starts a life afresh.
static void forget(Bot *bot) {
    *bot = (Bot){.world = bot->world,
                 .self = bot->self,
                 .skill = bot->skill,
                 .nav = bot->nav,
                 .random = bot->random,
                 .luck = bot->luck,
                 .busy_at = bot->world->time,
                 .scored_at = bot->world->time,
                 .camped_at = bot->world->time,
                 .walker = nav_walker_new(bot->self)};
}

Bots *bots_new(const World *world) {
    Bots *bots = memory_new(1, sizeof *bots);
    bots->nav = nav_new(world);
    Random seeds = {~world->match.setup.seed};
    for (int i = 0; i < world->fighter_count; i++) {
        const Control control = world->match.setup.fighters[i].control;
        const Skill *skill = control == CONTROL_EASY_BOT   ? &EASY
                             : control == CONTROL_HARD_BOT ? &HARD
                                                           : &NORMAL;
        bots->minds[i] =
            (Bot){.world = world, .self = &world->fighters[i], .skill = skill, .nav = &bots->nav};
        bots->minds[i].random.state = random_bits(&seeds);
        bots->minds[i].luck = random_bits(&seeds);
        forget(&bots->minds[i]);
    }
    return bots;
}

void bots_free(Bots *bots) {
    if (bots)
        nav_free(&bots->nav);
    free(bots);
}

static int choose_foe(const Bot *bot) {
    int best = NOBODY;
    double least = INFINITY;
    for (int i = 0; i < bot->world->fighter_count; i++) {
        const Fighter *other = &bot->world->fighters[i];
        const double distance = vec2_distance(other->pose.position, bot->self->pose.position) +
                                (bot->foe.exists && i == bot->foe.fighter ? 0 : OTHER_FOE) -
                                (bot->errand.haste && i == bot->errand.foe ? WANTED_FOE : 0) +
                                (other->out || other->safe_for > 0 ? UNHITTABLE_FOE : 0) +
                                other->health * EACH_HEALTH_POINT;
        if (other->team != bot->self->team && distance < least && bot_minds(bot, other)) {
            best = i;
            least = distance;
        }
    }
    return best;
}

static Foe nearest_target(const Bot *bot) {
    Foe foe = {.fighter = NOBODY};
    const Vec2 here = bot->self->pose.position;
    for (size_t i = 0; i < bot->world->targets.count; i++) {
        const Vec2 target = bot->world->targets.items[i].position;
        if (!foe.exists || vec2_distance(target, here) < vec2_distance(foe.position, here))
            foe = (Foe){.exists = true, .fighter = NOBODY, .position = target, .hittable = true};
    }
    return foe;
}

// Its idea of the foe's course trails the truth, so a change of direction fools it as it would a person.
static void watch_foe(Bot *bot) {
    const int index = choose_foe(bot);
    if (index == NOBODY) {
        bot->foe = nearest_target(bot);
        return;
    }
    const Fighter *other = &bot->world->fighters[index];
    const double believed = mix(bot->foe.velocity.x, other->velocity.x, TICK / bot->skill->reaction);
    bot->foe = (Foe){.exists = true,
                     .fighter = index,
                     .position = box_centre(fighter_box(other)),
                     .velocity = {believed, other->velocity.y},
                     .falling = !other->grounded,
                     .hittable = !other->out && other->safe_for < CHARGE_SECONDS};
}

static void mind_ammo(Bot *bot) {
    const bool lull = !bot->foe.hittable ||
                      vec2_distance(bot->foe.position, bot->self->pose.position) > 2.5 * bot->skill->range;
    const int low = lull ? MAX_AMMO - 1 : bot->skill->reserve;
    // Being hit while scooping in the open is the cue to fight back with what there is.
    const bool harried =
        bot->self->since_hit < bot->skill->reaction && bot->self->ammo > bot->skill->reserve + 1;
    const bool was_reloading = bot->reloading;
    if (bot->self->ammo >= MAX_AMMO || harried)
        bot->reloading = false;
    else if (bot->self->ammo <= low && !bot->throwing.active)
        bot->reloading = true;
    if (bot->reloading != was_reloading)
        bot->plan_at = 0;
}

static Command travel(Bot *bot) {
    const double now = bot->world->time;
    const bool idle = bot->walker.state == WALKER_IDLE;
    if (nav_walker_is_free(&bot->walker, bot->self) && (idle || now >= bot->plan_at)) {
        bot_plan(bot);
        bot->plan_at = now + (bot_runs_errand(bot) ? ERRAND_PLAN_SECONDS : PLAN_SECONDS) *
                                 random_between(&bot->random, 0.6, 1.4);
    }
    bot->walker.pace = mix(bot->skill->pace, 1, bot->errand.haste >= HASTE_URGENT ? HURRY : 0);
    return nav_walker_step(&bot->walker, bot->nav, bot->self);
}

// Bots take turns to learn the ground before a round, so that its first tick has no hitch.
static void study_ground(const Bot *bot, int fighter) {
    const long ticks_each = 8;
    if (lround(bot->world->time / TICK) % (MAX_FIGHTERS * ticks_each) != fighter * ticks_each)
        return;
    NavSpot *start = nav_locate(bot->nav, bot->self);
    if (start)
        nav_search(bot->nav, start, bot->errand.haste ? bot->errand.place : bot->foe.position);
}

// Between rounds it comes to a safe stop, and hops for joy if it has won.
static Command rest(Bot *bot) {
    const Match *match = &bot->world->match;
    bot->busy_at = bot->scored_at = bot->camped_at = bot->world->time;
    bot->throwing.next_at = bot->world->time + FIRST_THROW_REACTIONS * bot->skill->reaction;
    if (bot->self->grounded)
        bot->walker = nav_walker_new(bot->self);
    Command command = nav_walker_step(&bot->walker, bot->nav, bot->self);
    const bool won = match->phase != PHASE_COUNTDOWN && match->round_winner == bot->self->team;
    command.jump |= won && fmod(match->phase_time, 0.7) > 0.62 && fabs(bot->self->velocity.x) < 0.1;
    command.aiming = !won && bot->foe.exists;
    command.aim = bot->foe.position;
    return command;
}

static Command fight(Bot *bot) {
    mind_ammo(bot);
    Command command = travel(bot);
    const bool arrived = bot->walker.state == WALKER_ARRIVED;
    command.scoop = bot->reloading && (arrived || bot->walker.waiting);
    bot_throw(bot, &command);
    bot_hurry(bot, &command);
    command.duck |= arrived && bot->in_cover && !command.charge && !bot->self->charging;
    if (bot->errand.haste != HASTE_RACING)
        bot_dodge(bot, &command);
    return command;
}

Command bots_command(Bots *bots, int fighter) {
    Bot *bot = &bots->minds[fighter];
    const Phase phase = bot->world->match.phase;
    for (size_t i = 0; i < bot->world->events.count; i++)
        if (bot->world->events.items[i].kind == EVENT_RESPAWN && bot->world->events.items[i].who == fighter)
            forget(bot);
    bot_mind_errand(bot);
    bot->nav->wall_jumps = bot->skill->wall_jumps;
    watch_foe(bot);
    if (bot->self->out)
        return (Command){0};
    if (phase == PHASE_COUNTDOWN)
        study_ground(bot, fighter);
    return phase == PHASE_COUNTDOWN || match_round_is_over(&bot->world->match) ? rest(bot) : fight(bot);
}
