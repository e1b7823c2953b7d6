// A profile, a trace, a map and a preferences file of 0.1 open whole.
#include "test.h"

#include "app/preferences.h"
#include "map/map.h"
#include "tuning/trace.h"

#include <sidecam/profile.h>
#include <string.h>

#include "0.1/profile.h"

#define STORED SOURCE_FOLDER "/tests/promises/0.1/"

static Error error;

TEST(the_profile_gives_every_setting) {
    SidecamSettings settings = sidecam_default_settings();
    SidecamProfileError problem;
    if (!sidecam_profile_load(&settings, STORED "profile.ini", &problem))
        fail_msg("line %d: %s", problem.line, problem.cause);
    check_stored_settings(&settings);
    Sidecam camera = sidecam_new();
    assert_null(sidecam_configure(&camera, &settings));
}

TEST(the_trace_gives_every_column) {
    Trace trace;
    if (!trace_load(STORED "trace.csv", &trace, &error))
        fail_msg("%s", error.message);
    assert_int_equal(trace.count, 5);
    const TraceRow *rows = trace.items;
    assert_true(rows[0].t == 0 && rows[0].position.x == 10.5 && rows[0].position.y == -2);
    assert_true(rows[0].has_velocity && rows[0].velocity.x == 3 && rows[0].velocity.y == 4);
    assert_true(rows[0].angle == 90 && rows[0].grounded && rows[0].aspect == 2 && rows[0].zoom == 1.5);
    assert_true(rows[0].cursor.x == -1 && rows[0].cursor.y == 0.5);
    assert_true(rows[1].t == 0.25 && !rows[1].has_target);
    assert_true(rows[2].event == TRACE_SNAP && rows[2].has_grounded && !rows[2].grounded);
    assert_int_equal(rows[3].event, TRACE_SHAKE);
    ARRAY_FREE(trace);

    assert_int_equal(test_shell("'" PROGRAM_FOLDER "/sidecam' follow '" STORED "trace.csv'"), 0);
    assert_contains(test_output(), "t,x,y,width,height\n0.000000,10.500000,-2.000000,24.000000,12.000000\n");
    assert_contains(test_output(), "\n0.500000,500.000000,20.000000,24.000000,12.000000\n");
}

static const MapObject *first(const Map *map, ObjectKind kind) {
    const MapObject *object = map_next_object(map, kind, NULL);
    assert_non_null(object);
    return object;
}

static void assert_at(Vec2 point, double x, double y) {
    assert_near(vec2_distance(point, (Vec2){x, y}), 0, 1e-9);
}

static void assert_surface(const Map *map, double x, double y, Surface surface) {
    SolidIds found = {0};
    map_find_solids(map, box_around((Vec2){x, y}, (Vec2){0.01, 0.01}), &found);
    assert_int_equal(found.count, 1);
    assert_int_equal(map_solid(map, found.items[0]).surface, surface);
    ARRAY_FREE(found);
}

static void check_terrain(const Map *map) {
    assert_surface(map, 0.5, 0.5, SURFACE_SOLID);
    assert_surface(map, 12.5, 1.5, SURFACE_ICE);
    assert_surface(map, 36, 1.5, SURFACE_ICE);
    assert_surface(map, 15.5, 4.5, SURFACE_ONE_WAY);
    assert_surface(map, 33, 4.25, SURFACE_ONE_WAY);
    // The decoration, an object that is not solid, and the air over a slope and over its mirror image.
    static const Vec2 CLEAR[] = {{3, 6.5}, {27, 2}, {8.2, 1.8}, {10.8, 1.8}};
    for (size_t i = 0; i < COUNT_OF(CLEAR); i++)
        assert_true(map_is_clear(map, box_around(CLEAR[i], (Vec2){0.1, 0.1})));
}

static void check_objects(const Map *map) {
    assert_at(first(map, OBJECT_SPAWN)->feet, 3, 1);
    assert_at(first(map, OBJECT_CRATE)->centre, 5.5, 1.5);
    assert_at(first(map, OBJECT_FORT)->size, 1, 2);
    const MapObject *lift = first(map, OBJECT_MOVING_PLATFORM);
    assert_at(lift->path.items[1], 15.5, 7.25);
    assert_near(lift->speed, 2, 0);
    assert_true(map_next_object(map, OBJECT_MOVING_PLATFORM, lift)->loops);
    assert_string_equal(property_text(&first(map, OBJECT_SIGN)->properties, "text", ""), "Title\nWords");
    assert_string_equal(property_text(&first(map, OBJECT_PICKUP)->properties, "kind", ""), "boots");
    assert_at(first(map, OBJECT_BOUNDS)->box.max, 40, 20);
    assert_near(property_number(&first(map, OBJECT_REGION)->properties, "zoom", 0), 1.5, 0);
    assert_true(property_flag(&first(map, OBJECT_REGION)->properties, "room", false));
    assert_near(property_number(&first(map, OBJECT_CUE)->properties, "pull", 0), 0.7, 0);
    assert_at(first(map, OBJECT_RAIL)->outline.items[2], 38, 10);
    assert_at(first(map, OBJECT_TRIGGER)->path.items[0], 16, 6);
    assert_string_equal(property_text(&first(map, OBJECT_TRIGGER)->properties, "axis.y", ""), "locked");
}

TEST(the_map_gives_every_solid_and_object) {
    Map *map = map_load(STORED "map.tmx", &error);
    if (!map)
        fail_msg("%s", error.message);
    assert_string_equal(property_text(&map->properties, "title", ""), "Stored");
    check_terrain(map);
    check_objects(map);
    map_free(map);

    assert_int_equal(test_shell("'" PROGRAM_FOLDER "/snowfight' check '" STORED "map.tmx'"), 0);
    assert_contains(test_output(), "size 40x12 tiles\n");
    assert_contains(test_output(), "solid_area 59\n");
    assert_contains(test_output(), "objects 12\n");
    assert_int_equal(
        test_shell("'" PROGRAM_FOLDER "/snowfight' demo --headless --seconds 0.5 --map '" STORED "map.tmx'"),
        0);
}

static bool is_bound_once(const Bindings *bindings, Layout layout, int code) {
    int count = 0;
    for (Layout other = 0; other < LAYOUT_COUNT; other++)
        for (Action action = 0; action < ACTION_COUNT && (other == LAYOUT_PAD) == (layout == LAYOUT_PAD);
             action++)
            for (int slot = 0; slot < BINDINGS_PER_ACTION; slot++)
                count += bindings->codes[other][action][slot] == code;
    return count == 1;
}

TEST(the_preferences_give_every_option_and_key) {
    static const Action ACTIONS[] = {ACTION_LEFT,  ACTION_RIGHT, ACTION_JUMP,   ACTION_DUCK,
                                     ACTION_THROW, ACTION_SCOOP, ACTION_AIM_UP, ACTION_AIM_DOWN};
    static const char *const NAMES[][COUNT_OF(ACTIONS)] = {
        [LAYOUT_MOUSE] = {"Q/Numpad 4", "D/None", "Z/Space", "Left Shift/None", "Right Mouse/None",
                          "Left Mouse/F", "R/None", "None/None"},
        [LAYOUT_KEYBOARD] = {"J/None", "L/None", "I/None", "K/None", "Semicolon/Right Alt", "None/Slash",
                             "Page Up/None", "Page Down/None"},
        [LAYOUT_PAD] = {"Pad Left/None", "Pad Right/Stick Right", "B/None", "Pad Down/None", "Right Bumper/Y",
                        "A/Left Thumb", "Stick Up/None", "Stick Down/None"}};
    Preferences loaded;
    if (!preferences_load(STORED "preferences.ini", &loaded, &error))
        fail_msg("%s", error.message);
    assert_true(loaded.volume == 35 && loaded.quality == QUALITY_LOW && loaded.reduced_motion &&
                loaded.fullscreen);
    for (Layout layout = 0; layout < COUNT_OF(NAMES); layout++)
        for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) {
            const int *codes = loaded.bindings.codes[layout][ACTIONS[i]];
            char names[64];
            snprintf(names, sizeof names, "%s/%s", binding_name(layout, codes[0]),
                     binding_name(layout, codes[1]));
            assert_string_equal(names, NAMES[layout][i]);
            // A newer action's default must not make a stored key do two things.
            for (int slot = 0; slot < 2; slot++)
                assert_true(!codes[slot] || is_bound_once(&loaded.bindings, layout, codes[slot]));
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_profile_gives_every_setting),
        cmocka_unit_test(the_trace_gives_every_column),
        cmocka_unit_test(the_map_gives_every_solid_and_object),
        cmocka_unit_test(the_preferences_give_every_option_and_key),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
