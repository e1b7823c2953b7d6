// Plays a match between bots and watches it from outside, as a spectator would.
#pragma once

#include "style.h"

// A bot is stuck if, in play, it neither throws nor gets STUCK_DISTANCE away for STUCK_SECONDS.
#define STUCK_DISTANCE 3.0
#define STUCK_SECONDS 10.0
#define STUCK_RACER_SECONDS 2.0
#define LONGEST_MATCH_SECONDS 600.0

typedef struct {
    int winner; // a team, or NOBODY if the match did not end in LONGEST_MATCH_SECONDS
    double seconds;
    double longest_stall; // of any bot, in the sense of being stuck
    double longest_lull;  // seconds of play without anyone being hit
    int rounds, rounds_timed_out;
    int falls, pickups;
    int events[EVENT_KINDS];
    Tally tallies[MAX_FIGHTERS];
    Style style;
} Verdict;

// A letter for each bot: e, n or h for its skill. A space starts the next team: "hh nn", "h e".
bool referee_accepts(const char *line_up);
Verdict referee_play(const GameMode *mode, const Map *map, const char *line_up, uint64_t seed);
// A fight.
Verdict referee_match(const Map *map, const char *line_up, uint64_t seed);
