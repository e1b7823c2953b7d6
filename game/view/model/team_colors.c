#include "view/model/team_colors.h"

#include "core/memory.h"

const Color FUR = RGB(0xFFF8EC), DARK_CLOTH = RGB(0x2E3554);
enum { YELLOW_TEAM = 2 };

Color team_color(int team) {
    // Vermilion, blue, yellow and reddish purple from Okabe and Ito's set, which stay apart in the common
    // kinds of colour blindness.
    static const Color colors[] = {RGB(0xD55E00), RGB(0x0072B2), RGB(0xF0E442), RGB(0xCC79A7)};
    return colors[(size_t)team % COUNT_OF(colors)];
}

Color trim_color(int team) {
    return team == YELLOW_TEAM ? DARK_CLOTH : FUR;
}

Hat fighter_hat(int fighter) {
    return (Hat)(fighter % HAT_COUNT);
}

Color skin_color(int fighter) {
    static const Color colors[] = {RGB(0xFFD6B4), RGB(0xC98F62), RGB(0xF5C79A), RGB(0xA8724E)};
    return colors[(size_t)fighter % COUNT_OF(colors)];
}
