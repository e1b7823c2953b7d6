// What one bot knows and intends. Each tick it watches its foe (bot.c), now and then picks a place to be
// (bot_plan.c), walks there (nav_walker.c), throws (bot_throw.c), dashes and slides (bot_moves.c),
// and dodges or catches (bot_dodge.c).
//
// The skill levels run the same code. They differ as people do: in how soon they notice things,
// how steady their hand is and how much they think ahead.
#pragma once

#include "bots/nav_walker.h"
#include "core/random.h"

typedef struct {
    double reaction;     // seconds to notice a snowball, or a change in the foe's course
    double alertness;    // the share of snowballs that it notices at all
    double aim_error;    // degrees, typically
    double lead;         // how much of the foe's motion it allows for, 0 to 1
    double pause;        // seconds between throws, on average
    double full_charges; // the share of throws that it charges fully
    double pace;         // of the running speed
    double range;        // the distance that it likes to fight at
    double sight;        // it throws no further than this, so as to be on the foe's screen
    double catching;     // the share of noticed snowballs that it tries to catch
    double agility;      // the share of its chances to dash and slide that it takes
    double boldness;     // how readily it rushes in to point-blank range, 0 to 1
    bool wall_jumps;
    double caution;      // the seconds of walking that cover is worth
    double greed;        // likewise for a pickup
    double restlessness; // likewise for not staying in one place
    int reserve;         // snowballs in hand at which it goes to scoop more
} Skill;

// What it is throwing at, as it believes it to be.
typedef struct {
    bool exists;
    int fighter; // NOBODY for a practice target
    Vec2 position, velocity;
    bool falling, hittable;
} Foe;

typedef struct {
    double charge;
    bool lob; // the higher of the two arcs that get there
} Shot;

typedef struct {
    bool active;
    Shot shot;
    double error; // radians
    double seconds;
    double next_at; // world time
    double angle;   // where the arm points now
} Throwing;

typedef enum { DODGE_NONE, DODGE_DUCK, DODGE_LEFT, DODGE_RIGHT, DODGE_JUMP, DODGE_CATCH } DodgeKind;

typedef struct {
    const World *world;
    const Fighter *self;
    const Skill *skill;
    Nav *nav;
    Random random;
    uint64_t luck; // never changes; decides which snowballs it notices

    Errand errand; // what the mode wants of it now
    double taste;  // in routes, for this life
    Foe foe;
    Vec2 goal;
    double plan_at;    // world time
    double busy_at;    // when it last had something to do
    double roam_until; // it is trying somewhere else, having got nowhere
    int hits;          // that it has made
    double scored_at;  // when it made the last
    bool reloading, in_cover;
    NavWalker walker;
    Throwing throwing;
    DodgeKind dodge;
    double dodge_until;
    int catch_way;       // -1 or 1
    Vec2 camp;           // where it has been
    double camped_at;    // since this time
    double rush_until;   // it is closing to point-blank range
    bool nimble;         // it is taking its chances to dash and slide
    double nimble_until; // when it next makes up its mind about that
} Bot;

static inline bool bot_is_rushing(const Bot *bot) {
    return bot->world->time < bot->rush_until && !bot->reloading && bot->foe.hittable;
}

// Chooses the goal, and starts the walker toward it.
void bot_plan(Bot *bot);

// Asks the mode for its errand, and plans again if that has changed.
void bot_mind_errand(Bot *bot);
// Whether it is going somewhere for the mode, and not looking for a place to fight or scoop.
bool bot_runs_errand(const Bot *bot);
// Whether a rival is worth a snowball: in a race, only one who is ahead.
bool bot_minds(const Bot *bot, const Fighter *rival);
// The chance that it will dash or slide when it can. In a race that goes by how far behind it is.
double bot_agility(const Bot *bot);
// Takes the place of bot_plan() while it is.
void bot_plan_errand(Bot *bot, NavSpot *start);

// How good the best throw from a hand at `origin` is: 1 is straight at the foe, less is a lob or only
// reaches its cover, and 0 is none.
double bot_shot_quality(const Bot *bot, Vec2 origin);
// These add to the walker's command.
void bot_throw(Bot *bot, Command *command);
void bot_hurry(Bot *bot, Command *command);
void bot_dodge(Bot *bot, Command *command);
