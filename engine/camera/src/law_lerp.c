// lerp: c = p * factor + c * (1 - factor), every 1/60 s.
#include "law.h"

static Vec2 step_lerp(SidecamLawState *state, const SidecamConfig *config, const LawInput *input) {
    return sidecam__close_gap(state, input, 1 - config->settings.lerp.factor, 0);
}

static double lerp_trail(const SidecamSettings *settings) {
    return CLASSIC_FRAME * (1 - settings->lerp.factor) / max(settings->lerp.factor, 1e-9);
}

const Law sidecam__law_lerp = {.step = step_lerp, .teleport = TELEPORT_FORMULA, .trail = lerp_trail};
