// Checks each recipe of docs/cookbook.md for what it promises. One with no check of its own must at least
// change the view, or draw something.
#include "cookbook.h"

#include "core/memory.h"

#include <string.h>

static SidecamVec2 on_screen(const Rig *rig, SidecamVec2 point) {
    return sidecam_world_to_screen(&rig->camera.view, point);
}

static double height_on_screen(const Rig *rig) {
    return on_screen(rig, rig->input.target.position).y;
}

static void clears_the_hud(Rig *rig) {
    rig->input.target.size = (SidecamVec2){1, 2};
    for (int frame = 0; frame < 300; frame++) {
        recipe_run(rig, FRAME, 0, 40 * sin(frame * 0.05));
        assert_between(height_on_screen(rig) + 1.0 / 9, -1, 0.6 + 1e-9);
    }
}

static void keeps_its_width(Rig *rig) {
    sidecam_set_aspect(&rig->camera, 0.5);
    const SidecamView view = recipe_step(rig);
    assert_near(view.width, 24, 1e-9);
    assert_near(view.height, 48, 1e-9);
}

static void shows_more_above(Rig *rig) {
    recipe_step(rig);
    assert_near(height_on_screen(rig), -1.0 / 3, 1e-9);
}

static void cuts_where_it_would_travel(Rig *rig) {
    recipe_step(rig);
    rig->input.target.position.x = 200;
    assert_between(recipe_run(rig, 0.25, 0, 0).centre.x, 50, 150);
    game.just_happened = true;
    assert_near(recipe_step(rig).centre.x, 200, 0);
}

static void stops_sharply(Rig *rig) {
    const double before = recipe_run(rig, 2, 0, -25).centre.y;
    game.dead = true;
    assert_between(before - recipe_run(rig, 1, 0, -25).centre.y, 0, 1);
}

static void turns_with_the_facing(Rig *rig) {
    game.faces_left = true;
    assert_near(recipe_step(rig).centre.x, -5, 0);
    recipe_run(rig, 0.2, 15, 0);
    assert_near(recipe_run(rig, 3, 0, 0).centre.x, -5, 0);
    game.faces_left = false;
    assert_between(recipe_run(rig, 3, 0, 0).centre.x, 4, 8);
}

static void peeks_and_returns(Rig *rig) {
    recipe_step(rig);
    for (int stick = -1; stick <= 1; stick++) {
        game.right_stick.y = stick;
        recipe_run(rig, 0.5, 0, 0);
        assert_near(height_on_screen(rig), -5.0 * stick / 9, 1e-9);
    }
}

static void looks_along_falls_and_climbs(Rig *rig) {
    rig_watch(rig);
    rig->input.target.airborne = true;
    recipe_run(rig, 0.4, 0, 10);
    recipe_run(rig, 0.4, 0, -10);
    assert_near(rig->longest_step, 0, 1e-9);
    Rig climber = *rig;
    recipe_run(rig, 3, 0, -20);
    assert_between(height_on_screen(rig), 0, 1);
    recipe_run(&climber, 4, 0, 8);
    assert_between(height_on_screen(&climber), -1, 0);
}

static void goes_round_the_corner(Rig *rig) {
    const SidecamVec2 cave[] = {{-10, -3}, {90, -3}, {90, 70}, {50, 70}, {50, 20}, {-10, 20}};
    for (int frame = 0; frame < 780; frame++) {
        const SidecamView view = recipe_run(rig, FRAME, frame < 420 ? 10 : 0, frame < 420 ? 0 : 10);
        assert_false(shows_outside_path(&view, (SidecamPath){cave, COUNT_OF(cave)}));
        assert_between(height_on_screen(rig), -1, 1);
    }
}

static void rests_on_the_path(Rig *rig) {
    const SidecamVec2 path[] = {{0, 2}, {20, 2}, {30, 4}, {40, 9}};
    recipe_run(rig, 3.5, 10, 1);
    const SidecamView view = recipe_run(rig, 4, 0, 0);
    assert_near(distance_to_path((SidecamPath){path, COUNT_OF(path)}, view.centre), 0, 0.05);
    assert_between(height_on_screen(rig), -1, 1);
    recipe_run(rig, 4, 0, 10);
    assert_near(distance_to_path((SidecamPath){path, COUNT_OF(path)}, CENTRE(*rig)), 0, 0.05);
}

static void changes_room_on_landing(Rig *rig) {
    rig->input.target.position.y = 17;
    rig_watch(rig);
    rig->input.target.airborne = true;
    recipe_run(rig, 0.5, 0, 10);
    assert_near(rig->longest_step, 0, 0);
    Rig launched = *rig;
    assert_near(recipe_run(&launched, 1, 0, 8).centre.y, 27, 1e-9);
    rig->input.target.airborne = false;
    assert_near(recipe_run(rig, 1, 0, 0).centre.y, 27, 1e-9);
}

static void reports_the_room(Rig *rig) {
    rig->input.target.position = (SidecamVec2){30, 20};
    for (int frame = 0; frame < 60 && !game.player_frozen; frame++)
        recipe_run(rig, FRAME, 10, 0);
    assert_true(game.rooms_loaded == 1 && game.column == 1 && game.row == 1);
    recipe_run(rig, 0.5, 0, 0);
    assert_true(game.player_frozen && game.wakings == 0);
    assert_near(recipe_run(rig, 0.2, 0, 0).centre.x, 48, 1e-9);
    assert_true(!game.player_frozen && game.wakings == 1);
    rig->input.target.position.x = 100;
    sidecam_snap(&rig->camera);
    assert_int_equal(recipe_run(rig, 1, 0, 0).room.column, 3);
    assert_int_equal(game.rooms_loaded, 1);
}

static void eases_into_a_tighter_view(Rig *rig) {
    assert_near(recipe_run(rig, 0.5, 5.9, 0).centre.x, 0, 0.2);
    recipe_run(rig, 0.1, 2, 0);
    assert_between(recipe_run(rig, 1, 0, 0).centre.x, 1, 2.2);
    assert_near(recipe_run(rig, 1.1, 0, 0).centre.x, rig->input.target.position.x, 0.05);
    const SidecamView view = recipe_run(rig, 2, 10, 0);
    assert_near(rig->input.target.position.x - view.centre.x, 1, 0.05);
}

static void frames_everyone_or_the_heaviest(Rig *rig) {
    rig->input.target.position.x = -15;
    recipe_run(rig, 3, 0, 0);
    assert_between(on_screen(rig, rig->input.target.position).x, -1, 0);
    assert_between(rig->camera.view.zoom, 0.4, 0.99);
    recipe_run(rig, 20, -15, 0);
    assert_between(on_screen(rig, rig->input.target.position).x, -1, 1);
    assert_near(rig->camera.view.zoom, 0.4, 1e-3);
}

static void stays_in_the_room(Rig *rig) {
    rig->input.target.position.x = -10;
    recipe_step(rig);
    game.just_happened = true;
    const SidecamView view = recipe_run(rig, 1.5, 0, 0);
    assert_near(distance_between(view.centre, (SidecamVec2){-16, boss.y}), 0, 1e-9);
}

static void sets_off_at_full_speed(Rig *rig) {
    rig_watch(rig);
    game.just_happened = true;
    const double first_step = distance_between(recipe_step(rig).centre, (SidecamVec2){0, 0});
    assert_near(distance_between(recipe_run(rig, 0.3, 0, 0).centre, boss), 0, 1e-9);
    assert_near(first_step, rig->longest_step, 1e-9);
}

static void looks_in_turn(Rig *rig) {
    recipe_step(rig);
    game.just_happened = true;
    assert_near(distance_between(recipe_run(rig, 1.25, 0, 0).centre, lever), 0, 1e-9);
    assert_true(game.player_frozen && game.doors_opened == 0);
    assert_near(distance_between(recipe_run(rig, 1.5, 0, 0).centre, door), 0, 1e-9);
    assert_true(game.doors_opened == 1 && game.wakings == 0);
    recipe_run(rig, 1, 0, 0);
    assert_true(game.player_frozen && game.wakings == 1);
    assert_near(recipe_run(rig, 1, 0, 0).centre.x, 0, 1e-9);
    assert_true(!game.player_frozen && game.doors_opened == 1 && game.wakings == 1);
}

// The furthest that an unzoomed view gets from the origin on each axis.
static SidecamVec2 reach_over(Rig *rig, double seconds) {
    SidecamVec2 reach = {0, 0};
    for (int frame = 0; frame < seconds / FRAME; frame++) {
        const SidecamView view = recipe_step(rig);
        assert_near(view.zoom, 1, 1e-9);
        reach = (SidecamVec2){fmax(reach.x, fabs(view.centre.x)), fmax(reach.y, fabs(view.centre.y))};
    }
    return reach;
}

static void shakes_up_and_down_briefly(Rig *rig) {
    recipe_step(rig);
    game.just_happened = true;
    const SidecamVec2 reach = reach_over(rig, 0.4);
    assert_near(reach.x, 0, 1e-9);
    assert_between(reach.y, 0.5, 1.5);
    assert_near(reach_over(rig, 1).y, 0, 1e-9);
}

static void keeps_rumbling(Rig *rig) {
    recipe_step(rig);
    const double most = 0.4 * 0.8 * sidecam_falloff(&rig->camera, boss);
    assert_between(most, 0.03, 0.32);
    for (int i = 0; i < 3; i++)
        assert_between(reach_over(rig, 3).x, most / 2, most * 1.05);
}

static void passes_the_bounds(Rig *rig) {
    sidecam_shake(&rig->camera, 1);
    const SidecamVec2 reach = reach_over(rig, 1);
    assert_between(reach.x, 0.2, 0.8);
    assert_between(reach.y, 0.2, 0.8);
}

static void sets_off_early_and_gently(Rig *rig) {
    enum { START = 120, LENGTH = 360 };
    static SidecamVec2 positions[LENGTH];
    for (int frame = 0; frame < LENGTH; frame++)
        positions[frame].x = 25 * FRAME * fmin(fmax(frame - START, 0), 60);
    game.replay = positions;
    game.replay_length = LENGTH;
    Rig live = rig_new("");
    rig_watch(&live);
    rig_watch(rig);
    for (game.replay_frame = 0; game.replay_frame < LENGTH; game.replay_frame++) {
        live.input.target.position = positions[game.replay_frame];
        rig_step(&live, FRAME);
        const SidecamView view = recipe_step(rig);
        if (game.replay_frame == START)
            assert_between(view.centre.x, 0.05, 3.5);
    }
    assert_between(rig->sharpest_turn, 0, 0.8 * live.sharpest_turn);
}

// `plain` has the default view, and the recipe's is 720 high with y down.
static void assert_same_on_screen(Rig *rig, Rig plain) {
    for (int frame = 0; frame < 300; frame++) {
        const double vx = 12 * sin(frame * 0.02), vy = 20 * sin(frame * 0.05);
        rig_run(&plain, FRAME, vx, vy);
        assert_near(recipe_run(rig, FRAME, 40 * vx, -40 * vy).height, 720, 1e-9);
        assert_near(distance_between(on_screen(rig, rig->input.target.position),
                                     on_screen(&plain, plain.input.target.position)),
                    0, 1e-6);
    }
}

static void converts_the_settings(Rig *rig) {
    assert_same_on_screen(rig, rig_new("offset.y=2"));
}

static void converts_all_but_its_own_values(Rig *rig) {
    assert_same_on_screen(rig, rig_new("focus.distance=5"));
}

static void is_on_pixels_without_flicker(Rig *rig) {
    sidecam_set_aspect(&rig->camera, 321.0 / 180);
    recipe_run(rig, 8, 83, 0);
    double last_place = 0;
    int moves = 0;
    for (int frame = 0; frame < 120; frame++) {
        const SidecamView view = recipe_run(rig, FRAME, 83, 0);
        const SidecamVec2 corner = sidecam_visible(&view, 0).min;
        assert_near(fabs(remainder(corner.x, 1)) + fabs(remainder(corner.y, 1)), 0, 1e-9);
        const double place = floor(rig->input.target.position.x) - round(corner.x);
        moves += frame > 0 && place != last_place;
        last_place = place;
    }
    assert_in_range(moves, 0, 1);
}

static void scrolls_between_pixels_and_fills_the_window(Rig *rig) {
    Rig unsnapped = *rig;
    rig_set(rig, "pixels.per_unit=1");
    for (int frame = 0; frame < 600; frame++) {
        const double vx = 90 * sin(frame * 0.02), vy = 70 * sin(frame * 0.03);
        // The recipe draws the last update's view.
        const SidecamVec2 snapped = CENTRE(*rig), exact = CENTRE(unsnapped);
        recipe_run(rig, FRAME, vx, vy);
        rig_run(&unsnapped, FRAME, vx, vy);
        const SidecamVec2 shown = {snapped.x - 2 - game.picture.x / 6, snapped.y - 2 - game.picture.y / 6};
        assert_near(distance_between(shown, exact), 0, 1e-9);
        assert_between(game.picture.x, -24, 0);
        assert_between(game.picture.y, -24, 0);
    }
}

static void projects_for_vulkan(Rig *rig) {
    recipe_run(rig, 0.1, 0, 0);
    const float *m = game.matrix;
    const double x = 16, y = 9, w = m[3] * x + m[7] * y + m[15]; // the top right corner
    assert_near((m[0] * x + m[4] * y + m[12]) / w, 1, 1e-5);
    assert_near((m[1] * x + m[5] * y + m[13]) / w, -1, 1e-5);
    assert_between((m[2] * x + m[6] * y + m[14]) / w, 0, 1);
}

static void has_an_effect(Rig *rig) {
    Rig plain = rig_new("");
    bool differs = false;
    game.right_stick.y = 1;
    for (int frame = 0; frame < 500; frame++) {
        const double height = frame < 200 ? 4 * fabs(sin(frame * 0.05)) : 2;
        rig->input.target = plain.input.target = (SidecamTarget){
            .position = {(fmin(frame, 240) - fmax(0, frame - 400)) / 6, height}, .airborne = frame < 200};
        game.just_happened = frame == 100;
        if (frame == 10) {
            sidecam_shake(&plain.camera, 0.5);
            sidecam_shake(&rig->camera, 0.5);
        }
        const SidecamView expected = rig_step(&plain, FRAME), view = recipe_step(rig);
        differs |=
            distance_between(view.centre, expected.centre) + fabs(view.height - expected.height) > 0.05;
    }
    assert_true(differs || game.drew);
}

typedef struct {
    const char *title;
    void (*check)(Rig *rig);
    const char *settings; // of the game that the recipe is added to
} Promise;

static const Promise PROMISES[] = {
    {"Keep the player clear of the HUD", clears_the_hud, ""},
    {"A narrow window", keeps_its_width, ""},
    {"Show more above the player", shows_more_above, "view.y_down=1"},
    {"Respawn without travelling", cuts_where_it_would_travel, ""},
    {"Stop when the player dies", stops_sharply, ""},
    {"Look the way that the player faces", turns_with_the_facing, ""},
    {"Peek up and down", peeks_and_returns, "view.y_down=1"},
    {"Look down a long fall, and up a long climb", looks_along_falls_and_climbs, ""},
    {"A level that is not a rectangle", goes_round_the_corner, ""},
    {"Rooms that ignore jumps", changes_room_on_landing, ""},
    {"Act on a change of room", reports_the_room, "rooms.width=32 rooms.height=18"},
    {"A region with its own feel", eases_into_a_tighter_view, ""},
    {"Stay on a path", rests_on_the_path, ""},
    {"Everyone on one screen", frames_everyone_or_the_heaviest, ""},
    {"A look that stays in the room", stays_in_the_room, "rooms.width=64"},
    {"A whip pan", sets_off_at_full_speed, ""},
    {"Several looks in turn", looks_in_turn, ""},
    {"A heavy landing", shakes_up_and_down_briefly, ""},
    {"A steady rumble", keeps_rumbling, ""},
    {"Shake in a level that only just fits", passes_the_bounds,
     "bounds.left=-16 bounds.right=16 bounds.bottom=-9 bounds.top=9"},
    {"A replay that knows what is coming", sets_off_early_and_gently, ""},
    {"Your own units", converts_the_settings, "offset.y=2"},
    {"A profile in your own units", converts_all_but_its_own_values, ""},
    {"Pixel art", is_on_pixels_without_flicker, ""},
    {"Pixel art that scrolls smoothly", scrolls_between_pixels_and_fills_the_window,
     "view.height=180 view.y_down=1"},
    {"Vulkan, Direct3D, Metal or WebGPU", projects_for_vulkan, ""},
};

static void keeps_its_promise(void **state) {
    const Promise *promise = *state;
    Rig rig = recipe_start(promise->title, promise->settings);
    promise->check(&rig);
}

static bool is_listed(const Promise *promises, size_t count, const char *title) {
    for (size_t i = 0; i < count; i++)
        if (strcmp(promises[i].title, title) == 0)
            return true;
    return false;
}

int main(void) {
    size_t count = COUNT_OF(PROMISES);
    Promise promises[count + recipe_count()];
    memcpy(promises, PROMISES, sizeof PROMISES);
    for (size_t i = 0; i < recipe_count(); i++)
        if (!is_listed(promises, count, recipe_title(i)))
            promises[count++] = (Promise){recipe_title(i), has_an_effect, ""};
    struct CMUnitTest tests[count];
    for (size_t i = 0; i < count; i++)
        tests[i] = (struct CMUnitTest){
            .name = promises[i].title, .test_func = keeps_its_promise, .initial_state = &promises[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
