// What stood out in a match, for the results screen.
#pragma once

#include "sim/world.h"

enum { MOST_AWARDS = 3 };

typedef struct {
    const char *title;
    int fighter;
    char feat[40]; // follows the name: "caught 4"
} Award;

// Returns how many were earned, the most remarkable first. They are spread among the fighters if they can be.
int awards_give(const Fighter *fighters, int fighter_count, Award awards[MOST_AWARDS]);
