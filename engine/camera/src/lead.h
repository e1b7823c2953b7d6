// The lead: how far ahead of the subject its velocity points.
#pragma once

#include "subject.h"

// `keep` is the part of a stopped subject's lead that may be kept.
Vec2 sidecam__lead(SidecamLeadState *state, const Frame *frame, const Subject *subject,
                   const Viewport *viewport, double keep);
