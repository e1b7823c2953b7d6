// The config stage: derives what the other stages need from the settings, when one changes.
#pragma once

#include "frame.h"

// Takes the camera's settings, with the follow sections of `region` if that is not NULL.
void sidecam__apply_settings(SidecamConfig *config, const SidecamSettings *settings,
                             const SidecamSettings *region);
// Keeps the right settings in force as the target enters and leaves regions.
SidecamRefusal sidecam__apply_region(SidecamConfig *config, const SidecamSettings *settings,
                                     const SidecamSettings *region);
void sidecam__set_aspect(SidecamConfig *config, double aspect);

void sidecam__warp_config(SidecamConfig *config, SidecamSettings *settings, Vec2 shift);

// The largest scale at which a view with that x axis is inside `bounds`. Bounds smaller than the unzoomed
// view count as its size, and are centred instead.
static inline double largest_scale(const SidecamConfig *config, Box bounds, Vec2 right) {
    const Vec2 space = max_vec(box_half(bounds), config->half), extent = extent_of(config->half, right);
    return min(space.x / extent.x, space.y / extent.y);
}
