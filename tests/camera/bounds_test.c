// Rectangular bounds, rooms, and concave outlines.
#include "rig.h"

#include "core/memory.h"

#include <stdio.h>

#define BOUNDED " bounds.left=0 bounds.bottom=0 bounds.right=200 bounds.top=100 "
static const SidecamBox BOUNDS = {{0, 0}, {200, 100}};

static void run_inside(Rig *rig, double seconds, double vx, double vy) {
    for (long frame = lround(seconds / FRAME); frame > 0; frame--) {
        const SidecamView view = rig_run(rig, FRAME, vx, vy);
        assert_between(shown_outside_box(&view, BOUNDS), -INFINITY, 1e-9);
    }
}

TEST(a_level_no_wider_than_the_view_is_centred) {
    const double widths[] = {20, 31.99, 32, 32.01};
    for (int i = 0; i < 4; i++) {
        char settings[64];
        snprintf(settings, sizeof settings, "bounds.left=0 bounds.right=%g", widths[i]);
        Rig rig = rig_new(settings);
        for (int frame = 0; frame < 300; frame++) {
            rig.input.target.position.x = widths[i] * (0.5 + 0.5 * sin(frame * 0.05));
            assert_near(rig_step(&rig, FRAME).centre.x, widths[i] / 2, i < 3 ? 1e-12 : 0.00501);
        }
    }
}

TEST(every_law_slows_before_a_bound_and_leaves_it_gently) {
    const char *const laws[] = {"follow.law=glide", "follow.law=arrive", "follow.law=lock", "follow.law=lerp",
                                "follow.law=damp"};
    for (int law = 0; law < 5; law++) {
        Rig rig = rig_new(BOUNDED);
        rig_set(&rig, laws[law]);
        rig.input.target.position = (SidecamVec2){138, 50};
        run_inside(&rig, 3, 10, 0);
        rig.sharpest_turn = 0;
        int slowing = 0;
        for (int frame = 0; frame < 180; frame++) {
            run_inside(&rig, FRAME, 10, 0);
            slowing += rig.last_step.x > 0.05 * 10 * FRAME && rig.last_step.x < 0.95 * 10 * FRAME;
        }
        assert_between(slowing * FRAME, 0.2, 2);
        run_inside(&rig, 3, 0, 0);
        assert_near(CENTRE(rig).x, 184, 1e-3);
        assert_int_equal(rig.camera.view.touching, SIDECAM_SIDE_RIGHT);
        // lock and lerp answer the dead zone's edge with a kink, at a bound as anywhere.
        rig_set(&rig, NO_ZONE);
        run_inside(&rig, 4, -10, 0);
        assert_between(rig.sharpest_turn, 0, 0.03);
        assert_int_equal(rig.camera.view.touching, 0);
    }
}

TEST(new_bounds_ease_in_and_out_and_cut_only_when_asked) {
    Rig rig = rig_new("");
    rig_watch(&rig);
    rig_set(&rig, "bounds.left=30");
    assert_near(rig_run(&rig, 3, 0, 0).centre.x, 46, 1e-9);
    rig_set(&rig, "bounds.left=-inf");
    assert_near(rig_run(&rig, 5, 0, 0).centre.x, 0, 3.6);
    assert_between(rig.longest_step, 0, 2.5);
    assert_between(rig.sharpest_turn, 0, 1.3);
    sidecam_snap(&rig.camera);
    rig_set(&rig, "bounds.left=30");
    assert_near(rig_step(&rig, FRAME).centre.x, 46, 0);
}

TEST(at_a_bound_an_offset_shows_nothing_outside_and_a_shake_is_still_seen) {
    Rig rig = rig_new(BOUNDED "offset.x=-3 shake.roll=0");
    rig.input.target.position = (SidecamVec2){2, 2};
    rig_watch(&rig);
    sidecam_shake(&rig.camera, 1);
    SidecamVec2 furthest = {0, 0};
    for (int frame = 0; frame < 120; frame++) {
        run_inside(&rig, FRAME, 0, 0);
        furthest = (SidecamVec2){fmax(furthest.x, CENTRE(rig).x - 16), fmax(furthest.y, CENTRE(rig).y - 9)};
    }
    assert_between(fmin(furthest.x, furthest.y), 0.2, 0.8);
    sidecam_kick(&rig.camera, (SidecamVec2){-1, 0});
    run_inside(&rig, 4 * FRAME, 0, 0);
    assert_near(CENTRE(rig).x, 17, 0.02);
}

TEST(a_room_the_size_of_the_view_still_shakes) {
    Rig rig = rig_new("bounds.left=-16 bounds.right=16 bounds.bottom=-9 bounds.top=9");
    rig_watch(&rig);
    sidecam_shake(&rig.camera, 1);
    for (int frame = 0; frame < 120; frame++) {
        const SidecamView view = rig_step(&rig, FRAME);
        assert_between(shown_outside_box(&view, (SidecamBox){{-16, -9}, {16, 9}}), -2, 1e-9);
    }
    assert_between(rig.longest_step, 0.2, 1.5);
    assert_near(rig.camera.view.height, 18, 0);
}

TEST(roll_and_dolly_keep_every_corner_inside) {
    Rig rig = rig_new(BOUNDED);
    rig.input.target.position = (SidecamVec2){3, 3};
    rig_watch(&rig);
    const double distance = rig.camera.view.distance;
    rig_set(&rig, "view.roll=10");
    run_inside(&rig, 2, 0, 0);
    assert_near(rig.camera.view.roll, 10, 0);
    sidecam_zoom_to(&rig.camera, 0.5);
    run_inside(&rig, 2, 0, 0);
    assert_near(rig.camera.view.distance, 2 * distance, 1e-9);
    assert_near(sidecam_visible(&rig.camera.view, 0).min.x, 0, 1e-3);
}

TEST(a_new_window_shape_is_right_on_that_frame_even_paused_and_mid_blend) {
    Rig rig = rig_new(BOUNDED);
    sidecam_set_aspect(&rig.camera, 800.0 / 600);
    rig.input.target.position = (SidecamVec2){3, 3};
    rig_watch(&rig);
    sidecam_look_at(&rig.camera, sidecam_shot(0, (SidecamVec2){15, 40}), 1);
    run_inside(&rig, 0.4, 0, 0);
    sidecam_set_aspect(&rig.camera, 3440.0 / 1440);
    const SidecamView view = rig_step(&rig, 0);
    assert_near(view.width, 43, 1e-9);
    assert_near(view.centre.x, 21.5, 1e-9);
    run_inside(&rig, 4, 0, 0);
}

TEST(with_y_down_the_top_is_the_low_side) {
    Rig rig = rig_new("view.y_down=1 bounds.top=0");
    const SidecamView view = rig_step(&rig, 0);
    assert_near(view.centre.y, 9, 0);
    assert_int_equal(view.touching, SIDECAM_SIDE_TOP);
}

TEST(screen_by_screen_scrolls_once_and_never_flickers_on_the_border) {
    Rig rig = rig_new("rooms.width=32 rooms.height=18");
    rig.input.target.position = (SidecamVec2){2, 2};
    rig_watch(&rig);
    rig_run(&rig, 3, 10, 0);
    for (int frame = 0; frame < 60; frame++)
        rig_run(&rig, FRAME, frame % 2 ? -18 : 18, 0);
    assert_near(rig.longest_step, 0, 0);
    rig_run(&rig, 0.1, 10, 0);
    rig_run(&rig, 2, -0.5, 0);
    assert_near(CENTRE(rig).x, 48, 1e-9);
    assert_near(CENTRE(rig).y, 9, 1e-9);
    assert_between(rig.longest_step, 0, 2 * 32 / 0.6 * FRAME);
    assert_between(rig.sharpest_turn, 0, 0.2);
}

TEST(a_side_that_comes_to_push_or_draws_back_gives_no_jolt) {
    Rig pushed = rig_new("");
    rig_watch(&pushed);
    rig_set(&pushed, "bounds.left=30");
    assert_near(rig_run(&pushed, 3, 0, 0).centre.x, 46, 1e-9);
    assert_between(pushed.sharpest_turn, 0, 0.25);

    Rig released = rig_new("bounds.left=0");
    rig_watch(&released);
    rig_set(&released, "bounds.left=-inf");
    assert_near(rig_run(&released, 3, 0, 0).centre.x, 0, 3.5);
    assert_between(released.sharpest_turn, 0, 0.08);
}

TEST(a_group_that_outgrows_its_bounds_does_not_jump) {
    const SidecamMember members[] = {sidecam_member(0, (SidecamVec2){0, 0}),
                                     sidecam_member(1, (SidecamVec2){48, 0})};
    Rig rig = rig_new("bounds.left=-2 bounds.right=50");
    rig.input = (SidecamInput){.follow = SIDECAM_FOLLOW_GROUP, .members = members, .member_count = 1};
    rig_watch(&rig);
    rig.input.member_count = 2;
    for (int frame = 0; frame < 960; frame++)
        rig_step(&rig, 1.0 / 240);
    assert_near(CENTRE(rig).x, 24, 1e-9);
    assert_between(rig.longest_step * 240, 0, 48);
}

TEST(a_split_screen_snaps_to_pixels_inside_the_bounds) {
    Rig rig = rig_new("pixels.per_unit=1 bounds.left=0.2");
    rig_step(&rig, FRAME);
    Rig other = rig_new("pixels.per_unit=1");
    other.input.target.position.x = 10;
    rig_step(&other, FRAME);
    SidecamSplit split = {0};
    sidecam_split(&split, &rig.camera, &other.camera, FRAME, NULL);
    assert_near(split.views[0].centre.x, 17, 0);
}

TEST(at_a_bound_a_zoom_holds_its_pivot_and_a_drag_holds_the_world) {
    const SidecamVec2 pivot = {8, 0};
    Rig zoomed = rig_new("bounds.left=-2");
    rig_watch(&zoomed);
    Rig dragged = zoomed;
    const double place = sidecam_world_to_screen(&zoomed.camera.view, pivot).x;
    sidecam_zoom_about(&zoomed.camera, 2, pivot);
    for (int frame = 0; frame < 60; frame++) {
        const SidecamView view = rig_step(&zoomed, FRAME);
        assert_near(sidecam_world_to_screen(&view, pivot).x, place, 1e-5);
    }

    dragged.input.manual.grabbed = true;
    rig_step(&dragged, FRAME);
    dragged.input.cursor.x = -0.0625;
    assert_near(rig_step(&dragged, FRAME).centre.x, 15, 1e-9);
}

TEST(a_snap_with_nothing_to_follow_stays_in_its_room) {
    Rig rig = rig_new("rooms.width=32");
    rig.input.target.position.x = 105;
    rig_watch(&rig);
    sidecam_snap(&rig.camera);
    rig.input.follow = SIDECAM_FOLLOW_NOTHING;
    assert_near(rig_step(&rig, FRAME).centre.x, 112, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_no_wider_than_the_view_is_centred),
        cmocka_unit_test(every_law_slows_before_a_bound_and_leaves_it_gently),
        cmocka_unit_test(new_bounds_ease_in_and_out_and_cut_only_when_asked),
        cmocka_unit_test(at_a_bound_an_offset_shows_nothing_outside_and_a_shake_is_still_seen),
        cmocka_unit_test(a_room_the_size_of_the_view_still_shakes),
        cmocka_unit_test(roll_and_dolly_keep_every_corner_inside),
        cmocka_unit_test(a_new_window_shape_is_right_on_that_frame_even_paused_and_mid_blend),
        cmocka_unit_test(with_y_down_the_top_is_the_low_side),
        cmocka_unit_test(screen_by_screen_scrolls_once_and_never_flickers_on_the_border),
        cmocka_unit_test(a_side_that_comes_to_push_or_draws_back_gives_no_jolt),
        cmocka_unit_test(a_group_that_outgrows_its_bounds_does_not_jump),
        cmocka_unit_test(a_split_screen_snaps_to_pixels_inside_the_bounds),
        cmocka_unit_test(at_a_bound_a_zoom_holds_its_pivot_and_a_drag_holds_the_world),
        cmocka_unit_test(a_snap_with_nothing_to_follow_stays_in_its_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
