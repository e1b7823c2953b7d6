// From the words of a profile to settings and values.
#pragma once

#include "entries.h"

// The setting that `name` spells, or NULL with an error that suggests the nearest.
const SidecamSettingInfo *sidecam__setting_named(Word name, SidecamProfileError *error);

// `units.height` and `units.y_down` are no settings: each converts all of them.
bool sidecam__is_conversion(Word name);

bool sidecam__assign(SidecamSettings *settings, Word name, Word value, SidecamProfileError *error);
