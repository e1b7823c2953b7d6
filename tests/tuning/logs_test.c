// Other engines' logs: their names for the columns, and their units.
#include "test.h"

#include "core/random.h"
#include "tuning/trace.h"

#include <string.h>

static Trace trace;
static Error error;

// `options` are like "scale 1/16", with one to a line.
static bool load(const char *options, double view_height) {
    TraceFormat format = {.view_height = view_height};
    char option[16], value[128];
    for (int used; sscanf(options, "%15s %127[^\n]%n", option, value, &used) == 2; options += used)
        if (!trace_format_set(&format, option, value, &error))
            return false;
    ARRAY_FREE(trace);
    error.message[0] = '\0';
    return trace_load_as("log.csv", &format, &trace, NULL, &error);
}

static void assert_second_row(const char *text, const char *options) {
    test_write_file("log.csv", text);
    if (!load(options, 18))
        fail_msg("%s, in: %s", error.message, text);
    const TraceRow *row = &trace.items[trace.count - 1];
    if (trace.count != 2 || fabs(row->t - 0.25) > 1e-9 ||
        vec2_distance(row->position, (Vec2){1.5, -2}) > 1e-9)
        fail_msg("misread: %s", text);
}

static void assert_refused(const char *text, const char *options, const char *message) {
    test_write_file("log.csv", text);
    assert_false(load(options, 18));
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_contains(error.message, message);
}

TEST(the_usual_names_are_understood) {
    static const char *const HEADERS[] = {
        "time,x,y",
        "Time (s),Pos X,Pos Y",
        "timestamp,pos_x,pos_y",
        "Time.time,transform.position.x,transform.position.y",
        "elapsed,PlayerX,PlayerY",
        "seconds,xpos,ypos",
        "GAMETIME,POSX,POSY",
        "time_in_seconds,x [m],y [m]",
        "t,global_position.x,global_position.y",
        "Time,Location.X,Location.Y",
        "ts,px,py",
        "time,x,y,frame",
        "time,player_x,player_y,camera_x,camera_y,enemy_x,velocity.x,max,frame_time,dt,delta_ms,fps,items",
        "t,x,y,time,pos_x",
        "# t (s), x (m), y (m)\r\n\r\nt,x,y"};
    for (size_t i = 0; i < COUNT_OF(HEADERS); i++) {
        char text[256];
        snprintf(text, sizeof text, "%s\n0,0,0\n0.25,1.5,-2\n", HEADERS[i]);
        assert_second_row(text, "");
    }
}

TEST(units_come_from_the_header_or_the_options) {
    static const char *const CASES[][2] = {
        {"time_ms,x,y\n0,0,0\n250,1.5,-2\n", ""},
        {"Time (ms);X;Y\n0;0;0\n250;1,5;-2\n", ""},
        {"TIMEMS,x,y\n0,0,0\n250,1.5,-2\n", ""},
        {"ticks_msec,x,y\n0,0,0\n250,1.5,-2\n", ""},
        {"t [\u00b5s],x (cm),y (cm)\n0,0,0\n250000,150,-200\n", ""},
        {"timestamp,x,y\n2028-02-28T23:59:59.875Z,0,0\n2028-02-29T00:00:00.125Z,1.5,-2\n", ""},
        {"time;x;y\n9:59:59,9;0;0\n10:00:00,15;1,5;-2\n", ""},
        {"t,x,y\n0,0,0\n250,24,-32\n", "time-unit ms\nscale 1/16"},
        {"time_s,x_px,y_px\n0,0,0\n250,15,-20\n", "time-unit MS\nscale 0.1"},
        {"Frame,x,y\n0,0,0\n15,1.5,-2\n", "time-unit frames:60"},
        {"time,frame,x,y\n7,0,0,0\n9,15,1.5,-2\n", "time-unit frames:60"},
        {"x,y\n0,0\n1.5,-2\n", "time-unit frames:4"},
        {"lap_ms,Mario X,Mario Y\n0,0,0\n250,1.5,-2\n", "columns t=lap_ms, x = mario x,y=Mario Y"},
        {"time,X,Y,Z\n0,9,0,0\n0.25,9,1.5,-2\n", "columns x=Y,y=Z"},
        {"t,x,y,zoom\n0,0,0,near\n0.25,1.5,-2,far\n", "columns zoom="},
        {"0;0,0;0,0\r\n-2;1,5;0,25\r\n", "columns t=3,x=2,y=1"},
        {"a,b,c\n0,0,0\n0.25,1.5,-2\n", "columns t=1,x=2,y=3"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_second_row(CASES[i][0], CASES[i][1]);
}

TEST(a_games_own_events_and_velocities_do_no_harm) {
    assert_second_row(
        "time,x,y,event,is_on_floor,vx\n0,0,0,\"coin\nand jump\",false,8\n0.25,1.5,-2,snap,true,8\n",
        "scale 1");
    assert_true(trace.items[0].event == TRACE_NO_EVENT && trace.items[1].event == TRACE_SNAP);
    assert_true(trace.items[1].grounded && trace.items[1].line == 4);
    assert_second_row("t,x,y,vx\n0,0,0,8\n0.25,3,-4,8\n", "scale 0.5");
    assert_near(trace.items[1].velocity.x, 4, 0);
    assert_second_row("frame,x,y,vx\n0,0,0,0.1\n15,1.5,-2,0.1\n", "time-unit frames:60");
    assert_false(trace.items[1].has_velocity);
}

TEST(doubt_about_the_header_is_an_error_that_names_the_cure) {
    assert_refused("time,x,y,pos_x\n0,0,0,0\n", "",
                   "log.csv:1: the header has more than one column \"x\": \"x\" (column 2) and \"pos_x\"");
    assert_refused("time,timestamp,x,y\n", "", "\"time\" (column 1) and \"timestamp\"");
    assert_refused("time,p1_x,p1_y,p2_x,p2_y\n", "", "\"p1_x\" (column 2) and \"p2_x\"");
    assert_refused(
        "Log\ntime,camera_x,camera_y\n0,0,0\n", "",
        ":2: the header has no column \"x\"; give --columns x=NAME with one of \"time\", \"camera_x\"");
    assert_refused("t,x,y\n0,0,0\n", "columns y=height", "no column \"height\" for y");
    assert_refused("time,x,y\r\n\r\n0,0,0\r\n1,0,?\r\n", "", "log.csv:4: y is");
    assert_refused("time,x,y\r\n", "", "log.csv:1: no rows follow");
    assert_refused("0,1,2\n", "", "--columns t=1,x=2,y=3");
    assert_refused("frame,x,y\n0,0,0\n", "", "\"frame\" counts frames");
    assert_refused("t,x (px),y (px)\n0,0,0\n", "", "\"x (px)\" is in pixels");
    assert_true(load("", 180));
    assert_refused("t,x_m,y_px\n0,0,0\n", "", "different units");
    assert_refused("Time,X,Y,Z\n0,0,5,0\n0.1,1,5,1\n", "", "z changes but y never does");
    assert_refused("", "columns time=t", "--columns must be like");
    assert_refused("", "time-unit frames", "--time-unit must be");
    assert_refused("", "time-unit ms:60", "--time-unit must be");
    assert_refused("", "scale 0", "--scale must be");
}

// Running and jumping at `speed`, with every `stride`th frame written.
typedef struct {
    const char *header;
    double rate, speed, time_factor, length_factor;
    int stride;
} Log;

static void write_log(Log log, uint64_t seed) {
    Random random = {seed};
    FILE *stream = fopen("log.csv", "w");
    fprintf(stream, "%s\n", log.header);
    double x = 0, heading = 1;
    for (int frame = 0; frame < 400 * log.stride; frame++) {
        const double t = frame / log.rate;
        heading *= random_chance(&random, 0.7 / log.rate) ? -1 : 1;
        x += heading * log.speed / log.rate;
        if (frame % log.stride == 0)
            fprintf(stream, "%.*f,%.4f,%.4f\n", log.time_factor > 1 ? 0 : 6, t * log.time_factor,
                    x * log.length_factor, fmax(0, 0.3 * log.speed * sin(4 * t)) * log.length_factor);
    }
    fclose(stream);
}

TEST(motion_in_other_units_is_never_measured) {
    static const struct {
        Log log;
        const char *cause, *cure;
    } CASES[] = {
        {{"t,x,y", 60, 10, 1000, 1, 1}, "looks like milliseconds", "time-unit ms"},
        {{"t,x,y", 50, 10, 1000, 1, 1}, "looks like milliseconds", "time-unit ms"},
        {{"t,x,y", 240, 10, 1000, 1, 1}, "looks like milliseconds", "time-unit ms"},
        {{"t,x,y", 60, 10, 1000, 1, 6}, "looks like milliseconds", "time-unit ms"},
        {{"timestamp,x,y", 60, 10, 1e6, 1, 1}, "looks like microseconds", "time-unit us"},
        {{"time,x,y", 144, 20, 1000, 64, 1}, "looks like milliseconds", "time-unit ms\nscale 1/64"},
        {{"t,x,y", 60, 10, 60, 1, 1}, "a count of frames", "time-unit frames:60"},
        {{"t,x,y", 60, 10, 60, 16, 1}, "a count of frames", "time-unit frames:60\nscale 1/16"},
        {{"time,x,y", 30, 10, 30, 32, 1}, "a count of frames", "time-unit frames:30\nscale 1/32"},
        {{"t,x,y", 60, 10, 1, 16, 1}, "look like pixels", "scale 1/16"},
        {{"time,pos_x,pos_y", 60, 10, 1, 8, 1}, "look like pixels", "scale 1/8"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        write_log(CASES[i].log, i);
        assert_false(load("", 18));
        assert_contains(error.message, CASES[i].cause);
        if (!load(CASES[i].cure, 18))
            fail_msg("%s", error.message);
        assert_near(trace.items[399].t, 399 * CASES[i].log.stride / CASES[i].log.rate, 1e-3);
    }
}

TEST(slow_and_fast_but_genuine_motion_opens) {
    static const Log LOGS[] = {{"t,x,y", 60, 0.01, 1, 1, 1},    {"t,x,y", 60, 60, 1, 1, 1},
                               {"time,x,y", 60, 0.2, 1, 1, 30}, {"time,x,y", 60, 10, 1, 1, 60},
                               {"t,x,y", 60, 0.3, 1, 1, 60},    {"t,x,y", 60, 10, 1, 1, 300}};
    for (size_t i = 0; i < COUNT_OF(LOGS); i++) {
        write_log(LOGS[i], i);
        if (!load("", 18))
            fail_msg("log %zu: %s", i, error.message);
    }
    write_log((Log){"t,x,y", 60, 10, 1, 16, 1}, 1);
    assert_true(load("", 18 * 16));
    assert_true(load("scale 1", 18));
}

TEST(the_command_prints_nothing_of_a_doubtful_file_and_stops_a_pipe) {
    write_log((Log){"t,x,y", 60, 10, 1000, 16, 1}, 1);
    assert_int_equal(test_shell("'" PROGRAM_FOLDER "/sidecam' follow log.csv 2>/dev/null"), 2);
    assert_string_equal(test_output(), "");
    assert_int_equal(test_shell("cat log.csv | '" PROGRAM_FOLDER "/sidecam' compare - --time-unit ms"), 2);
    assert_contains(test_output(), "standard input:1: the target moves");
    assert_int_equal(
        test_shell("'" PROGRAM_FOLDER "/sidecam' follow log.csv --time-unit ms --scale 1/16 --columns t=1"),
        0);
    assert_contains(test_output(), "\n6.650000,");
    ARRAY_FREE(trace);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_names_are_understood),
        cmocka_unit_test(units_come_from_the_header_or_the_options),
        cmocka_unit_test(a_games_own_events_and_velocities_do_no_harm),
        cmocka_unit_test(doubt_about_the_header_is_an_error_that_names_the_cure),
        cmocka_unit_test(motion_in_other_units_is_never_measured),
        cmocka_unit_test(slow_and_fast_but_genuine_motion_opens),
        cmocka_unit_test(the_command_prints_nothing_of_a_doubtful_file_and_stops_a_pipe),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
