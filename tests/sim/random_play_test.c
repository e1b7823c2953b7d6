// What must hold however the buttons are mashed, on the shipped maps and on random ones.
#include "stage.h"

#include "assets/assets.h"
#include "core/random.h"

#include <string.h>

static void mash(Random *random, const World *world, Command *commands) {
    for (int i = 0; i < world->fighter_count; i++)
        if (random_chance(random, 0.04))
            commands[i] = (Command){.run = random_below(random, 3) - 1,
                                    .jump = random_chance(random, 0.5),
                                    .duck = random_chance(random, 0.1),
                                    .dash = random_chance(random, 0.3),
                                    .slide = random_chance(random, 0.2),
                                    .charge = random_chance(random, 0.5),
                                    .aiming = true,
                                    .aim = world->fighters[(i + 1) % world->fighter_count].pose.position};
}

static void assert_nothing_is_in_the_terrain(const World *world, uint64_t seed) {
    for (int i = 0; i < world->fighter_count; i++) {
        const Vec2 position = world->fighters[i].pose.position;
        // Feet may be in a lip that they are stepping over.
        const Box body = {vec2_sub(position, (Vec2){0.25, 0.3}), vec2_add(position, (Vec2){0.25, 0.7})};
        if (!isfinite(vec2_length(position)) || !map_is_clear(world->map, body))
            fail_msg("%s, seed %d: fighter %d is at %g, %g after %g s", world->map->name, (int)seed, i,
                     position.x, position.y, world->time);
    }
    for (size_t i = 0; i < world->crates.count; i++)
        assert_true(
            map_is_clear(world->map, box_around(world->crates.items[i].pose.position, (Vec2){0.1, 0.1})));
    for (size_t i = 0; i < world->snowballs.count; i++)
        assert_true(map_is_clear(world->map,
                                 box_around(world->snowballs.items[i].pose.position, (Vec2){0.01, 0.01})));
}

static void mash_a_match(uint64_t seed, double seconds) {
    MatchSetup setup = match_default_setup(4);
    setup.seed = seed;
    stage.world = world_new_match(stage.map, &setup);
    Random random = {seed};
    while (stage.world->time < seconds) {
        mash(&random, stage.world, stage.commands);
        stage_tick();
        assert_nothing_is_in_the_terrain(stage.world, seed);
    }
}

static void draw_rubble(uint64_t seed) {
    Random random = {seed};
    stage_floor();
    stage_box("", 29, GROUND, 1, 30);
    stage_box("", 70, GROUND, 1, 30);
    for (int i = 0; i < 24; i++) {
        const Vec2 centre = {random_between(&random, 30, 70),
                             random_between(&random, GROUND - 1, GROUND + 7)};
        Vec2 corners[3];
        for (int j = 0; j < 3; j++)
            corners[j] = vec2_add(centre, vec2_rotate((Vec2){random_between(&random, 0.5, 3), 0},
                                                      2 * j + random_between(&random, 0, 1.5)));
        stage_polygon(i % 6 == 0 ? "one_way" : i % 6 == 1 ? "ice" : "", corners, 3);
    }
    for (int i = 0; i < 4; i++) {
        stage_spawn(35 + 10 * i, 24);
        stage_box("crate", 32 + 10 * i, 25, random_between(&random, 0.5, 2), 1);
    }
    stage_platform("solid", (Box){{32, 12}, {35, 12.5}}, (Vec2){30, random_between(&random, -2, 6)}, 4);
    stage.map = stage_map();
}

TEST(nothing_gets_into_the_terrain_of_the_shipped_maps) {
    for (const EmbeddedFile *file = embedded_maps; file->name; file++) {
        stage_clear(NULL);
        Error error;
        stage.map = map_load_text(file->name, file->data, file->size, &error);
        assert_non_null(stage.map);
        mash_a_match(1, 60);
    }
}

TEST(nothing_gets_into_random_rubble) {
    for (uint64_t seed = 1; seed <= 30; seed++) {
        stage_clear(NULL);
        draw_rubble(seed);
        mash_a_match(seed, 30);
    }
}

TEST(a_match_repeats_exactly_even_beside_another) {
    draw_rubble(7);
    mash_a_match(7, 40);
    MatchSetup setup = match_default_setup(4);
    setup.seed = 7;
    World *again = world_new_match(stage.map, &setup), *other = world_new_demo(stage.map);
    Command commands[MAX_FIGHTERS] = {0};
    for (Random random = {7}; again->time < 40;) {
        mash(&random, again, commands);
        world_tick(other, commands);
        world_tick(again, commands);
    }
    assert_true(stage.counts[EVENT_THROW] > 20);
    for (int i = 0; i < MAX_FIGHTERS; i++) {
        assert_memory_equal(&again->fighters[i].pose, &stage.world->fighters[i].pose, sizeof(Pose));
        assert_memory_equal(&again->fighters[i].tally, &stage.world->fighters[i].tally, sizeof(Tally));
    }
    assert_memory_equal(again->crates.items, stage.world->crates.items, again->crates.count * sizeof(Crate));
    world_free(again);
    world_free(other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(nothing_gets_into_the_terrain_of_the_shipped_maps),
        STAGE_TEST(nothing_gets_into_random_rubble),
        STAGE_TEST(a_match_repeats_exactly_even_beside_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
