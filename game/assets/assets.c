#include "assets/assets.h"

#include <string.h>

const EmbeddedFile *assets_find_map(const char *name_or_path) {
    return strpbrk(name_or_path, "./") ? NULL : embedded_find(embedded_maps, name_or_path);
}

Map *assets_load_map_with(const char *name_or_path, const MapOptions *options, Error *error) {
    const EmbeddedFile *built_in = assets_find_map(name_or_path);
    return built_in ? map_load_text_with(built_in->name, built_in->data, built_in->size, options, error)
                    : map_load_with(name_or_path, options, error);
}

Map *assets_load_map(const char *name_or_path, Error *error) {
    return assets_load_map_with(name_or_path, &(MapOptions){0}, error);
}
