// Features that meet: one must not disturb another.
#include "rig.h"

// A pixel at 720 lines.
static const double PIXEL = 18.0 / 720;

static unsigned events_in(Rig *rig, double seconds) {
    unsigned events = 0;
    for (int frame = 0; frame * FRAME < seconds; frame++)
        events |= rig_step(rig, FRAME).events;
    return events;
}

TEST(a_view_that_is_stopped_or_locked_does_not_spring_back) {
    for (int way = 0; way < 3; way++) {
        Rig rig = rig_new("");
        double lowest = rig_run(&rig, 2, 0, -25).centre.y;
        const double start = lowest;
        if (way == 2)
            rig_set(&rig, "axis.y=locked");
        else
            rig.input.follow = way == 0 ? SIDECAM_FOLLOW_STOP : SIDECAM_FOLLOW_NOTHING;
        for (int frame = 0; frame < 200; frame++)
            lowest = fmin(lowest, rig_step(&rig, FRAME).centre.y);
        assert_near(CENTRE(rig).y, lowest, PIXEL);
        assert_between(start - lowest, 0.2, way == 0 ? 1 : 4);
    }
}

TEST(a_setting_that_changes_on_every_frame_does_not_change_the_following) {
    Rig plain = rig_new(""), tweened = plain;
    SidecamSettings settings = sidecam_default_settings();
    for (int frame = 0; frame < 240; frame++) {
        settings.shake.frequency = 12 + frame * 0.01;
        settings.bounds.right = 900 + frame;
        assert_null(sidecam_configure(&tweened.camera, &settings));
        const double fall = frame < 60 ? -30 : 0;
        assert_near(rig_run(&tweened, FRAME, 0, fall).centre.y, rig_run(&plain, FRAME, 0, fall).centre.y,
                    4 * PIXEL);
    }
}

TEST(a_shot_arrives_on_time_while_a_bound_moves) {
    Rig rig = rig_new("bounds.left=-16");
    rig_step(&rig, FRAME);
    assert_null(sidecam_look_at(&rig.camera, sidecam_shot(1, (SidecamVec2){60, 0}), 3));
    SidecamSettings settings = rig.camera.settings;
    for (int frame = 0; frame < 60; frame++) {
        settings.bounds.left += 0.01;
        assert_null(sidecam_configure(&rig.camera, &settings));
        rig_step(&rig, FRAME);
    }
    assert_near(CENTRE(rig).x, 60, 1e-9);
    assert_int_equal(rig.camera.view.events, SIDECAM_EVENT_SHOT_ARRIVED);
}

TEST(a_zoom_about_a_point_does_not_lose_a_target_who_runs_off) {
    Rig rig = rig_new("");
    rig_run(&rig, 1, 0, 0);
    assert_null(sidecam_zoom_about(&rig.camera, 2, (SidecamVec2){1, 0}));
    for (int frame = 0; frame < 200; frame++) {
        const SidecamView view = rig_run(&rig, FRAME, 12, 0);
        assert_between(sidecam_world_to_screen(&view, rig.input.target.position).x, -1, 1);
    }
}

TEST(a_region_holds_through_a_pause_and_through_configuring) {
    const SidecamVec2 low[] = {{-100, 0}, {100, 0}}, high[] = {{-100, 6}, {100, 6}};
    SidecamSettings own = sidecam_default_settings();
    own.offset.x = 3;
    SidecamRegion region = sidecam_region((SidecamBox){{-50, -50}, {50, 50}});
    region.rail = (SidecamPath){high, 2};
    region.settings = &own;
    const SidecamLevel level = {.rail = {low, 2}, .regions = &region, .region_count = 1};
    Rig rig = rig_new("");
    rig.input.level = &level;
    const SidecamVec2 rest = rig_run(&rig, 1, 0, 0).centre;
    assert_null(sidecam_set_aspect(&rig.camera, 2));
    assert_near(distance_between(rig_step(&rig, 0).centre, rest), 0, 1e-9);
    Rig plain = rig;
    for (int frame = 0; frame < 60; frame++) {
        assert_null(sidecam_configure(&rig.camera, &rig.camera.settings));
        assert_near(rig_run(&rig, FRAME, 20, 0).centre.x, rig_run(&plain, FRAME, 20, 0).centre.x, 0);
    }
}

TEST(a_snap_reports_the_end_of_what_it_cuts_short) {
    Rig rig = rig_new("rooms.width=32");
    rig.input.target.position.x = 30;
    rig_run(&rig, 0.4, 10, 0);
    assert_true(rig.camera.view.room.changing);
    assert_null(sidecam_look_at(&rig.camera, sidecam_shot(7, (SidecamVec2){60, 0}), 1));
    rig_step(&rig, FRAME);
    sidecam_snap(&rig.camera);
    const SidecamView view = rig_step(&rig, FRAME);
    assert_int_equal(view.events, SIDECAM_EVENT_ROOM_CHANGE_ENDED | SIDECAM_EVENT_SHOT_FINISHED |
                                      SIDECAM_EVENT_FOLLOWING_RESUMED);
    assert_int_equal(view.finished_shot, 7);
    assert_int_equal(events_in(&rig, 3), 0);
}

TEST(after_a_snap_a_peek_is_settled_and_a_look_blends) {
    Rig rig = rig_new("");
    rig.input.peek.y = 5;
    rig_run(&rig, 1, 0, 0);
    sidecam_snap(&rig.camera);
    assert_near(rig_step(&rig, FRAME).centre.y, 5, 1e-9);
    sidecam_snap(&rig.camera);
    assert_null(sidecam_look_at(&rig.camera, sidecam_shot(1, (SidecamVec2){60, 0}), 1));
    assert_near(rig_step(&rig, FRAME).centre.x, 0, PIXEL);
}

TEST(a_look_waits_behind_a_shot_that_outranks_it) {
    Rig rig = rig_new("");
    SidecamShot shot = sidecam_shot(9, (SidecamVec2){-30, 0});
    shot.priority = 5;
    rig.input.shots = &shot;
    rig.input.shot_count = 1;
    assert_null(sidecam_look_at(&rig.camera, sidecam_shot(1, (SidecamVec2){40, 0}), 0.5));
    rig_run(&rig, 4, 0, 0);
    rig.input.shot_count = 0;
    assert_near(rig_run(&rig, 1.2, 0, 0).centre.x, 40, 1e-9);
    assert_true(events_in(&rig, 1) & SIDECAM_EVENT_SHOT_FINISHED);
    assert_int_equal(rig.camera.view.finished_shot, 1);
}

TEST(the_wheel_does_not_wind_up_against_the_bounds) {
    Rig rig = rig_new("bounds.left=-16 bounds.right=16");
    rig_step(&rig, FRAME);
    for (int turn = 0; turn <= 8; turn++) {
        rig.input.manual.wheel = turn < 8 ? -1 : 1;
        rig_step(&rig, FRAME);
    }
    rig.input.manual.wheel = 0;
    assert_near(rig_run(&rig, 3, 0, 0).zoom, rig.camera.settings.manual.wheel_step, 1e-9);
}

TEST(the_focus_looks_ahead_under_any_roll) {
    Rig upright = rig_new("focus.distance=5"), inverted = rig_new("focus.distance=5 view.roll=180");
    assert_near(rig_run(&inverted, 8, 8, 0).centre.x, rig_run(&upright, 8, 8, 0).centre.x, 0.5);
}

TEST(a_group_does_not_zoom_pixel_art) {
    Rig rig = rig_new("pixels.per_unit=16");
    const SidecamMember members[] = {sidecam_member(0, (SidecamVec2){0, 0}),
                                     sidecam_member(1, (SidecamVec2){50, 0})};
    rig.input = (SidecamInput){.follow = SIDECAM_FOLLOW_GROUP, .members = members, .member_count = 2};
    assert_near(rig_run(&rig, 2, 0, 0).zoom, 1, 0);
}

TEST(a_faint_quake_does_not_displace_a_strong_one) {
    Rig rig = rig_new("");
    for (int i = 0; i < SIDECAM_MAX_QUAKES; i++)
        assert_null(sidecam_add_quake(&rig.camera, sidecam_quake(0.5, 5)));
    Rig plain = rig;
    assert_null(sidecam_add_quake(&rig.camera, sidecam_quake(0.01, 5)));
    assert_near(distance_between(rig_run(&rig, 1, 0, 0).centre, rig_run(&plain, 1, 0, 0).centre), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_that_is_stopped_or_locked_does_not_spring_back),
        cmocka_unit_test(a_setting_that_changes_on_every_frame_does_not_change_the_following),
        cmocka_unit_test(a_shot_arrives_on_time_while_a_bound_moves),
        cmocka_unit_test(a_zoom_about_a_point_does_not_lose_a_target_who_runs_off),
        cmocka_unit_test(a_region_holds_through_a_pause_and_through_configuring),
        cmocka_unit_test(a_snap_reports_the_end_of_what_it_cuts_short),
        cmocka_unit_test(after_a_snap_a_peek_is_settled_and_a_look_blends),
        cmocka_unit_test(a_look_waits_behind_a_shot_that_outranks_it),
        cmocka_unit_test(the_wheel_does_not_wind_up_against_the_bounds),
        cmocka_unit_test(the_focus_looks_ahead_under_any_roll),
        cmocka_unit_test(a_group_does_not_zoom_pixel_art),
        cmocka_unit_test(a_faint_quake_does_not_displace_a_strong_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
