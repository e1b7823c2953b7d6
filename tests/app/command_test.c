// The snowfight program, without a window.
#include "field.h"
#include "test.h"

#include "core/memory.h"

#include <string.h>

#define SNOWFIGHT "env -u DISPLAY -u WAYLAND_DISPLAY '" PROGRAM_FOLDER "/snowfight' "
#define SIDECAM "'" PROGRAM_FOLDER "/sidecam' "
#define BRIEF_RUN SNOWFIGHT "demo --headless --seconds 1 "

static int count_lines(const char *text) {
    int lines = 0;
    for (; *text; text++)
        lines += *text == '\n';
    return lines;
}

static double stat_named(const char *name) {
    assert_contains(test_output(), name);
    return strtod(strstr(test_output(), name) + strlen(name), NULL);
}

TEST(help_and_version_need_no_display) {
    const char *asks[] = {"--help", "-h", "help", "play --help"};
    for (size_t i = 0; i < COUNT_OF(asks); i++) {
        assert_int_equal(test_shell(SNOWFIGHT "%s", asks[i]), 0);
        assert_contains(test_output(), "--screenshot");
    }
    assert_int_equal(test_shell(SNOWFIGHT "--version"), 0);
    assert_string_equal(test_output(), "snowfight " SIDECAM_PROJECT_VERSION "\n");
}

TEST(bad_input_gets_one_line_and_status_2) {
    test_write_file("bad.ini", "[follow]\nlaw = wobble\n");
    test_write_file("bad.tmx", "<map\n");
    const char *cases[][2] = {
        {"dance", "\"dance\" is no command"},
        {"demo --colour", "unknown option \"--colour\""},
        {"demo -x", "unknown option \"-x\""},
        {"demo --map", "--map needs a value"},
        {"demo level.tmx", "a map goes after --map"},
        {"demo --size 1280", "--size must be like 1280x720"},
        {"demo --size 0x0", "--size"},
        {"demo --size 99999999999x5", "--size"},
        {"demo --seconds -1", "--seconds"},
        {"demo --seconds nan", "--seconds"},
        {"demo --seconds 1,5", "such as 2.5"},
        {"play --seed -3", "--seed"},
        {"play --seed 99999999999999999999", "--seed"},
        {"demo --quality ultra", "low or high"},
        {"demo --headless", "would never end"},
        {"demo --headless --tour --screenshot a.png", "draws nothing"},
        {"demo --set follow.law=wobble", "follow.law"},
        {"demo --profile bad.ini", "bad.ini:2"},
        {"demo --profile missing.ini", "missing.ini"},
        {"demo --map missing.tmx", "missing.tmx"},
        {"play --map vilage", "vilage: no such file or built-in map"},
        {"play --headless --tour --map bad.tmx", "bad.tmx:"},
        {"check", "check needs a map"},
        {"check a.tmx b.tmx", "is a second"},
        {"check bad.tmx", "bad.tmx:"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(test_shell(SNOWFIGHT "%s", cases[i][0]), 2);
        assert_contains(test_output(), cases[i][1]);
        assert_int_equal(count_lines(test_output()), 1);
    }
}

TEST(no_display_gets_one_line_and_status_1) {
    assert_int_equal(test_shell(SNOWFIGHT "demo"), 1);
    assert_contains(test_output(), "no display");
    assert_int_equal(count_lines(test_output()), 1);
}

TEST(output_that_cannot_be_written_is_status_1) {
    assert_int_equal(test_shell(BRIEF_RUN "--trace no/such/folder.csv"), 1);
    assert_contains(test_output(), "no/such/folder.csv: cannot write");
    assert_int_equal(test_shell(BRIEF_RUN "--trace /dev/full"), 1);
    assert_contains(test_output(), "No space left");
    assert_int_equal(test_shell(BRIEF_RUN "--stats >/dev/full"), 1);
}

TEST(a_failed_run_leaves_the_old_trace) {
    test_write_file("old.csv", "precious\n");
    assert_int_equal(test_shell(BRIEF_RUN "--trace old.csv --map missing.tmx"), 2);
    test_shell("cat old.csv*");
    assert_string_equal(test_output(), "precious\n");
}

TEST(check_reports_a_file_or_a_built_in_map) {
    test_write_file("field.tmx", FIELD_MAP);
    assert_int_equal(test_shell(SNOWFIGHT "check field.tmx"), 0);
    assert_near(stat_named("solid_area "), 400 * 20, 1e-6);
    // Those that --help names.
    assert_int_equal(
        test_shell(SNOWFIGHT "--help | grep -q ' demo, village, lake, peak, pines, glacier or crags$'"), 0);
    assert_int_equal(test_shell("for map in demo village lake peak pines glacier crags; do " SNOWFIGHT
                                "check $map || exit; done"),
                     0);
}

TEST(seconds_are_sixty_frames_each) {
    assert_int_equal(test_shell(SNOWFIGHT "demo --headless --seconds 2 --stats"), 0);
    assert_near(stat_named("frames "), 120, 0);
    assert_between(stat_named("frame_ms_median "), 0, stat_named("frame_ms_p99 "));
    assert_true(stat_named("first_frame_ms ") > 0 && stat_named("peak_memory_mb ") > 0);
    assert_int_equal(test_shell(BRIEF_RUN "--trace -"), 0);
    assert_int_equal(count_lines(test_output()), 1 + 61);
}

// Compares the columns camera_x and camera_y of the first file with x and y of the second.
#define LARGEST_DIFFERENCE                                                                                   \
    "awk -F, 'FNR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }"                                       \
    " FNR == NR { x[FNR] = $at[\"camera_x\"]; y[FNR] = $at[\"camera_y\"]; next }"                            \
    " { d = (x[FNR] - $2) ^ 2 + (y[FNR] - $3) ^ 2; if (d > most) most = d }"                                 \
    " END { print \"difference\", sqrt(most), \"travel\", x[FNR] - x[2] }' "

TEST(no_output_replaces_an_input) {
    assert_int_equal(test_shell("cp '" SOURCE_FOLDER "'/tiled/starter.tmx '" SOURCE_FOLDER
                                "'/tiled/snow.* . && "
                                "echo glide.time=1 >own.ini && cksum starter.tmx snow.* own.ini >sums"),
                     0);
    static const char *const INPUTS[] = {"./starter.tmx", "snow.tsx", "snow.png", "own.ini"};
    for (size_t i = 0; i < COUNT_OF(INPUTS); i++) {
        assert_int_equal(test_shell(BRIEF_RUN "--map starter.tmx --profile own.ini --trace %s", INPUTS[i]),
                         2);
        assert_contains(test_output(), "would replace");
    }
    assert_int_equal(test_shell("cksum starter.tmx snow.* own.ini | cmp - sums"), 0);
    assert_int_equal(test_shell(SNOWFIGHT "demo --trace both --screenshot ./both"), 2);
    assert_contains(test_output(), "the same file");
}

TEST(a_trace_replays_through_sidecam_follow) {
    test_write_file("field.tmx", FIELD_MAP);
    const char *cameras[] = {"", "--set follow.law=arrive --set offset.mode=motion --set offset.x=6",
                             "--set target.point=lead"};
    for (size_t i = 0; i < COUNT_OF(cameras); i++) {
        assert_int_equal(test_shell(SNOWFIGHT "demo --headless --tour --seconds 5 --map field.tmx "
                                              "--trace run.csv %s && " SIDECAM "follow %s run.csv >again.csv",
                                    cameras[i], cameras[i]),
                         0);
        assert_int_equal(test_shell("LC_ALL=C " LARGEST_DIFFERENCE "run.csv again.csv"), 0);
        assert_between(stat_named("difference "), 0, 0.01);
        assert_true(stat_named("travel ") > 20);
    }
}

TEST(the_tour_ends_by_itself) {
    assert_int_equal(test_shell(SNOWFIGHT "demo --headless --tour --stats"), 0);
    assert_true(stat_named("frames ") > 600);
}

TEST(a_tour_of_the_game_prints_one_winner) {
    assert_int_equal(
        test_shell(SNOWFIGHT "play --headless --tour --stats >out.txt && grep -c '^winner [A-Z]' out.txt"),
        0);
    assert_string_equal(test_output(), "1\n");
}

TEST(each_mode_is_chosen_by_name_and_toured_to_one_winner) {
    assert_int_equal(test_shell(SNOWFIGHT "play --mode Avalanche --headless --tour --stats | grep ^winner"),
                     0);
    assert_true(strncmp(test_output(), "winner ", 7) == 0 && !strchr(test_output(), '&'));
    assert_int_equal(
        test_shell(SNOWFIGHT "play --mode flag --headless --tour --stats | grep -c '^winner .* & '"), 0);
    assert_string_equal(test_output(), "1\n");
    assert_int_equal(test_shell(SNOWFIGHT "play --mode tag"), 2);
    assert_contains(test_output(), "--mode must be fight, avalanche or flag");
}

TEST(the_seed_decides_the_match) {
    const int seeds[] = {7, 7, 8};
    for (size_t i = 0; i < COUNT_OF(seeds); i++)
        assert_int_equal(test_shell(SNOWFIGHT "play --headless --tour --seconds 20 --seed %d --trace %zu.csv",
                                    seeds[i], i),
                         0);
    assert_int_equal(test_shell("cmp 0.csv 1.csv"), 0);
    assert_int_equal(test_shell("cmp 0.csv 2.csv"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_need_no_display),
        cmocka_unit_test(bad_input_gets_one_line_and_status_2),
        cmocka_unit_test(no_display_gets_one_line_and_status_1),
        cmocka_unit_test(output_that_cannot_be_written_is_status_1),
        cmocka_unit_test(a_failed_run_leaves_the_old_trace),
        cmocka_unit_test(check_reports_a_file_or_a_built_in_map),
        cmocka_unit_test(seconds_are_sixty_frames_each),
        cmocka_unit_test(no_output_replaces_an_input),
        cmocka_unit_test(a_trace_replays_through_sidecam_follow),
        cmocka_unit_test(the_tour_ends_by_itself),
        cmocka_unit_test(a_tour_of_the_game_prints_one_winner),
        cmocka_unit_test(each_mode_is_chosen_by_name_and_toured_to_one_winner),
        cmocka_unit_test(the_seed_decides_the_match),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
