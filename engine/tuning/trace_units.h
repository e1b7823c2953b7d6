// The units of a trace: those that the user or its header gave, or else whether its motion can be in seconds
// and in the camera's units.
#pragma once

#include "tuning/trace.h"
#include "tuning/trace_columns.h"

typedef struct {
    double per_second, scale; // a row's time is divided by the one, and its lengths multiplied by the other
    bool time_is_given;

    const char *name;
    long header_line;
    bool has_own_names, length_is_given, plane_is_given;
    double view_height;

    // Of the steps between rows in which the target moved.
    bool has_previous;
    Vec2 position, step, heading;
    double t, z;
    long steps, long_steps, odd_steps, whole_steps, reversals, kinks;
    double seconds, distance, bending, seconds_fast, seconds_very_fast;
    bool moved_x, moved_y, moved_z;
    bool time_is_judged, settled; // once settled, later rows change nothing
} TraceUnits;

// Each of these returns what is in doubt, with an error that names the cause and the cure.
TraceDoubt trace_units_start(TraceUnits *units, const TraceHeader *header, const TraceFormat *format,
                             const char *name, Error *error);
// Takes a converted row, and its z or 0.
TraceDoubt trace_units_add(TraceUnits *units, const TraceRow *row, double z, Error *error);
// Judges a short trace by what there is of it.
TraceDoubt trace_units_finish(TraceUnits *units, Error *error);
