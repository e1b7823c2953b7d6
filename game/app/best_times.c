#include "app/best_times.h"

#include "tuning/ini_file.h"

#include <inttypes.h>
#include <string.h>

static const double LONGEST_RUN = 3600;

typedef struct {
    char name[48]; // of this course's entry
    Splits splits;
} Lookup;

void best_times_path(char path[PATH_CAPACITY], const char *preferences_path) {
    const char *slash = strrchr(preferences_path, '/');
    const int folder = slash ? (int)(slash + 1 - preferences_path) : 0;
    snprintf(path, PATH_CAPACITY, "%.*sbest_times.ini", folder, preferences_path);
}

// FNV-1a, over thousandths of a unit.
static uint64_t hash_number(uint64_t hash, double number) {
    return (hash ^ (uint64_t)llround(1000 * number)) * 0x100000001B3u;
}

static uint64_t hash_points(uint64_t hash, const Vec2 *points, size_t count) {
    for (size_t i = 0; i < count; i++)
        hash = hash_number(hash_number(hash, points[i].x), points[i].y);
    return hash;
}

static Lookup lookup_for(const Map *course) {
    uint64_t hash = 0xCBF29CE484222325u;
    for (SolidId id = 0; id < course->solid_count; id++) {
        const Solid solid = map_solid(course, id);
        hash = hash_points(hash_number(hash, solid.surface), solid.points, (size_t)solid.count);
    }
    const ObjectKind kinds[] = {OBJECT_SPAWN, OBJECT_FINISH, OBJECT_PICKUP, OBJECT_MOVING_PLATFORM};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        for (const MapObject *object = NULL; (object = map_next_object(course, kinds[i], object));)
            hash = hash_points(hash, &object->feet, 1);
    Lookup lookup = {0};
    snprintf(lookup.name, sizeof lookup.name, "course_%016" PRIx64 ".splits", hash);
    return lookup;
}

static bool read_splits(const char *text, Splits *splits) {
    double before = 0;
    for (int i = 0; i < SPLIT_COUNT; i++) {
        char *end;
        splits->seconds[i] = strtod(text + strspn(text, ", "), &end);
        if (!(splits->seconds[i] > 0 && splits->seconds[i] >= before && splits->seconds[i] <= LONGEST_RUN))
            return false;
        before = splits->seconds[i];
        text = end;
    }
    return !*text;
}

static bool take_entry(void *context, const IniEntry *entry, SidecamProfileError *error) {
    Lookup *lookup = context;
    return strcmp(entry->name.text, lookup->name) != 0 || read_splits(entry->value, &lookup->splits) ||
           sidecam__complain(error, 0, "splits must be %d times in seconds, each later than the last",
                             SPLIT_COUNT);
}

bool best_times_load(const char *path, const Map *course, Splits *best, Error *error) {
    *best = (Splits){0};
    IniFile file;
    if (!ini_file_read(&file, path, error))
        return false;
    Lookup lookup = lookup_for(course);
    const bool loaded = ini_file_entries(&file, take_entry, &lookup, error);
    if (loaded)
        *best = lookup.splits;
    free(file.text);
    return loaded;
}

bool best_times_offer(const char *path, const Map *course, const Splits *run, Error *error) {
    IniFile file;
    if (!file_make_folders(path, error) || !ini_file_read(&file, path, error))
        return false;
    Lookup lookup = lookup_for(course);
    bool sound = ini_file_entries(&file, take_entry, &lookup, error);
    const double best = lookup.splits.seconds[SPLIT_COUNT - 1];
    if (sound && (best == 0 || run->seconds[SPLIT_COUNT - 1] < best)) {
        char text[SPLIT_COUNT * sizeof "3600.000 "] = "";
        for (int i = 0; i < SPLIT_COUNT; i++)
            snprintf(text + strlen(text), sizeof text - strlen(text), "%s%.3f", i ? " " : "",
                     run->seconds[i]);
        ini_file_set(&file, lookup.name, text);
        sound = ini_file_write(&file, error);
    }
    free(file.text);
    return sound;
}
