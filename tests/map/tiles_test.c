#include "maps.h"

#include <b64/cencode.h>
#include <string.h>
#include <zstd.h>

#define ZLIB_CONST
#include <zlib.h>

#define LAYER_3X2 PLAIN_TILESET "<layer width='3' height='2'>"
#define SLOPE_TILESET(attributes, inside)                                                                    \
    "<tileset firstgid='1' " attributes ">" inside                                                           \
    "<tile id='0'><objectgroup><object><polygon points='0,10 10,5 "                                          \
    "10,10'/></object></objectgroup></tile></tileset>"

// 1, 0, 1 flipped three ways; 1 with the hexagonal bit, 1, 0.
static const unsigned char GIDS[] = {1, 0, 0, 0,    0, 0, 0, 0, 1, 0, 0, 0xE0,
                                     1, 0, 0, 0x10, 1, 0, 0, 0, 0, 0, 0, 0};

static size_t pack(const char *compression, const void *gids, size_t size, char *packed, size_t room) {
    if (strcmp(compression, "zstd") == 0)
        return ZSTD_compress(packed, room, gids, size, 1);
    if (!*compression)
        return memcpy(packed, gids, size), size;
    z_stream stream = {
        .next_in = gids, .avail_in = (uInt)size, .next_out = (Bytef *)packed, .avail_out = (uInt)room};
    deflateInit2(&stream, 6, Z_DEFLATED, strcmp(compression, "gzip") == 0 ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return stream.total_out;
}

static const char *data_of(const char *compression, const void *gids, size_t size, size_t bytes_lost) {
    static char text[8192];
    char packed[4096], encoded[6000] = {0};
    size = pack(compression, gids, size, packed, sizeof packed) - bytes_lost;
    base64_encodestate encoder;
    base64_init_encodestate(&encoder);
    base64_encode_blockend(encoded + base64_encode_block(packed, (int)size, encoded, &encoder), &encoder);
    snprintf(text, sizeof text, "<data encoding='base64' compression='%s'>\n  %s </data>", compression,
             encoded);
    return text;
}

static const char *data_element(const char *compression, size_t bytes_lost) {
    return data_of(compression, GIDS, sizeof GIDS, bytes_lost);
}

static const char *const COMPRESSIONS[] = {"", "zlib", "gzip", "zstd"};

static void assert_holds_gids(const Map *map) {
    assert_area(map, 4);
    assert_true(solid_at(map, 0.5, 9.5) && solid_at(map, 2.5, 9.5) && solid_at(map, 0.5, 8.5) &&
                solid_at(map, 1.5, 8.5));
}

TEST(every_encoding_gives_the_same_tiles) {
    for (size_t i = 0; i < COUNT_OF(COMPRESSIONS); i++)
        assert_holds_gids(load(LAYER_3X2 "%s</layer>", data_element(COMPRESSIONS[i], 0)));
    assert_holds_gids(
        load(LAYER_3X2 "<data encoding='csv'>\r\n1,0,3758096385,\r\n268435457, 1,0\r\n</data></layer>"));
    assert_holds_gids(load(LAYER_3X2
                           "<data>\n<tile gid='1'/>\n<tile/><tile gid='3758096385'><new/></tile>"
                           "<tile gid='268435457'/><tile gid='1'/><tile gid='0'/>\n</data></layer>"));
}

TEST(a_layer_that_unpacks_in_many_batches_keeps_its_rows) {
    enum { COLUMNS = 320, ROWS = 256 };
    static unsigned char gids[ROWS][COLUMNS][4];
    for (int row = 0; row < ROWS; row++)
        gids[row][row][0] = 1;
    for (size_t i = 1; i < COUNT_OF(COMPRESSIONS); i++) {
        const Map *map = load("<layer width='%d' height='%d'>%s</layer>", COLUMNS, ROWS,
                              data_of(COMPRESSIONS[i], gids, sizeof gids, 0));
        assert_area(map, ROWS);
        for (int row = 0; row < ROWS; row++)
            assert_true(solid_at(map, row + 0.5, 9.5 - row));
    }
}

TEST(data_of_the_wrong_length_is_refused) {
    for (size_t i = 0; i < COUNT_OF(COMPRESSIONS); i++) {
        const char *data = data_element(COMPRESSIONS[i], 0);
        assert_contains(refusal("<layer width='4' height='2'>%s</layer>", data),
                        "level.tmx:2: the layer's data is short: 6 tiles of 8");
        assert_contains(refusal("<layer width='2' height='2'>%s</layer>", data), "more than the 4 tiles");
        assert_contains(refusal(LAYER_3X2 "%s</layer>", data_element(COMPRESSIONS[i], 3)),
                        i ? "damaged" : "short");
    }
    assert_contains(refusal(LAYER_3X2 "<data encoding='csv'>1,1</data></layer>"), "2 tiles of 6");
    assert_contains(refusal(ONE_TILE("", "", "1,1")), "more than the 1 tiles");
    assert_contains(refusal(LAYER_3X2 "</layer>"), "no <data>");
}

TEST(a_damaged_cell_is_named_with_its_line) {
    assert_contains(refusal(LAYER_3X2 "<data encoding='csv'>\n1,1,1,\n1,x7,1</data></layer>"),
                    "level.tmx:4: the layer's data is damaged: \"x7\"");
    assert_contains(refusal(ONE_TILE("", "", "-1")), "\"-1\"");
    assert_contains(refusal(ONE_TILE("", "", "4294967296")), "\"4294967296\"");
    assert_contains(refusal(LAYER_3X2 "<data encoding='base64'>AA!A</data></layer>"), "\"!A\" is not base64");
    assert_contains(refusal(LAYER_3X2 "<data encoding='hex'/></layer>"), "unknown encoding \"hex\"");
    assert_contains(refusal(LAYER_3X2 "<data encoding='base64' compression='xz'/></layer>"),
                    "compression \"xz\"");
}

TEST(an_infinite_map_has_negative_chunks_and_empty_layers) {
    const Map *map = load_whole("<map width='30' height='20' tilewidth='8' tileheight='8' infinite='1'>"
                                "<layer width='30' height='20'><data encoding='csv'/></layer>"
                                "<layer width='30' height='20'><data encoding='csv'>"
                                "<chunk x='-16' y='-2' width='2' height='1'>1,1</chunk>"
                                "<chunk x='4' y='32' width='1' height='2'>0,1</chunk></data></layer></map>");
    assert_area(map, 3);
    assert_box(box_of_solids(map), -16, -14, 5, 22);
    assert_point(map->extent.min, -16, -14);
}

TEST(offsets_add_up_through_groups_in_tiles_that_are_not_square) {
    const Map *map = load_whole("<map width='4' height='4' tilewidth='32' tileheight='8'>"
                                "<group offsetx='32' offsety='4'><group offsetx='16'>" ONE_TILE(
                                    "offsety='8'", "", "1") "</group></group></map>");
    assert_box(box_of_solids(map), 1.5, 1.5, 2.5, 2.5);
}

TEST(a_slope_is_swapped_first_and_then_flipped) {
    // The slope's thick corner is at the bottom right, and it lies along the bottom.
    static const struct {
        uint32_t flags;
        Vec2 inside;
    } CASES[] = {{0, {0.6, 0.1}}, {8, {0.4, 0.1}},  {4, {0.6, 0.9}}, {12, {0.4, 0.9}},
                 {2, {0.9, 0.4}}, {10, {0.1, 0.4}}, {6, {0.9, 0.6}}, {14, {0.1, 0.6}}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Map *map = load(SLOPE_TILESET("", "") ONE_TILE("", "", "%u"), CASES[i].flags << 28 | 1);
        const Solid slope = map_solid(map, 0);
        assert_int_equal(slope.count, 3);
        assert_area(map, 0.25);
        const Vec2 centroid =
            vec2_scale(vec2_add(slope.points[0], vec2_add(slope.points[1], slope.points[2])), 1.0 / 3);
        assert_between(vec2_distance(centroid, vec2_add(CASES[i].inside, (Vec2){0, 9})), 0, 0.1);
    }
}

TEST(collision_shapes_lie_where_their_tile_is_drawn) {
    const char *tile = ONE_TILE("", "", "1");
    assert_box(box_of_solids(load(SLOPE_TILESET("tilewidth='20' tileheight='20'", "") "%s", tile)), 0, 10, 1,
               10.5);
    assert_box(box_of_solids(load(
                   SLOPE_TILESET("tilewidth='20' tileheight='20' tilerendersize='grid'", "") "%s", tile)),
               0, 9.5, 0.5, 9.75);
    assert_box(box_of_solids(load(SLOPE_TILESET("", "<tileoffset x='5' y='10'/>") "%s", tile)), 0.5, 8, 1.5,
               8.5);
}

TEST(an_external_tileset_is_found_beside_the_map_and_watched) {
    test_write_file("slopes.tsx", SLOPE_TILESET("", ""));
    const Map *map =
        load(PLAIN_TILESET "<tileset firstgid='50' source='slopes.tsx'/>"
                           "<layer width='3' height='1'><data encoding='csv'>49,50,51</data></layer>");
    assert_area(map, 2.25);
    assert_int_equal(map->files.count, 2);
    assert_string_equal(map->files.items[1], "slopes.tsx");
}

TEST(named_layers_alone_are_solid_even_when_hidden) {
    static const char *const NAMINGS[] = {"name='Solid'",      "name='COLLISION'",
                                          "name='collisions'", "class='Ground'",
                                          "type='platforms'",  "name='walls' visible='0' parallaxx='2'"};
    for (size_t i = 0; i < COUNT_OF(NAMINGS); i++) {
        const Map *map =
            load(ONE_TILE("name='background' offsetx='10'", "", "1") ONE_TILE("%s", "", "1"), NAMINGS[i]);
        assert_box(box_of_solids(map), 0, 9, 1, 10);
    }
    assert_area(
        load("<group name='ground'>" ONE_TILE("", "", "1") "</group>" ONE_TILE("offsetx='10'", "", "1")), 1);
}

TEST(otherwise_visible_layers_without_parallax_are) {
    assert_area(load(ONE_TILE("name='a'", "", "1") ONE_TILE("name='b' offsetx='5'", "", "1")), 1.5);
    assert_area(load(ONE_TILE("visible='0'", "", "1") ONE_TILE("parallaxy='0.5'", "", "1")), 0);
    assert_area(load("<group visible='0'>" ONE_TILE("", "", "1") "</group>"), 0);
    assert_area(load("<group parallaxx='0.5'>" ONE_TILE("", "", "1") "</group>"), 0);
}

TEST(the_solid_property_overrules_names) {
    assert_area(load(ONE_TILE("name='ground'", PROPERTY("Solid", "false"), "1")), 0);
    assert_area(
        load(ONE_TILE("name='ground'", "", "0") ONE_TILE("visible='0'", PROPERTY("solid", "true"), "1")), 1);
    const char *tiles = "<tileset firstgid='1'><tile id='0'>" PROPERTY(
        "solid", "true") "</tile>"
                         "<tile id='1'>" PROPERTY("solid", "false") "</tile></tileset>";
    assert_area(load("%s" ONE_TILE("visible='0'", "", "1"), tiles), 1);
    assert_area(load("%s" ONE_TILE("name='ground'", "", "2"), tiles), 0);
}

TEST(tiles_and_layers_have_surfaces) {
    const char *tiles =
        "<tileset firstgid='1'><tile id='0' class='Ice'/><tile id='1' type='one-way'/></tileset>";
    assert_int_equal(map_solid(load("%s" ONE_TILE("", "", "1"), tiles), 0).surface, SURFACE_ICE);
    assert_int_equal(map_solid(load("%s" ONE_TILE("", "", "2"), tiles), 0).surface, SURFACE_ONE_WAY);
    assert_int_equal(map_solid(load("%s" ONE_TILE("class='ice'", "", "3"), tiles), 0).surface, SURFACE_ICE);
    assert_int_equal(map_solid(load(ONE_TILE("", PROPERTY("oneWay", "true"), "3")), 0).surface,
                     SURFACE_ONE_WAY);
}

TEST(whole_tiles_merge_even_when_their_collision_shape_says_so) {
    const Map *map =
        load("<tileset firstgid='1'><tile id='0'><objectgroup><object width='10' height='10'/>"
             "</objectgroup></tile></tileset>"
             "<layer width='3' height='2'><data encoding='csv'>1,2,3,1,1,2147483649</data></layer>");
    assert_int_equal(map->solid_count, 1);
    assert_true(map_solid(map, 0).is_box);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_tiles),
        cmocka_unit_test(a_layer_that_unpacks_in_many_batches_keeps_its_rows),
        cmocka_unit_test(data_of_the_wrong_length_is_refused),
        cmocka_unit_test(a_damaged_cell_is_named_with_its_line),
        cmocka_unit_test(an_infinite_map_has_negative_chunks_and_empty_layers),
        cmocka_unit_test(offsets_add_up_through_groups_in_tiles_that_are_not_square),
        cmocka_unit_test(a_slope_is_swapped_first_and_then_flipped),
        cmocka_unit_test(collision_shapes_lie_where_their_tile_is_drawn),
        cmocka_unit_test(an_external_tileset_is_found_beside_the_map_and_watched),
        cmocka_unit_test(named_layers_alone_are_solid_even_when_hidden),
        cmocka_unit_test(otherwise_visible_layers_without_parallax_are),
        cmocka_unit_test(the_solid_property_overrules_names),
        cmocka_unit_test(tiles_and_layers_have_surfaces),
        cmocka_unit_test(whole_tiles_merge_even_when_their_collision_shape_says_so),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
