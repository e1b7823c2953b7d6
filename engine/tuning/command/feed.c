#include "feed.h"

enum { MOST_WARNINGS = 10 };

static bool pass_on(Feed *feed, const TraceRow *row, Error *error) {
    feed->rows++;
    feed->failed = !feed->take(feed, row, error);
    return !feed->failed;
}

static bool pass_on_held(Feed *feed, bool ended, Error *error) {
    feed->foresight = (Foresight){feed->lookahead.seconds, lookahead_end(&feed->lookahead)};
    for (const TraceRow *row; (row = lookahead_take(&feed->lookahead, ended));)
        if (!pass_on(feed, row, error))
            return false;
    return true;
}

static bool take(void *context, const TraceRow *row, Error *error) {
    Feed *feed = context;
    if (feed->lookahead.seconds == 0)
        return pass_on(feed, row, error);
    lookahead_add(&feed->lookahead, row);
    return pass_on_held(feed, false, error);
}

static bool pause_reading(void *context, double part, Error *error) {
    Feed *feed = context;
    progress_show(&feed->progress, feed->name, part, feed->rows);
    return !feed->flush || feed->flush(feed, error);
}

bool feed_trace(Feed *feed, const char *path, Error *error) {
    feed->name = trace_name(path);
    feed->progress = progress_start(feed->flush != NULL);
    feed->lookahead.seconds = feed->options->foresight;
    const TraceSink sink = {.context = feed, .take = take, .pause = pause_reading};
    bool read_all = trace_read(path, &feed->options->trace_format, sink, error);
    // The rows before a bad one are still printed, and its error outranks one from printing them.
    Error later;
    if (feed->lookahead.rows.count > 0 && !feed->failed)
        read_all = pass_on_held(feed, true, read_all ? error : &later) && read_all;
    ARRAY_FREE(feed->lookahead.rows);
    progress_erase(&feed->progress);
    if (feed->warnings > MOST_WARNINGS)
        fprintf(stderr, "sidecam: %s: warning: %ld more values were refused\n", feed->name,
                feed->warnings - MOST_WARNINGS);
    const bool flushed = !feed->flush || feed->flush(feed, read_all ? error : &later);
    return read_all && flushed;
}

SidecamRefusal feed_camera(const Feed *feed, Camera *camera, const TraceRow *row) {
    camera->replay.foresight = feed->foresight;
    return replay_measure_row(&camera->replay, row, &camera->meter);
}

void feed_warn(Feed *feed, const TraceRow *row, SidecamRefusal refusal) {
    if (!refusal || ++feed->warnings > MOST_WARNINGS)
        return;
    progress_erase(&feed->progress);
    fprintf(stderr, "sidecam: %s:%ld: warning: %s; going on without it\n", feed->name, row->line, refusal);
}
