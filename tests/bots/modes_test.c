// Bots in Avalanche and Flag. bench/bots plays many more matches.
#include "course.h"
#include "referee.h"
#include "test.h"

#include "sim/modes/avalanche.h"
#include "sim/modes/flag.h"

TEST(every_bot_finishes_each_course_alone_and_skill_tells) {
    for (int course = 0; course < mode_arena_count(&avalanche_mode); course++) {
        Map *map = course_built_in(avalanche_mode.arenas[course]);
        const Verdict easy = referee_play(&avalanche_mode, map, "e", 1),
                      hard = referee_play(&avalanche_mode, map, "h", 1);
        assert_int_equal(easy.events[EVENT_FINISH] + hard.events[EVENT_FINISH], 2);
        assert_between(fmax(easy.longest_stall, hard.longest_stall), 0, STUCK_RACER_SECONDS);
        assert_between(hard.seconds, 30, easy.seconds - 5);
        map_free(map);
    }
}

TEST(racers_throw_at_each_other) {
    Map *map = course_built_in("pines");
    assert_true(referee_play(&avalanche_mode, map, "n n", 1).events[EVENT_HIT] > 0);
    map_free(map);
}

TEST(bots_capture_and_defend_flags_across_five_screens) {
    Map *map = course_built_in("crags");
    assert_true(box_size(map->extent).x >= 5 * 32);
    const Verdict verdict = referee_play(&flag_mode, map, "hn ee", 1);
    assert_int_equal(verdict.winner, 0);
    assert_true(verdict.events[EVENT_CAPTURE] >= verdict.rounds);
    assert_true(verdict.tallies[0].flags_returned + verdict.tallies[1].flags_returned > 0);
    assert_between(verdict.longest_stall, 0, STUCK_SECONDS);
    map_free(map);
}

TEST(a_map_with_no_flags_is_given_some) {
    Map *map = course_built_in("village");
    assert_true(referee_play(&flag_mode, map, "h e", 1).events[EVENT_CAPTURE] > 0);
    map_free(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bot_finishes_each_course_alone_and_skill_tells),
        cmocka_unit_test(racers_throw_at_each_other),
        cmocka_unit_test(bots_capture_and_defend_flags_across_five_screens),
        cmocka_unit_test(a_map_with_no_flags_is_given_some),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
