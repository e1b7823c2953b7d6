// The camera lab in its real window, with real clicks and drags. Places are those of 1280 by 720.
#include "../app/field.h"
#include "driver.h"

#include <stdio.h>
#include <string.h>

#define DEMO "demo --map field.tmx --size 1280x720 "
#define CLICK(place) driver_do("mousemove " place " click 1")

#define LAW_LOCK "1125 83"
#define PROFILE_LIST "1100 22"
#define SEARCH "1000 50"
#define UNDO "1160 50"
#define RESET_ALL "1232 50"
#define FILE_FIELD "1100 671"
#define SAVE "980 699"
#define REPLACE "1190 699"
#define COPY "1212 699"

static void start(const char *options) {
    test_shell("rm -f my-camera.ini");
    test_write_file("field.tmx", FIELD_MAP);
    driver_start(DEMO "%s", options);
    driver_do("mousemove 600 500");
}

// Typing takes the interface about two frames a key.
static void type(const char *text) {
    for (; *text; text++)
        driver_do("type -- '%c'", *text);
    driver_do("key Return");
}

static bool file_has(const char *path, const char *line) {
    return test_shell("grep -q '^%s' %s", line, path) == 0;
}

TEST(the_small_panel_sets_the_offset_and_tab_opens_the_lab) {
    start("--set dead_zone.left=0 --set dead_zone.right=0");
    CLICK("1215 144");
    type("2,5");
    WAIT_UNTIL(fabs(driver_camera_ahead() - 2.5) < 0.1);
    assert_near(driver_frame.aspect, 1280.0 / 720, 1e-3);
    driver_do("key Tab");
    WAIT_UNTIL(fabs(driver_frame.aspect - 916.0 / 501) < 1e-3);
    driver_do("key Escape");
    WAIT_UNTIL(fabs(driver_frame.aspect - 1280.0 / 720) < 1e-3);
    driver_finish();
}

TEST(a_newcomer_tunes_saves_and_copies) {
    start("--lab");
    driver_do("mousemove 1064 111 mousedown 1");
    driver_do("mousemove 1200 111");
    driver_do("mouseup 1");
    // The right edge lies 3.5 units from the middle of the stage, and a unit is 501 / 18 pixels.
    driver_do("mousemove 556 240 mousedown 1");
    driver_do("mousemove 626 260");
    driver_do("mouseup 1");
    CLICK(LAW_LOCK);
    CLICK(SAVE);
    WAIT_UNTIL(file_has("my-camera.ini", "law = lock"));
    assert_true(file_has("my-camera.ini", "time = 1.5"));
    assert_true(file_has("my-camera.ini", "right = 6"));
    CLICK(COPY);
    WAIT_UNTIL(test_shell("timeout 5 xclip -o -selection clipboard") == 0);
    assert_contains(test_output(), "follow.law = SIDECAM_LAW_LOCK;");
    driver_finish();
}

TEST(saving_asks_before_it_replaces_a_file) {
    start("--lab");
    test_write_file("my-camera.ini", "; precious\n");
    CLICK(LAW_LOCK);
    CLICK(SAVE);
    CLICK(SAVE);
    assert_false(file_has("my-camera.ini", "law"));
    CLICK(SAVE);
    CLICK(REPLACE);
    WAIT_UNTIL(file_has("my-camera.ini", "law = lock"));
    assert_true(file_has("my-camera.ini", "; precious"));
    driver_finish();
}

TEST(escape_asks_before_it_drops_unsaved_tuning) {
    start("--lab");
    CLICK(LAW_LOCK);
    for (int i = 0; i < 2; i++)
        driver_do("key Escape");
    driver_play_for(0.2);
    driver_send("mousemove 560 330 click 1"); // "Quit without saving"
    assert_int_equal(driver_wait_for_exit(), 0);
    assert_null(strstr(driver_output(), "not saved"));

    start("--lab");
    CLICK(LAW_LOCK);
    driver_finish();
    assert_contains(driver_output(), "not saved: --set follow.law=lock");
}

TEST(a_failed_save_says_so) {
    start("--lab");
    CLICK(FILE_FIELD);
    type("no/a");
    WAIT_UNTIL(strstr(driver_output(), "no/a.ini: cannot write"));
    driver_finish();
}

TEST(typing_and_clicking_in_a_panel_do_not_reach_the_game) {
    start("--lab");
    driver_wait_for_rest();
    const DriverFrame before = driver_frame;
    CLICK(SEARCH);
    driver_do("keydown d keydown space");
    driver_play_for(0.3);
    driver_do("keyup d keyup space");
    driver_do("key Return");
    driver_do("mousemove 1100 400 click 4 mousedown 2");
    driver_do("mousemove 1000 300");
    driver_do("mouseup 2");
    assert_near(vec2_distance(driver_frame.target, before.target), 0, 1e-3);
    assert_near(vec2_distance(driver_frame.camera, before.camera), 0, 1e-3);
    assert_near(driver_frame.camera_height, before.camera_height, 1e-3);
    driver_do("keydown d");
    WAIT_UNTIL(driver_frame.target.x > before.target.x + 1);
    driver_finish();
}

TEST(a_profile_is_picked_reset_and_brought_back) {
    start("--lab --set view.height=30");
    CLICK(RESET_ALL);
    WAIT_UNTIL(fabs(driver_frame.camera_height - 18) < 0.01);
    CLICK(UNDO);
    WAIT_UNTIL(fabs(driver_frame.camera_height - 30) < 0.01);
    CLICK(PROFILE_LIST);
    CLICK("1000 74");
    CLICK(SAVE);
    WAIT_UNTIL(file_has("my-camera.ini", "snap = true"));
    driver_finish();
}

TEST(a_profile_reloads_with_the_lab_closed) {
    test_write_file("edited.ini", "[view]\nheight = 20\n");
    start("--profile edited.ini");
    test_write_file("swap", "[view]\r\nHeight = 12 ; nearer\r\n");
    assert_int_equal(rename("swap", "edited.ini"), 0);
    WAIT_UNTIL(fabs(driver_frame.camera_height - 12) < 0.01);
    test_write_file("edited.ini", "[view]\nhieght = 25\n");
    WAIT_UNTIL(strstr(driver_output(), "edited.ini:2"));
    assert_near(driver_frame.camera_height, 12, 0.01);
    driver_finish();
}

// How many frames in a row have had this length.
static int count_steps_of(double dt) {
    static double before;
    static int count;
    if (driver_frame.t > before)
        count = fabs(driver_frame.t - before - dt) < 2e-6 ? count + 1 : 0;
    before = driver_frame.t;
    return count;
}

TEST(the_stress_control_sets_the_frame_rate) {
    start("--lab");
    CLICK("770 22");
    WAIT_UNTIL(count_steps_of(1.0 / 144) >= 20);
    driver_finish();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(the_small_panel_sets_the_offset_and_tab_opens_the_lab),
        WINDOW_TEST(a_newcomer_tunes_saves_and_copies),
        WINDOW_TEST(saving_asks_before_it_replaces_a_file),
        WINDOW_TEST(escape_asks_before_it_drops_unsaved_tuning),
        WINDOW_TEST(a_failed_save_says_so),
        WINDOW_TEST(typing_and_clicking_in_a_panel_do_not_reach_the_game),
        WINDOW_TEST(a_profile_is_picked_reset_and_brought_back),
        WINDOW_TEST(a_profile_reloads_with_the_lab_closed),
        WINDOW_TEST(the_stress_control_sets_the_frame_rate),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
