#include "map/format/source.h"

#include "map/capacity.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>
#include <sys/stat.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

bool source_fail(Source *source, long line, const char *format, ...) {
    if (source->failed)
        return false;
    char cause[sizeof source->error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    source->failed = true;
    return fail_at(source->error, source->file, line, "%s", cause);
}

static void check_size(Source *source, size_t bytes) {
    if (bytes > MAP_MOST_BYTES)
        source_fail(source, 0,
                    "the map's files are larger than the limit of %d MiB. "
                    "Choose a compressed Tile Layer Format in Tiled's Map Properties",
                    MAP_MOST_BYTES >> 20);
}

static size_t read_stream(Source *source, char *buffer, size_t capacity) {
    const size_t count = source->failed ? 0 : fread(buffer, 1, capacity, source->stream);
    if (ferror(source->stream))
        source_fail(source, 0, "cannot read: %s", strerror(errno));
    check_size(source, source->usage->bytes += count);
    return source->failed ? 0 : count;
}

Syntax source_open(Source *source) {
    struct stat status;
    if (fstat(fileno(source->stream), &status) == 0)
        check_size(source, (size_t)status.st_size);
    source->start_size = read_stream(source, source->start, sizeof source->start - 1);
    if (strncmp(source->start, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        source->start_given = strlen(BYTE_ORDER_MARK);
    const size_t first = source->start_given + strspn(source->start + source->start_given, " \t\r\n");
    if (first == source->start_size && feof(source->stream))
        source_fail(source, 1, "the file is empty. Save it again from its editor");
    if (memcmp(source->start, "\xFF\xFE{", 3) == 0 || memcmp(source->start, "\xFE\xFF\0{", 4) == 0)
        source_fail(source, 1, "this JSON is in UTF-16. Save it as UTF-8");
    return strspn(source->start + first, "{[/") ? SYNTAX_JSON : SYNTAX_XML;
}

size_t source_read(Source *source, char *buffer, size_t capacity) {
    const size_t left = source->start_size - source->start_given, count = left < capacity ? left : capacity;
    if (count == 0 || source->failed)
        return read_stream(source, buffer, capacity);
    memcpy(buffer, source->start + source->start_given, count);
    source->start_given += count;
    return count;
}

bool source_check_depth(Source *source, long line, int depth) {
    return depth <= MAP_DEEPEST_NESTING ||
           source_fail(source, line, "elements are nested deeper than the limit of %d", MAP_DEEPEST_NESTING);
}

bool source_check_attributes(Source *source, long line, size_t count) {
    return count <= MAP_MOST_ATTRIBUTES ||
           source_fail(source, line, "an element has more attributes than the limit of %d",
                       MAP_MOST_ATTRIBUTES);
}

bool source_count_element(Source *source, long line) {
    return ++source->usage->elements <= MAP_MOST_ELEMENTS ||
           source_fail(source, line, "more XML elements or JSON objects than the limit of %d",
                       MAP_MOST_ELEMENTS);
}
