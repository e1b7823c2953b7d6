// Load time and peak memory against a map's size, and the cost of finding what one screen shows. Then the
// same for a level with its own art in each format, and its frames in the real program at 1280x720.
#include "core/clock.h"
#include "map/report.h"
#include "pictured_map.h"

#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { QUERIES = 20000 };

static double query_microseconds(const Map *map) {
    const Box screen = box_around(map_next_object(map, OBJECT_SPAWN, NULL)->feet, (Vec2){16, 9});
    SolidIds found = {0};
    const double start = clock_now();
    for (int i = 0; i < QUERIES; i++)
        map_find_solids(map, screen, &found);
    ARRAY_FREE(found);
    return (clock_now() - start) * 1e6 / QUERIES;
}

static int measure(const char *path, const char *kind, MapSize size) {
    Error error;
    const double start = clock_now();
    Map *map = map_load(path, &error);
    const double loaded = clock_now();
    if (!map)
        return error_report(&error, "map_bench");
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    const double area = map_solid_area(map), surveyed = clock_now();
    printf("%-9s %6dx%-4d %9zu %9.1f %9.1f %10.2f %11.0f %9.1f\n", kind, size.columns, size.rows,
           map->solid_count, (loaded - start) * 1e3, (double)usage.ru_maxrss / 1024, query_microseconds(map),
           area, (surveyed - loaded) * 1e3);
    map_free(map);
    return 0;
}

// Each map gets a process of its own, to have its own peak.
static bool measure_apart(int (*measurement)(const char *, const char *, MapSize), const char *path,
                          const char *kind, MapSize size) {
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0)
        exit(measurement(path, kind, size));
    int status;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

static bool measure_terrain(void) {
    const char *path = PICTURED_MAP_FILES[FORMAT_TMX];
    printf("%-9s %11s %9s %9s %9s %10s %11s %9s\n", "terrain", "tiles ", "solids", "load ms", "peak MB",
           "screen us", "solid_area", "area ms");
    bool measured = true;
    for (int noisy = 0; noisy <= 1; noisy++) {
        for (size_t i = 0; i < COUNT_OF(GENERATED_MAP_SIZES); i++) {
            const MapSize size = GENERATED_MAP_SIZES[i];
            (noisy ? generated_noise_write : generated_map_write)(path, size.columns, size.rows);
            measured &= measure_apart(measure, path, noisy ? "noise" : "landscape", size);
        }
    }
    return measured;
}

// NAN if it was not printed.
static double figure_in(const char *output, const char *name) {
    const char *found = strstr(output, name);
    return found ? strtod(found + strlen(name), NULL) : NAN;
}

static int measure_with_art(const char *path, const char *format, MapSize size) {
    char command[4096], output[4096] = "";
    snprintf(command, sizeof command, "'%s' demo --map %s --tour --fixed --seconds 5 --stats", SNOWFIGHT,
             path);
    FILE *game = popen(command, "r");
    if (!game || fread(output, 1, sizeof output - 1, game) == 0 || pclose(game) != 0)
        return 1;
    Error error;
    const double start = clock_now();
    Map *map = map_load_with(path, &(MapOptions){.with_art = true}, &error);
    const double loaded = clock_now();
    struct stat file;
    if (!map || !map->art || stat(path, &file) != 0)
        return 1;
    printf("%-9s %6dx%-4d %9.1f %9.1f %11.0f %9.1f %9.1f %9.1f %9.1f\n", format, size.columns, size.rows,
           (double)file.st_size / 1e6, (loaded - start) * 1e3, map_solid_area(map),
           figure_in(output, "first_frame_ms"), figure_in(output, "frame_ms_median"),
           figure_in(output, "frame_ms_p99"), figure_in(output, "peak_memory_mb"));
    map_free(map);
    return 0;
}

static bool measure_formats(void) {
    printf("\n%-9s %11s %9s %9s %11s %9s %9s %9s %9s\n", "with art", "tiles ", "file MB", "load ms",
           "solid_area", "first ms", "frame ms", "p99 ms", "peak MB");
    bool measured = true;
    for (Format format = 0; format < FORMAT_COUNT; format++) {
        const char *path = PICTURED_MAP_FILES[format];
        for (size_t i = 0; i < COUNT_OF(GENERATED_MAP_SIZES); i++)
            measured &= pictured_map_write(format, GENERATED_MAP_SIZES[i]) &&
                        measure_apart(measure_with_art, path, strchr(path, '.') + 1, GENERATED_MAP_SIZES[i]);
        remove(path);
    }
    remove(PICTURED_MAP_IMAGE);
    return measured;
}

int main(void) {
    char folder[] = "/tmp/map_bench_XXXXXX";
    if (!mkdtemp(folder) || chdir(folder) != 0) {
        perror(folder);
        return 1;
    }
    const bool terrain = measure_terrain(), formats = measure_formats();
    remove(folder);
    return !(terrain && formats);
}
