// A map's camera triggers: areas that act on the camera while its target is inside. A property named
// like a setting overrides it, and `effect` asks for a look, a shake, a pan, a group, a split screen or
// a caption of queries. docs/levels.md describes them. view/camera/level_camera.h is their one user.
#pragma once

#include "view/camera/camera_property.h"

typedef struct Triggers Triggers;

Triggers *triggers_new(PropertyCheck *check);
void triggers_free(Triggers *triggers);

void triggers_act(Triggers *triggers, Sidecam *camera, SidecamSettings *settings, SidecamInput *input);
const SidecamSplit *triggers_split(Triggers *triggers, const Sidecam *camera);
const char *triggers_caption(Triggers *triggers, const SidecamView *view);
