#include "map/format/tiled_json.h"

#include "map/names.h"

#include <string.h>

// Members that become elements or get another name. All other plain ones are attributes in both formats.
#define CONVERTED                                                                                            \
    "data encoding compression image imagewidth imageheight transparentcolor polygon polyline ellipse "      \
    "capsule point"

static bool is(const Node *json, const char *member, const char *value) {
    const char *found = node_attribute(json, member);
    return found && strcmp(found, value) == 0;
}

static void add_text(Node *node, const char *text) {
    if (text)
        node_add_text(node, text, strlen(text));
}

static Node *add_property(Node *list, const char *name, const char *value, const Node *origin) {
    Node *property = node_derive(list, "property", origin);
    node_set(property, "name", name);
    node_set(property, "value", value);
    return property;
}

// The value of a class, and all properties before Tiled 1.2, are the members of one object.
static void add_members(Node *owner, const Node *json) {
    Node *list = node_derive(owner, "properties", json);
    for (const char *key = NULL; (key = node_next_key(json, key));)
        add_property(list, key, node_value_of(key), json);
    for (const Node *member = json->first_child; member; member = member->next)
        add_members(add_property(list, node_name(member), NULL, member), member);
}

static void add_properties(Node *owner, const Node *json) {
    const Node *first = node_child(json, "properties");
    if (first && !first->in_array) {
        add_members(owner, first);
        return;
    }
    Node *list = first ? node_derive(owner, "properties", first) : NULL;
    for (const Node *each = first; each; each = node_next(each)) {
        Node *property =
            add_property(list, node_attribute(each, "name"), node_attribute(each, "value"), each);
        if (node_child(each, "value"))
            add_members(property, node_child(each, "value"));
    }
}

static Node *add_element(Node *parent, const char *name, const Node *json) {
    Node *element = node_derive(parent, name, json);
    // Elsewhere `type` says what kind of element this is.
    const bool type_is_class = name_is_one_of(name, "object tile");
    for (const char *key = NULL; (key = node_next_key(json, key));) {
        const char *value = node_value_of(key);
        if (name_is_one_of(key, "visible infinite repeatx repeaty") && name_is_one_of(value, "true false"))
            value = *value == 't' ? "1" : "0";
        if (!name_is_one_of(key, CONVERTED) && (type_is_class || strcmp(key, "type") != 0))
            node_set(element, key, value);
    }
    add_properties(element, json);
    if (node_attribute(json, "image")) {
        Node *image = node_derive(element, "image", json);
        node_set(image, "source", node_attribute(json, "image"));
        node_set(image, "width", node_attribute(json, "imagewidth"));
        node_set(image, "height", node_attribute(json, "imageheight"));
        node_set(image, "trans", node_attribute(json, "transparentcolor"));
    }
    return element;
}

static void add_object(Node *parent, const Node *json) {
    static const char *const SHAPES[] = {"ellipse", "capsule", "point", "polygon", "polyline"};
    Node *object = add_element(parent, "object", json);
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        const char *value = node_attribute(json, SHAPES[i]);
        if (value && strcmp(value, "false") != 0)
            node_set(node_derive(object, SHAPES[i], json), "points", value);
    }
    const Node *text = node_child(json, "text");
    if (text)
        add_text(node_derive(object, "text", text), node_attribute(text, "text"));
}

static void add_object_group(Node *parent, const Node *json) {
    Node *group = add_element(parent, "objectgroup", json);
    for (const Node *object = node_child(json, "objects"); object; object = node_next(object))
        add_object(group, object);
}

static void add_tile_layer(Node *parent, const Node *json) {
    Node *data = node_derive(add_element(parent, "layer", json), "data", json);
    node_set(data, "encoding", node_attribute(json, "encoding"));
    node_set(data, "compression", node_attribute(json, "compression"));
    add_text(data, node_attribute(json, "data"));
    for (const Node *chunk = node_child(json, "chunks"); chunk; chunk = node_next(chunk))
        add_text(add_element(data, "chunk", chunk), node_attribute(chunk, "data"));
}

static void add_layers(Node *parent, const Node *json) {
    for (const Node *layer = node_child(json, "layers"); layer; layer = node_next(layer)) {
        const char *type = node_attribute(layer, "type");
        if (is(layer, "type", "group"))
            add_layers(add_element(parent, "group", layer), layer);
        else if (is(layer, "type", "objectgroup"))
            add_object_group(parent, layer);
        else if (!type || is(layer, "type", "tilelayer"))
            add_tile_layer(parent, layer);
        else
            add_element(parent, type, layer);
    }
}

static Node *add_tile(Node *tileset, const Node *json) {
    Node *tile = add_element(tileset, "tile", json);
    if (node_child(json, "objectgroup"))
        add_object_group(tile, node_child(json, "objectgroup"));
    const Node *frame = node_child(json, "animation");
    for (Node *animation = frame ? node_derive(tile, "animation", frame) : NULL; frame;
         frame = node_next(frame))
        add_element(animation, "frame", frame);
    return tile;
}

static int compare_ids(const void *a, const void *b) {
    return strcmp(node_attribute(*(Node *const *)a, "id"), node_attribute(*(Node *const *)b, "id"));
}

// Before Tiled 1.2, tiles and their properties were two objects, each with the tiles' ids as its keys.
static void add_tiles_by_key(Node *tileset, const Node *tiles, const Node *properties) {
    ARRAY(Node *) added = {0};
    ARRAY_RESERVE(added, 1);
    for (const Node *each = tiles ? tiles->first_child : NULL; each; each = each->next) {
        ARRAY_PUSH(added, add_tile(tileset, each));
        node_set(added.items[added.count - 1], "id", node_name(each));
    }
    qsort(added.items, added.count, sizeof(Node *), compare_ids);
    for (const Node *each = properties ? properties->first_child : NULL; each; each = each->next) {
        Node *key = node_derive(NULL, "tile", each);
        node_set(key, "id", node_name(each));
        Node **found = bsearch(&key, added.items, added.count, sizeof(Node *), compare_ids);
        Node *tile = found ? *found : node_derive(tileset, "tile", each);
        if (!found)
            node_set(tile, "id", node_name(each));
        add_members(tile, each);
        node_free(key);
    }
    ARRAY_FREE(added);
}

static Node *add_tileset(Node *parent, const Node *json) {
    Node *tileset = add_element(parent, "tileset", json);
    if (node_child(json, "tileoffset"))
        add_element(tileset, "tileoffset", node_child(json, "tileoffset"));
    const Node *tile = node_child(json, "tiles");
    if (!tile || !tile->in_array)
        add_tiles_by_key(tileset, tile, node_child(json, "tileproperties"));
    for (; tile && tile->in_array; tile = node_next(tile))
        add_tile(tileset, tile);
    return tileset;
}

static Node *convert_map(const Node *json) {
    Node *map = add_element(NULL, "map", json);
    for (const Node *tileset = node_child(json, "tilesets"); tileset; tileset = node_next(tileset))
        add_tileset(map, tileset);
    add_layers(map, json);
    return map;
}

static Node *convert_template(const Node *json) {
    Node *template = node_derive(NULL, "template", json);
    if (node_child(json, "tileset"))
        add_tileset(template, node_child(json, "tileset"));
    add_object(template, node_child(json, "object"));
    return template;
}

// Files from before Tiled 1.0 do not say their type.
Node *tiled_json_convert(const Node *json) {
    if (node_child(json, "object"))
        return convert_template(json);
    const bool has_grid = node_attribute(json, "tilewidth");
    if (is(json, "type", "map") ||
        (has_grid && (node_child(json, "layers") || node_attribute(json, "width"))))
        return convert_map(json);
    return has_grid || is(json, "type", "tileset") ? add_tileset(NULL, json) : NULL;
}
