#include "config.h"

#include "law.h"
#include "settings_table.h"

#include <string.h>

// The sections that a region may replace.
#define FOLLOW_START offsetof(SidecamSettings, follow)
#define FOLLOW_SIZE (offsetof(SidecamSettings, peek) - FOLLOW_START)

static void size_view(SidecamConfig *config) {
    const SidecamSettings *settings = &config->settings;
    const double aspect = config->aspect > 0 ? config->aspect : settings->view.aspect;
    // Pixel art has one right size, so a narrow window does not zoom it out.
    const double min_aspect = settings->pixels.per_unit > 0 ? 0 : settings->safe_area.min_aspect;
    const double half_height = settings->view.height / 2 * max(1, min_aspect / aspect);
    const Vec2 half = {half_height * aspect, half_height};
    config->resized |= !same(half, config->half);
    config->half = half;
    config->safe_area =
        (Box){{-half.x * (1 - 2 * settings->safe_area.left), -half.y * (1 - 2 * settings->safe_area.bottom)},
              {half.x * (1 - 2 * settings->safe_area.right), half.y * (1 - 2 * settings->safe_area.top)}};
}

void sidecam__apply_settings(SidecamConfig *config, const SidecamSettings *settings,
                             const SidecamSettings *region) {
    SidecamSettings wanted, *merged = &config->settings;
    memcpy(&wanted, settings, sizeof wanted);
    if (region)
        memcpy((char *)&wanted + FOLLOW_START, (const char *)region + FOLLOW_START, FOLLOW_SIZE);
    const bool changes = !sidecam__settings_equal(&wanted, merged);
    memcpy(merged, &wanted, sizeof wanted);
    config->from_region = region != NULL;
    if (!changes)
        return;
    config->changed = true;

    const Box bounds = sidecam__settings_bounds(merged);
    config->bounds_changed |= !same_box(bounds, config->bounds);
    config->bounds = bounds;
    config->bounded = !same_box(bounds, open_box());
    config->has_grid = merged->rooms.width > 0 || merged->rooms.height > 0;
    config->axes_follow = merged->axis.x == SIDECAM_AXIS_FOLLOW && merged->axis.y == SIDECAM_AXIS_FOLLOW;
    config->dead_zone = (Box){{-merged->dead_zone.left, -merged->dead_zone.down},
                              {merged->dead_zone.right, merged->dead_zone.up}};
    config->lens_distance = 0.5 / tan(merged->lens.fov * (PI / 360));
    size_view(config);
    const Law *law = sidecam__law(merged->follow.law);
    if (law->configure)
        law->configure(config);
}

SidecamRefusal sidecam__apply_region(SidecamConfig *config, const SidecamSettings *settings,
                                     const SidecamSettings *region) {
    if (region && config->from_region &&
        memcmp((const char *)&config->settings + FOLLOW_START, (const char *)region + FOLLOW_START,
               FOLLOW_SIZE) == 0)
        return NULL;
    const SidecamRefusal refused = region ? sidecam_check_settings(region) : NULL;
    if (!refused || config->from_region)
        sidecam__apply_settings(config, settings, refused ? NULL : region);
    return refused;
}

void sidecam__set_aspect(SidecamConfig *config, double aspect) {
    if (aspect == config->aspect)
        return;
    config->aspect = aspect;
    size_view(config);
}

void sidecam__warp_config(SidecamConfig *config, SidecamSettings *settings, Vec2 shift) {
    settings->bounds.left += shift.x;
    settings->bounds.right += shift.x;
    settings->bounds.bottom += shift.y;
    settings->bounds.top += shift.y;
    config->settings.bounds = settings->bounds;
    config->bounds = sidecam__settings_bounds(settings);
}
