#include "map/reader/reader.h"

#include "core/file.h"
#include "map/capacity.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <string.h>

static const double LARGEST_NUMBER = 1e10;
enum { PROPERTY_EFFORT = 64, LONGEST_PROPERTY_NAME = 256 };

bool reader_fail(Reader *reader, const Node *at, const char *format, ...) {
    if (reader->failed)
        return false;
    char cause[sizeof reader->error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    reader->failed = true;
    return fail_at(reader->error, at->file, at->line, "%s", cause);
}

bool reader_spend(Reader *reader, const Node *at, size_t effort) {
    reader->effort_left -= (long)effort;
    if (reader->effort_left < 0)
        reader_fail(reader, at,
                    "the map's polygons and properties are past the limit of intricacy. Simplify them");
    return !reader->failed;
}

void reader_revisit(Reader *reader, const Node *at, const Node *shared) {
    if (shared)
        reader_spend(reader, at, shared->bulk / 2);
}

static const Node *expect_root(Reader *reader, const Node *root, const char *kind) {
    if (node_is(root, kind))
        return root;
    reader_fail(reader, root, "this is a <%.40s>, not a Tiled %s. Name a %s that Tiled saved", root->strings,
                kind, kind);
    return NULL;
}

const Node *reader_parse(Reader *reader, FILE *stream, const char *path, const char *kind) {
    Document document = {.path = memory_copy_text(path)};
    document.root = xml_read(stream, document.path, &reader->usage, reader->error);
    fclose(stream);
    ARRAY_PUSH(reader->documents, document);
    reader->failed = !document.root;
    return document.root ? expect_root(reader, document.root, kind) : NULL;
}

// Fails for a pipe or a device, which might never end.
static FILE *open_regular_file(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return NULL;
    errno = S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
    return S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
}

const Node *reader_follow(Reader *reader, const Node *node, const char *attribute, const char *kind) {
    const char *source = reader_text(node, attribute), *slash = strrchr(node->file, '/');
    const int folder_length = slash && source[0] != '/' ? (int)(slash + 1 - node->file) : 0;
    char path[PATH_CAPACITY];
    snprintf(path, sizeof path, "%.*s%s", folder_length, node->file, source);

    if (reader->map->files.count == 0)
        reader_fail(reader, node, "a built-in map cannot use the %s \"%.200s\". Embed it", kind, source);
    if (!reader_spend(reader, node, reader->documents.count / 16))
        return NULL;
    for (size_t i = 0; i < reader->documents.count; i++)
        if (strcmp(reader->documents.items[i].path, path) == 0)
            return expect_root(reader, reader->documents.items[i].root, kind);
    if (reader->documents.count == MAP_MOST_FILES) {
        reader_fail(reader, node, "more files than the limit of %d", MAP_MOST_FILES);
        return NULL;
    }
    FILE *stream = open_regular_file(path);
    if (!stream) {
        reader_fail(reader, node,
                    "cannot open the %s \"%.400s\": %s. Put it there, or embed it in the map with Tiled",
                    kind, path, strerror(errno));
        return NULL;
    }
    ARRAY_PUSH(reader->map->files, memory_copy_text(path));
    return reader_parse(reader, stream, path, kind);
}

const char *reader_text(const Node *node, const char *attribute) {
    const char *text = node_attribute(node, attribute);
    return text ? text : "";
}

double reader_number(Reader *reader, const Node *node, const char *attribute, double otherwise) {
    const char *text = node_attribute(node, attribute);
    if (!text)
        return otherwise;
    const double number = text_number(text, NAN);
    if (fabs(number) <= LARGEST_NUMBER)
        return number;
    reader_fail(reader, node, "%s=\"%.40s\" must be a number within %g of zero", attribute, text,
                LARGEST_NUMBER);
    return otherwise;
}

int64_t reader_integer(Reader *reader, const Node *node, const char *attribute, int64_t low, int64_t high) {
    const double number = reader_number(reader, node, attribute, 0);
    if (number >= (double)low && number <= (double)high && number == floor(number))
        return (int64_t)number;
    reader_fail(reader, node, "<%s> has %s=\"%.40s\", and the limit is a whole number from %lld to %lld",
                node->strings, attribute, reader_text(node, attribute), (long long)low, (long long)high);
    return low;
}

Vec2 reader_pair(Reader *reader, const Node *node, const char *x, const char *y, Vec2 otherwise) {
    const double first = reader_number(reader, node, x, otherwise.x);
    return (Vec2){first, reader_number(reader, node, y, otherwise.y)};
}

const char *reader_class(const Node *node) {
    const char *name = reader_text(node, "class");
    return *name ? name : reader_text(node, "type");
}

static void read_members(Reader *reader, const Node *node, const char *owner, Properties *properties) {
    const Node *list = node_child(node, "properties");
    for (const Node *each = node_child(list, "property"); each; each = node_next(each)) {
        char name[LONGEST_PROPERTY_NAME];
        snprintf(name, sizeof name, "%s%s%s", owner, *owner ? "." : "", reader_text(each, "name"));
        for (char *letter = name; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
        const char *value = node_attribute(each, "value");
        if (!value)
            value = node_text(each);
        if (!reader_spend(reader, each, PROPERTY_EFFORT + strlen(name) + strlen(value)))
            return;
        if (node_child(each, "properties"))
            read_members(reader, each, name, properties);
        else
            ARRAY_PUSH(*properties, (Property){memory_copy_text(name), memory_copy_text(value)});
    }
}

void reader_properties(Reader *reader, const Node *node, Properties *properties) {
    read_members(reader, node, "", properties);
}

Surface class_surface(const char *class_name) {
    if (name_is_one_of(class_name, "one_way one_way_platform"))
        return SURFACE_ONE_WAY;
    return name_is_one_of(class_name, "ice") ? SURFACE_ICE : SURFACE_SOLID;
}

Material reader_material(Material inherited, const char *class_name, const Properties *properties) {
    Material material = inherited;
    if (class_surface(class_name) != SURFACE_SOLID)
        material.surface = class_surface(class_name);
    const bool ice = property_flag(properties, "ice", material.surface == SURFACE_ICE);
    const bool one_way = property_flag(properties, "one_way", material.surface == SURFACE_ONE_WAY);
    material.surface = one_way ? SURFACE_ONE_WAY : ice ? SURFACE_ICE : SURFACE_SOLID;
    material.solid = property_flag(properties, "solid", material.solid);
    return material;
}

Vec2 reader_to_world(const Reader *reader, Vec2 pixels) {
    return (Vec2){pixels.x / reader->tile_size.x, reader->rows - pixels.y / reader->tile_size.y};
}
