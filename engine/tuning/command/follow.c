#include "commands.h"
#include "feed.h"

#include "tuning/decimal.h"

#include <string.h>

enum { DECIMALS = 6, BUFFER_SIZE = 1 << 17, LONGEST_ROW = 5 * DECIMAL_CAPACITY };

typedef struct {
    Job *job;
    size_t used;
    char buffer[BUFFER_SIZE];
} Follower;

static bool flush_rows(Feed *feed, Error *error) {
    Follower *follower = feed->context;
    fwrite(follower->buffer, 1, follower->used, follower->job->output);
    follower->used = 0;
    return job_flush(follower->job, error);
}

static bool follow_row(Feed *feed, const TraceRow *row, Error *error) {
    Follower *follower = feed->context;
    Replay *replay = &follower->job->cameras.items[0].replay;
    char *end = follower->buffer + follower->used;
    if (replay->rows == 0)
        end = stpcpy(end, "t,x,y,width,height\n");
    replay->foresight = feed->foresight;
    feed_warn(feed, row, replay_row(replay, row));
    const SidecamView *view = &replay->camera.view;
    const double cells[] = {row->t, view->centre.x, view->centre.y, view->width, view->height};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        end = decimal_write(end, cells[i], DECIMALS);
        *end++ = ',';
    }
    end[-1] = '\n';
    follower->used = (size_t)(end - follower->buffer);
    return follower->used < BUFFER_SIZE - LONGEST_ROW || flush_rows(feed, error);
}

bool command_follow(Job *job, Error *error) {
    Follower follower = {.job = job};
    Feed feed = {.options = &job->options, .context = &follower, .take = follow_row, .flush = flush_rows};
    return feed_trace(&feed, job->options.traces.items[0], error);
}
