#include "chart.h"
#include "commands.h"
#include "feed.h"

#include <string.h>

// On a long run the lines of x lie on top of each other, so PANEL_GAP shows how they differ.
enum { PANEL_X, PANEL_GAP, PANEL_Y, PANEL_SPEED, PANEL_COUNT };
static const char *const PANEL_LABELS[PANEL_COUNT] = {"x (units)", "x, from the target (units)", "y (units)",
                                                      "speed (units/s)"};

// Okabe and Ito's colours, which colour-blind readers can tell apart.
static const char *const COLOURS[] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                      "#e69f00", "#56b4e9", "#000000"};
static const char TARGET_COLOUR[] = "#8b95a5";

// The page, in pixels.
static const double PAGE_WIDTH = 960, LEFT = 72, RIGHT = 928, LEGEND_TOP = 66, LEGEND_LINE = 20;
static const double PANEL_HEIGHT = 160, PANEL_SPACING = 54, COLUMN_WIDTH = 76;

typedef struct {
    Series panels[PANEL_COUNT];
} Track;

typedef struct {
    Job *job;
    Track target, zone_low, zone_high; // the dead zone is the first camera's
    Meter target_meter;
    Track cameras[COUNT_OF(COLOURS)];
    double first_time, last_time; // of the whole trace
} Plot;

static void track_add(Track *track, const TraceRow *row, Vec2 position, const Meter *meter) {
    const double t = row->t;
    series_add(&track->panels[PANEL_GAP], t, row->has_target ? position.x - row->position.x : NAN);
    series_add(&track->panels[PANEL_X], t, position.x);
    series_add(&track->panels[PANEL_Y], t, position.y);
    if (meter)
        series_add(&track->panels[PANEL_SPEED], t, meter->known > 1 ? vec2_length(meter->velocity) : NAN);
}

static void add_target_and_zone(Plot *plot, const TraceRow *row) {
    MeterFrame frame = meter_frame(&plot->job->cameras.items[0].replay.camera, row);
    track_add(&plot->zone_low, row, vec2_add(frame.camera, frame.dead_zone.min), NULL);
    track_add(&plot->zone_high, row, vec2_add(frame.camera, frame.dead_zone.max), NULL);
    // Measured as if it were a camera, the target gives its own speed.
    frame.camera = frame.has_target ? frame.target : (Vec2){NAN, NAN};
    meter_add(&plot->target_meter, &frame);
    track_add(&plot->target, row, frame.camera, &plot->target_meter);
}

// The cameras run from the start of the trace, even when only a later part is shown.
static bool plot_row(Feed *feed, const TraceRow *row, Error *error) {
    (void)error;
    Plot *plot = feed->context;
    const Job *job = plot->job;
    plot->first_time = feed->rows == 1 ? row->t : plot->first_time;
    plot->last_time = row->t;
    if (row->t > job->options.to)
        return true;
    const bool shown = row->t >= job->options.from;
    for (size_t i = 0; i < job->cameras.count; i++) {
        Camera *camera = &job->cameras.items[i];
        if (plot->target.panels[PANEL_X].count == 0)
            camera->meter = (Meter){0};
        const SidecamRefusal refusal = feed_camera(feed, camera, row);
        feed_warn(feed, row, i == 0 ? refusal : NULL);
        if (shown)
            track_add(&plot->cameras[i], row, camera->meter.camera, &camera->meter);
    }
    if (shown)
        add_target_and_zone(plot, row);
    return true;
}

static void draw_key(FILE *output, Vec2 place, const char *colour, bool is_band, const char *name) {
    chart_swatch(output, place, colour, is_band);
    chart_text(output, vec2_add(place, (Vec2){30, 0}), "name", name);
}

// A row for each camera, with its figures over the part that is shown.
static void draw_legend(const Plot *plot) {
    static const char *const HEADINGS[] = {"lag", "jerk", "accel", "travel", "lost", "edge %"};
    static const int DECIMALS[] = {2, 0, 1, 2, 0, 1};
    FILE *output = plot->job->output;
    const size_t last_column = COUNT_OF(HEADINGS) - 1;
    const double first_column = RIGHT - COLUMN_WIDTH * (double)last_column;
    draw_key(output, (Vec2){LEFT, LEGEND_TOP}, TARGET_COLOUR, false, "target");
    draw_key(output, (Vec2){LEFT + 100, LEGEND_TOP}, COLOURS[0], true, "dead zone");
    for (size_t column = 0; column < COUNT_OF(HEADINGS); column++)
        chart_text(output, (Vec2){first_column + COLUMN_WIDTH * (double)column, LEGEND_TOP}, "tick",
                   HEADINGS[column]);
    for (size_t i = 0; i < plot->job->cameras.count; i++) {
        const Camera *camera = &plot->job->cameras.items[i];
        const double y = LEGEND_TOP + LEGEND_LINE * (double)(i + 1);
        draw_key(output, (Vec2){LEFT, y}, COLOURS[i], false, camera->name);
        const Figures figures = meter_figures(&camera->meter);
        const double values[] = {figures.lag,    figures.jerk,         figures.accel,
                                 figures.travel, (double)figures.lost, figures.edge};
        for (size_t column = 0; column < COUNT_OF(values); column++) {
            char text[32];
            snprintf(text, sizeof text, values[column] < 1e8 ? "%.*f" : "%.*e", DECIMALS[column],
                     values[column]);
            chart_text(output, (Vec2){first_column + COLUMN_WIDTH * (double)column, y}, "number", text);
        }
    }
}

static void draw_panel(const Plot *plot, int index, double top) {
    const size_t count = plot->job->cameras.count;
    const Series *target = &plot->target.panels[index];
    const Series *low = &plot->zone_low.panels[index], *high = &plot->zone_high.panels[index];
    Box extent = series_extent(target, series_extent(low, series_extent(high, box_empty())));
    for (size_t i = 0; i < count; i++)
        extent = series_extent(&plot->cameras[i].panels[index], extent);
    const Box area = {{LEFT, top}, {RIGHT, top + PANEL_HEIGHT}};
    const Panel panel = panel_begin(plot->job->output, area, extent, PANEL_LABELS[index]);
    if (index != PANEL_SPEED)
        panel_band(&panel, low, high, COLOURS[0]);
    panel_line(&panel, target, TARGET_COLOUR, 1.2);
    for (size_t i = count; i-- > 0;)
        panel_line(&panel, &plot->cameras[i].panels[index], COLOURS[i], i == 0 ? 2.2 : 1.5);
}

static void draw_page(const Plot *plot, const char *trace) {
    FILE *output = plot->job->output;
    const double top = LEGEND_TOP + LEGEND_LINE * (double)plot->job->cameras.count + 44;
    const double height = top + PANEL_COUNT * (PANEL_HEIGHT + PANEL_SPACING);
    const char *slash = strrchr(trace, '/'), *title = slash ? slash + 1 : trace;
    chart_begin(output, (Vec2){PAGE_WIDTH, height}, title);
    chart_text(output, (Vec2){LEFT, 36}, "title", title);
    draw_legend(plot);
    for (int i = 0; i < PANEL_COUNT; i++)
        draw_panel(plot, i, top + i * (PANEL_HEIGHT + PANEL_SPACING));
    chart_text(output, (Vec2){(LEFT + RIGHT) / 2, height - 16}, "time", "time (s)");
    chart_end(output);
}

bool command_plot(Job *job, Error *error) {
    if (job->cameras.count > COUNT_OF(COLOURS))
        return fail(error, ERROR_INPUT, "plot draws at most %zu cameras, not %zu", COUNT_OF(COLOURS),
                    job->cameras.count);
    Plot *plot = memory_new(1, sizeof *plot);
    plot->job = job;
    Feed feed = {.options = &job->options, .context = plot, .take = plot_row};
    const bool has_rows = feed_trace(&feed, job->options.traces.items[0], error) &&
                          (plot->target.panels[PANEL_X].count > 0 ||
                           fail_at(error, feed.name, 0,
                                   "no row lies between --from and --to; its times run from %.12g to %.12g",
                                   plot->first_time, plot->last_time));
    if (has_rows)
        draw_page(plot, feed.name);
    free(plot);
    return has_rows;
}
