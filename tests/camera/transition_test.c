// Teleports, room changes and groups that part: every sudden change becomes motion.
#include "rig.h"

#include "core/memory.h"

#include <float.h>
#include <limits.h>

static double off_centre(const Rig *rig, SidecamVec2 point) {
    const SidecamVec2 place = sidecam_world_to_screen(&rig->camera.view, point);
    return fmax(fabs(place.x), fabs(place.y));
}

TEST(no_teleport_moves_the_view_in_one_frame_and_no_length_is_a_threshold) {
    for (int way = 0; way < 3; way++) {
        double last = 0;
        for (int tenths = 1; tenths < 1200; tenths++) {
            Rig rig = rig_new("");
            rig.input.target.size = (SidecamVec2){1, 2};
            rig_watch(&rig);
            const double length = tenths / 10.0;
            rig.input.target.position = (SidecamVec2){way == 0 ? length : 0, way == 0   ? 0
                                                                             : way == 1 ? length
                                                                                        : -length};
            rig_step(&rig, FRAME);
            assert_between(rig.longest_step, 0, 0.5);
            const double gone = distance_between(rig_run(&rig, 0.25, 0, 0).centre, (SidecamVec2){0, 0});
            assert_near(gone, last, 1);
            last = gone;
            rig_run(&rig, 0.25, 0, 0);
            assert_between(off_centre(&rig, rig.input.target.position), 0, 1);
        }
    }
}

TEST(a_blink_over_the_edge_on_a_fast_display_does_not_fling_the_view) {
    Rig rig = rig_new("dead_zone.right=13");
    rig_watch(&rig);
    rig_run(&rig, 2, 6.5, 0);
    for (int frame = 0; frame < 1000; frame++) {
        rig.input.target.position.x += frame < 3 ? 1.5 : 0;
        // The target stays in the middle quarter of the view.
        assert_between(rig_step(&rig, 1.0 / 240).centre.x, 0, 17.5 + 4);
    }
}

TEST(only_lock_cuts_to_a_far_teleport) {
    const char *const laws[] = {"follow.law=arrive", "follow.law=lerp", "follow.law=damp", "follow.law=lock"};
    for (size_t i = 0; i < COUNT_OF(laws); i++) {
        Rig rig = rig_new(laws[i]);
        rig_watch(&rig);
        rig.input.target.position.x = 60;
        assert_near(rig_step(&rig, FRAME).centre.x, i == 3 ? 56.5 : 0, 0.1);
        assert_near(rig_run(&rig, 1, 0, 0).centre.x, 60, 3.6);
    }
}

TEST(a_room_change_is_one_slide_of_the_set_time_whatever_the_player_does) {
    const double speeds_after[] = {0, 3, 12, -0.5};
    for (size_t i = 0; i < 2 * COUNT_OF(speeds_after); i++) {
        const double time = i % 2 ? 0.6 : 1.1;
        Rig rig = rig_new(i % 2 ? "rooms.width=64 focus.distance=1" : "rooms.width=64 bounds.time=1.1");
        rig.input.target.position.x = 50;
        while (!(rig_run(&rig, FRAME, 8, 0).events & SIDECAM_EVENT_ROOM_CHANGE_STARTED))
            assert_false(rig.camera.view.room.changing);
        int frames = 1, peaks = 0;
        for (bool speeding = true; rig.camera.view.room.changing; frames++) {
            const double before = rig.last_step.x;
            rig_run(&rig, FRAME, speeds_after[i / 2], 0);
            assert_between(rig.last_step.x, 0, 2 * 32 / time * FRAME);
            peaks += speeding && rig.last_step.x < before;
            speeding = rig.last_step.x >= before;
        }
        assert_int_equal(peaks, 1);
        assert_near(frames * FRAME, time, 1e-9);
        assert_int_equal(rig.camera.view.events, SIDECAM_EVENT_ROOM_CHANGE_ENDED);
        assert_int_equal(rig.camera.view.room.column, 1);
        assert_between(CENTRE(rig).x, 80, 81);
    }
}

TEST(turning_back_through_the_door_slides_back_without_a_jolt) {
    Rig rig = rig_new("rooms.width=32");
    rig.input.target.position.x = 31;
    rig_watch(&rig);
    rig_run(&rig, 0.25, 8, 0);
    while (!(rig_run(&rig, FRAME, -8, 0).events & SIDECAM_EVENT_ROOM_CHANGE_STARTED))
        assert_between(rig.input.target.position.x, 31, 33);
    assert_near(rig_run(&rig, 0.6, -8, 0).centre.x, 16, 1e-9);
    assert_between(rig.sharpest_turn, 0, 0.4);
}

TEST(a_group_that_cannot_fit_keeps_its_heaviest_member_or_else_its_first) {
    for (int heavy = 0; heavy < 2; heavy++) {
        SidecamMember members[] = {sidecam_member(5, (SidecamVec2){0, 0}),
                                   sidecam_member(2, (SidecamVec2){0, 0}),
                                   sidecam_member(9, (SidecamVec2){0, 0})};
        members[2].weight = heavy ? 1.5 : 1;
        Rig rig = rig_new("");
        rig.input = (SidecamInput){.follow = SIDECAM_FOLLOW_GROUP, .members = members, .member_count = 3};
        rig_watch(&rig);
        for (int frame = 0; frame < 600; frame++) {
            members[0].position.x -= 15 * FRAME;
            members[1].position.y += frame == 200 ? 90 : 0;
            members[2].position.x += 20 * FRAME;
            rig_step(&rig, FRAME);
            assert_between(off_centre(&rig, members[heavy ? 2 : 0].position), 0, 1);
        }
        assert_near(rig.camera.view.zoom, 0.4, 1e-9);
    }
}

TEST(the_largest_number_of_any_type_is_an_open_side) {
    const double largest[] = {INT_MAX, FLT_MAX, DBL_MAX};
    for (size_t i = 0; i < COUNT_OF(largest); i++) {
        Rig open = rig_new("bounds.left=-10"), written = rig_new("bounds.left=-10");
        SidecamSettings settings = written.camera.settings;
        settings.bounds.right = settings.bounds.top = largest[i];
        settings.bounds.bottom = -largest[i];
        assert_null(sidecam_configure(&written.camera, &settings));
        SidecamRegion room = sidecam_region((SidecamBox){{-10, -largest[i]}, {largest[i], largest[i]}});
        room.confines = true;
        const SidecamLevel level = {.regions = &room, .region_count = 1};
        written.input.level = &level;
        for (int frame = 0; frame < 200; frame++)
            assert_near(distance_between(rig_run(&written, FRAME, 12, -5).centre,
                                         rig_run(&open, FRAME, 12, -5).centre),
                        0, 0);
    }
}

TEST(zooming_out_stops_where_the_view_fills_the_level) {
    Rig rig = rig_new("bounds.left=0 bounds.right=48");
    rig_watch(&rig);
    sidecam_zoom_to(&rig.camera, 0.2);
    assert_near(rig_run(&rig, 2, 0, 0).width, 48, 1e-9);
    assert_between(rig.sharpest_turn, 0, 0.1);
}

TEST(two_who_run_to_the_ends_of_a_level_stay_well_inside_their_halves) {
    const char *const settings = "bounds.left=-80 bounds.right=80 target.point=lead";
    Rig rigs[] = {rig_new(settings), rig_new(settings)};
    SidecamSplit split = {0};
    for (int frame = 0; frame < 600; frame++) {
        for (int i = 0; i < 2; i++)
            rig_run(&rigs[i], FRAME, frame >= 360 ? 0 : i ? 12 : -12, 0);
        sidecam_split(&split, &rigs[0].camera, &rigs[1].camera, FRAME, NULL);
        for (int i = 0; i < 2 && frame > 120; i++)
            assert_between(sidecam_world_to_screen(&split.views[i], rigs[i].input.target.position).x *
                               (i ? 1 : -1),
                           0.1, 0.8);
    }
}

TEST(two_in_different_rooms_keep_their_sides_of_a_split_screen) {
    Rig rigs[] = {rig_new("rooms.width=32"), rig_new("rooms.width=32")};
    rigs[0].input.target.position.x = 24;
    rigs[1].input.target.position.x = 26;
    SidecamSplit split = {0};
    for (int frame = 0; frame < 240; frame++) {
        rig_run(&rigs[0], FRAME, 0, 0);
        rig_run(&rigs[1], FRAME, frame < 90 ? 8 : 0, 0);
        sidecam_split(&split, &rigs[0].camera, &rigs[1].camera, FRAME, NULL);
    }
    for (int i = 0; i < 2; i++)
        assert_between(sidecam_world_to_screen(&split.views[i], rigs[i].input.target.position).x *
                           (i ? 1 : -1),
                       0.1, 0.75);
}

TEST(a_fall_through_many_rooms_does_not_outrun_the_view) {
    Rig rig = rig_new("rooms.width=32 rooms.height=18");
    rig.input.target.position = (SidecamVec2){16, 9};
    rig_watch(&rig);
    for (int frame = 0; frame < 240; frame++) {
        rig_run(&rig, FRAME, 0, -38);
        assert_between(off_centre(&rig, rig.input.target.position), 0, 1.25);
    }
}

// The same play, on screen, in a world that is rolled, mirrored and zoomed.
TEST(what_is_given_on_screen_stays_so_under_roll_zoom_and_y_direction) {
    const char *const worlds[] = {"view.roll=90", "view.roll=-33 view.y_down=1", "view.y_down=1"};
    const char *const framing =
        "offset.x=2 offset.y=1 focus.distance=3 focus.turns=0 dead_zone.left=1 safe_area.top=0.2";
    for (size_t i = 0; i < COUNT_OF(worlds); i++) {
        Rig plain = rig_new(framing), turned = rig_new(framing);
        rig_set(&turned, worlds[i]);
        sidecam_zoom_to(&turned.camera, 2);
        SidecamView axes = rig_step(&turned, 0);
        axes.centre = (SidecamVec2){0, 0};
        rig_step(&plain, 0);
        for (int frame = 0; frame < 400; frame++) {
            plain.input.peek.y = turned.input.peek.y = frame > 300 ? -3 : 0;
            if (frame == 100) {
                sidecam_kick(&plain.camera, (SidecamVec2){0.3, 1});
                sidecam_kick(&turned.camera, (SidecamVec2){0.3, 1});
            }
            const SidecamView view = rig_run(&plain, FRAME, 14 * sin(frame * 0.02), 20 * sin(frame * 0.031));
            const SidecamVec2 target = plain.input.target.position;
            turned.input.target.position =
                sidecam_screen_to_world(&axes, (SidecamVec2){target.x / 16, target.y / 9});
            const SidecamView other = rig_step(&turned, FRAME);
            assert_near(distance_between(sidecam_world_to_screen(&view, target),
                                         sidecam_world_to_screen(&other, turned.input.target.position)),
                        0, 1e-6);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_teleport_moves_the_view_in_one_frame_and_no_length_is_a_threshold),
        cmocka_unit_test(a_blink_over_the_edge_on_a_fast_display_does_not_fling_the_view),
        cmocka_unit_test(only_lock_cuts_to_a_far_teleport),
        cmocka_unit_test(a_room_change_is_one_slide_of_the_set_time_whatever_the_player_does),
        cmocka_unit_test(turning_back_through_the_door_slides_back_without_a_jolt),
        cmocka_unit_test(a_group_that_cannot_fit_keeps_its_heaviest_member_or_else_its_first),
        cmocka_unit_test(the_largest_number_of_any_type_is_an_open_side),
        cmocka_unit_test(zooming_out_stops_where_the_view_fills_the_level),
        cmocka_unit_test(two_who_run_to_the_ends_of_a_level_stay_well_inside_their_halves),
        cmocka_unit_test(two_in_different_rooms_keep_their_sides_of_a_split_screen),
        cmocka_unit_test(a_fall_through_many_rooms_does_not_outrun_the_view),
        cmocka_unit_test(what_is_given_on_screen_stays_so_under_roll_zoom_and_y_direction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
