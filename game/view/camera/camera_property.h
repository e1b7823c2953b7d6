// Reading the properties of a map's camera objects, and refusing bad ones.
#pragma once

#include "map/map.h"
#include "view/camera/camera_point.h"

// The first failure fills `error` and sets `failed`.
typedef struct {
    const Map *map;
    Error *error;
    bool failed;
} PropertyCheck;

void property_refuse(PropertyCheck *check, const MapObject *object, const char *name, const char *rule);
double property_between(PropertyCheck *check, const MapObject *object, const char *name, double otherwise,
                        double low, double high);
double property_zoom(PropertyCheck *check, const MapObject *object);
// Tiled can store an enum as its name or as its number. NaN if it is none of them.
double property_choice(const char *const *choices, const char *text);
