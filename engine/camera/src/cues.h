// The cues stage: sums what the level's cues ask for where the subject is.
#pragma once

#include "frame.h"

typedef struct {
    Vec2 pull;     // from the subject
    double weight; // the share of the view that they take from it
    double zoom;
    size_t count;
} Cues;

Cues sidecam__sum_cues(const Frame *frame, Vec2 position);
