#include "app/level.h"
#include "app/loop.h"
#include "map/report.h"

#include <errno.h>
#include <string.h>

static bool check_map(const Options *options, Error *error) {
    LevelChoices choices = {.options = options};
    Level level;
    const bool opened = level_open(&level, options->map, level_choices_find(&choices, options->map), error);
    if (opened) {
        map_report(level.map, stdout);
        level_close(&level);
    }
    level_choices_free(&choices);
    return opened;
}

static bool do_job(const Options *options, Error *error) {
    switch (options->job) {
    case JOB_HELP:
        fputs(options_help, stdout);
        return true;
    case JOB_VERSION:
        puts("snowfight " SIDECAM_PROJECT_VERSION);
        return true;
    case JOB_CHECK:
        return check_map(options, error);
    default:
        return loop_run(options, error);
    }
}

static bool flush_output(Error *error) {
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           fail(error, ERROR_SYSTEM, "standard output: cannot write: %s", strerror(errno));
}

int main(int count, char **arguments) {
    Options options;
    Error error;
    const bool done =
        options_parse(&options, count, arguments, &error) && do_job(&options, &error) && flush_output(&error);
    options_free(&options);
    return done ? EXIT_SUCCESS : error_report(&error, "snowfight");
}
