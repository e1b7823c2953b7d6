// Snow forts. A column's blocks follow each other in world->fort_blocks, from the bottom up.
#include "sim/internals.h"

enum { CHOSEN_FORTS = 3, MOST_BLOCKS_A_SIDE = 32 };

static int blocks_across(double length) {
    return (int)clamp(round(length / FORT_BLOCK_SIZE), 1, MOST_BLOCKS_A_SIDE);
}

static void build(World *world, Box box) {
    const int columns = blocks_across(box_size(box).x), rows = blocks_across(box_size(box).y);
    for (int x = 0; x < columns; x++)
        for (int y = 0; y < rows; y++) {
            const Box block = {
                {mix(box.min.x, box.max.x, (double)x / columns), mix(box.min.y, box.max.y, (double)y / rows)},
                {mix(box.min.x, box.max.x, (x + 1.0) / columns),
                 mix(box.min.y, box.max.y, (y + 1.0) / rows)}};
            ARRAY_PUSH(world->fort_blocks, (FortBlock){block, FORT_BLOCK_HEALTH});
        }
}

void forts_reset(World *world, Points *taken) {
    world->fort_blocks.count = 0;
    for (const MapObject *object = NULL; (object = map_next_object(world->map, OBJECT_FORT, object));)
        build(world, object->box);
    // On a one-way ledge, a fort would stop those who jump up through it.
    Vec2 feet;
    if (world->fort_blocks.count == 0 && world->match.setup.mode->furnishes)
        for (int i = 0; i < CHOSEN_FORTS && layout_choose(world, taken, FIRM_OPEN_GROUND, &feet); i++)
            build(world, (Box){{feet.x - FORT_BLOCK_SIZE, feet.y},
                               {feet.x + FORT_BLOCK_SIZE, feet.y + 2 * FORT_BLOCK_SIZE}});

    Grid *grid = &world->internals->fort_grid;
    grid_free(grid);
    *grid = grid_new(world->fort_blocks.count);
    for (size_t i = 0; i < world->fort_blocks.count; i++)
        grid_set(grid, (int)i, world->fort_blocks.items[i].box);
}

// The top of the column takes the damage, so no block is left hanging. A big snowball does more.
void fort_take_hit(World *world, int index, const Snowball *ball) {
    while (fort_block_is_covered(world, index))
        index++;
    FortBlock *block = &world->fort_blocks.items[index];
    block->health -= (int)fmin(block->health, ball->damage * ball->radius / SNOWBALL_RADIUS);
    if (block->health > 0)
        return;
    emit(world, (Event){EVENT_FORT_CRUMBLE, ball->thrower, NOBODY, box_centre(block->box),
                        vec2_unit(ball->velocity), 1});
    crates_wake(world, block->box);
}
