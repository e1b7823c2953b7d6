// The demo in its real window, with real key and mouse events.
#include "../app/field.h"
#include "driver.h"

#include <string.h>

#define FIELD_DEMO "demo --map field.tmx --size 640x360 "
#define NO_DEAD_ZONE "--set dead_zone.left=0 --set dead_zone.right=0 "

// The small panel is closed, so that the whole window is the game's.
static void start_on_field(const char *options) {
    test_write_file("field.tmx", FIELD_MAP);
    driver_start(FIELD_DEMO "%s", options);
    driver_do("key F1");
    driver_do("mousemove 320 180");
}

TEST(keys_run_and_jump_and_the_camera_follows) {
    driver_start("demo --size 640x360 --screenshot last.png");
    const DriverFrame first = driver_frame;
    driver_do("keydown d");
    WAIT_UNTIL(driver_frame.camera.x > first.camera.x + 5);
    driver_do("keyup d keydown Left");
    WAIT_UNTIL(driver_frame.target.x < first.target.x + 8);
    driver_do("keyup Left key r");
    driver_wait_for_rest();
    assert_near(driver_frame.target.x, first.target.x, 0.01);
    driver_send("keydown space");
    WAIT_UNTIL(driver_frame.target.y > first.target.y + 2);
    driver_do("keyup space key Escape");
    assert_int_equal(driver_wait_for_exit(), 0);
    assert_int_equal(test_shell("head -c 4 last.png | grep -q PNG"), 0);
}

TEST(keys_1_2_3_choose_the_followed_point) {
    start_on_field(NO_DEAD_ZONE);
    driver_do("mousemove 480 180 key 2");
    driver_wait_for_rest();
    assert_near(driver_camera_ahead(), 8, 0.2);
    driver_do("key 1");
    driver_wait_for_rest();
    assert_near(driver_camera_ahead(), 0, 0.2);
    driver_do("keydown d");
    WAIT_UNTIL(driver_camera_ahead() < -0.3);
    driver_do("key 3");
    WAIT_UNTIL(driver_camera_ahead() > 1.5);
    driver_finish();
}

TEST(the_flyer_is_followed_and_flies_to_the_held_button) {
    start_on_field("");
    driver_do("key f mousemove 100 120 mousedown 1");
    WAIT_UNTIL(driver_frame.camera.x < FIELD_SPAWN_X - 20 && driver_frame.target.y > FIELD_STANDING_Y + 2);
    driver_do("mouseup 1 key f");
    driver_wait_for_rest();
    assert_near(driver_frame.target.x, FIELD_SPAWN_X, 0.01);
    assert_near(driver_camera_ahead(), 0, 3.6);
    driver_finish();
}

TEST(keys_peek_up_and_down) {
    start_on_field("");
    const double level = driver_frame.camera.y;
    driver_do("keydown i");
    WAIT_UNTIL(driver_frame.camera.y > level + 3);
    driver_do("keyup i keydown k");
    WAIT_UNTIL(driver_frame.camera.y < level - 3);
    driver_do("keyup k");
    driver_finish();
}

TEST(the_middle_button_pans_and_following_resumes) {
    start_on_field("");
    driver_do("mousedown 2");
    driver_do("mousemove 80 180");
    driver_wait_for_rest();
    assert_near(driver_camera_ahead(), 12, 0.1);
    driver_do("mouseup 2");
    WAIT_UNTIL(driver_camera_ahead() < 3.6);
    driver_finish();
}

TEST(the_wheel_zooms_at_the_cursor) {
    start_on_field("--set manual.hold=1000");
    const double pointed = driver_frame.camera.x + 8;
    driver_do("mousemove 480 180");
    driver_do("click 4 click 4");
    driver_wait_for_rest();
    assert_near(driver_frame.camera_height, 18 / (1.15 * 1.15), 0.01);
    assert_near(driver_frame.camera.x + driver_frame.camera_height * driver_frame.aspect / 4, pointed, 0.1);
    driver_finish();
}

TEST(the_view_takes_the_shape_of_any_window) {
    start_on_field("");
    const int sizes[][2] = {{1500, 300}, {60, 90}, {1, 1}, {800, 600}};
    for (int i = 0; i < 4; i++) {
        driver_do("windowsize $WINDOW %d %d", sizes[i][0], sizes[i][1]);
        WAIT_UNTIL(fabs(driver_frame.aspect - (double)sizes[i][0] / sizes[i][1]) < 1e-3);
        assert_near(driver_frame.camera_height, 18 / fmin(1, driver_frame.aspect), 1e-3);
    }
    driver_finish();
}

TEST(a_saved_map_is_reloaded_and_a_broken_one_is_not) {
    start_on_field("");
    test_write_file("field.tmx", "<map>\n<oops");
    WAIT_UNTIL(strstr(driver_output(), "field.tmx:"));
    driver_wait_for_rest();
    assert_near(driver_frame.target.y, FIELD_STANDING_Y, 0.05);

    test_write_file("saving.tmx", FIELD_MAP_WITH("</objectgroup><objectgroup name='solid'>"
                                                 "<object id='9' x='190' y='30' width='2' height='10'/>"));
    assert_int_equal(test_shell("mv saving.tmx field.tmx"), 0);
    // Each try runs at the place where the wall will be.
    for (int tries = 0; fabs(driver_frame.target.x - 192.45) > 0.1; tries++) {
        assert_true(tries < 20);
        driver_do("key r keydown a");
        driver_play_for(1.5);
        driver_do("keyup a");
    }
    driver_finish();
}

TEST(an_old_opengl_gets_a_clear_message) {
    assert_int_equal(
        test_shell("LIBGL_ALWAYS_SOFTWARE=1 MESA_GL_VERSION_OVERRIDE=2.1 '%s/snowfight' demo --seconds 0",
                   PROGRAM_FOLDER),
        1);
    assert_contains(test_output(), "OpenGL 3.3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(keys_run_and_jump_and_the_camera_follows),
        WINDOW_TEST(keys_1_2_3_choose_the_followed_point),
        WINDOW_TEST(the_flyer_is_followed_and_flies_to_the_held_button),
        WINDOW_TEST(keys_peek_up_and_down),
        WINDOW_TEST(the_middle_button_pans_and_following_resumes),
        WINDOW_TEST(the_wheel_zooms_at_the_cursor),
        WINDOW_TEST(the_view_takes_the_shape_of_any_window),
        WINDOW_TEST(a_saved_map_is_reloaded_and_a_broken_one_is_not),
        WINDOW_TEST(an_old_opengl_gets_a_clear_message),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
