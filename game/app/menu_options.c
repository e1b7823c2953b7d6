// The options screen, and the keys screen behind it.
#include "app/menu_screens.h"
#include "platform/window.h"

#include <stdio.h>

enum { VOLUME_STEP = 10, FIRST_ACTION_ROW = 1 };
// Someone with only a pad cannot press Escape to stop waiting for a key.
#define LISTEN_SECONDS 6.0

static void toggle(Page *page, const char *label, bool *value, const char *help) {
    if (page_choice(page, label, *value ? "On" : "Off", help))
        *value = !*value;
}

void menu_options(Menu *menu, Page *page, Preferences *preferences) {
    static const char *const qualities[] = {
        [QUALITY_AUTO] = "Automatic", [QUALITY_LOW] = "Low", [QUALITY_HIGH] = "High"};
    page_begin(page, (Vec2){560, 458}, PAGE_MIDDLE);
    page_heading(page, UI_WHITE, "Options");

    char volume[16];
    snprintf(volume, sizeof volume, "%d%%", preferences->volume);
    const int louder = page_choice(page, "Volume", volume, NULL);
    preferences->volume = (int)clamp(preferences->volume + VOLUME_STEP * louder, 0, 100);
    toggle(page, "Reduced motion", &preferences->reduced_motion, "Calms the camera's shake, lead and zoom");
    toggle(page, "Fullscreen", &preferences->fullscreen, "F11 does this too");
    const int finer =
        page_choice(page, "Quality", qualities[preferences->quality], "Automatic is high on a graphics card");
    preferences->quality = (Quality)cycle((int)preferences->quality, finer, COUNT_OF(qualities));

    if (page_button(page, "Keys and buttons", "See them, and choose your own")) {
        menu->focus[SCREEN_KEYS] = (Focus){0};
        menu_go(menu, SCREEN_KEYS);
    }
    if (page_button(page, "Back", NULL) || page_back(page))
        menu_go(menu, menu->under_options);
}

static void propose(Menu *menu, Bindings *bindings, const Bindings *proposed) {
    BindingPlace place;
    menu->asking = bindings_differ_elsewhere(bindings, proposed, menu->layout, &place);
    menu->question_focus = (Focus){0};
    *(menu->asking ? &menu->proposed : bindings) = *proposed;
}

static void ask_about_other_keys(Menu *menu, Page *page, Bindings *bindings, BindingPlace place) {
    const Key lost = (Key)bindings->codes[place.layout][place.action][place.slot];
    const Key given = (Key)menu->proposed.codes[place.layout][place.action][place.slot];
    page->focus = &menu->question_focus;
    page_begin(page, (Vec2){620, 270}, PAGE_MIDDLE);
    page_heading(page, UI_WHITE, "The other player's key");
    char text[PAGE_HELP_CAPACITY];
    snprintf(text, sizeof text, "\"%s\" has %s for %s,", layout_names[place.layout].title,
             window_key_label(lost).text, action_names[place.action].title);
    page_text(page, page_space(page, 26), 24, UI_WHITE, 0.5, text);
    snprintf(text, sizeof text, "and would get %s in its place.",
             given ? window_key_label(given).text : "no key");
    page_text(page, page_space(page, 34), 24, UI_WHITE, 0.5, text);
    const int pressed = page_buttons(page, (const char *[]){"Change nothing", "Change both"}, 2);
    if (pressed == 1)
        *bindings = menu->proposed;
    menu->asking = pressed < 0 && !page_back(page);
}

// Takes the press, whatever it is, so that it does not also work the menu.
static void take_binding(Menu *menu, Page *page, Bindings *bindings) {
    const Press press = page->press;
    const int code = menu->layout == LAYOUT_PAD ? (int)press.button : (int)press.key;
    const bool erase = press.key == KEY_DELETE || press.key == KEY_BACKSPACE;
    if (erase || (code && !binding_is_reserved(menu->layout, code))) {
        Bindings proposed = *bindings;
        bindings_set(&proposed, menu->layout, (Action)(page->focus->row - FIRST_ACTION_ROW),
                     page->focus->column, erase ? 0 : code);
        propose(menu, bindings, &proposed);
        sounds_play_menu(page->audio, MENU_SOUND_CHANGE);
    }
    menu->listening = !press.key && !press.button && menu->age < LISTEN_SECONDS;
    menu->input.held = page->press = (Press){0};
    page->mouse_moved = false;
}

static void edit_action(Menu *menu, Page *page, const Bindings *bindings, Action action) {
    const Box row = page_row(page, 34, BINDINGS_PER_ACTION);
    page_text(page, box_slice(row, 0.03, 0.3), 24, UI_WHITE, 0, action_names[action].title);
    for (int slot = 0; slot < BINDINGS_PER_ACTION; slot++) {
        const int code = bindings->codes[menu->layout][action][slot];
        const Item item = page_item(page, box_slice(row, 0.3 + 0.356 * slot, 0.644 + 0.356 * slot), slot,
                                    menu->listening ? "Escape keeps it, and Delete clears it"
                                                    : "Choose this, then press what should do it");
        const KeyLabel key = window_key_label(menu->layout == LAYOUT_PAD ? KEY_NONE : (Key)code);
        const char *name = !code                        ? "–"
                           : menu->layout == LAYOUT_PAD ? binding_name(LAYOUT_PAD, code)
                                                        : key.text;
        if (item.focused && menu->listening) {
            canvas_fill_box(item.box, UI_AMBER, 12 * page->zoom);
            name = menu->layout == LAYOUT_PAD ? "Press a button" : "Press a key";
        }
        page_text(page, box_slice(item.box, 0.04, 0.96), 22, item.ink, 0.5, name);
        if (item.accepted) {
            menu->listening = true;
            menu->age = 0;
        }
    }
}

static void reset_layout(Menu *menu, Bindings *bindings) {
    const Bindings defaults = bindings_default();
    Bindings proposed = *bindings;
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (int slot = 0; slot < BINDINGS_PER_ACTION; slot++)
            bindings_set(&proposed, menu->layout, action, slot, defaults.codes[menu->layout][action][slot]);
    propose(menu, bindings, &proposed);
}

void menu_keys(Menu *menu, Page *page, Bindings *bindings) {
    if (menu->listening)
        take_binding(menu, page, bindings);
    BindingPlace place;
    if (menu->asking && bindings_differ_elsewhere(bindings, &menu->proposed, menu->layout, &place)) {
        ask_about_other_keys(menu, page, bindings, place);
        return;
    }
    page_begin(page, (Vec2){620, 662}, PAGE_MIDDLE);
    page_heading(page, UI_WHITE, "Keys and buttons");
    const int step =
        page_choice(page, "For", layout_names[menu->layout].title, "Two people can share the keyboard");
    menu->layout = (Layout)cycle((int)menu->layout, step, LAYOUT_COUNT);
    for (Action action = 0; action < ACTION_COUNT; action++)
        edit_action(menu, page, bindings, action);

    const int pressed = page_buttons(page, (const char *[]){"Back", "Reset these"}, 2);
    if (pressed == 0 || page_back(page))
        menu_go(menu, SCREEN_OPTIONS);
    if (pressed == 1)
        reset_layout(menu, bindings);
}
