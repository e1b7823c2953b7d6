#include "fit_profile.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static bool describes_the_game(const SidecamSettingInfo *info) {
    return info->type == SIDECAM_SETTING_LIMIT || strcmp(info->name, "view.aspect") == 0 ||
           strcmp(info->name, "pixels.rounding") == 0;
}

bool sidecam_profile_fit(SidecamSettings *settings, const char *text, size_t size,
                         SidecamProfileError *error) {
    SidecamSettings profile = sidecam_default_settings();
    if (!sidecam_profile_parse(&profile, text, size, error))
        return false;
    SidecamSettings fitted = profile;
    const SidecamRefusal refusal =
        sidecam_convert_settings(&fitted, settings->view.height, settings->view.y_down);
    if (refusal) {
        error->line = 0;
        snprintf(error->cause, sizeof error->cause, "in the game's units, %s", refusal);
        return false;
    }
    for (size_t i = 0; i < sidecam_setting_count(); i++) {
        const SidecamSettingInfo *info = sidecam_setting_at(i);
        if (describes_the_game(info) && sidecam_setting_get(&profile, info) == info->default_value)
            sidecam_setting_set(&fitted, info, sidecam_setting_get(settings, info));
    }
    // Converted as a length, a profile 180 pixels high would give a game 240 high a grid of 4/3 of a pixel.
    if (settings->pixels.per_unit > 0)
        fitted.pixels.per_unit = settings->pixels.per_unit;
    else if (fitted.pixels.per_unit > 0)
        fitted.pixels.per_unit = fmax(1, floor(fitted.pixels.per_unit + 1e-9));
    *settings = fitted;
    return true;
}
