// Frames of any length give the default camera the same path.
#include "course.h"

#include "core/memory.h"

static const double PIXEL = 1.0 / 60;

static double wobble(Summary summary) {
    return summary.greatest_gap - summary.least_gap;
}

TEST(a_steady_run_does_not_wobble_on_any_display) {
    const double rates[] = {24, 30, 59.94, 60, 75, 144, 165, 1000}, speeds[] = {4, 10, 25};
    for (size_t i = 0; i < COUNT_OF(rates) * COUNT_OF(speeds) * COUNT_OF(DIRECTIONS); i++) {
        const SidecamVec2 velocity = times(DIRECTIONS[i % 4], speeds[i / 4 % COUNT_OF(speeds)]);
        const double dt = 1 / rates[i / 4 / COUNT_OF(speeds)];
        Rig rig = settled_rig("");
        run_course(&rig, (Course){steady, velocity, 11, dt});
        assert_between(wobble(run_course(&rig, (Course){steady, velocity, 2, dt})), 0, 0.1 * PIXEL);
    }
}

static double at_30_hz(double t) {
    return floor(t * 30 + 1e-9) / 30;
}

static double at_60_hz(double t) {
    return floor(t * 60 + 1e-9) / 60;
}

TEST(the_view_is_smooth_behind_a_target_that_moves_in_steps) {
    const Course courses[] = {
        {at_30_hz, {10, 0}, 3, FRAME}, {at_30_hz, {0, -20}, 3, FRAME}, {at_60_hz, {10, 0}, 3, 1.0 / 144}};
    for (size_t i = 0; i < COUNT_OF(courses); i++) {
        Rig rig = settled_rig("");
        run_course(&rig, courses[i]);
        const Summary summary = run_course(&rig, courses[i]);
        const double speed = hypot(courses[i].size.x, courses[i].size.y);
        assert_between(summary.fastest, speed, speed * 1.05);
        assert_near(summary.back, 0, 0);
    }
}

TEST(the_lag_does_not_change_when_the_frame_time_flips) {
    const char *settings[] = {"", NO_ZONE, "target.point=lead", "glide.time=0.05"};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        Rig rig = settled_rig(settings[i]);
        const double lag = 80 - rig_run(&rig, 8, 10, 0).centre.x;
        for (int frame = 0; frame < 100; frame++) {
            const double dt = frame % 2 ? 1.0 / 120 : 1.0 / 30;
            assert_near(run_course(&rig, (Course){steady, {10, 0}, dt, dt}).least_gap, lag, 1e-4);
        }
    }
}

// Runs, turns, hops and a launch, straight between points 1/30 s apart so that every rate sees the same.
static double lively(double t) {
    const double knot = floor(t * 30), part = t * 30 - knot;
    double ends[2];
    for (int i = 0; i < 2; i++) {
        const double at = (knot + i) / 30;
        ends[i] = 9 * sin(at * 1.3) + 4 * fabs(sin(at * 4)) + 45 * fmin(0.5, fmax(0, at - 3));
    }
    return ends[0] + (ends[1] - ends[0]) * part;
}

TEST(the_path_is_the_same_at_every_rate) {
    const char *settings[] = {"", NO_ZONE, "glide.time=0.07 glide.y_ratio=3", "glide.time=2"};
    const int splits[] = {2, 3, 5, 8, 33};
    for (size_t i = 0; i < COUNT_OF(settings) * COUNT_OF(splits); i++) {
        Rig slow = settled_rig(settings[i % 4]), fast = slow;
        const int pieces = splits[i / 4];
        for (int frame = 1; frame <= 240; frame++) {
            double done = 0;
            for (int piece = 1; piece <= pieces; piece++) {
                const double part = pow((double)piece / pieces, 1.3), at = lively((frame - 1 + part) / 30);
                fast.input.target.position = (SidecamVec2){at, -at};
                rig_step(&fast, (part - done) / 30);
                done = part;
            }
            slow.input = fast.input;
            // The guard answers the launch within a frame, and so a little differently at each rate.
            assert_between(distance_between(rig_step(&slow, 1.0 / 30).centre, CENTRE(fast)), 0,
                           frame < 90 ? 0.05 : 0.5);
        }
    }
}

TEST(long_frames_after_a_step_bring_no_fly_past_or_oscillation) {
    const double frames[] = {FRAME, 1.0 / 30, 0.5, 10, 1e5};
    for (size_t i = 0; i < COUNT_OF(frames) * COUNT_OF(DIRECTIONS) * 2; i++) {
        const double dt = frames[i / 8];
        const bool zoned = i / 4 % 2;
        Rig rig = settled_rig(zoned ? "" : NO_ZONE);
        const Summary summary =
            run_course(&rig, (Course){sudden, times(DIRECTIONS[i % 4], 10), fmax(4, 3 * dt), dt});
        // Beside the steps of a very long frame, more goes unnoticed.
        assert_between(summary.back, 0, dt < 0.1 ? 0.1 : 0.25);
        assert_between(summary.forward, zoned ? 4 : 9.99, zoned && i % 4 == 3 ? 12.1 : 10.02);
        assert_near(out_of_view(&rig), 0, 0);
        assert_false(rig.camera.view.moved);
    }
}

TEST(a_hitch_in_a_run_leaves_the_lag_as_it_was) {
    const double hitches[] = {0.25, 3, 10, 3600};
    for (size_t i = 0; i < COUNT_OF(hitches); i++) {
        Rig rig = settled_rig("");
        const double lag = 80 - rig_run(&rig, 8, 10, 0).centre.x;
        assert_near(run_course(&rig, (Course){steady, {10, 0}, hitches[i], hitches[i]}).least_gap, lag, 1e-3);
        assert_between(run_course(&rig, (Course){steady, {10, 0}, 1, FRAME}).hardest, 0, 0.1);
    }
}

TEST(tiny_frames_add_up) {
    Rig usual = settled_rig("target.point=lead"), tiny = usual;
    run_course(&usual, (Course){steady, {10, -10}, 0.75, 1.0 / 240});
    run_course(&tiny, (Course){steady, {10, -10}, 0.75, 1e-6});
    assert_between(distance_between(CENTRE(usual), CENTRE(tiny)), 0, 0.02);
}

TEST(a_pause_moves_nothing_and_leaves_no_trace) {
    const char *settings[] = {"", "target.point=lead", "offset.mode=motion offset.x=20"};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        Rig paused = settled_rig(settings[i]);
        rig_run(&paused, 0.7, 12, -9);
        Rig unpaused = paused;
        for (int frame = 0; frame < 120; frame++)
            assert_false(rig_step(&paused, frame % 2 ? 0 : 1e-300).moved);
        assert_near(
            distance_between(rig_run(&paused, 0.5, 12, -9).centre, rig_run(&unpaused, 0.5, 12, -9).centre), 0,
            0);
    }
}

TEST(only_an_update_advances_time) {
    Rig plain = settled_rig("target.point=lead"), fussed = plain;
    for (int frame = 0; frame < 120; frame++) {
        for (int i = 0; i < 5; i++) {
            rig_set(&fussed, "glide.time=0.3 target.point=lead dead_zone.up=6");
            assert_null(sidecam_zoom_to(&fussed.camera, 1));
            assert_null(sidecam_set_aspect(&fussed.camera, 16.0 / 9));
        }
        assert_near(
            distance_between(rig_run(&plain, FRAME, 10, 7).centre, rig_run(&fussed, FRAME, 10, 7).centre), 0,
            0);
    }
}

TEST(the_follow_time_can_be_dragged_on_every_frame) {
    Rig rig = settled_rig("");
    rig_run(&rig, 3, 10, 0);
    for (int frame = 0; frame < 1000; frame++) {
        SidecamSettings settings = rig.camera.settings;
        settings.glide.time = 0.2 + 0.1 * cos(frame / 100.0);
        assert_null(sidecam_configure(&rig.camera, &settings));
        assert_between(run_course(&rig, (Course){steady, {10, 0}, 1.0 / 240, 1.0 / 240}).fastest, 7, 13);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_run_does_not_wobble_on_any_display),
        cmocka_unit_test(the_view_is_smooth_behind_a_target_that_moves_in_steps),
        cmocka_unit_test(the_lag_does_not_change_when_the_frame_time_flips),
        cmocka_unit_test(the_path_is_the_same_at_every_rate),
        cmocka_unit_test(long_frames_after_a_step_bring_no_fly_past_or_oscillation),
        cmocka_unit_test(a_hitch_in_a_run_leaves_the_lag_as_it_was),
        cmocka_unit_test(tiny_frames_add_up),
        cmocka_unit_test(a_pause_moves_nothing_and_leaves_no_trace),
        cmocka_unit_test(only_an_update_advances_time),
        cmocka_unit_test(the_follow_time_can_be_dragged_on_every_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
