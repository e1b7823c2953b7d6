// The parts of the match's HUD, and the little pictures that they and the menus share.
#pragma once

#include "view/hud/match.h"

void hud_draw_cards(const World *world, PixelRect stage);
void hud_draw_banner(const Match *match, PixelRect stage);
// Tags over the fighters' heads, markers for those out of view, pickups' names and callouts.
void hud_draw_marks(const MatchHud *hud, const World *world, double blend, const SceneShot *shots,
                    int shot_count);

void icon_heart(Vec2 centre, double radius, Color color);
void icon_star(Vec2 centre, double radius, Color color);
void icon_flag(Vec2 centre, double radius, Color color);
void icon_snowflake(Vec2 centre, double radius, double angle, Color color);
// `direction` is of unit length.
void icon_arrow(Vec2 centre, double radius, Vec2 direction, Color color);
// The fighter's head and hat, on a disc with a rim of the team's colour.
void icon_fighter(Vec2 centre, double radius, int fighter, int team, bool out);
void icon_bar(Box box, double part, Color color);

Color hud_pickup_color(PickupKind kind);
