// The dash and its catch, the belly slide, the wall jump, and fighting at close range.
#include "stage.h"

#include "sim/throw.h"

static Command *const command = &stage.commands[0];
#define RIVAL (&stage.world->fighters[1])

static void start_alone(void) {
    stage_floor();
    stage_start_demo(20, GROUND);
}

static void tap(bool *button) {
    *button = true;
    stage_tick();
    *button = false;
}

TEST(a_dash_outruns_a_run_and_must_be_waited_for) {
    start_alone();
    tap(&command->dash);
    stage_play(DASH_SECONDS);
    assert_near(player_x(), 20 + DASH_SPEED * DASH_SECONDS, 0.3);
    stage_play(0.3);
    assert_true(PLAYER->velocity.x == 0);
    tap(&command->dash);
    stage_play(0.45);
    assert_int_equal(stage.counts[EVENT_DASH], 1);
    // A press a little too early is not lost.
    command->run = -1;
    tap(&command->dash);
    assert_true(stage_play_until(EVENT_DASH, 0.15));
    assert_near(PLAYER->velocity.x, -DASH_SPEED, 1e-6);
}

TEST(a_dash_in_the_air_is_level_and_there_is_only_one) {
    stage_box("", 0, -200, 100, 1);
    stage_start_demo(20, 35);
    stage_play(0.2);
    const double height = player_feet();
    tap(&command->dash);
    stage_play(DASH_SECONDS - 2 * TICK);
    assert_near(player_feet(), height, 1e-9);
    stage_play(DASH_COOLDOWN);
    tap(&command->dash);
    assert_int_equal(stage.counts[EVENT_DASH], 1);
}

// The ball comes from `side`, and would reach a player who stood still in `seconds`.
static void dash_right_at_ball(double side, double seconds) {
    stage_start_duel(60);
    const double speed = 30;
    PLAYER->ammo = 1;
    Flight flight;
    const Vec2 from = {20 + side * speed * 0.6, GROUND + 1.2};
    assert_true(flight_to(from, (Vec2){20, GROUND + 1}, speed, false, &flight));
    flight.arc = (Arc){arc_point(flight.arc, flight.seconds - seconds),
                       arc_velocity(flight.arc, flight.seconds - seconds)};
    world_launch_snowball(stage.world, 1, flight.arc, 0);
    tap(&command->dash);
    stage_play(0.6);
}

TEST(a_dash_catches_within_a_forgiving_window) {
    for (int hundredths = 3; hundredths <= 33; hundredths += 5) {
        dash_right_at_ball(1, hundredths / 100.0);
        assert_int_equal(stage.counts[EVENT_CATCH], 1);
        assert_int_equal(PLAYER->health, MAX_HEALTH);
        assert_int_equal(PLAYER->ammo, 2);
        stage_clear(NULL);
    }
}

TEST(a_dash_too_soon_or_the_wrong_way_catches_nothing) {
    dash_right_at_ball(1, 0.5);
    assert_int_equal(stage.counts[EVENT_CATCH], 0);
    stage_clear(NULL);
    dash_right_at_ball(-1, 0.03);
    assert_int_equal(stage.counts[EVENT_CATCH], 0);
    assert_int_equal(stage.counts[EVENT_HIT], 1);
}

TEST(a_catch_charges_one_throw_and_gives_the_dash_back) {
    dash_right_at_ball(1, 0.1);
    assert_true(PLAYER->can_dash);
    tap(&command->charge);
    assert_true(stage_play_until(EVENT_THROW, 0.1));
    assert_true(stage.last[EVENT_THROW].strength == 1);
    tap(&command->charge);
    assert_true(stage_play_until(EVENT_THROW, 1));
    assert_between(stage.last[EVENT_THROW].strength, 0, 0.1);
}

TEST(a_point_blank_hit_takes_one_more_heart_only_on_the_run) {
    stage_start_duel(3);
    tap(&command->charge);
    assert_true(stage_play_until(EVENT_HIT, 1));
    assert_int_equal(RIVAL->health, MAX_HEALTH - 1);
    stage_play(1);
    command->run = 1;
    stage_play(0.15);
    tap(&command->charge);
    assert_true(stage_play_until(EVENT_POINT_BLANK, 1));
    assert_int_equal(RIVAL->health, MAX_HEALTH - 3);
}

static double speed_after_sliding(double seconds) {
    *command = (Command){.run = 1, .slide = true};
    stage_play(seconds);
    assert_true(PLAYER->sliding && PLAYER->grounded);
    return PLAYER->velocity.x;
}

TEST(a_slide_on_level_snow_starts_faster_than_a_run_and_slows_to_a_crawl) {
    start_alone();
    assert_between(speed_after_sliding(0.2), 1.1 * RUN_SPEED, SLIDE_START_SPEED);
    assert_near(box_size(fighter_box(PLAYER)).y, DUCKED_HEIGHT, 1e-9);
    assert_between(speed_after_sliding(3), 1, RUN_SPEED / 2);
    // Getting up and flopping down again at once gives no new push.
    command->slide = false;
    stage_tick();
    assert_between(speed_after_sliding(0.1), 1, RUN_SPEED / 2);
}

TEST(a_slide_gathers_speed_on_ice) {
    stage_box("ice", 0, 0, 100, GROUND);
    stage_start_demo(20, GROUND);
    assert_between(speed_after_sliding(1), 1.5 * RUN_SPEED, FASTEST_SLIDE);
}

TEST(a_slide_gathers_speed_downhill_and_a_jump_keeps_it) {
    STAGE_POLYGON("", {0, 0}, {100, 0}, {0, 38});
    stage_start_demo(10, 35);
    stage_play(0.5);
    const double speed = speed_after_sliding(1.2);
    assert_between(speed, 2 * RUN_SPEED, FASTEST_SLIDE + 1e-6);
    *command = (Command){.run = 1, .jump = true};
    stage_play(0.5);
    assert_false(PLAYER->grounded);
    assert_between(PLAYER->velocity.x, 0.9 * speed, speed);
}

TEST(a_slide_bowls_a_rival_over_once_and_spoils_its_throw) {
    stage_start_duel(4);
    stage.commands[1].charge = true;
    speed_after_sliding(0.4);
    assert_false(RIVAL->grounded);
    stage_play(1);
    assert_int_equal(stage.counts[EVENT_TACKLE], 1);
    assert_int_equal(RIVAL->health, MAX_HEALTH);
    assert_int_equal(RIVAL->ammo, MAX_AMMO - 1);
}

// Holds toward a wall, and jumps whenever it has stopped rising. Returns the greatest height reached.
static double scramble(double seconds, bool turning) {
    double highest = 0;
    command->run = 1;
    for (long i = lround(seconds / TICK); i > 0; i--) {
        command->jump = PLAYER->velocity.y > 0 || !command->jump;
        const int before = stage.counts[EVENT_WALL_JUMP];
        stage_tick();
        command->run *= turning && stage.counts[EVENT_WALL_JUMP] > before ? -1 : 1;
        highest = fmax(highest, player_feet() - GROUND);
    }
    return highest;
}

TEST(wall_jumps_climb_a_shaft) {
    stage_box("", 16, GROUND, 1, 25);
    stage_box("", 21, GROUND, 1, 25);
    start_alone();
    assert_between(scramble(5, true), 20, 40);
}

TEST(a_single_wall_gives_one_jump) {
    stage_box("", 21, GROUND, 1, 25);
    start_alone();
    assert_between(scramble(5, false), 5.5, 6.5);
}

TEST(a_wall_jump_tops_a_ledge_too_high_for_a_jump) {
    stage_box("", 21, GROUND, 30, 5.5);
    start_alone();
    scramble(1.3, false);
    assert_between(player_x(), 21, 51);
}

TEST(a_wall_jump_still_works_just_after_leaving_the_wall) {
    stage_box("", 21, GROUND, 1, 25);
    start_alone();
    world_place_fighter(stage.world, 0, (Vec2){20.5, 30});
    command->run = -1;
    stage_play(0.15);
    tap(&command->jump);
    assert_int_equal(stage.counts[EVENT_WALL_JUMP], 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_dash_outruns_a_run_and_must_be_waited_for),
        STAGE_TEST(a_dash_in_the_air_is_level_and_there_is_only_one),
        STAGE_TEST(a_dash_catches_within_a_forgiving_window),
        STAGE_TEST(a_dash_too_soon_or_the_wrong_way_catches_nothing),
        STAGE_TEST(a_catch_charges_one_throw_and_gives_the_dash_back),
        STAGE_TEST(a_point_blank_hit_takes_one_more_heart_only_on_the_run),
        STAGE_TEST(a_slide_on_level_snow_starts_faster_than_a_run_and_slows_to_a_crawl),
        STAGE_TEST(a_slide_gathers_speed_on_ice),
        STAGE_TEST(a_slide_gathers_speed_downhill_and_a_jump_keeps_it),
        STAGE_TEST(a_slide_bowls_a_rival_over_once_and_spoils_its_throw),
        STAGE_TEST(wall_jumps_climb_a_shaft),
        STAGE_TEST(a_single_wall_gives_one_jump),
        STAGE_TEST(a_wall_jump_tops_a_ledge_too_high_for_a_jump),
        STAGE_TEST(a_wall_jump_still_works_just_after_leaving_the_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
