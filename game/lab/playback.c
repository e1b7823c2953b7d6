#include "lab/playback.h"

#include "lab/draft.h"
#include "view/camera/camera_point.h"

// After a jump of the playhead, a camera starts this many rows early: over two minutes at 60 Hz.
enum { RUN_UP_ROWS = 8192, ROWS_SCORED_A_FRAME = 8192 };

void playback_free(Playback *playback) {
    ARRAY_FREE(playback->take.rows);
    ARRAY_FREE(playback->altered);
}

const Trace *playback_rows(const Playback *playback) {
    return playback->pace == PACE_REAL && !playback->mirrored ? &playback->take.rows : &playback->altered;
}

double playback_start(const Playback *playback) {
    return playback_rows(playback)->items[0].t;
}

double playback_end(const Playback *playback) {
    const Trace *rows = playback_rows(playback);
    return rows->items[rows->count - 1].t;
}

static void mirror(Trace *rows, double top) {
    for (size_t i = 0; i < rows->count; i++) {
        TraceRow *row = &rows->items[i];
        row->position.y = top - row->position.y;
        row->velocity.y = -row->velocity.y;
        row->angle = -row->angle;
    }
}

void playback_set_pace(Playback *playback, Pace pace) {
    const Trace *rows = &playback->take.rows;
    playback->pace = pace;
    playback->altered.count = 0;
    if (pace != PACE_REAL && rows->count > 0)
        take_repace(&playback->take, pace, &playback->altered);
    for (size_t i = 0; pace == PACE_REAL && playback->mirrored && i < rows->count; i++)
        ARRAY_PUSH(playback->altered, rows->items[i]);
    if (playback->mirrored)
        mirror(&playback->altered, playback->top);
    for (int side = 0; side < SIDE_COUNT; side++)
        playback->shown[side].next_row = playback->scored[side].next_row = 0;
}

void playback_restart(Playback *playback) {
    playback_set_pace(playback, playback->pace);
    playback->time = playback_start(playback);
    playback->playing = true;
}

void playback_advance(Playback *playback, double dt) {
    if (playback->playing)
        playback->time += dt * playback->speed;
    if (playback->time <= playback_end(playback))
        return;
    playback->playing = playback->playing && playback->loops;
    playback->time = playback->playing ? playback_start(playback) : playback_end(playback);
}

void playback_toggle(Playback *playback) {
    playback->playing = !playback->playing;
    if (playback->playing && playback->time >= playback_end(playback))
        playback->time = playback_start(playback);
}

void playback_step(Playback *playback, int direction) {
    const Trace *rows = playback_rows(playback);
    size_t row = trace_row_at(rows, direction > 0 ? playback->time : nextafter(playback->time, -INFINITY));
    row += direction > 0 && row + 1 < rows->count;
    playback->time = rows->items[row].t;
    playback->playing = false;
}

static bool is_stale(const Lane *lane, const SidecamSettings *settings, double foresight) {
    return lane->next_row == 0 || lane->replay.foresight.seconds != foresight ||
           !settings_equal(&lane->replay.camera.settings, settings);
}

void playback_follow(Playback *playback, int side, const SidecamSettings *settings,
                     const SidecamLevel *level) {
    const Trace *rows = playback_rows(playback);
    if (!playback->take.in_level)
        level = NULL;
    size_t end = trace_row_at(rows, playback->time) + 1;
    end += playback->pace == PACE_REAL && end < rows->count && rows->items[end - 1].t < playback->time;

    const Foresight foresight = {playback->foresight[side], rows->items + rows->count};
    Lane *shown = &playback->shown[side];
    if (is_stale(shown, settings, foresight.seconds) || end < shown->next_row ||
        end - shown->next_row > RUN_UP_ROWS) {
        lane_start(shown, settings);
        shown->next_row = end > RUN_UP_ROWS ? end - RUN_UP_ROWS : 0;
    }
    shown->replay.foresight = foresight;
    lane_play(shown, rows, end, playback->take.body, level);

    Lane *scored = &playback->scored[side];
    if (is_stale(scored, settings, foresight.seconds))
        lane_start(scored, settings);
    scored->replay.foresight = foresight;
    const size_t slice_end = scored->next_row + ROWS_SCORED_A_FRAME;
    lane_play(scored, rows, slice_end < rows->count ? slice_end : rows->count, playback->take.body, level);
}

SidecamView playback_view(const Playback *playback, int side, Vec2 *target) {
    const Lane *lane = &playback->shown[side];
    const double span = lane->now.t - lane->before.t;
    const double part = span > 0 ? clamp((playback->time - lane->before.t) / span, 0, 1) : 1;
    const Vec2 centre = vec2_mix(lane->before.camera, lane->now.camera, part);
    *target = vec2_mix(lane->before.target, lane->now.target, part);
    SidecamView view = lane->replay.camera.view;
    view.centre = to_camera(centre);
    return view;
}
