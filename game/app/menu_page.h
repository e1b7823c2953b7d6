// A menu page is a snow-capped card, filled from the top with rows of items. One item has the focus:
// the directions move it, and so does the mouse. Sizes are those of a window of 1280 by 720 points.
#pragma once

#include "app/menu_input.h"
#include "ui/ui.h"
#include "view/sound/sounds.h"

enum { PAGE_HELP_CAPACITY = 160 };

typedef struct {
    int row, column;
} Focus;

typedef struct {
    Focus *focus;
    Press press;
    bool mouse_moved;
    Vec2 mouse; // in points
    Audio *audio;
    Box stage;

    double zoom;
    Box card, free; // `free` is what the rows so far have left
    int rows;
    char help[PAGE_HELP_CAPACITY]; // for the focused item
} Page;

// A card on the left leaves the scene to be watched, and one in the middle dims it.
typedef enum { PAGE_LEFT, PAGE_MIDDLE } PagePlace;

void page_begin(Page *page, Vec2 size, PagePlace place);
// Writes the focused item's help, and moves the focus up or down.
void page_end(Page *page);

// Takes room for something that cannot be focused.
Box page_space(Page *page, double height);
void page_heading(Page *page, Color color, const char *text);
// Shrinks the text to fit the box. `across` aligns it from left (0) to right (1).
void page_text(const Page *page, Box box, double size, Color color, double across, const char *text);
// The part of a box between two fractions of its width.
Box box_slice(Box box, double from, double to);

typedef struct {
    Box box;
    bool focused, accepted;
    Color ink;
} Item;

// Starts a row that can be focused.
Box page_row(Page *page, double height, int columns);
// An empty button in the present row.
Item page_item(Page *page, Box box, int column, const char *help);
// A value between two arrows, inside an item. Returns the step that was asked for: -1, 0 or 1.
int page_stepper(Page *page, Item item, Box box, const char *value);

// Whole rows.
bool page_button(Page *page, const char *label, const char *help);
int page_choice(Page *page, const char *label, const char *value, const char *help);
// Returns the button that was pressed, or -1.
int page_buttons(Page *page, const char *const *labels, int count);

// True for Escape, B and the like.
bool page_back(const Page *page);

#define PAGE_ROW_HEIGHT 46.0
#define PAGE_TEXT_SIZE 26.0
