// Flag: two teams, each out to carry the other's flag to its own.
#pragma once

#include "sim/world.h"

enum { FLAG_TEAMS = 2 };
#define FLAG_RETURN_SECONDS 10.0

typedef enum { FLAG_HOME, FLAG_CARRIED, FLAG_DROPPED } FlagState;

typedef struct {
    FlagState state;
    Pose pose;       // of the pole's foot
    Vec2 home, rest; // it falls to `rest` when it is dropped
    int carrier;     // or who last was
    double seconds;  // in this state
} Flag;

extern const GameMode flag_mode;

// One for each team, or NULL in any other mode.
const Flag *flags_of(const World *world);
