// First frames, snaps, warps, other targets and bad values.
#include "course.h"

#include "core/memory.h"

TEST(the_first_frame_is_already_framed) {
    const double first_frames[] = {0, FRAME, 5};
    for (size_t i = 0; i < COUNT_OF(first_frames); i++) {
        Rig rig = rig_new("");
        rig.input.follow = SIDECAM_FOLLOW_NOTHING;
        rig_run(&rig, (double)i, 0, 0);
        rig.input = (SidecamInput){.target.position = {300, 40}};
        assert_near(distance_between(rig_step(&rig, first_frames[i]).centre, (SidecamVec2){300, 40}), 0, 0);
        for (int frame = 0; frame < 60; frame++)
            assert_false(rig_step(&rig, FRAME).moved);
    }
}

TEST(bounds_a_long_move_and_a_snap_settle_in_any_order) {
    const char *orders[] = {"bms", "bsm", "mbs", "msb", "sbm", "smb"};
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        Rig rig = settled_rig("target.point=lead");
        rig_run(&rig, 1, 12, 5);
        for (const char *step = orders[i]; *step; step++) {
            if (*step == 'b')
                rig_set(&rig, "bounds.left=400 bounds.right=600 bounds.bottom=0 bounds.top=50");
            else if (*step == 'm')
                rig.input.target.position = (SidecamVec2){500, 1};
            else
                sidecam_snap(&rig.camera);
        }
        assert_near(distance_between(rig_step(&rig, FRAME).centre, (SidecamVec2){500, 9}), 0, 1e-9);
        assert_near(run_course(&rig, (Course){standing, {1, 1}, 2, FRAME}).last_move, 0, 0);
    }
}

TEST(after_a_snap_the_camera_is_as_good_as_new) {
    Rig used = settled_rig("target.point=lead"), fresh = rig_new("target.point=lead");
    run_course(&used, (Course){steady, {40, -30}, 0.83, 0.0071});
    sidecam_shake(&used.camera, 1);
    sidecam_snap(&used.camera);
    fresh.input = used.input;
    for (int frame = 0; frame < 120; frame++)
        assert_near(
            distance_between(rig_run(&used, FRAME, -9, 6).centre, rig_run(&fresh, FRAME, -9, 6).centre), 0,
            0);
}

TEST(a_warp_shifts_the_path_and_nothing_else) {
    const char *settings[] = {"", "target.point=lead", "follow.law=arrive"};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        Rig still = settled_rig(settings[i]), warped = still;
        double shift = 0;
        for (int frame = 1; frame < 400; frame++) {
            if (frame % 37 == 0) {
                assert_null(sidecam_warp(&warped.camera, (SidecamVec2){-1000, 0}));
                warped.input.target.position.x -= 1000;
                shift -= 1000;
            }
            const Course frame_course = {steady, {30 * sin(frame / 40.0) + 1, 0}, 0.01, 0.01};
            run_course(&still, frame_course);
            run_course(&warped, frame_course);
            assert_near(CENTRE(warped).x - shift, CENTRE(still).x, 1e-7);
        }
    }
}

TEST(in_pixels_with_y_down_the_path_is_the_same) {
    Rig metres = settled_rig("target.point=lead"), pixels = rig_new("target.point=lead view.y_down=1");
    SidecamSettings settings = pixels.camera.settings;
    sidecam_scale_settings(&settings, 60);
    assert_null(sidecam_configure(&pixels.camera, &settings));
    rig_watch(&pixels);
    for (int leg = 0; leg < 40; leg++) {
        const SidecamVec2 velocity = {leg % 3 * 12 - 10, 30 * sin(leg)};
        const SidecamVec2 centre = rig_run(&pixels, 0.4, 60 * velocity.x, -60 * velocity.y).centre;
        rig_run(&metres, 0.4, velocity.x, velocity.y);
        assert_near(distance_between((SidecamVec2){centre.x / 60, centre.y / -60}, CENTRE(metres)), 0, 1e-6);
    }
}

TEST(far_from_the_origin_the_path_is_the_same_and_comes_to_rest) {
    Rig near = settled_rig(""), far = rig_new("");
    far.input.target.position = (SidecamVec2){1e9, -1e9};
    rig_watch(&far);
    assert_near(rig_run(&far, 2, 15, -15).centre.x - 1e9, rig_run(&near, 2, 15, -15).centre.x, 1e-4);
    const Summary stop = run_course(&far, (Course){standing, {1, -1}, 3, FRAME});
    assert_between(stop.back, 0, 0.1);
    assert_between(stop.last_move, 0, 2);
}

static void assert_travels(Rig *rig, SidecamVec2 way) {
    const Summary trip = run_course(rig, (Course){standing, way, 5, FRAME});
    assert_between(trip.forward, 34, 43.5);
    assert_between(trip.back, 0, 0.05);
    assert_between(trip.fastest, 0, 160);
    assert_between(trip.hardest, 0, 1000);
    assert_between(trip.last_move, 0.4, 3);
    assert_between(run_course(rig, (Course){steady, times(way, 200), 1, FRAME}).out_of_view, 0, 1e-9);
}

TEST(the_view_travels_to_another_target_and_then_keeps_it_in_view) {
    for (size_t i = 0; i < COUNT_OF(DIRECTIONS); i++) {
        Rig rig = settled_rig("target.point=lead");
        Rig respawned = rig;
        rig.input.target = (SidecamTarget){.position = times(DIRECTIONS[i], 40), .id = 2};
        assert_travels(&rig, DIRECTIONS[i]);
        respawned.input.target.position = times(DIRECTIONS[i], 40);
        assert_travels(&respawned, DIRECTIONS[i]);
    }
}

TEST(the_view_travels_back_after_a_pan) {
    for (size_t i = 0; i < COUNT_OF(DIRECTIONS); i++) {
        Rig rig = settled_rig("");
        rig.input.follow = SIDECAM_FOLLOW_NOTHING;
        assert_null(sidecam_place(&rig.camera, times(DIRECTIONS[i], -40)));
        rig_watch(&rig);
        rig.input.follow = SIDECAM_FOLLOW_TARGET;
        assert_travels(&rig, DIRECTIONS[i]);
    }
}

TEST(a_lost_target_is_found_again_wherever_it_is) {
    Rig rig = settled_rig("");
    rig_run(&rig, 2, 10, 0);
    rig.input.follow = SIDECAM_FOLLOW_NOTHING;
    const Summary coast = run_course(&rig, (Course){standing, {1, 0}, 3, FRAME});
    assert_near(coast.back, 0, 0.001);
    assert_between(coast.last_move, 0.2, 2);
    rig.input = (SidecamInput){.dt = FRAME, .target.position = {CENTRE(rig).x - 40, 0}};
    assert_travels(&rig, (SidecamVec2){-1, 0});
}

TEST(turning_on_keep_in_view_waits_for_a_target_that_is_out_of_view) {
    Rig rig = settled_rig("follow.keep_in_view=0 glide.time=3");
    assert_between(run_course(&rig, (Course){steady, {20, 0}, 3, FRAME}).out_of_view, 3, 40);
    rig_set(&rig, "follow.keep_in_view=1");
    assert_between(run_course(&rig, (Course){standing, {1, 0}, 6, FRAME}).fastest, 0, 64);
    assert_near(out_of_view(&rig), 0, 0);
}

TEST(a_one_way_axis_never_goes_back) {
    Rig rig = settled_rig("axis.x=increasing");
    for (int lap = 1; lap < 20; lap++) {
        assert_near(run_course(&rig, (Course){steady, {12, 0}, 0.1 * lap + 0.5, FRAME}).back, 0, 0);
        assert_near(run_course(&rig, (Course){steady, {-12, 0}, 0.05 * lap + 0.5, FRAME}).forward, 0, 0);
    }
}

TEST(a_bad_value_is_refused_and_following_goes_on) {
    const double bad[] = {NAN, INFINITY, -INFINITY, 1e300};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        Rig clean = settled_rig(""), fed = clean;
        rig_run(&clean, 4, 10, 0);
        rig_run(&fed, 1, 10, 0);
        SidecamInput input = fed.input;
        input.target.position.y = bad[i];
        assert_contains(sidecam_update(&fed.camera, input).refused, "target.position");
        fed.input.target.position.x += 10 * FRAME;

        input = fed.input;
        input.dt = -fabs(bad[i]);
        assert_contains(sidecam_update(&fed.camera, input).refused, "dt");
        assert_contains(sidecam_zoom_to(&fed.camera, i % 2 ? bad[i] : -(double)i), "zoom");
        assert_near(distance_between(rig_run(&fed, 3 - FRAME, 10, 0).centre, CENTRE(clean)), 0, 1e-9);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_frame_is_already_framed),
        cmocka_unit_test(bounds_a_long_move_and_a_snap_settle_in_any_order),
        cmocka_unit_test(after_a_snap_the_camera_is_as_good_as_new),
        cmocka_unit_test(a_warp_shifts_the_path_and_nothing_else),
        cmocka_unit_test(in_pixels_with_y_down_the_path_is_the_same),
        cmocka_unit_test(far_from_the_origin_the_path_is_the_same_and_comes_to_rest),
        cmocka_unit_test(the_view_travels_to_another_target_and_then_keeps_it_in_view),
        cmocka_unit_test(the_view_travels_back_after_a_pan),
        cmocka_unit_test(a_lost_target_is_found_again_wherever_it_is),
        cmocka_unit_test(turning_on_keep_in_view_waits_for_a_target_that_is_out_of_view),
        cmocka_unit_test(a_one_way_axis_never_goes_back),
        cmocka_unit_test(a_bad_value_is_refused_and_following_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
