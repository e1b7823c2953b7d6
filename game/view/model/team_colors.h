// The teams' colours, for the scene and the HUD alike.
#pragma once

#include "render/color.h"

// Any team from 0 up; there are four colours.
Color team_color(int team);
// For the fighter at that index.
Color skin_color(int fighter);
