#include "sim/snapshot.h"

#include "sim/internals.h"

#include <string.h>

static const double SEEN_RANGE = 40;

static void write_bytes(Snapshot *snapshot, const void *bytes, size_t size) {
    if (size == 0)
        return;
    ARRAY_RESERVE(*snapshot, snapshot->count + size);
    memcpy(snapshot->items + snapshot->count, bytes, size);
    snapshot->count += size;
}

static void read_bytes(const unsigned char **cursor, void *bytes, size_t size) {
    if (size > 0)
        memcpy(bytes, *cursor, size);
    *cursor += size;
}

// Each item goes with its index.
static void write_near(Snapshot *snapshot, const Grid *grid, Box area, Indices *near, const void *items,
                       size_t size) {
    grid_find(grid, area, near);
    write_bytes(snapshot, &near->count, sizeof near->count);
    for (size_t i = 0; i < near->count; i++) {
        write_bytes(snapshot, &near->items[i], sizeof(int));
        write_bytes(snapshot, (const char *)items + (size_t)near->items[i] * size, size);
    }
}

static void read_near(const unsigned char **cursor, void *items, size_t size) {
    size_t count;
    read_bytes(cursor, &count, sizeof count);
    for (size_t i = 0; i < count; i++) {
        int index;
        read_bytes(cursor, &index, sizeof index);
        read_bytes(cursor, (char *)items + (size_t)index * size, size);
    }
}

#define WRITE_ARRAY(snapshot, array)                                                                         \
    write_bytes(snapshot, (array).items, (array).count * sizeof *(array).items)

#define READ_ARRAY(cursor, array, length)                                                                    \
    (ARRAY_RESERVE(array, length), (array).count = (length),                                                 \
     read_bytes(cursor, (array).items, (length) * sizeof *(array).items))

void snapshot_take(Snapshot *snapshot, const World *world) {
    WorldInternals *internals = world->internals;
    Box area = box_empty();
    for (int i = 0; i < world->fighter_count; i++)
        area = box_include(area, world->fighters[i].pose.position);
    area = box_grow(area, SEEN_RANGE);
    Indices *near = &internals->scratch.indices;

    snapshot->count = 0;
    write_bytes(snapshot, world, sizeof *world);
    write_bytes(snapshot, world->mode_state, world->match.setup.mode->state_size);
    WRITE_ARRAY(snapshot, world->snowballs);
    WRITE_ARRAY(snapshot, world->targets);
    WRITE_ARRAY(snapshot, world->events);
    write_near(snapshot, &internals->crate_grid, area, near, world->crates.items, sizeof(Crate));
    write_near(snapshot, &internals->fort_grid, area, near, world->fort_blocks.items, sizeof(FortBlock));
    write_near(snapshot, &internals->pickup_grid, area, near, world->pickups.items, sizeof(Pickup));
}

void snapshot_copy(Snapshot *to, const Snapshot *from) {
    to->count = 0;
    WRITE_ARRAY(to, *from);
}

static void *copy_of(const void *items, size_t count, size_t size) {
    void *copy = memory_new(count + 1, size);
    return count > 0 ? memcpy(copy, items, count * size) : copy;
}

World *still_world_new(const World *live) {
    World *still = copy_of(live, 1, sizeof *live);
    still->mode_state = copy_of(live->mode_state, live->match.setup.mode->state_size, 1);
    still->crates.items = copy_of(live->crates.items, live->crates.count, sizeof(Crate));
    still->fort_blocks.items = copy_of(live->fort_blocks.items, live->fort_blocks.count, sizeof(FortBlock));
    still->pickups.items = copy_of(live->pickups.items, live->pickups.count, sizeof(Pickup));
    memset(&still->snowballs, 0, sizeof still->snowballs);
    memset(&still->targets, 0, sizeof still->targets);
    memset(&still->events, 0, sizeof still->events);
    return still;
}

void still_world_show(World *still, const Snapshot *snapshot) {
    const unsigned char *cursor = snapshot->items;
    World taken;
    read_bytes(&cursor, &taken, sizeof taken);
    still->time = taken.time;
    still->match = taken.match;
    still->flyer = taken.flyer;
    memcpy(still->fighters, taken.fighters, sizeof taken.fighters);
    read_bytes(&cursor, still->mode_state, taken.match.setup.mode->state_size);
    READ_ARRAY(&cursor, still->snowballs, taken.snowballs.count);
    READ_ARRAY(&cursor, still->targets, taken.targets.count);
    READ_ARRAY(&cursor, still->events, taken.events.count);
    read_near(&cursor, still->crates.items, sizeof(Crate));
    read_near(&cursor, still->fort_blocks.items, sizeof(FortBlock));
    read_near(&cursor, still->pickups.items, sizeof(Pickup));
}

void still_world_free(World *still) {
    if (!still)
        return;
    free(still->mode_state);
    free(still->crates.items);
    free(still->fort_blocks.items);
    free(still->pickups.items);
    free(still->snowballs.items);
    free(still->targets.items);
    free(still->events.items);
    free(still);
}
