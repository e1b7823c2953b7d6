// The replay's camera. It is told where the action will go, so it sets off before a throw and does not lag.
#include "view/camera/director_parts.h"

#define THROW_ZOOM 1.55
#define RUN_ZOOM 1.15
#define HEADROOM 0.08 // of the view's height

void director_update_replay(Director *director, const DirectorFrame *frame) {
    const ReplaySubject *subject = frame->replay;
    Rig *rig = &director->rigs[0];
    SidecamSettings settings = frame->settings;
    settings.view.height /= pow(subject->is_throw ? THROW_ZOOM : RUN_ZOOM, settings.comfort.motion);
    settings.target.point = SIDECAM_POINT_PLAYER;
    settings.dead_zone.left = settings.dead_zone.right = settings.dead_zone.up = settings.dead_zone.down = 0;
    settings.offset.x = 0;
    settings.offset.y = HEADROOM * settings.view.height;
    rig->fighter = NOBODY;
    rig->input = (SidecamInput){.dt = frame->dt,
                                .target = {.position = to_camera(subject->position)},
                                .foresight = subject->foresight};
    level_camera_frame(frame->level, &settings, &rig->input);
    director_run_rig(rig, &settings, frame->aspect);
    director->split = (SidecamSplit){.views = {rig->camera.view}};
}
