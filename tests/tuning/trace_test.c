#include "test.h"

#include "tuning/trace.h"

#include <string.h>

static Trace load(const char *text) {
    test_write_file("a.csv", text);
    Trace trace;
    Error error;
    if (!trace_load("a.csv", &trace, &error))
        fail_msg("%s", error.message);
    return trace;
}

static void assert_file_refused(const char *path, const char *message) {
    Trace trace;
    Error error;
    assert_false(trace_load(path, &trace, &error));
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_contains(error.message, message);
}

static void assert_refused(const char *text, const char *message) {
    test_write_file("a.csv", text);
    assert_file_refused("a.csv", message);
}

TEST(every_way_of_saving_gives_the_same_rows) {
    static const char *const FORMS[] = {
        "t,x,y\n0,1.5,-2\n0.25,1000,4\n",
        "t,x,y\n0,1.5,-2\n0.25,1000,4",
        "t,x,y\r\n0,1.5,-2\r\n0.25,1000,4\r\n",
        "t,x,y\r0,1.5,-2\r0.25,1000,4\r",
        "\xEF\xBB\xBFt,x,y\n0,1.5,-2\n0.25,1000,4\n",
        "\xEF\xBB\xBF\"t\",\"x\",\"y\"\n\"0\",\"1.5\",\"-2\"\n\"0.25\",\"1000\",\"4\"\n",
        "Y,Note,T,X\n-2,\"a, \"\"b\"\"\nc\",0,1.5\n4,,0.25,1000\n",
        "t;x;y\n0;1,5;-2\n0,25;1000;4\n",
        "t;x;y\n0;1,5;\u22122\n0,25;1000;4\n",
        "t;x;y\n0;1.5;-2\n0.25;1000;4\n",
        "t,x,y\n0,\"1,5\",-2\n\"0,25\",1000,4\n",
        "t\tx\ty\n0\t1,5\t-2\n0,25\t1000\t4\n",
        "sep=|\nt|x|y\n0|1.5|-2\n0.25|1000|4\n",
        "Level 3, \"second try;\n\n,,\nt,x,y\n\n0,1.5,-2\n,,\n  \n0.25,1000,4\n\n",
        "# t,x,y\n0,1.5,-2\n# the jump!, at last\n0.25,1000,4\n",
        "id,t,x,y\n#1,0,1.5,-2\n# the jump\n#2,0.25,1000,4\n",
        " t , x , y ,\n 0 , +1.5 , -2. ,\n 2.5E-1 , 1e3 , 4 ,,\n",
        "t,x,y,zoom\n0,1.5,-2\n.25,1000,4\n",
    };
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        Trace trace = load(FORMS[i]);
        const TraceRow *rows = trace.items;
        if (trace.count != 2 || rows[0].t != 0 || rows[0].position.x != 1.5 || rows[0].position.y != -2 ||
            rows[1].t != 0.25 || rows[1].position.x != 1000 || rows[1].position.y != 4)
            fail_msg("misread: %s", FORMS[i]);
        ARRAY_FREE(trace);
    }
}

TEST(optional_columns_are_read_where_they_have_values) {
    Trace trace = load("t,x,y,vx,vy,angle,Grounded,Cursor X,CursorY,aspect,zoom,event\n"
                       "0,1,2,3,4,90,TRUE,-1,0.5,2,1.5,Snap\n"
                       "1,,,,,,,,,,,\n"
                       "1,0,0,,,,0,,,,,shake\n");
    const TraceRow *full = &trace.items[0], *empty = &trace.items[1], *last = &trace.items[2];
    assert_true(full->has_target && full->has_velocity && full->has_cursor && full->grounded);
    assert_true(full->velocity.x == 3 && full->velocity.y == 4 && full->angle == 90);
    assert_true(full->cursor.x == -1 && full->cursor.y == 0.5 && full->aspect == 2 && full->zoom == 1.5);
    assert_int_equal(full->event, TRACE_SNAP);
    assert_false(empty->has_target || empty->has_velocity || empty->has_cursor || empty->has_grounded ||
                 empty->has_aspect || empty->has_zoom || empty->event);
    assert_true(last->has_grounded && !last->grounded && last->event == TRACE_SHAKE && last->line == 4);
    ARRAY_FREE(trace);
}

TEST(a_bad_row_is_named_by_line_and_cause) {
    assert_refused("t,x,y\n0,0,0\n1,abc,0\n", "a.csv:3: x is \"abc\", which is not a number");
    assert_refused("Title\r\n\r\nt,x,y\r\n\r\n2,0,0\r\n1,0,0\r\n",
                   "a.csv:6: time runs backwards: t is 1 after 2");
    assert_refused("t,x,y,note\n0,0,0,\"two\nlines\"\n1,0,3m\n", "a.csv:4: y is \"3m\"");
    assert_refused("t,x,y\n0,1,\n", "a.csv:2: y is empty");
    assert_refused("t,x,y\n,1,2\n", "a.csv:2: t is empty");
    assert_refused("t,x,y\nnan,1,2\n", "a.csv:2: t is not a finite number");
    assert_refused("t,x,y\n#REF!,1,2\n", "a.csv:2: t is \"#REF!\"");
    assert_refused("t,x,y\n0,1,2\n0.1", "a.csv:3: the row has only 1 of the header's 3 cells");
    assert_refused("t,x,y\n0,5,1,5,2,5\n", "a.csv:2: the row has more cells");
    assert_refused("t;x;y\n0,5;1.234;0\n", "a.csv:2: x is \"1.234\", but an earlier number has ','");
    assert_refused("t;x;y\n0;1.234,5;0\n", "without thousands separators");
    assert_refused("t,x,y,grounded\n0,0,0,2\n", "a.csv:2: grounded is \"2\"");
    assert_refused("t,x,y,note\n0,0,0,\"open\n1,0,0,\n", "a.csv:2: a quote is never closed");
}

TEST(a_bad_file_is_named_with_its_cause) {
    assert_refused("", "a.csv: the trace is empty");
    assert_refused("t,x,y\n\n", "a.csv:1: no rows follow the header");
    assert_refused("0,1,2\n", "no header row names the columns t, x and y");
    assert_refused("Run 4\nwhen,x,y\n0,1,2\n", "a.csv:2: the header has no column \"t\"");
    assert_refused("t,x,y,X\n0,1,2,3\n", "a.csv:1: the header has more than one column \"x\"");
    assert_file_refused("missing.csv", "missing.csv: cannot open");
    assert_file_refused(".", ".: cannot read");
    assert_int_equal(test_shell("printf 't,x,y\\n0,0,0\\n' | iconv -t UTF-16 >wide.csv"), 0);
    assert_file_refused("wide.csv", "save it as \"CSV UTF-8\"");
}

TEST(an_endless_row_is_refused) {
    assert_int_equal(test_shell("{ echo t,x,y; head -c 2000000 /dev/zero | tr '\\0' 7; } >long.csv"), 0);
    assert_file_refused("long.csv", "long.csv:2: the row is longer than the limit");
}

TEST(a_written_trace_reads_back) {
    const TraceRow full = {.t = 0.5,
                           .position = {1.25, -2},
                           .velocity = {3, 4},
                           .angle = -45,
                           .cursor = {0.5, -1},
                           .aspect = 2,
                           .zoom = 1.5,
                           .event = TRACE_SHAKE,
                           .grounded = true,
                           .has_target = true,
                           .has_velocity = true,
                           .has_grounded = true,
                           .has_cursor = true,
                           .has_aspect = true,
                           .has_zoom = true};
    char text[1024];
    FILE *stream = fmemopen(text, sizeof text, "w");
    trace_write_header(stream);
    trace_write_row(stream, &full, (Vec2){7, 8}, 18);
    trace_write_row(stream, &(TraceRow){.t = 1}, (Vec2){7, 8}, 18);
    fclose(stream);
    assert_contains(text, "zoom,event,camera_x,camera_y,camera_height\n");
    assert_contains(text, "\n1.000000000,,,,,,,,,,,,7.000000000,8.000000000,18.000000000\n");

    Trace trace = load(text);
    const TraceRow *row = &trace.items[0];
    assert_memory_equal(row, &full, offsetof(TraceRow, line));
    assert_true(row->grounded && row->event == TRACE_SHAKE);
    assert_false(trace.items[1].has_target);
    ARRAY_FREE(trace);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_gives_the_same_rows),
        cmocka_unit_test(optional_columns_are_read_where_they_have_values),
        cmocka_unit_test(a_bad_row_is_named_by_line_and_cause),
        cmocka_unit_test(a_bad_file_is_named_with_its_cause),
        cmocka_unit_test(an_endless_row_is_refused),
        cmocka_unit_test(a_written_trace_reads_back),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
