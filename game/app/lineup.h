// Who plays the next match, with what, and where: what the set-up screen edits.
#pragma once

#include "platform/input.h"
#include "sim/match.h"

typedef enum {
    DEVICE_MOUSE,    // the left of the keyboard, and the mouse
    DEVICE_KEYBOARD, // the right of the keyboard
    DEVICE_PAD,      // the first of INPUT_MAX_PADS
    DEVICE_COUNT = DEVICE_PAD + INPUT_MAX_PADS
} Device;

typedef struct {
    bool taken;
    Control control;
    Device device; // of a person
    int team;      // 0 to MAX_FIGHTERS - 1
} Seat;

typedef struct {
    Seat seats[MAX_FIGHTERS];
    const GameMode *mode;
    int rounds;            // the best of 1, 3 or 5
    int arena;             // 0 to lineup_arena_count() - 1
    bool rotating;         // through the mode's arenas, from `arena` 0, a round in each
    const char *own_arena; // a map that is offered after the mode's own, or NULL
} Lineup;

// One person against one bot.
Lineup lineup_default(void);
// One round between four bots in the same mode and arena, for a match that plays itself.
Lineup lineup_of_bots(const Lineup *like);

// Goes to the mode's first arena, unless the user's own is chosen.
void lineup_set_mode(Lineup *lineup, const GameMode *mode);
// Chooses a built-in arena of the mode, or else borrows `map` as the user's own.
void lineup_set_arena(Lineup *lineup, const char *map);
// Steps (by 1 or -1) through the arenas and then, if the mode has several, to all of them in turn.
void lineup_cycle_arena(Lineup *lineup, int step);
int lineup_arena_count(const Lineup *lineup);
// The chosen arena's name or path.
const char *lineup_map(const Lineup *lineup);

// Steps (by 1 or -1) through what can fill a seat: the devices that are present and free, the bots, nobody.
void lineup_cycle_seat(Lineup *lineup, int seat, int step, const Input *input);
// Seats a device that has no seat yet in the first empty one, or else in the last bot's.
void lineup_join(Lineup *lineup, Device device);
// Such as "Keys and mouse", "Pad 2", "Hard bot" or "Nobody".
const char *seat_title(Seat seat);
// Why the match cannot start, or NULL.
const char *lineup_problem(const Lineup *lineup, const Input *input);

// The fighters are the taken seats, in order. A lone person gets every device; others get their own.
// `devices` receives a mask of 1 << Device for each fighter, which is zero for a bot.
MatchSetup lineup_setup(const Lineup *lineup, uint64_t seed, unsigned devices[MAX_FIGHTERS]);

#define ALL_DEVICES ((1u << DEVICE_COUNT) - 1)
