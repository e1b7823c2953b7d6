// What a game would say to its camera, set by hand: the lab's way to try features that are not settings.
#pragma once

#include "core/geometry.h"

#include <sidecam/sidecam.h>

typedef enum { TRIAL_NOTHING, TRIAL_QUAKE, TRIAL_SHOT, TRIAL_SEQUENCE } TrialAction;
enum { TRIAL_MOST_EVENTS = 4 };

typedef struct {
    bool active; // since a widget was first used, the stage shows the lab's own camera
    int facing;
    Vec2 peek; // in parts of the view's height
    double rumble;
    double aspect;      // 0 for the window's
    SidecamQuake quake; // its distance is a part of the view's height
    SidecamEasing easing;
    bool stays_in_room;
    TrialAction action; // for the next update

    const char *events[TRIAL_MOST_EVENTS]; // that the view has reported, newest first
} Trials;

Trials trials_default(void);
// Before an update: makes the calls that are due on the camera, and returns the input with the rest.
SidecamInput trials_apply(const Trials *trials, Sidecam *camera, SidecamInput input, Vec2 target);
// After the updates of every camera.
void trials_note(Trials *trials, const SidecamView *view);
