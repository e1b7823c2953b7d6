// Words over the scene: the keys, the map's signs, and notices. Draw them between ui_begin() and ui_end().
// `stage` is the game's viewport.
#pragma once

#include "view/scene.h"

// Where a point of the play plane appears in the window, in the canvas's points, and back.
Vec2 hud_project(const SceneShot *shot, Vec2 world);
Vec2 hud_unproject(const SceneShot *shot, Vec2 place);
// How many points a place is into the shot's side of a split screen; 0 if it is not split.
double hud_past_split(const SceneShot *shot, Vec2 place);
// Whether any of a fighter centred at `position` is in the shot. `body` gets its place in the window.
bool hud_shows_fighter(const SceneShot *shot, Vec2 position, Box *body);
// How much to enlarge what was laid out for a stage of 1280 by 720 points.
double hud_zoom(PixelRect stage);

typedef struct {
    const char *keys;   // each word is drawn as a key cap: "A D". Join words with an underscore
    const char *action; // "run"
} KeyHint;

// Along the bottom edge, in as many rows as they need. A row fades while a fighter in the shots is behind it.
void hud_draw_keys(PixelRect stage, const KeyHint *hints, int count, const World *world,
                   const SceneShot *shots, int shot_count);
// One hint. `across` puts its left end (0), middle (0.5) or right end (1) at `place`, as far as the window
// allows.
void hud_draw_key(Vec2 place, double across, KeyHint hint, double zoom, double opacity);
void hud_draw_signs(const SceneShot *shot, const Map *map);
// The line between the shots, if they split the screen.
void hud_draw_divider(const SceneShot *shots, int count);

// One message at the top of the stage. A zeroed Notice shows nothing.
typedef struct {
    char text[sizeof(Error)];
    bool is_error;
    double seconds_left;
} Notice;

// News fades after a few seconds. An error stays until it is clicked or replaced.
void notice_news(Notice *notice, const char *format, ...) PRINTF_LIKE(2);
void notice_error(Notice *notice, const char *format, ...) PRINTF_LIKE(2);
void notice_draw(Notice *notice, PixelRect stage, double dt);
