#include "app/menu_page.h"

#include "view/hud/parts.h"

#include <stdio.h>

#define PADDING 30.0
#define GAP 8.0
#define ROUNDING 12.0
#define WINDOW_MARGIN 48.0
#define HELP_HEIGHT 30.0
#define DIMMING 0.4
#define SNOW_LUMP_WIDTH 38.0

static void draw_snow_cap(Box card, double zoom) {
    const int lumps = (int)(box_size(card).x / (SNOW_LUMP_WIDTH * zoom));
    const double width = box_size(card).x / lumps;
    for (int layer = 0; layer < 2; layer++) {
        const Color color = layer ? UI_WHITE : color_mix(UI_WHITE, UI_ICE, 0.5);
        const double top = card.min.y - 10 * zoom, shade = (layer ? 0 : 4) * zoom;
        for (int i = 0; i < lumps; i++) {
            const double depth = (16 + 5 * sin(i * 2.4) + 3 * sin(i * 0.9 + 1)) * zoom;
            const Box lump = {{card.min.x + width * i - 4 * zoom, top},
                              {card.min.x + width * (i + 1) + 4 * zoom, card.min.y + depth + shade}};
            canvas_fill_box(lump, color, 16 * zoom);
        }
        canvas_fill_box((Box){{card.min.x, top - 2 * zoom}, {card.max.x, card.min.y + 6 * zoom}}, color,
                        9 * zoom);
    }
}

void page_begin(Page *page, Vec2 size, PagePlace place) {
    const Vec2 room = box_size(page->stage);
    page->zoom = fmin(room.y / 720, room.x / (size.x + 2 * WINDOW_MARGIN));
    const Vec2 half = vec2_scale(size, page->zoom / 2);
    const double edge = half.x + WINDOW_MARGIN * page->zoom;
    page->card = box_around(
        vec2_add(page->stage.min, (Vec2){place == PAGE_LEFT ? edge : room.x / 2, room.y / 2}), half);
    page->free = box_grow(page->card, -PADDING * page->zoom);
    if (place == PAGE_MIDDLE)
        canvas_fill_box(page->stage, color_fade(UI_NIGHT, DIMMING), 0);
    canvas_fill_box(page->card, UI_NIGHT, 2 * ROUNDING * page->zoom);
    draw_snow_cap(page->card, page->zoom);
}

static int step_of(const Page *page, PressMeaning less, PressMeaning more) {
    return (page->press.meaning == more) - (page->press.meaning == less);
}

void page_end(Page *page) {
    const double bottom = page->card.max.y - GAP * page->zoom;
    page_text(page, (Box){{page->free.min.x, bottom - HELP_HEIGHT * page->zoom}, {page->free.max.x, bottom}},
              19, UI_MUTED, 0.5, page->help);
    const int step = step_of(page, PRESS_UP, PRESS_DOWN);
    page->focus->row = (page->focus->row + step + page->rows) % page->rows;
    if (step)
        sounds_play_menu(page->audio, MENU_SOUND_MOVE);
}

Box page_space(Page *page, double height) {
    const Box box = {page->free.min, {page->free.max.x, page->free.min.y + height * page->zoom}};
    page->free.min.y = box.max.y + GAP * page->zoom;
    return box;
}

void page_heading(Page *page, Color color, const char *text) {
    page_text(page, page_space(page, 56), 48, color, 0.5, text);
}

void page_text(const Page *page, Box box, double size, Color color, double across, const char *text) {
    UiText style = {.size = size * page->zoom, .color = color, .anchor = {across, 0.5}};
    style.size *= fmin(1, box_size(box).x / fmax(1, canvas_text_size(style, text).x));
    canvas_text((Vec2){mix(box.min.x, box.max.x, across), box_centre(box).y}, style, text);
}

Box box_slice(Box box, double from, double to) {
    return (Box){{mix(box.min.x, box.max.x, from), box.min.y}, {mix(box.min.x, box.max.x, to), box.max.y}};
}

Box page_row(Page *page, double height, int columns) {
    Focus *focus = page->focus;
    if (focus->row == page->rows++) {
        const int step = columns > 1 ? step_of(page, PRESS_LEFT, PRESS_RIGHT) : 0;
        focus->column = (focus->column < columns ? focus->column + step + columns : 0) % columns;
        if (step)
            sounds_play_menu(page->audio, MENU_SOUND_MOVE);
    }
    return page_space(page, height);
}

static bool clicked(const Page *page, Box box) {
    return page->press.meaning == PRESS_CLICK && box_contains(box, page->mouse);
}

Item page_item(Page *page, Box box, int column, const char *help) {
    Focus *focus = page->focus;
    Item item = {.box = box, .focused = focus->row == page->rows - 1 && focus->column == column};
    if (!item.focused && (clicked(page, box) || (page->mouse_moved && box_contains(box, page->mouse)))) {
        *focus = (Focus){page->rows - 1, column};
        item.focused = true;
        sounds_play_menu(page->audio, MENU_SOUND_MOVE);
    }
    item.accepted = clicked(page, box) || (item.focused && page->press.meaning == PRESS_ACCEPT);
    item.ink = item.focused ? UI_NIGHT : UI_WHITE;
    if (item.focused)
        snprintf(page->help, sizeof page->help, "%s", help ? help : "");
    if (item.accepted)
        sounds_play_menu(page->audio, MENU_SOUND_ACCEPT);
    canvas_fill_box(box, item.focused ? UI_ICE : UI_SLATE, ROUNDING * page->zoom);
    return item;
}

int page_stepper(Page *page, Item item, Box box, const char *value) {
    const double arrow = box_size(box).y / box_size(box).x;
    for (int side = 0; side < 2; side++)
        icon_arrow(box_centre(box_slice(box, side * (1 - arrow), arrow + side * (1 - arrow))), 8 * page->zoom,
                   (Vec2){side ? 1 : -1, 0}, item.focused ? UI_NIGHT : UI_MUTED);
    page_text(page, box_slice(box, arrow, 1 - arrow), PAGE_TEXT_SIZE, item.ink, 0.5, value);
    if (clicked(page, box))
        return clicked(page, box_slice(box, 0, 1.3 * arrow)) ? -1 : 1;
    const int step = item.focused ? step_of(page, PRESS_LEFT, PRESS_RIGHT) : 0;
    if (step)
        sounds_play_menu(page->audio, MENU_SOUND_CHANGE);
    return step;
}

static bool button(Page *page, Box box, int column, const char *label, const char *help) {
    const Item item = page_item(page, box, column, help);
    page_text(page, box_slice(box, 0.04, 0.96), PAGE_TEXT_SIZE, item.ink, 0.5, label);
    return item.accepted;
}

bool page_button(Page *page, const char *label, const char *help) {
    return button(page, page_row(page, PAGE_ROW_HEIGHT, 1), 0, label, help);
}

int page_choice(Page *page, const char *label, const char *value, const char *help) {
    const Item item = page_item(page, page_row(page, PAGE_ROW_HEIGHT, 1), 0, help);
    page_text(page, box_slice(item.box, 0.035, 0.45), PAGE_TEXT_SIZE, item.ink, 0, label);
    const int step = page_stepper(page, item, box_slice(item.box, 0.45, 1), value);
    return step ? step : item.accepted;
}

int page_buttons(Page *page, const char *const *labels, int count) {
    Box row = page_row(page, PAGE_ROW_HEIGHT, count);
    row.max.x += GAP * page->zoom;
    int pressed = -1;
    for (int i = 0; i < count; i++) {
        Box box = box_slice(row, (double)i / count, (i + 1.0) / count);
        box.max.x -= GAP * page->zoom;
        if (button(page, box, i, labels[i], NULL))
            pressed = i;
    }
    return pressed;
}

bool page_back(const Page *page) {
    if (page->press.meaning == PRESS_BACK)
        sounds_play_menu(page->audio, MENU_SOUND_BACK);
    return page->press.meaning == PRESS_BACK;
}
