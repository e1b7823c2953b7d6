// What a round finds on the map: crates, spawns, pickups and forts.
#include "sim/internals.h"

void arena_reset(World *world) {
    snowballs_clear(world);
    crates_reset(world);
    layout_survey(world);
    Points taken = {0};
    for (size_t i = 0; i < world->spawns.count; i++)
        ARRAY_PUSH(taken, world->spawns.items[i]);
    pickups_reset(world, &taken);
    forts_reset(world, &taken);
    ARRAY_FREE(taken);
    world->targets.count = 0;
}
