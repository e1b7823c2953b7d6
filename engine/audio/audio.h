// Plays sounds through OpenAL. With no audio device it is silent and says nothing. When there is none, or it
// has been unplugged, playing a sound looks for the default one again. Every function accepts NULL.
#pragma once

#include "audio/synth.h"

#include <stdbool.h>

typedef struct Audio Audio;

typedef struct {
    double pan;   // -1 is left, 1 right
    double gain;  // 1 is as synthesised
    double pitch; // 1 is as synthesised, 2 an octave up
} Voicing;

Audio *audio_open(void);
void audio_close(Audio *audio);
bool audio_is_connected(const Audio *audio);

// A slider's position, 0 to 1: equal steps sound about equal. It starts at 1.
void audio_set_volume(Audio *audio, double volume);

// A sound is synthesised when it is first played and remembered by its address, so make it static.
// When all voices are busy, the one that started first gives way.
void audio_play(Audio *audio, const Sound *sound, Voicing voicing);
