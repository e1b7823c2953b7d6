// What a platformer asks of its framing: falls, climbs, peeks, facing, rooms and a HUD.
#include "../camera/rig.h"

#include "tuning/profile.h"

#include <sidecam/profile.h>

// `up` is the game's y direction.
static Rig platformer(double up) {
    Rig rig = rig_new("");
    SidecamSettings settings = sidecam_default_settings();
    Error error;
    assert_true(profile_load("platformer", &settings, &error));
    assert_null(sidecam_convert_settings(&settings, 18, up < 0));
    assert_null(sidecam_configure(&rig.camera, &settings));
    rig.input.target.size = (SidecamVec2){0.9, 1.8};
    rig_watch(&rig);
    return rig;
}

static double gap_y(const Rig *rig) {
    return rig->input.target.position.y - CENTRE(*rig).y;
}

// One frame of flight.
static void fly(Rig *rig, double vx, double *vy, double up) {
    *vy = fmax(*vy - 45 * FRAME, -28);
    rig->input.target.airborne = true;
    rig_run(rig, FRAME, vx, *vy * up);
}

TEST(a_long_fall_shows_what_is_below_and_a_jump_moves_nothing) {
    for (int up = -1; up <= 1; up += 2) {
        Rig rig = platformer(up);
        for (double vy = 19; up * rig.input.target.position.y + vy * FRAME > 0;)
            fly(&rig, 0, &vy, up);
        assert_near(rig.longest_step, 0, 0);
        double vy = -19;
        for (int frame = 0; frame < 240; frame++) {
            fly(&rig, 0, &vy, up);
            assert_between(9 + up * gap_y(&rig) - 0.9, frame < 45 ? 1.5 : 4, 12);
        }
    }
}

TEST(wall_jumps_up_a_shaft_show_what_is_above_and_do_not_sway) {
    for (int tells = 0; tells < 2; tells++) {
        Rig rig = platformer(1);
        rig.input.target.position.x = -2;
        rig_run(&rig, 1, 0, 0);
        double left = INFINITY, right = -INFINITY;
        for (int hop = 0; hop < 24; hop++) {
            double vy = 6 + 45 * 31 * FRAME / 2;
            rig.input.target.facing = tells * (hop % 2 ? -1 : 1);
            for (int frame = 0; frame < 30; frame++) {
                fly(&rig, hop % 2 ? -8 : 8, &vy, 1);
                left = fmin(left, CENTRE(rig).x);
                right = fmax(right, CENTRE(rig).x);
                assert_between(9 - gap_y(&rig) - 0.9, hop < 4 ? 2 : 4, 14);
            }
        }
        assert_near(right - left, 0, 0.05);
    }
}

TEST(a_peek_moves_its_length_whatever_the_dead_zone_and_returns) {
    for (int i = 0; i < 4; i++) {
        Rig rig = i < 2 ? rig_new("") : platformer(1);
        rig_watch(&rig);
        const double start = CENTRE(rig).y;
        rig.input.peek.y = i % 2 ? 5 : -5;
        assert_near(rig_run(&rig, 0.5, 0, 0).centre.y - start, rig.input.peek.y, 1e-9);
        rig.input.peek.y = 0;
        assert_near(rig_run(&rig, 0.5, 0, 0).centre.y, start, 0);
        assert_between(rig.sharpest_turn, 0, 0.04);
    }
}

TEST(a_peek_stays_in_the_room_with_the_player_in_view) {
    Rig rig = rig_new("rooms.height=30");
    rig.input.target.position.y = 11;
    rig.input.peek.y = -5;
    assert_near(rig_run(&rig, 1, 0, 0).centre.y, 9, 1e-9);
    rig.input.peek.y = 50;
    assert_between(rig_run(&rig, 1, 0, 0).centre.y, 17, 20);
}

TEST(the_focus_follows_the_facing_from_the_first_frame_and_through_a_knock) {
    Rig rig = rig_new("focus.distance=5");
    rig.input.target.facing = -1;
    assert_near(rig_step(&rig, FRAME).centre.x, -5, 0);
    rig_run(&rig, 0.2, 15, 0);
    assert_near(rig_run(&rig, 3, 0, 0).centre.x, -5, 0);
    rig.input.target.facing = 1;
    assert_between(rig_run(&rig, 3, 0, 0).centre.x, 4.5, 8);
}

TEST(a_jump_into_the_room_above_scrolls_only_on_landing_there) {
    for (int up = -1; up <= 1; up += 2) {
        Rig rig = rig_new(up > 0 ? "rooms.width=32 rooms.height=18"
                                 : "rooms.width=32 rooms.height=18 view.y_down=1");
        rig.input.target.position = (SidecamVec2){30, up * 15.5};
        rig_watch(&rig);
        rig.input.target.airborne = true;
        rig_run(&rig, 0.4, 0, up * 10);
        rig_run(&rig, 0.4, 0, up * -10);
        rig_run(&rig, 0.4, 0, up * 10);
        assert_near(rig.longest_step, 0, 0);
        Rig landed = rig, sideways = rig, launched = rig;
        landed.input.target.airborne = false;
        assert_near(rig_run(&landed, 0.6, 0, 0).centre.y, up * 27, 1e-9);
        rig_run(&sideways, 0.3, 10, up * -10);
        assert_int_equal(sideways.camera.view.room.column, 1);
        assert_near(rig_run(&launched, 0.8, 0, up * 10).centre.y, up * 27, 1e-9);
    }
}

TEST(a_region_has_its_own_follow_settings_and_transition) {
    SidecamSettings own = sidecam_default_settings();
    own.offset.y = 3;
    own.dead_zone.up = own.dead_zone.down = 0;
    own.view.height = 99;
    SidecamRegion region = sidecam_region((SidecamBox){{1, -50}, {50, 50}});
    region.settings = &own;
    region.transition = 2;
    const SidecamLevel level = {.regions = &region, .region_count = 1};
    Rig rig = rig_new("");
    rig.input.level = &level;
    assert_int_equal(rig_step(&rig, FRAME).room.region, -1);
    rig.input.target.position.x = 2;
    assert_near(rig_run(&rig, 1, 0, 0).centre.y, 1.5, 1e-6);
    assert_near(rig_run(&rig, 1, 0, 0).centre.y, 3, 1e-6);
    assert_int_equal(rig.camera.view.room.region, 0);
    assert_near(rig.camera.view.height + rig.camera.settings.offset.y, 18, 0);
    own.glide.time = -1;
    rig.input.dt = FRAME;
    assert_contains(sidecam_update(&rig.camera, rig.input).refused, "glide.time");
}

TEST(the_target_and_a_group_stay_clear_of_a_panel) {
    Rig rig = rig_new("safe_area.top=0.25");
    rig.input.target.size = (SidecamVec2){1, 2};
    for (int frame = 0; frame < 300; frame++) {
        rig_run(&rig, FRAME, 0, 25 * sin(frame * 0.05));
        assert_between(gap_y(&rig) + 1, -9, 4.5 + 1e-9);
    }
    const SidecamMember members[] = {sidecam_member(0, (SidecamVec2){0, 0}),
                                     sidecam_member(1, (SidecamVec2){3, 16})};
    rig.input = (SidecamInput){.follow = SIDECAM_FOLLOW_GROUP, .members = members, .member_count = 2};
    const SidecamView view = rig_run(&rig, 5, 0, 0);
    for (int i = 0; i < 2; i++)
        assert_between(sidecam_world_to_screen(&view, members[i].position).y, -0.95, 0.45);
}

TEST(an_upright_phone_still_shows_what_is_ahead) {
    Rig rig = rig_new("");
    sidecam_set_aspect(&rig.camera, 9.0 / 20);
    const SidecamView view = rig_run(&rig, 3, 10, 0);
    assert_near(view.width, 18, 1e-9);
    assert_near(view.height, 40, 1e-9);
    assert_between(view.centre.x + 9 - rig.input.target.position.x, 4, 9);
}

TEST(a_death_in_a_fall_stops_the_view_within_a_unit) {
    Rig rig = rig_new("");
    const double before = rig_run(&rig, 2, 0, -25).centre.y;
    rig.input.follow = SIDECAM_FOLLOW_STOP;
    assert_between(before - rig_run(&rig, 1, 0, -25).centre.y, 0.2, 1);
}

TEST(one_step_converts_a_profile_to_other_units_and_the_mirror_image) {
    SidecamSettings in_c = sidecam_default_settings(), in_file = in_c, assigned;
    Error error;
    SidecamProfileError problem;
    assert_true(profile_load("platformer", &in_c, &error));
    in_c.bounds.bottom = -30;
    Rig plain = rig_new("");
    assert_null(sidecam_configure(&plain.camera, &in_c));
    assigned = in_c;
    assert_null(sidecam_convert_settings(&in_c, 180, true));
    assert_true(sidecam_profile_set(&assigned, "units.height=180", &problem) &&
                sidecam_profile_set(&assigned, "Units.Y_Down = yes", &problem));
    for (size_t i = 0; i < sidecam_setting_count(); i++)
        assert_true(sidecam_setting_get(&assigned, sidecam_setting_at(i)) ==
                    sidecam_setting_get(&in_c, sidecam_setting_at(i)));
    const char text[] = "[dead_zone]\nleft = 12\n[units]\nheight = 180\n";
    assert_true(sidecam_profile_parse(&in_file, text, sizeof text - 1, &problem));
    assert_true(in_file.dead_zone.left == 12 && in_file.dead_zone.right == 35);
    assert_contains(sidecam_convert_settings(&in_file, -1, false), "view.height");

    Rig pixels = rig_new("");
    assert_null(sidecam_configure(&pixels.camera, &in_c));
    for (int frame = 0; frame < 400; frame++) {
        const double vx = 12 * sin(frame * 0.02), vy = 20 * sin(frame * 0.05) - 4;
        plain.input.target.airborne = pixels.input.target.airborne = frame % 90 > 10;
        const SidecamVec2 centre = rig_run(&pixels, FRAME, 10 * vx, -10 * vy).centre;
        assert_near(distance_between((SidecamVec2){centre.x / 10, centre.y / -10},
                                     rig_run(&plain, FRAME, vx, vy).centre),
                    0, 1e-6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_fall_shows_what_is_below_and_a_jump_moves_nothing),
        cmocka_unit_test(wall_jumps_up_a_shaft_show_what_is_above_and_do_not_sway),
        cmocka_unit_test(a_peek_moves_its_length_whatever_the_dead_zone_and_returns),
        cmocka_unit_test(a_peek_stays_in_the_room_with_the_player_in_view),
        cmocka_unit_test(the_focus_follows_the_facing_from_the_first_frame_and_through_a_knock),
        cmocka_unit_test(a_jump_into_the_room_above_scrolls_only_on_landing_there),
        cmocka_unit_test(a_region_has_its_own_follow_settings_and_transition),
        cmocka_unit_test(the_target_and_a_group_stay_clear_of_a_panel),
        cmocka_unit_test(an_upright_phone_still_shows_what_is_ahead),
        cmocka_unit_test(a_death_in_a_fall_stops_the_view_within_a_unit),
        cmocka_unit_test(one_step_converts_a_profile_to_other_units_and_the_mirror_image),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
