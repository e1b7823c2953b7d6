// A map, found by its path or built-in name, with what it asks of the camera and a watch on its files.
#pragma once

#include "core/file.h"
#include "view/camera/level_camera.h"

typedef struct {
    Map *map;
    LevelCamera *camera;
    FileWatch *watches; // one for each of the map's files
} Level;

// "lake" is built in, while "lake.tmx" and "./lake" are files.
bool level_open(Level *level, const char *name_or_path, Error *error);
void level_close(Level *level);

// True once for each save of the map, a tileset or a template.
bool level_changed(Level *level);
