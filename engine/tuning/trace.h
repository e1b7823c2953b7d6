// A trace is recorded motion: a CSV file with a row for each frame. docs/command.md has the format.
//
// trace_read() hands over the rows one by one, in constant memory. trace_load() keeps them all.
#pragma once

#include "core/error.h"
#include "core/geometry.h"
#include "core/memory.h"
#include "tuning/trace_format.h"

#include <stdio.h>

typedef enum { TRACE_NO_EVENT, TRACE_SNAP, TRACE_SHAKE } TraceEvent;

// A zeroed row says nothing but its time.
typedef struct {
    double t;      // seconds
    Vec2 position; // of the target
    Vec2 velocity;
    double angle;        // degrees, anticlockwise
    Vec2 cursor;         // -1, -1 is the window's bottom left and 1, 1 its top right
    double aspect, zoom; // from this frame on
    long line;           // in the file that it was read from
    TraceEvent event;
    bool grounded;
    bool has_target, has_velocity, has_grounded, has_cursor, has_aspect, has_zoom;
} TraceRow;

typedef struct {
    void *context;
    // Takes each row. Returning false ends the reading with that error.
    bool (*take)(void *context, const TraceRow *row, Error *error);
    // Optional. Called before each wait for input, with the part read so far: 0 to 1, or NaN in a pipe.
    bool (*pause)(void *context, double part, Error *error);
    TraceFindings *findings; // optional: filled in whether the reading succeeds or not
} TraceSink;

// The path "-" is standard input. A trace with no rows is an error, and so is one whose units are in doubt:
// a file before its first row is handed over, and a pipe as soon as it shows.
bool trace_read(const char *path, const TraceFormat *format, TraceSink sink, Error *error);
// What messages call the trace at `path`.
const char *trace_name(const char *path);
// The same file by a name that the system knows.
const char *trace_path(const char *path);

// Release with ARRAY_FREE.
typedef ARRAY(TraceRow) Trace;

// Refuses a row past the limit of twenty million, calling the trace `name`.
bool trace_append(Trace *trace, const TraceRow *row, const char *name, Error *error);

// Fills `trace` without releasing what it held. A failure leaves it untouched.
bool trace_load(const char *path, Trace *trace, Error *error);
// The same for another engine's log. `findings` may be NULL.
bool trace_load_as(const char *path, const TraceFormat *format, Trace *trace, TraceFindings *findings,
                   Error *error);

// Writing a trace, with where the camera looked. Errors stay on the stream: see file_writer_commit().
void trace_write_header(FILE *stream);
void trace_write_row(FILE *stream, const TraceRow *row, Vec2 camera, double camera_height);
