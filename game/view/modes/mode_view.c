#include "view/modes/parts.h"

static const ModeView views[] = {
    {&avalanche_mode, stage_race, hud_draw_race, .clock = race_clock, .place = race_place,
     .results = race_results},
    {&flag_mode, stage_flags, hud_draw_flags, .results = flag_results, .landmarks = flag_landmarks},
};

const ModeView *mode_view(const World *world) {
    static const ModeView usual;
    for (size_t i = 0; i < COUNT_OF(views); i++)
        if (views[i].mode == world->match.setup.mode)
            return &views[i];
    return &usual;
}
