#include "crates.h"

#include "core/random.h"
#include "sim/world.h"

#include <stdio.h>
#include <time.h>

enum { ROWS = 100, FLOOR = 90, MIDDLE = 100, REPEATS = 3 };
static const double SECONDS = 5;

typedef struct {
    const char *name;
    double breadth; // columns for each row
    double spacing; // between centres
    double tilt;    // the most, in degrees
} Pile;

static void write_crates(FILE *out, const Pile *pile, int count) {
    const int columns = (int)ceil(sqrt(count * pile->breadth));
    Random random = {1};
    for (int i = 0; i < count; i++) {
        const int column = i % columns, row = i / columns;
        fprintf(out, "<object type='crate' x='%g' y='%g' width='1' height='1' rotation='%g'/>",
                MIDDLE + (column - columns / 2.0) * pile->spacing, FLOOR - (row + 1) * pile->spacing,
                random_between(&random, -pile->tilt, pile->tilt));
    }
    fprintf(out, "<object type='spawn' x='%g' y='%d'/>", MIDDLE - columns / 2.0 * pile->spacing - 3, FLOOR);
}

static Map *pile_map(const Pile *pile, int count) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        abort();
    fprintf(out,
            "<map orientation='orthogonal' width='%d' height='%d' tilewidth='1' tileheight='1'>"
            "<objectgroup name='solid'><object x='0' y='%d' width='%d' height='%d'/>",
            2 * MIDDLE, ROWS, FLOOR, 2 * MIDDLE, ROWS - FLOOR);
    write_crates(out, pile, count);
    fputs("</objectgroup></map>", out);
    fclose(out);
    Error error;
    Map *map = map_load_text("pile", text, size, &error);
    free(text);
    if (!map)
        exit(error_report(&error, "sim_bench"));
    return map;
}

typedef struct {
    double settling, pushing; // milliseconds of CPU time
} Cost;

static double time_play(World *world, bool running) {
    const clock_t start = clock();
    for (long i = lround(SECONDS / TICK); i > 0; i--)
        world_tick(world, &(Command){.run = running, .jump = running && fmod(world->time, 1) > 0.7});
    return (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC;
}

static Cost time_pile(const Pile *pile, int count) {
    Map *map = pile_map(pile, count);
    Cost best = {INFINITY, INFINITY};
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        World *world = world_new_demo(map);
        best.settling = fmin(best.settling, time_play(world, false));
        best.pushing = fmin(best.pushing, time_play(world, true));
        world_free(world);
    }
    map_free(map);
    return best;
}

void bench_crates(void) {
    static const Pile piles[] = {
        {"a square", 1, 1, 0}, {"a long wall", 3, 1, 0}, {"dropped in a heap", 1.4, 1.45, 15}};
    printf("\nA pile of crates settles for %g s, then the player runs into it for as long (CPU ms, best of "
           "%d)\n",
           SECONDS, REPEATS);
    printf("%-18s %10s %10s %12s %15s\n", "pile", "150 crates", "600 crates", "600 to 150", "settling alone");
    for (size_t i = 0; i < COUNT_OF(piles); i++) {
        const Cost few = time_pile(&piles[i], 150), many = time_pile(&piles[i], 600);
        const double few_ms = few.settling + few.pushing, many_ms = many.settling + many.pushing;
        printf("%-18s %10.0f %10.0f %12.1f %15.1f\n", piles[i].name, few_ms, many_ms, many_ms / few_ms,
               many.settling / few.settling);
    }
}
