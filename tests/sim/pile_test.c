// Deep piles of crates, which cost nothing only once they are asleep.
#include "stage.h"

static void stack(double left, int columns, int rows) {
    for (int x = 0; x < columns; x++)
        for (int y = 0; y < rows; y++)
            stage_box("crate", left + x, GROUND + y, 1, 1);
}

static void assert_all_still(void) {
    for (size_t i = 0; i < stage.world->crates.count; i++) {
        const Pose pose = stage.world->crates.items[i].pose;
        assert_true(vec2_distance(pose.position, pose.previous) == 0);
    }
}

// Each crate is on the floor, or touches one whose centre is lower.
static void assert_none_hangs(void) {
    const double diagonal = sqrt(2);
    for (size_t i = 0; i < stage.world->crates.count; i++) {
        const Vec2 centre = stage.world->crates.items[i].pose.position;
        bool held = centre.y < GROUND + diagonal / 2;
        for (size_t j = 0; j < stage.world->crates.count; j++) {
            const Vec2 other = stage.world->crates.items[j].pose.position;
            held |= other.y < centre.y - 0.1 && vec2_distance(other, centre) < diagonal;
        }
        assert_true(held);
    }
}

TEST(a_deep_pile_comes_to_rest_and_keeps_its_shape) {
    stage_floor();
    stack(30, 6, 24);
    stage_start_demo(20, GROUND);
    stage_play(2);
    assert_all_still();
    for (size_t i = 0; i < stage.world->crates.count; i++)
        assert_near(
            vec2_distance(stage.world->crates.items[i].pose.position, stage.map->objects.items[i].centre), 0,
            0.25);
}

TEST(a_sleeping_tower_falls_when_its_foot_is_pushed_away) {
    stage_floor();
    stack(23, 1, 14);
    stage_start_demo(20, GROUND);
    stage_play(2);
    assert_all_still();
    stage.commands[0].run = 1;
    stage_play(5);
    stage.commands[0].run = -1;
    stage_play(1);
    stage.commands[0].run = 0;
    stage_play(4);
    assert_all_still();
    assert_none_hangs();
    assert_between(stage.world->crates.items[13].pose.position.y, GROUND, GROUND + 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_deep_pile_comes_to_rest_and_keeps_its_shape),
        STAGE_TEST(a_sleeping_tower_falls_when_its_foot_is_pushed_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
