// Seeded play at 60 Hz, for a camera to follow.
#pragma once

#include "tuning/trace.h"

#include <stdint.h>

#define FRAME (1.0 / 60)

typedef enum {
    MOTION_RUNNER,  // crosses a level of ledges and pits, with pauses and turns
    MOTION_JUMPER,  // a runner who is in the air most of the time, and often lands well below
    MOTION_BRAWLER, // dashes and jumps about a stage, and is now and then launched off it
    MOTION_SPEEDER, // races over hills and off springs at up to 70 units/s, on whole pixels
    MOTION_VIOLENT, // a brawler who is launched twice as often, and harder
    MOTION_COUNT,
} Motion;

extern const char *const MOTION_NAMES[MOTION_COUNT];

// Release with ARRAY_FREE.
Trace motion_generate(Motion motion, uint64_t seed, double seconds);
// The same motion as a display of that rate would draw it.
Trace motion_resample(const Trace *trace, double rate);
