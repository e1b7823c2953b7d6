// Throwing, scooping, being hit, forts and pickups.
#include "stage.h"

#include "sim/throw.h"

#include <stdio.h>

static Command *const command = &stage.commands[0];
#define RIVAL (&stage.world->fighters[1])

static void throw_toward(Vec2 direction, double seconds_charged) {
    *command = (Command){.charge = true, .aiming = true, .aim = vec2_add(throw_origin(PLAYER), direction)};
    stage_play(seconds_charged);
    command->charge = false;
    assert_true(stage_play_until(EVENT_THROW, 1));
}

static void throw_level(double seconds_charged) {
    throw_toward((Vec2){1, 0}, seconds_charged);
    stage_play(0.8);
}

TEST(a_snowball_follows_the_previewed_arc) {
    stage_start_duel(60);
    *command = (Command){.charge = true, .aiming = true, .aim = {25, GROUND + 8}};
    stage_play(CHARGE_SECONDS / 2);
    assert_near(PLAYER->charge, 0.5, 1e-9);
    const Arc arc = throw_arc(PLAYER);
    command->charge = false;
    for (int i = 1; i < 150; i++) {
        stage_tick();
        assert_near(vec2_distance(stage.world->snowballs.items[0].pose.position, arc_point(arc, i * TICK)), 0,
                    1e-9);
    }
    assert_true(stage_play_until(EVENT_BURST, 1));
    assert_near(stage.last[EVENT_BURST].position.y, GROUND + SNOWBALL_RADIUS, 1e-9);
    assert_int_equal(stage.world->snowballs.count, 0);
    assert_int_equal(PLAYER->ammo, MAX_AMMO - 1);
}

TEST(no_snowball_passes_a_thin_wall) {
    stage_box("", 23, 0, 0.02, 40);
    stage_start_duel(60);
    for (int i = 0; i < 400; i++) {
        const Arc arc = {{22.99 - i * 0.005, 20}, vec2_rotate((Vec2){10 + i, 0}, radians(i % 40 - 20))};
        world_launch_snowball(stage.world, 0, arc, 1);
    }
    for (int tick = 0; tick < 120; tick++) {
        stage_tick();
        for (size_t i = 0; i < stage.world->snowballs.count; i++)
            assert_between(stage.world->snowballs.items[i].pose.position.x, 20, 23);
    }
    assert_int_equal(stage.counts[EVENT_BURST], 400);
}

TEST(a_hit_hurts_and_knocks_back_and_a_full_charge_does_more) {
    stage_start_duel(5);
    throw_level(TICK);
    assert_int_equal(RIVAL->health, MAX_HEALTH - 1);
    assert_int_equal(stage.last[EVENT_HIT].who, 1);
    assert_int_equal(stage.last[EVENT_HIT].other, 0);
    const double nudged = RIVAL->pose.position.x - 25;
    assert_between(nudged, 0.5, 1.5);
    throw_level(CHARGE_SECONDS);
    assert_int_equal(stage.counts[EVENT_CHARGED], 1);
    assert_int_equal(RIVAL->health, MAX_HEALTH - 3);
    assert_between(RIVAL->pose.position.x - 25 - nudged, 1.5, 3.5);
}

TEST(ducking_lets_a_level_throw_pass) {
    stage_start_duel(3);
    stage.commands[1].duck = true;
    throw_level(CHARGE_SECONDS);
    assert_int_equal(RIVAL->health, MAX_HEALTH);
}

TEST(snowballs_knock_crates_about_and_burst_each_other) {
    stage_box("crate", 24, GROUND, 1, 1.5);
    stage_start_duel(60);
    throw_level(CHARGE_SECONDS);
    assert_between(stage.world->crates.items[0].pose.position.x, 24.8, 28);
    world_launch_snowball(stage.world, 0, (Arc){{40, 30}, {FASTEST_THROW, 0}}, 1);
    world_launch_snowball(stage.world, 1, (Arc){{50, 30}, {-FASTEST_THROW, 0}}, 1);
    stage_play(0.25);
    assert_int_equal(stage.world->snowballs.count, 0);
}

TEST(ammo_runs_out_and_scooping_needs_a_stop) {
    stage_start_duel(60);
    for (int i = 0; i < MAX_AMMO; i++)
        throw_toward((Vec2){1, 0}, TICK);
    assert_int_equal(PLAYER->ammo, 0);
    *command = (Command){.run = 1};
    stage_play(1);
    assert_int_equal(PLAYER->ammo, 0);
    command->scoop = true;
    assert_true(stage_play_until(EVENT_SCOOP, SCOOP_SECONDS + 0.1));
    assert_true(PLAYER->velocity.x == 0);
    throw_toward((Vec2){1, 0}, TICK);

    // With none left, the throw button scoops, and letting it go throws nothing.
    command->charge = true;
    stage_play(SCOOP_SECONDS * (MAX_AMMO + 2));
    command->charge = false;
    assert_false(stage_play_until(EVENT_THROW, 1));
    assert_int_equal(PLAYER->ammo, MAX_AMMO);
}

TEST(a_fort_gives_cover_until_it_crumbles_from_the_top) {
    stage_box("fort", 24, GROUND, FORT_BLOCK_SIZE, 2 * FORT_BLOCK_SIZE);
    stage_start_duel(5.2);
    const FortBlock *blocks = stage.world->fort_blocks.items;
    stage.commands[1].duck = true;
    for (int i = 0; i < 2; i++) {
        throw_toward((Vec2){4, -0.25}, CHARGE_SECONDS);
        stage_play(0.5);
        assert_int_equal(RIVAL->health, MAX_HEALTH);
    }
    assert_int_equal(stage.counts[EVENT_FORT_CRUMBLE], 1);
    assert_int_equal(blocks[0].health, FORT_BLOCK_HEALTH);
    assert_int_equal(blocks[1].health, 0);
    throw_toward((Vec2){4, -0.25}, CHARGE_SECONDS);
    assert_true(stage_play_until(EVENT_HIT, 0.5));
    command->run = 1;
    stage_play(1);
    assert_near(player_x(), 24 - FIGHTER_WIDTH / 2, 1e-6);
}

static void start_duel_with(PickupKind kind) {
    char property[100];
    snprintf(property, sizeof property, "<property name='kind' value='%s'/>", pickup_types[kind].name);
    stage_object("pickup", (Box){{19.5, GROUND}, {20.5, GROUND + 1}}, property);
    stage_start_duel(5);
    assert_true(stage_play_until(EVENT_PICKUP, 15));
    assert_int_equal(stage.last[EVENT_PICKUP].other, kind);
}

static void hit_player(double charge) {
    world_launch_snowball(stage.world, 1, (Arc){vec2_add(PLAYER->pose.position, (Vec2){0, 6}), {0, -20}},
                          charge);
    stage_play(1);
}

TEST(every_pickup_can_be_named_by_a_map_wears_off_and_comes_back) {
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        stage_clear(NULL);
        start_duel_with((PickupKind)kind);
        world_place_fighter(stage.world, 0, (Vec2){10, GROUND + 1});
        assert_false(stage.world->pickups.items[0].present);
        assert_near(PLAYER->effects[kind], pickup_types[kind].seconds, 2 * TICK);
        stage_play(fmax(25, pickup_types[kind].seconds));
        assert_true(PLAYER->effects[kind] == 0);
        assert_true(stage.world->pickups.items[0].present);
    }
}

TEST(cocoa_heals) {
    start_duel_with(PICKUP_COCOA);
    hit_player(1);
    assert_int_equal(PLAYER->health, MAX_HEALTH - 2);
    assert_true(stage_play_until(EVENT_PICKUP, 25));
    assert_int_equal(PLAYER->health, MAX_HEALTH);
}

TEST(triple_throws_three_that_hurt_once) {
    start_duel_with(PICKUP_TRIPLE);
    throw_level(CHARGE_SECONDS);
    assert_int_equal(stage.counts[EVENT_BURST], 3);
    assert_int_equal(PLAYER->ammo, MAX_AMMO - 1);
    assert_int_equal(RIVAL->health, MAX_HEALTH - 2);
}

TEST(giant_hurts_more) {
    start_duel_with(PICKUP_GIANT);
    throw_level(CHARGE_SECONDS);
    assert_int_equal(RIVAL->health, MAX_HEALTH - 3);
}

TEST(a_shield_stops_all_but_full_throws) {
    start_duel_with(PICKUP_SHIELD);
    hit_player(0.5);
    assert_int_equal(stage.counts[EVENT_BLOCK], 1);
    hit_player(1);
    assert_int_equal(PLAYER->health, MAX_HEALTH - 1);
}

TEST(boots_are_faster) {
    start_duel_with(PICKUP_BOOTS);
    command->run = -1;
    stage_play(0.5);
    assert_near(PLAYER->velocity.x, -RUN_SPEED * 1.3, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_snowball_follows_the_previewed_arc),
        STAGE_TEST(no_snowball_passes_a_thin_wall),
        STAGE_TEST(a_hit_hurts_and_knocks_back_and_a_full_charge_does_more),
        STAGE_TEST(ducking_lets_a_level_throw_pass),
        STAGE_TEST(snowballs_knock_crates_about_and_burst_each_other),
        STAGE_TEST(ammo_runs_out_and_scooping_needs_a_stop),
        STAGE_TEST(a_fort_gives_cover_until_it_crumbles_from_the_top),
        STAGE_TEST(every_pickup_can_be_named_by_a_map_wears_off_and_comes_back),
        STAGE_TEST(cocoa_heals),
        STAGE_TEST(triple_throws_three_that_hurt_once),
        STAGE_TEST(giant_hurts_more),
        STAGE_TEST(a_shield_stops_all_but_full_throws),
        STAGE_TEST(boots_are_faster),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
