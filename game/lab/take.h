// Motion to replay: recorded in the lab, or read from any game's trace.
#pragma once

#include "lab/pace.h"
#include "tuning/trace.h"

#include <sidecam/sidecam.h>

// About an hour at 144 Hz: the most that is recorded, or made by a change of pace.
enum { TAKE_MOST_ROWS = 500 * 1000 };

// Zeroed, it is empty. Release with ARRAY_FREE(take.rows).
typedef struct {
    Trace rows;
    Vec2 body;     // the target's size
    bool in_level; // it happens in the game's level, among its bounds, regions and cues
    bool recorded; // here, so its y points up
    bool unsaved;
} Take;

// Adds a frame of the game's.
void take_record(Take *take, const SidecamInput *input, const SidecamView *view, bool cut);
// A failure leaves the take as it was.
bool take_load(Take *take, const char *path, const TraceFormat *format, TraceFindings *findings,
               Error *error);
// As a trace, with where a camera of these settings looks. `level` may be NULL.
bool take_save(Take *take, const char *path, const SidecamSettings *settings, const SidecamLevel *level,
               Error *error);
// Replaces `paced` with the same motion seen at other frames.
void take_repace(const Take *take, Pace pace, Trace *paced);

// The last row at or before a time, or else the first.
size_t trace_row_at(const Trace *rows, double time);
// The speed that the target rarely exceeds, which tells pixels from metres.
double trace_brisk_speed(const Trace *rows);
// 1 if things fall toward -y, -1 if toward +y, and 0 if the motion does not tell.
int trace_up_direction(const Trace *rows);

// One update of a game's camera as a row. A group is represented by its first member.
TraceRow trace_row_of(const SidecamInput *input, const SidecamView *view, double t, bool cut);
