// The `sidecam` program, as a user runs it.
#include "test.h"

#include "core/memory.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define SIDECAM "'" PROGRAM_FOLDER "/sidecam'"
#define NO_DEAD_ZONE                                                                                         \
    "--set dead_zone.left=0 --set dead_zone.right=0 --set dead_zone.up=0 --set dead_zone.down=0"

static void assert_run(int status, const char *arguments, const char *printed) {
    const int actual = test_shell(SIDECAM " %s", arguments);
    if (actual != status)
        fail_msg("`sidecam %s` exited with %d: %.800s", arguments, actual, test_output());
    assert_contains(test_output(), printed);
}

// A cell of the CSV that was just printed. Row 0 is the header.
static double cell(int row, int column) {
    const char *text = test_output();
    for (int i = 0; i < row + column; i++) {
        text = strchr(text, i < row ? '\n' : ',');
        if (!text++)
            fail_msg("no cell %d, %d in: %.800s", row, column, test_output());
    }
    return strtod(text, NULL);
}

static int set_up(void **state) {
    FILE *stream = test_enter_scratch(state) == 0 ? fopen("run.csv", "w") : NULL;
    if (!stream)
        return -1;
    fputs("t,x,y\n", stream);
    for (int frame = 0; frame < 1200; frame++)
        fprintf(stream, "%.9f,%.6f,%.6f\n", frame / 60.0, 14 * sin(frame / 50.0),
                4 * fabs(sin(frame / 15.0)));
    return fclose(stream);
}

TEST(follow_prints_the_view_for_each_row) {
    test_write_file("step.csv", "t,x,y\n1,300,40\n1.016666666667,308,36\n");
    assert_run(0, "follow --profile lerp " NO_DEAD_ZONE " - <step.csv", "");
    assert_string_equal(test_output(), "t,x,y,width,height\n"
                                       "1.000000,300.000000,40.000000,32.000000,18.000000\n"
                                       "1.016667,304.000000,38.000000,32.000000,18.000000\n");
}

TEST(follow_obeys_aspect_zoom_and_events) {
    test_write_file("a.csv", "t,x,y,aspect,zoom,event\n0,0,0,1,2,\n1,0,0,,,\n1.01,500,0,,,snap\n"
                             "1.02,500,0,,,shake\n1.1,500,0,,,\n");
    assert_run(0, "follow a.csv", "1.000000,0.000000,0.000000,9.000000,9.000000\n1.010000,500.000000,");
    assert_between(fabs(cell(5, 1) - 500) + fabs(cell(5, 2)), 1e-3, 1);
}

TEST(follow_warns_of_a_refused_value_and_goes_on) {
    test_write_file("a.csv", "t,x,y,zoom\n0,1,2,\n1,1,2,-1\n2,nan,2,\n3,1,2,\n");
    assert_run(0, "follow a.csv", "3.000000,1.000000,2.000000,32.000000,18.000000\n");
    assert_contains(test_output(), "a.csv:3: warning: ");
    assert_contains(test_output(), "a.csv:4: warning: ");
}

// The writer sends its second row only once it has read the answer to its first.
TEST(follow_answers_each_row_of_a_pipe_at_once) {
    assert_int_equal(
        test_shell("mkfifo answers && { printf 't,x,y\\n0,7,0\\n'; exec 3<answers; read -r header <&3; "
                   "read -r row <&3; echo \"$row\" >first; echo 1,7,0; exec >&-; cat <&3 >rest; } | "
                   "timeout 120 " SIDECAM " follow - >answers && cat first rest"),
        0);
    assert_true(cell(0, 1) == 7 && cell(1, 0) == 1);
}

TEST(follow_stops_when_its_reader_leaves_or_the_disk_is_full) {
    const char *endless = "{ echo t,x,y; yes 0,0,0; } 2>/dev/null | timeout 120 " SIDECAM " follow -";
    assert_int_equal(test_shell("{ %s; echo $? >status; } | head -1 && ! grep 124 status", endless), 0);
    assert_int_equal(test_shell("%s >/dev/full", endless), 1);
    assert_contains(test_output(), "standard output: cannot write: No space left");
    assert_run(1, "settings >/dev/full", "No space left");
    assert_run(1, "plot run.csv -o /dev/full", "No space left");
    assert_run(1, "--help >/dev/full", "No space left");
}

TEST(a_failure_leaves_the_output_file_as_it_was) {
    test_write_file("out.csv", "precious");
    test_write_file("bad.csv", "t,x,y\n0,0,0\n1,oops,0\n");
    assert_run(2, "follow bad.csv -o out.csv", "sidecam: bad.csv:3: x is \"oops\"");
    assert_int_equal(test_shell("cat out.csv*"), 0);
    assert_string_equal(test_output(), "precious");
}

TEST(no_output_replaces_an_input_but_a_profile_saved_over_itself) {
    test_write_file("mine.ini", "# why\nglide.time = 1 ; slow\n");
    assert_int_equal(test_shell("ln -s run.csv link.csv && cp run.csv copy.csv"), 0);
    assert_run(2, "follow run.csv -o ./run.csv", "run.csv: the output would replace this file");
    assert_run(2, "compare copy.csv run.csv -o link.csv", "would replace");
    assert_run(2, "plot - -o run.csv <run.csv", "would replace");
    assert_run(2, "follow --profile mine.ini run.csv -o mine.ini", "would replace");
    assert_run(2, "settings --profile mine.ini --format c -o mine.ini", "would replace");
    assert_run(0, "settings --profile mine.ini --set glide.time=2 -o ./mine.ini", "");
    assert_int_equal(test_shell("cmp run.csv copy.csv && cat mine.ini"), 0);
    assert_string_equal(test_output(), "# why\nglide.time = 2 ; slow\n");
}

TEST(a_signal_leaves_no_file_behind) {
    static const char *const SIGNALS[] = {"INT", "TERM", "HUP"};
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        // The pipe stays open, so the command is still waiting for rows when its new file appears.
        test_shell("rm -f pid; { until ls cut.csv.*.new >/dev/null 2>&1; do sleep 0.02; done; kill -%s $(cat "
                   "pid); } | "
                   "env --default-signal sh -c 'echo $$ >pid; exec \"$0\" follow - -o cut.csv' " SIDECAM
                   "; echo status $?; ls",
                   SIGNALS[i]);
        assert_contains(test_output(), "status 1");
        assert_null(strstr(test_output(), "cut.csv"));
    }
}

TEST(compare_measures_the_path_that_follow_prints) {
    assert_run(0, "follow run.csv", "");
    enum { FRAMES = 1200 };
    double squares = 0, x[4] = {0}, y[4] = {0};
    for (int frame = 0; frame < FRAMES; frame++) {
        memmove(x + 1, x, 3 * sizeof *x);
        memmove(y + 1, y, 3 * sizeof *y);
        x[0] = cell(frame + 1, 1);
        y[0] = cell(frame + 1, 2);
        if (frame >= 3)
            squares += pow(x[0] - 3 * x[1] + 3 * x[2] - x[3], 2) + pow(y[0] - 3 * y[1] + 3 * y[2] - y[3], 2);
    }
    const double jerk = sqrt(squares / (FRAMES - 3)) * 60 * 60 * 60;
    assert_run(0, "compare --csv run.csv run.csv", "camera,lag,jerk,accel,travel,lost,setting,edge\nglide,");
    assert_near(cell(1, 2), jerk, jerk * 0.001);
    assert_contains(test_output(), "\ndamp,");
}

TEST(foresight_sets_off_before_a_launch_but_sees_no_further_than_it_may) {
    const char *launch =
        "awk 'BEGIN { print \"t,x,y,event\"; for (i = 0; i < 240; i++) "
        "print i / 60 \",\" (i > 120) * (i - 120) / 2 \",0,\" (i == 121 ? \"%s\" : \"\") }' >launch.csv";
    assert_int_equal(test_shell(launch, ""), 0);
    assert_run(0, "follow launch.csv", "");
    assert_near(cell(121, 1), 0, 0);
    assert_run(0, "follow launch.csv --foresight 0.5", "");
    assert_near(cell(91, 1), 0, 0);
    assert_true(cell(121, 1) > 0.01);
    assert_near(cell(240, 0), 239 / 60.0, 1e-4);
    assert_int_equal(test_shell(launch, "snap"), 0);
    assert_run(0, "follow launch.csv --foresight 0.5", "");
    assert_near(cell(121, 1), 0, 0);
    assert_run(2, "follow launch.csv --foresight -1", "--foresight must be from 0 to 10");
}

// The writer ends its pipe only once it has read the answer to its first row.
TEST(foresight_still_streams) {
    assert_int_equal(test_shell("mkfifo early && { printf 't,x,y\\n0,7,0\\n0.25,7,0\\n0.5,7,0\\n'; exec "
                                "3<early; read -r header <&3; "
                                "read -r row <&3; echo \"$row\" >first; exec >&-; cat <&3 >rest; } | "
                                "timeout 120 " SIDECAM " follow --foresight 0.5 - >early && cat first rest"),
                     0);
    assert_true(cell(0, 1) == 7 && cell(2, 0) == 0.5);
}

TEST(foresight_is_smoother_and_the_same_whether_streamed_or_held) {
    assert_run(0, "compare --csv --law glide run.csv", "");
    const double live = cell(1, 2);
    assert_run(0, "compare --csv --law glide --foresight 0.5 run.csv", "");
    const double streamed = cell(1, 2);
    assert_true(streamed < 0.9 * live);
    assert_run(0, "compare --csv --law glide --foresight 0.5 --equal-lag run.csv", "");
    assert_near(cell(1, 2), streamed, 0);
    char printed[32];
    snprintf(printed, sizeof printed, ">%.0f<", streamed);
    assert_run(0, "plot --foresight 0.5 run.csv", printed);
}

TEST(compare_tunes_to_equal_lag) {
    assert_run(0, "compare --csv --equal-lag --law damp,glide,arrive,lerp - <run.csv", "damp.factor=0.5,");
    for (int row = 2; row <= 4; row++)
        assert_near(cell(row, 1), cell(1, 1), cell(1, 1) * 0.002);
    assert_run(0, "compare --csv --lag 1.5 --law lerp run.csv", "lerp.factor=");
    assert_near(cell(1, 1), 1.5, 0.003);
    assert_run(0, "compare --lag 1.5 --law lock run.csv", "(cannot reach that lag)");
}

TEST(names_stay_text_in_csv_and_svg) {
    test_write_file("=a,<b>&.ini", "glide.time = 1\n");
    assert_run(0, "compare --csv --profile '=a,<b>&.ini' --profile racer run.csv", "\n\"./=a,<b>&.ini\",");
    assert_run(0, "plot --profile '=a,<b>&.ini' run.csv", ">=a,&lt;b&gt;&amp;.ini<");
    assert_int_equal(test_shell("cp run.csv 'caf\xC3\xA9\xE9\x01.csv'"), 0);
    assert_run(0, "plot caf*.csv", "<title>caf\xC3\xA9??.csv</title>");
}

TEST(plot_keeps_a_spike_in_a_long_trace_and_survives_a_bare_one) {
    assert_int_equal(test_shell("awk 'BEGIN { print \"t,x,y\"; for (i = 0; i < 50000; i++) "
                                "print i / 60 \",\" (i == 33333) * 7000 \",0\" }' >long.csv"),
                     0);
    assert_run(0, "plot long.csv", ">6000</text>");
    assert_true(strlen(test_output()) < 600000);
    test_write_file("bare.csv", "t,x,y\n5,,\n");
    assert_run(0, "plot bare.csv", "</svg>");
    assert_true(!strstr(test_output(), "nan") && !strstr(test_output(), "inf"));
}

TEST(bad_usage_gets_one_clear_message) {
    assert_run(2, "", "Usage: sidecam");
    assert_run(2, "folow", "unknown command \"folow\"");
    assert_run(2, "follow", "follow needs a trace");
    assert_run(2, "follow run.csv run.csv", "unexpected argument");
    assert_run(2, "follow --fast run.csv", "unknown option --fast");
    assert_run(2, "follow -xy run.csv", "unknown option -x");
    assert_run(2, "follow run.csv --set", "--set needs a value");
    assert_run(2, "follow run.csv --set glide.time", "expected section.key=value");
    assert_run(2, "follow run.csv --equal-lag", "follow does not take --equal-lag");
    assert_run(2, "follow run.csv --law glide,lerp", "takes one profile and one law");
    assert_run(2, "compare run.csv --law spring", "must be glide, arrive");
    assert_run(2, "compare run.csv --format xml", "choose from table, csv");
    assert_run(2, "plot run.csv --from soon", "--from needs a number");
    assert_run(2, "plot run.csv --from 100", "its times run from 0 to 19.98");
}

TEST(it_describes_itself) {
    assert_run(0, "--version", "sidecam " SIDECAM_PROJECT_VERSION "\n");
    assert_run(0, "--help", "  follow ");
    assert_run(0, "compare --help", "--equal-lag");
    assert_run(0, "profiles", "platformer");
    assert_run(0, "settings --profile racer", "\npoint = lead\n");
    assert_run(0, "settings --format c --law lock", "settings.follow.law = SIDECAM_LAW_LOCK;\n");
}

TEST(the_settings_page_matches_the_table) {
    if (test_shell(SIDECAM " settings --format markdown | diff '" SOURCE_FOLDER "/docs/settings.md' -") != 0)
        fail_msg("%.600s\nRun: build/bin/sidecam settings --format markdown -o docs/settings.md",
                 test_output());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(follow_prints_the_view_for_each_row),
        cmocka_unit_test(follow_obeys_aspect_zoom_and_events),
        cmocka_unit_test(follow_warns_of_a_refused_value_and_goes_on),
        cmocka_unit_test(follow_answers_each_row_of_a_pipe_at_once),
        cmocka_unit_test(follow_stops_when_its_reader_leaves_or_the_disk_is_full),
        cmocka_unit_test(a_failure_leaves_the_output_file_as_it_was),
        cmocka_unit_test(no_output_replaces_an_input_but_a_profile_saved_over_itself),
        cmocka_unit_test(a_signal_leaves_no_file_behind),
        cmocka_unit_test(compare_measures_the_path_that_follow_prints),
        cmocka_unit_test(foresight_sets_off_before_a_launch_but_sees_no_further_than_it_may),
        cmocka_unit_test(foresight_still_streams),
        cmocka_unit_test(foresight_is_smoother_and_the_same_whether_streamed_or_held),
        cmocka_unit_test(compare_tunes_to_equal_lag),
        cmocka_unit_test(names_stay_text_in_csv_and_svg),
        cmocka_unit_test(plot_keeps_a_spike_in_a_long_trace_and_survives_a_bare_one),
        cmocka_unit_test(bad_usage_gets_one_clear_message),
        cmocka_unit_test(it_describes_itself),
        cmocka_unit_test(the_settings_page_matches_the_table),
    };
    return cmocka_run_group_tests(tests, set_up, test_leave_scratch);
}
