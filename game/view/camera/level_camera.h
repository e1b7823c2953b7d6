// What a map asks of the camera: its bounds, regions, cues and rails, and its triggers
// (view/camera/triggers.h).
//
//     SidecamSettings settings = the_users_settings;
//     level_camera_direct(level, &camera, &settings, &input);
//     sidecam_configure(&camera, &settings);
//     view = sidecam_update(&camera, input);
//     const SidecamSplit *split = level_camera_split(level, &camera);
#pragma once

#include "map/map.h"

#include <sidecam/sidecam.h>

typedef struct LevelCamera LevelCamera;

// Borrows the map. NULL if one of its camera objects has a bad property.
LevelCamera *level_camera_new(const Map *map, Error *error);
void level_camera_free(LevelCamera *level);

// Sets input->level, and the sides of the settings' bounds that the user has left open. Where the map has
// several bounds, those around input->target hold; where it has none, its extent does, open at the top.
void level_camera_frame(LevelCamera *level, SidecamSettings *settings, SidecamInput *input);

// The same, and then acts out the triggers that the target is in. Call it once a frame, for one camera.
void level_camera_direct(LevelCamera *level, Sidecam *camera, SidecamSettings *settings, SidecamInput *input);
// Call it after updating that camera. NULL unless a trigger splits the screen, whose views then replace its.
const SidecamSplit *level_camera_split(LevelCamera *level, const Sidecam *camera);
// A line to show while a trigger asks for the view's queries, and otherwise NULL.
const char *level_camera_caption(LevelCamera *level, const SidecamView *view);
