#include "map/capacity.h"
#include "map/notes.h"
#include "map/reader/object.h"
#include "map/reader/object_layer.h"
#include "map/reader/spawn.h"
#include "map/reader/tile_layer.h"
#include "map/terrain.h"

#include <errno.h>
#include <string.h>

#define SOLID_NAMES "solid collision collisions ground platforms walls"
enum { LARGEST_TILE = 1 << 16 };

typedef struct {
    Reader *reader;
    TilesetUses tilesets;
    TileLayers *tile_layers;
    Drawing drawing;
    size_t tile_count, object_count;
    bool names_solid_layers;
} Loading;

static bool is_layer(const Node *node) {
    return node_is(node, "layer") || node_is(node, "objectgroup") || node_is(node, "group");
}

static bool is_named_solid(const Node *node) {
    return name_is_one_of(reader_text(node, "name"), SOLID_NAMES) ||
           name_is_one_of(reader_class(node), SOLID_NAMES);
}

// Before any layer is unpacked: which rule makes layers solid, and are there too many tiles or objects?
static void survey_layers(Loading *loading, const Node *parent) {
    for (const Node *node = parent->first_child; node && !loading->reader->failed; node = node->next) {
        loading->names_solid_layers |= is_layer(node) && is_named_solid(node);
        if (node_is(node, "group"))
            survey_layers(loading, node);
        if (node_is(node, "layer"))
            loading->tile_count += tile_layer_count(loading->reader, node);
        if (loading->tile_count > MAP_MOST_TILES)
            reader_fail(loading->reader, node, "the layers have more tiles than the limit of %d. Remove some",
                        MAP_MOST_TILES);
        for (const Node *object = node_child(node, "object"); object; object = node_next(object))
            if (++loading->object_count > MAP_MOST_OBJECTS)
                reader_fail(loading->reader, object, "more objects than the limit of %d. Remove some",
                            MAP_MOST_OBJECTS);
    }
}

// What a layer inherits from the groups around it.
typedef struct {
    Layer layer;
    Vec2 parallax;
    bool visible;
    bool decided; // by a name, a class or the property `solid`
} Scope;

static Scope enter_layer(const Loading *loading, const Node *node, Scope scope) {
    Reader *reader = loading->reader;
    Layer *layer = &scope.layer;
    layer->offset = vec2_add(layer->offset, reader_pair(reader, node, "offsetx", "offsety", (Vec2){0, 0}));
    const Vec2 parallax = reader_pair(reader, node, "parallaxx", "parallaxy", (Vec2){1, 1});
    scope.parallax = (Vec2){scope.parallax.x * parallax.x, scope.parallax.y * parallax.y};
    scope.visible &= reader_number(reader, node, "visible", 1) != 0;

    Properties properties = {0};
    reader_properties(reader, node, &properties);
    if (is_named_solid(node) || class_surface(reader_class(node)) != SURFACE_SOLID)
        scope.decided = layer->material.solid = true;
    scope.decided |= property_text(&properties, "solid", NULL) != NULL;
    if (!scope.decided)
        layer->material.solid =
            !loading->names_solid_layers && scope.visible && scope.parallax.x == 1 && scope.parallax.y == 1;
    layer->solid_by_default = !scope.decided;
    layer->material = reader_material(layer->material, reader_class(node), &properties);
    properties_free(&properties);
    return scope;
}

static void note_layer(const Loading *loading, const Node *node, const Scope *scope) {
    MapNotes *notes = loading->reader->map->notes;
    const char *name = reader_text(node, "name");
    if (scope->layer.material.solid)
        notes_add(notes, NOTE_SOLID_LAYER, node->line, "\"%.60s\"", name);
    else if (node_is(node, "layer"))
        notes_add(notes, NOTE_IGNORED, node->line, "layer \"%.60s\", %s", name,
                  scope->decided                ? "whose property solid is false"
                  : loading->names_solid_layers ? "as other layers are named solid"
                  : scope->visible              ? "which has parallax"
                                                : "which is hidden");
}

static void read_layers(Loading *loading, const Node *parent, Scope outer) {
    Reader *reader = loading->reader;
    for (const Node *node = parent->first_child; node && !reader->failed; node = node->next) {
        if (node_is(node, "imagelayer"))
            notes_add(reader->map->notes, NOTE_IGNORED, node->line, "image layer \"%.60s\"",
                      reader_text(node, "name"));
        else if (!is_layer(node) && !name_is_one_of(node->strings, "properties tileset editorsettings"))
            notes_add(reader->map->notes, NOTE_IGNORED, node->line, "unknown element <%.60s>", node->strings);
        if (!is_layer(node))
            continue;
        const Scope scope = enter_layer(loading, node, outer);
        if (node_is(node, "group")) {
            read_layers(loading, node, scope);
            continue;
        }
        note_layer(loading, node, &scope);
        if (node_is(node, "layer"))
            tile_layer_read(loading->tile_layers, node, &scope.layer);
        else
            object_layer_collect(reader, node, &scope.layer, &loading->tilesets, &loading->drawing);
    }
}

static void read_header(Reader *reader, const Node *root) {
    const char *orientation = reader_text(root, "orientation");
    if (*orientation && !name_is_one_of(orientation, "orthogonal"))
        reader_fail(reader, root,
                    "this map is %.40s, and a side view needs an orthogonal one. "
                    "In Tiled, set Orientation to Orthogonal in Map > Map Properties",
                    orientation);
    MapNotes *notes = reader->map->notes;
    notes->columns = (int)reader_integer(reader, root, "width", 0, MAP_FARTHEST);
    notes->rows = (int)reader_integer(reader, root, "height", 0, MAP_FARTHEST);
    notes->tile_width = (int)reader_integer(reader, root, "tilewidth", 1, LARGEST_TILE);
    notes->tile_height = (int)reader_integer(reader, root, "tileheight", 1, LARGEST_TILE);
    notes->infinite = reader_number(reader, root, "infinite", 0) != 0;
    reader->tile_size = (Vec2){notes->tile_width, notes->tile_height};
    reader->rows = notes->rows;
    reader_properties(reader, root, &reader->map->properties);
}

static void finish(Map *map) {
    const Box solids = terrain_index(map->terrain);
    map->solid_count = map->terrain->placements.count;
    map->extent = (Box){{0, 0}, {map->notes->columns, map->notes->rows}};
    if (map->solid_count)
        map->extent = map->notes->infinite ? solids : box_union(map->extent, solids);
    spawns_settle(map, solids);
}

static void read_map(Reader *reader, const Node *root) {
    Loading loading = {.reader = reader};
    read_header(reader, root);
    survey_layers(&loading, root);
    tilesets_read(reader, root, &loading.tilesets);
    loading.tile_layers = tile_layers_new(reader, &loading.tilesets);
    read_layers(&loading, root, (Scope){.parallax = {1, 1}, .visible = true});
    object_layers_build(reader, &loading.drawing);
    tile_layers_complete(loading.tile_layers);
    tile_layers_free(loading.tile_layers);
    ARRAY_FREE(loading.tilesets);
}

static Map *load_stream(FILE *stream, const char *name, bool is_file, Error *error) {
    if (!stream) {
        fail_at(error, name, 0, "cannot open: %s", strerror(errno));
        return NULL;
    }
    Map *map = memory_new(1, sizeof *map);
    map->name = memory_copy_text(name);
    map->terrain = memory_new(1, sizeof *map->terrain);
    map->notes = memory_new(1, sizeof *map->notes);
    if (is_file)
        ARRAY_PUSH(map->files, memory_copy_text(name));

    Reader reader = {.map = map, .error = error, .effort_left = MAP_MOST_EFFORT};
    const Node *root = reader_parse(&reader, stream, name, "map");
    if (root)
        read_map(&reader, root);
    for (size_t i = 0; i < reader.tilesets.count; i++)
        tileset_free(reader.tilesets.items[i]);
    for (size_t i = 0; i < reader.documents.count; i++) {
        node_free(reader.documents.items[i].root);
        free(reader.documents.items[i].path);
    }
    ARRAY_FREE(reader.tilesets);
    ARRAY_FREE(reader.documents);
    if (reader.failed) {
        map_free(map);
        return NULL;
    }
    finish(map);
    return map;
}

Map *map_load(const char *path, Error *error) {
    return load_stream(fopen(path, "rb"), path, true, error);
}

Map *map_load_text(const char *name, const char *text, size_t size, Error *error) {
    return load_stream(fmemopen((void *)text, size, "r"), name, false, error);
}

void map_free(Map *map) {
    if (!map)
        return;
    for (size_t i = 0; i < map->files.count; i++)
        free(map->files.items[i]);
    for (size_t i = 0; i < map->objects.count; i++)
        object_free(&map->objects.items[i]);
    ARRAY_FREE(map->files);
    ARRAY_FREE(map->objects);
    ARRAY_FREE(map->notes->list);
    properties_free(&map->properties);
    terrain_free(map->terrain);
    free(map->notes);
    free(map->name);
    free(map);
}
