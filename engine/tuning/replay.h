// Runs a camera over the rows of a trace, and measures it. A Replay is plain data: copy it to come back
// later.
#pragma once

#include "tuning/figures.h"
#include "tuning/trace.h"

#include <sidecam/sidecam.h>

#define LONGEST_FORESIGHT 10.0 // seconds
#define FORESIGHT_SLACK 1e-4   // by which rounded times may fall short of it

// Zeroed, the camera sees only the present row.
typedef struct {
    double seconds;
    const TraceRow *end; // of the rows that follow the present one in memory
} Foresight;

typedef struct {
    Sidecam camera;
    const SidecamLevel *level; // what a trace does not say: set these if you know them
    Vec2 target_size;
    Foresight foresight;
    double t; // of the latest row
    long rows;
    bool has_seen_target; // since the start or a snap, among the measured rows
} Replay;

// The settings must be valid.
Replay replay_start(const SidecamSettings *settings);
// One update. Returns why the library refused a value of the row, or NULL. The view is in camera.view.
SidecamRefusal replay_row(Replay *replay, const TraceRow *row);

// What a Meter needs of a camera that has just followed `row`, in a replay or in a game.
MeterFrame meter_frame(const Sidecam *camera, const TraceRow *row);
// replay_row(), with the frame added to `meter`.
SidecamRefusal replay_measure_row(Replay *replay, const TraceRow *row, Meter *meter);

typedef struct {
    const Trace *traces;
    size_t count;
    void (*pause)(void *context, long rows); // optional: called now and then during long work
    void *context;
    double foresight; // seconds
} TraceSet;

// The figures of all the traces together, each followed from a fresh start.
Figures replay_figures(const SidecamSettings *settings, const TraceSet *set);
