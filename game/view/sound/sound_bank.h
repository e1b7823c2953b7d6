// The recipe of every sound. Snow is noise and thumps; news is bells, all in C major so that it blends.
#pragma once

#include "view/sound/sounds.h"

typedef struct {
    Sound sound;
    bool everywhere; // news for all, heard in the middle; other sounds come from their event's place
    double softest;  // the gain at strength 0, rising to 1 at strength 1; 0 if strength plays no part
    double waver;    // how far the pitch strays, so that repeats do not sound mechanical
} EventSound;

extern const EventSound event_sounds[EVENT_KINDS];
extern const Sound menu_sounds[MENU_SOUNDS];
