#include "sim/mode.h"

#include <strings.h>

const GameMode *const modes[] = {
    &fight_mode,
};

const int mode_count = (int)COUNT_OF(modes);

const GameMode *mode_named(const char *name) {
    for (int i = 0; i < mode_count; i++)
        if (strcasecmp(name, modes[i]->name) == 0)
            return modes[i];
    return NULL;
}
