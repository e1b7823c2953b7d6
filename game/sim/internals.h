// What the simulation's files share, and nothing outside game/sim includes.
// A file calls only those declared above it here. world_tick() in world.c shows the order in which they run.
#pragma once

#include "core/random.h"
#include "physics/walker.h"
#include "sim/grid.h"
#include "sim/world.h"

#define LONG_AGO 1000.0 // seconds

typedef struct {
    double asked;      // seconds for which a press still counts
    double resting;    // seconds until the next
    double exit_speed; // when it ends
    bool under_way;
    bool airborne; // it has been used since the feet left the ground
} DashInternals;

// Sides are -1 or 1, or 0 for none.
typedef struct {
    int side;
    double touched; // seconds for which a jump from that side still works
    double kicking; // seconds for which it cannot steer
    int last_side;  // that it jumped from, since the feet left the ground
} WallInternals;

typedef struct {
    Walker walker;
    Command held;           // the last tick's command
    double jump_asked;      // seconds for which a press of jump still counts
    double coyote;          // seconds for which a jump still works
    double dropping;        // seconds for which one-way platforms are passed
    double staggered;       // seconds of weak control after a hit
    double pushing;         // seconds for which it keeps to a crate's pace
    double stride;          // distance run since the last footstep
    bool jumping;           // rising from a jump, which letting go cuts short
    bool refilling;         // `charge` was pressed with no snowballs, and scoops until it is let go
    int last_attacker;      // who scores if it falls
    WinningThrow felled_by; // the throw that has knocked it out, if one has
    double slide_resting;   // seconds until a slide starts with a push again
    DashInternals dash;
    WallInternals wall;
} FighterInternals;

typedef struct {
    Body *body; // only while awake
    Pose home;
    Pose anchor;      // where it has been for `still_for`
    bool moved;       // from there, in the last tick
    double still_for; // seconds
    bool settled;     // it fell asleep at rest, not for being far from everyone
} CrateInternals;

typedef struct {
    const MapObject *object;
    double length; // of its path
} Track;

typedef struct {
    bool filled;
    SolidId id;
    Faces faces;
} CachedSolid;

enum { CACHED_SOLIDS = 4096 };

// Lists that are kept only so that their memory is used again.
typedef struct {
    SolidIds solids;
    Edges edges;
    Indices indices, waking, platforms;
    Faces faces;
} Scratch;

struct WorldInternals {
    Physics *physics;
    Random random;
    long ticks;
    FighterInternals fighters[MAX_FIGHTERS];
    Body *flyer;
    ARRAY(CrateInternals) crates; // beside world->crates
    Indices awake_crates;
    ARRAY(Track) tracks;
    ARRAY(Body *) snowball_bodies; // beside world->snowballs
    unsigned snowballs_thrown;
    Points spots; // places to stand that can be reached from the first spawn
    Grid crate_grid, platform_grid, fort_grid, pickup_grid;
    Indices taken_pickups;
    CachedSolid solids[CACHED_SOLIDS];
    Scratch scratch;
    int round_damage[MAX_FIGHTERS], match_points[MAX_FIGHTERS]; // by team, for breaking ties
};

static inline void emit(World *world, Event event) {
    ARRAY_PUSH(world->events, event);
}

static inline double count_down(double seconds) {
    return seconds > TICK * 1.001 ? seconds - TICK : 0;
}

static inline double approach(double value, double goal, double step) {
    return clamp(goal, value - step, value + step);
}

// Anything under this height has fallen off the map.
static inline double abyss(const World *world) {
    return world->map->extent.min.y - 4;
}

// platform.c
void platforms_reset(World *world);
// Where a platform is now, and its velocity during the coming tick.
Platform platform_ahead(const World *world, size_t index);

// scenery.c: the faces of `kinds` near a place. The list lasts until the next call.
const Faces *scenery_find(const World *world, Box area, unsigned kinds);
void scenery_forget(World *world);
bool fort_block_is_covered(const World *world, int index);

// layout.c: where things go. Spawns come from the map, or are chosen like the rest.
void layout_survey(World *world);
typedef enum { ANY_FOOTING, OPEN_GROUND, FIRM_OPEN_GROUND } Footing; // firm ground is not one-way
// The feet of the reachable place that is furthest from all that is `taken`, if any has room.
bool layout_choose(const World *world, Points *taken, Footing footing, Vec2 *feet);

// crate.c
void crates_reset(World *world);
void crates_wake(World *world, Box area);
void crates_wake_disturbed(World *world);
void crates_follow_bodies(World *world);
void crate_strike(World *world, int index, Vec2 point, Vec2 velocity);

// fort.c. Like pickups_reset(), it adds any places that it chooses to `taken`.
void forts_reset(World *world, Points *taken);
void fort_take_hit(World *world, int index, const Snowball *ball);

// pickup.c
void pickups_reset(World *world, Points *taken);
void pickups_update(World *world);

// flyer.c
void flyer_steer(World *world, const Command *command);
void flyer_follow_body(World *world);

// dash.c. Like the next two files, its steering returns whether it has set the sideways speed for this tick.
bool dash_steer(World *world, int index, const Command *command);
void dash_stop(World *world, int index);
// Takes the snowball into the fighter's hands, if it can.
bool dash_catch(World *world, int index, const Snowball *ball);

// slide.c
bool slide_steer(World *world, int index, const Command *command);
// The rival that this fighter is sliding into, or NOBODY.
int slide_victim(const World *world, int index);

// wall_jump.c
bool wall_steer(World *world, int index, const Command *command);

// movement.c
void movement_steer(World *world, int index, const Command *command);
void movement_follow_body(World *world, int index);
void movement_knock(World *world, int index, Vec2 velocity);

// fighter.c
void fighters_line_up(World *world);
void fighters_keep_clear(World *world);
void fighter_knock_out(World *world, int index, Vec2 direction);
void fighter_update(World *world, int index);
void fighter_take_hit(World *world, int index, const Snowball *ball);

// snowball.c
void snowballs_update(World *world);
void snowballs_clear(World *world);

// throw.c
void hands_update(World *world, int index, const Command *command);

// arena.c
void arena_reset(World *world);

// match.c
Match match_new(MatchSetup setup);
void match_start_round(World *world);
void match_update(World *world);
void match_score(World *world, int team, int points);
void match_end_round(World *world, int winner);
