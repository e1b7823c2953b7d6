// Mapping between the screen and the play plane.
#include "frame.h"

// Keeps a layer at or behind the eye finite.
static const double MIN_SPREAD = 0.05;

SidecamVec2 sidecam_screen_to_world(const SidecamView *view, SidecamVec2 screen) {
    const ScreenAxes axes = screen_axes(unit_at(view->roll), view->y_down);
    return add(view->centre,
               to_world(&axes, (Vec2){screen.x * view->width / 2, screen.y * view->height / 2}));
}

SidecamVec2 sidecam_world_to_screen(const SidecamView *view, SidecamVec2 world) {
    const ScreenAxes axes = screen_axes(unit_at(view->roll), view->y_down);
    const Vec2 place = to_screen(&axes, sub(world, view->centre));
    return (Vec2){place.x * 2 / view->width, place.y * 2 / view->height};
}

// How much wider the line of sight has spread at that depth than on the play plane.
static double spread(const SidecamView *view, double depth) {
    return max(0, 1 + depth / view->distance);
}

SidecamBox sidecam_visible(const SidecamView *view, double depth) {
    const double size = view->projection == SIDECAM_PERSPECTIVE ? spread(view, depth) : 1;
    const SidecamVec2 half = {view->width / 2 * size, view->height / 2 * size};
    return box_about(view->centre, extent_of(half, unit_at(view->roll)));
}

SidecamVec2 sidecam_parallax(const SidecamView *view, double depth) {
    return scaled(view->centre, 1 - 1 / max(spread(view, depth), MIN_SPREAD));
}
