#include "map/reader/layers.h"

#include "map/capacity.h"

#include <string.h>

static uint32_t multiply_colors(uint32_t a, uint32_t b) {
    uint32_t product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((a >> shift & 255) * (b >> shift & 255) + 127) / 255 << shift;
    return product;
}

static void read_looks(Reader *reader, const Node *node, Layer *layer) {
    layer->offset = vec2_add(layer->offset, reader_pair(reader, node, "offsetx", "offsety", (Vec2){0, 0}));
    const Vec2 parallax = reader_pair(reader, node, "parallaxx", "parallaxy", (Vec2){1, 1});
    layer->parallax = (Vec2){clamp(layer->parallax.x * parallax.x, -MAP_FARTHEST, MAP_FARTHEST),
                             clamp(layer->parallax.y * parallax.y, -MAP_FARTHEST, MAP_FARTHEST)};
    layer->visible &= reader_number(reader, node, "visible", 1) != 0;
    layer->opacity *= clamp(reader_number(reader, node, "opacity", 1), 0, 1);
    layer->tint = multiply_colors(layer->tint, reader_color(node, "tintcolor", UINT32_MAX));
}

static void read_meaning(Reader *reader, const Node *node, Layer *layer) {
    const char *name = reader_text(node, "name");
    const bool foreign = reader->map->foreign;
    const Traits traits = traits_of_node(reader, node);
    const Meaning meaning = traits.meaning != MEANS_NOTHING ? traits.meaning : words_meaning(name);
    // Walls in a group called "background" are scenery.
    if (!foreign || layer->meaning != MEANS_BACKDROP) {
        layer->named_solid |= words_name_solid_layer(name) || words_name_solid_layer(traits.class_name);
        layer->meaning = meaning != MEANS_NOTHING ? meaning : layer->meaning;
    }
    layer->art_only = node_attribute(node, "artonly") != NULL;
    if (layer->art_only)
        layer->solid = SAID_NO;
    else if (traits.solid != UNSAID)
        layer->solid = traits.solid;
    else if (traits.class_surface != SURFACE_SOLID)
        layer->solid = SAID_YES;
    else if (words_name_solid_layer(name))
        layer->solid = UNSAID; // its own name outranks its group's property
    if (foreign && words_surface(name, true) != SURFACE_SOLID)
        layer->surface = words_surface(name, true);
    layer->surface = traits_surface(traits, layer->surface);
}

static void add_to_path(Layer *layer, const char *name) {
    const size_t length = strlen(layer->path);
    snprintf(layer->path + length, sizeof layer->path - length, "%s%s", length && *name ? "/" : "", name);
    notes_make_printable(layer->path);
}

static void read_children(Reader *reader, const Node *parent, const Layer *group, Layers *layers) {
    for (const Node *node = parent->first_child; node && !reader->failed; node = node->next) {
        const char *element = node_name(node);
        if (!name_is_one_of(element, "layer objectgroup imagelayer group")) {
            if (!name_is_one_of(element, "properties tileset editorsettings"))
                notes_add(reader->map->notes, NOTE_IGNORED, node->line, "unknown element <%.60s>", element);
            continue;
        }
        Layer layer = *group;
        layer.node = node;
        layer.kind = node_is(node, "layer")         ? LAYER_TILES
                     : node_is(node, "objectgroup") ? LAYER_OBJECTS
                                                    : LAYER_IMAGE;
        add_to_path(&layer, reader_text(node, "name"));
        read_looks(reader, node, &layer);
        read_meaning(reader, node, &layer);
        if (node_is(node, "group"))
            read_children(reader, node, &layer, layers);
        else if (layers->count == MAP_MOST_LAYERS)
            reader_fail(reader, node, "more layers than the limit of %d. Remove some", MAP_MOST_LAYERS);
        else
            ARRAY_PUSH(*layers, layer);
    }
}

void layers_read(Reader *reader, const Node *root, Layers *layers) {
    read_children(reader, root,
                  &(Layer){.parallax = {1, 1}, .visible = true, .tint = UINT32_MAX, .opacity = 1}, layers);
    // A user must be able to name each one.
    for (size_t i = 0; i < layers->count; i++)
        if (!layers->items[i].path[0])
            snprintf(layers->items[i].path, sizeof layers->items[i].path, "layer %zu", i + 1);
}

void layers_free(Layers *layers) {
    for (size_t i = 0; i < layers->count; i++)
        ARRAY_FREE(layers->items[i].tiles);
    ARRAY_FREE(*layers);
}
