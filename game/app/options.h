// The command line of snowfight.
#pragma once

#include "map/map.h"
#include "render/renderer.h"
#include "sim/mode.h"
#include "tuning/camera_options.h"
#include "tuning/trace_format.h"

#include <stdint.h>

typedef enum { JOB_DEMO, JOB_PLAY, JOB_CHECK, JOB_HELP, JOB_VERSION } Job;

// The texts are borrowed from the arguments, and NULL when not given.
typedef struct {
    Job job;
    const char *map, *screenshot, *trace, *replay;
    const GameMode *mode;
    TraceFormat replay_format;
    CameraOptions camera;
    MapNames solids;
    double hero_height; // as in MapOptions
    int width, height;  // zero when not given
    double seconds;     // infinite when not given
    Quality quality;    // auto leaves it to the preferences
    uint64_t seed;
    bool has_seed, tour, fixed, headless, lab, stats;
} Options;

extern const char options_help[];

// Call options_free() whether or not this succeeds.
bool options_parse(Options *options, int count, char **arguments, Error *error);
void options_free(Options *options);
// The value of --hero. False, with `height` as it was, if the text is not one.
bool options_read_hero(const char *text, double *height);
