// The foresight stage: samples where the followed point and the subject will be, for a law to plan by.
#pragma once

#include "view_limits.h"

#define PREVIEW_SAMPLES 6 // not an enum, which clang 19 warns about in arithmetic with doubles

// Sample i is (i + 1) / PREVIEW_SAMPLES of `span` seconds after the frame's end. Both lists are on screen,
// from where each is then.
typedef struct {
    double span;
    Vec2 point[PREVIEW_SAMPLES], body[PREVIEW_SAMPLES];
    Vec2 trust; // on each of the screen's axes, the share of the point's motion that the subject's foretells
} Preview;

// Looks up to `longest` seconds ahead. Returns false if there is no foresight, or it is refused.
bool sidecam__preview(const Frame *frame, const Subject *subject, const Viewport *viewport, const Goal *goal,
                      const Limits *limits, double longest, Preview *preview);
