#include "sim/mode.h"

#include <strings.h>

const Mode *const modes[] = {
    &fight_mode,
};

const int mode_count = (int)COUNT_OF(modes);

const Mode *mode_named(const char *name) {
    for (int i = 0; i < mode_count; i++)
        if (strcasecmp(name, modes[i]->name) == 0)
            return modes[i];
    return NULL;
}
