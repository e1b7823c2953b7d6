// Made-up keys and pads, through the controller, into a real match.
#include "field.h"
#include "test.h"

#include "app/controller.h"

#include <string.h>

static Map *map;
static World *world;
static Input input;
static Controller controller;

static int start_match(void **state) {
    (void)state;
    Error error;
    map = map_load_text("field", FIELD_MAP, strlen(FIELD_MAP), &error);
    const MatchSetup setup = match_default_setup(2);
    world = world_new_match(map, &setup);
    while (world->match.phase == PHASE_COUNTDOWN || world->fighters[1].safe_for > 0)
        world_tick(world, (Command[2]){0});
    input = (Input){0};
    controller = (Controller){.devices = ALL_DEVICES};
    return 0;
}

static int end_match(void **state) {
    (void)state;
    world_free(world);
    map_free(map);
    return 0;
}

static void key(Key which, bool down) {
    input_add_event(&input, (InputEvent){.kind = down ? INPUT_KEY_DOWN : INPUT_KEY_UP, .key = which});
}

static void pad(int index, Pad raw) {
    raw.connected = true;
    input_set_pad(&input.pads[index], &raw);
}

static void frame(void) {
    const Bindings bindings = bindings_default();
    controller_read(&controller, &bindings, &input);
    input_next_frame(&input);
}

static Command tick(void) {
    const Command commands[2] = {controller_command(&controller, world, 0, (Vec2){3, 4})};
    world_tick(world, commands);
    return commands[0];
}

static void play_for(double seconds) {
    for (int ticks = (int)(seconds / TICK); ticks > 0; ticks--) {
        frame();
        tick();
    }
}

TEST(a_tap_waits_through_frames_without_a_tick) {
    key(KEY_SPACE, true);
    key(KEY_SPACE, false);
    frame();
    frame();
    assert_true(tick().jump);
    assert_false(tick().jump);
}

TEST(a_release_and_a_press_in_one_frame_are_both_seen) {
    key(KEY_SPACE, true);
    frame();
    assert_true(tick().jump);
    key(KEY_SPACE, false);
    key(KEY_SPACE, true);
    frame();
    assert_false(tick().jump);
    assert_true(tick().jump);
    assert_true(tick().jump);
}

TEST(a_click_left_over_from_a_menu_throws_nothing) {
    input.down[KEY_MOUSE_LEFT] = true;
    frame();
    assert_false(tick().charge);
}

TEST(ducking_at_a_run_slides_until_it_has_slowed) {
    world_place_fighter(world, 0, (Vec2){60, FIELD_STANDING_Y});
    key(KEY_A, true);
    play_for(0.3);
    key(KEY_S, true);
    play_for(0.5);
    assert_true(world->fighters[0].sliding);
    play_for(2);
    assert_true(world->fighters[0].ducking && !world->fighters[0].sliding);
}

TEST(two_people_share_the_keyboard) {
    controller.devices = 1u << DEVICE_KEYBOARD;
    key(KEY_D, true);
    key(KEY_LEFT, true);
    frame();
    assert_near(tick().run, -1, 0);
    assert_false(controller_aims_with_mouse(&controller));
    controller = (Controller){.devices = 1u << DEVICE_MOUSE};
    frame();
    const Command command = tick();
    assert_near(command.run, 1, 0);
    assert_near(vec2_distance(command.aim, (Vec2){3, 4}), 0, 0);
}

TEST(a_stick_runs_by_its_tilt_and_drift_does_nothing) {
    controller.devices = 1u << (DEVICE_PAD + 1);
    const double cases[][3] = {{0.15, 0, 0}, {0.5, 0.5, 0.01}, {-0.9, -1, 0}};
    pad(0, (Pad){.left_stick = {1, 0}});
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        pad(1, (Pad){.left_stick = {cases[i][0], 0}});
        frame();
        assert_near(tick().run, cases[i][1], cases[i][2]);
    }
}

TEST(the_right_stick_aims_and_the_trigger_throws) {
    pad(0, (Pad){.right_stick = {-0.6, 0.8}, .down[PAD_RIGHT_TRIGGER] = true});
    play_for(0.3);
    pad(0, (Pad){.right_stick = {-0.6, 0.8}});
    play_for(2 * TICK);
    assert_int_equal(world->snowballs.count, 1);
    const Vec2 heading = vec2_unit(world->snowballs.items[0].velocity);
    assert_near(vec2_distance(heading, (Vec2){-0.6, 0.8}), 0, 0.03);
}

TEST(an_unplugged_pad_lets_go) {
    pad(0, (Pad){.left_stick = {1, 0}, .down[PAD_A] = true});
    play_for(0.1);
    input_set_pad(&input.pads[0], &(Pad){0});
    frame();
    const Command command = tick();
    assert_true(command.run == 0 && !command.jump);
}

TEST(the_device_last_used_does_the_aiming) {
    key(KEY_RIGHT, true);
    frame();
    assert_true(controller_aims_with_mouse(&controller));
    key(KEY_PERIOD, true);
    frame();
    assert_false(controller_aims_with_mouse(&controller));
    input.mouse_motion.x = 2;
    frame();
    assert_true(controller_aims_with_mouse(&controller));
}

static void face_rival_and_throw(double distance, double charge_seconds) {
    world_place_fighter(world, 0, (Vec2){100, FIELD_STANDING_Y});
    world_place_fighter(world, 1, (Vec2){100 + distance, FIELD_STANDING_Y});
    key(distance < 0 ? KEY_LEFT : KEY_RIGHT, true);
    key(KEY_PERIOD, true);
    play_for(0.05);
    key(distance < 0 ? KEY_LEFT : KEY_RIGHT, false);
    play_for(charge_seconds);
    key(KEY_PERIOD, false);
    play_for(2);
}

TEST(keys_alone_hit_a_rival_who_stands_still) {
    face_rival_and_throw(6, 0);
    assert_int_equal(world->fighters[0].tally.hits, 1);
    face_rival_and_throw(-20, CHARGE_SECONDS);
    assert_int_equal(world->fighters[0].tally.hits, 2);
}

TEST(aiming_up_lobs_over_the_rival) {
    key(KEY_L, true);
    face_rival_and_throw(6, 0.4);
    assert_int_equal(world->fighters[0].tally.throws, 1);
    assert_int_equal(world->fighters[0].tally.hits, 0);
    key(KEY_L, false);
    face_rival_and_throw(6, 0.4);
    assert_int_equal(world->fighters[0].tally.hits, 1);
}

TEST(a_lone_person_gets_every_device_and_two_get_their_own) {
    Lineup lineup = lineup_default();
    unsigned devices[MAX_FIGHTERS];
    assert_int_equal(lineup_setup(&lineup, 0, devices).fighter_count, 2);
    assert_true(devices[0] == ALL_DEVICES && devices[1] == 0);
    lineup_join(&lineup, DEVICE_PAD);
    lineup_join(&lineup, DEVICE_PAD);
    assert_int_equal(lineup_setup(&lineup, 0, devices).fighter_count, 3);
    assert_true(devices[0] == 1u << DEVICE_MOUSE && devices[2] == 1u << DEVICE_PAD);
    assert_contains(lineup_problem(&lineup, &input), "not plugged in");
    pad(0, (Pad){0});
    assert_null(lineup_problem(&lineup, &input));
}

TEST(a_seat_offers_only_devices_that_are_present_and_free) {
    Lineup lineup = lineup_default();
    pad(1, (Pad){0});
    const char *offers[] = {"Normal bot", "Hard bot", "Nobody", "Keys only", "Pad 2", "Easy bot"};
    for (size_t i = 0; i < COUNT_OF(offers); i++) {
        lineup_cycle_seat(&lineup, 1, 1, &input);
        assert_string_equal(seat_title(lineup.seats[1]), offers[i]);
    }
}

#define MATCH_TEST(name) cmocka_unit_test_setup_teardown(name, start_match, end_match)

int main(void) {
    const struct CMUnitTest tests[] = {
        MATCH_TEST(a_tap_waits_through_frames_without_a_tick),
        MATCH_TEST(a_release_and_a_press_in_one_frame_are_both_seen),
        MATCH_TEST(a_click_left_over_from_a_menu_throws_nothing),
        MATCH_TEST(ducking_at_a_run_slides_until_it_has_slowed),
        MATCH_TEST(two_people_share_the_keyboard),
        MATCH_TEST(a_stick_runs_by_its_tilt_and_drift_does_nothing),
        MATCH_TEST(the_right_stick_aims_and_the_trigger_throws),
        MATCH_TEST(an_unplugged_pad_lets_go),
        MATCH_TEST(the_device_last_used_does_the_aiming),
        MATCH_TEST(keys_alone_hit_a_rival_who_stands_still),
        MATCH_TEST(aiming_up_lobs_over_the_rival),
        MATCH_TEST(a_lone_person_gets_every_device_and_two_get_their_own),
        MATCH_TEST(a_seat_offers_only_devices_that_are_present_and_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
