// The simulation that the demo and the snowfight share. It knows no camera, renderer or wall clock.
//
//     World *world = world_new_demo(map);
//     world_tick(world, commands);     // every TICK seconds; then read world->events
//     pose_position(world->fighters[0].pose, blend);
//
// Read any field, and change none. The same map, set-up and commands give the same match.
#pragma once

#include "core/memory.h"
#include "map/map.h"
#include "sim/command.h"
#include "sim/event.h"
#include "sim/match.h"
#include "sim/pickup.h"
#include "sim/pose.h"
#include "sim/rules.h"

// Over the whole match.
typedef struct {
    int throws, hits, knockouts, knocked_out;
    int point_blanks, catches, tackles, wall_jumps;
    int captures, flags_returned;
    double longest_hit, slid; // distances
} Tally;

// Its name and control are in match.setup.fighters, at the same index.
typedef struct {
    Pose pose; // of the standing body's centre, even when ducking
    Vec2 velocity;
    bool grounded, on_ice, on_one_way;
    Vec2 ground_normal;   // straight up in the air. On a slope the body stands on its uphill rim
    Vec2 ground_velocity; // of what it stands on
    int facing;           // -1 or 1
    Vec2 aim;             // the direction of a throw, of unit length
    bool ducking, charging, scooping;
    bool sliding; // on its belly, which counts as ducking too
    int clinging; // the side, -1 or 1, of the wall that it is slipping down; or 0
    bool can_dash;
    int dash_way;         // -1 or 1, of the last dash
    double since_dash;    // seconds
    bool primed;          // by a catch: its next throw is fully charged at once
    double charge, scoop; // progress from 0 to 1
    int team, ammo, health;
    bool out;                     // knocked out: the body flies and lies, and snowballs pass it
    double respawn_in;            // seconds, while out
    double safe_for;              // seconds in which nothing hurts, after a respawn
    double since_throw;           // seconds
    double since_hit;             // seconds since it was last hurt
    double effects[PICKUP_KINDS]; // seconds left of each pickup
    Boost boost;                  // their sum
    Tally tally;
} Fighter;

typedef struct {
    Pose pose; // its nose points along the angle
    Vec2 velocity;
} Flyer;

#define FLYER_RADIUS 0.4

typedef struct {
    Pose pose;
    Vec2 half_size;
} Crate;

struct Snowball {
    Pose pose;
    Vec2 velocity;
    double radius;
    unsigned id; // never used twice in a world
    int thrower, team;
    int damage;
    double knock; // the speed it gives a fighter
    Vec2 origin;
    bool on_the_run; // its thrower was moving the same way
};

// Forts are columns of solid blocks, which crumble from the top and are rebuilt for each round.
typedef struct {
    Box box;
    int health; // FORT_BLOCK_HEALTH down to 0, which is gone
} FortBlock;

// Something that floats, to be thrown at.
typedef struct {
    Vec2 position;
    double age; // seconds since it appeared here
} Target;

typedef struct WorldInternals WorldInternals;

struct World {
    const Map *map;
    double time; // seconds simulated
    Match match;
    Fighter fighters[MAX_FIGHTERS];
    int fighter_count;
    bool has_flyer;
    Flyer flyer;
    ARRAY(Crate) crates;
    ARRAY(Snowball) snowballs;
    ARRAY(FortBlock) fort_blocks;
    ARRAY(Pickup) pickups;
    ARRAY(Target) targets;
    ARRAY(Vec2) spawns;    // body centres; the map's own, and more where it has too few
    size_t platform_count; // moving platforms: see world_platform()
    ARRAY(Event) events;   // of the last tick only
    void *mode_state;      // see the mode's own header
    WorldInternals *internals;
};

// The map is borrowed, and must outlive its use. The demo has one fighter, the flyer and no match.
World *world_new_demo(const Map *map);
World *world_new_match(const Map *map, const MatchSetup *setup);
void world_free(World *world);

// Takes one command for each fighter.
void world_tick(World *world, const Command *commands);

// Swaps in an edited map, after which the old one can be freed. Scores stay, and so do fighters who still
// have room where they are.
void world_set_map(World *world, const Map *map);
// Moves a fighter's centre at once, and stops it.
void world_place_fighter(World *world, int fighter, Vec2 position);
// Puts the flyer at rest beside the first fighter.
void flyer_place(World *world);

typedef struct {
    Pose pose;
    Vec2 half_size, velocity;
} Platform;

// A moving platform's place follows from the time alone, so distant ones cost nothing until asked for.
Platform world_platform(const World *world, size_t index);
// Where it will be when world->time is `time`. Platforms are in the order of the map's objects.
Platform world_platform_at(const World *world, size_t index, double time);

static inline Vec2 fighter_feet(const Fighter *fighter) {
    return (Vec2){fighter->pose.position.x, fighter->pose.position.y - FIGHTER_HEIGHT / 2};
}

static inline bool fighter_is_dashing(const Fighter *fighter) {
    return fighter->since_dash < DASH_SECONDS;
}

// What a snowball can hit.
static inline Box fighter_box(const Fighter *fighter) {
    Box box = box_around(fighter->pose.position, (Vec2){FIGHTER_WIDTH / 2, FIGHTER_HEIGHT / 2});
    if (fighter->ducking)
        box.max.y = box.min.y + DUCKED_HEIGHT;
    return box;
}

typedef enum {
    HIT_GROUND = 1,   // the map's solids
    HIT_PLATFORM = 2, // one-way and moving platforms; a one-way platform is only hit from above
    HIT_CRATE = 4,
    HIT_FORT = 8,
    HIT_FIGHTER = 16,
    HIT_OBSTACLES = HIT_GROUND | HIT_PLATFORM | HIT_CRATE | HIT_FORT, // all that stops snowballs and feet
} HitKind;

typedef struct {
    HitKind kind;
    int index;       // of the crate, fort block or fighter
    double fraction; // of the way along
    Vec2 point;      // where the moving centre stopped
    Vec2 normal;
} WorldHit;

// Finds the first of `kinds` (HitKinds or-ed together) met by a ball moving in a line; radius 0 is a ray.
// Whatever it starts inside is not hit.
bool world_cast(const World *world, Vec2 from, Vec2 to, double radius, unsigned kinds, WorldHit *hit);
