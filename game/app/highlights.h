// Keeps the last few seconds of a round, and from them a clip of each team's latest score.
// A round that the clock ends was decided by the winner's last score, however long ago that was.
#pragma once

#include "sim/snapshot.h"

// Ticks that a clip shows before and after its moment.
enum { CLIP_BEFORE = 216, CLIP_AFTER = 84, CLIP_TICKS = CLIP_BEFORE + 1 + CLIP_AFTER };

typedef struct {
    Snapshot ticks[CLIP_TICKS];
    int count;  // 0 until it is complete
    int moment; // the tick at which it happened
    int hero;   // who scored, or NOBODY
    int victim; // who was knocked out, or NOBODY
    int due_in; // ticks until it is complete
} Clip;

// Start from zero.
typedef struct {
    Snapshot recent[CLIP_TICKS]; // a ring
    long recorded;               // ticks
    Match before;                // as it was a tick ago
    Clip clips[MAX_FIGHTERS];    // by team
} Highlights;

// Call after every tick.
void highlights_record(Highlights *highlights, const World *world);
// The clip that decided the round. NULL until the round has been over for CLIP_AFTER ticks.
const Clip *highlights_deciding(const Highlights *highlights, const Match *match);
// Forgets everything, and frees its memory.
void highlights_clear(Highlights *highlights);
