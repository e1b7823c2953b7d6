// The camera lab: it edits the game's camera settings, shows why the camera moves, and replays motion.
// It also reloads a profile whose file changes, so call it every frame even while it is closed:
//
//     ui_begin(&input, dt);
//     lab_begin_frame(lab, &input, dt);
//     PixelRect stage = lab_stage(lab);       // the game's viewport, aspect and cursor come from this
//     for (double step; lab_next_step(lab, &step);) {
//         ...advance the world and its camera, configured with the settings, by `step`...
//         lab_observe(lab, &camera, &camera_input, snapped);
//     }
//     if (lab_shots(lab, shots, &count)) ...draw those...; else ...draw the game's view and its HUD...;
//     lab_draw(lab, split);
//     ui_end();
//
// Tab opens and closes the lab (Escape closes it too), and F1 the small panel with its overlay.
#pragma once

#include "platform/input.h"
#include "tuning/camera_options.h"
#include "tuning/trace_format.h"
#include "view/scene.h"

#include <stdio.h>

typedef struct Lab Lab;

typedef struct {
    const CameraOptions *camera;   // what the settings came from, to apply again when its file changes
    SidecamSettings (*base)(void); // what those options were laid over; NULL for the defaults
    const char *replay;            // a trace to open in the lab, or NULL
    TraceFormat replay_format;
    bool open;
    bool small_panel; // shown while the lab is closed: for the demo
} LabOptions;

// The lab edits `settings` in place. They and the camera options must outlive it. NULL for a bad trace.
Lab *lab_create(SidecamSettings *settings, const LabOptions *options, Error *error);
void lab_destroy(Lab *lab);
bool lab_is_open(const Lab *lab);

// Takes the lab's keys out of `input`, opens a dropped file, and runs the widgets.
void lab_begin_frame(Lab *lab, Input *input, double dt);
// A map that was dropped or picked in this frame, for the game to open; or NULL.
const char *lab_picked_map(const Lab *lab);
// The part of the window that the panels leave free.
PixelRect lab_stage(const Lab *lab);

// Usually the frame's time, once. The stress control cuts it up otherwise, and a replay pauses the game.
// Every frame has at least one step, which may be of no length.
bool lab_next_step(Lab *lab, double *dt);
// The settings may be for another game, with y down, in pixels, or converted by the lab (which may be NULL)
// to its units. These look the same in our level.
SidecamSettings lab_settings_for_level(const Lab *lab, const SidecamSettings *settings);
// Where y = 0 lies in the level, for a trace whose y points down.
void lab_set_level_top(Lab *lab, double top);
// Call after each update of the game's camera. `snapped` says that sidecam_snap() came before it.
void lab_observe(Lab *lab, const Sidecam *camera, const SidecamInput *input, bool snapped);

// True when the lab takes over the stage: for a replay, A and B, or the pulled-back view.
// The shots last for the frame. There are none for a trace that is shown without the level.
enum { LAB_MOST_SHOTS = 2 };
bool lab_shots(Lab *lab, SceneShot shots[LAB_MOST_SHOTS], int *count);
// The overlay and the lab's notices. The game's split screen shows no one camera's view, so it gets no
// overlay.
void lab_draw(Lab *lab, bool split);

// Changed settings or a recording. Before quitting, let the lab ask about them until the user confirms.
bool lab_has_unsaved_work(const Lab *lab);
void lab_ask_to_quit(Lab *lab);
bool lab_quit_confirmed(const Lab *lab);
// For an end that leaves no time to ask: prints the changes as --set options.
void lab_print_unsaved(const Lab *lab, FILE *stream);
