// What is solid in other games' maps, and where the player starts.
#include "maps.h"

#include <string.h>

// Tile 1 is plain, and 2 has whatever is put inside it.
#define ART(second)                                                                                          \
    "<tileset firstgid='1' name='art'><image source='art.png'/><tile id='1' " second "</tile></tileset>"
#define PLAIN_ART ART(">")
#define MARKED_ART ART(">" PROPERTY("collides", "true"))
// A row of four tiles, `y` pixels down.
#define ROW(name, y, gids) ROW_WITH("name='" name "'", y, gids)
#define ROW_WITH(attributes, y, gids)                                                                        \
    "<layer width='4' height='1' offsety='" #y "' " attributes "><data encoding='csv'>" gids "</data></"     \
    "layer>"
#define SHAPES(name, objects) "<objectgroup name='" name "'>" objects "</objectgroup>"
#define BOX(attributes) "<object y='90' width='80' height='10' " attributes "/>"
#define THREE_LAYERS                                                                                         \
    PLAIN_ART ROW("caves", 0, "1,1,1,1") ROW("stage", 10, "1,1,0,0") ROW("moss", 20, "1,0,0,0")

TEST(an_object_of_an_unknown_class_is_not_solid_unless_it_says_so) {
    const Map *map = load(SHAPES("solid", BOX("type='chest'") "<object width='10' height='10'/>"));
    assert_area(map, 1);
    assert_contains(report_of(map), "use --solid \"solid:chest\"");
    choose("solid:chest");
    assert_area(load_file("level.tmx"), 9);
    assert_area(
        load(OBJECTS("<object type='door' width='10' height='20'>" PROPERTY("solid", "true") "</object>")),
        2);
    assert_area(load(SHAPES("solid", BOX("type='Wall'"))), 8);
}

TEST(a_map_with_our_tileset_has_every_visible_layer_solid) {
    assert_area(load_whole("<map width='9' height='9' tilewidth='32' tileheight='32'><tileset firstgid='1' "
                           "source='" SOURCE_FOLDER "/tiled/snow.tsx'/>" ROW("Tile Layer 1", 0, "1,1,0,0")
                               ROW("background", 32, "1,0,0,0")
                                   OBJECTS("<object y='96' width='128' height='32'/>") "</map>"),
                7);
}

TEST(marked_tiles_are_solid_and_the_rest_decoration) {
    static const char *const MARKS[] = {
        ">" PROPERTY("collides", "true"),
        ">" PROPERTY("Collidable", "1"),
        ">" PROPERTY("isSolid", "yes"),
        ">" PROPERTY("blocked", ""),
        ">" PROPERTY("collision", "full"),
        ">" PROPERTY("type", "solid"),
        "type='Solid'>",
        "><objectgroup><object type='collider' width='10' height='10'/></objectgroup>"};
    for (size_t i = 0; i < COUNT_OF(MARKS); i++)
        assert_area(load(ART("%s") ROW("far", 0, "1,1,1,1") ROW("near", 10, "1,2,2,0"), MARKS[i]), 2);
    assert_area(load(MARKED_ART ROW("Ground", 0, "1,2,2,0")), 2);
    assert_area(load(MARKED_ART ROW("collision", 0, "1,2,2,0")), 3);
    assert_area(load(ART(">" PROPERTY("collides", "false")) ROW("level", 0, "1,2,2,0")), 1);
}

TEST(collision_shapes_alone_mark_nothing) {
    assert_area(
        load(ART("><objectgroup><object width='10' height='5'/></objectgroup>") ROW("level", 0, "1,1,2,0")),
        2.5);
}

TEST(scenery_painted_with_marked_tiles_is_not_solid) {
    assert_area(load(MARKED_ART ROW("Background", 0, "2,2,2,2") ROW_WITH("parallaxx='0.5'", 10, "2,2,2,2")
                         ROW("Ground", 20, "2,0,0,0") ROW("Foreground", 30, "2,2,2,2")
                             ROW("Boxes", 40, "2,2,1,1")),
                3);
}

TEST(a_layers_name_tells_however_it_is_worded) {
    static const char *const SOLID[] = {"Collision Layer", "collisionlayer", "colliders", "CaveWalls2",
                                        "TERRAIN",         "floor_1",        "Kollision", "Room walls"};
    for (size_t i = 0; i < COUNT_OF(SOLID); i++)
        assert_area(
            load(PLAIN_ART ROW("a", 0, "1,1,1,1") ROW("%s", 10, "1,0,0,0") ROW("b", 20, "1,1,1,1"), SOLID[i]),
            1);
    static const char *const NOT_SOLID[] = {
        "background",   "BackGround",   "bg walls",         "Wall_shadows", "enemy collision",
        "no collision", "ground decor", "Moving Platforms", "underground",  "water"};
    for (size_t i = 0; i < COUNT_OF(NOT_SOLID); i++)
        assert_area(load(PLAIN_ART ROW("%s", 0, "1,1,1,1") ROW("terrain", 10, "1,0,0,0"), NOT_SOLID[i]), 1);
    assert_area(load(PLAIN_ART "<group name='Background'>" ROW("walls", 0, "1,1,1,1") "</group>" ROW(
                    "main", 10, "1,0,0,0")),
                1);
}

TEST(beside_a_collision_layer_ledges_are_solid_and_pictures_of_the_ground_are_not) {
    const Map *map = load(PLAIN_ART ROW("terrain", 0, "1,1,1,1") ROW("One-Way Ledges", 10, "1,1,0,0")
                              SHAPES("Colliders", BOX("")));
    assert_area(map, 10);
    assert_false(solid_at(map, 0.5, 8.5));
    assert_true(solid_at(map, 0.5, 0.5));
}

TEST(an_empty_named_layer_tells_nothing) {
    assert_area(load(PLAIN_ART ROW("collision", 0, "0,0,0,0") ROW("level", 10, "1,1,0,0")), 2);
}

TEST(ladders_and_water_in_a_solid_layer_are_not_solid) {
    assert_area(load(ART("type='ladder'>") ROW("ground", 0, "1,2,2,0")), 1);
    assert_area(load(ART("type='granite'>") ROW("ground", 0, "1,2,2,0")), 3);
    assert_area(load(PLAIN_ART SHAPES("collision",
                                      BOX("name='Water'") "<object name='left' width='10' height='10'/>")),
                1);
}

TEST(objects_tell_where_the_ground_is_only_if_they_span_the_map) {
    assert_area(
        load(PLAIN_ART ROW("a", 0, "1,1,1,1") ROW("b", 10, "1,1,1,1") SHAPES("c", BOX("type='ground'"))), 8);
    assert_area(load(PLAIN_ART ROW("a", 0, "1,1,1,1")
                         SHAPES("c", "<object y='50' width='10' height='10' type='wall'/>")),
                5);
    assert_area(
        load(PLAIN_ART SHAPES(
            "ground", "<object gid='1' y='10'/><object gid='1' y='90' width='90' height='10'>" PROPERTY(
                          "bodyType", "static") "</object>")),
        9);
}

TEST(the_only_likely_layer_is_the_ground_and_the_report_says_so) {
    const Map *map = load(PLAIN_ART ROW("sky", 0, "1,1,1,1") ROW("Level 1", 10, "1,1,0,0")
                              ROW_WITH("visible='0'", 20, "1,1,1,1")
                                  SHAPES("Object Layer 1", "<object gid='1' y='50'/>" BOX("name='boss'")));
    assert_area(map, 2);
    assert_contains(report_of(map), "assumed that \"Level 1\" is the ground");
}

TEST(of_several_likely_layers_none_is_guessed) {
    const char *message = refusal(THREE_LAYERS);
    assert_contains(message, "--solid");
    assert_contains(message, "\"caves\", \"stage\", \"moss\"");
    assert_contains(refusal(PLAIN_ART ROW("a", 0, "1,1,1,1") SHAPES("b", BOX(""))), "\"a\", \"b\"");
    options.can_ask = true;
    const Map *map = load(THREE_LAYERS);
    assert_true(map->undecided && map->solid_count == 0 && map->layers.count == 3 &&
                map->layers.items[1].candidate);
}

TEST(chosen_layers_alone_are_solid) {
    choose("STAGE|moss");
    assert_area(load(THREE_LAYERS ROW("collision", 30, "1,1,1,1")), 3);
    choose("stag");
    assert_contains(refusal(THREE_LAYERS),
                    "--solid \"stag\" names no layer. The layers are \"caves\", \"stage\", \"moss\"");
    choose("stage:rock");
    assert_contains(refusal(THREE_LAYERS), "names the class \"rock\"");
    choose("stage|renamed");
    options.remembered = true;
    assert_area(load(THREE_LAYERS), 2);
}

TEST(a_layer_is_chosen_by_its_path_its_name_or_its_group) {
    load(PLAIN_ART "<group name='near'>" ROW("tiles", 0, "1,0,0,0")
             ROW("a:b", 10, "1,1,0,0") "</group><group name='far'>" ROW(
                 "tiles", 20, "1,1,1,1") "</group>" ROW("solid", 30, "1,0,0,0"));
    static const struct {
        const char *name;
        double area;
    } CASES[] = {{"near/tiles", 1}, {"tiles", 5}, {"near", 3}, {"a:b", 2}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        choose(CASES[i].name);
        assert_area(load_file("level.tmx"), CASES[i].area);
    }
}

TEST(a_large_tile_is_as_solid_as_it_is_drawn) {
    assert_box(
        box_of_solids(load("<tileset firstgid='1' tilewidth='30' tileheight='20'/>" ROW("a", 50, "0,1,0,0"))),
        1, 4, 4, 6);
    assert_box(box_of_solids(load(
                   "<tileset firstgid='1' tilewidth='30' tileheight='20'/>" ROW("a", 50, "536870913,0,0,0"))),
               0, 4, 2, 7);
}

TEST(a_rectangle_of_no_height_is_a_plank) {
    const Map *map = load(OBJECTS("<object type='one_way' x='10' y='50' width='40'/>"));
    assert_box(box_of_solids(map), 1, 4.75, 5, 5);
    assert_int_equal(map_solid(map, 0).surface, SURFACE_ONE_WAY);
}

TEST(tileds_own_tileset_and_an_unused_missing_one_do_no_harm) {
    assert_area(
        load(PLAIN_ART "<tileset firstgid='50' source=':/automap-tiles.tsx'/>" ROW("a", 0, "1,50,51,0")), 1);
    assert_area(load(PLAIN_ART "<tileset firstgid='50' source='lost.tsx'/>" ROW("a", 0, "1,0,0,0")), 1);
    assert_contains(refusal(PLAIN_ART "<tileset firstgid='50' source='lost.tsx'/>" ROW("a", 0, "50,0,0,0")),
                    "cannot open the tileset \"lost.tsx\"");
}

TEST(a_solid_block_is_warned_of) {
    assert_contains(
        report_of(load_whole("<map width='4' height='1' tilewidth='10' tileheight='10'>" PLAIN_ART ROW(
            "a", 0, "1,1,1,1") "</map>")),
        "warning: every cell of \"a\" is solid");
}

#define FLOOR PLAIN_ART SHAPES("collision", BOX(""))

TEST(the_likeliest_start_is_the_spawn) {
    static const char *const STARTS[] = {
        "name='Player'", "type='PlayerSpawnPoint'", "name='player_1' type='entity'",
        "name='start'",  "name='Spawn Point'",      "name='player-start' type='Location'"};
    for (size_t i = 0; i < COUNT_OF(STARTS); i++) {
        const Map *map = load(
            FLOOR OBJECTS(
                "<object x='10' y='90' type='spawn' name='potion'/><object x='20' y='90' name='enemy spawn'/>"
                "<object x='60' y='90' %s/>"),
            STARTS[i]);
        assert_int_equal(map->objects.count, 1);
        assert_point(map->objects.items[0].feet, 6, 1);
    }
    assert_point(load(FLOOR SHAPES("Player", "<object x='70' y='90'/>"))->objects.items[0].feet, 7, 1);
}

TEST(the_report_names_the_spawn_and_warns_of_a_void) {
    const char *report = report_of(load(FLOOR OBJECTS("<object x='50' y='20' name='Ada' type='hero'/>")));
    assert_contains(report, "spawn at 5, 8 from the object \"Ada\" of class \"hero\" (line 2)");
    assert_null(strstr(report, "warning"));
    assert_contains(report_of(load(FLOOR OBJECTS("<object x='90' y='20' type='hero'/>"))),
                    "warning: the spawn at 9, 8 is over a void");
}

TEST(another_games_class_of_the_same_name_spoils_only_its_object) {
    const Map *map = load(FLOOR OBJECTS(
        "<object type='moving_platform'>" PROPERTY("speed", "240") "</object><object type='rail'/>"));
    assert_area(map, 8);
    assert_null(map_next_object(map, OBJECT_MOVING_PLATFORM, NULL));
    assert_contains(report_of(map), "warning: left out a moving_platform: level.tmx:2: the speed is 240");
}

TEST(the_map_is_scaled_so_that_the_body_fits_where_its_hero_does) {
    // A corridor one tile high.
    const char *body = PLAIN_ART ROW("walls", 0, "1,1,1,1") ROW("walls", 20, "1,1,1,1")
        OBJECTS("<object type='player' x='10' y='10' width='10' height='10'/>");
    assert_point(load("%s", body)->objects.items[0].feet, 1.5, 10);
    options.hero_height = MAP_OWN_HERO;
    const Map *map = load("%s", body);
    assert_near(map->hero_height, 1, 0);
    assert_point(map->objects.items[0].feet, 3, 16);
    assert_box(map->extent, 0, 0, 20, 20);
    assert_area(map, 32);
    options.hero_height = 4;
    assert_area(load("%s", body), 2);
    options.hero_height = MAP_OWN_HERO;
    assert_contains(refusal(FLOOR), "Give --hero a height");
}

TEST(scaled_tiles_still_make_small_solids_with_no_seams) {
    char row[256] = "1";
    for (int i = 1; i < 100; i++)
        memcpy(row + 2 * i - 1, ",1", 3);
    options.hero_height = 0.7;
    const Map *map = load("<layer width='100' height='1'><data encoding='csv'>%s</data></layer>", row);
    Edges edges = {0};
    size_t sides = 0;
    for (SolidId id = 0; id < map->solid_count; id++) {
        assert_between(box_size(map_solid(map, id).box).x, 0, SOLID_LARGEST_SIZE);
        map_exposed_edges(map, id, &edges);
        for (size_t i = 0; i < edges.count; i++)
            sides += edges.items[i].normal.y == 0;
    }
    assert_int_equal(sides, 2);
    ARRAY_FREE(edges);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_object_of_an_unknown_class_is_not_solid_unless_it_says_so),
        cmocka_unit_test(a_map_with_our_tileset_has_every_visible_layer_solid),
        cmocka_unit_test(marked_tiles_are_solid_and_the_rest_decoration),
        cmocka_unit_test(collision_shapes_alone_mark_nothing),
        cmocka_unit_test(scenery_painted_with_marked_tiles_is_not_solid),
        cmocka_unit_test(a_layers_name_tells_however_it_is_worded),
        cmocka_unit_test(beside_a_collision_layer_ledges_are_solid_and_pictures_of_the_ground_are_not),
        cmocka_unit_test(an_empty_named_layer_tells_nothing),
        cmocka_unit_test(ladders_and_water_in_a_solid_layer_are_not_solid),
        cmocka_unit_test(objects_tell_where_the_ground_is_only_if_they_span_the_map),
        cmocka_unit_test(the_only_likely_layer_is_the_ground_and_the_report_says_so),
        cmocka_unit_test(of_several_likely_layers_none_is_guessed),
        cmocka_unit_test(chosen_layers_alone_are_solid),
        cmocka_unit_test(a_layer_is_chosen_by_its_path_its_name_or_its_group),
        cmocka_unit_test(a_large_tile_is_as_solid_as_it_is_drawn),
        cmocka_unit_test(a_rectangle_of_no_height_is_a_plank),
        cmocka_unit_test(tileds_own_tileset_and_an_unused_missing_one_do_no_harm),
        cmocka_unit_test(a_solid_block_is_warned_of),
        cmocka_unit_test(the_likeliest_start_is_the_spawn),
        cmocka_unit_test(the_report_names_the_spawn_and_warns_of_a_void),
        cmocka_unit_test(another_games_class_of_the_same_name_spoils_only_its_object),
        cmocka_unit_test(the_map_is_scaled_so_that_the_body_fits_where_its_hero_does),
        cmocka_unit_test(scaled_tiles_still_make_small_solids_with_no_seams),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
