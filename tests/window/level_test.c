// Another game's level in the real window: the question of what is solid, the body's scale, and placing the
// player.
#include "driver.h"

#define DEMO "demo --map level.tmx --size 640x480 "
#define SNOWFIGHT "XDG_CONFIG_HOME=$PWD " PROGRAM_FOLDER "/snowfight "
// Places in the level's panel while it asks.
#define SECOND_LAYER "50 108"
#define MAPS_HERO "195 133"

// A row of tiles 2 above the bottom, and a row at the bottom. The hero is 4 tiles tall, and starts over both.
static void write_level(void) {
    test_write_file(
        "level.tmx",
        "<map width='8' height='12' tilewidth='10' tileheight='10'>"
        "<tileset firstgid='1'><image source='art.png'/></tileset>"
        "<layer name='upper' width='8' height='1' offsety='90'><data "
        "encoding='csv'>1,1,1,1,1,1,1,1</data></layer>"
        "<layer name='lower' width='8' height='1' offsety='110'><data "
        "encoding='csv'>1,1,1,1,1,1,1,1</data></layer>"
        "<objectgroup><object name='player' x='10' y='10' width='20' height='40'/></objectgroup></map>");
    assert_int_equal(test_shell("rm -rf snowfight && cp level.tmx original.tmx"), 0);
}

TEST(the_window_asks_what_is_solid_and_remembers_without_changing_the_map) {
    write_level();
    driver_start(DEMO);
    driver_play_for(0.5);
    assert_near(driver_frame.target.y, 7.9, 0.1);
    driver_do("mousemove " SECOND_LAYER);
    driver_do("click 1");
    WAIT_UNTIL(driver_frame.grounded && driver_frame.target.y < 2);
    driver_do("mousemove " MAPS_HERO);
    driver_do("click 1");
    WAIT_UNTIL(driver_frame.grounded && driver_frame.target.y < 1.5);
    driver_finish();

    driver_start(DEMO);
    driver_wait_for_rest();
    assert_near(driver_frame.target.x, 1, 0.01);
    assert_near(driver_frame.target.y, 0.5 + 0.9, 0.02);
    driver_finish();
    assert_int_equal(test_shell("cmp level.tmx original.tmx"), 0);
    assert_int_equal(test_shell(SNOWFIGHT "check level.tmx"), 2);
}

TEST(a_right_click_puts_the_player_there) {
    write_level();
    driver_start(DEMO "--solid upper --solid lower");
    driver_do("key F1");
    driver_wait_for_rest();
    // The level is centred, and a unit is 480 / 18 pixels.
    driver_do("mousemove 400 100");
    driver_do("click 3");
    WAIT_UNTIL(driver_frame.target.x > 5);
    assert_near(driver_frame.target.x, 7, 0.05);
    driver_finish();
}

TEST(runs_that_cannot_ask_name_the_option_and_take_it) {
    write_level();
    static const char *const COMMANDS[] = {"check level.tmx", "demo --map level.tmx --headless --seconds 0.1",
                                           "play --map level.tmx --headless --seconds 0.1"};
    for (size_t i = 0; i < sizeof COMMANDS / sizeof *COMMANDS; i++) {
        assert_int_equal(test_shell(SNOWFIGHT "%s", COMMANDS[i]), 2);
        assert_contains(test_output(), "--solid");
        assert_contains(test_output(), "\"upper\", \"lower\"");
        assert_int_equal(test_shell(SNOWFIGHT "%s --solid lower --hero map", COMMANDS[i]), 0);
    }
    assert_int_equal(test_shell(SNOWFIGHT "check level.tmx --solid lower --hero 0"), 2);
}

TEST(no_output_replaces_an_image_of_the_map) {
    write_level();
    test_write_file("art.png", "precious");
    assert_int_not_equal(
        test_shell(SNOWFIGHT DEMO "--solid lower --fixed --seconds 0.1 --screenshot art.png"), 0);
    assert_int_equal(test_shell("grep -qx precious art.png && rm art.png"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(the_window_asks_what_is_solid_and_remembers_without_changing_the_map),
        WINDOW_TEST(a_right_click_puts_the_player_there),
        cmocka_unit_test(runs_that_cannot_ask_name_the_option_and_take_it),
        cmocka_unit_test(no_output_replaces_an_image_of_the_map),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
