#include "maps.h"

#include <string.h>

#define SMALL_MAP MAP_START ONE_TILE("", "", "1") "</map>"

static char *repeated(const char *start, const char *part, size_t times, const char *end) {
    char *text = memory_new(strlen(start) + times * strlen(part) + strlen(end) + 1, 1),
         *out = stpcpy(text, start);
    while (times--)
        out = stpcpy(out, part);
    stpcpy(out, end);
    return text;
}

static void assert_repetition_refused(const char *start, const char *part, size_t times, const char *end,
                                      const char *cause) {
    char *text = repeated(start, part, times, end);
    assert_contains(refusal_of_whole(text), cause);
    free(text);
}

TEST(files_open_as_editors_save_them) {
    assert_area(load_whole("\xEF\xBB\xBF<?xml version='1.0'?>\r\n<!-- note -->\r\n" SMALL_MAP "\r\n"), 1);
    assert_area(load_whole("<!DOCTYPE map SYSTEM 'absent.dtd'>" SMALL_MAP), 1);
    assert_int_equal(test_shell("iconv -t UTF-16 level.tmx > wide.tmx"), 0);
    Error error;
    Map *wide = map_load("wide.tmx", &error);
    assert_non_null(wide);
    assert_area(wide, 1);
    map_free(wide);
}

TEST(other_kinds_of_file_are_named) {
    assert_contains(refusal_of_whole("\n<map orientation='isometric'/>"),
                    "level.tmx:2: this map is isometric");
    assert_contains(refusal_of_whole("<map orientation='hexagonal'/>"), "set Orientation to Orthogonal");
    assert_contains(refusal_of_whole("\xEF\xBB\xBF \n{\"width\": 3}"), "level.tmx:2: this is JSON, but");
    assert_contains(refusal_of_whole("<tileset/>"), "this is a <tileset>, not a map");
    assert_contains(refusal_of_whole(""), "empty");
    assert_contains(refusal_of_whole("<map width='1' height='1'/>"), "tilewidth");
    assert_contains(refusal_of_whole(MAP_START "<layer>\n</map>"), "level.tmx:3: damaged XML");
    Error error;
    assert_null(map_load("absent.tmx", &error));
    assert_contains(error.message, "absent.tmx: cannot open");
    assert_null(map_load(".", &error));
    assert_contains(error.message, "directory");
}

TEST(every_half_saved_map_is_refused) {
    static const char WHOLE[] = SMALL_MAP;
    for (size_t size = 0; size < strlen(WHOLE); size++)
        assert_null(map_load_text("half", WHOLE, size, &(Error){0}));
}

TEST(a_missing_or_wrong_tileset_or_template_is_named) {
    assert_contains(refusal("<tileset firstgid='1' source='lost.tsx'/>"),
                    "level.tmx:2: cannot open the tileset \"lost.tsx\"");
    assert_contains(refusal(OBJECTS("<object template='lost.tx'/>")), "cannot open the template \"lost.tx\"");
    assert_contains(refusal("<tileset firstgid='1' source='level.tmx'/>"), "not a tileset");
    test_write_file("set.tsj", "{}");
    assert_contains(refusal("<tileset firstgid='1' source='set.tsj'/>"), "set.tsj:1: this is JSON, but");
    assert_int_equal(test_shell("mkfifo pipe.tsx"), 0);
    assert_contains(refusal("<tileset firstgid='1' source='pipe.tsx'/>"), "cannot open the tileset");
}

TEST(no_entity_or_dtd_is_loaded) {
    test_write_file("words.txt", "words");
    test_write_file("map.dtd", "<!ENTITY words 'words'>");
    assert_contains(
        refusal_of_whole("<!DOCTYPE map [<!ENTITY words SYSTEM 'words.txt'>]>" MAP_START "&words;</map>"),
        "declares XML entities");
    assert_contains(refusal_of_whole("<!DOCTYPE map SYSTEM 'map.dtd' \n[<!ENTITY a 'b'>]>" SMALL_MAP),
                    "declares XML entities");
    const Map *map = load_whole("<!DOCTYPE map SYSTEM 'map.dtd'>" MAP_START
                                "<properties><property name='title'>&words;</property></properties></map>");
    assert_string_equal(property_text(&map->properties, "title", "?"), "");
}

TEST(maps_past_a_limit_are_refused) {
    assert_contains(refusal("<layer width='100000' height='100000'/>"),
                    "more tiles than the limit of 33554432");
    assert_repetition_refused(MAP_START, "<layer width='5000' height='5000'/>", 6, "</map>",
                              "limit of 134217728");
    assert_repetition_refused(MAP_START, "<group>", 100, "", "nested deeper than the limit of 64");
    assert_repetition_refused("<map", " a='1'", 20000, "/>", "more attributes than the limit");
    assert_repetition_refused(MAP_START, "<a/>", 500001, "</map>",
                              "more XML elements or JSON objects than the limit");
    assert_repetition_refused(MAP_START "<objectgroup>", "<object/>", 200001, "</objectgroup></map>",
                              "more objects than the limit");
    assert_contains(refusal(OBJECTS("<object x='1e9' width='1' height='1'/>")),
                    "1000000 tiles from the origin");
    assert_contains(refusal(OBJECTS("<object width='9e6' height='9e6'/>")),
                    "more convex pieces than the limit");

    assert_int_equal(test_shell("truncate -s 300M huge.tmx"), 0);
    Error error;
    assert_null(map_load("huge.tmx", &error));
    assert_contains(error.message, "limit of 256 MiB");
}

// Two tiles in three are filled, and no rectangle of them is larger than two tiles.
static char *speckled_map(size_t rows) {
    char start[256];
    snprintf(start, sizeof start, MAP_START "<layer width='1000' height='%zu'><data encoding='csv'>", rows);
    return repeated(start, "1,1,0,", rows * 1000 / 3, "</data></layer></map>");
}

TEST(a_map_of_very_many_solids_keeps_them_all) {
    char *text = speckled_map(1800);
    const Map *map = load_whole(text);
    assert_true(map->solid_count > 600000);
    assert_area(map, 1200000);
    free(text);
}

TEST(a_template_cannot_multiply_a_small_file_without_end) {
    char *heavy = repeated("<template><object><properties><property name='a'>", "x", 1000000,
                           "</property></properties></object></template>");
    test_write_file("heavy.tx", heavy);
    free(heavy);
    assert_repetition_refused(MAP_START "<objectgroup>", "<object template='heavy.tx'/>", 1000,
                              "</objectgroup></map>", "limit of intricacy");
}

TEST(lines_are_counted_in_long_files) {
    assert_repetition_refused(MAP_START, "\n", 70000, "<layer/></map>", "level.tmx:70002: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_open_as_editors_save_them),
        cmocka_unit_test(other_kinds_of_file_are_named),
        cmocka_unit_test(every_half_saved_map_is_refused),
        cmocka_unit_test(a_missing_or_wrong_tileset_or_template_is_named),
        cmocka_unit_test(no_entity_or_dtd_is_loaded),
        cmocka_unit_test(maps_past_a_limit_are_refused),
        cmocka_unit_test(a_map_of_very_many_solids_keeps_them_all),
        cmocka_unit_test(a_template_cannot_multiply_a_small_file_without_end),
        cmocka_unit_test(lines_are_counted_in_long_files),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
