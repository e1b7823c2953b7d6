#include "tuning/replay.h"

static const double TRAUMA_OF_A_SHAKE = 1;
enum { ROWS_BETWEEN_PAUSES = 1 << 14, POINTS_A_SECOND = 60, MOST_POINTS = 600 };

static SidecamVec2 for_camera(Vec2 point) {
    return (SidecamVec2){point.x, point.y};
}

static bool has_position(const TraceRow *row) {
    return row->has_target && isfinite(row->position.x + row->position.y);
}

// Reads the coming positions off the rows at even times, up to a cut, a gap or the end.
static SidecamForesight foresee(Foresight foresight, const TraceRow *row, SidecamVec2 points[MOST_POINTS]) {
    if (foresight.seconds <= 0 || !has_position(row))
        return (SidecamForesight){0};
    const double count = clamp(round(foresight.seconds * POINTS_A_SECOND), 1, MOST_POINTS), now = row->t;
    SidecamForesight seen = {.points = points, .interval = foresight.seconds / count};
    for (; (double)seen.count < count; seen.count++) {
        const double t = now + (double)(seen.count + 1) * seen.interval;
        for (; row->t < t - FORESIGHT_SLACK; row++)
            if (row + 1 == foresight.end || !has_position(row + 1) || row[1].event == TRACE_SNAP)
                return seen;
        // `row` is the first at or after t, give or take the slack.
        const double part = row->t > now && row->t > row[-1].t ? (t - row[-1].t) / (row->t - row[-1].t) : NAN;
        points[seen.count] =
            for_camera(isnan(part) ? row->position : vec2_mix(row[-1].position, row->position, part));
    }
    return seen;
}

Replay replay_start(const SidecamSettings *settings) {
    Replay replay = {.camera = sidecam_new()};
    sidecam_configure(&replay.camera, settings);
    return replay;
}

SidecamRefusal replay_row(Replay *replay, const TraceRow *row) {
    Sidecam *camera = &replay->camera;
    const SidecamRefusal bad_aspect = row->has_aspect ? sidecam_set_aspect(camera, row->aspect) : NULL;
    const SidecamRefusal bad_zoom = row->has_zoom ? sidecam_zoom_to(camera, row->zoom) : NULL;
    if (row->event == TRACE_SNAP)
        sidecam_snap(camera);
    if (row->event == TRACE_SHAKE)
        sidecam_shake(camera, TRAUMA_OF_A_SHAKE);
    SidecamVec2 coming[MOST_POINTS];
    const SidecamInput input = {.dt = replay->rows > 0 ? row->t - replay->t : 0,
                                .follow = row->has_target ? SIDECAM_FOLLOW_TARGET : SIDECAM_FOLLOW_NOTHING,
                                .target = {.position = for_camera(row->position),
                                           .size = for_camera(replay->target_size),
                                           .velocity = for_camera(row->velocity),
                                           .has_velocity = row->has_velocity,
                                           .airborne = row->has_grounded && !row->grounded,
                                           .angle = row->angle},
                                .cursor = for_camera(row->cursor),
                                .level = replay->level,
                                .foresight = foresee(replay->foresight, row, coming)};
    replay->t = row->t;
    replay->rows++;
    const SidecamRefusal bad_input = sidecam_update(camera, input).refused;
    return bad_aspect ? bad_aspect : bad_zoom ? bad_zoom : bad_input;
}

MeterFrame meter_frame(const Sidecam *camera, const TraceRow *row) {
    const SidecamView *view = &camera->view;
    const SidecamSettings *settings = &camera->settings;
    const double up = settings->dead_zone.up, down = settings->dead_zone.down, scale = 1 / view->zoom;
    const Vec2 low = {settings->dead_zone.left, view->y_down ? up : down};
    const Vec2 high = {settings->dead_zone.right, view->y_down ? down : up};
    // The steps of pixel snapping would swamp the figures of any law.
    return (MeterFrame){.t = row->t,
                        .camera = {view->centre.x + view->remainder.x, view->centre.y + view->remainder.y},
                        .half_view = {view->width / 2, view->height / 2},
                        .dead_zone = {vec2_scale(low, -scale), vec2_scale(high, scale)},
                        .target = row->position,
                        .has_target = has_position(row),
                        .cut = row->event == TRACE_SNAP};
}

SidecamRefusal replay_measure_row(Replay *replay, const TraceRow *row, Meter *meter) {
    // A camera cuts to its first target, which may come after some rows without one.
    const bool had_target = replay->has_seen_target;
    const SidecamRefusal refusal = replay_row(replay, row);
    MeterFrame frame = meter_frame(&replay->camera, row);
    frame.cut |= !had_target;
    replay->has_seen_target = frame.has_target || !frame.cut;
    meter_add(meter, &frame);
    return refusal;
}

Figures replay_figures(const SidecamSettings *settings, const TraceSet *set) {
    Meter meter = {0};
    long rows = 0;
    for (const Trace *trace = set->traces; trace < set->traces + set->count; trace++) {
        Replay replay = replay_start(settings);
        replay.foresight = (Foresight){set->foresight, trace->items + trace->count};
        for (size_t i = 0; i < trace->count; i++) {
            replay_measure_row(&replay, &trace->items[i], &meter);
            if (++rows % ROWS_BETWEEN_PAUSES == 0 && set->pause)
                set->pause(set->context, rows);
        }
    }
    return meter_figures(&meter);
}
