// How a map asks to look: the light and colours of its time of day, and what else is in the landscape.
#pragma once

#include "map/map.h"
#include "render/color.h"
#include "view/model/space.h"

typedef struct {
    const char *name;
    Vec3 to_sun;                       // of unit length
    Vec3 sunlight, sky_light, bounced; // red, green and blue: from the sun, from above and from below
    double spotlight;                  // how far characters are lit by white light instead, 0 to 1

    Color zenith, mid_sky, horizon, cloud;
    Color sun, sun_glow;
    Vec2 sun_place;   // in half view heights from the view's centre
    double starlight; // 0 by day, 1 at night
    bool lamps_lit;

    Color near_haze, far_haze;
    Color stone, other_stone, deep_rock, shadow;

    bool village;       // there are cottages
    double water_level; // -INFINITY for none
} Theme;

// From the map's properties: "theme" (day, dusk or night; anything else is day), "scenery" and "water".
Theme theme_of(const Map *map);

extern const Color SNOW, ICE, WOOD, DARK_WOOD, PINE, IRON, INK, LAMPLIGHT, HOUSE_PAINT;
