#include "test.h"

#include "app/best_times.h"
#include "assets/assets.h"

#define FILE_NAME "saved/best_times.ini"

static Splits run_of(double seconds) {
    Splits run;
    for (int i = 0; i < SPLIT_COUNT; i++)
        run.seconds[i] = seconds * (i + 1) / SPLIT_COUNT;
    return run;
}

static Error error;

static bool offer(const char *course, double seconds) {
    Map *map = assets_load_map(course, &error);
    const Splits run = run_of(seconds);
    const bool sound = best_times_offer(FILE_NAME, map, &run, &error);
    map_free(map);
    return sound;
}

// Or -1 if the file is refused.
static double best_on(const char *course) {
    Map *map = assets_load_map(course, &error);
    Splits best;
    const bool sound = best_times_load(FILE_NAME, map, &best, &error);
    map_free(map);
    return sound ? best.seconds[SPLIT_COUNT - 1] : -1;
}

TEST(each_course_keeps_its_fastest_run) {
    assert_near(best_on("pines"), 0, 0);
    assert_true(offer("pines", 60) && offer("glacier", 299.5) && offer("pines", 52.125) &&
                offer("pines", 55));
    assert_near(best_on("pines"), 52.125, 0);
    assert_near(best_on("glacier"), 299.5, 0);
}

TEST(a_copied_course_keeps_its_time_and_an_edited_one_does_not) {
    assert_true(offer("pines", 40));
    test_shell("cp '%s/game/assets/maps/pines.tmx' copy.tmx", SOURCE_FOLDER);
    assert_near(best_on("copy.tmx"), 40, 0);
    test_shell("sed -i 's/type=\"finish\" x=\"2/type=\"finish\" x=\"1/' copy.tmx");
    assert_near(best_on("copy.tmx"), 0, 0);
}

TEST(a_damaged_file_is_reported_and_kept) {
    test_shell("rm -rf saved");
    assert_true(offer("pines", 60));
    test_shell("sed -i 's/60.000/soon/' " FILE_NAME " && cp " FILE_NAME " damaged.ini");
    assert_near(best_on("pines"), -1, 0);
    assert_contains(error.message, "best_times.ini:2: splits must be");
    assert_false(offer("pines", 30));
    assert_int_equal(test_shell("cmp damaged.ini " FILE_NAME), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_course_keeps_its_fastest_run),
        cmocka_unit_test(a_copied_course_keeps_its_time_and_an_edited_one_does_not),
        cmocka_unit_test(a_damaged_file_is_reported_and_kept),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
