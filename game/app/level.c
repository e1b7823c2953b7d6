#include "app/level.h"

#include "assets/assets.h"
#include "core/clock.h"
#include "map/art.h"

bool level_open(Level *level, const char *name_or_path, LevelChoice *choice, Error *error) {
    const MapOptions options = {.chooses_solids = choice->chooses_solids,
                                .solids = {(const char **)choice->solids.items, choice->solids.count},
                                .remembered = !choice->is_strict,
                                .can_ask = choice->can_ask,
                                .hero_height = choice->hero_height,
                                .with_art = choice->with_art};
    Map *map = assets_load_map_with(name_or_path, &options, error);
    if (!map)
        return false;
    LevelCamera *camera = level_camera_new(map, error);
    if (!camera) {
        map_free(map);
        return false;
    }
    *level = (Level){.map = map,
                     .choice = choice,
                     .camera = camera,
                     .watches = memory_new(map->files.count, sizeof(FileWatch))};
    for (size_t i = 0; i < map->files.count; i++) {
        file_note_input(map->files.items[i]);
        file_watch_start(&level->watches[i], map->files.items[i]);
    }
    return true;
}

void level_close(Level *level) {
    free(level->watches);
    overview_free(&level->overview);
    level_camera_free(level->camera);
    map_free(level->map);
}

bool level_shows_art(const Level *level) {
    const Map *map = level->map;
    return map->art && (map->undecided || map->art->is_default != level->choice->swaps_scene);
}

bool level_changed(Level *level) {
    bool changed = false;
    for (size_t i = 0; i < level->map->files.count; i++)
        changed |= file_watch_changed(&level->watches[i], clock_now());
    return changed;
}
