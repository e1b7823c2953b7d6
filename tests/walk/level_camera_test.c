#include "test.h"
#include "view/camera/level_camera.h"

#include <stdio.h>
#include <string.h>

#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
// From x 40 to 80, at every height.
#define AREA_START(kind) "<object type='" kind "' x='40' width='40' height='100'><properties>"
#define AREA(kind, properties) AREA_START(kind) properties "</properties></object>"

static struct {
    Map *map;
    LevelCamera *level;
    Error error;
    Sidecam camera;
    SidecamSettings settings; // the user's
} scene;

// The map is 200 by 100, with a pixel to a unit.
static bool open_level(const char *objects) {
    char text[2048];
    snprintf(
        text, sizeof text,
        "<map width='200' height='100' tilewidth='1' tileheight='1'>\n<objectgroup>%s</objectgroup></map>",
        objects);
    level_camera_free(scene.level);
    map_free(scene.map);
    scene.map = map_load_text("level.tmx", text, strlen(text), &scene.error);
    assert_non_null(scene.map);
    scene.level = level_camera_new(scene.map, &scene.error);
    scene.camera = sidecam_new();
    scene.settings = scene.camera.settings;
    return scene.level;
}

static SidecamView stand_at(double x, double y) {
    SidecamView view = {0};
    for (int frame = 0; frame < 600; frame++) {
        SidecamInput input = {.dt = 1.0 / 60, .target.position = {x, y}};
        SidecamSettings settings = scene.settings;
        level_camera_direct(scene.level, &scene.camera, &settings, &input);
        assert_null(sidecam_configure(&scene.camera, &settings));
        view = sidecam_update(&scene.camera, input);
        assert_null(view.refused);
    }
    return view;
}

TEST(with_no_bounds_the_view_keeps_to_the_map_but_for_its_top) {
    assert_true(open_level(""));
    const SidecamView corner = stand_at(1, 1);
    assert_near(corner.centre.x, 16, 0.1);
    assert_near(corner.centre.y, 9, 0.1);
    assert_between(stand_at(100, 150).centre.y, 140, 160);
}

TEST(the_users_own_bounds_outrank_the_maps) {
    assert_true(open_level(""));
    scene.settings.bounds.left = -50;
    assert_near(stand_at(1, 50).centre.x, 1, 1e-9);
    scene.settings.bounds.left = 300;
    assert_near(stand_at(1, 50).centre.x, 316, 0.1);
}

TEST(of_several_bounds_those_around_the_target_hold) {
    assert_true(
        open_level(AREA("bounds", "") "<object type='bounds' x='100'>"
                                      "<polygon points='0,0 100,0 100,100 50,100 50,50 0,50'/></object>"));
    assert_near(stand_at(101, 51).centre.y, 59, 0.1);
    assert_near(stand_at(90, 75).centre.x, 116, 0.1);
    assert_near(stand_at(79, 75).centre.x, 64, 0.1);
}

TEST(regions_cues_and_rails_reach_the_camera) {
    assert_true(open_level(AREA("region", PROPERTY("zoom", "0.5") PROPERTY("anchor_x", "true"))));
    assert_near(stand_at(50, 50).height, 36, 1e-6);
    assert_near(stand_at(50, 50).centre.x, 60, 1e-6);

    assert_true(open_level("<object type='cue' x='30' y='30' width='40' height='40'><ellipse/></object>"));
    assert_near(stand_at(44, 50).centre.x, 47, 1e-6);

    assert_true(open_level("<object type='rail' x='30' y='50'><polyline points='0,0 40,0'/></object>"));
    assert_near(stand_at(50, 46).centre.y, 50, 1e-6);
    assert_between(stand_at(50, 20).centre.y, 14, 26);
}

TEST(a_trigger_overrides_settings_only_while_the_target_is_inside) {
    assert_true(
        open_level(AREA("camera_trigger", PROPERTY("Axis.Y", "Locked") PROPERTY("platform.snap", "true")
                                              PROPERTY("comfort.motion", "0.8"))));
    scene.settings.comfort.motion = 0.5;
    stand_at(50, 50);
    assert_int_equal(scene.camera.settings.axis.y, SIDECAM_AXIS_LOCKED);
    assert_true(scene.camera.settings.platform.snap);
    assert_near(scene.camera.settings.comfort.motion, 0.5, 0);
    stand_at(90, 50);
    assert_int_equal(scene.camera.settings.axis.y, SIDECAM_AXIS_FOLLOW);
}

TEST(a_scrolling_trigger_comes_back_for_a_target_that_it_left_behind) {
    assert_true(
        open_level(AREA("camera_trigger", PROPERTY("axis.x", "scroll") PROPERTY("axis.scroll_x", "7"))));
    assert_near(stand_at(50, 50).centre.x, 50, scene.settings.dead_zone.left);
}

TEST(a_region_has_follow_settings_of_its_own_over_the_users) {
    assert_true(open_level(AREA("region", PROPERTY("offset.x", "5") PROPERTY("offset.note", "mine"))));
    scene.settings.dead_zone.left = scene.settings.dead_zone.right = 0;
    assert_near(stand_at(60, 50).centre.x, 65, 0.05);
    assert_near(stand_at(100, 50).centre.x, 100, 0.05);
}

TEST(bad_properties_are_refused_by_name_and_line) {
    static const char *const CASES[][2] = {
        {AREA("region", PROPERTY("zoom", "0")), "level.tmx:2: the property zoom is \"0\""},
        {AREA("cue", PROPERTY("pull", "lots")), "from -1 to 1"},
        {AREA("camera_trigger", PROPERTY("glide.tim", "1")), "no setting has that name"},
        {AREA("camera_trigger", PROPERTY("axis.x", "up")), "axis.x must be"},
        {AREA("camera_trigger", PROPERTY("platform.snap", "maybe")), "true or false"},
        {AREA("camera_trigger", PROPERTY("effect", "boom")), "look, shake"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(open_level(CASES[i][0]));
        assert_contains(scene.error.message, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_bounds_the_view_keeps_to_the_map_but_for_its_top),
        cmocka_unit_test(the_users_own_bounds_outrank_the_maps),
        cmocka_unit_test(of_several_bounds_those_around_the_target_hold),
        cmocka_unit_test(regions_cues_and_rails_reach_the_camera),
        cmocka_unit_test(a_trigger_overrides_settings_only_while_the_target_is_inside),
        cmocka_unit_test(a_scrolling_trigger_comes_back_for_a_target_that_it_left_behind),
        cmocka_unit_test(a_region_has_follow_settings_of_its_own_over_the_users),
        cmocka_unit_test(bad_properties_are_refused_by_name_and_line),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
