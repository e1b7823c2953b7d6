// What the game sounds like. `audio` may be NULL, which is silence.
#pragma once

#include "audio/audio.h"
#include "sim/world.h"

typedef enum {
    MENU_SOUND_MOVE,
    MENU_SOUND_CHANGE,
    MENU_SOUND_ACCEPT,
    MENU_SOUND_BACK,
    MENU_SOUNDS
} MenuSound;

// Call after every world_tick(). `views` are the parts of the play plane on screen, left to right:
// one, or two when the screen is split. A sound comes from where it is seen, and fades out of view.
void sounds_play_events(Audio *audio, const World *world, const Box *views, int view_count);
void sounds_play_menu(Audio *audio, MenuSound sound);

// How an event at `position` is heard.
Voicing sounds_place(Vec2 position, const Box *views, int view_count);
