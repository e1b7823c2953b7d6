// The race's clock, and the strip that shows the course, the wall and the best run.
#include "ui/ui.h"
#include "view/hud/parts.h"
#include "view/modes/parts.h"

#include <stdio.h>

static const double DANGER_GAP = 6; // from the wall

static double best_seconds(const Race *race) {
    return race->best.seconds[SPLIT_COUNT - 1];
}

void race_clock(const World *world, ClockText *text) {
    const Race *race = race_of(world);
    snprintf(text->time, sizeof text->time, "%s", race_time(race->seconds).text);
    if (best_seconds(race) > 0)
        snprintf(text->caption, sizeof text->caption, "Best %s", race_time(best_seconds(race)).text);
    else if (world->match.setup.rounds > 1)
        snprintf(text->caption, sizeof text->caption, "Round %d", world->match.round);
    for (int i = 0; i < world->fighter_count; i++)
        text->hurry |= match_is_live(&world->match) && !world->fighters[i].out &&
                       world->match.setup.fighters[i].control == CONTROL_PERSON &&
                       fabs(world->fighters[i].pose.position.x - race->wall.position.x) < DANGER_GAP;
}

void race_results(const World *world, int fighter, Statistic columns[RESULT_COLUMNS]) {
    const Race *race = race_of(world);
    const Racer *racer = &race->racers[fighter];
    const char *title = world->match.setup.rounds > 1 ? "Last race" : "Race";
    const Statistic run = racer->seconds > 0
                              ? statistic(title, "%s", race_time(racer->seconds).text)
                              : statistic(title, "%.0f%%", floor(100 * racer->furthest / race->length));
    const Statistic slid = statistic("Distance slid", "%.0f", world->fighters[fighter].tally.slid);
    if (match_has_rivals(&world->match)) {
        columns[1] = run;
        columns[3] = slid;
        return;
    }
    const double best = best_seconds(race);
    columns[0] = run;
    columns[1] = statistic("Best before", "%s", best > 0 ? race_time(best).text : "-");
    columns[2] =
        statistic("Difference", best > 0 && racer->seconds > 0 ? "%+.2f s" : "-", racer->seconds - best);
    columns[3] = slid;
}

static void draw_best(const Strip *strip, const World *world, const Race *race) {
    const double distance = race_distance_after(race, &race->best, race->seconds);
    icon_star(strip_place(strip, race->start.x + race->way * distance), 8 * strip->zoom, UI_AMBER);
    // The splits say little of how the first part began.
    if (!match_is_live(&world->match) || race->racers[0].splits.seconds[0] == 0)
        return;
    const double behind = race->seconds - race_seconds_to(race, &race->best, race->racers[0].furthest);
    char text[48];
    snprintf(text, sizeof text, "%.1f s %s", fabs(behind), behind > 0 ? "behind" : "ahead");
    strip_caption(strip, 0, behind > 0 ? UI_ROSE : UI_MINT, text);
}

static void draw_finish(Vec2 centre, double zoom) {
    const double side = 4 * zoom;
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 2; column++) {
            const Vec2 corner = {centre.x + side * (column - 1), centre.y + side * (row - 2)};
            canvas_fill_box((Box){corner, {corner.x + side, corner.y + side}},
                            (row + column) % 2 ? UI_SLATE : UI_WHITE, 0);
        }
}

void hud_draw_race(const HudFrame *frame) {
    const Race *race = race_of(frame->world);
    const Strip strip =
        strip_draw(frame->stage, fmin(race->start.x, race->finish.x), fmax(race->start.x, race->finish.x));
    const Box buried =
        box_between(strip_place(&strip, race->start.x), strip_place(&strip, race->wall.position.x));
    canvas_fill_box(box_grow(buried, 5 * strip.zoom), UI_WHITE, 5 * strip.zoom);
    draw_finish(strip_place(&strip, race->finish.x), strip.zoom);
    if (best_seconds(race) > 0)
        draw_best(&strip, frame->world, race);
    strip_draw_fighters(&strip, frame->world, frame->blend);
}
