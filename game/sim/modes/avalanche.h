// Avalanche: a race to the map's finish, ahead of a wall of snow. It runs along x, either way.
#pragma once

#include "sim/world.h"

enum { SPLIT_COUNT = 16 };

// A run, as the times at which each equal part of the course was done. Zero for a part that was not.
typedef struct {
    double seconds[SPLIT_COUNT];
} Splits;

typedef struct {
    double gathered; // toward its next snowball, 0 to 1
    double furthest; // distance covered; it stops counting at the finish, or under the snow
    double seconds;  // that it took to finish, or 0
    Splits splits;   // so far
} Racer;

typedef struct {
    Vec2 start, finish; // on the ground
    double way, length; // `way` is 1 or -1, along x
    Pose wall;          // the foot of its front
    double wall_speed;
    double seconds; // since the start
    bool edited;    // the map has changed since then, so the time does not count
    Racer racers[MAX_FIGHTERS];
    Splits best; // the run to beat, if any
} Race;

extern const GameMode avalanche_mode;

// NULL in any other mode.
const Race *race_of(const World *world);
// For the present round.
void race_set_best(World *world, const Splits *best);

// How far down the course an x is.
static inline double race_distance(const Race *race, double x) {
    return race->way * (x - race->start.x);
}

// From 1.
int race_place(const World *world, int fighter);
// How far a run with these splits had come after some seconds, and when it came to a distance.
double race_distance_after(const Race *race, const Splits *splits, double seconds);
double race_seconds_to(const Race *race, const Splits *splits, double distance);

typedef struct {
    char text[24];
} RaceTime;

// Such as "1:02.35".
RaceTime race_time(double seconds);
