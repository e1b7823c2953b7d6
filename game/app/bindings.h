// Which keys and pad buttons do what.
#pragma once

#include "platform/keys.h"

typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_JUMP,
    ACTION_DUCK,
    ACTION_THROW,
    ACTION_SCOOP,
    ACTION_AIM_UP, // these two tilt the assisted aim of someone without a mouse or a stick
    ACTION_AIM_DOWN,
    ACTION_DASH,
    ACTION_SLIDE,
    ACTION_COUNT
} Action;

// Two people can share the keyboard, and all pads share one layout.
typedef enum { LAYOUT_MOUSE, LAYOUT_KEYBOARD, LAYOUT_PAD, LAYOUT_COUNT } Layout;

enum { BINDINGS_PER_ACTION = 2 };

typedef struct {
    // A PadButton in LAYOUT_PAD and a Key in the others. Zero is unbound.
    int codes[LAYOUT_COUNT][ACTION_COUNT][BINDINGS_PER_ACTION];
} Bindings;

typedef struct {
    const char *name;  // in the preferences file
    const char *title; // on screen
} BindingName;

extern const BindingName action_names[ACTION_COUNT], layout_names[LAYOUT_COUNT];

Bindings bindings_default(void);

// Escape, Tab, F1, F11 and Start belong to the program, and cannot be bound.
bool binding_is_reserved(Layout layout, int code);
// Whatever had this code before takes the code that it replaces, so no key does two things.
void bindings_set(Bindings *bindings, Layout layout, Action action, int slot, int code);

// Unbinds the default keys of the dash and the slide that also do something else. A file may have given them
// other work without naming these two.
void bindings_drop_clashing_defaults(Bindings *bindings);

typedef struct {
    Layout layout;
    Action action;
    int slot;
} BindingPlace;

// Finds the first binding outside `layout` that differs. Such a change is another player's to agree to.
bool bindings_differ_elsewhere(const Bindings *a, const Bindings *b, Layout layout, BindingPlace *place);

// key_name() or pad_button_name(), and their inverses.
const char *binding_name(Layout layout, int code);
bool binding_find(Layout layout, const char *name, int *code);
