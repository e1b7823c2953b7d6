#include "zoom.h"

#include "config.h"

// The part of the safe area that is left to a group, however large its padding is.
static const double MIN_GROUP_SPACE = 0.1;
// A group zooms out sooner than it zooms in, by taking this part of the first of its two eases.
static const double ZOOM_OUT_SHARE = 0.3;
// A zoom holds its pivot for this many zoom times, by when it has arrived.
static const double PIVOT_TIME = 2.7;
// It lets go sooner for a subject who moves this many view heights, and would otherwise be lost.
static const double PIVOT_TRAVEL = 0.1;

void sidecam__choose_zoom(SidecamZoomState *state, double zoom, const Vec2 *pivot) {
    const bool changes = 1 / zoom != state->chosen;
    if (changes)
        state->pivot_time = pivot ? PIVOT_TIME : 0;
    if (pivot)
        state->pivot = *pivot;
    state->chosen = 1 / zoom;
}

// Fits the group as it will be when the zoom has caught up, so that members who run apart stay in view.
static double group_scale(SidecamZoomState *state, const Frame *frame, const Subject *subject) {
    const SidecamSettings *settings = frame->settings;
    const Vec2 half = max_vec(subject->group.max, scaled(subject->group.min, -1));
    const double moving = subject->replaced ? 0 : 1 - subject->teleport;
    const Vec2 growth = max_vec(sub(half, state->group_half), (Vec2){0, 0});
    const Vec2 needed = add_scaled(half, growth, moving * frame->per_second * settings->zoom.time);
    const Vec2 safe = box_half(frame->config->safe_area),
               padding = {settings->group.padding, settings->group.padding};
    const Vec2 space = max_vec(sub(safe, padding), scaled(safe, MIN_GROUP_SPACE));
    state->group_half = half;
    return clamp(max(needed.x / space.x, needed.y / space.y), 1 / settings->group.max_zoom,
                 1 / settings->group.min_zoom);
}

static double automatic_scale(SidecamZoomState *state, const Frame *frame, const Subject *subject,
                              const Room *room, const Cues *cues) {
    const SidecamSettings *settings = frame->settings;
    double zoom = cues->zoom * (room->region ? room->region->zoom : 1);
    if (settings->zoom.at_speed != 1)
        zoom *= lerp(1, settings->zoom.at_speed,
                     smootherstep(length(frame->input->target.has_velocity ? subject->velocity
                                                                           : subject->smooth_velocity) /
                                  settings->zoom.speed));
    // Pixel art has one right size.
    const bool fits_group = subject->is_group && settings->pixels.per_unit == 0;
    if (zoom == 1 && !fits_group)
        return 1;
    const double scale = (fits_group ? group_scale(state, frame, subject) : 1) / zoom;
    return lerp(1, clamp(scale, 1e-3, 1e3), settings->comfort.motion);
}

static double scale_that_fits(const SidecamZoomState *state, const Frame *frame, const Room *room) {
    const double scale = state->chosen * state->automatic.value;
    if (scale <= 1 && frame->settings->view.roll == 0)
        return scale;
    // The roll's goal is used, so that the size is ready when the roll arrives.
    const double roll = frame->settings->view.roll;
    const Vec2 right = state->roll.value == roll ? state->right : unit_at(roll);
    return min(scale, largest_scale(frame->config, clamp_box(room->bounds, frame->config->bounds), right));
}

Viewport sidecam__zoom(SidecamZoomState *state, const Frame *frame, const Subject *subject, const Room *room,
                       const Cues *cues, bool by_hand) {
    const SidecamSettings *settings = frame->settings;
    const double time = settings->zoom.time, last_scale = state->scale.value, last_roll = state->roll.value;
    const Vec2 last_right = state->right;
    if (subject->present && !paused(frame))
        state->automatic_goal = automatic_scale(state, frame, subject, room, cues);
    settle_toward(&state->roll, settings->view.roll, time, frame, EPSILON);
    if (state->roll.value != last_roll)
        state->right = unit_at(state->roll.value);
    const bool zooms_out = subject->is_group && state->automatic_goal > state->automatic.value;
    settle_toward(&state->automatic, state->automatic_goal, zooms_out ? time * ZOOM_OUT_SHARE : time, frame,
                  EPSILON * state->automatic_goal);
    const double goal = scale_that_fits(state, frame, room);
    settle_toward(&state->scale, goal, time, frame, EPSILON * goal);

    const double scale = state->scale.value;
    const Vec2 half = scaled(frame->config->half, scale);
    const double growth = scale == last_scale || frame->fresh ? 0 : scale / last_scale - 1;
    const Vec2 extent = extent_of(half, state->right),
               last_extent = extent_of(scaled(frame->config->half, last_scale), last_right);
    const Viewport viewport = {.axes = screen_axes(state->right, settings->view.y_down),
                               .scale = scale,
                               .roll = state->roll.value,
                               .height = settings->view.height * scale,
                               .half = half,
                               .safe_area = box_scaled(frame->config->safe_area, scale),
                               .extent = extent,
                               .extent_rate = scaled(sub(extent, last_extent), frame->per_second),
                               .growth = growth,
                               .growth_rate = growth * frame->per_second,
                               .has_pivot = state->pivot_time > 0 && !frame->fresh,
                               .pivot = state->pivot};
    if (state->pivot_time > 0) {
        const double travel = by_hand ? 0 : length(subject->motion) / (PIVOT_TRAVEL * viewport.height);
        state->pivot_time = eased(state->scale, goal)
                                ? 0
                                : max(0, state->pivot_time - frame->dt / time - PIVOT_TIME * travel);
    }
    return viewport;
}
