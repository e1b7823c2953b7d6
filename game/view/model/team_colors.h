// The fighters' colours and hats, for the scene and the HUD alike.
#pragma once

#include "render/color.h"

// Any team from 0 up; there are four colours.
Color team_color(int team);
// Of the team's hatbands, scarves and mittens.
Color trim_color(int team);

// Each fighter has a hat of its own shape, so that colour is not all that tells them apart.
typedef enum { HAT_BOBBLE, HAT_STOCKING, HAT_TOP, HAT_EARS, HAT_COUNT } Hat;

// For the fighter at that index.
Hat fighter_hat(int fighter);
Color skin_color(int fighter);

extern const Color FUR, DARK_CLOTH;
