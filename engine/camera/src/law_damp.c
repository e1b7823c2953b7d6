// damp: c = (c * factor + p * dt) / (factor + dt), unless it is within `precision`.
#include "law.h"

static Vec2 step_damp(SidecamLawState *state, const SidecamConfig *config, const LawInput *input) {
    const double factor = config->settings.damp.factor;
    return sidecam__close_gap(state, input, factor / (factor + CLASSIC_FRAME),
                              config->settings.damp.precision);
}

static double damp_trail(const SidecamSettings *settings) {
    return settings->damp.factor;
}

const Law sidecam__law_damp = {.step = step_damp, .teleport = TELEPORT_FORMULA, .trail = damp_trail};
