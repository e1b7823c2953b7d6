#include "maps.h"

#define SQUARE_TILESET(attributes) "<tileset firstgid='1' tilewidth='20' tileheight='40' " attributes "/>"

TEST(shapes_have_their_areas) {
    assert_box(box_of_solids(load(OBJECTS("<object x='10' y='20' width='30' height='40'/>"))), 1, 4, 4, 8);
    assert_near(map_solid_area(load(OBJECTS("<object width='80' height='40'><ellipse/></object>"))), 8 * PI,
                0.1);
    const Map *capsule = load(OBJECTS("<object width='60' height='20'><capsule/></object>"));
    assert_near(map_solid_area(capsule), 8 + PI, 0.03);
    assert_box(box_of_solids(capsule), 0, 8, 6, 10);
    assert_area(
        load(OBJECTS(
            "<object><point/></object><object/><object width='9' height='9'><text>a</text></object>")),
        0);
}

TEST(a_concave_polygon_is_the_same_in_either_winding) {
    static const char *const CUPS[] = {"0,0 10,0 10,20 20,20 20,0 30,0 30,30 0,30",
                                       "0,30 30,30 30,0 20,0 20,20 10,20 10,0 0,0 0,30"};
    for (size_t i = 0; i < COUNT_OF(CUPS); i++) {
        const Map *map = load(OBJECTS("<object><polygon points='%s'/></object>"), CUPS[i]);
        assert_area(map, 7);
        assert_false(solid_at(map, 1.5, 9));
    }
    assert_area(load(OBJECTS("<object><polygon points='0,0 20,20 20,0 0,20'/></object>")), 2);
}

TEST(a_polyline_is_walked_on_whichever_way_it_was_drawn) {
    assert_box(box_of_solids(load(OBJECTS("<object y='50'><polyline points='0,0 40,0'/></object>"))), 0, 4.75,
               4, 5);
    assert_box(box_of_solids(load(OBJECTS("<object y='50'><polyline points='40,0 0,0'/></object>"))), 0, 4.75,
               4, 5);
}

TEST(rotation_is_clockwise_about_the_position) {
    assert_box(box_of_solids(load(OBJECTS("<object x='50' y='50' width='30' height='10' rotation='90'/>"))),
               4, 2, 5, 5);
    assert_box(
        box_of_solids(load(SQUARE_TILESET("") OBJECTS("<object gid='1' x='50' y='50' rotation='90'/>"))), 5,
        3, 9, 5);
    const MapObject *crate =
        load(OBJECTS("<object type='crate' width='30' height='10' rotation='30'/>"))->objects.items;
    assert_point(crate->size, 3, 1);
    assert_near(degrees(crate->angle), -30, 1e-9);
}

TEST(tile_objects_follow_their_alignment) {
    static const struct {
        const char *name;
        double left, bottom;
    } CASES[] = {{"unspecified", 5, 5}, {"topleft", 5, 1},    {"top", 4, 1},   {"topright", 3, 1},
                 {"left", 5, 3},        {"center", 4, 3},     {"right", 3, 3}, {"bottomleft", 5, 5},
                 {"bottom", 4, 5},      {"bottomright", 3, 5}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Map *map = load(
            SQUARE_TILESET("objectalignment='%s'") OBJECTS("<object gid='1' x='50' y='50'/>"), CASES[i].name);
        assert_box(box_of_solids(map), CASES[i].left, CASES[i].bottom, CASES[i].left + 2,
                   CASES[i].bottom + 4);
    }
}

TEST(a_tile_objects_collision_shape_is_scaled_and_flipped) {
    const Map *map =
        load("<tileset firstgid='1' tilewidth='99' tileheight='99'><tile id='7'>"
             "<image width='10' height='10' source='absent.png'/>"
             "<objectgroup><object y='5' width='5' height='5'/></objectgroup></tile></tileset>" OBJECTS(
                 "<object gid='2147483656' y='100' width='40' height='20'/>"));
    assert_box(box_of_solids(map), 2, 0, 4, 1);
}

TEST(an_object_overrules_its_template_which_overrules_its_tile) {
    assert_int_equal(test_shell("mkdir -p parts"), 0);
    test_write_file(
        "boxes.tsx",
        "<tileset tilewidth='10' tileheight='10'><tile id='2' type='crate'><properties>"
        "<property name='a' value='tile'/><property name='b' value='tile'/></properties></tile></tileset>");
    test_write_file("parts/box.tx", "<template><tileset firstgid='1' source='../boxes.tsx'/>"
                                    "<object name='box' gid='3' width='20' height='20'>" PROPERTY(
                                        "B", "template") "</object></template>");
    const Map *map = load(PLAIN_TILESET OBJECTS(
        "<object template='parts/box.tx' x='10' y='100' width='30'/>"
        "<object template='parts/box.tx' class='fort'>" PROPERTY("b", "own") "</object>"));
    const MapObject *crate = map_next_object(map, OBJECT_CRATE, NULL),
                    *fort = map_next_object(map, OBJECT_FORT, NULL);
    assert_box(crate->box, 1, 0, 4, 2);
    assert_string_equal(crate->name, "box");
    assert_string_equal(property_text(&crate->properties, "a", ""), "tile");
    assert_string_equal(property_text(&crate->properties, "b", ""), "template");
    assert_string_equal(property_text(&fort->properties, "b", ""), "own");
    assert_int_equal(map->files.count, 3);
}

TEST(classes_match_however_they_are_typed) {
    static const char *const SPELLINGS[] = {"type='moving_platform'", "class='Moving Platform'",
                                            "class='MovingPlatform'", "type='MOVING-PLATFORM'"};
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++)
        assert_int_equal(load(OBJECTS("<object %s/>"), SPELLINGS[i])->objects.items[0].kind,
                         OBJECT_MOVING_PLATFORM);
    const Map *map = load(
        "<objectgroup name='solid'/>" OBJECTS("<object class='One-way platform' width='9' height='9'/>"));
    assert_int_equal(map_solid(map, 0).surface, SURFACE_ONE_WAY);
}

TEST(a_platforms_path_starts_at_its_centre_and_is_not_solid) {
    const Map *map = load(OBJECTS(
        "<object id='4' x='70'><polygon points='0,0 10,0 10,20'/></object>"
        "<object type='moving_platform' width='20' height='10'>" PROPERTY(
            "path",
            "4") "</object>"
                 "<object type='moving_platform' width='20' height='10'>" PROPERTY(
                     "dy", "2") "</object>"
                                "<object type='moving_platform'><polyline points='0,0 0,0 50,0'/></object>"));
    const MapObject *platforms = map->objects.items;
    assert_int_equal(map->solid_count, 0);
    assert_true(platforms[0].loops && !platforms[1].loops);
    assert_point(platforms[0].path.items[2], 2, 7.5);
    assert_point(platforms[1].path.items[1], 1, 11.5);
    assert_int_equal(platforms[2].path.count, 2);
    assert_point(platforms[2].size, 3, 0.5);
}

TEST(bad_objects_are_refused) {
    assert_contains(refusal(OBJECTS("\n<object type='moving_platform'>" PROPERTY("path", "9") "</object>")),
                    "level.tmx:3: its path is object 9");
    assert_contains(refusal(OBJECTS("<object type='moving_platform'>" PROPERTY("speed", "1,5") "</object>")),
                    "\"1,5\"");
    assert_contains(refusal(OBJECTS("<object type='bounds'/>")), "no area");
    assert_contains(refusal(OBJECTS("<object type='rail'/>")), "no length");
    assert_contains(refusal(OBJECTS("<object x='nan'/>")), "x=\"nan\"");
    assert_contains(refusal(OBJECTS("<object><polygon points='0,0 5 1,1'/></object>")),
                    "damaged at \"5 1,1\"");
}

TEST(text_arrives_as_it_was_typed) {
    const Map *map = load(OBJECTS("<object type='sign'>" PROPERTY(
        "text",
        "Fish &amp; &lt;chips&gt;") "</object>"
                                    "<object type='sign'><properties><property name='text'>a\nb</property>"
                                    "<property name='Glide' type='class'>" PROPERTY(
                                        "time", "2") "</property></properties></object>"
                                                     "<object type='sign' width='9' "
                                                     "height='9'><text>Snö</text></object>"));
    assert_string_equal(property_text(&map->objects.items[0].properties, "text", ""), "Fish & <chips>");
    assert_string_equal(property_text(&map->objects.items[1].properties, "text", ""), "a\nb");
    assert_near(property_number(&map->objects.items[1].properties, "glide.time", 0), 2, 0);
    assert_string_equal(property_text(&map->objects.items[2].properties, "text", ""), "Snö");
}

#define CAVE                                                                                                 \
    "<object y='90' width='100' height='10'/><object width='100' height='10'/><object width='10' "           \
    "height='100'/>"

TEST(a_spawn_is_chosen_inside_a_cave_rather_than_on_it) {
    const Vec2 feet = map_next_object(load(OBJECTS(CAVE)), OBJECT_SPAWN, NULL)->feet;
    assert_near(feet.y, 1, 0);
    assert_between(feet.x, 1.5, 9.5);
}

TEST(a_floor_named_start_is_no_spawn) {
    assert_area(load(OBJECTS("<object name='start' y='90' width='40' height='10'/>")), 4);
}

TEST(a_buried_spawn_is_lifted) {
    assert_point(load(OBJECTS(CAVE "<object name='Spawn' x='50' y='98'/>"))->objects.items[0].feet, 5, 1);
    const Map *filled =
        load(OBJECTS("<object width='100' height='100'/><object type='hero' x='50' y='50'/>"));
    assert_point(filled->objects.items[0].feet, 5, 10);
    assert_near(filled->extent.max.y, 12, 0);
}

TEST(the_report_says_what_was_understood_and_ignored) {
    const Map *map = load(PLAIN_TILESET ONE_TILE("name='ground'", "", "1") "\n" ONE_TILE(
        "name='sky&#10;x'", "",
        "1") "\n<imagelayer name='moon'/><future/>\n" OBJECTS("<object type='coin'/><object "
                                                              "type='coin'/><object type='spawn' x='5'/>"));
    assert_string_equal(report_of(map),
                        "size 10x10 tiles\n"
                        "tile 10x10 pixels\n"
                        "extent 0, 0 to 10, 12\n"
                        "solid_layer \"ground\" (line 2)\n"
                        "solids 1\n"
                        "solid_area 1\n"
                        "objects 1\n"
                        "  spawn 1\n"
                        "spawn at 0.5, 10 from the object of class \"spawn\" (line 5)\n"
                        "assumed camera bounds from the extent, as the map has none\n"
                        "ignored layer \"sky x\", as other layers are named solid (line 3)\n"
                        "ignored image layer \"moon\" (line 4)\n"
                        "ignored unknown element <future> (line 4)\n"
                        "ignored object of the unknown class \"coin\" (2, the first on line 5)\n");
    assert_contains(report_of(load(" ")), "nothing is solid");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_have_their_areas),
        cmocka_unit_test(a_concave_polygon_is_the_same_in_either_winding),
        cmocka_unit_test(a_polyline_is_walked_on_whichever_way_it_was_drawn),
        cmocka_unit_test(rotation_is_clockwise_about_the_position),
        cmocka_unit_test(tile_objects_follow_their_alignment),
        cmocka_unit_test(a_tile_objects_collision_shape_is_scaled_and_flipped),
        cmocka_unit_test(an_object_overrules_its_template_which_overrules_its_tile),
        cmocka_unit_test(classes_match_however_they_are_typed),
        cmocka_unit_test(a_platforms_path_starts_at_its_centre_and_is_not_solid),
        cmocka_unit_test(bad_objects_are_refused),
        cmocka_unit_test(text_arrives_as_it_was_typed),
        cmocka_unit_test(a_spawn_is_chosen_inside_a_cave_rather_than_on_it),
        cmocka_unit_test(a_floor_named_start_is_no_spawn),
        cmocka_unit_test(a_buried_spawn_is_lifted),
        cmocka_unit_test(the_report_says_what_was_understood_and_ignored),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
