// The set-up screen: who plays, in which teams, at what, where and for how long.
#include "app/menu_screens.h"
#include "platform/window.h"
#include "view/hud/parts.h"
#include "view/model/team_colors.h"

#include <stdio.h>

static void describe_keys(char help[PAGE_HELP_CAPACITY], const Bindings *bindings, Layout layout) {
    const int(*keys)[BINDINGS_PER_ACTION] = bindings->codes[layout];
    KeyLabel labels[ACTION_COUNT];
    for (int i = 0; i < ACTION_COUNT; i++)
        labels[i] = window_key_label((Key)(keys[i][0] ? keys[i][0] : keys[i][1]));
    snprintf(help, PAGE_HELP_CAPACITY, "%s %s run  ·  %s jump  ·  hold %s to throw", labels[ACTION_LEFT].text,
             labels[ACTION_RIGHT].text, labels[ACTION_JUMP].text, labels[ACTION_THROW].text);
}

static void edit_seat(Page *page, const MenuFrame *frame, int index) {
    Seat *seat = &frame->lineup->seats[index];
    const int teams = mode_teams(frame->lineup->mode), own_team = seat->team % teams;
    const Item item =
        page_item(page, page_row(page, 52, 1), 0, "Left and right: who plays  ·  Enter or A: team");
    if (item.focused && seat->taken && seat->control == CONTROL_PERSON && seat->device < DEVICE_PAD)
        describe_keys(page->help, &frame->preferences->bindings,
                      seat->device == DEVICE_MOUSE ? LAYOUT_MOUSE : LAYOUT_KEYBOARD);
    const Vec2 head = box_centre(box_slice(item.box, 0, 0.13));
    canvas_fill_circle(head, 23 * page->zoom, UI_NIGHT);
    if (seat->taken) {
        const Box chip = box_grow(box_slice(item.box, 0.76, 1), -7 * page->zoom);
        int fighter = 0;
        for (int i = 0; i < index; i++)
            fighter += frame->lineup->seats[i].taken;
        char team[24];
        snprintf(team, sizeof team, "Team %d", own_team + 1);
        icon_fighter(head, 18 * page->zoom, fighter, own_team, false);
        canvas_fill_box(chip, UI_NIGHT, 9 * page->zoom);
        canvas_box(chip, team_color(own_team), 9 * page->zoom, 3 * page->zoom);
        page_text(page, chip, 22, UI_WHITE, 0.5, team);
    }
    const int step = page_stepper(page, item, box_slice(item.box, 0.13, 0.76), seat_title(*seat));
    if (step || (item.accepted && !seat->taken))
        lineup_cycle_seat(frame->lineup, index, step ? step : -1, frame->input);
    else if (item.accepted)
        seat->team = cycle(own_team, 1, teams);
}

static void edit_mode(Page *page, Lineup *lineup) {
    const int step = page_choice(page, "Mode", lineup->mode->title, lineup->mode->help);
    int index = 0;
    while (modes[index] != lineup->mode)
        index++;
    if (step)
        lineup_set_mode(lineup, modes[cycle(index, step, mode_count)]);
}

static void edit_rules(Page *page, const MenuFrame *frame) {
    Lineup *lineup = frame->lineup;
    const Map *map = frame->world->map;
    const int arena_step =
        lineup->rotating
            ? page_choice(page, "Arena", "Each in turn", "Every round moves on to the next arena")
            : page_choice(page, "Arena", property_text(&map->properties, "title", map->name),
                          "It is the one behind this card");
    lineup_cycle_arena(lineup, arena_step);

    char length[24];
    snprintf(length, sizeof length, lineup->rounds == 1 ? "%d round" : "Best of %d", lineup->rounds);
    const int length_step = page_choice(page, "Length", length, lineup->mode->round_help);
    lineup->rounds = 2 * cycle(lineup->rounds / 2, length_step, MAX_ROUNDS / 2 + 1) + 1;
}

MenuRequest menu_setup(Menu *menu, Page *page, const MenuFrame *frame) {
    page_begin(page, (Vec2){540, 644}, PAGE_LEFT);
    page_heading(page, UI_WHITE, "New match");
    const char *problem = lineup_problem(frame->lineup, frame->input);
    const bool start =
        page_button(page, "Start", problem ? problem : "To join with a pad, press its Start button");
    for (int i = 0; i < MAX_FIGHTERS; i++)
        edit_seat(page, frame, i);
    edit_mode(page, frame->lineup);
    edit_rules(page, frame);
    if (page_button(page, "Back", NULL) || page_back(page)) {
        *page->focus = (Focus){0};
        menu_go(menu, SCREEN_TITLE);
    }
    if (page->press.button == PAD_START)
        lineup_join(frame->lineup, (Device)(DEVICE_PAD + page->press.pad));
    return start && !problem ? MENU_START_MATCH : MENU_NOTHING;
}
