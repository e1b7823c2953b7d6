// Bounds that are a polygon.
#include "rig.h"

#include "core/memory.h"

// A corridor, a shaft up from its end, and a slope from the top of that.
static const SidecamVec2 BENT[] = {{0, 0},     {50, 0},   {120, 0}, {120, 60}, {200, 100},
                                   {200, 150}, {80, 100}, {80, 24}, {0, 24}};

// The view may cut a corner by `depth` units rather than lose the target.
static void walk(Rig *rig, const SidecamVec2 *route, size_t count, double speed, double depth) {
    for (size_t i = 0; i < count; i++) {
        const SidecamVec2 from = rig->input.target.position;
        const int frames = (int)ceil(distance_between(from, route[i]) / speed / FRAME);
        for (int frame = 0; frame < frames; frame++) {
            const SidecamView view = rig_run(rig, FRAME, (route[i].x - from.x) / frames / FRAME,
                                             (route[i].y - from.y) / frames / FRAME);
            const SidecamVec2 target = sidecam_world_to_screen(&view, rig->input.target.position);
            SidecamView inner = view;
            inner.width -= 2 * depth;
            inner.height -= 2 * depth;
            if (shows_outside_path(&inner, rig->input.level->outline) ||
                fmax(fabs(target.x), fabs(target.y)) > 1 + 1e-6)
                fail_msg("leg %zu, frame %d: the view is at %g, %g and the target at %g, %g on screen", i,
                         frame, view.centre.x, view.centre.y, target.x, target.y);
        }
    }
}

TEST(a_concave_outline_holds_around_corners_and_slopes_in_either_winding) {
    const SidecamVec2 route[] = {{84, 2},   {84, 70}, {118, 70}, {190, 105},
                                 {110, 90}, {82, 80}, {82, 4},   {2, 2}};
    SidecamVec2 reversed[COUNT_OF(BENT)];
    for (size_t i = 0; i < COUNT_OF(BENT); i++)
        reversed[i] = BENT[COUNT_OF(BENT) - 1 - i];
    for (int winding = 0; winding < 2; winding++) {
        const SidecamLevel level = {.outline = {winding ? reversed : BENT, COUNT_OF(BENT)}};
        Rig rig = rig_new("");
        rig.input = (SidecamInput){.target.position = {2, 2}, .level = &level};
        rig_watch(&rig);
        assert_int_equal(rig.camera.view.touching, SIDECAM_SIDE_LEFT | SIDECAM_SIDE_BOTTOM);
        walk(&rig, route, 1, 10, 0);
        assert_between(rig.sharpest_turn, 0, 0.05);
        walk(&rig, route + 1, COUNT_OF(route) - 1, 10, 2);
        assert_between(rig.longest_step, 0, 0.9);
        sidecam_shake(&rig.camera, 1);
        walk(&rig, route, 1, 10, 2);
    }
}

TEST(the_view_passes_through_a_door_lower_than_itself) {
    const SidecamVec2 rooms[] = {{0, 0},   {160, 0}, {160, 40}, {100, 40},
                                 {100, 6}, {60, 6},  {60, 40},  {0, 40}};
    const SidecamLevel level = {.outline = {rooms, COUNT_OF(rooms)}};
    Rig rig = rig_new("");
    rig.input = (SidecamInput){.target.position = {20, 1}, .level = &level};
    rig_watch(&rig);
    rig_run(&rig, 6, 10, 0);
    assert_near(rig_run(&rig, 2, 0, 0).centre.y, 3, 0.5);
    rig_run(&rig, 5, 10, 0);
    const SidecamView view = rig_run(&rig, 2, 0, 0);
    assert_false(shows_outside_path(&view, level.outline));
    assert_near(view.centre.x, 130, 3.6);
    assert_between(rig.longest_step, 0, 1.2);
}

TEST(a_new_outline_eases_in_and_out) {
    const SidecamLevel level = {.outline = {BENT, COUNT_OF(BENT)}};
    Rig rig = rig_new("");
    rig.input.target.position = (SidecamVec2){-20, 2};
    rig_watch(&rig);
    rig.input.level = &level;
    const SidecamView view = rig_run(&rig, 3, 0, 0);
    assert_false(shows_outside_path(&view, level.outline));
    rig.input.level = NULL;
    assert_near(rig_run(&rig, 3, 0, 0).centre.x, -20, 3.5);
    assert_between(rig.longest_step, 0, 1.2);
}

// Corridors exactly as high and as wide as the view, and a plain hall.
static const SidecamVec2 ELBOW[] = {{0, 0}, {100, 0}, {100, 80}, {68, 80}, {68, 18}, {0, 18}};
static const SidecamVec2 HALL[] = {{0, 0}, {100, 0}, {100, 40}, {0, 40}};
static const SidecamLevel ELBOW_LEVEL = {.outline = {ELBOW, COUNT_OF(ELBOW)}},
                          HALL_LEVEL = {.outline = {HALL, COUNT_OF(HALL)}};

static Rig rig_in(const SidecamLevel *level, SidecamVec2 position) {
    Rig rig = rig_new("");
    rig.input = (SidecamInput){.target.position = position, .level = level};
    rig_watch(&rig);
    return rig;
}

TEST(the_view_turns_a_corner_that_it_just_fits_without_a_jolt) {
    const SidecamVec2 route[] = {{72, 2}, {72, 75}, {72, 2}, {5, 2}};
    Rig rig = rig_in(&ELBOW_LEVEL, (SidecamVec2){5, 2});
    walk(&rig, route, COUNT_OF(route), 10, 2);
    assert_between(rig.sharpest_turn, 0, 0.2);
}

TEST(rough_ground_lifts_the_view_and_does_not_hold_it_back) {
    SidecamVec2 cave[62] = {[60] = {177, 60}, {0, 60}};
    for (int i = 0; i < 60; i++)
        cave[i] = (SidecamVec2){3 * i, sin(2.7 * i)};
    const SidecamLevel level = {.outline = {cave, COUNT_OF(cave)}};
    Rig rig = rig_in(&level, (SidecamVec2){30, 4}), free = rig_in(NULL, (SidecamVec2){30, 4});
    for (int frame = 0; frame < 600; frame++) {
        const SidecamView view = rig_run(&rig, FRAME, 10, 0);
        assert_false(shows_outside_path(&view, level.outline));
        assert_near(view.centre.x, rig_run(&free, FRAME, 10, 0).centre.x, 0.2);
    }
}

TEST(a_shake_in_a_corridor_as_high_as_the_view_is_seen_and_shows_nothing_outside) {
    Rig rig = rig_in(&ELBOW_LEVEL, (SidecamVec2){30, 2});
    sidecam_shake(&rig.camera, 1);
    for (int frame = 0; frame < 90; frame++) {
        const SidecamView view = rig_step(&rig, FRAME);
        assert_false(shows_outside_path(&view, ELBOW_LEVEL.outline));
    }
    assert_between(rig.longest_step, 0.1, 1);
}

TEST(a_shot_outranks_the_outline_unless_it_asks_to_end_softly_against_it) {
    Rig rig = rig_in(&HALL_LEVEL, (SidecamVec2){50, 20});
    Rig free = rig;
    SidecamShot shot = sidecam_shot(0, (SidecamVec2){110, 20});
    sidecam_look_at(&free.camera, shot, 1);
    assert_near(rig_run(&free, 1.5, 0, 0).centre.x, 110, 0);
    shot.stays_in_room = true;
    sidecam_look_at(&rig.camera, shot, 1);
    assert_near(rig_run(&rig, 1.5, 0, 0).centre.x, 84, 1e-6);
    assert_between(rig.sharpest_turn, 0, 0.06);
}

TEST(a_pan_that_has_pressed_on_a_wall_leaves_it_at_once) {
    Rig rig = rig_in(&HALL_LEVEL, (SidecamVec2){20, 20});
    rig.input.manual.push.x = -1;
    assert_near(rig_run(&rig, 3, 0, 0).centre.x, 16, 1e-6);
    rig.input.manual.push.x = 1;
    assert_between(rig_run(&rig, 0.5, 0, 0).centre.x, 20, 28);
}

TEST(a_zoom_in_a_corner_holds_its_pivot) {
    const SidecamVec2 pivot = {12, 7};
    Rig rig = rig_in(&HALL_LEVEL, (SidecamVec2){2, 2});
    const SidecamVec2 place = sidecam_world_to_screen(&rig.camera.view, pivot);
    sidecam_zoom_about(&rig.camera, 2, pivot);
    const SidecamView view = rig_run(&rig, 1, 0, 0);
    assert_near(distance_between(sidecam_world_to_screen(&view, pivot), place), 0, 1e-6);
}

TEST(a_new_window_shape_is_inside_the_outline_on_that_frame_even_paused) {
    Rig rig = rig_in(&HALL_LEVEL, (SidecamVec2){2, 2});
    sidecam_set_aspect(&rig.camera, 3440.0 / 1440);
    const SidecamView view = rig_step(&rig, 0);
    assert_false(shows_outside_path(&view, HALL_LEVEL.outline));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_concave_outline_holds_around_corners_and_slopes_in_either_winding),
        cmocka_unit_test(the_view_passes_through_a_door_lower_than_itself),
        cmocka_unit_test(a_new_outline_eases_in_and_out),
        cmocka_unit_test(the_view_turns_a_corner_that_it_just_fits_without_a_jolt),
        cmocka_unit_test(rough_ground_lifts_the_view_and_does_not_hold_it_back),
        cmocka_unit_test(a_shake_in_a_corridor_as_high_as_the_view_is_seen_and_shows_nothing_outside),
        cmocka_unit_test(a_shot_outranks_the_outline_unless_it_asks_to_end_softly_against_it),
        cmocka_unit_test(a_pan_that_has_pressed_on_a_wall_leaves_it_at_once),
        cmocka_unit_test(a_zoom_in_a_corner_holds_its_pivot),
        cmocka_unit_test(a_new_window_shape_is_inside_the_outline_on_that_frame_even_paused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
