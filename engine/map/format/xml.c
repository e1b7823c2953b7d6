#include "map/format/xml.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <string.h>

// How libxml2 lays out each attribute.
enum { ATTRIBUTE_NAME = 0, ATTRIBUTE_START = 3, ATTRIBUTE_END = 4, ATTRIBUTE_FIELDS = 5 };

typedef struct {
    xmlParserCtxt *context;
    Source *source;
    Node *root, *open;
    size_t equals_signs;   // read since the last element or text
    int depth, open_depth; // they differ inside a layer's <tile>
} Parser;

static long present_line(const Parser *parser) {
    return xmlSAX2GetLineNumber(parser->context);
}

static bool holds_tiles(const Node *node) {
    return node && (node_is(node, "data") || node_is(node, "chunk"));
}

static size_t value_length(const xmlChar **attribute) {
    return (size_t)(attribute[ATTRIBUTE_END] - attribute[ATTRIBUTE_START]);
}

static void append_tile(Node *layer, int count, const xmlChar **attributes) {
    node_add_text(layer, "0", 1); // the tile if there is no gid, and a leading zero if there is
    for (; count--; attributes += ATTRIBUTE_FIELDS)
        if (strcmp((const char *)attributes[ATTRIBUTE_NAME], "gid") == 0)
            node_add_text(layer, (const char *)attributes[ATTRIBUTE_START], value_length(attributes));
    node_add_text(layer, ",", 1);
}

static void open_element(Parser *parser, const char *name, int count, const xmlChar **attributes) {
    Node *node = parser->open = node_new(parser->open, name, parser->source->file, present_line(parser));
    for (; count--; attributes += ATTRIBUTE_FIELDS) {
        node_set(node, (const char *)attributes[ATTRIBUTE_NAME], "");
        node_extend(node, (const char *)attributes[ATTRIBUTE_START], value_length(attributes));
    }
    if (!parser->root)
        parser->root = node;
    parser->open_depth++;
}

#define UNUSED __attribute__((unused))

static void on_start(void *user, const xmlChar *name, UNUSED const xmlChar *prefix, UNUSED const xmlChar *uri,
                     UNUSED int namespace_count, UNUSED const xmlChar **namespaces, int count,
                     UNUSED int defaulted, const xmlChar **attributes) {
    Parser *parser = user;
    parser->equals_signs = 0;
    const bool within = source_check_depth(parser->source, present_line(parser), ++parser->depth);
    if (within && parser->depth == parser->open_depth + 1) {
        if (holds_tiles(parser->open) && strcmp((const char *)name, "tile") == 0)
            append_tile(parser->open, count, attributes);
        else if (source_count_element(parser->source, present_line(parser)))
            open_element(parser, (const char *)name, count, attributes);
    }
    if (parser->source->failed)
        xmlStopParser(parser->context);
}

static void on_end(void *user, UNUSED const xmlChar *name, UNUSED const xmlChar *prefix,
                   UNUSED const xmlChar *uri) {
    Parser *parser = user;
    if (parser->depth-- != parser->open_depth)
        return;
    parser->open = parser->open->parent;
    parser->open_depth--;
}

static void on_text(void *user, const xmlChar *text, int length) {
    Parser *parser = user;
    Node *node = parser->open;
    parser->equals_signs = 0;
    if (node && (holds_tiles(node) || node_is(node, "property") || node_is(node, "text")))
        node_add_text(node, (const char *)text, (size_t)length);
}

// Old maps name Tiled's DTD, which is never fetched. Declarations of their own could name other files or
// expand without end, so parsing stops before the first.
static void on_doctype(void *user, UNUSED const xmlChar *name, UNUSED const xmlChar *public_id,
                       UNUSED const xmlChar *system_id) {
    Parser *parser = user;
    if (*parser->context->input->cur != '[')
        return;
    source_fail(parser->source, present_line(parser),
                "declares XML entities or other types, which are never loaded. Remove the <!DOCTYPE ...>");
    xmlStopParser(parser->context);
}

static void on_error(void *user, const xmlError *problem) {
    const Parser *parser = user;
    const char *cause = problem->message ? problem->message : "";
    if (problem->level == XML_ERR_FATAL)
        source_fail(parser->source, problem->line, "damaged XML (%.*s). Save it again from Tiled",
                    (int)strcspn(cause, "\n"), cause);
}

static void ignore_message(UNUSED void *user, UNUSED const char *format, ...) {
}

static int on_read(void *user, char *buffer, int capacity) {
    Parser *parser = user;
    const size_t count = source_read(parser->source, buffer, (size_t)capacity);
    // libxml2 compares each attribute with all the others before it reports their element.
    for (size_t i = 0; i < count; i++)
        parser->equals_signs += buffer[i] == '=';
    source_check_attributes(parser->source, present_line(parser), parser->equals_signs);
    return (int)count;
}

Node *xml_read(Source *source) {
    Parser parser = {.source = source};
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
    if (!parser.root || parser.open)
        source_fail(source, 1, "damaged XML. Save it again from Tiled");
    if (source->failed)
        node_free(parser.root);
    return source->failed ? NULL : parser.root;
}
