// How the player runs and jumps on fixed ground.
#include "stage.h"

static Command *const command = &stage.commands[0];

static double peak_of_jump(double seconds_held) {
    const double start = player_feet();
    double peak = 0;
    for (int i = 0; i < 120; i++) {
        command->jump = i * TICK < seconds_held;
        stage_tick();
        peak = fmax(peak, player_feet() - start);
    }
    command->jump = false;
    stage_tick();
    return peak;
}

static void assert_stays_exactly_still(void) {
    const Vec2 position = PLAYER->pose.position;
    for (int i = 0; i < 240; i++) {
        stage_tick();
        assert_true(PLAYER->grounded);
        assert_memory_equal(&PLAYER->pose.position, &position, sizeof position);
    }
}

TEST(starts_and_stops_in_a_tenth_of_a_second) {
    stage_floor();
    stage_start_demo(20, GROUND);
    assert_stays_exactly_still();
    command->run = 1;
    stage_play(0.1);
    assert_near(PLAYER->velocity.x, RUN_SPEED, 1e-6);
    const double x = player_x();
    command->run = 0;
    stage_play(0.1);
    assert_between(player_x() - x, 0.1, 0.45);
    assert_stays_exactly_still();
    command->run = -0.5;
    stage_play(1);
    assert_near(PLAYER->velocity.x, -RUN_SPEED / 2, 1e-6);
    assert_int_equal(PLAYER->facing, -1);
    assert_between(stage.counts[EVENT_STEP], 3, 4);
}

TEST(holding_jump_longer_jumps_higher) {
    stage_floor();
    stage_start_demo(20, GROUND);
    assert_between(peak_of_jump(TICK), 1.1, 1.5);
    assert_between(peak_of_jump(0.15), 2.3, 2.9);
    assert_near(peak_of_jump(1), JUMP_SPEED * JUMP_SPEED / (2 * GRAVITY), 1e-6);
    assert_int_equal(stage.counts[EVENT_JUMP], 3);
    assert_int_equal(stage.counts[EVENT_LAND], 3);
    assert_stays_exactly_still();
}

TEST(a_jump_climbs_three_units_but_not_four) {
    stage_floor();
    stage_box("", 22, GROUND, 78, 3);
    stage_box("", 30, GROUND + 3, 70, 4);
    stage_start_demo(21, GROUND);
    command->run = 1;
    for (int i = 0; i < 4; i++)
        peak_of_jump(1);
    assert_near(player_feet(), GROUND + 3, 1e-9);
    assert_near(player_x(), 30 - FIGHTER_WIDTH / 2, 1e-6);
    assert_stays_exactly_still();
}

static bool jumps_after_leaving_a_ledge(double seconds) {
    stage_clear(NULL);
    stage_box("", 0, 20, 22, 1);
    stage_start_demo(20, 21);
    command->run = 1;
    while (PLAYER->grounded)
        stage_tick();
    stage_play(seconds);
    command->jump = true;
    return stage_play_until(EVENT_JUMP, 0.3);
}

TEST(coyote_time) {
    assert_true(jumps_after_leaving_a_ledge(0.08));
    assert_false(jumps_after_leaving_a_ledge(0.12));
}

static bool jumps_when_pressed_at_height(double height) {
    stage_clear(NULL);
    stage_floor();
    stage_start_demo(20, GROUND);
    world_place_fighter(stage.world, 0, (Vec2){20, GROUND + 5});
    while (player_feet() > GROUND + height)
        stage_tick();
    command->jump = true;
    return stage_play_until(EVENT_JUMP, 1);
}

TEST(a_jump_pressed_just_before_landing_is_kept) {
    assert_true(jumps_when_pressed_at_height(1.5));
    assert_false(jumps_when_pressed_at_height(3.5));
}

TEST(there_is_no_second_jump_in_the_air) {
    stage_floor();
    stage_start_demo(20, GROUND);
    for (int i = 0; i < 20; i++) {
        command->jump = i % 2;
        stage_tick();
    }
    assert_int_equal(stage.counts[EVENT_JUMP], 1);
}

TEST(the_top_of_a_jump_is_never_taken_for_ground) {
    stage_floor();
    stage_start_demo(20, GROUND);
    for (int held = 1; held < 50; held++)
        for (int tick = 0; tick < 120; tick++) {
            command->jump = tick < held;
            stage_tick();
            assert_true(!PLAYER->grounded || player_feet() < GROUND + 0.01);
        }
}

TEST(lands_on_slopes_and_does_not_slide) {
    for (int angle = 5; angle < STEEPEST_SLOPE; angle += 9) {
        stage_clear(NULL);
        STAGE_POLYGON("", {10, 5}, {30, 5}, {30, 5 + 20 * tan(radians(angle))});
        stage_start_demo(20, 39);
        world_place_fighter(stage.world, 0, (Vec2){20, 39});
        assert_true(stage_play_until(EVENT_LAND, 3));
        assert_near(player_x(), 20, 1e-9);
        assert_near(PLAYER->ground_normal.y, cos(radians(angle)), 1e-6);
        assert_stays_exactly_still();
    }
}

TEST(keeps_its_speed_and_its_footing_over_hills_of_tiles) {
    for (int x = 0; x < 100; x++)
        stage_box("", x, GROUND - 1, 1, 1);
    for (int i = 0; i < 5; i++) {
        const double y = GROUND + i;
        STAGE_POLYGON("", {20 + i, y}, {21 + i, y}, {21 + i, y + 1});
        STAGE_POLYGON("", {29 - i, y}, {30 - i, y}, {29 - i, y + 1});
        if (i < 4)
            stage_box("", 21 + i, y, 8 - 2 * i, 1);
    }
    STAGE_POLYGON("", {30, 10}, {36, 13}, {40, 13}, {43, 10});
    stage_start_demo(10, GROUND);
    for (int way = 1; way >= -1; way -= 2) {
        command->run = way;
        stage_play(0.25);
        for (int i = 0; i < 480; i++) {
            stage_tick();
            assert_true(PLAYER->grounded);
            assert_near(PLAYER->velocity.x, way * RUN_SPEED, 1e-6);
            assert_between(fabs(PLAYER->velocity.y), 0, RUN_SPEED + 1e-6);
        }
    }
    assert_near(player_feet(), GROUND, 1e-9);
}

TEST(follows_a_curve_of_many_short_pieces) {
    Vec2 curve[203] = {{60, 0}, {20, 0}};
    for (int i = 0; i <= 200; i++)
        curve[i + 2] = (Vec2){20 + i * 0.2, GROUND + 2 * sin(i * 0.1)};
    stage_polygon("", curve, COUNT_OF(curve));
    stage_start_demo(23, GROUND + 2);
    stage_play(0.5);
    command->run = 1;
    stage_play(0.1);
    while (player_x() < 59) {
        const double climb = PLAYER->velocity.y;
        stage_tick();
        assert_true(PLAYER->grounded);
        assert_near(PLAYER->velocity.x, RUN_SPEED, 1e-6);
        assert_near(PLAYER->velocity.y, climb, 5); // the rim changes sides in a dip
    }
}

TEST(the_seams_of_a_wall_catch_neither_a_jump_nor_a_slip_down_it) {
    stage_floor();
    for (int y = 0; y < 25; y++)
        stage_box("", 30, GROUND + y, 1, 1);
    stage_start_demo(29, GROUND);
    command->run = 1;
    assert_near(peak_of_jump(1), JUMP_SPEED * JUMP_SPEED / (2 * GRAVITY), 1e-6);
    world_place_fighter(stage.world, 0, (Vec2){29.5, 33});
    for (int i = 1; i < 90; i++) {
        stage_tick();
        assert_near(PLAYER->velocity.y, -fmin(WALL_SLIP_SPEED, FALL_GRAVITY * TICK * i), 1e-6);
    }
}

TEST(steps_over_a_lip_but_not_a_knee_high_block) {
    stage_floor();
    stage_box("", 22, GROUND, 3, 0.25);
    stage_box("", 30, GROUND, 3, 0.5);
    stage_start_demo(20, GROUND);
    command->run = 1;
    stage_play(2);
    assert_near(player_x(), 30 - FIGHTER_WIDTH / 2, 1e-6);
    assert_int_equal(stage.counts[EVENT_LAND], 0);
}

TEST(a_steep_slope_is_a_wall) {
    stage_floor();
    STAGE_POLYGON("", {22, GROUND}, {32, GROUND}, {32, GROUND + 15});
    stage_start_demo(20, GROUND);
    command->run = 1;
    stage_play(1);
    assert_near(player_feet(), GROUND, 1e-9);
    assert_stays_exactly_still();
    for (int i = 0; i < 5; i++)
        peak_of_jump(1);
    stage_play(2);
    assert_near(player_feet(), GROUND, 1e-9);
}

TEST(can_jump_out_of_a_steep_crevice) {
    STAGE_POLYGON("", {10, 5}, {20, 5}, {20, 10}, {19, 12}, {10, 12});
    STAGE_POLYGON("", {20, 5}, {30, 5}, {30, 12}, {21, 12}, {20, 10});
    stage_start_demo(12, 12);
    world_place_fighter(stage.world, 0, (Vec2){20.1, 14});
    stage_play(1);
    assert_between(player_feet(), 10, 11);
    command->jump = true;
    command->run = 1;
    stage_play(0.8);
    assert_near(player_feet(), 12, 1e-9);
}

TEST(a_ceiling_ends_a_jump_and_closes_a_ramp) {
    stage_floor();
    stage_box("", 0, GROUND + 3, 60, 1);
    STAGE_POLYGON("", {25, GROUND}, {40, GROUND}, {40, GROUND + 3});
    stage_start_demo(20, GROUND);
    assert_near(peak_of_jump(1), 3 - FIGHTER_HEIGHT, 1e-6);
    command->run = 1;
    stage_play(3);
    assert_between(player_feet(), GROUND + 1.1, GROUND + 3 - FIGHTER_HEIGHT + 0.01);
    command->run = -1;
    stage_play(1);
    assert_near(player_feet(), GROUND, 1e-9);
}

TEST(a_jump_slips_round_a_corner_that_it_would_only_clip) {
    stage_floor();
    stage_box("", 20.25, GROUND + 3, 10, 1);
    stage_start_demo(20, GROUND);
    assert_between(peak_of_jump(1), 3.3, 3.4);
    assert_near(player_x(), 20.25 - FIGHTER_WIDTH / 2, 0.04);
    world_place_fighter(stage.world, 0, (Vec2){20.2, GROUND + 1});
    stage_play(0.1);
    assert_near(peak_of_jump(1), 3 - FIGHTER_HEIGHT, 1e-6);
}

TEST(falling_off_the_map_respawns) {
    stage_box("", 10, 9, 12, 1);
    stage_start_demo(20, GROUND);
    command->run = 1;
    assert_true(stage_play_until(EVENT_RESPAWN, 2));
    assert_near(PLAYER->pose.previous.x, 20, 1e-9);
    assert_near(player_feet(), GROUND, 1e-9);
    assert_int_equal(stage.counts[EVENT_KNOCKOUT], 0);
}

TEST(the_flyer_turns_flies_to_its_goal_and_stops) {
    stage_floor();
    stage_start_demo(50, GROUND);
    const Flyer *flyer = &stage.world->flyer;
    *command = (Command){.fly = true, .fly_goal = {20, 30}};
    stage_play(1.5);
    assert_near(flyer->pose.angle, atan2(flyer->velocity.y, flyer->velocity.x), 0.1);
    stage_play(5);
    assert_between(vec2_distance(flyer->pose.position, command->fly_goal), 0, 0.5);
    assert_true(vec2_length(flyer->velocity) == 0);
    command->fly_goal = (Vec2){20, 0};
    stage_play(5);
    assert_near(flyer->pose.position.y, GROUND + FLYER_RADIUS, 1e-6);
}

TEST(commands_that_are_not_numbers_do_nothing) {
    stage_floor();
    stage_start_demo(20, GROUND);
    *command = (Command){.run = NAN, .aiming = true, .aim = {INFINITY, 0}, .fly = true, .fly_goal = {NAN, 0}};
    assert_stays_exactly_still();
    assert_near(vec2_length(PLAYER->aim), 1, 1e-9);
    assert_true(vec2_length(stage.world->flyer.velocity) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(starts_and_stops_in_a_tenth_of_a_second),
        STAGE_TEST(holding_jump_longer_jumps_higher),
        STAGE_TEST(a_jump_climbs_three_units_but_not_four),
        STAGE_TEST(coyote_time),
        STAGE_TEST(a_jump_pressed_just_before_landing_is_kept),
        STAGE_TEST(there_is_no_second_jump_in_the_air),
        STAGE_TEST(the_top_of_a_jump_is_never_taken_for_ground),
        STAGE_TEST(lands_on_slopes_and_does_not_slide),
        STAGE_TEST(keeps_its_speed_and_its_footing_over_hills_of_tiles),
        STAGE_TEST(follows_a_curve_of_many_short_pieces),
        STAGE_TEST(the_seams_of_a_wall_catch_neither_a_jump_nor_a_slip_down_it),
        STAGE_TEST(steps_over_a_lip_but_not_a_knee_high_block),
        STAGE_TEST(a_steep_slope_is_a_wall),
        STAGE_TEST(can_jump_out_of_a_steep_crevice),
        STAGE_TEST(a_ceiling_ends_a_jump_and_closes_a_ramp),
        STAGE_TEST(a_jump_slips_round_a_corner_that_it_would_only_clip),
        STAGE_TEST(falling_off_the_map_respawns),
        STAGE_TEST(the_flyer_turns_flies_to_its_goal_and_stops),
        STAGE_TEST(commands_that_are_not_numbers_do_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
