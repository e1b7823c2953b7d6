#include "map/reader/reader.h"

#include "map/capacity.h"

#include <ctype.h>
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
    notes_make_printable(cause);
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
                node_name(node), attribute, reader_text(node, attribute), (long long)low, (long long)high);
    return low;
}

Vec2 reader_pair(Reader *reader, const Node *node, const char *x, const char *y, Vec2 otherwise) {
    const double first = reader_number(reader, node, x, otherwise.x);
    return (Vec2){first, reader_number(reader, node, y, otherwise.y)};
}

// Whole numbers are by far the commonest, and strtod() is slow.
static const char *read_list_item(const char *text, double *number) {
    const char *end = text;
    double whole = 0;
    while (*end >= '0' && *end <= '9')
        whole = 10 * whole + (*end++ - '0');
    char *rest = (char *)end;
    if (*end != ',' && *end != ' ' && *end != '\0')
        whole = strtod(text, &rest);
    if (rest != text)
        *number = whole;
    return rest;
}

const char *reader_list(Reader *reader, const Node *at, const char *text, double *numbers, size_t count) {
    for (size_t i = 0; i < count && *text && *text != ' '; i++) {
        const char *end = read_list_item(text, &numbers[i]);
        if (!(fabs(numbers[i]) <= LARGEST_NUMBER) || (*end && *end != ',' && *end != ' ')) {
            reader_fail(reader, at, "\"%.20s\" must be a number within %g of zero", text, LARGEST_NUMBER);
            numbers[i] = 0;
        }
        text = end + (*end == ',');
    }
    text += strcspn(text, " ");
    return text + (*text == ' ');
}

uint32_t reader_color(const Node *node, const char *attribute, uint32_t otherwise) {
    const char *text = reader_text(node, attribute);
    text += *text == '#';
    const size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != 6 && digits != 8))
        return otherwise;
    return (uint32_t)strtoul(text, NULL, 16) | (digits == 6 ? 0xFF000000u : 0);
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

Vec2 reader_to_units(const Reader *reader, Vec2 pixels) {
    return (Vec2){pixels.x / reader->tile_size.x * reader->tile_units.x,
                  -pixels.y / reader->tile_size.y * reader->tile_units.y};
}

Vec2 reader_to_world(const Reader *reader, Vec2 pixels) {
    return vec2_add((Vec2){0, reader->map->notes->rows * reader->tile_units.y},
                    reader_to_units(reader, pixels));
}

bool reader_check_reach(Reader *reader, const Node *at, const Vec2 *points, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!(fabs(points[i].x) <= MAP_FARTHEST && fabs(points[i].y) <= MAP_FARTHEST))
            return reader_fail(reader, at,
                               "this lies past the limit of %d tiles from the origin. Move it nearer",
                               MAP_FARTHEST);
    return !reader->failed;
}
