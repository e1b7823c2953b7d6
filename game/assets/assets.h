// The files that are built into the game.
#pragma once

#include "core/embedded.h"
#include "map/map.h"

// maps/*.tmx
extern const EmbeddedFile embedded_maps[];

// A bare name, such as "lake", is a built-in map if there is one. Anything else is a file, and NULL here.
const EmbeddedFile *assets_find_map(const char *name_or_path);
Map *assets_load_map(const char *name_or_path, Error *error);
Map *assets_load_map_with(const char *name_or_path, const MapOptions *options, Error *error);
