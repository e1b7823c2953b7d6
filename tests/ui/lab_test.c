// The whole lab, around a game that is one target running to the right.
#include "screen.h"

#include "core/random.h"
#include "lab/parts.h"
#include "tuning/trace.h"

#include <unistd.h>

#define LEVEL_END 60.0

static SidecamSettings settings;
static Sidecam camera;
static Lab *lab;
static double game_time;
static uint32_t target_id; // each runs 100 units behind the last
static Input game_input;
static SceneShot shots[LAB_MOST_SHOTS];
static int shot_count; // -1 while the game draws its own view

static void frame(void) {
    game_input = screen_begin(1.0 / 60);
    lab_begin_frame(lab, &game_input, 1.0 / 60);
    const PixelRect stage = lab_stage(lab);
    assert_null(sidecam_set_aspect(&camera, (double)stage.width / stage.height));
    for (double dt; lab_next_step(lab, &dt);) {
        game_time += dt;
        const SidecamInput step = {
            .dt = dt, .target = {.position = {10 * game_time - 100.0 * target_id, 0}, .id = target_id}};
        SidecamSettings in_level = lab_settings_for_level(lab, &settings);
        if (isinf(settings.bounds.left) && isinf(settings.bounds.right))
            in_level.bounds.right = LEVEL_END;
        assert_null(sidecam_configure(&camera, &in_level));
        sidecam_update(&camera, step);
        lab_observe(lab, &camera, &step, false);
    }
    if (!lab_shots(lab, shots, &shot_count))
        shot_count = -1;
    lab_draw(lab, false);
    screen_end();
}

static void frames(int count) {
    for (int i = 0; i < count; i++)
        frame();
}

static void start(double scale) {
    Error error;
    settings = sidecam_default_settings();
    camera = sidecam_new();
    game_time = 0;
    target_id = 0;
    input = (Input){
        .width = (int)(1280 * scale), .height = (int)(720 * scale), .scale = scale, .mouse_inside = true};
    lab = lab_create(&settings, &(LabOptions){.open = true}, &error);
    frames(2);
}

static int finish(void **state __attribute__((unused))) {
    lab_destroy(lab);
    return 0;
}

// In points.
static void click(double x, double y) {
    input.mouse = vec2_scale((Vec2){x, y}, ui_scale());
    screen_tap(KEY_MOUSE_LEFT);
    frame();
    assert_false(game_input.pressed[KEY_MOUSE_LEFT]);
    frames(3);
}

static void drop(const char *path) {
    input.dropped_file = path;
    frames(2);
}

TEST(on_a_hidpi_screen_everything_is_twice_as_large) {
    start(2);
    assert_int_equal(lab_stage(lab).width, 2 * 916);
    click(1207, 83);
    assert_int_equal(settings.follow.law, SIDECAM_LAW_DAMP);
    click(1249, 83);
    assert_int_equal(settings.follow.law, SIDECAM_LAW_GLIDE);
}

TEST(a_dropped_profile_applies_and_a_bad_one_does_not) {
    start(1);
    test_write_file("Mine.INI", "[offset]\nx = 3\n");
    test_write_file("bad.ini", "[offset]\nx = 4\ny = far\n");
    drop("Mine.INI");
    drop("bad.ini");
    assert_near(settings.offset.x, 3, 0);
    assert_int_equal(shot_count, -1);
}

TEST(a_dropped_trace_in_pixels_is_replayed_in_its_own_units) {
    start(1);
    test_write_file("pixels.csv", "t,x,y\n0,0,0\n1,640,0\n2,1280,0\n");
    drop("pixels.csv");
    const double paused_at = game_time;
    assert_int_equal(shot_count, 0);
    click(570, 514); // "Fit its units"
    assert_near(settings.view.height, 18 * 64, 0);
    assert_near(game_time, paused_at, 0);
    screen_tap(KEY_ESCAPE);
    frame();
    assert_false(lab_is_open(lab) || game_input.pressed[KEY_ESCAPE]);
    assert_near(settings.view.height, 18 * 64, 0);
    assert_near(camera.view.height, 18, 0);
}

TEST(a_and_b_differ_only_by_their_settings) {
    start(1);
    click(155, 22);
    frames(2);
    assert_int_equal(shot_count, 1); // B is a frame in a picture wider than A's view
    assert_between(shots[0].view->height, 1.2 * 18, 2 * 18);
    click(315, 22);
    frames(60);
    assert_int_equal(shot_count, 2);
    assert_true(shots[0].viewport.x + shots[0].viewport.width <= shots[1].viewport.x);
    assert_near(shots[0].view->centre.x, shots[1].view->centre.x, 0);
    click(1207, 83);
    frames(120);
    assert_true(shots[1].view->centre.x < shots[0].view->centre.x - 1);
    assert_int_equal(settings.follow.law, SIDECAM_LAW_GLIDE);
    frames(300);
    assert_near(shots[1].view->centre.x + shots[1].view->width / 2, LEVEL_END, 0.1);
}

TEST(a_recording_is_stepped_a_frame_at_a_time) {
    start(1);
    click(45, 566);
    frames(30);
    click(45, 566);
    screen_tap(KEY_SPACE);
    screen_tap(KEY_RIGHT);
    frames(3);
    const double paused_at = shots[0].stand_in->x;
    screen_tap(KEY_RIGHT);
    frames(3);
    assert_near(shots[0].stand_in->x, paused_at + 10.0 / 60, 1e-9);
}

TEST(a_log_in_milliseconds_is_asked_about_and_one_upside_down_is_turned) {
    start(1);
    assert_int_equal(
        test_shell(
            "awk 'BEGIN { print \"time,x,y\"; for (i = 0; i < 600; i++) { f = i %% 60 / 48; "
            "print int(i * 50 / 3) \",\" i / 6 \",\" 20 - (f < 1 ? 12 * f * (1 - f) : 0) } }' >log.csv"),
        0);
    drop("log.csv");
    assert_int_equal(shot_count, -1);
    click(455, 262);
    click(320, 427); // "Open"
    assert_int_equal(shot_count, 0);
    click(570, 514); // "Its y points down"
    assert_true(settings.view.y_down);
    click(1232, 50); // "Reset all"
    assert_true(settings.view.y_down);

    lab_set_level_top(lab, 24);
    click(345, 50); // "In the level"
    frames(2);
    assert_false(shots[0].view->y_down || camera.view.y_down);
    assert_between(shots[0].stand_in->y, 4, 7);
}

TEST(files_are_picked_from_a_list) {
    assert_int_equal(
        test_shell(
            "mkdir -p picking/inner && cd picking && touch a.png b.tmx && echo offset.x=5 >'inner/##.ini'"),
        0);
    assert_int_equal(chdir("picking"), 0);
    start(1);
    click(1100, 699); // "Open…"
    click(300, 160);
    click(300, 160);
    assert_near(settings.offset.x, 5, 0);

    click(1100, 699);
    click(220, 133); // "Up"
    input.mouse = (Vec2){300, 183};
    frame();
    screen_tap(KEY_MOUSE_LEFT);
    for (int i = 0; i < 4 && !lab_picked_map(lab); i++)
        frame();
    assert_non_null(lab_picked_map(lab));
    assert_contains(lab_picked_map(lab), "/picking/b.tmx");
    assert_int_equal(chdir(".."), 0);
}

TEST(a_recording_is_saved_on_the_way_out) {
    start(1);
    assert_false(lab_has_unsaved_work(lab));
    click(45, 566);
    frames(30);
    assert_true(lab_has_unsaved_work(lab));
    test_write_file("other.csv", "t,x,y\n0,0,0\n1,9,0\n");
    drop("other.csv");
    lab_ask_to_quit(lab);
    frames(2);
    click(580, 293); // "Save…"
    click(618, 495); // "Save"
    assert_false(lab_has_unsaved_work(lab));
    Trace trace;
    Error error;
    assert_true(trace_load("my-run.csv", &trace, &error));
    assert_near(trace.items[30].position.x - trace.items[0].position.x, 5, 1e-6);
    ARRAY_FREE(trace);
}

TEST(features_are_tried_on_the_labs_own_camera_until_it_closes) {
    start(1);
    lab->trials.active = true;
    lab->trials.aspect = 0.5;
    lab->trials.peek.y = 0.2;
    frames(90);
    assert_int_equal(shot_count, 1);
    assert_near((double)shots[0].viewport.width / shots[0].viewport.height, 0.5, 0.01);
    assert_between(shots[0].view->centre.y - camera.view.centre.y, 2, 4);
    lab->trials.action = TRIAL_SHOT;
    frames(70);
    assert_true(shots[0].view->in_shot && !camera.view.in_shot);
    assert_string_equal(lab->trials.events[0], "A shot arrived");
    screen_tap(KEY_TAB);
    frames(2);
    assert_int_equal(shot_count, -1);
}

TEST(the_pixel_art_profile_is_shown_at_the_levels_size_and_its_units_leave_with_it) {
    start(1);
    lab_load_profile(lab, "pixel-art");
    frames(2);
    assert_true(settings.view.height == 180 && settings.view.y_down);
    assert_near(camera.view.height, 18, 0.1);
    lab_load_profile(lab, "racer");
    assert_true(settings.view.height == 18 && !settings.view.y_down);

    lab_convert_settings(lab, 360);
    lab_load_profile(lab, "pixel-art");
    assert_true(settings.view.height == 360 && settings.pixels.per_unit == 1);
    lab_load_profile(lab, "racer");
    assert_near(settings.view.height, 360, 0);
}

TEST(foresight_moves_a_paused_replay) {
    start(1);
    test_write_file("launch.csv", "t,x,y\n0,0,0\n0.9,0,0\n1,0,0\n1.5,14,0\n2,28,0\n");
    drop("launch.csv");
    lab->playback.playing = false;
    lab->playback.time = 1;
    frames(2);
    assert_near(lab->panes[SIDE_A].view.centre.x, 0, 0);
    click(145, 50); // a quarter of the way along the slider
    assert_near(lab->playback.foresight[SIDE_A], 0.5, 0.11);
    assert_true(lab->panes[SIDE_A].view.centre.x > 0);
}

static void act_at_random(Random *random) {
    static const Key keys[] = {KEY_TAB, KEY_SPACE, KEY_LEFT, KEY_BACKSPACE, KEY_ENTER, KEY_F1};
    input.mouse = (Vec2){random_between(random, 0, input.width), random_between(random, 0, input.height)};
    input.wheel.y = random_below(random, 3) - 1;
    screen_press(KEY_MOUSE_LEFT, !input.down[KEY_MOUSE_LEFT]);
    if (random_chance(random, 0.5))
        screen_press(KEY_MOUSE_LEFT, !input.down[KEY_MOUSE_LEFT]);
    if (random_chance(random, lab_is_open(lab) ? 0.05 : 0.9))
        screen_tap(keys[random_below(random, COUNT_OF(keys))]);
    if (random_chance(random, 0.3))
        input_add_event(&input, (InputEvent){.kind = INPUT_TEXT,
                                             .character = (uint32_t) "0129e-%"[random_below(random, 7)]});
}

// frame() checks that the settings and the stage stay valid.
TEST(random_clicks_in_windows_of_any_size_break_nothing) {
    static const int sizes[][2] = {{1280, 720}, {640, 360}, {1, 1}, {200, 900}, {3440, 300}, {1000, 560}};
    Random random = {7};
    start(1);
    test_write_file("gaps.csv", "t,x,y\n0,,\n0,1e9,0\n1,,\n1.5,nan,2\n2,3,4\n");
    for (int i = 0; i < 1200; i++) {
        input.width = sizes[i / 100 % 6][0];
        input.height = sizes[i / 100 % 6][1];
        input.dropped_file = i % 170 == 169 ? "gaps.csv" : NULL;
        act_at_random(&random);
        frames(3);
        // Random clicks in the file picker could save outside the scratch folder.
        if (lab->dialog == DIALOG_PICKER)
            dialog_close(lab);
    }
}

#define LAB_TEST(name) cmocka_unit_test_teardown(name, finish)

TEST(the_way_to_another_target_does_not_count_as_losing_it) {
    start(1);
    frames(10);
    target_id = 1;
    frames(10);
    assert_true(fabs(camera.view.centre.x + 100) > 32);
    frames(60);
    assert_int_equal(meter_figures(&lab->live[SIDE_A].meter).lost, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAB_TEST(on_a_hidpi_screen_everything_is_twice_as_large),
        LAB_TEST(a_dropped_profile_applies_and_a_bad_one_does_not),
        LAB_TEST(a_dropped_trace_in_pixels_is_replayed_in_its_own_units),
        LAB_TEST(a_and_b_differ_only_by_their_settings),
        LAB_TEST(a_recording_is_stepped_a_frame_at_a_time),
        LAB_TEST(a_log_in_milliseconds_is_asked_about_and_one_upside_down_is_turned),
        LAB_TEST(files_are_picked_from_a_list),
        LAB_TEST(the_way_to_another_target_does_not_count_as_losing_it),
        LAB_TEST(a_recording_is_saved_on_the_way_out),
        LAB_TEST(features_are_tried_on_the_labs_own_camera_until_it_closes),
        LAB_TEST(foresight_moves_a_paused_replay),
        LAB_TEST(the_pixel_art_profile_is_shown_at_the_levels_size_and_its_units_leave_with_it),
        LAB_TEST(random_clicks_in_windows_of_any_size_break_nothing),
    };
    return cmocka_run_group_tests(tests, screen_open, screen_close);
}
