// The mode that docs/extending.md adds.
#include "test.h"

#include "assets/assets.h"
#include "bots/bot.h"

#include "feast.inc"

TEST(bots_win_a_round_of_the_example_by_its_rules) {
    Error error;
    Map *map = assets_load_map(feast_mode.arenas[0], &error);
    MatchSetup setup = match_default_setup(2);
    setup.mode = &feast_mode;
    World *world = world_new_match(map, &setup);
    Bots *bots = bots_new(world);
    int taken[MAX_FIGHTERS] = {0};
    while (!match_round_is_over(&world->match)) {
        world_tick(world, (Command[MAX_FIGHTERS]){bots_command(bots, 0), bots_command(bots, 1)});
        for (size_t i = 0; i < world->events.count; i++)
            if (world->events.items[i].kind == EVENT_PICKUP)
                taken[world->events.items[i].who]++;
    }
    assert_int_equal(taken[world->match.round_winner], feast_mode.points_to_win);
    assert_true(world->time < feast_mode.round_seconds);
    bots_free(bots);
    world_free(world);
    map_free(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_win_a_round_of_the_example_by_its_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
