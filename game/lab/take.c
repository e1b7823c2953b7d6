#include "lab/take.h"

#include "core/file.h"
#include "tuning/replay.h"

#define GRAVITY_SECONDS (1.0 / 15) // long enough for gravity to show through whole pixels
#define BRISK_PERCENTILE 0.8
enum { MOST_SPEED_SAMPLES = 4096 };

static SidecamTarget target_of(const SidecamInput *input) {
    if (input->follow != SIDECAM_FOLLOW_GROUP || input->member_count == 0)
        return input->target;
    return (SidecamTarget){.position = input->members[0].position, .size = input->members[0].size};
}

TraceRow trace_row_of(const SidecamInput *input, const SidecamView *view, double t, bool cut) {
    const SidecamTarget target = target_of(input);
    return (TraceRow){.t = t,
                      .position = {target.position.x, target.position.y},
                      .velocity = {target.velocity.x, target.velocity.y},
                      .angle = target.angle,
                      .cursor = {input->cursor.x, input->cursor.y},
                      .aspect = view->width / view->height,
                      .event = cut ? TRACE_SNAP : TRACE_NO_EVENT,
                      .grounded = !target.airborne,
                      .has_target = input->follow == SIDECAM_FOLLOW_GROUP
                                        ? input->member_count > 0
                                        : input->follow == SIDECAM_FOLLOW_TARGET,
                      .has_velocity = target.has_velocity,
                      .has_grounded = true,
                      .has_cursor = true,
                      .has_aspect = true};
}

void take_record(Take *take, const SidecamInput *input, const SidecamView *view, bool cut) {
    const size_t count = take->rows.count;
    ARRAY_PUSH(take->rows,
               trace_row_of(input, view, count ? take->rows.items[count - 1].t + input->dt : 0, cut));
    take->body = (Vec2){target_of(input).size.x, target_of(input).size.y};
    take->in_level = take->unsaved = true;
}

// So that a replay can begin at any row.
static void carry_forward(const TraceRow *before, TraceRow *row) {
    if (!row->has_aspect) {
        row->has_aspect = before->has_aspect;
        row->aspect = before->aspect;
    }
    if (!row->has_zoom) {
        row->has_zoom = before->has_zoom;
        row->zoom = before->zoom;
    }
}

bool take_load(Take *take, const char *path, const TraceFormat *format, TraceFindings *findings,
               Error *error) {
    Trace rows = {0};
    if (!trace_load_as(path, format, &rows, findings, error))
        return false;
    for (size_t i = 1; i < rows.count; i++)
        carry_forward(&rows.items[i - 1], &rows.items[i]);
    ARRAY_FREE(take->rows);
    *take = (Take){.rows = rows};
    return true;
}

bool take_save(Take *take, const char *path, const SidecamSettings *settings, const SidecamLevel *level,
               Error *error) {
    FileWriter writer;
    if (!file_writer_open(&writer, path, error))
        return false;
    Replay replay = replay_start(settings);
    replay.level = level;
    replay.target_size = take->body;
    trace_write_header(writer.stream);
    for (size_t i = 0; i < take->rows.count; i++) {
        replay_row(&replay, &take->rows.items[i]);
        const SidecamView *view = &replay.camera.view;
        trace_write_row(writer.stream, &take->rows.items[i], (Vec2){view->centre.x, view->centre.y},
                        view->height);
    }
    const bool saved = file_writer_commit(&writer, error);
    take->unsaved &= !saved;
    return saved;
}

size_t trace_row_at(const Trace *rows, double time) {
    size_t low = 0, high = rows->count;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        *(rows->items[middle].t <= time ? &low : &high) = middle;
    }
    return low;
}

static TraceRow row_between(const Trace *rows, size_t index, double time) {
    TraceRow row = rows->items[index];
    const TraceRow *next = index + 1 < rows->count ? &rows->items[index + 1] : NULL;
    if (next && row.has_target && next->has_target && next->event != TRACE_SNAP) {
        const double part = (time - row.t) / (next->t - row.t);
        row.position = vec2_mix(row.position, next->position, part);
        row.velocity = vec2_mix(row.velocity, next->velocity, part);
        row.cursor = vec2_mix(row.cursor, next->cursor, part);
    }
    row.t = time;
    row.event = TRACE_NO_EVENT;
    return row;
}

void take_repace(const Take *take, Pace pace, Trace *paced) {
    const Trace *rows = &take->rows;
    const double end = rows->items[rows->count - 1].t;
    Pacer pacer = {.pace = pace};
    paced->count = 0;
    double time = rows->items[0].t;
    for (size_t passed = 0; time <= end && paced->count < TAKE_MOST_ROWS;) {
        const size_t index = trace_row_at(rows, time);
        TraceRow row = row_between(rows, index, time);
        for (; passed <= index; passed++)
            if (rows->items[passed].event != TRACE_NO_EVENT && row.event != TRACE_SNAP)
                row.event = rows->items[passed].event;
        ARRAY_PUSH(*paced, row);
        time += pacer_draw(&pacer);
    }
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double trace_brisk_speed(const Trace *rows) {
    double speeds[MOST_SPEED_SAMPLES];
    size_t count = 0;
    for (size_t i = 1; i < rows->count; i += rows->count / MOST_SPEED_SAMPLES + 1) {
        const TraceRow *before = &rows->items[i - 1], *row = &rows->items[i];
        const double speed = vec2_distance(before->position, row->position) / (row->t - before->t);
        if (before->has_target && row->has_target && isnormal(speed))
            speeds[count++] = speed;
    }
    qsort(speeds, count, sizeof *speeds, by_size);
    return count ? speeds[(size_t)((double)count * BRISK_PERCENTILE)] : 0;
}

// Gravity pulls gently for long, while a jump or a landing pushes the other way for an instant.
int trace_up_direction(const Trace *rows) {
    const double start = rows->items[0].t, seconds = rows->items[rows->count - 1].t - start;
    const size_t stride = seconds > 0 ? (size_t)clamp(GRAVITY_SECONDS * (double)rows->count / seconds + 0.5,
                                                      1, (double)rows->count)
                                      : 1;
    double votes = 0, sum = 0;
    for (size_t i = 2 * stride; i < rows->count; i += stride) {
        const TraceRow *a = &rows->items[i - 2 * stride], *b = a + stride, *c = b + stride;
        const double before = (b->position.y - a->position.y) / (b->t - a->t),
                     after = (c->position.y - b->position.y) / (c->t - b->t);
        if (a->has_target && b->has_target && c->has_target &&
            fabs(after - before) > 0.01 * fabs(after + before)) {
            votes++;
            sum += after < before ? 1 : -1;
        }
    }
    // A clear majority, and more than twice what tossing a coin would give.
    return fabs(sum) > fmax(0.15 * votes, 2 * sqrt(votes)) ? (sum > 0 ? 1 : -1) : 0;
}
