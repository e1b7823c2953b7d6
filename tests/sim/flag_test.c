#include "stage.h"

#include "sim/modes/flag.h"
#include "sim/throw.h"

#define MATCH (&stage.world->match)
#define FLAGS (flags_of(stage.world))
enum { LEFT_HOME = 10, RIGHT_HOME = 90 };

static void start(int fighters) {
    stage_box("flag", RIGHT_HOME - 0.5, GROUND, 1, 1);
    stage_box("flag", LEFT_HOME - 0.5, GROUND, 1, 1);
    // Out of the way, so that none are added.
    stage_box("fort", 1, GROUND, 1, 1);
    stage_box("pickup", 1, 30, 1, 1);
    const double spawns[] = {20, 80, 24, 76};
    for (size_t i = 0; i < COUNT_OF(spawns); i++)
        stage_spawn(spawns[i], GROUND);
    MatchSetup setup = match_default_setup(fighters);
    setup.mode = &flag_mode;
    stage_start_match(setup);
}

static void start_on_floor(int fighters) {
    stage_floor();
    start(fighters);
}

static void put(int fighter, double x) {
    world_place_fighter(stage.world, fighter, (Vec2){x, GROUND + FIGHTER_HEIGHT / 2});
    stage_play(0.1);
}

// Fighter 0 takes the right flag, and loses it at x = 50.
static void fumble(void) {
    put(0, RIGHT_HOME);
    put(0, 50);
    const Vec2 above = vec2_add(PLAYER->pose.position, (Vec2){0, 1.5});
    world_launch_snowball(stage.world, 1, (Arc){above, {0, -FASTEST_THROW}}, 0);
    assert_true(stage_play_until(EVENT_FLAG_DROP, 0.5));
}

TEST(four_fighters_make_two_teams_and_start_on_their_own_halves) {
    start_on_floor(4);
    const double places[] = {20, 80, 24, 76};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(stage.world->fighters[i].team, i % 2);
        assert_near(stage.world->fighters[i].pose.position.x, places[i], 0.01);
    }
}

TEST(two_captures_win_a_round) {
    start_on_floor(2);
    for (int captures = 1; captures <= 2; captures++) {
        assert_true(match_is_live(MATCH));
        put(0, RIGHT_HOME);
        assert_int_equal(FLAGS[1].state, FLAG_CARRIED);
        put(0, LEFT_HOME);
        assert_int_equal(MATCH->points[0], captures);
        assert_near(FLAGS[1].pose.position.x, RIGHT_HOME, 0);
    }
    assert_int_equal(MATCH->round_winner, 0);
    assert_int_equal(PLAYER->tally.captures, 2);
}

TEST(nobody_scores_while_their_own_flag_is_away) {
    start_on_floor(2);
    put(1, LEFT_HOME);
    put(0, RIGHT_HOME);
    put(0, LEFT_HOME);
    put(1, RIGHT_HOME);
    assert_int_equal(stage.counts[EVENT_FLAG_TAKE], 2);
    assert_int_equal(stage.counts[EVENT_CAPTURE], 0);
}

TEST(a_carrier_can_be_caught_up) {
    start_on_floor(2);
    put(0, RIGHT_HOME);
    stage.commands[0].run = -1;
    stage_play(1);
    assert_between(-PLAYER->velocity.x, 0.7 * RUN_SPEED, 0.95 * RUN_SPEED);
}

TEST(a_hit_drops_the_flag_and_its_owners_send_it_home) {
    start_on_floor(2);
    fumble();
    stage_play(0.5);
    assert_int_equal(FLAGS[1].state, FLAG_DROPPED);
    put(1, 50);
    assert_int_equal(FLAGS[1].state, FLAG_HOME);
    assert_int_equal(stage.world->fighters[1].tally.flags_returned, 1);
}

TEST(a_dropped_flag_can_be_taken_again_after_a_moment) {
    start_on_floor(2);
    fumble();
    assert_true(stage_play_until(EVENT_FLAG_TAKE, 1.5));
}

TEST(a_flag_left_lying_goes_home) {
    start_on_floor(2);
    fumble();
    put(0, 30);
    assert_false(stage_play_until(EVENT_FLAG_RETURN, FLAG_RETURN_SECONDS - 0.5));
    assert_true(stage_play_until(EVENT_FLAG_RETURN, 1));
}

TEST(a_flag_that_falls_off_the_map_goes_home_and_its_carrier_to_their_own_half) {
    stage_box("", 0, 0, 45, GROUND);
    stage_box("", 55, 0, 45, GROUND);
    start(2);
    put(0, RIGHT_HOME);
    put(0, 50);
    assert_true(stage_play_until(EVENT_FLAG_RETURN, 3));
    assert_true(stage_play_until(EVENT_RESPAWN, RESPAWN_SECONDS + 0.1));
    assert_near(player_x(), 20, 0.01);
    assert_int_equal(MATCH->points[0] + MATCH->points[1], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(four_fighters_make_two_teams_and_start_on_their_own_halves),
        STAGE_TEST(two_captures_win_a_round),
        STAGE_TEST(nobody_scores_while_their_own_flag_is_away),
        STAGE_TEST(a_carrier_can_be_caught_up),
        STAGE_TEST(a_hit_drops_the_flag_and_its_owners_send_it_home),
        STAGE_TEST(a_dropped_flag_can_be_taken_again_after_a_moment),
        STAGE_TEST(a_flag_left_lying_goes_home),
        STAGE_TEST(a_flag_that_falls_off_the_map_goes_home_and_its_carrier_to_their_own_half),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
