#include "screen.h"

#include "app/menu.h"
#include "assets/assets.h"

static Map *map;
static World *world;
static Menu *menu;
static Lineup lineup;
static Preferences preferences;

static int open_match(void **state) {
    Error error;
    const MatchSetup setup = match_default_setup(2);
    map = assets_load_map("village", &error);
    world = world_new_match(map, &setup);
    return screen_open(state);
}

static int close_match(void **state) {
    menu_destroy(menu);
    world_free(world);
    map_free(map);
    return screen_close(state);
}

static void start_at(Screen screen) {
    menu_destroy(menu);
    menu = menu_create();
    menu_open(menu, screen);
    lineup = lineup_default();
    preferences = preferences_default();
    input = (Input){.width = 1280, .height = 720, .scale = 1, .pads[0].connected = true};
}

static MenuRequest frame(double dt) {
    const Input left = screen_begin(dt);
    const MenuRequest request = menu_frame(menu, &(MenuFrame){.lineup = &lineup,
                                                              .preferences = &preferences,
                                                              .world = world,
                                                              .input = &left,
                                                              .stage = {0, 0, input.width, input.height},
                                                              .dt = dt});
    screen_end();
    return request;
}

static MenuRequest key(Key code) {
    screen_tap(code);
    return frame(0.01);
}

static MenuRequest pad(PadButton button) {
    input.pads[0].pressed[button] = true;
    return frame(0.01);
}

static MenuRequest click(double x, double y) {
    input.mouse = (Vec2){x, y};
    return key(KEY_MOUSE_LEFT);
}

TEST(a_pad_sets_up_and_starts_a_match) {
    start_at(SCREEN_TITLE);
    pad(PAD_A);
    assert_int_equal(menu_screen(menu), SCREEN_SETUP);
    pad(PAD_START);
    assert_int_equal(lineup.seats[2].device, DEVICE_PAD);
    pad(PAD_DOWN);
    pad(PAD_STICK_DOWN);
    pad(PAD_RIGHT);
    pad(PAD_A);
    assert_int_equal(lineup.seats[1].control, CONTROL_NORMAL_BOT);
    assert_int_equal(lineup.seats[1].team, 2);
    pad(PAD_UP);
    pad(PAD_UP);
    assert_int_equal(pad(PAD_A), MENU_START_MATCH);
    assert_int_equal(menu_screen(menu), SCREEN_MATCH);
}

TEST(a_match_with_nobody_does_not_start) {
    start_at(SCREEN_SETUP);
    lineup.seats[0].taken = lineup.seats[1].taken = false;
    assert_int_equal(key(KEY_ENTER), MENU_NOTHING);
    assert_int_equal(menu_screen(menu), SCREEN_SETUP);
}

TEST(the_mouse_works_the_arrows) {
    start_at(SCREEN_SETUP);
    click(535, 523);
    assert_int_equal(lineup.arena, 1);
    click(316, 577);
    assert_int_equal(lineup.rounds, 1);
    click(535, 469);
    assert_string_equal(lineup_map(&lineup), modes[1]->arenas[0]);
    assert_int_equal(click(318, 155), MENU_START_MATCH);
}

TEST(presses_within_one_slow_frame_all_count) {
    start_at(SCREEN_TITLE);
    screen_tap(KEY_DOWN);
    screen_tap(KEY_DOWN);
    screen_tap(KEY_ENTER);
    frame(0.2);
    frame(0.2);
    assert_int_equal(frame(0.2), MENU_GO_TO_DEMO);
}

TEST(a_held_direction_repeats) {
    start_at(SCREEN_OPTIONS);
    input.pads[0].down[PAD_LEFT] = true;
    pad(PAD_LEFT);
    for (int i = 0; i < 15; i++)
        frame(0.2);
    assert_int_equal(preferences.volume, 0);
}

TEST(options_go_back_to_where_they_were_opened) {
    start_at(SCREEN_PAUSE);
    key(KEY_DOWN);
    key(KEY_DOWN);
    key(KEY_ENTER);
    key(KEY_DOWN);
    key(KEY_ENTER);
    assert_true(preferences.reduced_motion);
    key(KEY_ESCAPE);
    assert_int_equal(menu_screen(menu), SCREEN_PAUSE);
    pad(PAD_START);
    assert_int_equal(menu_screen(menu), SCREEN_MATCH);
}

TEST(a_key_is_rebound_kept_cleared_and_reset) {
    start_at(SCREEN_KEYS);
    const int *left = preferences.bindings.codes[LAYOUT_MOUSE][ACTION_LEFT];
    key(KEY_DOWN);
    key(KEY_ENTER);
    key(KEY_S); // which otherwise moves the focus
    assert_int_equal(left[0], KEY_S);
    key(KEY_ENTER);
    key(KEY_ESCAPE);
    assert_int_equal(left[0], KEY_S);
    assert_int_equal(menu_screen(menu), SCREEN_KEYS);
    key(KEY_ENTER);
    key(KEY_DELETE);
    assert_int_equal(left[0], KEY_NONE);

    key(KEY_UP);
    key(KEY_UP);
    key(KEY_RIGHT);
    key(KEY_ENTER);
    const Preferences defaults = preferences_default();
    assert_true(preferences_equal(&preferences, &defaults));
}

TEST(the_other_players_key_is_taken_only_after_asking) {
    start_at(SCREEN_KEYS);
    const Preferences defaults = preferences_default();
    key(KEY_DOWN);
    key(KEY_ENTER);
    key(KEY_L);
    assert_true(preferences_equal(&preferences, &defaults));
    key(KEY_ENTER); // "Change nothing"
    assert_true(preferences_equal(&preferences, &defaults));

    key(KEY_ENTER);
    key(KEY_L);
    key(KEY_RIGHT);
    key(KEY_ENTER);
    assert_int_equal(preferences.bindings.codes[LAYOUT_MOUSE][ACTION_LEFT][0], KEY_L);
    assert_int_equal(preferences.bindings.codes[LAYOUT_KEYBOARD][ACTION_AIM_UP][0], KEY_A);

    key(KEY_UP);
    key(KEY_UP);
    key(KEY_RIGHT);
    key(KEY_ENTER); // "Reset these" would take A back
    key(KEY_ESCAPE);
    assert_int_equal(preferences.bindings.codes[LAYOUT_KEYBOARD][ACTION_AIM_UP][0], KEY_A);
    assert_int_equal(menu_screen(menu), SCREEN_KEYS);
}

TEST(results_outlast_the_last_presses_of_the_fight) {
    start_at(SCREEN_RESULTS);
    assert_int_equal(pad(PAD_A), MENU_NOTHING);
    frame(1);
    assert_int_equal(pad(PAD_A), MENU_START_MATCH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_sets_up_and_starts_a_match),
        cmocka_unit_test(a_match_with_nobody_does_not_start),
        cmocka_unit_test(the_mouse_works_the_arrows),
        cmocka_unit_test(presses_within_one_slow_frame_all_count),
        cmocka_unit_test(a_held_direction_repeats),
        cmocka_unit_test(options_go_back_to_where_they_were_opened),
        cmocka_unit_test(a_key_is_rebound_kept_cleared_and_reset),
        cmocka_unit_test(the_other_players_key_is_taken_only_after_asking),
        cmocka_unit_test(results_outlast_the_last_presses_of_the_fight),
    };
    return cmocka_run_group_tests(tests, open_match, close_match);
}
