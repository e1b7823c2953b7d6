// The command line of `sidecam`, after the name of the command.
#pragma once

#include "tuning/camera_options.h"
#include "tuning/trace_format.h"

typedef ARRAY(const char *) Words;

typedef struct {
    Words profiles, sets, laws, traces;
    const char *output; // NULL for standard output
    const char *format; // NULL for the command's own default
    bool equal_lag, help;
    double lag;                 // NaN unless given
    double from, to, foresight; // seconds
    TraceFormat trace_format;
} Options;

// The options that only some commands take.
typedef enum {
    TAKES_CAMERA = 1,
    TAKES_MANY_CAMERAS = 2,
    TAKES_FORMAT = 4,
    TAKES_LAG = 8,
    TAKES_TIMES = 16,
    TAKES_TRACE = 32,
} OptionGroup;

// `arguments` begins with the command's name. Release the options whether it succeeds or not.
bool options_parse(int count, char **arguments, unsigned groups, Options *options, Error *error);
void options_free(Options *options);

// Which of the NULL-ended `formats` was asked for: the first by default, or -1 with an error.
int options_format(const Options *options, const char *const *formats, Error *error);
