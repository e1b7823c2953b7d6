#include "tuning/trace_units.h"

static const double USUAL_VIEW_HEIGHT = 18;
static const double SMALLEST_PIXEL_VIEW = 64; // a view lower than this is not measured in pixels

// Speeds, in view heights a second. Recorded play from two fast games has medians of 0.3 to 1.6 and peaks at
// 4.4; in pixels it is 7 to 60 times that, and timed in frames or milliseconds 60 to 1,000 times less.
static const double CRAWL = 0.05, FAST = 3, FAST_UNDER_OWN_NAMES = 4.5, VERY_FAST = 12;

// Seconds between rows. A slow log steps by a round number of them; frames in milliseconds, by 7 or 16.7.
static const double LONG_STEP = 3.5, ODD_STEP = 6, ROUND_STEP = 5;
// Play turns less than this from one frame to the next, and more from one second to the next.
static const double SMOOTH = 0.65;
enum {
    STEPS_TO_JUDGE = 400,
    FEWEST_FRAMES = 100,
    FEWEST_STEPS = 10,
    REVERSALS_OF_PLAY = 4,
    KINKS_OF_PLAY = 3
};
static const double SECONDS_TO_SETTLE = 20;

#define DOUBT(units, doubt, ...) (fail_at(error, (units)->name, (units)->header_line, __VA_ARGS__), doubt)
#define SCALE_ADVICE                                                                                         \
    "Give --scale 1/16 for 16 pixels a unit, or the game's own view, as in --set units.height=180"

static const char *header_name(const TraceHeader *header, TraceColumn column) {
    const int place = header->findings.places[column];
    return place > 0 && place <= header->findings.name_count ? header->findings.names[place - 1]
                                                             : TRACE_COLUMN_NAMES[column];
}

TraceDoubt trace_units_start(TraceUnits *units, const TraceHeader *header, const TraceFormat *format,
                             const char *name, Error *error) {
    const TimeUnit time = format->time.per_second > 0 ? format->time : header->meanings[COLUMN_T].time;
    const LengthUnit length = header->meanings[COLUMN_X].length;
    const bool small_view = format->view_height < SMALLEST_PIXEL_VIEW;
    const double header_scale = length == LENGTH_CENTIMETRES && small_view ? 0.01 : 1;
    *units = (TraceUnits){.per_second = time.per_second > 0 ? time.per_second : 1,
                          .scale = format->scale > 0 ? format->scale : header_scale,
                          .time_is_given = time.per_second > 0,
                          .name = name,
                          .header_line = header->line,
                          .has_own_names = header->has_own_names,
                          .length_is_given =
                              format->scale > 0 || length != LENGTH_UNKNOWN || format->view_height == 0,
                          .plane_is_given = format->columns[COLUMN_Y].chosen,
                          .view_height = format->view_height > 0 ? format->view_height : USUAL_VIEW_HEIGHT};
    if (time.is_frames && time.per_second == 0)
        return DOUBT(units, DOUBT_TIME,
                     "\"%.40s\" counts frames, not seconds; give their rate, as in --time-unit frames:60",
                     header_name(header, COLUMN_T));
    if (length != header->meanings[COLUMN_Y].length && length != LENGTH_UNKNOWN &&
        header->meanings[COLUMN_Y].length != LENGTH_UNKNOWN)
        return DOUBT(units, DOUBT_COLUMNS, "\"%.40s\" and \"%.40s\" are in different units",
                     header_name(header, COLUMN_X), header_name(header, COLUMN_Y));
    if (length == LENGTH_PIXELS && format->scale == 0 && format->view_height > 0 && small_view)
        return DOUBT(units, DOUBT_LENGTH,
                     "\"%.40s\" is in pixels, but the view is %g units high. " SCALE_ADVICE,
                     header_name(header, COLUMN_X), format->view_height);
    return DOUBT_NONE;
}

static bool most(long some, long all) {
    return 4 * some >= 3 * all;
}

static TraceDoubt judge_time(TraceUnits *units, Error *error) {
    units->time_is_judged = true;
    if (units->time_is_given || units->steps < 2)
        return DOUBT_NONE;
    const double step = units->seconds / (double)units->steps;
    const bool crawls = units->distance < CRAWL * units->view_height * units->seconds;
    if (most(2 * units->odd_steps, units->steps) ||
        (crawls && units->steps >= FEWEST_STEPS && most(units->long_steps, units->steps)))
        return DOUBT(units, DOUBT_TIME,
                     "time goes up by %.4g a row, which looks like %s, not seconds; give --time-unit %s, or "
                     "--time-unit s if it is seconds",
                     step,
                     step > 1e6   ? "nanoseconds"
                     : step > 1e3 ? "microseconds"
                                  : "milliseconds",
                     step > 1e6   ? "ns"
                     : step > 1e3 ? "us"
                                  : "ms");
    // The format says that t is seconds, so under its own names it also takes a crawl, or the kinks of
    // jumps and landings, to raise doubt.
    if (units->steps >= FEWEST_FRAMES && most(units->whole_steps, units->steps) &&
        !most(units->long_steps, units->steps) && units->bending < SMOOTH * units->distance &&
        (crawls || units->kinks >= KINKS_OF_PLAY || !units->has_own_names))
        return DOUBT(units, DOUBT_TIME,
                     "time goes up by %.4g a row, which looks like a count of frames, not seconds; give "
                     "their rate, as in "
                     "--time-unit frames:60, or --time-unit s if it is seconds",
                     step);
    return DOUBT_NONE;
}

static TraceDoubt judge_positions(TraceUnits *units, Error *error) {
    units->settled = true;
    if (!units->plane_is_given && units->moved_z && units->moved_x != units->moved_y)
        return DOUBT(units, DOUBT_COLUMNS,
                     "z changes but %s never does, so the game may be played in another plane; name the "
                     "columns that go across and up with --columns x=NAME,y=NAME",
                     units->moved_x ? "y" : "x");
    // A steady speed that never turns may be a test of the camera, which can be faster than play.
    const bool may_be_test = units->has_own_names && units->reversals < REVERSALS_OF_PLAY;
    const double too_fast = may_be_test ? units->seconds_very_fast : units->seconds_fast;
    if (!units->length_is_given && units->steps >= FEWEST_STEPS && too_fast > units->seconds / 2)
        return DOUBT(units, DOUBT_LENGTH,
                     "the target moves %.0f a second in a view %g high, so its positions look like "
                     "pixels. " SCALE_ADVICE ", or --scale 1 if they are units",
                     units->distance / units->seconds, units->view_height);
    return DOUBT_NONE;
}

static bool is_multiple(double value, double of) {
    return fabs(remainder(value, of)) < 0.02 * of;
}

static void add_step(TraceUnits *units, Vec2 step, double seconds) {
    const double length = vec2_length(step), speed = length / seconds / units->view_height;
    units->steps++;
    units->long_steps += seconds > LONG_STEP;
    units->odd_steps += seconds > ODD_STEP && !is_multiple(seconds, ROUND_STEP);
    units->whole_steps += seconds > 0.5 && seconds == round(seconds);
    units->reversals += step.x * units->heading.x < 0 || step.y * units->heading.y < 0;
    units->seconds += seconds;
    units->seconds_fast += speed > (units->has_own_names ? FAST_UNDER_OWN_NAMES : FAST) ? seconds : 0;
    units->seconds_very_fast += speed > VERY_FAST ? seconds : 0;
    units->distance += length;
    units->bending += vec2_distance(step, units->step);
    units->kinks += vec2_distance(step, units->step) * (double)units->steps > SMOOTH * units->distance;
    units->moved_x |= step.x != 0;
    units->moved_y |= step.y != 0;
    units->step = step;
    units->heading = (Vec2){step.x != 0 ? step.x : units->heading.x, step.y != 0 ? step.y : units->heading.y};
}

TraceDoubt trace_units_add(TraceUnits *units, const TraceRow *row, double z, Error *error) {
    const bool has_position = row->has_target && isfinite(row->position.x + row->position.y);
    if (has_position && units->has_previous && row->event != TRACE_SNAP && row->t > units->t) {
        const Vec2 step = vec2_sub(row->position, units->position);
        units->moved_z |= z != units->z;
        if (step.x != 0 || step.y != 0)
            add_step(units, step, row->t - units->t);
    }
    units->has_previous = has_position;
    units->position = row->position;
    units->t = row->t;
    units->z = z;
    if (units->steps < STEPS_TO_JUDGE)
        return DOUBT_NONE;
    const TraceDoubt doubt = units->time_is_judged ? DOUBT_NONE : judge_time(units, error);
    return doubt == DOUBT_NONE && units->seconds >= SECONDS_TO_SETTLE ? judge_positions(units, error) : doubt;
}

TraceDoubt trace_units_finish(TraceUnits *units, Error *error) {
    const TraceDoubt doubt = units->time_is_judged ? DOUBT_NONE : judge_time(units, error);
    return doubt == DOUBT_NONE && !units->settled ? judge_positions(units, error) : doubt;
}
