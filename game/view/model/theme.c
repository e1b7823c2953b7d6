#include "view/model/theme.h"

#include "core/memory.h"

#include <strings.h>

const Color SNOW = RGB(0xFFFFFF), ICE = RGB(0x7FDCF5), WOOD = RGB(0xD49A58), DARK_WOOD = RGB(0x80502F),
            PINE = RGB(0x1F6B5E), IRON = RGB(0x566078), INK = RGB(0x20243A), LAMPLIGHT = RGB(0xFFD27A),
            HOUSE_PAINT = RGB(0xB8432F);

static const Theme themes[] = {
    {
        .name = "day",
        .to_sun = {-0.55, 0.67, 0.50},
        .sunlight = {0.40, 0.27, 0.06},
        .sky_light = {0.70, 0.81, 0.98},
        .bounced = {0.50, 0.60, 0.82},
        .spotlight = 0.6,
        .zenith = RGB(0x5B93D6),
        .mid_sky = RGB(0x9CC6EC),
        .horizon = RGB(0xE4F1F8),
        .cloud = RGB(0xFFFFFF),
        .sun = RGB(0xFFFDF0),
        .sun_glow = RGB(0xE2F6FF),
        .sun_place = {-1.05, 0.76},
        .near_haze = RGB(0x7F9CC0),
        .far_haze = RGB(0xB9D0E8),
        .stone = RGB(0xA3826B),
        .other_stone = RGB(0x837A84),
        .deep_rock = RGB(0x3A3D5E),
        .shadow = RGB(0x3A5296),
    },
    {
        .name = "dusk",
        .to_sun = {-0.76, 0.48, 0.44},
        .sunlight = {0.56, 0.42, 0.16},
        .sky_light = {0.66, 0.68, 0.84},
        .bounced = {0.46, 0.46, 0.64},
        .spotlight = 0.7,
        .zenith = RGB(0x41498A),
        .mid_sky = RGB(0xB596A6),
        .horizon = RGB(0xFFD9A2),
        .cloud = RGB(0xFFDCC0),
        .sun = RGB(0xFFF4D2),
        .sun_glow = RGB(0xFFC478),
        .sun_place = {-0.85, 0.54},
        .starlight = 0.3,
        .lamps_lit = true,
        .near_haze = RGB(0x6B7098),
        .far_haze = RGB(0xB0A2B4),
        .stone = RGB(0xA88672),
        .other_stone = RGB(0x847A88),
        .deep_rock = RGB(0x2C2844),
        .shadow = RGB(0x3E3F80),
    },
    {
        .name = "night",
        .to_sun = {0.50, 0.70, 0.51},
        .sunlight = {0.40, 0.40, 0.30},
        .sky_light = {0.50, 0.60, 0.82},
        .bounced = {0.32, 0.38, 0.76},
        .spotlight = 0.75,
        .zenith = RGB(0x070C26),
        .mid_sky = RGB(0x122456),
        .horizon = RGB(0x41699A),
        .cloud = RGB(0x3E5890),
        .sun = RGB(0xF4F6E4),
        .sun_glow = RGB(0x6E92CC),
        .sun_place = {1.0, 0.76},
        .starlight = 1,
        .lamps_lit = true,
        .near_haze = RGB(0x2A3F6C),
        .far_haze = RGB(0x385480),
        .stone = RGB(0x988C8C),
        .other_stone = RGB(0x76809A),
        .deep_rock = RGB(0x10142A),
        .shadow = RGB(0x141E50),
    },
};

Theme theme_of(const Map *map) {
    Theme theme = themes[0];
    for (size_t i = 0; i < COUNT_OF(themes); i++)
        if (strcasecmp(property_text(&map->properties, "theme", ""), themes[i].name) == 0)
            theme = themes[i];
    theme.village = strcasecmp(property_text(&map->properties, "scenery", ""), "village") == 0;
    theme.water_level = property_number(&map->properties, "water", -INFINITY);
    return theme;
}
