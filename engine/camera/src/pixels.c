// Rounding the view and the target apart makes a running target flicker by a pixel on screen. So a moving
// view keeps its distance from the drawn target, in whole pixels, for as long as that leaves it within a
// pixel of its true place. All lengths here are in pixels.
#include "pixels.h"

// A view that has moved less than this many pixels a second, for this many seconds, rests on the nearest
// pixel.
static const double STILL_SPEED = 0.25, STILL_TIME = 0.25;
// A little over one pixel, since the drawn target is itself up to one from its true place.
static const double TOLERANCE = 1.2;
// Absorbs the rounding in a position that is meant to be whole.
static const double WHOLE = 1e-6;

static double snap_edge(SidecamPixelAxis *last, double edge, double drawn, bool tracks, double dt) {
    const double move = edge - last->edge, nearest = floor(edge + 0.5);
    last->still_time = fabs(move) > STILL_SPEED * dt ? 0 : last->still_time + dt;
    if (!tracks || last->still_time > STILL_TIME)
        return nearest;
    // It steps only the way that the view moves.
    const double held = drawn - last->gap;
    const double onward = move > 0   ? max(held, last->snapped)
                          : move < 0 ? min(held, last->snapped)
                                     : last->snapped;
    return clamp(onward, ceil(edge - TOLERANCE), floor(edge + TOLERANCE));
}

void sidecam__snap_to_pixels(SidecamPixelState *state, const SidecamSettings *settings, const Vec2 *target,
                             Box range, double dt, bool cut, SidecamView *view) {
    const double per_unit = settings->pixels.per_unit * view->zoom, unit = 1 / per_unit;
    const double rounding = settings->pixels.rounding == SIDECAM_ROUNDING_FLOOR ? 0 : 0.5;
    const bool tracks = target && !cut && per_unit == state->pixels_a_unit;
    // The left and top edges lie on pixels, whatever the size of the view.
    const Vec2 to_corner = {-view->width / 2, up_sign(view->y_down) * view->height / 2};
    const Vec2 corner = add(view->centre, to_corner);
    const Box corners = box_scaled(box_moved(range, to_corner), per_unit);
    Vec2 centre;
    for (int axis = X; axis < AXES; axis++) {
        SidecamPixelAxis *last = &state->axes[axis];
        const double edge = on_axis(corner, axis) * per_unit;
        const double drawn = target ? floor(on_axis(*target, axis) * per_unit + rounding) : 0;
        const double low = on_axis(corners.min, axis), high = on_axis(corners.max, axis);
        double snapped = snap_edge(last, edge, drawn, tracks, dt);
        if (snapped < low || snapped > high)
            snapped = clamp(clamp(snapped, ceil(low - WHOLE), floor(high + WHOLE)), low, high);
        *last = (SidecamPixelAxis){edge, snapped, target ? drawn - snapped : 0, last->still_time};
        set_axis(&centre, axis, snapped * unit - on_axis(to_corner, axis));
    }
    state->pixels_a_unit = per_unit;
    view->remainder = sub(view->centre, centre);
    view->centre = centre;
}
