#include "sim/mode.h"

#include <string.h>
#include <strings.h>

// clang-format off
#define MODES(ROW)      \
    ROW(fight_mode)     \
    ROW(avalanche_mode) \
    ROW(flag_mode)
// clang-format on

#define DECLARE(mode) extern const GameMode mode;
#define LIST(mode) &(mode),

MODES(DECLARE)
const GameMode *const modes[] = {MODES(LIST)};
const int mode_count = (int)COUNT_OF(modes);

const GameMode *mode_named(const char *name) {
    for (int i = 0; i < mode_count; i++)
        if (strcasecmp(name, modes[i]->name) == 0)
            return modes[i];
    return NULL;
}

int mode_arena_count(const GameMode *mode) {
    int count = 0;
    while (count < MODE_MOST_ARENAS && mode->arenas[count])
        count++;
    return count;
}

const GameMode *mode_of_arena(const char *map) {
    for (int i = 0; i < mode_count; i++)
        for (int arena = 0; arena < mode_arena_count(modes[i]); arena++)
            if (strcmp(map, modes[i]->arenas[arena]) == 0)
                return modes[i];
    return NULL;
}
