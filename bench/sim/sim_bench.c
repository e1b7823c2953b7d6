// What the simulation costs: a tick, a tick as the map grows, piles of crates, 500 snowballs, and memory over
// an hour.
#include "crates.h"

#include "assets/assets.h"
#include "bots/bot.h"
#include "core/random.h"
#include "sim/throw.h"
#include "support/generated_map.h"

#include <malloc.h>
#include <stdio.h>
#include <time.h>

enum { TICKS_A_SECOND = 120, REPEATS = 7, SNOWBALLS = 500 };

static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static double heap_megabytes(void) {
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e6;
}

static Map *shipped_map(const char *name) {
    Error error;
    Map *map = assets_load_map(name, &error);
    if (!map)
        exit(error_report(&error, "sim_bench"));
    return map;
}

// Microseconds a tick, for a player who runs back and forth and jumps.
static double time_running(const Map *map, double *megabytes) {
    const double heap_before = heap_megabytes();
    World *world = world_new_demo(map);
    const int ticks = 120 * TICKS_A_SECOND;
    const double start = cpu_seconds();
    for (int i = 0; i < ticks; i++)
        world_tick(world, &(Command){.run = i / (3 * TICKS_A_SECOND) % 2 ? -1 : 1, .jump = i % 150 < 40});
    const double spent = cpu_seconds() - start;
    *megabytes = heap_megabytes() - heap_before;
    world_free(world);
    return spent / ticks * 1e6;
}

static void bench_maps(void) {
    enum { SIZES = COUNT_OF(GENERATED_MAP_SIZES), DEMO = SIZES };
    Map *maps[SIZES + 1];
    double best[SIZES + 1], megabytes[SIZES + 1];
    for (int i = 0; i <= DEMO; i++) {
        maps[i] = i == DEMO ? shipped_map("demo")
                            : generated_map_load(GENERATED_MAP_SIZES[i].columns, GENERATED_MAP_SIZES[i].rows);
        best[i] = INFINITY;
    }
    for (int repeat = 0; repeat < REPEATS; repeat++)
        for (int i = 0; i <= DEMO; i++)
            best[i] = fmin(best[i], time_running(maps[i], &megabytes[i]));

    printf("A tick of 1/%d s with the player running and jumping (CPU time, best of %d)\n", TICKS_A_SECOND,
           REPEATS);
    printf("%-12s %8s %12s %10s\n", "map", "us", "to smallest", "world MB");
    for (int i = 0; i < SIZES; i++)
        printf("%6dx%-5d %8.2f %12.2f %10.2f\n", GENERATED_MAP_SIZES[i].columns, GENERATED_MAP_SIZES[i].rows,
               best[i], best[i] / best[0], megabytes[i]);
    printf("%-12s %8.2f %12s %10.2f\n", "demo", best[DEMO], "", megabytes[DEMO]);
    for (int i = 0; i <= DEMO; i++)
        map_free(maps[i]);
}

static World *new_bot_match(const Map *map, uint64_t number) {
    MatchSetup setup = match_default_setup(MAX_FIGHTERS);
    setup.seed += number;
    for (int i = 0; i < MAX_FIGHTERS; i++)
        setup.fighters[i].control = CONTROL_NORMAL_BOT;
    return world_new_match(map, &setup);
}

static void bench_snowballs(const Map *map) {
    World *world = new_bot_match(map, 0);
    Random random = {1};
    const Command idle[MAX_FIGHTERS] = {0};
    const int ticks = 20 * TICKS_A_SECOND;
    const double start = cpu_seconds();
    for (int i = 0; i < ticks; i++) {
        while (world->snowballs.count < SNOWBALLS) {
            const int thrower = random_below(&random, MAX_FIGHTERS);
            const Vec2 velocity = {random_between(&random, SLOWEST_THROW, FASTEST_THROW), 0};
            const Arc arc = {throw_origin(&world->fighters[thrower]),
                             vec2_rotate(velocity, random_between(&random, 0, PI))};
            world_launch_snowball(world, thrower, arc, 0);
        }
        world_tick(world, idle);
    }
    const double tick = (cpu_seconds() - start) / ticks;
    printf("\n%d live snowballs: %.0f us a tick, %.1f%% of real time\n", SNOWBALLS, tick * 1e6,
           100 * tick / TICK);
    world_free(world);
}

static void bench_an_hour(const Map *map) {
    World *world = new_bot_match(map, 0);
    Bots *bots = bots_new(world);
    printf("\nAn hour of matches between four bots\n%8s %8s %10s\n", "minutes", "matches", "heap MB");
    const int ticks_a_row = 600 * TICKS_A_SECOND, ticks = 6 * ticks_a_row;
    const double start = cpu_seconds();
    for (int i = 1, matches = 0; i <= ticks; i++) {
        Command commands[MAX_FIGHTERS];
        for (int fighter = 0; fighter < MAX_FIGHTERS; fighter++)
            commands[fighter] = bots_command(bots, fighter);
        world_tick(world, commands);
        if (world->match.phase == PHASE_MATCH_OVER) {
            bots_free(bots);
            world_free(world);
            world = new_bot_match(map, (uint64_t)++matches);
            bots = bots_new(world);
        }
        if (i % ticks_a_row == 0)
            printf("%8.0f %8d %10.3f\n", i * TICK / 60, matches, heap_megabytes());
    }
    printf("%.1f us a tick, bots included\n", (cpu_seconds() - start) / ticks * 1e6);
    bots_free(bots);
    world_free(world);
}

int main(void) {
    bench_maps();
    bench_crates();
    Map *arena = shipped_map("village");
    bench_snowballs(arena);
    bench_an_hour(arena);
    map_free(arena);
    return 0;
}
