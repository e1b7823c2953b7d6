// Deep piles of crates, which cost nothing only once they are asleep.
#include "stage.h"

#include "sim/throw.h"

static void stack(double left, double bottom, int columns, int rows) {
    for (int x = 0; x < columns; x++)
        for (int y = 0; y < rows; y++)
            stage_box("crate", left + x, bottom + y, 1, 1);
}

static void assert_all_still(void) {
    for (size_t i = 0; i < stage.world->crates.count; i++) {
        const Pose pose = stage.world->crates.items[i].pose;
        assert_true(vec2_distance(pose.position, pose.previous) == 0);
    }
}

TEST(a_deep_pile_comes_to_rest_and_keeps_its_shape) {
    stage_floor();
    stack(30, GROUND, 6, 24);
    stage_start_demo(20, GROUND);
    stage_play(2);
    assert_all_still();
    for (size_t i = 0; i < stage.world->crates.count; i++)
        assert_near(
            vec2_distance(stage.world->crates.items[i].pose.position, stage.map->objects.items[i].centre), 0,
            0.5);
}

TEST(a_sleeping_tower_comes_down_with_what_it_stands_on) {
    stage_floor();
    stage_box("fort", 30.1, GROUND, 0.8, 0.8);
    stack(30, GROUND + 0.8, 1, 14);
    stage_start_demo(20, GROUND);
    stage_play(2);
    assert_all_still();
    while (stage.counts[EVENT_FORT_CRUMBLE] == 0) {
        world_launch_snowball(stage.world, 0, (Arc){{29, GROUND + 0.4}, {20, 0}}, 1);
        assert_true(stage_play_until(EVENT_BURST, 1));
    }
    stage_play(3);
    for (size_t i = 0; i < stage.world->crates.count; i++)
        assert_between(stage.world->crates.items[i].pose.position.y, GROUND, GROUND + 0.55 + (double)i);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_deep_pile_comes_to_rest_and_keeps_its_shape),
        STAGE_TEST(a_sleeping_tower_comes_down_with_what_it_stands_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
