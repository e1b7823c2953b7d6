// Plays the recipes of docs/cookbook.md, each known by its heading, in a small game.
#pragma once

#include "../camera/rig.h"

// What the recipes read from the game, and what they have asked of it.
typedef struct {
    bool just_happened, dead, faces_left;
    SidecamVec2 right_stick;
    const SidecamVec2 *replay;
    size_t replay_frame, replay_length;

    bool drew, player_frozen;
    int rooms_loaded, column, row, wakings, doors_opened;
    SidecamVec2 picture;
    float matrix[16];
} Game;

extern Game game;
static const SidecamVec2 boss = {25, 6}, lever = {-30, 4}, door = {60, 10};

size_t recipe_count(void);
// A heading with several blocks is listed once for each.
const char *recipe_title(size_t index);

// Starts a new game with rig_new()'s settings, and the recipe's profile over them.
Rig recipe_start(const char *title, const char *settings);
// One frame with the recipe's code. It clears game.just_happened.
SidecamView recipe_step(Rig *rig);
// Frames at 60 Hz while the target moves at that velocity.
SidecamView recipe_run(Rig *rig, double seconds, double vx, double vy);
