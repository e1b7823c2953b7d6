// Regions, cues, rails, groups and zoom.
#include "rig.h"

#include "core/memory.h"

TEST(the_highest_region_wins_and_a_border_does_not_flicker) {
    SidecamRegion regions[] = {sidecam_region((SidecamBox){{10, -50}, {100, 50}}),
                               sidecam_region((SidecamBox){{20, -50}, {30, 50}})};
    regions[0].zoom = 0.5;
    regions[1].zoom = 2;
    regions[1].priority = 1;
    const SidecamLevel level = {.regions = regions, .region_count = 2};
    Rig rig = rig_new("");
    rig.input.level = &level;
    rig_watch(&rig);
    rig_run(&rig, 1.5, 10, 0);
    assert_near(rig_run(&rig, 3, 0, 0).height, 36, 1e-9);
    rig_run(&rig, 0.5, 10, 0);
    for (int frame = 0; frame < 240; frame++)
        rig_run(&rig, FRAME, frame % 8 < 2 || frame % 8 > 5 ? 9 : -9, 0);
    assert_near(rig.camera.view.height, 9, 1e-9);
    assert_between(rig.largest_zoom_step, 0, 0.05);
}

TEST(a_region_anchors_offsets_and_confines) {
    for (int effect = 0; effect < 3; effect++) {
        SidecamRegion region = sidecam_region((SidecamBox){{10, -2}, {50, 30}});
        region.anchors_x = effect == 0;
        region.offset.x = effect == 1 ? 6 : 0;
        region.confines = effect == 2;
        const SidecamLevel level = {.regions = &region, .region_count = 1};
        Rig rig = rig_new(effect == 1 ? NO_ZONE : "");
        rig.input.level = &level;
        rig_watch(&rig);
        rig_run(&rig, 2, 10, 0);
        assert_near(rig_run(&rig, 5, 0, 0).centre.x, effect == 0 ? 30 : 26, 0.1);
        assert_near(CENTRE(rig).y, effect == 2 ? 7 : 0, 1e-3);
        rig_run(&rig, 2, -10, 0);
        assert_near(rig_run(&rig, 5, 0, 0).centre.x, 0, 3.6);
        assert_between(rig.longest_step, 0, 1.5);
    }
}

TEST(cues_attract_and_repel_between_their_radii) {
    const double pulls[] = {1, 0.5, -0.5}, targets[] = {-13, -4};
    for (int i = 0; i < 6; i++) {
        SidecamCue cue = sidecam_cue((SidecamVec2){0, 0}, 5, 12);
        cue.pull = pulls[i / 2];
        cue.zoom = 1.25;
        const SidecamLevel level = {.cues = &cue, .cue_count = 1};
        Rig rig = rig_new("follow.law=lerp" NO_ZONE);
        rig.input = (SidecamInput){.target.position = {targets[i % 2], 0}, .level = &level};
        const SidecamView view = rig_run(&rig, 1, 0, 0);
        assert_near(view.centre.x, i % 2 ? -4 * (1 - cue.pull) : -13, 1e-9);
        assert_near(view.zoom, i % 2 ? 1.25 : 1, 1e-9);
    }
}

TEST(the_view_rounds_a_hairpin_and_a_loop_and_rests_on_the_rail) {
    const SidecamVec2 points[] = {{0, 0}, {40, 0}, {40, 12}, {0, 12}, {0, 0}};
    for (size_t count = 4; count <= 5; count++) {
        const SidecamLevel level = {.rail = {points, count}};
        Rig rig = rig_new("");
        rig.input = (SidecamInput){.target.position = {5, -3}, .level = &level};
        rig_watch(&rig);
        for (int frame = 0; frame < (count == 4 ? 430 : 1300); frame++) {
            rig.input.target.position = (SidecamVec2){
                20 - 15 * cos(frame * 0.01) - 12 * pow(cos(frame * 0.01), 3) * fmin(1, frame / 100.0),
                6 - 14 * sin(frame * 0.01 + 0.7)};
            const SidecamView view = rig_step(&rig, FRAME);
            const SidecamVec2 target = sidecam_world_to_screen(&view, rig.input.target.position);
            assert_between(fmax(fabs(target.x), fabs(target.y)), 0, 1.2);
        }
        assert_between(rig.longest_step, 0.1, 0.7);
        assert_near(distance_to_path(level.rail, rig_run(&rig, 4, 0, 0).centre), 0, 1e-6);
    }
}

TEST(a_regions_rail_is_joined_and_left_smoothly) {
    const SidecamVec2 points[] = {{0, 6}, {80, 6}};
    SidecamRegion region = sidecam_region((SidecamBox){{20, -20}, {60, 20}});
    region.rail = (SidecamPath){points, 2};
    const SidecamLevel level = {.regions = &region, .region_count = 1};
    Rig rig = rig_new("");
    rig.input.level = &level;
    rig_run(&rig, 1.5, 10, 0);
    rig.sharpest_turn = 0;
    assert_near(rig_run(&rig, 4, 10, 0).centre.y, 6, 1e-9);
    assert_near(rig_run(&rig, 4, 10, 0).centre.y, 0, 0);
    assert_between(rig.sharpest_turn, 0, 0.06);
}

static Rig group_rig(const SidecamMember *members, size_t count) {
    Rig rig = rig_new("group.max_zoom=1.5");
    rig.input = (SidecamInput){.follow = SIDECAM_FOLLOW_GROUP, .members = members, .member_count = count};
    rig_watch(&rig);
    return rig;
}

TEST(a_group_is_weighted_and_fitted) {
    SidecamMember members[] = {sidecam_member(0, (SidecamVec2){0, 0}),
                               sidecam_member(1, (SidecamVec2){32, 0})};
    members[0].weight = 3;
    members[1].size = (SidecamVec2){4, 4};
    const Rig rig = group_rig(members, 2);
    assert_near(CENTRE(rig).x, 8, 1e-9);
    assert_near(rig.camera.view.zoom, (16 * 0.98 - 3) / 26.0, 1e-9);
}

TEST(a_member_joins_far_away_and_leaves_without_a_jump) {
    const SidecamMember members[] = {sidecam_member(0, (SidecamVec2){0, 0}),
                                     sidecam_member(1, (SidecamVec2){40, 0})};
    Rig rig = group_rig(members, 1);
    rig.input.member_count = 2;
    const SidecamView view = rig_run(&rig, 2, 0, 0);
    for (int i = 0; i < 2; i++)
        assert_near(sidecam_world_to_screen(&view, members[i].position).x, 0, 1);
    rig.input.member_count = 1;
    assert_near(rig_run(&rig, 4, 0, 0).zoom, 1.5, 1e-9);
    assert_between(rig.sharpest_turn, 0, 0.12);
    assert_between(rig.largest_zoom_step, 0, log(2) / 0.15 * FRAME);
}

TEST(members_who_run_apart_stay_in_view) {
    SidecamMember members[] = {sidecam_member(0, (SidecamVec2){0, 0}),
                               sidecam_member(1, (SidecamVec2){0, 0})};
    Rig rig = group_rig(members, 2);
    for (int frame = 0; frame < 180; frame++) {
        members[0].position.x -= 10 * FRAME;
        members[1].position = (SidecamVec2){frame * 10 * FRAME, 3 * fabs(sin(frame * 0.07))};
        const SidecamView view = rig_step(&rig, FRAME);
        for (int i = 0; i < 2; i++)
            assert_near(sidecam_world_to_screen(&view, members[i].position).x, 0, 1);
    }
}

TEST(a_point_like_group_stops_at_the_cap_and_an_empty_one_holds) {
    const SidecamMember members[] = {sidecam_member(0, (SidecamVec2){5, 5}),
                                     sidecam_member(1, (SidecamVec2){5, 5})};
    for (size_t count = 1; count <= 2; count++) {
        Rig rig = group_rig(members, count);
        rig.input.member_count = 0;
        assert_near(rig_run(&rig, 2, 0, 0).zoom, 1.5, 1e-9);
        assert_near(CENTRE(rig).x, 5, 0);
    }
}

TEST(a_zoom_holds_its_pivot_on_top_of_an_automatic_zoom) {
    SidecamRegion region = sidecam_region((SidecamBox){{-50, -50}, {50, 50}});
    region.zoom = 0.7;
    const SidecamLevel level = {.regions = &region, .region_count = 1};
    for (int about_target = 0; about_target < 2; about_target++) {
        Rig rig = rig_new("");
        rig_watch(&rig);
        rig_run(&rig, 1, 3, 2);
        rig.input.level = &level;
        const SidecamVec2 pivot = about_target ? rig.input.target.position : (SidecamVec2){-6, 4};
        SidecamView view = rig_run(&rig, 0.2, 0, 0);
        const SidecamVec2 place = sidecam_world_to_screen(&view, pivot);
        assert_null(about_target ? sidecam_zoom_to(&rig.camera, 2)
                                 : sidecam_zoom_about(&rig.camera, 2, pivot));
        for (int frame = 0; frame < 60; frame++) {
            view = rig_step(&rig, FRAME);
            assert_near(distance_between(sidecam_world_to_screen(&view, pivot), place) * 960, 0, 0.5);
        }
        assert_near(rig_run(&rig, 3, 0, 0).zoom, 1.4, 1e-9);
    }
}

TEST(the_wheel_zooms_at_the_cursor_within_limits) {
    Rig rig = rig_new("lens.zoom_by=lens");
    rig.input.cursor = (SidecamVec2){0.5, 0.5};
    const SidecamView start = rig_step(&rig, 0);
    rig.input.manual.wheel = 1;
    rig_run(&rig, 0.5, 0, 0);
    rig.input.manual.wheel = 0;
    const SidecamView view = rig_run(&rig, 0.5, 0, 0);
    assert_near(view.zoom, 4, 0.01);
    assert_near(view.distance, start.distance, 0);
    assert_near(distance_between(sidecam_screen_to_world(&view, rig.input.cursor), (SidecamVec2){8, 4.5}), 0,
                1e-9);
}

TEST(speed_zooms_out_and_the_dead_zone_keeps_its_size_on_screen) {
    Rig rig = rig_new("zoom.at_speed=0.5 follow.law=lock");
    assert_near(rig_run(&rig, 4, 25, 0).height, 36, 1e-9);
    assert_near(100 - CENTRE(rig).x, 7, 1e-9);
    assert_near(rig_run(&rig, 4, 0, 0).height, 18, 0);
}

TEST(a_bad_level_is_reported_and_left_out) {
    const SidecamVec2 broken[] = {{0, 0}, {NAN, 1}, {5, 5}};
    const SidecamRegion region = {.area = {{-1, -1}, {1, 1}}};
    const SidecamCue cue = {.outer_radius = 5};
    const SidecamLevel levels[] = {{.outline = {broken, 3}},
                                   {.rail = {broken, 3}},
                                   {.regions = &region, .region_count = 1},
                                   {.cues = &cue, .cue_count = 1}};
    const char *const names[] = {"outline", "rail", "region", "cue"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        Sidecam camera = sidecam_new();
        const SidecamView view =
            sidecam_update(&camera, (SidecamInput){.target.position = {0.5, 0}, .level = &levels[i]});
        assert_contains(view.refused, names[i]);
        assert_near(view.centre.x, 0.5, 0);
        assert_near(view.height, 18, 0);
    }
}

TEST(debug_shapes_describe_the_frame) {
    const SidecamCue cue = sidecam_cue((SidecamVec2){100, 0}, 2, 5);
    const SidecamLevel level = {.cues = &cue, .cue_count = 1};
    Rig rig = rig_new("bounds.left=-40");
    rig.input = (SidecamInput){.target.position = {10, 0}, .level = &level};
    rig_step(&rig, 0);
    SidecamShape shapes[8];
    assert_int_equal(sidecam_debug_shapes(&rig.camera, &level, NULL, 0), 8);
    sidecam_debug_shapes(&rig.camera, &level, shapes, 8);
    assert_int_equal(shapes[0].kind, SIDECAM_SHAPE_DEAD_ZONE);
    const SidecamBox zone = {{6.5, -2}, {13.5, 6}};
    assert_near(distance_between(shapes[0].box.min, zone.min) + distance_between(shapes[0].box.max, zone.max),
                0, 0);
    assert_near(shapes[5].box.min.x, -40, 0);
    assert_false(shapes[6].active);

    // A bound that holds the view changes neither the dead zone nor the point.
    rig.input.target.position.x = -39;
    sidecam_snap(&rig.camera);
    rig_step(&rig, 0);
    sidecam_debug_shapes(&rig.camera, &level, shapes, 8);
    assert_near(shapes[0].box.max.x - shapes[0].box.min.x, 7, 1e-9);
    assert_int_equal(shapes[4].kind, SIDECAM_SHAPE_POINT);
    assert_near(shapes[4].box.min.x, -39, 1e-9);
}

TEST(a_zoom_about_a_running_target_goes_with_it) {
    Rig rig = rig_new("");
    rig_run(&rig, 3, 10, 0);
    sidecam_zoom_about(&rig.camera, 2, rig.input.target.position);
    for (int frame = 0; frame < 120; frame++) {
        const SidecamView view = rig_run(&rig, FRAME, 10, 0);
        assert_between(sidecam_world_to_screen(&view, rig.input.target.position).x, 0, 0.5);
    }
    assert_near(rig.camera.view.zoom, 2, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_highest_region_wins_and_a_border_does_not_flicker),
        cmocka_unit_test(a_region_anchors_offsets_and_confines),
        cmocka_unit_test(cues_attract_and_repel_between_their_radii),
        cmocka_unit_test(the_view_rounds_a_hairpin_and_a_loop_and_rests_on_the_rail),
        cmocka_unit_test(a_regions_rail_is_joined_and_left_smoothly),
        cmocka_unit_test(a_group_is_weighted_and_fitted),
        cmocka_unit_test(a_member_joins_far_away_and_leaves_without_a_jump),
        cmocka_unit_test(members_who_run_apart_stay_in_view),
        cmocka_unit_test(a_point_like_group_stops_at_the_cap_and_an_empty_one_holds),
        cmocka_unit_test(a_zoom_holds_its_pivot_on_top_of_an_automatic_zoom),
        cmocka_unit_test(the_wheel_zooms_at_the_cursor_within_limits),
        cmocka_unit_test(speed_zooms_out_and_the_dead_zone_keeps_its_size_on_screen),
        cmocka_unit_test(a_bad_level_is_reported_and_left_out),
        cmocka_unit_test(debug_shapes_describe_the_frame),
        cmocka_unit_test(a_zoom_about_a_running_target_goes_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
