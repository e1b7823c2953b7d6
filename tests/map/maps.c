#include "maps.h"

#include <stb_image_write.h>
#include <string.h>

static char wrapped[1 << 16];

#define WRAP(format)                                                                                         \
    do {                                                                                                     \
        va_list arguments;                                                                                   \
        va_start(arguments, format);                                                                         \
        char *body = stpcpy(wrapped, MAP_START);                                                             \
        body += vsnprintf(body, sizeof wrapped / 2, format, arguments);                                      \
        stpcpy(body, "</map>");                                                                              \
        va_end(arguments);                                                                                   \
    } while (0)

MapOptions options;

void choose(const char *names) {
    static char text[256];
    static const char *list[8];
    snprintf(text, sizeof text, "%s", names);
    options.chooses_solids = true;
    options.solids = (MapNames){.items = list};
    for (const char *name = strtok(text, "|"); name; name = strtok(NULL, "|"))
        list[options.solids.count++] = name;
}

static Map *load_with_options(const char *path, Error *error) {
    Map *map = map_load_with(path, &options, error);
    options = (MapOptions){0};
    return map;
}

const Map *load_file(const char *path) {
    static Map *map;
    map_free(map);
    Error error;
    map = load_with_options(path, &error);
    if (!map)
        fail_msg("%s", error.message);
    return map;
}

const char *refusal_of_file(const char *path) {
    static Error error;
    assert_null(load_with_options(path, &error));
    assert_int_equal(error.kind, ERROR_INPUT);
    return error.message;
}

void write_json(const char *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(wrapped, sizeof wrapped, format, arguments);
    va_end(arguments);
    for (char *quote = wrapped; (quote = strchr(quote, '\''));)
        *quote = '"';
    test_write_file(path, wrapped);
}

void write_image(const char *path, int width, int height) {
    void *pixels = memory_new((size_t)width * (size_t)height, 1);
    assert_true(stbi_write_png(path, width, height, 1, pixels, 0));
    free(pixels);
}

const Map *load_whole(const char *text) {
    test_write_file("level.tmx", text);
    return load_file("level.tmx");
}

const Map *load(const char *body_format, ...) {
    WRAP(body_format);
    return load_whole(wrapped);
}

const char *refusal_of_whole(const char *text) {
    test_write_file("level.tmx", text);
    return refusal_of_file("level.tmx");
}

const char *refusal(const char *body_format, ...) {
    WRAP(body_format);
    return refusal_of_whole(wrapped);
}

bool solid_at(const Map *map, double x, double y) {
    return !map_is_clear(map, (Box){{x, y}, {x, y}});
}

Box box_of_solids(const Map *map) {
    Box all = box_empty();
    for (SolidId id = 0; id < map->solid_count; id++)
        all = box_include(box_include(all, map_solid(map, id).box.min), map_solid(map, id).box.max);
    return all;
}

const char *report_of(const Map *map) {
    static char text[4096];
    FILE *out = fmemopen(text, sizeof text, "w");
    assert_non_null(out);
    map_report(map, out);
    fclose(out);
    return text;
}
