// Camera settings that a map's object changes, as properties with the settings' own names.
#pragma once

#include "view/camera/camera_property.h"

typedef struct {
    const SidecamSettingInfo *info;
    double value;
} Override;
typedef ARRAY(Override) Overrides;

Overrides overrides_read(PropertyCheck *check, const MapObject *object);
// The settings as they are if the result would contradict itself.
SidecamSettings overrides_apply(const Overrides *overrides, const SidecamSettings *settings);
