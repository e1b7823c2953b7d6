// Small maps for tests: 10 by 10 tiles of 10 pixels, around a body of XML that starts on line 2.
#pragma once

#include "map/report.h"
#include "test.h"

#define MAP_START "<map orientation='orthogonal' width='10' height='10' tilewidth='10' tileheight='10'>\n"
#define PLAIN_TILESET "<tileset firstgid='1' name='t' tilewidth='10' tileheight='10'/>"
#define OBJECTS(objects) "<objectgroup name='things'>" objects "</objectgroup>"
#define PROPERTY(name, value) "<properties><property name='" name "' value='" value "'/></properties>"
// One tile at the top left.
#define ONE_TILE(attributes, inside, gid)                                                                    \
    "<layer width='1' height='1' " attributes ">" inside "<data encoding='csv'>" gid "</data></layer>"

// The map is written to level.tmx, and lasts until the next is loaded.
const Map *load_whole(const char *text);
const Map *load(const char *body_format, ...) PRINTF_LIKE(1);
// The message that refuses it.
const char *refusal_of_whole(const char *text);
const char *refusal(const char *body_format, ...) PRINTF_LIKE(1);

bool solid_at(const Map *map, double x, double y);
Box box_of_solids(const Map *map);
const char *report_of(const Map *map);

#define assert_area(map, expected) assert_near(map_solid_area(map), expected, 1e-6)
#define assert_point(point, expected_x, expected_y)                                                          \
    do {                                                                                                     \
        const Vec2 actual = (point);                                                                         \
        assert_near(actual.x, expected_x, 1e-9);                                                             \
        assert_near(actual.y, expected_y, 1e-9);                                                             \
    } while (0)
#define assert_box(box, left, bottom, right, top)                                                            \
    do {                                                                                                     \
        const Box whole = (box);                                                                             \
        assert_point(whole.min, left, bottom);                                                               \
        assert_point(whole.max, right, top);                                                                 \
    } while (0)

// What the next load, and only that one, is given.
extern MapOptions options;
// Sets options.solids, from names with | between them.
void choose(const char *names);
// For JSON that is written with ' in place of ".
void write_json(const char *path, const char *format, ...) PRINTF_LIKE(2);
// These two take a file that is already there.
const Map *load_file(const char *path);
const char *refusal_of_file(const char *path);
void write_image(const char *path, int width, int height);
