#include "sim/modes/avalanche.h"
#include "sim/modes/flag.h"

#include <string.h>
#include <strings.h>

const GameMode *const modes[] = {
    &fight_mode,
    &avalanche_mode,
    &flag_mode,
};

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
