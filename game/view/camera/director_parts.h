// What the director's files share.
#pragma once

#include "view/camera/camera_point.h"
#include "view/camera/director.h"

SidecamTarget director_fighter_target(const Director *director, const World *world, int fighter,
                                      double blend);
// Gives the rig's input to its camera.
void director_run_rig(Rig *rig, const SidecamSettings *settings, double aspect);

void director_notice_match(Director *director, const World *world, const Event *event);
void director_update_match(Director *director, const World *world, const DirectorFrame *frame);

void director_notice_race(Director *director, const Event *event);
void director_update_race(Director *director, const World *world, const DirectorFrame *frame);
void director_update_replay(Director *director, const DirectorFrame *frame);
