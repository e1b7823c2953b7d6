// How to read another engine's log: what the user has said of its columns and units.
#pragma once

#include "core/error.h"

#define TRACE_FORMAT_HELP                                                                                    \
    "  --columns t=NAME,x=NAME,y=NAME\n"                                                                     \
    "                           a trace's columns, by name or number, where its header leaves doubt\n"       \
    "  --time-unit s|ms|us|ns|frames:HZ\n"                                                                   \
    "                           what its time counts\n"                                                      \
    "  --scale FACTOR           multiplies its positions: 1/16 for 16 pixels a unit\n"

// The two of a pair, such as x and y, are neighbours.
typedef enum {
    COLUMN_T,
    COLUMN_X,
    COLUMN_Y,
    COLUMN_VX,
    COLUMN_VY,
    COLUMN_ANGLE,
    COLUMN_GROUNDED,
    COLUMN_CURSOR_X,
    COLUMN_CURSOR_Y,
    COLUMN_ASPECT,
    COLUMN_ZOOM,
    COLUMN_EVENT,
    COLUMN_COUNT,
    COLUMN_Z = COLUMN_COUNT, // read only to notice a 3D game that is played in another plane
    COLUMN_UNKNOWN
} TraceColumn;

extern const char *const TRACE_COLUMN_NAMES[COLUMN_UNKNOWN];

enum { TRACE_NAME_CAPACITY = 128 };

// Zeroed, it is not known.
typedef struct {
    double per_second; // 0 for frames of an unknown rate
    bool is_frames;
} TimeUnit;

// Zeroed, it leaves everything to the header.
typedef struct {
    struct {
        bool chosen;
        char name[TRACE_NAME_CAPACITY]; // or its number, from 1; empty to do without the column
    } columns[COLUMN_COUNT];
    TimeUnit time;
    double scale;
    double view_height; // of the camera, to tell whether positions are in its units; 0 to accept any
} TraceFormat;

// Takes the value of --columns, --time-unit or --scale. `option` has no dashes.
bool trace_format_set(TraceFormat *format, const char *option, const char *value, Error *error);

// What the reader learnt, for a program that can ask the user when a trace is refused.
typedef enum { DOUBT_NONE, DOUBT_COLUMNS, DOUBT_TIME, DOUBT_LENGTH } TraceDoubt;
enum { TRACE_MOST_NAMES = 64 };
typedef struct {
    TraceDoubt doubt;
    char names[TRACE_MOST_NAMES][TRACE_NAME_CAPACITY]; // the first cells of the header
    int name_count;
    int places[COLUMN_Y + 1]; // of t, x and y, from 1; 0 if not known
} TraceFindings;
