// The HUD alone, over a plain background.
#include "../app/field.h"
#include "screen.h"
#include "test.h"

#include "ui/ui.h"
#include "view/hud/parts.h"
#include "view/model/team_colors.h"

#include <string.h>

#define VIEW_HEIGHT 18.0
#define HALF_WIDTH 16.0

static Map *map;
static World *world;

static int open_all(void **state) {
    Error error;
    screen_open(state);
    ui_open(renderer);
    map = map_load_text("field", FIELD_MAP, strlen(FIELD_MAP), &error);
    const MatchSetup setup = match_default_setup(2);
    world = world_new_match(map, &setup);
    world_place_fighter(world, 0, (Vec2){0, 0});
    return 0;
}

static int close_all(void **state) {
    world_free(world);
    map_free(map);
    ui_close();
    return screen_close(state);
}

static SidecamView view_at(double x, double y) {
    return (SidecamView){
        .centre = {x, y}, .width = 2 * HALF_WIDTH, .height = VIEW_HEIGHT, .distance = 25, .depth = 100};
}

static void begin(void) {
    screen_begin(QUALITY_LOW);
    ui_begin(&(Input){.width = WIDTH, .height = HEIGHT, .scale = 1}, 0);
}

// A marker is the only thing that shows a face.
static bool marks_second_fighter(double x, const SceneShot *shots, int count) {
    world_place_fighter(world, 1, (Vec2){x, 0});
    begin();
    hud_draw_marks(&(MatchHud){0}, world, 1, shots, count);
    ui_end();
    const Picture picture = screen_end();
    return picture_count(&picture, skin_color(1), 8) > 0;
}

TEST(a_marker_shows_only_a_fighter_who_is_wholly_out_of_sight) {
    const SidecamView view = view_at(0, 0);
    const SceneShot shot = {.view = &view, .viewport = WHOLE_SCREEN};
    assert_false(marks_second_fighter(HALF_WIDTH + 0.25 * FIGHTER_WIDTH, &shot, 1));
    assert_true(marks_second_fighter(HALF_WIDTH + FIGHTER_WIDTH, &shot, 1));
}

TEST(a_fighter_on_the_other_side_of_a_split_needs_no_marker) {
    const SidecamView views[] = {view_at(8, 0), view_at(100, 0)};
    const SceneShot shots[] = {{.view = &views[0], .viewport = WHOLE_SCREEN, .split_normal = {-1, 0}},
                               {.view = &views[1], .viewport = WHOLE_SCREEN, .split_normal = {1, 0}}};
    assert_false(marks_second_fighter(108, shots, 2));
    assert_true(marks_second_fighter(92, shots, 2));
}

static int count_white_of_hint(double camera_y) {
    const SidecamView view = view_at(0, camera_y);
    begin();
    hud_draw_keys(WHOLE_SCREEN, &(KeyHint){"Space", "jump"}, 1, world,
                  &(SceneShot){.view = &view, .viewport = WHOLE_SCREEN}, 1);
    ui_end();
    const Picture picture = screen_end();
    return picture_count(&picture, UI_WHITE, 100);
}

TEST(key_hints_fade_over_a_fighter) {
    assert_true(count_white_of_hint(0) > 100);
    assert_int_equal(count_white_of_hint(VIEW_HEIGHT / 2 - 1.5), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_marker_shows_only_a_fighter_who_is_wholly_out_of_sight),
        cmocka_unit_test(a_fighter_on_the_other_side_of_a_split_needs_no_marker),
        cmocka_unit_test(key_hints_fade_over_a_fighter),
    };
    return cmocka_run_group_tests(tests, open_all, close_all);
}
