// The demo's flyer and its restart, through a session with made-up keys.
#include "field.h"
#include "test.h"

#include "app/session.h"
#include "view/camera/camera_point.h"

static Session *session;
static Input input;
static Vec2 cursor;
static double furthest_out; // of the flyer on screen, where 1 is the edge

static void start(const char *map) {
    Error error;
    session = session_open(&(SessionSetup){.map = map, .devices = {ALL_DEVICES}}, &error);
    assert_non_null(session);
    input = (Input){0};
    cursor = (Vec2){0};
    furthest_out = 0;
}

static int finish(void **state) {
    (void)state;
    session_close(session);
    return 0;
}

static void key(Key which, bool down) {
    input_add_event(&input, (InputEvent){.kind = down ? INPUT_KEY_DOWN : INPUT_KEY_UP, .key = which});
}

static void play_for(double seconds) {
    const Bindings bindings = bindings_default();
    const SessionStep step = {
        .dt = 1.0 / 60, .aspect = 16.0 / 9, .cursor = cursor, .camera = sidecam_default_settings()};
    for (long frames = lround(seconds / step.dt); frames > 0; frames--) {
        session_read_input(session, &bindings, &input);
        input_next_frame(&input);
        session_advance(session, &step);
        const SidecamVec2 place = sidecam_world_to_screen(director_view(&session->director, 0),
                                                          to_camera(session->world->flyer.pose.position));
        furthest_out = fmax(furthest_out, fmax(fabs(place.x), fabs(place.y)));
    }
}

TEST(a_followed_flyer_stays_in_view_at_the_bounds) {
    start("demo");
    play_for(0.1);
    session->follow_flyer = true;
    key(KEY_MOUSE_LEFT, true);
    const Vec2 corners[] = {{0, 1}, {-1, 1}, {1, 1}, {-1, 0}, {-1, -1}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        cursor = corners[i];
        play_for(6);
    }
    assert_true(furthest_out > 0.6 && furthest_out < 0.95);
}

TEST(a_flyer_left_alone_keeps_up_with_the_player) {
    test_write_file("field.tmx", FIELD_MAP);
    start("field.tmx");
    const Key ways[] = {KEY_A, KEY_D};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        key(ways[i], true);
        play_for(5);
        key(ways[i], false);
    }
    assert_true(furthest_out > 0.5 && furthest_out < 1);
}

TEST(a_restart_undoes_the_zoom_and_brings_the_flyer_back) {
    start("demo");
    play_for(1);
    const SidecamView first = *director_view(&session->director, 0);
    const Vec2 perch = session->world->flyer.pose.position;
    session->manual.wheel = 3;
    cursor = (Vec2){0.5, 0.5};
    key(KEY_MOUSE_LEFT, true);
    play_for(2);
    assert_true(director_view(&session->director, 0)->zoom > 1.3);
    key(KEY_MOUSE_LEFT, false);
    session_restart_demo(session);
    play_for(0.02);
    assert_near(director_view(&session->director, 0)->height, first.height, 1e-6);
    assert_near(director_view(&session->director, 0)->centre.x, first.centre.x, 0.01);
    assert_near(vec2_distance(session->world->flyer.pose.position, perch), 0, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_followed_flyer_stays_in_view_at_the_bounds, finish),
        cmocka_unit_test_teardown(a_flyer_left_alone_keeps_up_with_the_player, finish),
        cmocka_unit_test_teardown(a_restart_undoes_the_zoom_and_brings_the_flyer_back, finish),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
