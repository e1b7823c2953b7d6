// A match is the best of a few rounds. A round goes to the first team with the points that its mode asks for,
// or to the leader when its clock runs out; a tie goes to sudden death, where any hit is a knock-out.
#pragma once

#include "core/geometry.h"
#include "sim/mode.h"
#include "sim/rules.h"

#include <stdint.h>

// The simulation only records this: whoever runs it supplies every fighter's commands.
typedef enum { CONTROL_PERSON, CONTROL_EASY_BOT, CONTROL_NORMAL_BOT, CONTROL_HARD_BOT } Control;

enum { NAME_CAPACITY = 24 };

typedef struct {
    char name[NAME_CAPACITY];
    Control control;
    int team; // 0 to MAX_FIGHTERS - 1
} FighterSetup;

typedef struct {
    const GameMode *mode;
    FighterSetup fighters[MAX_FIGHTERS];
    int fighter_count;
    int rounds; // the best of 1 to MAX_ROUNDS
    uint64_t seed;
} MatchSetup;

typedef enum {
    PHASE_FREE_PLAY, // the mode has no match
    PHASE_COUNTDOWN, // fighters can aim but not move or throw
    PHASE_FIGHT,
    PHASE_SUDDEN_DEATH,
    PHASE_ROUND_OVER, // fighters can still move, but nothing hurts or scores
    PHASE_MATCH_OVER, // likewise, for good
} Phase;

// The knock-out that ended a round.
typedef struct {
    bool happened; // not when the clock or a fall decided it
    int thrower, victim;
    Vec2 from, to;
} WinningThrow;

typedef struct {
    MatchSetup setup;
    Phase phase;
    double phase_time;                                    // seconds since the phase began
    double time_left;                                     // seconds until the phase ends by itself, or 0
    int round;                                            // from 1
    int points[MAX_FIGHTERS];                             // by team, in this round
    int rounds_won[MAX_FIGHTERS];                         // by team
    int round_winner, winner;                             // teams, or NOBODY while undecided
    char winner_name[MAX_FIGHTERS * (NAME_CAPACITY + 3)]; // "Ada", or "Ada & Bo"
    char verdict[48]; // what the mode has to say of the round that has ended, if anything
    WinningThrow winning_throw;
} Match;

// A fight of three rounds between named people, each in a team of their own.
MatchSetup match_default_setup(int fighter_count);

// Whether more than one team plays.
bool match_has_rivals(const Match *match);

// Whether hits hurt and score.
static inline bool match_is_live(const Match *match) {
    return match->phase == PHASE_FIGHT || match->phase == PHASE_SUDDEN_DEATH;
}

// Whether the latest round has ended.
static inline bool match_round_is_over(const Match *match) {
    return match->phase == PHASE_ROUND_OVER || match->phase == PHASE_MATCH_OVER;
}
