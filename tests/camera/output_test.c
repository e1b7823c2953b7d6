// What acts on the followed view: shots, shake, pixel snapping, split screen and the lens.
#include "rig.h"

#include "core/memory.h"

TEST(an_interrupted_blend_is_continuous_in_position_and_velocity) {
    double sharpest[2];
    for (int fine = 0; fine < 2; fine++) {
        SidecamShot shots[] = {sidecam_shot(0, (SidecamVec2){30, 0}),
                               sidecam_shot(1, (SidecamVec2){-20, 25})};
        shots[1].priority = 2;
        shots[1].zoom = 2;
        Rig rig = rig_new("");
        rig.input.shots = shots;
        rig_watch(&rig);
        const int rate = fine ? 600 : 60;
        for (int frame = 0; frame < 2 * rate; frame++) {
            const int tenths = frame * 10 / rate;
            rig.input.shot_count = tenths < 4 ? 1 : tenths < 6 ? 0 : tenths < 8 ? 1 : 2;
            rig_step(&rig, 1.0 / rate);
        }
        assert_near(distance_between(CENTRE(rig), shots[1].centre), 0, 0);
        assert_near(rig.camera.view.zoom, 2, 1e-12);
        sharpest[fine] = rig.sharpest_turn * rate * rate;
    }
    // A step in velocity would show as ten times the acceleration at ten times the rate.
    assert_near(sharpest[1] / sharpest[0], 1, 0.1);
}

TEST(a_blend_of_zero_cuts_and_equal_shots_do_not_fight) {
    SidecamShot shots[] = {sidecam_shot(0, (SidecamVec2){30, 0}), sidecam_shot(1, (SidecamVec2){60, 0})};
    shots[1].blend_in = 0;
    Rig rig = rig_new("");
    rig_watch(&rig);
    rig.input.shots = &shots[1];
    rig.input.shot_count = 1;
    assert_near(rig_step(&rig, 0).centre.x, 60, 0);
    rig.input.shots = shots;
    rig.input.shot_count = 2;
    assert_near(rig_run(&rig, 1, 0, 0).centre.x, 60, 0);
}

TEST(a_look_leaves_the_room_stays_in_the_level_and_comes_back_while_the_game_is_paused) {
    Rig rig = rig_new("rooms.width=32 bounds.left=0 bounds.right=96");
    rig.input.target.position.x = 10;
    rig_watch(&rig);
    assert_null(sidecam_look_at(&rig.camera, sidecam_shot(0, (SidecamVec2){200, 0}), 0.5));
    assert_near(rig_run(&rig, 0.5, 0, 0).centre.x, 48, 1e-6);
    assert_near(rig_run(&rig, 0.9, 0, 0).centre.x, 80, 1e-9);
    assert_near(rig_run(&rig, 1.2, 0, 0).centre.x, 16, 1e-9);
    assert_between(rig.sharpest_turn, 0, 0.11);
}

TEST(shake_is_seeded_smooth_and_unfelt_by_following) {
    Rig plain = rig_new(""), first = rig_new(""), again = rig_new(""), other = rig_new("shake.seed=7");
    Rig *shaken[] = {&first, &again, &other};
    for (int i = 0; i < 3; i++)
        sidecam_shake(&shaken[i]->camera, 1);
    double widest = 0, unlike = 0;
    for (int frame = 0; frame < 120; frame++) {
        rig_run(&plain, FRAME, 10, 0);
        for (int i = 0; i < 3; i++)
            rig_run(shaken[i], FRAME, 10, 0);
        assert_near(distance_between(CENTRE(first), CENTRE(again)), 0, 0);
        widest = fmax(widest, distance_between(CENTRE(first), CENTRE(plain)));
        unlike = fmax(unlike, distance_between(CENTRE(first), CENTRE(other)));
    }
    assert_between(widest, 0.3, 0.8 * sqrt(2));
    assert_between(unlike, 0.2, 2.3);
    assert_near(distance_between(CENTRE(first), CENTRE(plain)), 0, 0);

    Rig fine = rig_new("");
    rig_watch(&fine);
    sidecam_shake(&fine.camera, 1);
    for (int frame = 0; frame < 10000; frame++)
        rig_step(&fine, 1e-4);
    assert_between(fine.longest_step, 0, 0.004);
}

TEST(a_kick_goes_its_way_and_fades_with_distance) {
    Rig rig = rig_new("");
    rig_watch(&rig);
    sidecam_kick(&rig.camera, (SidecamVec2){0, -0.5});
    assert_near(rig_step(&rig, 0.061).centre.y, -0.5, 1e-4);
    assert_near(rig_run(&rig, 1, 0, 0).centre.y, 0, 0);
    assert_near(sidecam_falloff(&rig.camera, (SidecamVec2){0, 0}), 1, 0);
    assert_near(sidecam_falloff(&rig.camera, (SidecamVec2){20, 0}), 0.5, 1e-12);
    assert_near(sidecam_falloff(&rig.camera, (SidecamVec2){0, 41}), 0, 0);
}

TEST(with_pixel_snapping_a_running_target_holds_its_place) {
    const double pixels_a_frame[] = {1.5, 0.37, -2.71};
    for (int i = 0; i < 3; i++) {
        Rig rig = rig_new("pixels.per_unit=60"), exact = rig_new("");
        rig_run(&rig, 40, pixels_a_frame[i], 0);
        rig_run(&exact, 40, pixels_a_frame[i], 0);
        const double place = floor(rig.input.target.position.x * 60 + 0.5) - CENTRE(rig).x * 60;
        for (int frame = 0; frame < 200; frame++) {
            const SidecamView view = rig_run(&rig, FRAME, pixels_a_frame[i], 0);
            assert_near(floor(rig.input.target.position.x * 60 + 0.5) - view.centre.x * 60, place, 1e-6);
            assert_near(view.centre.x * 60, round(view.centre.x * 60), 1e-6);
            assert_near(view.centre.x + view.remainder.x,
                        rig_run(&exact, FRAME, pixels_a_frame[i], 0).centre.x, 1e-3);
        }
    }
}

TEST(with_pixel_snapping_the_resting_place_is_the_same_from_either_side_and_still) {
    for (int side = -1; side <= 1; side += 2) {
        Rig rig = rig_new("pixels.per_unit=60 follow.law=lerp lerp.factor=0.1" NO_ZONE);
        rig.input.target.position.x = 5.004 - 5 * side;
        rig_step(&rig, 0);
        rig_run(&rig, 1, 5 * side, 0);
        assert_near(rig_run(&rig, 5, 0, 0).centre.x, 5, 1e-12);
    }
    Rig rig = rig_new("pixels.per_unit=60");
    rig_watch(&rig);
    rig_run(&rig, 1, 1.5, 0.7);
    assert_near(rig.longest_step, 0, 0);
}

TEST(a_split_screen_parts_and_merges_without_a_pop) {
    Rig rigs[] = {rig_new("bounds.left=-60 bounds.bottom=-4"), rig_new("bounds.left=-60 bounds.bottom=-4")};
    SidecamSplit split = {0};
    int merged = 0, apart = 0;
    for (int frame = 0; frame < 1500; frame++) {
        const double spread = 0.5 - 0.5 * cos(frame * 0.01);
        rigs[0].input.target.position = (SidecamVec2){-1 - 55 * spread, 0};
        rigs[1].input.target.position = (SidecamVec2){1 + 20 * spread, frame < 628 ? 0 : 60 * spread};
        if (frame == 300)
            sidecam_zoom_to(&rigs[1].camera, 1.3);
        const SidecamSplit before = split;
        rig_step(&rigs[0], FRAME);
        rig_step(&rigs[1], FRAME);
        sidecam_split(&split, &rigs[0].camera, &rigs[1].camera, FRAME, NULL);
        for (int i = 0; i < 2; i++) {
            const SidecamVec2 at = sidecam_world_to_screen(&split.views[i], rigs[i].input.target.position);
            const double side =
                (at.x - split.point.x) * split.normal.x + (at.y - split.point.y) * split.normal.y;
            assert_between(i ? side : -side, 0.01, 2);
            assert_between(fmax(fabs(at.x), fabs(at.y)), 0, 1 + 1e-9);
            assert_between(shown_outside_box(&split.views[i], (SidecamBox){{-60, -4}, {1e9, 1e9}}), -INFINITY,
                           1e-9);
            if (frame > 0)
                assert_between(distance_between(split.views[i].centre, before.views[i].centre) +
                                   fabs(split.views[i].height - before.views[i].height),
                               0, 0.7);
        }
        if (split.apart == 0)
            assert_near(distance_between(split.views[0].centre, split.views[1].centre), 0, 0);
        merged += split.apart == 0;
        apart += split.apart == 1;
    }
    assert_between(merged, 100, 700);
    assert_between(apart, 700, 1300);
}

static SidecamVec2 project(const float matrix[16], double x, double y, double z) {
    const double w = matrix[3] * x + matrix[7] * y + matrix[11] * z + matrix[15];
    return (SidecamVec2){(matrix[0] * x + matrix[4] * y + matrix[8] * z + matrix[12]) / w,
                         (matrix[1] * x + matrix[5] * y + matrix[9] * z + matrix[13]) / w};
}

TEST(the_matrices_agree_with_the_screen_mapping_far_from_the_origin) {
    const char *const lenses[] = {"", "lens.projection=orthographic", "view.roll=25",
                                  "view.roll=-40 view.y_down=1 lens.zoom_by=lens"};
    for (size_t i = 0; i < COUNT_OF(lenses); i++) {
        Rig rig = rig_new(lenses[i]);
        sidecam_zoom_to(&rig.camera, 2);
        rig.input.target.position = (SidecamVec2){1e9 + 3, -1e9};
        const SidecamView view = rig_step(&rig, 0);
        const SidecamVec2 origin = {1e9, -1e9}, screen = {0.75, -0.5},
                          world = sidecam_screen_to_world(&view, screen);
        const SidecamMatrices matrices = sidecam_matrices(&view, origin);
        assert_near(distance_between(sidecam_world_to_screen(&view, world), screen), 0, 1e-6);
        assert_near(distance_between(
                        project(matrices.view_projection, world.x - origin.x, world.y - origin.y, 0), screen),
                    0, 1e-5);
        if (view.roll == 0) {
            const SidecamVec2 corner = sidecam_visible(&view, 30).max;
            assert_near(distance_between(
                            project(matrices.view_projection, corner.x - origin.x, corner.y - origin.y, -30),
                            (SidecamVec2){1, 1}),
                        0, 1e-5);
        }
    }
}

TEST(the_lens_has_its_field_of_view_and_parallax) {
    Rig rig = rig_new("lens.fov=90");
    rig.input.target.position.x = 10;
    const SidecamView view = rig_step(&rig, 0);
    assert_near(view.distance, 9, 1e-12);
    assert_near(sidecam_parallax(&view, 0).x, 0, 0);
    assert_near(sidecam_parallax(&view, 9).x, 5, 1e-12);
}

TEST(a_bad_setting_is_refused_by_name_and_changes_nothing) {
    Sidecam camera = sidecam_new();
    for (size_t i = 0; i < sidecam_setting_count(); i++) {
        const SidecamSettingInfo *info = sidecam_setting_at(i);
        SidecamSettings settings = sidecam_default_settings();
        assert_contains(sidecam_setting_set(&settings, info, NAN), info->name);
        if (info->type != SIDECAM_SETTING_LIMIT)
            assert_contains(sidecam_setting_set(&settings, info, info->min - 1), info->name);
        assert_true(sidecam_setting_get(&settings, info) == info->default_value);
        assert_null(sidecam_setting_set(&settings, info, info->usual_min));
        assert_null(sidecam_setting_set(&settings, info, info->usual_max));
    }
    SidecamSettings settings = camera.settings;
    settings.view.height = 9;
    settings.bounds.left = 5;
    settings.bounds.right = 4;
    assert_contains(sidecam_configure(&camera, &settings), "bounds.left");
    assert_near(camera.settings.view.height, 18, 0);
}

TEST(a_blend_that_starts_just_after_a_jump_is_not_flung) {
    Rig rig = rig_new("bounds.left=0");
    rig_watch(&rig);
    sidecam_set_aspect(&rig.camera, 3.5);
    assert_near(rig_step(&rig, FRAME).centre.x, 31.5, 1e-9);
    sidecam_look_at(&rig.camera, sidecam_shot(0, (SidecamVec2){40, 0}), 1);
    for (int frame = 0; frame < 60; frame++)
        assert_between(rig_step(&rig, FRAME).centre.x, 31.5, 40);
}

TEST(a_look_that_is_asked_for_on_every_frame_arrives_and_is_held) {
    Rig rig = rig_new("");
    rig_watch(&rig);
    for (int frame = 0; frame < 180; frame++) {
        sidecam_look_at(&rig.camera, sidecam_shot(0, (SidecamVec2){20, 0}), 0.5);
        rig_step(&rig, FRAME);
    }
    assert_near(rig_run(&rig, 0.4, 0, 0).centre.x, 20, 0);
    assert_near(rig_run(&rig, 1.2, 0, 0).centre.x, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_interrupted_blend_is_continuous_in_position_and_velocity),
        cmocka_unit_test(a_blend_of_zero_cuts_and_equal_shots_do_not_fight),
        cmocka_unit_test(a_look_leaves_the_room_stays_in_the_level_and_comes_back_while_the_game_is_paused),
        cmocka_unit_test(shake_is_seeded_smooth_and_unfelt_by_following),
        cmocka_unit_test(a_kick_goes_its_way_and_fades_with_distance),
        cmocka_unit_test(with_pixel_snapping_a_running_target_holds_its_place),
        cmocka_unit_test(with_pixel_snapping_the_resting_place_is_the_same_from_either_side_and_still),
        cmocka_unit_test(a_split_screen_parts_and_merges_without_a_pop),
        cmocka_unit_test(the_matrices_agree_with_the_screen_mapping_far_from_the_origin),
        cmocka_unit_test(the_lens_has_its_field_of_view_and_parallax),
        cmocka_unit_test(a_bad_setting_is_refused_by_name_and_changes_nothing),
        cmocka_unit_test(a_blend_that_starts_just_after_a_jump_is_not_flung),
        cmocka_unit_test(a_look_that_is_asked_for_on_every_frame_arrives_and_is_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
