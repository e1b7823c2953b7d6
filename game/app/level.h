// A map, found by its path or built-in name, with what it asks of the camera and a watch on its files.
#pragma once

#include "app/level_choices.h"
#include "core/file.h"
#include "view/art/overview.h"
#include "view/camera/level_camera.h"

typedef struct {
    Map *map;
    LevelChoice *choice; // borrowed
    LevelCamera *camera;
    Overview overview;
    FileWatch *watches; // one for each of the map's files
} Level;

// "lake" is built in, while "lake.tmx" and "./lake" are files.
bool level_open(Level *level, const char *name_or_path, LevelChoice *choice, Error *error);
void level_close(Level *level);

// True once for each save of any of the map's files.
bool level_changed(Level *level);
bool level_shows_art(const Level *level);
