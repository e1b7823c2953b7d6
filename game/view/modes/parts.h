// The modes' own pictures, and what they share.
#pragma once

#include "sim/modes/avalanche.h"
#include "sim/modes/flag.h"
#include "view/modes/mode_view.h"

void stage_race(const Stage *stage);
void hud_draw_race(const HudFrame *frame);
void race_clock(const World *world, ClockText *text);
void race_results(const World *world, int fighter, Statistic columns[RESULT_COLUMNS]);

void stage_flags(const Stage *stage);
void hud_draw_flags(const HudFrame *frame);
void flag_results(const World *world, int fighter, Statistic columns[RESULT_COLUMNS]);
int flag_landmarks(const World *world, double blend, Landmark landmarks[MOST_LANDMARKS]);

// A strip under the clock that stands for the whole map, from one x to another.
typedef struct {
    Box bar; // in points
    double zoom;
    double from, to;
} Strip;

Strip strip_draw(PixelRect stage, double from, double to);
Vec2 strip_place(const Strip *strip, double x);
// People are drawn larger, and over the bots.
void strip_draw_fighters(const Strip *strip, const World *world, double blend);
// A line of words under it.
void strip_caption(const Strip *strip, int row, Color color, const char *text);
