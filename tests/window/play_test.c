// The game in its real window. The window's title tells which screen is up.
#include "../app/field.h"
#include "driver.h"

#include <string.h>

#define WAIT_FOR_TITLE(title) WAIT_UNTIL(strcmp(driver_title(), title) == 0)

static void press(const char *keys) {
    for (const char *key = keys; *key; key += strspn(key, " ")) {
        const int length = (int)strcspn(key, " ");
        driver_do("key %.*s", length, key);
        key += length;
    }
}

static void start_on_field(const char *options) {
    test_write_file("field.tmx", FIELD_MAP);
    driver_start("play --map field.tmx --size 480x270 --seed 1 %s", options);
}

TEST(the_demo_leads_to_the_game_and_back) {
    driver_start("demo --size 640x360");
    WAIT_FOR_TITLE("Sidecam demo");
    press("Return");
    WAIT_FOR_TITLE("Snowfight");
    press("Down Down Return");
    WAIT_FOR_TITLE("Sidecam demo");
    driver_finish();
}

TEST(a_match_runs_from_the_title_to_its_results_and_a_rematch) {
    start_on_field("--fixed");
    press("Return");
    WAIT_FOR_TITLE("Snowfight: set-up");
    press("Down Down Right Right");         // a hard bot
    press("Down Down Down Down Down Left"); // one round
    press("Down Down Return");
    WAIT_FOR_TITLE("Snowfight: match");
    // The bot beats a fighter who stands still. Each second of the match has its own allowance of time.
    for (int seconds = 0; strcmp(driver_title(), "Snowfight: results") != 0; seconds++) {
        assert_true(seconds < 150);
        driver_play_for(1);
    }
    driver_play_for(1);
    press("Return");
    WAIT_FOR_TITLE("Snowfight: match");
    driver_finish();
}

TEST(escape_and_losing_focus_pause_the_match) {
    start_on_field("");
    press("Return Return");
    WAIT_FOR_TITLE("Snowfight: match");
    const double start_x = driver_frame.target.x;
    driver_do("keydown a");
    WAIT_UNTIL(driver_frame.target.x < start_x - 0.5);
    press("Escape");
    WAIT_FOR_TITLE("Snowfight: paused");
    const double paused_x = driver_frame.target.x;
    driver_play_for(0.5);
    assert_near(driver_frame.target.x, paused_x, 0);
    driver_do("keyup a");
    press("Escape");
    WAIT_FOR_TITLE("Snowfight: match");
    driver_do("windowfocus $(xdotool search --maxdepth 0 '' 2>/dev/null)");
    WAIT_FOR_TITLE("Snowfight: paused");
    driver_finish();
}

TEST(options_are_saved_and_a_damaged_file_is_kept) {
    start_on_field("");
    press("Down Return Left");
    driver_finish();
    assert_int_equal(test_shell("grep -q '^volume = 7[05]$' snowfight/preferences.ini"), 0);

    test_write_file("snowfight/preferences.ini", "[options]\nvolume = loud\n");
    start_on_field("");
    assert_contains(driver_output(), "preferences.ini:2: volume must be");
    press("Down Return Left");
    driver_finish();
    test_shell("cat snowfight/preferences.ini");
    assert_string_equal(test_output(), "[options]\nvolume = loud\n");
}

TEST(rebound_keys_are_used) {
    test_shell("mkdir snowfight");
    test_write_file("snowfight/preferences.ini", "[keys_and_mouse]\nleft = J\n");
    start_on_field("");
    press("Return Down Down Right Right Right Up Up Return"); // with no bot to do the pushing
    WAIT_FOR_TITLE("Snowfight: match");
    const double start_x = driver_frame.target.x;
    driver_do("keydown j");
    WAIT_UNTIL(driver_frame.target.x < start_x - 1);
    driver_do("keyup j");
    driver_finish();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(the_demo_leads_to_the_game_and_back),
        WINDOW_TEST(a_match_runs_from_the_title_to_its_results_and_a_rematch),
        WINDOW_TEST(escape_and_losing_focus_pause_the_match),
        WINDOW_TEST(options_are_saved_and_a_damaged_file_is_kept),
        WINDOW_TEST(rebound_keys_are_used),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
