// What the program has only when it is not headless: window, renderer, sound, and the saved preferences.
#pragma once

#include "app/level_choices.h"
#include "app/options.h"
#include "app/preferences.h"
#include "audio/audio.h"
#include "platform/window.h"
#include "view/hud/hud.h"

// A headless run has a Desktop with default preferences and nothing else.
typedef struct {
    Window *window;
    Renderer *renderer;
    Audio *audio;
    Notice notice;
    LevelChoices level_choices;
    Preferences preferences; // edit these freely: desktop_update() applies and saves the change
    Preferences applied;
    char preferences_path[PATH_CAPACITY]; // empty if there is nowhere to save them
    char title[128];
} Desktop;

// Call desktop_close() whether or not this succeeds.
bool desktop_open(Desktop *desktop, const Options *options, Error *error);
void desktop_close(Desktop *desktop);

// Opening the sound device takes a while, so it waits until the first frame is up.
void desktop_start_audio(Desktop *desktop);
// Once a frame. Takes the fullscreen keys from `input`.
void desktop_update(Desktop *desktop, Input *input, const char *title);
// On screen and on standard error.
void desktop_complain(Desktop *desktop, const Error *error, const char *consequence);

// The window's size in pixels, or what it would be.
PixelRect desktop_first_size(const Options *options);
