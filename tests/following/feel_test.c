// How the default camera answers the things that players do.
#include "course.h"

#include "core/geometry.h"
#include "core/memory.h"

static double fidget(double t) {
    return sin(t * 9) * cos(t * 31);
}

static double hops(double t) {
    return fabs(sin(t * 3.7));
}

// Left and right at 4 Hz, at a speed of 1.
static double taps(double t) {
    return asin(sin(t * 8 * PI)) / (8 * PI);
}

static double stairs(double t) {
    return floor(t * 5 + 1e-9);
}

TEST(nothing_inside_the_dead_zone_moves_a_view_at_rest) {
    Rig rig = settled_rig("");
    assert_near(run_course(&rig, (Course){fidget, {3.5, 2}, 5, 1.0 / 144}).last_move, 0, 0);
    rig.input.target.position = (SidecamVec2){0, 0};
    assert_near(run_course(&rig, (Course){hops, {0, 6}, 5, FRAME}).last_move, 0, 0);
    rig.input.target.position = (SidecamVec2){-3.5, -2};
    rig_run(&rig, 1, 0, 0);
    assert_near(run_course(&rig, (Course){sudden, {7, 8}, 1, FRAME}).last_move, 0, 0);
    assert_true(CENTRE(rig).x == 0 && CENTRE(rig).y == 0);
}

TEST(a_stop_brings_no_swing_back_with_any_dead_zone) {
    const char *settings[] = {"",
                              NO_ZONE,
                              "dead_zone.left=0.3 dead_zone.right=0.3 dead_zone.up=0.5 dead_zone.down=0.1",
                              "dead_zone.left=1.2 dead_zone.right=1.2 dead_zone.up=2 dead_zone.down=1",
                              "dead_zone.left=0 dead_zone.right=8 dead_zone.up=0 dead_zone.down=5",
                              "glide.time=0.05"};
    const double speeds[] = {2, 6, 11, 20}, lengths[] = {0.4, 0.9, 3};
    for (size_t i = 0; i < COUNT_OF(settings) * 48; i++) {
        Rig rig = settled_rig(settings[i / 48]);
        const SidecamVec2 way = DIRECTIONS[i % 4];
        const Summary run =
            run_course(&rig, (Course){steady, times(way, speeds[i / 4 % 4]), lengths[i / 16 % 3], FRAME});
        const Summary stop = run_course(&rig, (Course){standing, way, 4, FRAME});
        assert_between(run.back + stop.back, 0, 0.1);
        assert_between(stop.last_move, 0, i < 48 ? 2 : 2.5);
    }
}

TEST(hopping_on_the_spot_after_a_run_lets_the_view_rest) {
    Rig rig = settled_rig("");
    rig_run(&rig, 2, 10, -10);
    assert_between(run_course(&rig, (Course){hops, {1, 3}, 12, FRAME}).last_move, 0, 8);
}

TEST(a_slow_walk_is_followed_without_stopping_and_starting) {
    for (int i = 0; i < 160; i++) {
        const double speed = 0.15 * pow(1.1, floor(i / 4.0)), dt = i % 3 ? FRAME : 1.0 / 75;
        const SidecamVec2 velocity = times(DIRECTIONS[i % 4], speed);
        Rig rig = settled_rig("");
        assert_near(run_course(&rig, (Course){steady, velocity, 8 / speed + 6, dt}).back, 0, 0);
        const Summary walk = run_course(&rig, (Course){steady, velocity, 8 / speed, dt});
        assert_near(walk.back, 0, 0);
        assert_between(walk.fastest, speed * 0.99, speed * 1.25);
    }
}

TEST(falls_and_launches_never_leave_the_view) {
    const char *settings[] = {"",
                              "glide.time=5",
                              "target.point=lead",
                              "offset.x=-9 offset.y=5",
                              "platform.snap=1",
                              "dead_zone.left=99 dead_zone.right=99 dead_zone.up=99 dead_zone.down=99"};
    const double speeds[] = {50, 120, 200}, frames[] = {1.0 / 144, FRAME, 0.1};
    for (size_t i = 0; i < COUNT_OF(settings) * 36; i++) {
        Rig rig = rig_new(settings[i / 36]);
        rig.input.target.size = (SidecamVec2){1, 2};
        rig.input.target.airborne = true;
        rig_watch(&rig);
        const SidecamVec2 way = DIRECTIONS[i % 4];
        const double dt = frames[i / 12 % 3];
        assert_between(run_course(&rig, (Course){steady, times(way, speeds[i / 4 % 3]), 1, dt}).out_of_view,
                       0, 1e-9);
        assert_between(run_course(&rig, (Course){standing, way, 3, dt}).out_of_view, 0, 1e-9);
    }
}

TEST(a_sudden_fall_is_braked_without_a_jolt_and_its_landing_swings_the_view_little) {
    Rig rig = settled_rig("");
    // A clamp at the edge would need some 3,000 units/s².
    assert_between(run_course(&rig, (Course){steady, {0, -50}, 2, FRAME}).hardest, 0, 500);
    assert_between(run_course(&rig, (Course){standing, {0, -1}, 3, FRAME}).back, 0, 3);
}

TEST(a_short_teleport_is_travelled_and_does_not_throw_the_view_past) {
    const double distances[] = {5.5, 7, 12, 17.9};
    for (size_t i = 0; i < COUNT_OF(distances) * COUNT_OF(DIRECTIONS); i++) {
        Rig rig = settled_rig("");
        const Summary summary =
            run_course(&rig, (Course){sudden, times(DIRECTIONS[i % 4], distances[i / 4]), 4, FRAME});
        assert_near(out_of_view(&rig), 0, 0);
        assert_between(summary.hardest, 0, 6 * distances[i / 4] / (0.5 * 0.5) + 50);
        assert_between(summary.back, 0, 0.1);
        assert_between(summary.last_move, 0, 2.5);
    }
}

TEST(a_run_with_lead_that_ends_at_a_wall_eases_to_rest) {
    for (int way = -1; way <= 1; way += 2) {
        Rig rig = settled_rig("target.point=lead");
        rig_run(&rig, 4, 12 * way, 0);
        const Summary stop = run_course(&rig, (Course){standing, {way, 0}, 8, FRAME});
        assert_between(stop.back, 0, 0.1);
        assert_between(stop.hardest, 0, 40);
        assert_between(stop.last_move, 0, 2);
    }
}

TEST(taps_and_noisy_velocity_barely_move_the_view) {
    Rig rig = settled_rig("target.point=lead");
    const Summary tapped = run_course(&rig, (Course){taps, {12, 0}, 5, FRAME});
    assert_between(tapped.forward + tapped.back, 0, 0.25);

    rig = settled_rig("target.point=lead" NO_ZONE);
    rig.input.target.has_velocity = true;
    for (int frame = 0; frame < 600; frame++) {
        rig.input.target.velocity = times((SidecamVec2){0.5, -0.5}, copysign(1, fidget(frame)));
        assert_between(distance_between(rig_step(&rig, FRAME).centre, (SidecamVec2){0, 0}), 0, 0.1);
    }
}

TEST(stairs_are_climbed_and_descended_smoothly) {
    for (int way = -1; way <= 1; way += 2) {
        Rig rig = settled_rig("");
        const Course course = {stairs, {0, way}, 8, FRAME};
        assert_near(run_course(&rig, course).back, 0, 0);
        const Summary summary = run_course(&rig, course);
        assert_between(summary.fastest, 5, 5.75);
        assert_between(summary.hardest, 0, 25);
    }
}

TEST(a_flipped_offset_eases_and_the_dead_zone_still_works) {
    Rig rig = settled_rig("offset.x=4");
    rig_set(&rig, "offset.x=-4");
    const Summary flip = run_course(&rig, (Course){standing, {-1, 0}, 4, FRAME});
    assert_between(flip.forward, 4.5, 8);
    assert_near(flip.back, 0, 0);
    assert_between(flip.hardest, 0, 60);
    rig.input.target.position.x = CENTRE(rig).x + 4;
    assert_near(run_course(&rig, (Course){fidget, {3.4, 0}, 3, FRAME}).last_move, 0, 0);
}

TEST(a_still_mouse_aims_as_far_on_as_the_view_has_moved) {
    Rig rig = rig_new("target.point=cursor" NO_ZONE);
    rig.input.cursor = (SidecamVec2){0.3, -0.2};
    const SidecamView before = rig_step(&rig, FRAME);
    rig_run(&rig, 1, 10, 0);
    const SidecamView after = rig_run(&rig, 3, 0, 0);
    assert_near(sidecam_screen_to_world(&after, rig.input.cursor).x -
                    sidecam_screen_to_world(&before, rig.input.cursor).x,
                10, 0.002);
}

TEST(a_cursor_held_at_the_edge_settles_with_the_player_in_view) {
    const char *settings[] = {"target.point=cursor", "target.point=cursor target.cursor_weight=0.95" NO_ZONE};
    for (size_t i = 0; i < COUNT_OF(settings) * COUNT_OF(DIRECTIONS); i++) {
        Rig rig = settled_rig(settings[i / 4]);
        rig.input.target.size = (SidecamVec2){1, 2};
        rig.input.cursor = DIRECTIONS[i % 4];
        const Summary summary = run_course(&rig, (Course){standing, DIRECTIONS[i % 4], 5, FRAME});
        assert_between(summary.out_of_view, 0, 1e-9);
        assert_between(summary.back, 0, 0.05);
        assert_between(summary.last_move, 0.1, 2.5);
    }
}

TEST(with_no_dead_zone_the_view_trails_by_the_follow_time_of_each_axis) {
    Rig rig = settled_rig("glide.time=0.1 glide.y_ratio=5 follow.keep_in_view=0" NO_ZONE);
    const SidecamView view = rig_run(&rig, 6, 10, 10);
    assert_near(60 - view.centre.x, 1, 1e-6);
    assert_near(60 - view.centre.y, 5, 1e-4);
}

static double roaming(double t) {
    return 2 * t + 3 * sin(t * 2) + 2 * hops(t);
}

TEST(a_longer_follow_time_is_lazier_and_gentler) {
    const double follow_times[] = {0.05, 0.1, 0.2, 0.4, 0.8, 2};
    Summary last = {.hardest = INFINITY};
    for (size_t i = 0; i < COUNT_OF(follow_times); i++) {
        Rig rig = rig_new(NO_ZONE "follow.keep_in_view=0");
        SidecamSettings settings = rig.camera.settings;
        settings.glide.time = follow_times[i];
        assert_null(sidecam_configure(&rig.camera, &settings));
        rig_watch(&rig);
        const Summary summary = run_course(&rig, (Course){roaming, {1, 0}, 20, FRAME});
        assert_true(summary.hardest < last.hardest && summary.greatest_gap > last.greatest_gap);
        last = summary;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_inside_the_dead_zone_moves_a_view_at_rest),
        cmocka_unit_test(a_stop_brings_no_swing_back_with_any_dead_zone),
        cmocka_unit_test(hopping_on_the_spot_after_a_run_lets_the_view_rest),
        cmocka_unit_test(a_slow_walk_is_followed_without_stopping_and_starting),
        cmocka_unit_test(falls_and_launches_never_leave_the_view),
        cmocka_unit_test(a_sudden_fall_is_braked_without_a_jolt_and_its_landing_swings_the_view_little),
        cmocka_unit_test(a_short_teleport_is_travelled_and_does_not_throw_the_view_past),
        cmocka_unit_test(a_run_with_lead_that_ends_at_a_wall_eases_to_rest),
        cmocka_unit_test(taps_and_noisy_velocity_barely_move_the_view),
        cmocka_unit_test(stairs_are_climbed_and_descended_smoothly),
        cmocka_unit_test(a_flipped_offset_eases_and_the_dead_zone_still_works),
        cmocka_unit_test(a_still_mouse_aims_as_far_on_as_the_view_has_moved),
        cmocka_unit_test(a_cursor_held_at_the_edge_settles_with_the_player_in_view),
        cmocka_unit_test(with_no_dead_zone_the_view_trails_by_the_follow_time_of_each_axis),
        cmocka_unit_test(a_longer_follow_time_is_lazier_and_gentler),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
