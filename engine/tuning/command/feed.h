// Reading a trace for a command: with progress on a terminal, and warnings for what the camera refuses.
#pragma once

#include "cameras.h"
#include "lookahead.h"
#include "progress.h"

typedef struct Feed Feed;
struct Feed {
    const Options *options;
    void *context;
    bool (*take)(Feed *feed, const TraceRow *row, Error *error);
    // For a command that prints as it goes: called before each wait for input, and at the end.
    bool (*flush)(Feed *feed, Error *error);

    const char *name;
    Progress progress;
    long rows, warnings;
    bool failed; // in `take`
    Lookahead lookahead;
    Foresight foresight; // for the row being taken
};

// Fill in the first group of fields, and zero the rest.
bool feed_trace(Feed *feed, const char *path, Error *error);
// Moves the camera by the row being taken, and measures it.
SidecamRefusal feed_camera(const Feed *feed, Camera *camera, const TraceRow *row);
// Does nothing if `refusal` is NULL.
void feed_warn(Feed *feed, const TraceRow *row, SidecamRefusal refusal);
