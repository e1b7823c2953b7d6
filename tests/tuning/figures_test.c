#include "test.h"

#include "core/random.h"
#include "tuning/figures.h"

static MeterFrame frame_at(double t, Vec2 camera) {
    return (MeterFrame){.t = t, .camera = camera, .half_view = {16, 9}, .dead_zone = {{-3.5, -2}, {3.5, 6}}};
}

TEST(known_motion_gives_its_derivatives_at_uneven_frames) {
    Random random = {1};
    Meter cubic = {0}, square = {0}, line = {0};
    double t = 0;
    for (int i = 0; i < 100; i++) {
        t += random_between(&random, 1.0 / 240, 1.0 / 30);
        const MeterFrame frames[] = {frame_at(t, (Vec2){t * t * t, 0}), frame_at(t, (Vec2){0, 4 * t * t}),
                                     frame_at(t, (Vec2){3 * t, -4 * t})};
        meter_add(&cubic, &frames[0]);
        meter_add(&square, &frames[1]);
        meter_add(&line, &frames[2]);
    }
    assert_near(meter_figures(&cubic).jerk, 6, 1e-6);
    assert_near(meter_figures(&square).accel, 8, 1e-6);
    assert_near(meter_figures(&square).jerk, 0, 1e-6);
    assert_near(meter_figures(&line).travel, 5, 1e-9);
}

TEST(lag_starts_at_the_dead_zone_and_loss_at_the_view) {
    const Vec2 targets[] = {{3.5, 6}, {-6.5, -6}, {16, 0}, {0, -9.5}};
    Meter meter = {0};
    for (int i = 0; i < 4; i++) {
        MeterFrame frame = frame_at(i, (Vec2){0, 0});
        frame.target = targets[i];
        frame.has_target = true;
        meter_add(&meter, &frame);
    }
    assert_near(meter_figures(&meter).lag, sqrt((0 + 25 + 12.5 * 12.5 + 7.5 * 7.5) / 4), 1e-12);
    assert_int_equal(meter_figures(&meter).lost, 1);
}

TEST(the_edge_is_the_outer_15_per_cent_on_either_axis) {
    const Vec2 targets[] = {{13.5, 7.6}, {-13.7, 0}, {0, 7.7}, {0, 0}, {40, 40}};
    Meter meter = {0};
    for (int i = 0; i < 5; i++) {
        MeterFrame frame = frame_at(i, (Vec2){0, 0});
        frame.target = targets[i];
        frame.has_target = i < 4;
        meter_add(&meter, &frame);
    }
    assert_near(meter_figures(&meter).edge, 50, 0);
}

TEST(cuts_and_frames_of_no_length_are_not_motion) {
    Meter meter = {0};
    for (int i = 0; i < 20; i++) {
        MeterFrame frame = frame_at(i, (Vec2){i < 10 ? i : 500 + i, 0});
        frame.cut = i == 10;
        meter_add(&meter, &frame);
        frame.cut = false;
        meter_add(&meter, &frame);
    }
    const Figures figures = meter_figures(&meter);
    assert_true(figures.travel == 1 && figures.accel == 0 && figures.jerk == 0 && figures.lag == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_motion_gives_its_derivatives_at_uneven_frames),
        cmocka_unit_test(lag_starts_at_the_dead_zone_and_loss_at_the_view),
        cmocka_unit_test(the_edge_is_the_outer_15_per_cent_on_either_axis),
        cmocka_unit_test(cuts_and_frames_of_no_length_are_not_motion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
