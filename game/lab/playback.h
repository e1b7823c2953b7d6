// Plays a take through one or two cameras. What is shown at the playhead is what the present settings
// would have given from the start, so changing a setting while paused moves the picture at once.
#pragma once

#include "lab/lane.h"

enum { SIDE_A, SIDE_B, SIDE_COUNT };

typedef struct {
    Take take;
    Pace pace;
    bool mirrored; // a take whose y points down is shown in the level, from `top`
    double top;
    Trace altered;                // the take at that pace, and that way up
    double foresight[SIDE_COUNT]; // seconds

    bool playing, loops;
    double time, speed;
    Lane shown[SIDE_COUNT];  // at the playhead
    Lane scored[SIDE_COUNT]; // these run to the end, a slice each frame, for the figures
} Playback;

void playback_free(Playback *playback);
// Goes to the start and plays. Call it, or else playback_set_pace(), whenever the take has changed.
void playback_restart(Playback *playback);
void playback_set_pace(Playback *playback, Pace pace);

const Trace *playback_rows(const Playback *playback);
double playback_start(const Playback *playback);
double playback_end(const Playback *playback);

// Moves the playhead by a frame's real time, if it is playing.
void playback_advance(Playback *playback, double dt);
// Plays or pauses. At the end, it plays from the start.
void playback_toggle(Playback *playback);
// Pauses on the next frame (1) or the last (-1).
void playback_step(Playback *playback, int direction);
// Brings a side's cameras up to the playhead.
void playback_follow(Playback *playback, int side, const SidecamSettings *settings,
                     const SidecamLevel *level);

// A side's view and target at the playhead. At the real pace they glide between rows, for slow motion.
SidecamView playback_view(const Playback *playback, int side, Vec2 *target);
