#include "map/format/xml.h"

#include "map/capacity.h"

#include <errno.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <string.h>

// How libxml2 lays out each attribute.
enum { ATTRIBUTE_NAME = 0, ATTRIBUTE_START = 3, ATTRIBUTE_END = 4, ATTRIBUTE_FIELDS = 5 };

typedef struct {
    xmlParserCtxt *context;
    FILE *stream;
    const char *file;
    Usage *usage;
    Error *error;
    bool failed;
    Node *root, *open, *last_closed;
    size_t equals_signs;   // read since the last element or text
    int depth, open_depth; // they differ inside a layer's <tile>
} Parser;

static long present_line(const Parser *parser) {
    return xmlSAX2GetLineNumber(parser->context);
}

static void append_text(Node *node, const void *text, size_t length) {
    ARRAY_RESERVE(node->text, node->text.count + length + 1);
    memcpy(node->text.items + node->text.count, text, length);
    node->text.count += length;
    node->text.items[node->text.count] = '\0';
}

static bool holds_tiles(const Node *node) {
    return node && (node_is(node, "data") || node_is(node, "chunk"));
}

static size_t value_length(const xmlChar **attribute) {
    return (size_t)(attribute[ATTRIBUTE_END] - attribute[ATTRIBUTE_START]);
}

static void append_tile(Node *layer, int count, const xmlChar **attributes) {
    append_text(layer, "0", 1); // the tile if there is no gid, and a leading zero if there is
    for (; count--; attributes += ATTRIBUTE_FIELDS)
        if (strcmp((const char *)attributes[ATTRIBUTE_NAME], "gid") == 0)
            append_text(layer, attributes[ATTRIBUTE_START], value_length(attributes));
    append_text(layer, ",", 1);
}

static Node *new_node(const char *name, int count, const xmlChar **attributes) {
    const xmlChar **end = count ? attributes + count * ATTRIBUTE_FIELDS : attributes;
    size_t size = strlen(name) + 2;
    for (const xmlChar **each = attributes; each != end; each += ATTRIBUTE_FIELDS)
        size += strlen((const char *)each[ATTRIBUTE_NAME]) + value_length(each) + 2;
    Node *node = memory_new(1, sizeof *node + size);
    node->bulk = size;
    char *out = stpcpy(node->strings, name) + 1;
    for (const xmlChar **each = attributes; each != end; each += ATTRIBUTE_FIELDS) {
        out = stpcpy(out, (const char *)each[ATTRIBUTE_NAME]) + 1;
        memcpy(out, each[ATTRIBUTE_START], value_length(each));
        out += value_length(each) + 1;
    }
    return node;
}

static void refuse(Parser *parser, const char *cause, int limit) {
    if (!parser->failed)
        fail_at(parser->error, parser->file, present_line(parser), "%s than the limit of %d", cause, limit);
    parser->failed = true;
    xmlStopParser(parser->context);
}

#define UNUSED __attribute__((unused))

static void on_start(void *user, const xmlChar *name, UNUSED const xmlChar *prefix, UNUSED const xmlChar *uri,
                     UNUSED int namespace_count, UNUSED const xmlChar **namespaces, int count,
                     UNUSED int defaulted, const xmlChar **attributes) {
    Parser *parser = user;
    parser->equals_signs = 0;
    if (++parser->depth > MAP_DEEPEST_NESTING) {
        refuse(parser, "elements are nested deeper", MAP_DEEPEST_NESTING);
    } else if (parser->depth > parser->open_depth + 1) {
        return;
    } else if (holds_tiles(parser->open) && strcmp((const char *)name, "tile") == 0) {
        append_tile(parser->open, count, attributes);
    } else if (++parser->usage->elements > MAP_MOST_ELEMENTS) {
        refuse(parser, "more XML elements", MAP_MOST_ELEMENTS);
    } else {
        Node *node = new_node((const char *)name, count, attributes);
        node->file = parser->file;
        node->line = present_line(parser);
        node->parent = parser->open;
        *(parser->last_closed ? &parser->last_closed->next
          : parser->open      ? &parser->open->first_child
                              : &parser->root) = node;
        parser->open = node;
        parser->last_closed = NULL;
        parser->open_depth++;
    }
}

static void on_end(void *user, UNUSED const xmlChar *name, UNUSED const xmlChar *prefix,
                   UNUSED const xmlChar *uri) {
    Parser *parser = user;
    if (parser->depth-- != parser->open_depth)
        return;
    parser->last_closed = parser->open;
    parser->open = parser->open->parent;
    if (parser->open)
        parser->open->bulk += parser->last_closed->bulk;
    parser->open_depth--;
}

static void on_text(void *user, const xmlChar *text, int length) {
    Parser *parser = user;
    Node *node = parser->open;
    parser->equals_signs = 0;
    if (node && (holds_tiles(node) || node_is(node, "property") || node_is(node, "text")))
        append_text(node, text, (size_t)length);
}

// Old maps name Tiled's DTD, which is never fetched. Declarations of their own could name other files or
// expand without end, so parsing stops before the first.
static void on_doctype(void *user, UNUSED const xmlChar *name, UNUSED const xmlChar *public_id,
                       UNUSED const xmlChar *system_id) {
    Parser *parser = user;
    if (*parser->context->input->cur != '[' || parser->failed)
        return;
    parser->failed = !fail_at(parser->error, parser->file, present_line(parser),
                              "declares XML entities or other types, which are never loaded. "
                              "Remove the <!DOCTYPE ...>");
    xmlStopParser(parser->context);
}

static void on_error(void *user, const xmlError *problem) {
    Parser *parser = user;
    if (parser->failed || problem->level != XML_ERR_FATAL)
        return;
    const char *cause = problem->message ? problem->message : "";
    parser->failed =
        !fail_at(parser->error, parser->file, problem->line, "damaged XML (%.*s). Save it again from Tiled",
                 (int)strcspn(cause, "\n"), cause);
}

static void ignore_message(UNUSED void *user, UNUSED const char *format, ...) {
}

static bool fail_as_too_large(const char *file, Error *error) {
    return fail_at(error, file, 0,
                   "the map's files are larger than the limit of %d MiB. "
                   "Choose a compressed Tile Layer Format in Tiled's Map Properties",
                   MAP_MOST_BYTES >> 20);
}

static int on_read(void *user, char *buffer, int capacity) {
    Parser *parser = user;
    if (parser->failed)
        return 0;
    const size_t count = fread(buffer, 1, (size_t)capacity, parser->stream);
    // libxml2 compares each attribute with all the others before it reports their element.
    for (size_t i = 0; i < count; i++)
        parser->equals_signs += buffer[i] == '=';
    if (parser->equals_signs > MAP_MOST_ATTRIBUTES)
        parser->failed = !fail_at(parser->error, parser->file, present_line(parser),
                                  "an element has more attributes than the limit of %d", MAP_MOST_ATTRIBUTES);
    else if (ferror(parser->stream))
        parser->failed = !fail_at(parser->error, parser->file, 0, "cannot read: %s", strerror(errno));
    else if ((parser->usage->bytes += count) > MAP_MOST_BYTES)
        parser->failed = !fail_as_too_large(parser->file, parser->error);
    return (int)count;
}

// Names the commonest mistakes better than a parser can.
static bool check_start(FILE *stream, const char *file, Error *error) {
    if (fseek(stream, 0, SEEK_END) != 0)
        return true; // a pipe
    const long size = ftell(stream);
    rewind(stream);
    char first = '\0';
    const bool blank =
        fscanf(stream, "%*1000[\xEF\xBB\xBF \t\r\n]") == EOF || fscanf(stream, "%c", &first) != 1;
    if (ferror(stream))
        return fail_at(error, file, 0, "cannot read: %s", strerror(errno));
    rewind(stream);
    if (size > MAP_MOST_BYTES)
        return fail_as_too_large(file, error);
    if (blank)
        return fail_at(error, file, 1, "the file is empty. Save it again from Tiled");
    if (first == '{')
        return fail_at(
            error, file, 1,
            "this is JSON, and only Tiled's XML formats are read. "
            "In Tiled, use File > Save As and choose .tmx (.tsx for a tileset, .tx for a template)");
    return true;
}

Node *xml_read(FILE *stream, const char *file, Usage *usage, Error *error) {
    if (!check_start(stream, file, error))
        return NULL;
    Parser parser = {.stream = stream, .file = file, .usage = usage, .error = error};
    xmlSAXHandler handler = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .internalSubset = on_doctype,
        .serror = (xmlStructuredErrorFunc)on_error, // its argument is const only in newer versions
    };
    xmlSetGenericErrorFunc(NULL, ignore_message);
    parser.context = xmlCreateIOParserCtxt(&handler, &parser, on_read, NULL, &parser, XML_CHAR_ENCODING_NONE);
    if (parser.context) {
        // No entity can be declared, so NOENT only turns &amp; into & in attributes.
        xmlCtxtUseOptions(parser.context, XML_PARSE_NONET | XML_PARSE_NOENT);
        xmlParseDocument(parser.context);
        xmlFreeParserCtxt(parser.context);
    }
    if (!parser.failed && (!parser.root || parser.open))
        parser.failed = !fail_at(error, file, 1, "damaged XML. Save it again from Tiled");
    if (parser.failed)
        node_free(parser.root);
    return parser.failed ? NULL : parser.root;
}

void node_free(Node *root) {
    while (root) {
        Node *next = root->next;
        node_free(root->first_child);
        free(root->text.items);
        free(root);
        root = next;
    }
}

bool node_is(const Node *node, const char *name) {
    return strcmp(node->strings, name) == 0;
}

const char *node_text(const Node *node) {
    return node->text.items ? node->text.items : "";
}

static const char *after(const char *string) {
    return string + strlen(string) + 1;
}

const char *node_attribute(const Node *node, const char *name) {
    if (!node)
        return NULL;
    for (const char *key = after(node->strings); *key; key = after(after(key)))
        if (strcmp(key, name) == 0)
            return after(key);
    return NULL;
}

static const Node *first_named(const Node *node, const char *name) {
    while (node && !node_is(node, name))
        node = node->next;
    return node;
}

const Node *node_child(const Node *node, const char *name) {
    return node ? first_named(node->first_child, name) : NULL;
}

const Node *node_next(const Node *node) {
    return first_named(node->next, node->strings);
}
