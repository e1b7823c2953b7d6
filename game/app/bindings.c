#include "app/bindings.h"

const BindingName action_names[ACTION_COUNT] = {
    {"left", "Run left"},    {"right", "Run right"}, {"jump", "Jump"},     {"duck", "Duck"},
    {"throw", "Throw"},      {"scoop", "Scoop"},     {"aim_up", "Aim up"}, {"aim_down", "Aim down"},
    {"dash", "Dash, catch"}, {"slide", "Slide"},
};

const BindingName layout_names[LAYOUT_COUNT] = {
    {"keys_and_mouse", "Keys and mouse"}, {"keys_only", "Keys only"}, {"pad", "Pad"}};

Bindings bindings_default(void) {
    return (Bindings){{
        [LAYOUT_MOUSE] = {[ACTION_LEFT] = {KEY_A},
                          [ACTION_RIGHT] = {KEY_D},
                          [ACTION_JUMP] = {KEY_SPACE, KEY_W},
                          [ACTION_DUCK] = {KEY_S},
                          [ACTION_THROW] = {KEY_MOUSE_LEFT},
                          [ACTION_SCOOP] = {KEY_MOUSE_RIGHT, KEY_E},
                          [ACTION_DASH] = {KEY_LEFT_SHIFT, KEY_Q},
                          [ACTION_SLIDE] = {KEY_C, KEY_LEFT_CONTROL}},
        [LAYOUT_KEYBOARD] = {[ACTION_LEFT] = {KEY_LEFT},
                             [ACTION_RIGHT] = {KEY_RIGHT},
                             [ACTION_JUMP] = {KEY_UP},
                             [ACTION_DUCK] = {KEY_DOWN},
                             [ACTION_THROW] = {KEY_PERIOD, KEY_RIGHT_CONTROL},
                             [ACTION_SCOOP] = {KEY_COMMA, KEY_RIGHT_SHIFT},
                             [ACTION_AIM_UP] = {KEY_L},
                             [ACTION_AIM_DOWN] = {KEY_K},
                             [ACTION_DASH] = {KEY_SLASH, KEY_SEMICOLON},
                             [ACTION_SLIDE] = {KEY_M}},
        [LAYOUT_PAD] = {[ACTION_LEFT] = {PAD_STICK_LEFT, PAD_LEFT},
                        [ACTION_RIGHT] = {PAD_STICK_RIGHT, PAD_RIGHT},
                        [ACTION_JUMP] = {PAD_A, PAD_LEFT_BUMPER},
                        [ACTION_DUCK] = {PAD_STICK_DOWN, PAD_DOWN},
                        [ACTION_THROW] = {PAD_RIGHT_TRIGGER, PAD_X},
                        [ACTION_SCOOP] = {PAD_LEFT_TRIGGER, PAD_B},
                        [ACTION_AIM_UP] = {PAD_STICK_UP, PAD_UP},
                        [ACTION_DASH] = {PAD_RIGHT_BUMPER, PAD_RIGHT_THUMB},
                        [ACTION_SLIDE] = {PAD_Y, PAD_LEFT_THUMB}},
    }};
}

bool binding_is_reserved(Layout layout, int code) {
    if (layout == LAYOUT_PAD)
        return code == PAD_START;
    return code == KEY_ESCAPE || code == KEY_TAB || code == KEY_F1 || code == KEY_F11;
}

static bool share_device(Layout a, Layout b) {
    return (a == LAYOUT_PAD) == (b == LAYOUT_PAD);
}

static void replace_code(Bindings *bindings, Layout layout, int old_code, int new_code) {
    for (int action = 0; action < ACTION_COUNT; action++)
        for (int slot = 0; slot < BINDINGS_PER_ACTION; slot++)
            if (bindings->codes[layout][action][slot] == old_code)
                bindings->codes[layout][action][slot] = new_code;
}

void bindings_set(Bindings *bindings, Layout layout, Action action, int slot, int code) {
    int *bound = &bindings->codes[layout][action][slot];
    const int replaced = *bound;
    for (Layout other = 0; code && other < LAYOUT_COUNT; other++)
        if (share_device(layout, other))
            replace_code(bindings, other, code, replaced);
    *bound = code;
}

static int uses_of(const Bindings *bindings, Layout layout, int code) {
    int uses = 0;
    for (Layout other = 0; other < LAYOUT_COUNT; other++)
        for (Action action = 0; action < ACTION_COUNT && share_device(layout, other); action++)
            for (int slot = 0; slot < BINDINGS_PER_ACTION; slot++)
                uses += bindings->codes[other][action][slot] == code;
    return uses;
}

void bindings_drop_clashing_defaults(Bindings *bindings) {
    const Bindings defaults = bindings_default();
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++)
        for (Action action = ACTION_DASH; action <= ACTION_SLIDE; action++)
            for (int slot = 0; slot < BINDINGS_PER_ACTION; slot++) {
                int *code = &bindings->codes[layout][action][slot];
                if (*code == defaults.codes[layout][action][slot] && uses_of(bindings, layout, *code) > 1)
                    *code = 0;
            }
}

bool bindings_differ_elsewhere(const Bindings *a, const Bindings *b, Layout layout, BindingPlace *place) {
    for (Layout other = 0; other < LAYOUT_COUNT; other++)
        for (Action action = 0; action < ACTION_COUNT && other != layout; action++)
            for (int slot = 0; slot < BINDINGS_PER_ACTION; slot++)
                if (a->codes[other][action][slot] != b->codes[other][action][slot]) {
                    *place = (BindingPlace){other, action, slot};
                    return true;
                }
    return false;
}

const char *binding_name(Layout layout, int code) {
    return layout == LAYOUT_PAD ? pad_button_name((PadButton)code) : key_name((Key)code);
}

bool binding_find(Layout layout, const char *name, int *code) {
    Key key = KEY_NONE;
    PadButton button = PAD_NONE;
    const bool found = layout == LAYOUT_PAD ? pad_button_find(name, &button) : key_find(name, &key);
    *code = layout == LAYOUT_PAD ? (int)button : (int)key;
    return found;
}
