// The followed point: target points, offsets, focus, platforms, recentring and axis modes.
#include "rig.h"

#define LOCKED "follow.law=lock" NO_ZONE

TEST(the_first_frame_is_framed_with_its_offset) {
    Rig rig = rig_new("offset.x=4 offset.y=-1");
    rig.input.follow = SIDECAM_FOLLOW_NOTHING;
    rig_run(&rig, 1, 0, 0);
    rig.input = (SidecamInput){.target.position = {300, 40}};
    const SidecamView view = rig_step(&rig, FRAME);
    assert_near(view.centre.x, 304, 0);
    assert_near(view.centre.y, 39, 0);
    assert_near(view.width, 32, 1e-12);
    assert_false(rig_step(&rig, FRAME).moved);
}

TEST(the_rotation_offset_turns_with_the_target) {
    Rig rig = rig_new(LOCKED "offset.mode=rotation offset.x=4 offset.y=1");
    rig_step(&rig, 0);
    rig.input.target.angle = 90;
    rig_step(&rig, FRAME);
    assert_near(CENTRE(rig).x, -1, 1e-12);
    assert_near(CENTRE(rig).y, 4, 1e-12);
}

TEST(the_motion_offset_is_the_same_at_every_rate_and_zero_at_rest) {
    for (int rate = 30; rate <= 240; rate *= 2) {
        Rig rig = rig_new(LOCKED "offset.mode=motion offset.x=10");
        rig_step(&rig, 0);
        rig.input.target.position.y = -12.0 / rate;
        assert_near(rig_step(&rig, 1.0 / rate).centre.y - rig.input.target.position.y, -2, 1e-9);
        assert_near(rig_step(&rig, 1.0 / rate).centre.y, rig.input.target.position.y, 1e-9);
        rig.input.target = (SidecamTarget){.position = {3, 0}, .id = 1};
        assert_near(rig_step(&rig, 1.0 / rate).centre.x, 3, 1e-9);
    }
}

TEST(the_cursor_average_is_midway_to_the_point_under_the_cursor) {
    Rig rig = rig_new("follow.law=lerp target.point=cursor" NO_ZONE);
    rig_step(&rig, 0);
    rig.input.cursor = (SidecamVec2){0.5, -0.25};
    SidecamView view = rig_run(&rig, 2, 0, 0);
    assert_near(view.centre.x, 8, 1e-9);
    assert_near(view.centre.y, sidecam_screen_to_world(&view, rig.input.cursor).y / 2, 1e-9);
    rig_set(&rig, "target.cursor_weight=0.2");
    view = rig_run(&rig, 4, 0, 0);
    assert_near(view.centre.x, 0.2 * sidecam_screen_to_world(&view, rig.input.cursor).x, 1e-9);
}

TEST(the_lead_is_velocity_times_time) {
    for (int given = 0; given < 2; given++) {
        Rig rig = rig_new(LOCKED "target.point=lead target.lead_vertical=0.5");
        rig.input.target = (SidecamTarget){.velocity = {4, 4}, .has_velocity = given};
        rig_run(&rig, 5, 10, 8);
        assert_near(CENTRE(rig).x - 50, given ? 2 : 5, 0.01);
        assert_near(CENTRE(rig).y - 40, given ? 1 : 2, 0.01);
    }
}

TEST(any_point_can_be_followed_with_the_target_kept_in_view) {
    Rig rig = rig_new("follow.law=lerp" NO_ZONE);
    rig_watch(&rig);
    rig.input.has_point = true;
    rig.input.point = (SidecamVec2){7, 100};
    rig_run(&rig, 4, 0, 0);
    assert_near(CENTRE(rig).x, 7, 1e-9);
    assert_between(CENTRE(rig).y, 7, 9);
    assert_between(rig.sharpest_turn, 0, 0.1);
}

TEST(the_focus_changes_side_only_after_a_committed_turn) {
    Rig rig = rig_new("focus.distance=5" NO_ZONE);
    rig_run(&rig, 2, 5, 0);
    rig_run(&rig, 0.3, -5, 0);
    assert_near(rig_run(&rig, 4, 0, 0).centre.x, 8.5 + 5, 0.1);
    rig_watch(&rig);
    rig_run(&rig, 0.2, -5, 0);
    assert_near(rig_run(&rig, 4, 0, 0).centre.x, 7.5 - 5, 0.1);
    assert_between(rig.sharpest_turn, 0, 0.04);
    rig_set(&rig, "focus.turns=0");
    assert_near(rig_run(&rig, 4, 0, 0).centre.x, 7.5 + 5, 0.1);
}

TEST(platform_snapping_ignores_jumps_settles_on_landing_and_follows_a_fall) {
    for (int up = -1; up <= 1; up += 2) {
        Rig rig = rig_new(up > 0 ? "platform.snap=1" : "platform.snap=1 view.y_down=1");
        rig_watch(&rig);
        rig.input.target.airborne = true;
        rig_run(&rig, 0.4, 0, 10 * up);
        rig_run(&rig, 0.1, 0, -10 * up);
        assert_near(rig.longest_step, 0, 0);
        rig.input.target.airborne = false;
        assert_near(rig_run(&rig, 3, 0, 0).centre.y, 3 * up, 0.1);
        assert_between(rig.sharpest_turn, 0, 0.01);
        rig.input.target.airborne = true;
        assert_near(rig_run(&rig, 2, 0, -10 * up).centre.y, -17 * up, 4.5);
    }
}

TEST(recentring_drifts_only_when_the_target_stands) {
    const char *const laws[] = {"follow.law=glide", "follow.law=arrive", "follow.law=lerp"};
    for (int law = 0; law < 3; law++) {
        Rig rig = rig_new("recentre.enabled=1");
        rig_set(&rig, laws[law]);
        rig_watch(&rig);
        rig_run(&rig, 3, 1, 0);
        assert_near(rig_run(&rig, 0.9, 0, 0).centre.x, 0, 0);
        const SidecamView view = rig_run(&rig, 6, 0, 0);
        assert_near(view.centre.x, 3, 0.01);
        assert_false(view.moved);
        assert_between(rig.longest_step, 0, 5 * FRAME);
    }
}

TEST(an_axis_can_be_locked_one_way_or_scrolled) {
    Rig rig = rig_new("axis.x=increasing axis.y=locked");
    rig_step(&rig, 0);
    rig_run(&rig, 2, 10, 10);
    for (int frame = 0; frame < 240; frame++) {
        rig_run(&rig, FRAME, -10, 0);
        assert_between(rig.last_step.x, 0, 1);
    }
    assert_between(CENTRE(rig).x, 14, 20);
    assert_near(CENTRE(rig).y, 0, 0);

    rig_watch(&rig);
    rig_set(&rig, "axis.x=scroll axis.scroll_x=-3 axis.y=follow");
    rig_run(&rig, 4, 0, 0);
    assert_near(rig.last_step.x, -3 * FRAME, 1e-6);
    assert_between(CENTRE(rig).y, 13.9, 22);
    assert_between(rig.sharpest_turn, 0, 0.1);
}

TEST(reduced_motion_scales_each_effect_to_exactly_zero) {
    const char *const effects[] = {"target.point=lead", "target.point=cursor", "zoom.at_speed=0.5",
                                   "offset.mode=motion offset.x=9"};
    for (int i = 0; i < 4; i++) {
        Rig plain = rig_new(""), calm = rig_new("comfort.motion=0"), lively = rig_new("");
        rig_set(&calm, effects[i]);
        rig_set(&lively, effects[i]);
        calm.input.cursor = lively.input.cursor = (SidecamVec2){0.8, 0.8};
        sidecam_shake(&calm.camera, 1);
        sidecam_kick(&calm.camera, (SidecamVec2){1, 1});
        for (int frame = 0; frame < 120; frame++) {
            const SidecamView expected = rig_run(&plain, FRAME, 12, 0), view = rig_run(&calm, FRAME, 12, 0);
            assert_near(distance_between(view.centre, expected.centre) + fabs(view.roll), 0, 0);
            assert_near(view.height, 18, 0);
        }
        const SidecamView unreduced = rig_run(&lively, 2, 12, 0);
        assert_between(distance_between(unreduced.centre, CENTRE(plain)) + fabs(unreduced.height - 18), 0.5,
                       20);
    }
}

TEST(dragging_holds_the_world_and_hands_back_without_a_jump) {
    Rig rig = rig_new("");
    rig.input.manual.grabbed = true;
    const SidecamView start = rig_step(&rig, FRAME);
    const SidecamVec2 held = sidecam_screen_to_world(&start, rig.input.cursor);
    for (int frame = 0; frame < 30; frame++) {
        rig.input.cursor.x -= 0.05;
        rig.input.cursor.y += 0.01;
        const SidecamView view = rig_step(&rig, FRAME);
        assert_near(distance_between(sidecam_screen_to_world(&view, rig.input.cursor), held), 0, 1e-9);
    }
    rig_watch(&rig);
    rig.input.manual.grabbed = false;
    assert_near(rig_run(&rig, 0.5, 0, 0).centre.x, 24, 1e-9);
    assert_near(rig_run(&rig, 4, 0, 0).centre.x, 0, 3.6);
    assert_between(rig.sharpest_turn, 0, 0.08);
}

TEST(keys_pan_at_the_set_speed) {
    Rig rig = rig_new("view.y_down=1");
    rig_watch(&rig);
    rig.input.manual.push = (SidecamVec2){1, 0.5};
    rig_run(&rig, 2, 0, 0);
    assert_near(rig.last_step.x, 24 * FRAME, 1e-9);
    assert_near(rig.last_step.y, -12 * FRAME, 1e-9);
    assert_between(rig.sharpest_turn, 0, 0.06);
}

TEST(an_offset_may_put_the_target_at_the_edge_but_not_beyond) {
    Rig rig = rig_new("offset.x=15.5 offset.y=-12 safe_area.top=0");
    const SidecamView view = rig_run(&rig, 2, 0, 0);
    assert_near(view.centre.x, 15.5, 0);
    assert_near(view.centre.y, -9, 1e-9);
    assert_false(view.moved);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_frame_is_framed_with_its_offset),
        cmocka_unit_test(the_rotation_offset_turns_with_the_target),
        cmocka_unit_test(the_motion_offset_is_the_same_at_every_rate_and_zero_at_rest),
        cmocka_unit_test(the_cursor_average_is_midway_to_the_point_under_the_cursor),
        cmocka_unit_test(the_lead_is_velocity_times_time),
        cmocka_unit_test(any_point_can_be_followed_with_the_target_kept_in_view),
        cmocka_unit_test(the_focus_changes_side_only_after_a_committed_turn),
        cmocka_unit_test(platform_snapping_ignores_jumps_settles_on_landing_and_follows_a_fall),
        cmocka_unit_test(recentring_drifts_only_when_the_target_stands),
        cmocka_unit_test(an_axis_can_be_locked_one_way_or_scrolled),
        cmocka_unit_test(reduced_motion_scales_each_effect_to_exactly_zero),
        cmocka_unit_test(dragging_holds_the_world_and_hands_back_without_a_jump),
        cmocka_unit_test(keys_pan_at_the_set_speed),
        cmocka_unit_test(an_offset_may_put_the_target_at_the_edge_but_not_beyond),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
