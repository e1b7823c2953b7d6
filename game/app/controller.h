// Turns one person's keys, mouse or pad into a fighter's commands.
//
// Frames and ticks run at different rates. controller_read() takes each frame's input, and
// controller_command() gives each tick's command; a press waits for a tick, so none is lost.
#pragma once

#include "app/bindings.h"
#include "app/lineup.h"
#include "sim/world.h"

static inline Layout device_layout(Device device) {
    return device >= DEVICE_PAD ? LAYOUT_PAD : device == DEVICE_MOUSE ? LAYOUT_MOUSE : LAYOUT_KEYBOARD;
}

typedef struct {
    bool held;    // since a press that this controller saw: a click on a menu throws nothing
    bool pending; // a press that no tick has been given yet
    bool given;   // what the last tick was given
} Button;

// Start as `(Controller){.devices = ...}`.
typedef struct {
    unsigned devices; // a mask of 1 << Device
    Device active;    // the one last used, which does the aiming
    double run;
    Button jump, duck, charge, scoop, dash, slide;
    Vec2 stick;  // the direction that the right stick aims in, or zero
    double turn; // 1 while aiming up, -1 while aiming down
    double tilt; // radians above the assisted aim
} Controller;

void controller_read(Controller *controller, const Bindings *bindings, const Input *input);
// Forgets all that is held or waiting for a tick.
void controller_let_go(Controller *controller);
bool controller_aims_with_mouse(const Controller *controller);
// `pointer` is the world point under the mouse. Without mouse or stick, aim is at the nearest rival ahead.
Command controller_command(Controller *controller, const World *world, int fighter, Vec2 pointer);
