#include "stage.h"

#include "sim/modes/avalanche.h"
#include "sim/throw.h"

#define MATCH (&stage.world->match)
#define RACE (race_of(stage.world))

// The racers count as bots, so that the round goes on when one is out. A finish at x = 0 is left off the map.
static MatchSetup draw_course(int racers, double start, double finish) {
    stage_floor();
    stage_spawn(start, GROUND);
    if (finish > 0)
        stage_box("finish", finish - 0.5, GROUND, 1, 1);
    MatchSetup setup = match_default_setup(racers);
    setup.mode = &avalanche_mode;
    setup.fighters[0].control = setup.fighters[1].control = CONTROL_HARD_BOT;
    return setup;
}

TEST(a_lone_run_is_timed_to_the_line_in_either_direction) {
    for (int way = -1; way <= 1; way += 2) {
        stage_start_match(draw_course(1, 50 - 30 * way, 50 + 30 * way));
        stage.commands[0].run = way;
        assert_true(stage_play_until(EVENT_MATCH_END, 10));
        const double getting_up_to_speed = RUN_SPEED / GROUND_ACCELERATION / 2;
        assert_near(RACE->racers[0].seconds, 60 / RUN_SPEED + getting_up_to_speed, 2 * TICK);
        assert_near(race_seconds_to(RACE, &RACE->racers[0].splits, 30), 3 + getting_up_to_speed, 2 * TICK);
        assert_near(race_distance_after(RACE, &RACE->racers[0].splits, 3 + getting_up_to_speed), 30, 0.2);
        assert_string_equal(MATCH->verdict, race_time(RACE->racers[0].seconds).text);
        stage_clear(NULL);
    }
}

TEST(a_time_is_shown_in_minutes_and_hundredths) {
    assert_string_equal(race_time(62.354).text, "1:02.35");
    assert_string_equal(race_time(59.999).text, "1:00.00");
}

TEST(beating_the_best_run_is_announced) {
    stage_start_match(draw_course(1, 20, 80));
    race_set_best(stage.world, &(Splits){.seconds[SPLIT_COUNT - 1] = 7});
    stage.commands[0].run = 1;
    assert_true(stage_play_until(EVENT_MATCH_END, 10));
    assert_contains(MATCH->verdict, "a new best");
}

TEST(whoever_is_left_behind_is_out_for_the_round) {
    stage_start_match(draw_course(2, 20, 95));
    stage.commands[1].run = 1;
    assert_true(stage_play_until(EVENT_KNOCKOUT, 5));
    assert_int_equal(stage.last[EVENT_KNOCKOUT].who, 0);
    assert_true(stage_play_until(EVENT_ROUND_END, 10));
    assert_true(PLAYER->out);
    assert_int_equal(MATCH->round_winner, 1);
    assert_int_equal(race_place(stage.world, 0), 2);
    assert_true(stage_play_until(EVENT_ROUND_START, 10));
    assert_false(PLAYER->out);
    assert_true(RACE->wall.position.x < 10);
}

TEST(the_round_ends_when_the_last_person_is_out) {
    MatchSetup setup = draw_course(2, 20, 95);
    setup.fighters[0].control = CONTROL_PERSON;
    stage_start_match(setup);
    stage.commands[1].run = 1;
    assert_true(stage_play_until(EVENT_KNOCKOUT, 5));
    assert_int_equal(MATCH->round_winner, 1);
}

TEST(on_a_course_that_cannot_be_finished_the_furthest_wins) {
    stage_box("", 94, GROUND, 6, 30);
    stage_start_match(draw_course(2, 20, 0));
    stage.commands[0].run = 0.6;
    stage.commands[1].run = 1;
    stage_play(5);
    stage.commands[0].run = 0;
    assert_true(stage_play_until(EVENT_ROUND_END, 20));
    assert_int_equal(stage.counts[EVENT_FINISH], 0);
    assert_int_equal(MATCH->round_winner, 1);
}

TEST(a_snowball_slows_a_racer_and_does_not_hurt) {
    stage_start_match(draw_course(2, 20, 95));
    stage.commands[0].run = stage.commands[1].run = 1;
    stage_play(1);
    world_launch_snowball(stage.world, 1,
                          (Arc){vec2_add(PLAYER->pose.position, (Vec2){0.3, 1.3}), {0, -FASTEST_THROW}}, 1);
    stage_play(1);
    assert_int_equal(stage.counts[EVENT_HIT], 1);
    assert_int_equal(PLAYER->health, MAX_HEALTH);
    const double lost = stage.world->fighters[1].pose.position.x - player_x();
    assert_between(lost, 2, 10);
    stage_play(3.5);
    assert_between(stage.world->fighters[1].pose.position.x - player_x(), 0, lost - 1);
    assert_int_equal(PLAYER->ammo, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_lone_run_is_timed_to_the_line_in_either_direction),
        STAGE_TEST(a_time_is_shown_in_minutes_and_hundredths),
        STAGE_TEST(beating_the_best_run_is_announced),
        STAGE_TEST(whoever_is_left_behind_is_out_for_the_round),
        STAGE_TEST(the_round_ends_when_the_last_person_is_out),
        STAGE_TEST(on_a_course_that_cannot_be_finished_the_furthest_wins),
        STAGE_TEST(a_snowball_slows_a_racer_and_does_not_hurt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
