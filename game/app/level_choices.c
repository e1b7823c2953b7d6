#include "app/level_choices.h"

#include "app/preferences.h"
#include "assets/assets.h"
#include "map/properties.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

// Each line of the file is one of these, and then its value as it is. Others are kept, and mean nothing.
#define SOLID_KEY "solid "
#define HERO_KEY "hero "

enum { LARGEST_FILE = 1 << 20 };

// The name is a hash of the map's full path. False if there is nowhere to keep it.
static bool memory_path(const char *map, char whole[PATH_CAPACITY], char path[PATH_CAPACITY]) {
    if (assets_find_map(map) || !realpath(map, whole) || !preferences_path(path))
        return false;
    uint64_t hash = 0xCBF29CE484222325u;
    for (const char *letter = whole; *letter; letter++)
        hash = (hash ^ (unsigned char)*letter) * 0x100000001B3u;
    char *name = strrchr(path, '/') + 1;
    const size_t room = PATH_CAPACITY - (size_t)(name - path);
    return (size_t)snprintf(name, room, "levels/%016" PRIx64 ".txt", hash) < room;
}

// NULL if there is no such file.
static char *read_memory(const char *path, Error *error) {
    size_t size;
    return access(path, F_OK) == 0 ? file_read(path, LARGEST_FILE, &size, error) : NULL;
}

static const char *value_of(const char *line, const char *key) {
    return strncmp(line, key, strlen(key)) == 0 ? line + strlen(key) : NULL;
}

static void recall(LevelChoice *choice) {
    char whole[PATH_CAPACITY], path[PATH_CAPACITY], *rest;
    char *text = memory_path(choice->map, whole, path) ? read_memory(path, &(Error){0}) : NULL;
    for (const char *line = text ? strtok_r(text, "\r\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\r\n", &rest)) {
        const char *solid = value_of(line, SOLID_KEY), *hero = value_of(line, HERO_KEY);
        if (solid)
            ARRAY_PUSH(choice->solids, memory_copy_text(solid));
        if (hero && !options_read_hero(hero, &choice->hero_height))
            choice->hero_height = 0;
    }
    choice->chooses_solids = choice->solids.count > 0;
    free(text);
}

bool level_choice_remember(const LevelChoice *choice, Error *error) {
    char whole[PATH_CAPACITY], path[PATH_CAPACITY], *rest;
    if (!memory_path(choice->map, whole, path))
        return true;
    *error = (Error){0};
    char *old = read_memory(path, error);
    FileWriter writer;
    if (error->kind != ERROR_NONE || !file_make_folders(path, error) ||
        !file_writer_open_edit(&writer, path, error)) {
        free(old);
        return false;
    }
    if (!old)
        fprintf(writer.stream, "# What was chosen for %.*s\n", (int)strcspn(whole, "\r\n"), whole);
    for (const char *line = old ? strtok_r(old, "\r\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\r\n", &rest))
        if (!value_of(line, SOLID_KEY) && !value_of(line, HERO_KEY))
            fprintf(writer.stream, "%s\n", line);
    free(old);
    for (size_t i = 0; i < choice->solids.count; i++)
        fprintf(writer.stream, SOLID_KEY "%s\n", choice->solids.items[i]);
    if (choice->hero_height == MAP_OWN_HERO)
        fputs(HERO_KEY "map\n", writer.stream);
    else if (choice->hero_height > 0)
        fprintf(writer.stream, HERO_KEY "%.15g\n", choice->hero_height);
    return file_writer_commit(&writer, error);
}

void level_choice_clear_solids(LevelChoice *choice) {
    for (size_t i = 0; i < choice->solids.count; i++)
        free(choice->solids.items[i]);
    ARRAY_FREE(choice->solids);
    choice->chooses_solids = false;
}

static void take_options(LevelChoice *choice, const Options *options) {
    if (options->solids.count)
        level_choice_clear_solids(choice);
    for (size_t i = 0; i < options->solids.count; i++)
        ARRAY_PUSH(choice->solids, memory_copy_text(options->solids.items[i]));
    choice->chooses_solids |= options->solids.count > 0;
    if (options->hero_height != 0)
        choice->hero_height = options->hero_height;
    choice->is_strict = options->solids.count > 0 || (options->hero_height != 0 && !choice->chooses_solids);
}

LevelChoice *level_choices_find(LevelChoices *choices, const char *map) {
    for (size_t i = 0; i < choices->list.count; i++)
        if (strcmp(choices->list.items[i]->map, map) == 0)
            return choices->list.items[i];
    const Options *options = choices->options;
    LevelChoice *choice = memory_new(1, sizeof *choice);
    choice->map = memory_copy_text(map);
    const bool in_window = !options->headless && options->job != JOB_CHECK;
    choice->with_art = !options->headless;
    // A tour with no end would wait for ever for an answer.
    choice->can_ask = in_window && !(options->tour && isinf(options->seconds));
    choice->is_unattended = options->fixed;
    if (in_window)
        recall(choice);
    if (options->map && strcmp(options->map, map) == 0)
        take_options(choice, options);
    ARRAY_PUSH(choices->list, choice);
    return choice;
}

void level_choices_free(LevelChoices *choices) {
    for (size_t i = 0; i < choices->list.count; i++) {
        level_choice_clear_solids(choices->list.items[i]);
        free(choices->list.items[i]->map);
        free(choices->list.items[i]);
    }
    ARRAY_FREE(choices->list);
}
