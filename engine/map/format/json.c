#include "map/format/json.h"

#include "map/capacity.h"

#include <string.h>
#include <yajl/yajl_parse.h>

enum { BLOCK_SIZE = 1 << 16, LONGEST_KEY = 256, MOST_FIELDS = 4 };

typedef struct {
    const char *list, *fields[MOST_FIELDS];
} Record;

static const Record RECORDS[] = {{"polygon", {"x", "y"}},
                                 {"polyline", {"x", "y"}},
                                 {"autoLayerTiles", {"px", "t", "f", "a"}},
                                 {"gridTiles", {"px", "t", "f", "a"}}};

// An object or array that is open.
typedef struct {
    Node *node; // an array's is its owner
    bool is_array;
    const Record *record;  // if it is an array of them
    size_t values;         // that it has added to the node's attributes
    char key[LONGEST_KEY]; // an object's latest, or an array's own
} Scope;

typedef struct {
    Source *source;
    yajl_handle handle;
    const char *block;
    size_t counted; // bytes of the block that `line` has passed
    long line;
    Node *root;
    int depth;
    Scope scopes[MAP_DEEPEST_NESTING + 1];
} Parser;

static long count_lines(Parser *parser, size_t until) {
    while (parser->counted < until)
        parser->line += parser->block[parser->counted++] == '\n';
    return parser->line;
}

static long present_line(Parser *parser) {
    return count_lines(parser, yajl_get_bytes_consumed(parser->handle));
}

// Starts an attribute, or the next item of an array's. False past the limit.
static bool start_value(Parser *parser, const char *separator) {
    Scope *scope = &parser->scopes[parser->depth];
    if (!scope->node)
        return source_fail(parser->source, present_line(parser), "this is JSON, but not a map");
    if (scope->is_array && scope->values++ > 0) {
        node_extend(scope->node, separator, 1);
        return true;
    }
    node_set(scope->node, scope->key, "");
    Scope *owner = scope;
    while (owner->is_array)
        owner--;
    return ++owner->values <= MAP_MOST_ATTRIBUTES ||
           source_check_attributes(parser->source, present_line(parser), owner->values);
}

static int on_value(void *user, const char *text, size_t length) {
    Parser *parser = user;
    if (!start_value(parser, ","))
        return false;
    node_extend(parser->scopes[parser->depth].node, text, length);
    return true;
}

static int on_string(void *user, const unsigned char *text, size_t length) {
    return on_value(user, (const char *)text, length);
}

static int on_boolean(void *user, int value) {
    const char *text = value ? "true" : "false";
    return on_value(user, text, strlen(text));
}

static int on_key(void *user, const unsigned char *key, size_t length) {
    Parser *parser = user;
    char *kept = parser->scopes[parser->depth].key;
    length = length < LONGEST_KEY ? length : LONGEST_KEY - 1;
    memcpy(kept, key, length);
    kept[length] = '\0';
    return true;
}

// NULL past the limit.
static Scope *open_scope(Parser *parser, bool is_array) {
    if (!source_check_depth(parser->source, present_line(parser), parser->depth + 1))
        return NULL;
    Scope *scope = &parser->scopes[++parser->depth];
    scope->is_array = is_array;
    scope->record = NULL;
    scope->values = 0;
    scope->node = NULL;
    return scope;
}

static int on_array(void *user) {
    Scope *scope = open_scope(user, true);
    if (!scope)
        return false;
    const Scope *outer = scope - 1;
    scope->node = outer->node;
    memmove(scope->key, outer->key, strlen(outer->key) + 1);
    for (size_t i = 0; i < COUNT_OF(RECORDS) && !outer->is_array; i++)
        if (strcmp(scope->key, RECORDS[i].list) == 0)
            scope->record = &RECORDS[i];
    return true;
}

static int on_array_end(void *user) {
    ((Parser *)user)->depth--;
    return true;
}

static int on_object(void *user) {
    Parser *parser = user;
    Scope *scope = open_scope(parser, false);
    if (!scope)
        return false;
    const Scope *outer = scope - 1;
    if (outer->is_array && !outer->node)
        return source_fail(parser->source, parser->line, "this is JSON, but not a map");
    if (!outer->record && !source_count_element(parser->source, parser->line))
        return false;
    scope->node =
        node_new(outer->record ? NULL : outer->node, outer->key, parser->source->file, parser->line);
    scope->node->in_array = outer->is_array;
    if (!parser->root)
        parser->root = scope->node;
    return true;
}

static int on_object_end(void *user) {
    Parser *parser = user;
    Node *object = parser->scopes[parser->depth--].node;
    const Scope *list = &parser->scopes[parser->depth];
    if (!list->record)
        return true;
    const bool started = start_value(parser, " ");
    for (size_t i = 0; i < MOST_FIELDS && list->record->fields[i]; i++) {
        const char *value = node_attribute(object, list->record->fields[i]);
        node_extend(list->node, ",", i > 0);
        if (value)
            node_extend(list->node, value, strlen(value));
    }
    node_free(object);
    return started;
}

static void report_damage(Parser *parser, long line) {
    unsigned char *message = yajl_get_error(parser->handle, false, NULL, 0);
    const char *cause = strstr((const char *)message, ": ");
    cause = cause ? cause + 2 : "";
    source_fail(parser->source, line, "damaged JSON (%.*s). Save it again from its editor",
                (int)strcspn(cause, ".\n"), cause);
    yajl_free_error(parser->handle, message);
}

static void parse(Parser *parser, char *block) {
    for (size_t size; (size = source_read(parser->source, block, BLOCK_SIZE));) {
        parser->counted = 0;
        if (yajl_parse(parser->handle, (const unsigned char *)block, size) != yajl_status_ok)
            report_damage(parser, present_line(parser));
        count_lines(parser, size);
    }
    if (!parser->source->failed && yajl_complete_parse(parser->handle) != yajl_status_ok)
        report_damage(parser, parser->line);
    if (!parser->root)
        source_fail(parser->source, 1, "this is JSON, but not a map");
}

Node *json_read(Source *source) {
    static const yajl_callbacks CALLBACKS = {.yajl_boolean = on_boolean,
                                             .yajl_number = on_value,
                                             .yajl_string = on_string,
                                             .yajl_start_map = on_object,
                                             .yajl_map_key = on_key,
                                             .yajl_end_map = on_object_end,
                                             .yajl_start_array = on_array,
                                             .yajl_end_array = on_array_end};
    char *block = memory_new(BLOCK_SIZE, 1);
    Parser parser = {.source = source, .block = block, .line = 1};
    parser.handle = yajl_alloc(&CALLBACKS, NULL, &parser);
    yajl_config(parser.handle, yajl_allow_comments, true);
    yajl_config(parser.handle, yajl_dont_validate_strings, true);
    parse(&parser, block);
    yajl_free(parser.handle);
    free(block);
    // A record that was cut short is in no tree.
    for (; parser.depth > 0; parser.depth--)
        if (parser.scopes[parser.depth - 1].record && !parser.scopes[parser.depth].is_array)
            node_free(parser.scopes[parser.depth].node);
    if (source->failed)
        node_free(parser.root);
    return source->failed ? NULL : parser.root;
}
