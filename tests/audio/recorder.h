// Hears what OpenAL plays, through OpenAL Soft's back end that writes a wave file.
#pragma once

#include "audio/audio.h"

// In the scratch folder. To OpenAL, this file is the device.
#define RECORDING "heard.wav"

typedef struct {
    double left, right; // the sum of the squared samples, over the rate
} Energy;

// A group set-up: enters a scratch folder and points OpenAL at a file there.
int recorder_set_up(void **state);
Audio *recorder_start(void);
// Waits until the device has mixed `seconds` more, closes it and measures the file.
Energy recorder_finish(Audio *audio, double seconds);
