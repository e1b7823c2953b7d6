#include "test.h"

#include "lab/playback.h"

// Ten units a second, to the right and back every two seconds.
static Playback *playback_of_a_run(int rows) {
    Playback *playback = memory_new(1, sizeof *playback);
    for (int i = 0; i < rows; i++)
        ARRAY_PUSH(
            playback->take.rows,
            (TraceRow){.t = i / 60.0, .position = {20 - abs(i % 240 - 120) / 6.0, 0}, .has_target = true});
    playback->speed = 1;
    playback_restart(playback);
    return playback;
}

static void release(Playback *playback) {
    playback_free(playback);
    free(playback);
}

static double centre_now(Playback *playback, int side, const SidecamSettings *settings) {
    Vec2 target;
    playback_follow(playback, side, settings, NULL);
    return playback_view(playback, side, &target).centre.x;
}

TEST(scrubbing_shows_what_playing_showed) {
    Playback *playback = playback_of_a_run(600);
    const SidecamSettings settings = sidecam_default_settings();
    double times[100], centres[100];
    for (int i = 0; i < 100; i++) {
        playback_advance(playback, 0.071);
        times[i] = playback->time;
        centres[i] = centre_now(playback, SIDE_A, &settings);
    }
    Random random = {1};
    for (int i = 0; i < 100; i++) {
        const int pick = random_below(&random, 100);
        playback->time = times[pick];
        assert_near(centre_now(playback, SIDE_A, &settings), centres[pick], 0);
    }
    release(playback);
}

TEST(a_change_while_paused_applies_from_the_start) {
    Playback *playback = playback_of_a_run(600);
    SidecamSettings settings = sidecam_default_settings();
    playback->time = 3.5;
    const double before = centre_now(playback, SIDE_A, &settings);
    settings.follow.law = SIDECAM_LAW_DAMP;
    const double after = centre_now(playback, SIDE_A, &settings);
    assert_true(fabs(after - before) > 0.1);
    assert_near(centre_now(playback, SIDE_B, &settings), after, 0);
    release(playback);
}

TEST(the_figures_of_a_long_take_are_those_of_compare) {
    Playback *playback = playback_of_a_run(30000);
    const SidecamSettings settings = sidecam_default_settings();
    for (int frame = 0; frame < 10; frame++)
        playback_follow(playback, SIDE_A, &settings, NULL);
    const Figures shown = meter_figures(&playback->scored[SIDE_A].meter);
    const Figures expected =
        replay_figures(&settings, &(TraceSet){.traces = &playback->take.rows, .count = 1});
    assert_true(expected.jerk > 0);
    assert_near(shown.jerk, expected.jerk, 0);
    assert_near(shown.lag, expected.lag, 0);
    release(playback);
}

TEST(it_steps_slows_loops_and_stops) {
    Playback *playback = playback_of_a_run(61);
    playback->speed = 0.25;
    playback_advance(playback, 0.1);
    assert_near(playback->time, 0.025, 0);
    playback_step(playback, 1);
    assert_near(playback->time, 2 / 60.0, 0);
    playback_step(playback, -1);
    playback_advance(playback, 1);
    assert_near(playback->time, 1 / 60.0, 0);

    playback_toggle(playback);
    playback_advance(playback, 5);
    assert_false(playback->playing);
    playback_step(playback, 1);
    assert_near(playback->time, 1, 0);
    playback->loops = true;
    playback_toggle(playback);
    playback_advance(playback, 5);
    assert_true(playback->playing);
    assert_near(playback->time, 0, 0);
    release(playback);
}

TEST(another_pace_keeps_the_motion_and_its_cuts) {
    Playback *playback = playback_of_a_run(120);
    playback->take.rows.items[119 - 8].event = TRACE_SHAKE;
    for (Pace pace = PACE_30; pace < PACE_HITCH; pace++) {
        playback_set_pace(playback, pace);
        int shakes = 0;
        for (size_t i = 0; i < playback->altered.count; i++) {
            assert_near(playback->altered.items[i].position.x, 10 * playback->altered.items[i].t, 1e-9);
            shakes += playback->altered.items[i].event == TRACE_SHAKE;
        }
        assert_int_equal(shakes, 1);
    }
    release(playback);
}

TEST(a_pace_cuts_up_real_time_and_loses_none) {
    const int expected[PACE_COUNT] = {[PACE_REAL] = 500, [PACE_30] = 300, [PACE_60] = 600, [PACE_144] = 1440};
    for (Pace pace = 0; pace < PACE_COUNT; pace++) {
        Pacer pacer = {.pace = pace};
        int steps = 0;
        double total = 0, longest = 0;
        for (int frame = 0; frame < 500; frame++) {
            pacer_wait(&pacer, 0.02);
            for (double dt; pacer_take(&pacer, &dt); steps++) {
                total += dt;
                longest = fmax(longest, dt);
            }
        }
        assert_near(total + pacer.pending, 10, 1e-9);
        assert_true(steps == expected[pace] || pace >= PACE_UNEVEN);
        assert_true((longest == 0.25) == (pace == PACE_HITCH));
    }
}

TEST(step_responses_are_the_formulas) {
    const SidecamSettings settings = sidecam_default_settings();
    double covered[STEP_RESPONSE_FRAMES];
    step_response(&settings, SIDECAM_LAW_LERP, covered);
    assert_near(covered[0], 0, 0);
    assert_near(covered[3], 0.875, 1e-9);
    step_response(&settings, SIDECAM_LAW_DAMP, covered);
    assert_near(covered[1], 1.0 / 31, 1e-9);
    step_response(&settings, SIDECAM_LAW_GLIDE, covered);
    assert_near(covered[STEP_RESPONSE_FRAMES - 1], 1, 0.05);
}

TEST(a_trace_in_pixels_is_recognised_and_a_bad_one_replaces_nothing) {
    Take take = {0};
    Error error;
    test_write_file("pixels.csv", "t,x,y,zoom\n0,0,0,2\n0.5,300,0,\n1,600,0,\n1.5,600,0,\n");
    test_write_file("bad.csv", "t,x,y\n0,0,0\n1,far,0\n");
    assert_true(take_load(&take, "pixels.csv", &(TraceFormat){0}, NULL, &error));
    assert_false(take_load(&take, "bad.csv", &(TraceFormat){0}, NULL, &error));
    assert_near(trace_brisk_speed(&take.rows), 600, 0);
    assert_near(take.rows.items[3].zoom, 2, 0);
    ARRAY_FREE(take.rows);
}

TEST(jumps_tell_which_way_is_up) {
    for (int up = -1; up <= 1; up++) {
        Trace rows = {0};
        for (int frame = 0; frame < 600; frame++) {
            const double t = frame / 60.0, flight = fmin(fmod(t, 1.1), 0.8);
            const double y = up ? up * round(400 * flight * (0.8 - flight)) : 30 * sin(3 * t);
            ARRAY_PUSH(rows, (TraceRow){.t = t, .position = {100 * t, 500 + y}, .has_target = true});
        }
        assert_int_equal(trace_up_direction(&rows), up);
        ARRAY_FREE(rows);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scrubbing_shows_what_playing_showed),
        cmocka_unit_test(a_change_while_paused_applies_from_the_start),
        cmocka_unit_test(the_figures_of_a_long_take_are_those_of_compare),
        cmocka_unit_test(it_steps_slows_loops_and_stops),
        cmocka_unit_test(another_pace_keeps_the_motion_and_its_cuts),
        cmocka_unit_test(a_pace_cuts_up_real_time_and_loses_none),
        cmocka_unit_test(step_responses_are_the_formulas),
        cmocka_unit_test(jumps_tell_which_way_is_up),
        cmocka_unit_test(a_trace_in_pixels_is_recognised_and_a_bad_one_replaces_nothing),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
