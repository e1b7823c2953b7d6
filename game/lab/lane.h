// A camera under observation: its figures, and its last few seconds for the plots and trails.
#pragma once

#include "lab/take.h"
#include "tuning/replay.h"

typedef struct {
    double t;
    Vec2 target, camera;
    double target_speed, speed, jerk;
    bool has_target, cut;
} Sample;

#define LANE_SECONDS 5.0
enum { LANE_MOST_SAMPLES = 1024 };

typedef struct {
    Replay replay; // in live play, only its camera is used
    Meter meter;
    Sample now, before; // of the last two frames
    size_t next_row;    // in a replay
    uint32_t target_id; // in live play
    bool travelling;    // to a new target, which is not yet in view

    size_t sample_count; // ever kept
    Sample samples[LANE_MOST_SAMPLES];
} Lane;

void lane_start(Lane *lane, const SidecamSettings *settings);
// Takes note of an update that the camera has had in live play.
void lane_note(Lane *lane, const TraceRow *row);
// Updates the camera with the rows from next_row up to, but not including, `end`.
void lane_play(Lane *lane, const Trace *rows, size_t end, Vec2 body, const SidecamLevel *level);

// Newest first, and NULL beyond `seconds` ago.
const Sample *lane_sample(const Lane *lane, size_t age, double seconds);

// The part of a sudden step that a law has covered at each 1/60 s, with no dead zone.
enum { STEP_RESPONSE_FRAMES = 121 };
void step_response(const SidecamSettings *settings, SidecamLaw law, double covered[STEP_RESPONSE_FRAMES]);
