#include "commands.h"
#include "feed.h"

#include "tuning/equal_lag.h"

#include <csv.h>
#include <string.h>

typedef struct {
    const Camera *camera;
    Figures figures;
    bool off_lag; // it could not be tuned to the lag of the others
} Result;

// A value that one camera refuses, all do, so the first speaks for them.
static bool measure_row(Feed *feed, const TraceRow *row, Error *error) {
    (void)error;
    const Cameras *cameras = feed->context;
    for (size_t i = 0; i < cameras->count; i++) {
        Camera *camera = &cameras->items[i];
        const SidecamRefusal refusal = feed_camera(feed, camera, row);
        feed_warn(feed, row, i == 0 ? refusal : NULL);
    }
    return true;
}

static bool measure_as_they_are(Job *job, Result *results, Error *error) {
    Cameras *cameras = &job->cameras;
    for (size_t trace = 0; trace < job->options.traces.count; trace++) {
        for (size_t i = 0; i < cameras->count; i++)
            cameras->items[i].replay = replay_start(&cameras->items[i].settings);
        Feed feed = {.options = &job->options, .context = cameras, .take = measure_row};
        if (!feed_trace(&feed, job->options.traces.items[trace], error))
            return false;
    }
    for (size_t i = 0; i < cameras->count; i++)
        results[i] =
            (Result){.camera = &cameras->items[i], .figures = meter_figures(&cameras->items[i].meter)};
    return true;
}

typedef struct {
    Trace *trace;
    Camera *first;
} Loader;

static bool keep_row(Feed *feed, const TraceRow *row, Error *error) {
    const Loader *loader = feed->context;
    feed_warn(feed, row, feed_camera(feed, loader->first, row));
    return trace_append(loader->trace, row, feed->name, error);
}

typedef struct {
    Progress progress;
    char job[64];
} Tuning;

static void show_tuning(void *context, long rows) {
    Tuning *tuning = context;
    progress_show(&tuning->progress, tuning->job, NAN, rows);
}

static void tune_all(Job *job, const Trace *traces, Result *results) {
    Cameras *cameras = &job->cameras;
    const double lag =
        isnan(job->options.lag) ? meter_figures(&cameras->items[0].meter).lag : job->options.lag;
    Tuning tuning = {.progress = progress_start(false)};
    const TraceSet set = {.traces = traces,
                          .count = job->options.traces.count,
                          .pause = show_tuning,
                          .context = &tuning,
                          .foresight = job->options.foresight};
    for (size_t i = 0; i < cameras->count; i++) {
        Camera *camera = &cameras->items[i];
        snprintf(tuning.job, sizeof tuning.job, "tuning camera %zu of %zu", i + 1, cameras->count);
        const bool reached = tune_to_lag(&camera->settings, &set, lag);
        results[i] = (Result){camera, replay_figures(&camera->settings, &set), !reached};
    }
    progress_erase(&tuning.progress);
}

// Tuning runs over the traces many times, so they are held in memory.
static bool measure_at_equal_lag(Job *job, Result *results, Error *error) {
    const Words *paths = &job->options.traces;
    Trace *traces = memory_new(paths->count, sizeof *traces);
    bool loaded = true;
    for (size_t i = 0; i < paths->count && loaded; i++) {
        Loader loader = {&traces[i], &job->cameras.items[0]};
        loader.first->replay = replay_start(&loader.first->settings);
        Feed feed = {.options = &job->options, .context = &loader, .take = keep_row};
        loaded = feed_trace(&feed, paths->items[i], error);
    }
    if (loaded)
        tune_all(job, traces, results);
    for (size_t i = 0; i < paths->count; i++)
        ARRAY_FREE(traces[i]);
    free(traces);
    return loaded;
}

static void print_knob(FILE *output, const char *before, const SidecamSettings *settings) {
    const SidecamSettingInfo *knob = lag_knob(settings->follow.law);
    if (knob)
        fprintf(output, "%s%s=%g", before, knob->name, sidecam_setting_get(settings, knob));
}

static void print_table(FILE *output, const Result *results, size_t count) {
    int width = (int)strlen("camera");
    for (size_t i = 0; i < count; i++)
        width = (int)fmax(width, (double)strlen(results[i].camera->name));
    fprintf(output, "%-*s %8s %9s %9s %8s %7s %7s   setting\n", width, "camera", "lag", "jerk", "accel",
            "travel", "lost", "edge");
    for (const Result *result = results; result < results + count; result++) {
        const Figures *figures = &result->figures;
        fprintf(output, "%-*s %8.3f %9.1f %9.2f %8.3f %7ld %6.2f%%", width, result->camera->name,
                figures->lag, figures->jerk, figures->accel, figures->travel, figures->lost, figures->edge);
        print_knob(output, "   ", &result->camera->settings);
        fputs(result->off_lag ? "   (cannot reach that lag)\n" : "\n", output);
    }
}

// Only a file's name can begin like a spreadsheet formula, and with "./" it is the same file.
static void print_name_cell(FILE *output, const Camera *camera) {
    char cell[sizeof camera->name + 2];
    snprintf(cell, sizeof cell, "%s%s", strchr("=+-@\t\r ", camera->name[0]) ? "./" : "", camera->name);
    if (strpbrk(cell, ",;\"\t\r\n"))
        csv_fwrite(output, cell, strlen(cell));
    else
        fputs(cell, output);
}

static void print_csv(FILE *output, const Result *results, size_t count) {
    fputs("camera,lag,jerk,accel,travel,lost,setting,edge\n", output);
    for (const Result *result = results; result < results + count; result++) {
        const Figures *figures = &result->figures;
        print_name_cell(output, result->camera);
        fprintf(output, ",%.6f,%.6f,%.6f,%.6f,%ld,", figures->lag, figures->jerk, figures->accel,
                figures->travel, figures->lost);
        print_knob(output, "", &result->camera->settings);
        fprintf(output, ",%.6f\n", figures->edge);
        if (result->off_lag)
            fprintf(stderr, "sidecam: warning: %s cannot reach that lag\n", result->camera->name);
    }
}

bool command_compare(Job *job, Error *error) {
    enum { TABLE, CSV };
    static const char *const FORMATS[] = {[TABLE] = "table", [CSV] = "csv", NULL};
    const int format = options_format(&job->options, FORMATS, error);
    if (format < 0)
        return false;
    Result *results = memory_new(job->cameras.count, sizeof *results);
    const bool measured =
        (job->options.equal_lag ? measure_at_equal_lag : measure_as_they_are)(job, results, error);
    if (measured)
        (format == CSV ? print_csv : print_table)(job->output, results, job->cameras.count);
    free(results);
    return measured;
}
