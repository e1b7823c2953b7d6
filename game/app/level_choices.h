// What the user chose of each map: on the command line, or in the window. The window's choices are kept in a
// small file for each map, beside the preferences, so the map itself is never changed.
#pragma once

#include "app/options.h"
#include "view/art/painter.h"

typedef struct {
    char *map;              // its path or built-in name
    bool with_art, can_ask; // as in MapOptions
    bool is_unattended;     // its frames are for a screenshot or a measurement
    bool chooses_solids;
    ARRAY(char *) solids; // each is LAYER or LAYER:CLASS
    double hero_height;   // as in MapOptions
    bool is_strict;       // it came from the command line, where a mistake is an error
    bool swaps_scene;     // it is shown with its art if that is not the default, and without if it is
    ArtStyle style;
} LevelChoice;

// Start with `options` set.
typedef struct {
    const Options *options;
    ARRAY(LevelChoice *) list;
} LevelChoices;

// It lasts as long as `choices`. Runs without a window never use what was remembered.
LevelChoice *level_choices_find(LevelChoices *choices, const char *map);
void level_choices_free(LevelChoices *choices);

void level_choice_clear_solids(LevelChoice *choice);
// Keeps the solids and the hero's height for later runs.
bool level_choice_remember(const LevelChoice *choice, Error *error);
