// The menu's state, and its screens. Each fills a page.
#pragma once

#include "app/menu.h"
#include "app/menu_page.h"

struct Menu {
    Screen screen;
    Screen under_options;
    Focus focus[SCREEN_RESULTS + 1];
    MenuInput input;
    double age; // seconds on this screen

    Layout layout;  // on the keys screen
    bool listening; // for the key to bind to the focused slot
    bool asking;    // whether to take `proposed`, which changes the other player's keys too
    Bindings proposed;
    Focus question_focus;
};

// Moves to a screen from another, and keeps the focus that it had.
void menu_go(Menu *menu, Screen screen);

MenuRequest menu_setup(Menu *menu, Page *page, const MenuFrame *frame);
void menu_options(Menu *menu, Page *page, Preferences *preferences);
void menu_keys(Menu *menu, Page *page, Bindings *bindings);
MenuRequest menu_results(Menu *menu, Page *page, const World *world);

static inline int cycle(int value, int step, int count) {
    return (value + step + count) % count;
}
