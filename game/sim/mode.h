// A mode is a way to play: one file in modes/ that fills in a GameMode, and one row in modes/table.c.
// The simulation, the bots, the menus and the HUD read it from there. Whatever is left zero is as in a fight.
#pragma once

#include "map/map.h"

typedef struct World World;
typedef struct Snowball Snowball;
typedef struct GameMode GameMode;

enum { MODE_MOST_ARENAS = 4 };

// How game/view films it.
typedef enum {
    FILM_FIGHTERS, // whoever is playing, on a screen that splits when they part
    FILM_TOUR,     // one body, with all the camera effects that the map asks for
} Filming;

struct GameMode {
    const char *name; // for --mode
    const char *title, *help;
    const char *arenas[MODE_MOST_ARENAS]; // built-in maps
    const GameMode *alone;                // is played instead when there is only one team
    Filming filming;
    bool cylinders; // fighters are drawn as plain cylinders

    double round_seconds; // 0 is free play, with no match
    int points_to_win;    // 0 leaves it to the clock
    bool one_round;       // whatever the set-up asks for
    bool furnishes;       // adds spawns, forts and pickups to a map that has none
    bool safe_falls;      // a fall off the map is not a knock-out

    // Bytes kept for it at world->mode_state, and zeroed for each round. They hold no pointer to each other.
    size_t state_size;
    // When the arena has been reset: for a round, or for an edited map.
    void (*prepare)(World *world);
    // Each tick, once all has moved. It reads world->events, and calls match_score().
    void (*update)(World *world);
    // Whether something of its own stops this snowball.
    bool (*stops_ball)(World *world, const Snowball *ball);
};

extern const GameMode demo_mode, practice_mode, fight_mode;

// Those that can be chosen, the default first.
extern const GameMode *const modes[];
extern const int mode_count;
// NULL if none has this name.
const GameMode *mode_named(const char *name);
