// Each block of the 0.1 cookbook still does what its heading says. No check depends on a law's exact path.
#include "test.h"

#include <math.h>
#include <sidecam/profile.h>
#include <string.h>

// What the recipes call the game's own things.
static const SidecamVec2 boss = {25, 6}, mouse = {1200, 100}, window = {1280, 720}, right_stick = {0, 1};
static const bool middle_button = false;
static const double wheel_notches = 0;
static Sidecam second;
static const Sidecam *const second_camera = &second;
static bool just_happened;

static SidecamView halves[2];
static SidecamVec2 divider_normal, layer_shift;
static SidecamBox layer_visible;

static void draw_world(SidecamView view) {
    halves[0] = halves[1] = view;
}

static void draw_world_beyond_line(SidecamView view, SidecamVec2 point, SidecamVec2 normal) {
    assert_between(point.x, -1, 1);
    halves[1] = view;
    divider_normal = normal;
}

static void draw_layer(SidecamVec2 shift, SidecamBox visible) {
    layer_shift = shift;
    layer_visible = visible;
}

static void apply_profile(Sidecam *camera, const char *profile) {
    SidecamSettings settings = camera->settings;
    SidecamProfileError error;
    if (!sidecam_profile_parse(&settings, profile, strlen(profile), &error))
        fail_msg("%s: %s", profile, error.cause);
    assert_null(sidecam_configure(camera, &settings));
}

#define RECIPE(name)                                                                                         \
    static void name(Sidecam *camera __attribute__((unused)), SidecamInput *input __attribute__((unused)))
#define PROFILE(name, text)                                                                                  \
    RECIPE(name) {                                                                                           \
        apply_profile(camera, text);                                                                         \
    }
#include "0.1/cookbook.h"

RECIPE(plain) {
}

// Ten seconds of play. Whatever just happens does so at EVENT.
enum { RATE = 60, EVENT = 5 * RATE, LAST = 10 * RATE };
static SidecamView views[LAST + 1];
static SidecamTarget targets[LAST + 1];

typedef SidecamTarget (*Motion)(double t);

static SidecamTarget at(double x, double y) {
    return (SidecamTarget){.position = {x, y}};
}

static SidecamTarget stands(double t) {
    (void)t;
    return at(0, 0);
}

static SidecamTarget walks_to_22(double t) {
    return at(fmin(10 * t, 22), 2);
}

static SidecamTarget runs(double t) {
    return at(15 * t, 0);
}

static SidecamTarget runs_and_returns(double t) {
    return at(10 * fmin(t, 5) - 10 * fmin(fmax(t - 5, 0), 0.9), 1.4 * fmin(t, 5));
}

static SidecamTarget hops(double t) {
    const double height = fmax(0, 4 * sin(3 * t));
    return (SidecamTarget){.position = {0, height}, .airborne = height > 0};
}

static SidecamTarget teleports(double t) {
    return at(t < 5 ? 0 : 500, 0);
}

static SidecamTarget is_rebased(double t) {
    return at(t < 5 ? 0 : -1000, 0);
}

static void play(void (*recipe)(Sidecam *, SidecamInput *), Motion motion) {
    Sidecam camera = second = sidecam_new();
    for (int frame = 0; frame <= LAST; frame++) {
        SidecamInput input = {.dt = 1.0 / RATE, .target = motion((double)frame / RATE)};
        targets[frame] = input.target;
        just_happened = frame == EVENT;
        sidecam_update(&second, (SidecamInput){.dt = input.dt});
        recipe(&camera, &input);
        views[frame] = sidecam_update(&camera, input);
        assert_null(views[frame].refused);
    }
}

static double ahead(int frame) {
    return views[frame].centre.x - targets[frame].position.x;
}

static double distance(int frame, SidecamVec2 point) {
    return hypot(views[frame].centre.x - point.x, views[frame].centre.y - point.y);
}

static void assert_shows(const SidecamView *view, SidecamVec2 point) {
    const SidecamVec2 screen = sidecam_world_to_screen(view, point);
    assert_between(fmax(fabs(screen.x), fabs(screen.y)), 0, 1.001);
}

// Following may rest anywhere that leaves the point in the default dead zone.
static void assert_rests_on(SidecamVec2 point) {
    assert_near(point.x - views[LAST].centre.x, 0, 3.6);
    assert_between(point.y - views[LAST].centre.y, -2.1, 6.1);
}

static void assert_inside(int from_frame, SidecamBox box) {
    for (int frame = from_frame; frame <= LAST; frame++) {
        const SidecamBox seen = sidecam_visible(&views[frame], 0);
        assert_between(fmin(seen.min.x - box.min.x, seen.min.y - box.min.y), -0.01, INFINITY);
        assert_between(fmin(box.max.x - seen.max.x, box.max.y - seen.max.y), -0.01, INFINITY);
    }
}

static double step_before(int frame) {
    return distance(frame, views[frame - 1].centre);
}

TEST(following) {
    play(plain, runs);
    const double starting = ahead(RATE / 2), running = ahead(LAST);
    play(tighter_or_lazier, runs);
    assert_true(ahead(RATE / 2) > starting);
    play(look_ahead_while_running, runs);
    assert_between(ahead(LAST) - running, 4, 12);
    play(show_more_in_front_of_the_player, runs);
    assert_between(ahead(LAST) - running, 3, 10);

    play(keep_a_tall_body_on_screen, hops);
    for (int frame = 0; frame <= LAST; frame++)
        for (int end = -8; end <= 8; end += 16)
            assert_shows(&views[frame], (SidecamVec2){0, targets[frame].position.y + end});
    play(look_toward_the_mouse, stands);
    assert_true(views[LAST].centre.x > 3);
    assert_shows(&views[LAST], (SidecamVec2){0, 0});
    play(follow_any_point_with_the_player_still_in_view, stands);
    assert_rests_on((SidecamVec2){12.5, 6});
    assert_shows(&views[LAST], (SidecamVec2){0, 0});
    play(follow_something_else, stands);
    assert_rests_on(boss);
    play(respawn_without_travelling, teleports);
    assert_near(ahead(EVENT), 0, 1e-6);
    play(drift_back_to_the_centre, walks_to_22);
    assert_near(ahead(LAST), 0, 0.2);
}

TEST(axes) {
    play(ignore_jumps, hops);
    for (int frame = 1; frame <= LAST; frame++)
        assert_near(step_before(frame), 0, 1e-6);
    play(a_corridor_with_no_going_back, runs_and_returns);
    assert_true(views[LAST].centre.x > 40);
    for (int frame = 1; frame <= LAST; frame++) {
        assert_between(views[frame].centre.x - views[frame - 1].centre.x, -1e-9, 1);
        assert_near(views[frame].centre.y, views[0].centre.y, 1e-9);
    }
    play(a_chase, stands);
    assert_near(step_before(LAST) * RATE, 6, 0.01);
}

TEST(the_level) {
    play(show_nothing_outside_the_level, runs);
    assert_inside(0, (SidecamBox){{-10, -3}, {200, INFINITY}});
    play(a_level_that_is_not_a_rectangle, walks_to_22);
    assert_inside(0, (SidecamBox){{-10, -3}, {90, 20}});
    play(screen_by_screen, walks_to_22);
    assert_near(distance(LAST, (SidecamVec2){16, 9}), 0, 1e-3);
    play(screen_by_screen, runs_and_returns);
    assert_near(distance(LAST, (SidecamVec2){48, 9}), 0, 1e-3);
    play(a_boss_room, walks_to_22);
    assert_inside(EVENT, (SidecamBox){{10, -2}, {55, 24}});
    assert_near(views[LAST].zoom, 0.8, 0.01);

    play(plain, walks_to_22);
    const double from_statue = distance(LAST, (SidecamVec2){20, 7});
    play(draw_the_eye_to_a_landmark, walks_to_22);
    assert_true(distance(LAST, (SidecamVec2){20, 7}) < from_statue - 1);
    play(stay_on_a_path, walks_to_22);
    assert_between(views[LAST].centre.x, 18, 26);
    assert_near(views[LAST].centre.y, 2 + fmax(0, views[LAST].centre.x - 20) / 5, 0.2);
}

TEST(several_players) {
    play(everyone_on_one_screen, stands);
    assert_shows(&views[LAST], (SidecamVec2){0, 0});
    assert_true(views[LAST].centre.x > 3);
    play(a_split_screen_that_merges, stands);
    assert_near(halves[0].centre.x, halves[1].centre.x, 0);
    play(a_split_screen_that_merges, runs);
    assert_shows(&halves[0], targets[LAST].position);
    assert_shows(&halves[1], (SidecamVec2){0, 0});
    assert_true(divider_normal.x < 0);
}

TEST(direction) {
    play(zoom, walks_to_22);
    assert_near(views[LAST].height, 9, 0.01);
    play(zoom_out_with_speed, runs);
    assert_near(views[LAST].zoom, 0.7, 0.02);
    play(look_at_a_door_and_come_back, stands);
    assert_near(distance(EVENT + 2 * RATE, boss), 0, 0.01);
    assert_rests_on((SidecamVec2){0, 0});
    play(a_shot_for_as_long_as_you_like, runs);
    for (int frame = 0; frame <= LAST; frame += RATE)
        assert_near(distance(frame, boss) + fabs(views[frame].zoom - 2), 0, 1e-6);

    play(an_explosion_and_a_recoil, walks_to_22);
    double furthest = 0;
    for (int frame = EVENT; frame < EVENT + RATE; frame++)
        furthest = fmax(furthest, distance(frame, views[EVENT - 1].centre));
    assert_between(furthest, 0.1, 2);
    assert_near(distance(LAST, views[EVENT - 1].centre), 0, 0.01);
    play(let_the_player_look_around, stands);
    assert_near((views[LAST].centre.y - views[LAST - 1].centre.y) * RATE, 24, 0.5);
    play(hand_the_view_to_your_own_code, runs);
    assert_near(distance(LAST, boss), 0, 1e-6);
}

RECIPE(calm_with_lead_and_shake) {
    reduced_motion(camera, input);
    look_ahead_while_running(camera, input);
    an_explosion_and_a_recoil(camera, input);
}

TEST(conventions) {
    play(pixels_with_y_down, runs);
    assert_true(views[LAST].y_down && views[LAST].height == 180 && views[LAST].centre.x > 100);
    for (int frame = 0; frame <= LAST; frame++) {
        assert_near(views[frame].centre.x, round(views[frame].centre.x), 0);
        assert_between(views[frame].remainder.x, -1.2, 1.2); // wider than in 0.1: see the changelog
    }
    play(parallax_in_a_2d_game, walks_to_22);
    assert_between(layer_shift.x / views[LAST].centre.x, 0.1, 0.9);
    assert_near(layer_visible.max.x - layer_visible.min.x, 32, 1e-6);
    play(a_floating_origin, is_rebased);
    for (int frame = 0; frame <= LAST; frame++)
        assert_near(ahead(frame), 0, 1e-6);

    play(plain, walks_to_22);
    const SidecamVec2 running = views[2 * RATE].centre, resting = views[EVENT + 5].centre;
    play(calm_with_lead_and_shake, walks_to_22);
    assert_near(distance(2 * RATE, running) + distance(EVENT + 5, resting), 0, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(following), cmocka_unit_test(axes),
                                       cmocka_unit_test(the_level), cmocka_unit_test(several_players),
                                       cmocka_unit_test(direction), cmocka_unit_test(conventions)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
