#include "bots/nav.h"
#include "course.h"
#include "test.h"

#define START BLOCK("spawn", 3, 5, 0, 0)
#define COURSE(...) ((const Piece[]){START, __VA_ARGS__, {0}})

static const Vec2 HOME = {3, 5};

// Seconds to get from HOME to the goal and, if `and_back`, home again.
static double trip(const Piece *pieces, Vec2 goal, bool and_back) {
    Map *map = course_map(pieces);
    World *world = world_new_demo(map);
    double seconds = course_travel(world, goal);
    seconds += and_back ? course_travel(world, HOME) : 0;
    world_free(world);
    map_free(map);
    return seconds;
}

TEST(flat_ground_is_crossed_at_a_run) {
    assert_between(trip(COURSE(GROUND(0, 0, 60, 5)), (Vec2){53, 5}, false), 4.9, 5.3);
}

TEST(slopes_are_walked_and_ledges_jumped) {
    const Piece ramp = {"", 10, 5, 5, 5, .ramp = true};
    assert_between(trip(COURSE(GROUND(0, 0, 40, 5), ramp, GROUND(15, 5, 9, 5), GROUND(20, 10, 4, 3)),
                        (Vec2){22, 13}, true),
                   0, 7);
}

TEST(a_wall_too_high_for_a_jump_is_topped_with_a_wall_jump) {
    for (int quarters = 14; quarters <= 21; quarters++)
        assert_between(trip(COURSE(GROUND(0, 0, 40, 5), GROUND(10.2, 5, 9, quarters / 4.0)),
                            (Vec2){15, 5 + quarters / 4.0}, false),
                       0, 3);
}

TEST(gaps_are_jumped_up_to_six_units_wide) {
    for (int quarters = 4; quarters <= 24; quarters++)
        assert_between(
            trip(COURSE(GROUND(0, 0, 10, 5), GROUND(10 + quarters / 4.0, 0, 20, 5)), (Vec2){23, 5}, true), 0,
            6);
}

TEST(a_gap_too_wide_is_not_tried) {
    Map *map = course_map(COURSE(GROUND(0, 0, 10, 5), GROUND(19, 0, 20, 5)));
    World *world = world_new_demo(map);
    assert_true(isinf(course_travel(world, (Vec2){25, 5})));
    assert_between(world->time, 59, 61);
    world_free(world);
    map_free(map);
}

TEST(stepping_stones_of_ice_are_crossed) {
    assert_between(trip(COURSE(GROUND(0, 0, 6, 5), BLOCK("ice", 6, 0, 8, 5), BLOCK("ice", 18, 0, 3, 5),
                               BLOCK("ice", 25, 0, 2, 6), GROUND(31, 0, 9, 5)),
                        (Vec2){35, 5}, true),
                   0, 16);
}

TEST(posts_one_tile_wide_are_landed_on) {
    assert_between(
        trip(COURSE(GROUND(0, 0, 8, 5), GROUND(12, 0, 1, 6), GROUND(17, 0, 1, 7), GROUND(22, 0, 9, 5)),
             (Vec2){25, 5}, true),
        0, 8);
}

TEST(one_way_ledges_are_climbed_and_dropped_through) {
    assert_between(trip(COURSE(GROUND(0, 0, 8, 5), GROUND(0, 5, 1, 20), GROUND(7, 5, 1, 20), LEDGE(1, 8, 6),
                               LEDGE(1, 11, 6), LEDGE(1, 14, 6)),
                        (Vec2){4, 14}, true),
                   0, 5);
}

TEST(the_way_up_may_lead_away_first) {
    assert_between(
        trip(COURSE(GROUND(0, 0, 50, 5), GROUND(44, 5, 6, 3), GROUND(0, 10, 42, 1)), (Vec2){3, 11}, true), 16,
        21);
}

TEST(a_shaft_one_tile_wide_is_dropped_down) {
    assert_between(
        trip(COURSE(GROUND(0, 4, 10, 1), GROUND(11, 4, 9, 1), GROUND(0, 0, 20, 1)), (Vec2){5, 1}, false), 0,
        4);
}

TEST(a_ferry_and_a_lift_are_waited_for_and_ridden) {
    const Piece ferry = {"moving_platform", 11, 4.5, 3, 0.5, .dx = 15},
                lift = {"moving_platform", 37, 5, 3, 0.5, .dy = 12};
    assert_between(trip(COURSE(GROUND(0, 0, 10, 5), ferry, GROUND(30, 0, 6, 5), lift, GROUND(41, 0, 9, 17)),
                        (Vec2){45, 17}, true),
                   0, 70);
}

TEST(a_slit_barely_wider_than_the_body_is_crossed) {
    for (int shift = 0; shift < 10; shift++) {
        const double edge = 12 + shift * 0.05;
        assert_between(
            trip(COURSE(BLOCK("ice", 0, 0, edge, 5), GROUND(edge + 1.1, 0, 9, 5)), (Vec2){15, 5}, true), 0,
            7);
    }
}

TEST(crates_in_the_way_are_hopped) {
    assert_between(trip(COURSE(GROUND(0, 0, 40, 5), BLOCK("crate", 10, 5, 1, 1), BLOCK("crate", 20, 5, 2, 2)),
                        (Vec2){33, 5}, true),
                   0, 9);
}

TEST(every_pickup_and_spawn_of_the_arenas_is_reached) {
    static const char *const arenas[] = {"village", "lake", "peak"};
    for (size_t i = 0; i < COUNT_OF(arenas); i++) {
        Map *map = course_built_in(arenas[i]);
        World *world = world_new_demo(map);
        for (const MapObject *object = map->objects.items; object < map->objects.items + map->objects.count;
             object++) {
            if (object->kind != OBJECT_SPAWN && object->kind != OBJECT_PICKUP)
                continue;
            WorldHit below;
            const Vec2 above = vec2_add(object->feet, (Vec2){0, 0.5});
            assert_true(world_cast(world, above, (Vec2){above.x, above.y - 3}, 0, HIT_OBSTACLES, &below));
            if (course_travel(world, below.point) > 30)
                fail_msg("%s:%ld: this object was not reached", arenas[i], object->line);
        }
        world_free(world);
        map_free(map);
    }
}

TEST(a_search_on_a_vast_map_stays_near_and_still_leads_on) {
    Map *map = course_map(COURSE(GROUND(0, 0, 10000, 5)));
    World *world = world_new_demo(map);
    Nav nav = nav_new(world);
    const NavSpots *reached = NULL;
    for (int search = 0; search < 30; search++)
        reached = nav_search(&nav, nav_locate(&nav, &world->fighters[0]), (Vec2){9000, 5});
    assert_between((double)reached->count, 100, NAV_RING);
    nav_free(&nav);
    // Further than the ring is wide, so that columns are made again on the way back.
    assert_between(course_travel(world, (Vec2){560, 5}), 55, 57);
    assert_between(course_travel(world, HOME), 55, 57);
    world_free(world);
    map_free(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flat_ground_is_crossed_at_a_run),
        cmocka_unit_test(slopes_are_walked_and_ledges_jumped),
        cmocka_unit_test(a_wall_too_high_for_a_jump_is_topped_with_a_wall_jump),
        cmocka_unit_test(gaps_are_jumped_up_to_six_units_wide),
        cmocka_unit_test(a_gap_too_wide_is_not_tried),
        cmocka_unit_test(stepping_stones_of_ice_are_crossed),
        cmocka_unit_test(posts_one_tile_wide_are_landed_on),
        cmocka_unit_test(one_way_ledges_are_climbed_and_dropped_through),
        cmocka_unit_test(the_way_up_may_lead_away_first),
        cmocka_unit_test(a_shaft_one_tile_wide_is_dropped_down),
        cmocka_unit_test(a_ferry_and_a_lift_are_waited_for_and_ridden),
        cmocka_unit_test(a_slit_barely_wider_than_the_body_is_crossed),
        cmocka_unit_test(crates_in_the_way_are_hopped),
        cmocka_unit_test(every_pickup_and_spawn_of_the_arenas_is_reached),
        cmocka_unit_test(a_search_on_a_vast_map_stays_near_and_still_leads_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
