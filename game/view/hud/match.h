// What a match shows over the scene: the fighters' cards, the clock, banners, and marks in the world.
#pragma once

#include "view/hud/hud.h"

// Words that float up from where something happened.
typedef struct {
    char text[64];
    Color color;
    Vec2 position;
    double born; // by the world's clock
} Callout;

enum { HUD_MOST_CALLOUTS = 8 };

// Zero it for each new world.
typedef struct {
    Callout callouts[HUD_MOST_CALLOUTS];
    int next_callout;
} MatchHud;

// Call after every world_tick().
void match_hud_notice(MatchHud *hud, const World *world);
// `shots` are those given to scene_draw(), and `blend` what scene_update() was given.
void match_hud_draw(const MatchHud *hud, const World *world, double blend, PixelRect stage,
                    const SceneShot *shots, int shot_count);

typedef struct {
    int hero, victim;         // either may be NOBODY, but not both
    double seconds, progress; // since it began, and from 0 to 1
    KeyHint skip;
} ReplayHud;

// Takes the place of the match's HUD during a replay.
void replay_hud_draw(ReplayHud hud, const Match *match, PixelRect stage);
