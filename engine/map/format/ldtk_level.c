#include "map/format/ldtk_project.h"

#include <limits.h>
#include <string.h>

void ldtk_set_pair(Node *node, const char *x, const char *y, Vec2 pair) {
    node_set_number(node, x, pair.x);
    node_set_number(node, y, pair.y);
}

static Vec2 read_pair(Reader *reader, const Node *json, const char *member, Vec2 otherwise) {
    double numbers[] = {otherwise.x, otherwise.y};
    reader_list(reader, json, reader_text(json, member), numbers, COUNT_OF(numbers));
    return (Vec2){numbers[0], numbers[1]};
}

static void add_text(Node *node, const char *text) {
    node_add_text(node, text, strlen(text));
}

// TMX numbers its objects, and LDtk gives them UUIDs.
static double number_for(const char *iid) {
    uint32_t hash = 2166136261u;
    while (*iid)
        hash = (hash ^ (unsigned char)*iid++) * 16777619u;
    return hash % INT_MAX + 1;
}

void ldtk_add_property(Node *properties, const char *name, const char *value) {
    Node *property = node_derive(properties, "property", properties);
    node_set(property, "name", name);
    node_set(property, "value", value);
}

static void add_fields(Node *owner, const Node *json) {
    Node *properties = node_derive(owner, "properties", json);
    for (const Node *field = node_child(json, "fieldInstances"); field; field = node_next(field)) {
        const char *value = node_attribute(field, "__value"),
                   *iid = node_attribute(node_child(field, "__value"), "entityIid");
        char number[32];
        snprintf(number, sizeof number, "%.0f", iid ? number_for(iid) : 0);
        if (value || iid)
            ldtk_add_property(properties, reader_text(field, "__identifier"), iid ? number : value);
    }
}

// Paths are relative to the project's file, even in a level's own.
static void add_picture(const Project *project, Node *owner, const char *path, Box crop, Vec2 corner,
                        Vec2 size) {
    if (!path)
        return;
    Node *picture = node_derive(owner, "picture", project->json);
    node_set(picture, "source", path);
    ldtk_set_pair(picture, "x", "y", corner);
    ldtk_set_pair(picture, "width", "height", size);
    ldtk_set_pair(picture, "cropx", "cropy", crop.min);
    ldtk_set_pair(picture, "cropwidth", "cropheight", box_size(crop));
}

static Vec2 times(Vec2 a, Vec2 b) {
    return (Vec2){a.x * b.x, a.y * b.y};
}

static void add_entity_picture(Project *project, Node *object, const Node *entity, Vec2 place, Vec2 pivot,
                               Vec2 size) {
    Reader *reader = project->reader;
    const Node *tile = node_child(entity, "__tile");
    const Vec2 start = reader_pair(reader, tile, "x", "y", (Vec2){0, 0});
    const Vec2 natural = reader_pair(reader, tile, "w", "h", (Vec2){0, 0});
    if (natural.x < 1 || natural.y < 1)
        return;
    const char *mode = reader_text(ldtk_definition(project, entity, "defUid").json, "tileRenderMode");
    if (name_is_one_of(mode, "fit_inside"))
        size = vec2_scale(natural, fmin(size.x / natural.x, size.y / natural.y));
    else if (name_is_one_of(mode, "full_size_uncropped full_size_cropped"))
        size = natural;
    add_picture(project, object, node_attribute(ldtk_definition(project, tile, "tilesetUid").json, "relPath"),
                (Box){start, vec2_add(start, natural)}, vec2_sub(place, times(pivot, size)), size);
}

static void add_entity(Project *project, Node *layer, const Node *entity) {
    Reader *reader = project->reader;
    const Vec2 place = read_pair(reader, entity, "px", (Vec2){0, 0}),
               pivot = read_pair(reader, entity, "__pivot", (Vec2){0, 0});
    const Vec2 size = reader_pair(reader, entity, "width", "height", (Vec2){0, 0});
    Node *object = node_derive(layer, "object", entity);
    node_set_number(object, "id", number_for(reader_text(entity, "iid")));
    node_set(object, "class", node_attribute(entity, "__identifier"));
    ldtk_set_pair(object, "x", "y", vec2_sub(place, times(pivot, size)));
    ldtk_set_pair(object, "width", "height", size);
    add_fields(object, entity);
    add_entity_picture(project, object, entity, place, pivot, size);
}

// LDtk's factor is how much a layer follows the view, and Tiled's how much it does not.
static void set_parallax(Reader *reader, Node *layer, const Node *definition, Box level) {
    const Vec2 factor = reader_pair(reader, definition, "parallaxFactorX", "parallaxFactorY", (Vec2){0, 0});
    if (factor.x == 0 && factor.y == 0)
        return;
    const bool scales = name_is_one_of(reader_text(definition, "parallaxScaling"), "true");
    ldtk_set_pair(layer, "parallaxx", "parallaxy", vec2_sub((Vec2){1, 1}, factor));
    ldtk_set_pair(layer, "parallaxoriginx", "parallaxoriginy", scales ? level.min : box_centre(level));
    node_set_number(layer, "scale", scales ? 1 - factor.x : 1);
}

static void add_int_grid(Reader *reader, Node *layer, const Node *json, Definition definition) {
    if (!definition.json)
        reader_fail(reader, json,
                    "the project's defs have no layer with this layerDefUid. Save it again from LDtk");
    if (!node_attribute(json, "intGridCsv"))
        reader_fail(reader, json,
                    "this IntGrid has no intGridCsv. Save the project again from LDtk 0.8 or later");
    Node *data = node_derive(layer, "data", json);
    node_set_number(data, "gidoffset", definition.first_gid - 1.0);
    add_text(data, reader_text(json, "intGridCsv"));
}

static void add_layer(Project *project, Node *group, const Node *json, Box level) {
    Reader *reader = project->reader;
    const char *type = reader_text(json, "__type");
    const Definition definition = ldtk_definition(project, json, "layerDefUid");
    const bool has_entities = name_is_one_of(type, "entities"),
               is_int_grid = name_is_one_of(type, "int_grid");
    Node *layer = node_derive(group, has_entities ? "objectgroup" : "layer", json);
    node_set(layer, "name", node_attribute(json, "__identifier"));
    node_set(layer, "opacity", node_attribute(json, "__opacity"));
    node_set(layer, "offsetx", node_attribute(json, "__pxTotalOffsetX"));
    node_set(layer, "offsety", node_attribute(json, "__pxTotalOffsetY"));
    node_set(layer, "width", node_attribute(json, "__cWid"));
    node_set(layer, "height", node_attribute(json, "__cHei"));
    node_set(layer, "gridsize", node_attribute(json, "__gridSize"));
    node_set(layer, "draworder", "index");
    set_parallax(reader, layer, definition.json, level);
    // Hiding an IntGrid while editing says nothing about the game, so it only hides its tiles.
    const bool hidden = name_is_one_of(reader_text(json, "visible"), "false");
    node_set(layer, "visible", hidden && !is_int_grid ? "0" : NULL);
    for (const Node *entity = node_child(json, "entityInstances"); entity; entity = node_next(entity))
        add_entity(project, layer, entity);
    if (has_entities)
        return;

    if (is_int_grid)
        add_int_grid(reader, layer, json, definition);
    else if (project->has_int_grid)
        node_set(layer, "artonly", "1");
    // With no tiles to show, an IntGrid counts as art that is missing.
    if (is_int_grid && !project->has_tiles)
        return;
    const Definition tileset = ldtk_definition(project, json, "__tilesetDefUid");
    Node *sprites = node_derive(layer, "sprites", json);
    node_set_number(sprites, "firstgid", tileset.first_gid);
    if (tileset.json && !(hidden && is_int_grid))
        add_text(sprites,
                 reader_text(json, node_attribute(json, "gridTiles") ? "gridTiles" : "autoLayerTiles"));
}

static void add_background(Project *project, Node *group, const Node *level, Vec2 size) {
    Reader *reader = project->reader;
    Node *layer = node_derive(group, "imagelayer", level), *color = node_derive(layer, "picture", level);
    node_set(color, "color", node_attribute(level, "__bgColor"));
    ldtk_set_pair(color, "width", "height", size);
    const Node *placing = node_child(level, "__bgPos");
    if (!placing)
        return;
    double crop[4] = {0};
    reader_list(reader, placing, reader_text(placing, "cropRect"), crop, COUNT_OF(crop));
    add_picture(project, layer, node_attribute(level, "bgRelPath"),
                (Box){{crop[0], crop[1]}, {crop[0] + crop[2], crop[1] + crop[3]}},
                read_pair(reader, placing, "topLeftPx", (Vec2){0, 0}),
                times((Vec2){crop[2], crop[3]}, read_pair(reader, placing, "scale", (Vec2){1, 1})));
}

void ldtk_add_level(Project *project, Node *map, const Node *level, Box box) {
    Node *group = node_derive(map, "group", level);
    ldtk_set_pair(group, "offsetx", "offsety", box.min);
    ldtk_set_pair(group, "levelwidth", "levelheight", box_size(box));
    add_background(project, group, level, box_size(box));
    ARRAY(const Node *) layers = {0};
    for (const Node *layer = node_child(level, "layerInstances"); layer; layer = node_next(layer))
        ARRAY_PUSH(layers, layer);
    while (layers.count > 0 && !project->reader->failed)
        add_layer(project, group, layers.items[--layers.count], box);
    ARRAY_FREE(layers);
}
