#include "app/menu_screens.h"

#include "core/memory.h"
#include "view/hud/parts.h"

// Whoever is still hammering the buttons at a match's end should not skip its results.
#define RESULTS_DEAF_SECONDS 0.5

Menu *menu_create(void) {
    Menu *menu = memory_new(1, sizeof *menu);
    menu->screen = SCREEN_TITLE;
    return menu;
}

void menu_destroy(Menu *menu) {
    free(menu);
}

Screen menu_screen(const Menu *menu) {
    return menu->screen;
}

void menu_go(Menu *menu, Screen screen) {
    menu->screen = screen;
    menu->age = 0;
    menu->listening = false;
}

void menu_open(Menu *menu, Screen screen) {
    menu_go(menu, screen);
    menu->focus[screen] = (Focus){0};
    menu->input = (MenuInput){0};
}

static void offer_options(Menu *menu, Page *page) {
    if (page_button(page, "Options", "Sound, picture and keys")) {
        menu->under_options = menu->screen;
        menu->focus[SCREEN_OPTIONS] = (Focus){0};
        menu_go(menu, SCREEN_OPTIONS);
    }
}

static void draw_logo(Page *page, double time) {
    const Box heads = page_space(page, 84);
    for (int i = 0; i < MAX_FIGHTERS; i++) {
        Vec2 place = box_centre(box_slice(heads, 0.1 + 0.2 * i, 0.3 + 0.2 * i));
        place.y += (16 - 8 * fabs(sin(2.2 * time - 0.7 * i))) * page->zoom;
        icon_fighter(place, 32 * page->zoom, i, i, false);
    }
    Box name = page_space(page, 84);
    page_text(page, name, 96, color_mix(UI_SLATE, UI_ICE, 0.7), 0.5, "Snowfight");
    name.max.y -= 10 * page->zoom;
    page_text(page, name, 96, UI_WHITE, 0.5, "Snowfight");
    const Box motto = page_space(page, 44);
    page_text(page, motto, 22, UI_MUTED, 0.5, "Scoop. Aim. Let fly.");
    for (int side = -1; side <= 1; side += 2)
        icon_snowflake((Vec2){box_centre(motto).x + side * 112 * page->zoom, box_centre(motto).y},
                       12 * page->zoom, side * 0.4 * time, UI_ICE);
}

static MenuRequest menu_title(Menu *menu, Page *page, const MenuFrame *frame) {
    page_begin(page, (Vec2){460, 528}, PAGE_LEFT);
    draw_logo(page, frame->preferences->reduced_motion ? 0 : menu->age);
    if (page_button(page, "Play", "One to four fighters, people or bots") || page->press.button == PAD_START)
        menu_go(menu, SCREEN_SETUP);
    offer_options(menu, page);
    const bool demo = page_button(page, "Camera demo", "A walk through what the camera can do");
    const bool quit = page_button(page, "Quit", NULL);
    if (page_back(page))
        page->focus->row = page->rows - 1;
    return demo ? MENU_GO_TO_DEMO : quit ? MENU_QUIT : MENU_NOTHING;
}

static MenuRequest menu_pause(Menu *menu, Page *page) {
    page_begin(page, (Vec2){400, 404}, PAGE_MIDDLE);
    page_heading(page, UI_WHITE, "Paused");
    if (page_button(page, "Resume", NULL) || page_back(page) || page->press.button == PAD_START)
        menu_go(menu, SCREEN_MATCH);
    const bool restart = page_button(page, "Restart", "The same fighters, from round one");
    offer_options(menu, page);
    const bool setup = page_button(page, "New match", "Change the fighters or the arena");
    const bool title = page_button(page, "Quit to title", NULL);
    if (setup || title)
        menu_go(menu, setup ? SCREEN_SETUP : SCREEN_TITLE);
    return restart ? MENU_START_MATCH : setup || title ? MENU_LEAVE_MATCH : MENU_NOTHING;
}

static MenuRequest show_screen(Menu *menu, Page *page, const MenuFrame *frame) {
    switch (menu->screen) {
    case SCREEN_SETUP:
        return menu_setup(menu, page, frame);
    case SCREEN_PAUSE:
        return menu_pause(menu, page);
    case SCREEN_OPTIONS:
        menu_options(menu, page, frame->preferences);
        return MENU_NOTHING;
    case SCREEN_KEYS:
        menu_keys(menu, page, &frame->preferences->bindings);
        return MENU_NOTHING;
    case SCREEN_RESULTS:
        return menu_results(menu, page, frame->world);
    default:
        return menu_title(menu, page, frame);
    }
}

MenuRequest menu_frame(Menu *menu, const MenuFrame *frame) {
    if (menu->screen == SCREEN_MATCH)
        return MENU_NOTHING;
    const Input *input = frame->input;
    Page page = {.focus = &menu->focus[menu->screen],
                 .press = menu_input_next(&menu->input, input, frame->dt),
                 .mouse_moved = input->mouse_inside && vec2_length(input->mouse_motion) > 0,
                 .audio = frame->audio,
                 .stage = ui_from_pixels(frame->stage)};
    if (menu->screen == SCREEN_RESULTS && menu->age < RESULTS_DEAF_SECONDS)
        page.press = (Press){0};
    page.mouse =
        vec2_scale(page.press.meaning == PRESS_CLICK ? page.press.mouse : input->mouse, 1 / ui_scale());
    menu->age += frame->dt;

    canvas_clip(page.stage);
    const MenuRequest request = show_screen(menu, &page, frame);
    page_end(&page);
    canvas_unclip();
    if (request == MENU_START_MATCH)
        menu_open(menu, SCREEN_MATCH);
    return request;
}
