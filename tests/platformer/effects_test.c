// Shots, shakes, pixel art and clip spaces, as a platformer uses them.
#include "../camera/rig.h"

#include "core/memory.h"

TEST(a_look_can_stay_in_the_room_and_looks_run_in_turn_and_report) {
    Rig rig = rig_new("rooms.width=64");
    rig.input.target.position.x = 20;
    rig_watch(&rig);
    SidecamShot first = sidecam_shot(7, (SidecamVec2){60, 0});
    first.stays_in_room = true;
    assert_null(sidecam_look_at(&rig.camera, first, 0.5));
    assert_null(sidecam_look_next(&rig.camera, sidecam_shot(8, (SidecamVec2){100, 0}), 0));
    const struct {
        double time, x;
        unsigned events;
        uint32_t shot, finished;
    } expected[] = {{1, 48, SIDECAM_EVENT_SHOT_ARRIVED, 7, 0},
                    {1.5, 48, SIDECAM_EVENT_SHOT_FINISHED, 8, 7},
                    {2.5, 100, SIDECAM_EVENT_SHOT_ARRIVED, 8, 7},
                    {2.5, 100, SIDECAM_EVENT_SHOT_FINISHED, 8, 8},
                    {3.5, 20, SIDECAM_EVENT_FOLLOWING_RESUMED, 8, 8}};
    size_t seen = 0;
    for (int frame = 1; frame < 300; frame++) {
        const SidecamView view = rig_step(&rig, FRAME);
        if (view.events == 0)
            continue;
        assert_in_range(seen, 0, COUNT_OF(expected) - 1);
        assert_near(frame * FRAME, expected[seen].time, 1.1 * FRAME);
        assert_near(view.centre.x, expected[seen].x, 0.01);
        assert_true(view.events == expected[seen].events && view.shot == expected[seen].shot &&
                    view.finished_shot == expected[seen].finished);
        assert_int_equal(view.in_shot, ++seen < COUNT_OF(expected));
    }
    assert_int_equal(seen, COUNT_OF(expected));
    for (int i = 0; i < 8; i++)
        assert_null(sidecam_look_next(&rig.camera, first, 1));
    assert_contains(sidecam_look_next(&rig.camera, first, 1), "8 looks");
}

TEST(each_easing_is_its_curve) {
    const double after_a_quarter[] = {0.103515625, 0.15625, 0.0625, 0.4375, 0.25};
    for (SidecamEasing easing = 0; easing < COUNT_OF(after_a_quarter); easing++) {
        Rig rig = rig_new("");
        rig_watch(&rig);
        SidecamShot shot = sidecam_shot(0, (SidecamVec2){100, 0});
        shot.easing = easing;
        sidecam_look_at(&rig.camera, shot, 1);
        assert_near(rig_run(&rig, 0.25, 0, 0).centre.x, 100 * after_a_quarter[easing], 1e-6);
    }
}

// The furthest that the view is from the origin on each axis.
static SidecamVec2 reach_over(Rig *rig, double seconds) {
    SidecamVec2 reach = {0, 0};
    for (int frame = 0; frame < seconds * 240; frame++) {
        const SidecamView view = rig_step(rig, 1.0 / 240);
        reach = (SidecamVec2){fmax(reach.x, fabs(view.centre.x)), fmax(reach.y, fabs(view.centre.y))};
    }
    return reach;
}

TEST(quakes_overlap_each_with_its_own_strength_length_and_direction) {
    Rig rig = rig_new("");
    rig_watch(&rig);
    SidecamQuake slam = sidecam_quake(2, 0.5), tremor = sidecam_quake(0.3, 3);
    slam.direction.y = -4;
    tremor.direction.x = 1;
    assert_null(sidecam_add_quake(&rig.camera, slam));
    assert_null(sidecam_add_quake(&rig.camera, tremor));
    const SidecamVec2 both = reach_over(&rig, 0.5), later = reach_over(&rig, 1);
    assert_between(both.y, 0.6, 2);
    assert_between(both.x, 0.15, 0.3);
    assert_near(later.y + rig.camera.view.roll, 0, 1e-9);
    assert_between(later.x, 0.1, 0.3);
    reach_over(&rig, 1.6);
    assert_false(rig.camera.view.moved);
    assert_contains(sidecam_add_quake(&rig.camera, sidecam_quake(1, 0)), "quake");
}

TEST(a_rumble_holds_a_level_in_proportion) {
    for (int tenths = 1; tenths <= 5; tenths += 2) {
        Rig rig = rig_new("");
        rig.input.rumble = tenths / 10.0;
        for (int i = 0; i < 4; i++)
            assert_between(reach_over(&rig, 3).x / (0.8 * rig.input.rumble), 0.65, 1);
        rig.input.rumble = 0;
        reach_over(&rig, 0.5);
        assert_false(rig.camera.view.moved);
    }
}

static Rig pixel_rig(const char *more) {
    Rig rig = rig_new("");
    SidecamSettings settings = sidecam_default_settings();
    assert_null(sidecam_convert_settings(&settings, 180, true));
    settings.pixels.per_unit = 1;
    assert_null(sidecam_configure(&rig.camera, &settings));
    rig_set(&rig, more);
    return rig;
}

TEST(pixel_art_never_zooms_or_rolls_to_shake_and_may_pass_the_bounds) {
    for (int passes = 0; passes < 2; passes++) {
        Rig rig = pixel_rig("bounds.top=-90 bounds.bottom=90 bounds.left=-160 bounds.right=160");
        rig_set(&rig, passes ? "shake.passes_bounds=1" : "");
        sidecam_shake(&rig.camera, 1);
        double reach = 0;
        for (int frame = 0; frame < 60; frame++) {
            const SidecamView view = rig_step(&rig, FRAME);
            assert_true(view.height == 180 && view.roll == 0 && view.centre.y == round(view.centre.y));
            reach = fmax(reach, fabs(view.centre.y));
        }
        assert_between(reach, passes ? 3 : 0, passes ? 8 : 0);
    }
}

typedef enum { ROUNDS, FLOORS, KEEPS_WHOLE, DRAWINGS } Drawing;

// How often the player turns on screen twice within a tenth of a second.
static int flickers(Drawing drawing, double speed, double rate) {
    Rig rig = pixel_rig(drawing == FLOORS ? "pixels.rounding=floor" : "");
    double x = 0.3, last_place = 0, last_step = 0, last_turn = -1;
    int count = 0;
    for (int frame = 0; frame < 10 * rate; frame++) {
        x += speed * fmin(1, frame / rate / 3) / rate;
        const double drawn = drawing == ROUNDS ? floor(x + 0.5) : floor(x);
        rig.input.target.position.x = drawing == KEEPS_WHOLE ? drawn : x;
        const double place = drawn - rig_step(&rig, 1 / rate).centre.x, step = place - last_place;
        assert_between(rig.last_step.x * speed, 0, INFINITY);
        count += step * last_step < 0 && frame / rate - last_turn < 0.11;
        last_turn = step * last_step < 0 ? frame / rate : last_turn;
        last_step = step != 0 ? step : last_step;
        last_place = place;
    }
    return count;
}

TEST(pixel_art_does_not_flicker_however_it_is_drawn_at_any_speed_or_rate) {
    const double rates[] = {30, 60, 144};
    for (int i = 0; i < 9 * 40; i++) {
        const double speed = (i / 9 % 2 ? -1 : 1) * (17.3 + 7.1 * floor(i / 9.0));
        if (flickers((Drawing)(i % DRAWINGS), speed, rates[i / 3 % 3]) > 0)
            fail_msg("drawing %d flickers at %g px/s and %g Hz", i % DRAWINGS, speed, rates[i / 3 % 3]);
    }
}

TEST(edges_and_steps_lie_on_the_pixels_of_any_screen_at_any_zoom) {
    for (int zoom = 1; zoom <= 4; zoom += 3) {
        Rig rig = pixel_rig("view.height=240");
        sidecam_set_aspect(&rig.camera, 427.0 / 240);
        sidecam_zoom_to(&rig.camera, zoom);
        rig_run(&rig, 8, 12, 12);
        rig_watch(&rig);
        for (int frame = 0; frame < 120; frame++) {
            const SidecamView view = rig_run(&rig, FRAME, 12, 12);
            const SidecamVec2 corner = sidecam_visible(&view, 0).min;
            assert_near(remainder(corner.x * zoom, 1), 0, 1e-9);
            assert_near(remainder(corner.y * zoom, 1), 0, 1e-9);
        }
        assert_near(rig.longest_step * zoom, sqrt(2), 1e-9);
    }
}

TEST(every_clip_space_holds_the_play_plane_and_the_scenery) {
    for (int i = 0; i < 10; i++) {
        const SidecamClipSpace space = (SidecamClipSpace)(i / 2);
        Rig rig = rig_new(i % 2 ? "lens.projection=orthographic" : "");
        const SidecamView view = rig_step(&rig, 0);
        const SidecamMatrices matrices = sidecam_matrices_for(&view, (SidecamVec2){0, 0}, space);
        const float *m = matrices.view_projection;
        const double near = 0.95 * view.distance, far = -view.depth;
        assert_near((m[10] * near + m[14]) / (m[11] * near + m[15]), space == SIDECAM_CLIP_OPENGL ? -1 : 0,
                    1e-4);
        assert_near((m[10] * far + m[14]) / (m[11] * far + m[15]), 1, 1e-4);
        assert_near(9 * m[5] / m[15], space == SIDECAM_CLIP_VULKAN ? -1 : 1, 1e-5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_look_can_stay_in_the_room_and_looks_run_in_turn_and_report),
        cmocka_unit_test(each_easing_is_its_curve),
        cmocka_unit_test(quakes_overlap_each_with_its_own_strength_length_and_direction),
        cmocka_unit_test(a_rumble_holds_a_level_in_proportion),
        cmocka_unit_test(pixel_art_never_zooms_or_rolls_to_shake_and_may_pass_the_bounds),
        cmocka_unit_test(pixel_art_does_not_flicker_however_it_is_drawn_at_any_speed_or_rate),
        cmocka_unit_test(edges_and_steps_lie_on_the_pixels_of_any_screen_at_any_zoom),
        cmocka_unit_test(every_clip_space_holds_the_play_plane_and_the_scenery),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
