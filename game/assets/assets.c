#include "assets/assets.h"

#include <string.h>
#include <unistd.h>

static bool is_bare_name(const char *name_or_path) {
    return !strpbrk(name_or_path, "./");
}

const EmbeddedFile *assets_find_map(const char *name_or_path) {
    return is_bare_name(name_or_path) ? embedded_find(embedded_maps, name_or_path) : NULL;
}

Map *assets_load_map_with(const char *name_or_path, const MapOptions *options, Error *error) {
    const EmbeddedFile *built_in = assets_find_map(name_or_path);
    if (!built_in && is_bare_name(name_or_path) && access(name_or_path, F_OK) != 0) {
        fail_at(error, name_or_path, 0, "no such file or built-in map; `snowfight --help` lists those");
        return NULL;
    }
    return built_in ? map_load_text_with(built_in->name, built_in->data, built_in->size, options, error)
                    : map_load_with(name_or_path, options, error);
}

Map *assets_load_map(const char *name_or_path, Error *error) {
    return assets_load_map_with(name_or_path, &(MapOptions){0}, error);
}
