// lock: c = p.
#include "law.h"

static Vec2 step_lock(SidecamLawState *state, const SidecamConfig *config, const LawInput *input) {
    (void)config;
    return sidecam__close_gap(state, input, 0, 0);
}

static double lock_trail(const SidecamSettings *settings) {
    (void)settings;
    return 0;
}

const Law sidecam__law_lock = {.step = step_lock, .teleport = TELEPORT_CUTS, .trail = lock_trail};
