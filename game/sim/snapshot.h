// All that can be seen of a world at one tick, kept so that it can be shown again. It cannot be ticked.
#pragma once

#include "sim/world.h"

// Zeroed, it is empty. Release with ARRAY_FREE().
typedef ARRAY(unsigned char) Snapshot;

// Crates, forts and pickups far from every fighter are left out, so its size does not grow with the map.
void snapshot_take(Snapshot *snapshot, const World *world);
void snapshot_copy(Snapshot *to, const Snapshot *from);

// A world to show snapshots in. It borrows from `live`, which must stay in the snapshots' round and map.
World *still_world_new(const World *live);
void still_world_show(World *still, const Snapshot *snapshot);
void still_world_free(World *still);
