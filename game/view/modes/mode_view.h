// What a mode shows beyond the usual scene and HUD. A mode with no row in mode_view.c, or a member left NULL,
// shows nothing more.
#pragma once

#include "view/actors/stage.h"
#include "view/hud/hud.h"

typedef struct {
    char time[24], caption[48];
    bool hurry;
} ClockText;

// One fighter's figure in a column of the results.
typedef struct {
    const char *title;
    char text[24];
} Statistic;

enum { RESULT_COLUMNS = 4 };

// A flag to point at while it is out of view.
typedef struct {
    Vec2 position;
    int team;
    int carrier; // who needs no marker of their own, or NOBODY
} Landmark;

enum { MOST_LANDMARKS = 2 };

typedef struct {
    const World *world;
    double blend;
    PixelRect stage;
} HudFrame;

typedef struct {
    const GameMode *mode;
    void (*stage)(const Stage *stage);
    void (*hud)(const HudFrame *frame);
    // These two change what the HUD would say: on the clock, and a fighter's place, from 1, instead of
    // points.
    void (*clock)(const World *world, ClockText *text);
    int (*place)(const World *world, int fighter);
    // Changes the columns of the results screen.
    void (*results)(const World *world, int fighter, Statistic columns[RESULT_COLUMNS]);
    // Returns how many it filled.
    int (*landmarks)(const World *world, double blend, Landmark landmarks[MOST_LANDMARKS]);
} ModeView;

const ModeView *mode_view(const World *world);

Statistic statistic(const char *title, const char *format, ...) PRINTF_LIKE(2);
