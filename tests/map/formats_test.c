// Tiled's JSON and LDtk: the same level as from TMX, and what each has of its own.
#include "maps.h"

#include "map/art.h"

#include <string.h>

#define JSON_START                                                                                           \
    "{'type':'map','orientation':'orthogonal','width':4,'height':3,'tilewidth':10,'tileheight':10,'"         \
    "infinite':false,\n"
#define JSON_LAYER(data)                                                                                     \
    "{'type':'tilelayer','name':'ground','width':4,'height':3,'visible':true,'x':0,'y':0," data "}"

// Everything that the game gets from a map.
static char *described(const Map *map) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    assert_non_null(out);
    for (SolidId id = 0; id < map->solid_count; id++) {
        const Solid solid = map_solid(map, id);
        fprintf(out, "\nsolid %d", solid.surface);
        for (int i = 0; i < solid.count; i++)
            fprintf(out, " %.9g,%.9g", solid.points[i].x, solid.points[i].y);
    }
    for (const MapObject *each = map->objects.items; each < map->objects.items + map->objects.count; each++) {
        if (property_flag(&each->properties, "room", false))
            continue;
        fprintf(out, "\nobject %d %g,%g %gx%g", each->kind, each->feet.x, each->feet.y, each->size.x,
                each->size.y);
        for (size_t i = 0; i < each->properties.count; i++)
            fprintf(out, " %s=%s", each->properties.items[i].name, each->properties.items[i].value);
    }
    fprintf(out, "\nextent %g,%g", map->extent.max.x, map->extent.max.y);
    fclose(out);
    return text;
}

static void assert_same_level(const char *first, const char *second) {
    char *expected = described(load_file(first)), *found = described(load_file(second));
    assert_string_equal(found, expected);
    free(expected);
    free(found);
}

TEST(json_and_xml_give_the_same_level_however_their_files_are_mixed) {
    test_write_file(
        "set.tsx",
        "<tileset tilewidth='10' tileheight='10'><tileoffset x='0' y='0'/><tile id='1' "
        "type='ice'><objectgroup>"
        "<object><polygon points='0,10 10,0 10,10'/></object></objectgroup></tile><tile id='2'>" PROPERTY(
            "one_way", "true") "</tile></tileset>");
    write_json("set.tsj", "{'type':'tileset','tilewidth':10,'tileheight':10,'tiles':[{'id':1,'type':'ice','"
                          "objectgroup':{'objects':["
                          "{'polygon':[{'x':0,'y':10},{'y':0,'x':10},{'x':10,'y':10}]}]}},"
                          "{'id':2,'properties':[{'name':'one_way','type':'bool','value':true}]}]}");
    test_write_file("box.tx", "<template><tileset firstgid='1' source='set.tsj'/><object type='crate' "
                              "gid='1' width='20' height='5'/></template>");
    write_json("box.tj", "{'type':'template','tileset':{'firstgid':1,'source':'set.tsx'},'object':{'type':'"
                         "crate','gid':1,'width':20,'height':5}}");
    for (int mix = 0; mix < 4; mix++) {
        char text[2048];
        snprintf(
            text, sizeof text,
            "<map width='4' height='3' tilewidth='10' tileheight='10'><tileset firstgid='1' source='%s'/>"
            "<group name='solid' offsetx='5'><layer name='a' width='4' height='3'><data encoding='csv'>"
            "0,0,3,3,0,2147483650,0,0,1,1,1,1</data></layer><objectgroup><object x='60' width='20' "
            "height='10' rotation='30'>"
            "<ellipse/></object><object y='50'><polyline points='0,0 "
            "20.5,-5'/></object></objectgroup></group>"
            "<objectgroup><object template='%s' x='3' y='9'/><object type='sign' width='9' "
            "height='9'><text>Snö</text></object>"
            "<object type='spawn' x='8' y='20'><properties><property name='glide' type='class'>" PROPERTY(
                "time", "0.5") "</property></properties><point/></object></objectgroup></map>",
            mix % 2 ? "set.tsx" : "set.tsj", mix / 2 ? "box.tx" : "box.tj");
        test_write_file("level.tmx", text);
        write_json(
            "level.tmj",
            JSON_START
            "'tilesets':[{'firstgid':1,'source':'%s'}],'layers':[{'type':'group','name':'solid','offsetx':5,'"
            "layers':[" JSON_LAYER(
                "'data':[0,0,3,3,0,2147483650,0,0,1,1,1,1]") ",{'type':'objectgroup','objects':["
                                                             "{'x':60,'width':20,'height':10,'rotation':30,'"
                                                             "ellipse':true},{'y':50,'polyline':[{'x':0,'y':"
                                                             "0},{'x':20.5,'y':-5}]}]}]},"
                                                             "{'type':'objectgroup','objects':[{'template':'%"
                                                             "s','x':3,'y':9},{'type':'sign','width':9,'"
                                                             "height':9,'text':{'text':'Sn\\u00f6'}},"
                                                             "{'class':'spawn','x':8,'y':20,'point':true,'"
                                                             "properties':[{'name':'glide','type':'class','"
                                                             "value':{'time':0.5}}]}]}]}",
            mix % 2 ? "set.tsj" : "set.tsx", mix / 2 ? "box.tj" : "box.tx");
        assert_same_level("level.tmx", "level.tmj");
    }
    const Map *map = load_file("level.tmj");
    assert_int_equal(map->objects.count, 3);
    assert_true(solid_at(map, 1.6, 1.1) && !solid_at(map, 2.4, 1.9));
}

TEST(json_layers_may_be_base64_or_chunks) {
    write_json("a.json", JSON_START "'layers':[{'type':'tilelayer','width':3,'height':1,'encoding':'base64','"
                                    "compression':'','data':'AQAAAAAAAAABAAAA'}]}");
    assert_area(load_file("a.json"), 2);
    write_json("a.json",
               "{'width':4,'height':3,'tilewidth':10,'tileheight':10,'infinite':true,'layers':[" JSON_LAYER(
                   "'chunks':[{'x':-16,'y':0,'width':2,'height':1,'data':[1,1]}]") "," JSON_LAYER("'chunks':["
                                                                                                  "]") "]}");
    assert_box(box_of_solids(load_file("a.json")), -16, 2, -14, 3);
}

TEST(json_from_before_tiled_1_2_has_its_properties_and_shapes) {
    write_json(
        "old.json",
        "{'version':1,'width':4,'height':3,'tilewidth':10,'tileheight':10,'properties':{'title':'Old'},"
        "'tilesets':[{'firstgid':1,'tiles':{'1':{'objectgroup':{'objects':[{'width':10,'height':5}]}}},"
        "'tileproperties':{'1':{'collides':true},'2':{'collides':'true'}}}],"
        "'layers':[" JSON_LAYER("'data':[1,1,1,1,0,0,0,0,2,2,3,0]") "]}");
    const Map *map = load_file("old.json");
    assert_area(map, 2);
    assert_string_equal(property_text(&map->properties, "title", ""), "Old");
}

TEST(json_opens_as_editors_save_it_and_damage_is_named_with_its_line) {
    write_json("a.tmj", "\xEF\xBB\xBF\r\n// by hand\r\n" JSON_START
                        "\t'layers':[" JSON_LAYER("'data':[1,1,1.0,1,0,0,0,0,0,0,0,0]") "]}\r\n");
    assert_area(load_file("a.tmj"), 4);
    write_json("a.tmj", JSON_START "'layers':[\n" JSON_LAYER("'data':[1,1]") "]}");
    assert_contains(refusal_of_file("a.tmj"), "a.tmj:3: the layer's data is short");
    write_json("a.tmj", JSON_START "'layers':[\n\n<<<<<<< HEAD\n]}");
    assert_contains(refusal_of_file("a.tmj"), "a.tmj:4: damaged JSON");
    write_json("a.tmj", "{'maps':[{'fileName':'a.tmx'}],'type':'world'}");
    assert_contains(refusal_of_file("a.tmj"), "Tiled world");
    write_json("a.tmj", "[{'a':1}]");
    assert_contains(refusal_of_file("a.tmj"), "not a map");
    static const char WHOLE[] =
        "{\"width\":1,\"tilewidth\":1,\"tileheight\":1,\"a\":{\"polygon\":[{\"x\":1},{\"y\":[2]}]}}";
    for (size_t size = 1; size < strlen(WHOLE); size++)
        assert_null(map_load_text("half", WHOLE, size, &(Error){0}));
}

TEST(json_past_a_limit_is_refused) {
    static const struct {
        const char *start, *part;
        int times;
        const char *cause;
    } CASES[] = {{"{\"a\":", "[", 100, "nested deeper"},
                 {"{\"a\":[", "{},", 500001, "JSON objects than the limit"},
                 {"{", "\"a\":1,", 10001, "more attributes"},
                 {"{\"a\":[", "[1],", 10001, "more attributes"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        FILE *out = fopen("big.json", "w");
        assert_non_null(out);
        fputs(CASES[i].start, out);
        for (int j = 0; j < CASES[i].times; j++)
            fputs(CASES[i].part, out);
        fclose(out);
        assert_contains(refusal_of_file("big.json"), CASES[i].cause);
    }
}

#define LDTK(members)                                                                                        \
    "{'jsonVersion':'1.5.3','defaultGridSize':16,'defs':{'layers':["                                         \
    "{'__type':'IntGrid','identifier':'Cells','uid':1,'gridSize':10,'intGridValues':[{'value':1,'"           \
    "identifier':'dirt'},"                                                                                   \
    "{'value':2,'identifier':'ladder'},{'value':3,'identifier':'OneWay'},{'value':7,'identifier':null}]},"   \
    "{'__type':'IntGrid','identifier':'Fine','uid':2,'gridSize':5,'intGridValues':[{'value':1}]},"           \
    "{'__type':'Tiles','uid':3},{'__type':'Tiles','uid':4,'parallaxFactorX':0.5,'parallaxScaling':false}],"  \
    "'tilesets':[{'uid':9,'relPath':'atlas.png','pxWid':34,'pxHei':24,'tileGridSize':10,'padding':1,'"       \
    "spacing':1,"                                                                                            \
    "'enumTags':[{'enumValueId':'Solid','tileIds':[0,4]}]}]},\n" members "}"
#define LEVEL(place, layers)                                                                                 \
    "{'identifier':'Start','pxWid':40,'pxHei':30,'__bgColor':'#102030'," place ",'layerInstances':[" layers  \
    "]}"
#define AT(x, y) "'worldX':" #x ",'worldY':" #y
#define LDTK_LAYER(name, type, uid, members)                                                                 \
    "{'__identifier':'" name "','__type':'" type "','layerDefUid':" #uid                                     \
    ",'__cWid':4,'__cHei':3,'__gridSize':10," members "}"
#define CELLS(values)                                                                                        \
    LDTK_LAYER("Cells", "IntGrid", 1, "'intGridCsv':[" values "],'autoLayerTiles':[],'gridTiles':[]")
#define FLOOR CELLS("0,0,0,0, 0,0,0,0, 1,1,1,1")
#define ENTITIES(list) LDTK_LAYER("Entities", "Entities", 5, "'entityInstances':[" list "]")
#define TILES(name, uid, list) LDTK_LAYER(name, "Tiles", uid, "'__tilesetDefUid':9,'gridTiles':[" list "]")
#define TILE(x, y, id, flips) "{'px':[" #x "," #y "],'src':[0,0],'f':" #flips ",'t':" #id ",'d':[0],'a':1}"

TEST(an_int_grid_gives_the_same_level_as_a_tile_layer) {
    write_json("a.ldtk",
               LDTK("'levels':[" LEVEL(AT(-70, 500),
                                       ENTITIES("{'__identifier':'Player','px':[15,20],'__pivot':[0.5,1],'"
                                                "width':10,'height':20,'fieldInstances':["
                                                "{'__identifier':'hp','__value':3},{'__identifier':'none','__"
                                                "value':null}]},"
                                                "{'__identifier':'Bat','px':[0,0],'__pivot':[0,0],'width':10,"
                                                "'height':10}") "," CELLS("0,0,0,3, 2,0,0,0, 1,1,7,1")) "]"));
    test_write_file(
        "a.tmx",
        "<map width='4' height='3' tilewidth='10' tileheight='10'><tileset firstgid='1'><tile id='1' "
        "type='one_way'/></tileset>"
        "<layer width='4' height='3'><data encoding='csv'>0,0,0,2,0,0,0,0,1,1,1,1</data></layer>" OBJECTS(
            "<object type='player' x='10' width='10' height='20'>" PROPERTY("hp", "3") "</object>") "</map>");
    assert_same_level("a.tmx", "a.ldtk");
    assert_near(load_file("a.ldtk")->hero_height, 2, 0);
    choose("Cells:ladder|Cells:7");
    assert_area(load_file("a.ldtk"), 2);
}

static Box room(const Map *map, int index) {
    const MapObject *region = map_next_object(map, OBJECT_REGION, NULL);
    while (index-- > 0 && region)
        region = map_next_object(map, OBJECT_REGION, region);
    assert_true(region && property_flag(&region->properties, "room", false));
    return region ? region->box : box_empty();
}

TEST(levels_become_rooms_where_their_layout_puts_them) {
    write_json("a.ldtk",
               LDTK("'worldLayout':'%s','levels':[" LEVEL(AT(0, 0), FLOOR) "," LEVEL(AT(-40, 10), FLOOR) "]"),
               "Free");
    const Map *map = load_file("a.ldtk");
    assert_box(room(map, 0), 4, 1, 8, 4);
    assert_box(room(map, 1), 0, 0, 4, 3);
    assert_true(solid_at(map, 5, 1.5) && solid_at(map, 1, 0.5));
    write_json(
        "a.ldtk",
        LDTK("'worldLayout':'%s','levels':[" LEVEL(AT(-1, -1), FLOOR) "," LEVEL(AT(-1, -1), FLOOR) "]"),
        "LinearHorizontal");
    assert_box(room(load_file("a.ldtk"), 1), 4, 0, 8, 3);
    write_json(
        "a.ldtk",
        LDTK("'worldLayout':'%s','levels':[" LEVEL(AT(-1, -1), FLOOR) "," LEVEL(AT(-1, -1), FLOOR) "]"),
        "LinearVertical");
    assert_box(room(load_file("a.ldtk"), 1), 0, 0, 4, 3);
}

TEST(other_depths_and_worlds_never_overlap_the_first) {
    write_json("a.ldtk",
               LDTK("'levels':[],'worlds':[{'levels':[" LEVEL(
                   AT(0, 0) ",'worldDepth':-1",
                   CELLS("1,0,0,0,0,0,0,0,0,0,0,0")) "," LEVEL(AT(0, 0),
                                                               FLOOR) "]},{'levels':[" LEVEL(AT(0, 0),
                                                                                             FLOOR) "]}]"));
    const Map *map = load_file("a.ldtk");
    assert_area(map, 9);
    assert_true(solid_at(map, 0.5, 0.5) && !solid_at(map, 0.5, 2.5));
    assert_false(box_overlaps(room(map, 0), room(map, 1)) || box_overlaps(room(map, 1), room(map, 2)));
}

TEST(levels_saved_apart_are_read_and_listed_with_the_images) {
    assert_int_equal(test_shell("mkdir -p game/world"), 0);
    write_image("game/atlas.png", 34, 24);
    write_json("game/world.ldtk", LDTK("'levels':[{'pxWid':40,'pxHei':30,'layerInstances':null,'"
                                       "externalRelPath':'world/Start.ldtkl'}]"));
    assert_contains(refusal_of_file("game/world.ldtk"),
                    "world.ldtk:2: cannot open the level \"game/world/Start.ldtkl\"");
    write_json("game/world/Start.ldtkl", LEVEL(AT(0, 0), FLOOR));
    const Map *map = load_file("game/world.ldtk");
    assert_area(map, 4);
    assert_int_equal(map->files.count, 3);
    assert_string_equal(map->files.items[1], "game/world/Start.ldtkl");
    assert_string_equal(map->files.items[2], "game/atlas.png");
    assert_contains(refusal_of_file("game/world/Start.ldtkl"), "Open the project's .ldtk file");
}

TEST(of_two_int_grids_the_user_chooses_and_each_has_its_own_cells) {
    write_json("a.ldtk", LDTK("'levels':[" LEVEL(
                             AT(0, 0), FLOOR
                             ",{'__identifier':'Fine','__type':'IntGrid','layerDefUid':2,'__cWid':2,"
                             "'__cHei':1,'__gridSize':5,'__pxTotalOffsetX':10,'intGridCsv':[0,1]}") "]"));
    assert_contains(refusal_of_file("a.ldtk"), "\"Fine\", \"Cells\"");
    choose("Fine");
    assert_box(box_of_solids(load_file("a.ldtk")), 1.5, 2.5, 2, 3);
}

TEST(tiles_are_solid_only_where_there_is_no_int_grid) {
    const char *tiles = TILES("Walls", 3, TILE(0, 0, 4, 0) "," TILE(10, 0, 1, 0) "," TILE(30, 10, 0, 1));
    write_json("a.ldtk", LDTK("'levels':[" LEVEL(AT(0, 0), "%s") "]"), tiles);
    assert_area(load_file("a.ldtk"), 2);
    write_json("a.ldtk", LDTK("'levels':[" LEVEL(AT(0, 0), "%s," FLOOR) "]"), tiles);
    assert_area(load_file("a.ldtk"), 4);
}

static ArtSprites sprites_from(const Map *map, Vec2 centre) {
    static ArtSprites sprites;
    art_find_sprites(map->art, &(ArtView){.seen = box_around(centre, (Vec2){16, 9}), .centre = centre},
                     &sprites);
    return sprites;
}

TEST(ldtks_tiles_stack_flip_and_scroll_as_in_its_editor) {
    write_image("atlas.png", 34, 24);
    write_json("a.ldtk",
               LDTK("'levels':[" LEVEL(
                   AT(0, 0), TILES("Top", 3, TILE(10, 0, 4, 0) "," TILE(13, 0, 2, 1)) "," FLOOR "," TILES(
                                 "Far", 4, TILE(0, 0, 0, 0))) "]"));
    options.with_art = true;
    const Map *map = load_file("a.ldtk");
    assert_true(map->art->is_default);
    const Sprites behind = sprites_from(map, (Vec2){3, 1.5}).behind;
    assert_int_equal(behind.count, 4);
    assert_int_equal(behind.items[0].tint, 0xFF102030);
    assert_point(behind.items[1].corners[0], 0.5, 3);
    assert_box(behind.items[2].source, 12, 12, 22, 22);
    assert_point(behind.items[2].corners[0], 1, 3);
    assert_point(behind.items[3].corners[0], 2.3, 3);
}

#define PICTURED(image) "<tileset firstgid='1'><image source='" image "'/></tileset>"

TEST(art_is_the_default_only_for_another_games_map_with_its_images) {
    write_image("there.png", 10, 10);
    options.with_art = true;
    assert_true(load(PICTURED("there.png") ONE_TILE("", "", "1"))->art->is_default);
    options.with_art = true;
    const Map *map = load(PICTURED("lost.png") ONE_TILE("", "", "1"));
    assert_null(map->art);
    assert_contains(report_of(map), "warning: the image \"lost.png\" is missing");
    options.with_art = true;
    assert_false(load_file(SOURCE_FOLDER "/tiled/starter.tmx")->art->is_default);
}

TEST(images_are_found_as_windows_and_exporters_name_them) {
    assert_int_equal(test_shell("mkdir -p Art"), 0);
    write_image("Art/Tiles [1].png", 10, 10);
    write_image("beside.png", 10, 10);
    assert_string_equal(load(PICTURED("art\\TILES [1].png"))->files.items[1], "Art/Tiles [1].png");
    assert_string_equal(load(PICTURED("C:/Users/me/beside.png"))->files.items[1], "beside.png");
}

TEST(an_image_past_the_limit_is_left_out) {
    write_image("long.png", 16385, 1);
    options.with_art = true;
    assert_contains(report_of(load(PICTURED("long.png") ONE_TILE("", "", "1"))),
                    "longer than the limit of 16384");
}

TEST(pictures_of_tiles_that_are_not_square_are_not_stretched) {
    write_image("wide.png", 20, 10);
    assert_box(box_of_solids(load_whole("<map width='1' height='1' tilewidth='20' tileheight='10'>" PICTURED(
                   "wide.png") ONE_TILE("", "", "1") "</map>")),
               0, 0, 2, 1);
}

TEST(only_a_foreground_that_nothing_covers_hides_the_player) {
    write_image("there.png", 10, 10);
    options.with_art = true;
    const ArtSprites sprites = sprites_from(
        load(PICTURED("there.png") ONE_TILE("name='front'", "", "1") ONE_TILE("name='ground'", "", "1")
                 ONE_TILE("name='Foreground'", "", "1") OBJECTS("<object type='player' gid='1' y='10'/>")),
        (Vec2){0, 10});
    assert_int_equal(sprites.behind.count, 2);
    assert_int_equal(sprites.in_front.count, 1);
}

TEST(only_the_sprites_in_view_are_found) {
    write_image("there.png", 10, 10);
    FILE *out = fopen("wide.tmx", "w");
    assert_non_null(out);
    fputs(MAP_START PICTURED(
              "there.png") "<layer name='solid' width='1000' height='100'><data encoding='csv'>1",
          out);
    for (int i = 1; i < 100000; i++)
        fputs(",1", out);
    fputs("</data></layer></map>", out);
    fclose(out);
    options.with_art = true;
    assert_int_equal(sprites_from(load_file("wide.tmx"), (Vec2){500.5, -40.5}).behind.count, 33 * 19);
}

TEST(the_tiled_project_does_not_load_the_old_classes_over_its_own) {
    assert_int_equal(
        test_shell(
            "cd '" SOURCE_FOLDER "/tiled' && ! grep objectTypesFile snowfight.tiled-project && "
            "for name in $(sed -n 's/.*<objecttype name=\"\\([a-z_]*\\)\".*/\\1/p' objecttypes.xml); do "
            "grep -q \"\\\"$name\\\", .type.: .class\" snowfight.tiled-project || exit 1; done"),
        0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_and_xml_give_the_same_level_however_their_files_are_mixed),
        cmocka_unit_test(json_layers_may_be_base64_or_chunks),
        cmocka_unit_test(json_from_before_tiled_1_2_has_its_properties_and_shapes),
        cmocka_unit_test(json_opens_as_editors_save_it_and_damage_is_named_with_its_line),
        cmocka_unit_test(json_past_a_limit_is_refused),
        cmocka_unit_test(an_int_grid_gives_the_same_level_as_a_tile_layer),
        cmocka_unit_test(levels_become_rooms_where_their_layout_puts_them),
        cmocka_unit_test(other_depths_and_worlds_never_overlap_the_first),
        cmocka_unit_test(levels_saved_apart_are_read_and_listed_with_the_images),
        cmocka_unit_test(of_two_int_grids_the_user_chooses_and_each_has_its_own_cells),
        cmocka_unit_test(tiles_are_solid_only_where_there_is_no_int_grid),
        cmocka_unit_test(ldtks_tiles_stack_flip_and_scroll_as_in_its_editor),
        cmocka_unit_test(art_is_the_default_only_for_another_games_map_with_its_images),
        cmocka_unit_test(images_are_found_as_windows_and_exporters_name_them),
        cmocka_unit_test(an_image_past_the_limit_is_left_out),
        cmocka_unit_test(pictures_of_tiles_that_are_not_square_are_not_stretched),
        cmocka_unit_test(only_a_foreground_that_nothing_covers_hides_the_player),
        cmocka_unit_test(only_the_sprites_in_view_are_found),
        cmocka_unit_test(the_tiled_project_does_not_load_the_old_classes_over_its_own),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
