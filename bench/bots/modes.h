#pragma once

#include <stdbool.h>

// Prints a table of seeded Avalanche and Flag matches. Returns whether all were sound.
bool play_modes(void);
