// The results screen: who won, how everyone threw, and the awards.
#include "app/awards.h"
#include "app/menu_screens.h"
#include "view/hud/parts.h"
#include "view/modes/mode_view.h"

#include <stdio.h>

#define ROW_HEIGHT 44.0
#define AWARD_HEIGHT 74.0
#define NAME_PART 0.36

static Box column(Box row, int index) {
    const double width = (1 - NAME_PART) / RESULT_COLUMNS;
    return box_slice(row, NAME_PART + width * index, NAME_PART + width * (index + 1));
}

static void fill_columns(const World *world, int index, Statistic columns[RESULT_COLUMNS]) {
    const Match *match = &world->match;
    const Tally tally = world->fighters[index].tally;
    const int team = world->fighters[index].team;
    const bool alone = !match_has_rivals(match);
    columns[0] = alone ? statistic("Score", "%d", match->points[team])
                       : statistic("Rounds", "%d", match->rounds_won[team]);
    columns[1] =
        alone ? statistic("Throws", "%d", tally.throws) : statistic("Knock-outs", "%d", tally.knockouts);
    columns[2] = statistic("Hits", "%d", tally.hits);
    columns[3] =
        statistic("Accuracy", "%.0f%%", tally.throws ? fmin(100, 100.0 * tally.hits / tally.throws) : 0);
    if (mode_view(world)->results)
        mode_view(world)->results(world, index, columns);
}

static void draw_fighter(Page *page, const World *world, int index) {
    const Fighter *fighter = &world->fighters[index];
    const Match *match = &world->match;
    const bool won = fighter->team == match->winner;
    const Box row = page_space(page, ROW_HEIGHT);
    if (won)
        canvas_box(row, UI_AMBER, 12 * page->zoom, 2 * page->zoom);
    icon_fighter(box_centre(box_slice(row, 0, 0.09)), 16 * page->zoom, index, fighter->team, false);
    page_text(page, box_slice(row, 0.09, NAME_PART), PAGE_TEXT_SIZE, won ? UI_AMBER : UI_WHITE, 0,
              match->setup.fighters[index].name);

    Statistic columns[RESULT_COLUMNS];
    fill_columns(world, index, columns);
    for (int i = 0; i < RESULT_COLUMNS; i++)
        page_text(page, column(row, i), PAGE_TEXT_SIZE, UI_WHITE, 0.5, columns[i].text);
}

static void draw_winners(Page *page, const World *world) {
    const Match *match = &world->match;
    int winners = 0, first = 0;
    for (int i = 0; i < world->fighter_count; i++)
        if (world->fighters[i].team == match->winner && winners++ == 0)
            first = i;
    const Vec2 centre = box_centre(page_space(page, 70));
    icon_fighter((Vec2){centre.x, centre.y + 6 * page->zoom}, 32 * page->zoom, first,
                 world->fighters[first].team, false);
    for (int i = -2; i <= 2; i++)
        if (i != 0)
            icon_star((Vec2){centre.x + (i * 34 + (i > 0 ? 24 : -24)) * page->zoom,
                             centre.y + (4 + 4 * abs(i)) * page->zoom},
                      (20 - 5 * abs(i)) * page->zoom, UI_AMBER);
    char text[sizeof match->winner_name + 16];
    snprintf(text, sizeof text, "%s %s!", match->winner_name, winners > 1 ? "win" : "wins");
    page_heading(page, UI_WHITE,
                 !match_has_rivals(match) ? match->verdict[0] ? match->verdict : "Time is up" : text);
}

static void draw_award(const Page *page, Box box, const Award *award, const World *world) {
    const double zoom = page->zoom, middle = box_centre(box).y, text_left = box.min.x + 54 * zoom;
    canvas_fill_box(box, color_fade(UI_WHITE, 0.08), 12 * zoom);
    icon_fighter((Vec2){box.min.x + 28 * zoom, middle + 3 * zoom}, 16 * zoom, award->fighter,
                 world->fighters[award->fighter].team, false);
    const double right = box.max.x - 6 * zoom;
    char words[NAME_CAPACITY + sizeof award->feat];
    snprintf(words, sizeof words, "%s %s", world->match.setup.fighters[award->fighter].name, award->feat);
    page_text(page, (Box){{text_left, middle - 28 * zoom}, {right, middle + 2 * zoom}}, 24, UI_AMBER, 0,
              award->title);
    page_text(page, (Box){{text_left, middle + 2 * zoom}, {right, middle + 26 * zoom}}, 18, UI_WHITE, 0,
              words);
}

static void draw_awards(Page *page, const Award *awards, int count, const World *world) {
    const Box row = page_space(page, AWARD_HEIGHT);
    const double share = 1.0 / MOST_AWARDS, gap = 0.006, first = (1 - count * share) / 2;
    for (int i = 0; i < count; i++)
        draw_award(page, box_slice(row, first + i * share + gap, first + (i + 1) * share - gap), &awards[i],
                   world);
}

MenuRequest menu_results(Menu *menu, Page *page, const World *world) {
    Award awards[MOST_AWARDS];
    const int award_count = awards_give(world->fighters, world->fighter_count, awards);
    page_begin(
        page,
        (Vec2){780, 292 + (ROW_HEIGHT + 8) * world->fighter_count + (award_count ? AWARD_HEIGHT + 8 : 0)},
        PAGE_MIDDLE);
    draw_winners(page, world);
    Statistic columns[RESULT_COLUMNS];
    fill_columns(world, 0, columns);
    const Box head = page_space(page, 22);
    for (int i = 0; i < RESULT_COLUMNS; i++)
        page_text(page, column(head, i), 19, UI_MUTED, 0.5, columns[i].title);
    for (int i = 0; i < world->fighter_count; i++)
        draw_fighter(page, world, i);
    if (award_count)
        draw_awards(page, awards, award_count, world);
    page_space(page, 6);

    enum { REMATCH, NEW_MATCH, TITLE, BUTTONS };
    const int pressed = page_buttons(page, (const char *[]){"Rematch", "New match", "Title"}, BUTTONS);
    if (pressed == REMATCH || page->press.button == PAD_START)
        return MENU_START_MATCH;
    if (pressed < 0 && !page_back(page))
        return MENU_NOTHING;
    menu_go(menu, pressed == TITLE ? SCREEN_TITLE : SCREEN_SETUP);
    return MENU_LEAVE_MATCH;
}
