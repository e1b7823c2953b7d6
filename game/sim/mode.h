// A mode is a way to play: one file in modes/ that fills in a GameMode, and one row in modes/table.c.
// The simulation, the bots, the menus and the HUD read it from there. Whatever is left zero takes no part.
#pragma once

#include "map/map.h"
#include "sim/rules.h"

typedef struct World World;
typedef struct Snowball Snowball;
typedef struct GameMode GameMode;

enum { MODE_MOST_ARENAS = 4 };

// How game/view films it.
typedef enum {
    FILM_FIGHTERS, // whoever is playing, on a screen that splits when they part
    FILM_TOUR,     // one body, with all the camera effects that the map asks for
    FILM_RACE,     // the racers and the avalanche, in one view that scrolls
} Filming;

typedef enum {
    HASTE_NONE,   // there is no errand: it just fights
    HASTE_STEADY, // it stops for snowballs when it needs them
    HASTE_URGENT, // it does not
    HASTE_RACING, // nor does it dodge
} Haste;

// Where a bot should go. It throws at whoever it meets on the way.
typedef struct {
    Haste haste;
    Vec2 place;    // for its feet
    double within; // this near, it just fights
    int foe;       // whom to pick on, or NOBODY
} Errand;

struct GameMode {
    const char *name; // for --mode
    const char *title, *help;
    const char *round_help;               // what wins a round
    const char *go;                       // the words that start a round
    const char *arenas[MODE_MOST_ARENAS]; // built-in maps
    const GameMode *alone;                // is played instead when there is only one team
    Filming filming;
    bool cylinders; // fighters are drawn as plain cylinders

    double round_seconds;        // 0 is free play, with no match
    double sudden_death_seconds; // after a tie. With 0, the damage done breaks it at once
    int most_teams;              // 0 for no limit
    int points_to_win;           // 0 leaves it to the clock
    bool furnishes;              // adds spawns, forts and pickups to a map that has none
    bool knockouts_score;        // a point each
    bool one_life;               // for each round
    bool harmless;               // a hit knocks back, but takes no health
    bool safe_falls;             // a fall off the map is not a knock-out

    // Bytes kept for it at world->mode_state, and zeroed for each round. Keep no pointers in them.
    size_t state_size;
    // Where a fighter's centre starts and comes back. It is asked before prepare().
    Vec2 (*spawn)(const World *world, int fighter);
    // When the arena has been reset: for a round, or for an edited map.
    void (*prepare)(World *world);
    // Each tick, once all has moved. It reads world->events, and calls match_score().
    void (*update)(World *world);
    // Whether something of its own stops this snowball.
    bool (*stops_ball)(World *world, const Snowball *ball);
    // Asked for each bot, every tick.
    Errand (*errand)(const World *world, int fighter);
};

static inline int mode_teams(const GameMode *mode) {
    return mode->most_teams ? mode->most_teams : MAX_FIGHTERS;
}

extern const GameMode demo_mode, practice_mode, fight_mode;

// Those that can be chosen, the default first.
extern const GameMode *const modes[];
extern const int mode_count;
// The one that has this built-in arena, or NULL.
const GameMode *mode_of_arena(const char *map);
int mode_arena_count(const GameMode *mode);
// NULL if none has this name.
const GameMode *mode_named(const char *name);
