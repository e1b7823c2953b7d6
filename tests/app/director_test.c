#include "field.h"
#include "test.h"

#include "sim/throw.h"
#include "view/camera/director.h"

#include <string.h>

#define FRAME (2 * TICK)

static Map *map;
static World *world;
static Director director;
static DirectorFrame frame;
static Command commands[MAX_FIGHTERS];
// Over all frames since the start, in the first fighter's view.
static double largest_screen_step, largest_zoom;

static Vec2 on_screen(int fighter) {
    const Vec2 position = world->fighters[fighter].pose.position;
    const SidecamVec2 screen =
        sidecam_world_to_screen(director_view(&director, fighter), (SidecamVec2){position.x, position.y});
    return (Vec2){screen.x, screen.y};
}

static void play_for(double seconds) {
    for (int frames = (int)lround(seconds / FRAME); frames > 0; frames--) {
        const Vec2 before = on_screen(0);
        for (int tick = 0; tick < 2; tick++) {
            world_tick(world, commands);
            director_notice(&director, world);
        }
        director_update(&director, world, &frame);
        largest_screen_step = fmax(largest_screen_step, vec2_distance(before, on_screen(0)));
        largest_zoom = fmax(largest_zoom, director_view(&director, 0)->zoom);
    }
}

// The fighters stand 8 units apart, and the first `people` of them are played by people.
static void start(int fighters, int people) {
    Error error;
    map = map_load_text("field", FIELD_MAP, strlen(FIELD_MAP), &error);
    const MatchSetup setup = match_default_setup(fighters);
    world = world_new_match(map, &setup);
    frame = (DirectorFrame){.dt = FRAME,
                            .blend = 1,
                            .aspect = 16.0 / 9,
                            .settings = director_match_settings(),
                            .level = level_camera_new(map, &error),
                            .viewer_count = people};
    for (int i = 0; i < people; i++)
        frame.viewers[i] = (Viewer){i, i == 0};
    memset(commands, 0, sizeof commands);
    while (world->match.phase == PHASE_COUNTDOWN)
        world_tick(world, commands);
    // Clear of the forts and pickups that a bare map is given.
    for (int i = 0; i < fighters; i++)
        world_place_fighter(world, i, (Vec2){100 + 8.0 * i, FIELD_STANDING_Y});
    director_start(&director);
    director_update(&director, world, &frame);
    play_for(RESPAWN_SAFE_SECONDS);
    largest_screen_step = largest_zoom = 0;
}

static int finish(void **state) {
    (void)state;
    level_camera_free(frame.level);
    world_free(world);
    map_free(map);
    return 0;
}

static void throw_at(int thrower, int victim) {
    commands[thrower] = (Command){.scoop = true};
    play_for(SCOOP_SECONDS + 0.1);
    const Vec2 chest = vec2_add(world->fighters[victim].pose.position, (Vec2){0, 1});
    commands[thrower] = (Command){.charge = true, .aiming = true, .aim = chest};
    play_for(CHARGE_SECONDS + 0.1);
    commands[thrower].charge = false;
}

TEST(running_shows_more_ahead) {
    start(2, 1);
    commands[0].run = -1;
    play_for(3);
    const double with_lead = on_screen(0).x;
    frame.settings.comfort.motion = 0;
    play_for(3);
    assert_true(with_lead > 0 && with_lead > on_screen(0).x + 0.1);
}

TEST(aiming_draws_the_view_toward_the_cursor_and_back) {
    start(2, 1);
    frame.cursor = (Vec2){-0.9, 0};
    play_for(2);
    assert_near(on_screen(0).x, 0, 0.01);
    commands[0] = (Command){.charge = true, .aiming = true, .aim = {0, 30}};
    play_for(3);
    assert_between(on_screen(0).x, 0.2, 0.5);
    commands[0].charge = false;
    play_for(5);
    assert_near(on_screen(0).x, 0, 0.15);
}

TEST(two_who_part_get_a_split_screen_that_merges_again) {
    start(2, 2);
    SceneShot shots[DIRECTOR_MOST_VIEWS];
    const PixelRect window = {0, 0, 1280, 720};
    assert_int_equal(director_shots(&director, window, shots), 1);
    commands[0].run = -1;
    play_for(5);
    assert_int_equal(director_shots(&director, window, shots), 2);
    for (int i = 0; i < 2; i++) {
        assert_between(on_screen(i).x, i - 1, i);
        assert_true(shots[i].split_normal.x * on_screen(i).x > 0);
    }
    Box seen[DIRECTOR_MOST_VIEWS];
    assert_int_equal(director_seen(&director, seen), 2);
    assert_true(box_contains(seen[0], world->fighters[0].pose.position));
    assert_true(box_contains(seen[1], world->fighters[1].pose.position));
    commands[0].run = 1;
    play_for(5);
    commands[0].run = 0;
    play_for(2);
    assert_int_equal(director_shots(&director, window, shots), 1);
    assert_between(largest_screen_step, 0, 0.03);
}

TEST(on_a_split_screen_the_cursor_pulls_from_the_middle_of_its_half) {
    start(2, 2);
    world_place_fighter(world, 1, (Vec2){160, FIELD_STANDING_Y});
    play_for(4);
    const double before = on_screen(0).x;
    frame.cursor = (Vec2){-0.05, 0};
    commands[0].charge = true;
    play_for(3);
    assert_true(before < -0.3 && on_screen(0).x < before - 0.02);
}

TEST(three_people_all_stay_in_view) {
    start(4, 3);
    commands[0].run = -1;
    for (int step = 0; step < 40; step++) {
        play_for(0.1);
        for (int i = 0; i < 3; i++)
            assert_between(on_screen(i).x, -1, 1);
    }
    assert_between(director_view(&director, 0)->zoom, 0.3, 0.7);
}

static double movement_from_a_hit(void) {
    frame.settings.follow.law = SIDECAM_LAW_LERP;
    frame.settings.lerp.factor = 0;
    throw_at(1, 0);
    const double before = director_view(&director, 0)->centre.x;
    double movement = 0;
    for (int i = 0; i < 40; i++) {
        play_for(FRAME);
        movement = fmax(movement, before - director_view(&director, 0)->centre.x);
    }
    assert_int_equal(world->fighters[1].tally.hits, 1);
    return movement;
}

TEST(a_hit_kicks_the_view) {
    start(2, 1);
    assert_between(movement_from_a_hit(), 0.2, 1);
}

TEST(reduced_motion_has_no_kick) {
    start(2, 1);
    frame.settings.comfort.motion = 0;
    assert_near(movement_from_a_hit(), 0, 0);
}

TEST(the_winning_throw_is_shown_closely) {
    start(2, 1);
    for (int throws = 0; throws < 40 && world->match.phase == PHASE_FIGHT; throws++) {
        world_place_fighter(world, 1, (Vec2){108, FIELD_STANDING_Y});
        throw_at(0, 1);
        play_for(0.5);
    }
    const WinningThrow *winning = &world->match.winning_throw;
    assert_true(world->match.phase == PHASE_ROUND_OVER && winning->happened);
    play_for(1.5);
    assert_near(director_view(&director, 0)->centre.x, (winning->from.x + winning->to.x) / 2, 0.1);
    assert_true(largest_zoom > 1.3);
    play_for(ROUND_OVER_SECONDS);
    assert_near(director_view(&director, 0)->zoom, 1, 1e-6);
    assert_near(on_screen(0).x, 0, 0.15);
}

#define MATCH_TEST(name) cmocka_unit_test_teardown(name, finish)

int main(void) {
    const struct CMUnitTest tests[] = {
        MATCH_TEST(running_shows_more_ahead),
        MATCH_TEST(aiming_draws_the_view_toward_the_cursor_and_back),
        MATCH_TEST(two_who_part_get_a_split_screen_that_merges_again),
        MATCH_TEST(on_a_split_screen_the_cursor_pulls_from_the_middle_of_its_half),
        MATCH_TEST(three_people_all_stay_in_view),
        MATCH_TEST(a_hit_kicks_the_view),
        MATCH_TEST(reduced_motion_has_no_kick),
        MATCH_TEST(the_winning_throw_is_shown_closely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
