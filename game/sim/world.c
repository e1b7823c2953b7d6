#include "sim/internals.h"

static const Faces *find_obstacles(void *world, Box area) {
    return scenery_find(world, area, HIT_OBSTACLES);
}

MatchSetup match_default_setup(int fighter_count) {
    return (MatchSetup){
        .mode = &fight_mode,
        .fighters = {{"Holly", .team = 0}, {"Jack", .team = 1}, {"Ivy", .team = 2}, {"Nick", .team = 3}},
        .fighter_count = fighter_count,
        .rounds = 3,
        .seed = 1};
}

static void load_map(World *world, const Map *map) {
    world->map = map;
    scenery_forget(world);
    platforms_reset(world);
}

World *world_new_match(const Map *map, const MatchSetup *setup) {
    World *world = memory_new(1, sizeof *world);
    world->match = match_new(*setup);
    world->fighter_count = world->match.setup.fighter_count;
    world->mode_state = memory_new(1, world->match.setup.mode->state_size);
    world->internals = memory_new(1, sizeof *world->internals);
    world->internals->physics = physics_new(TICK, find_obstacles, world);
    world->internals->random = (Random){setup->seed};
    load_map(world, map);
    match_start_round(world);
    return world;
}

World *world_new_demo(const Map *map) {
    MatchSetup setup = match_default_setup(1);
    setup.mode = &demo_mode;
    return world_new_match(map, &setup);
}

void world_set_map(World *world, const Map *map) {
    load_map(world, map);
    arena_reset(world);
    fighters_keep_clear(world);
    if (world->match.setup.mode->prepare)
        world->match.setup.mode->prepare(world);
}

static void free_internals(WorldInternals *internals) {
    physics_free(internals->physics);
    ARRAY_FREE(internals->crates);
    ARRAY_FREE(internals->awake_crates);
    ARRAY_FREE(internals->tracks);
    ARRAY_FREE(internals->snowball_bodies);
    ARRAY_FREE(internals->spots);
    ARRAY_FREE(internals->taken_pickups);
    grid_free(&internals->crate_grid);
    grid_free(&internals->platform_grid);
    grid_free(&internals->fort_grid);
    grid_free(&internals->pickup_grid);
    ARRAY_FREE(internals->scratch.solids);
    ARRAY_FREE(internals->scratch.edges);
    ARRAY_FREE(internals->scratch.indices);
    ARRAY_FREE(internals->scratch.waking);
    ARRAY_FREE(internals->scratch.platforms);
    ARRAY_FREE(internals->scratch.faces);
    free(internals);
}

void world_free(World *world) {
    if (!world)
        return;
    scenery_forget(world);
    free_internals(world->internals);
    ARRAY_FREE(world->crates);
    ARRAY_FREE(world->snowballs);
    ARRAY_FREE(world->fort_blocks);
    ARRAY_FREE(world->pickups);
    ARRAY_FREE(world->targets);
    ARRAY_FREE(world->spawns);
    ARRAY_FREE(world->events);
    free(world->mode_state);
    free(world);
}

static bool is_finite(Vec2 point) {
    return isfinite(vec2_length(point));
}

// The part of a command that makes sense, and that this fighter may carry out now.
static Command permitted(const World *world, int index, Command command) {
    command.run = isnan(command.run) ? 0 : clamp(command.run, -1, 1);
    command.aiming = command.aiming && is_finite(command.aim);
    command.fly = command.fly && is_finite(command.fly_goal);
    if (world->fighters[index].out)
        return (Command){0};
    if (world->match.phase == PHASE_COUNTDOWN)
        return (Command){.aiming = command.aiming, .aim = command.aim};
    return command;
}

static void obey(World *world, const Command *commands) {
    for (int i = 0; i < world->fighter_count; i++) {
        const Command command = permitted(world, i, commands[i]);
        hands_update(world, i, &command);
        movement_steer(world, i, &command);
        if (i == 0 && world->has_flyer)
            flyer_steer(world, &command);
        world->internals->fighters[i].held = command;
    }
}

static void move_bodies(World *world) {
    crates_wake_disturbed(world);
    physics_step(world->internals->physics);
    world->time = (double)++world->internals->ticks * TICK;
    crates_follow_bodies(world);
    for (int i = 0; i < world->fighter_count; i++)
        movement_follow_body(world, i);
    if (world->has_flyer)
        flyer_follow_body(world);
}

void world_tick(World *world, const Command *commands) {
    world->events.count = 0;
    obey(world, commands);
    move_bodies(world);
    snowballs_update(world);
    for (int i = 0; i < world->fighter_count; i++)
        fighter_update(world, i);
    pickups_update(world);
    match_update(world);
}
