// The options that choose a camera in both programs: a profile, and single settings on top of it.
#pragma once

#include "core/error.h"
#include "core/memory.h"

#include <sidecam/sidecam.h>

#define CAMERA_OPTIONS_HELP                                                                                  \
    "  --profile NAME_OR_FILE   camera settings; `sidecam profiles` lists the names\n"                       \
    "  --set SECTION.KEY=VALUE  change one setting (repeatable); `sidecam settings` lists them\n"            \
    "  --set units.height=N     convert them all to a view N high; units.y_down=true, to y down\n"

// Zeroed, it changes nothing. The texts are borrowed. Release with ARRAY_FREE(options.sets).
typedef struct {
    const char *profile;      // --profile, or NULL
    ARRAY(const char *) sets; // each --set, in order
} CameraOptions;

// Lays the profile and then each --set over `settings`, which usually start as the defaults.
// A failure leaves them untouched, so calling it again is how an edited profile is reloaded.
bool camera_options_apply(const CameraOptions *options, SidecamSettings *settings, Error *error);
