// How a fight looks from outside: how near the fighters stand, how often they hit, and how they throw.
#pragma once

#include "sim/world.h"

#define CLOSE_RANGE 6.0
#define LOB_DEGREES 35.0
#define CAMP_DISTANCE 3.0

// Sums over the time in which hits count. Start from zero.
typedef struct {
    double seconds;
    double facing_seconds;          // for each fighter who is up and has a rival who is up
    double distance, close_seconds; // to the nearest such rival, times the seconds; within CLOSE_RANGE
    int throws, lobs, hits;
    double hit_distance; // between thrower and victim
    double longest_camp; // seconds that a fighter stayed within CAMP_DISTANCE of one place
    Vec2 camps[MAX_FIGHTERS];
    double camped[MAX_FIGHTERS];
} Style;

// Call after every tick.
void style_watch(Style *style, const World *world);
void style_add(Style *sum, const Style *style);
