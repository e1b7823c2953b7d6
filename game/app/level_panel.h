// The card that asks which layers are solid, scales the body, and puts the player anywhere in the level.
#pragma once

#include "app/desktop.h"
#include "app/session.h"

// Zeroed, it is closed.
typedef struct {
    bool open;
    bool asking;   // the map left the ground undecided, and the user has not yet said that it is done
    bool changed;  // a choice, which the next update applies
    char *greeted; // the name of the last map that was opened
} LevelPanel;

// Once a frame, before the session advances.
void level_panel_update(LevelPanel *panel, Session *session, Desktop *desktop, Input *input);
// After the scene has been drawn with `shots`.
void level_panel_draw(LevelPanel *panel, Session *session, const Input *input, PixelRect stage,
                      const SceneShot *shots, int shot_count);
void level_panel_free(LevelPanel *panel);
