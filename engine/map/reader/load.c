#include "map/capacity.h"
#include "map/reader/art_builder.h"
#include "map/reader/documents.h"
#include "map/reader/images.h"
#include "map/reader/object.h"
#include "map/reader/spawn.h"
#include "map/reader/tile_layer.h"
#include "map/terrain.h"

#include <errno.h>
#include <string.h>

enum { LARGEST_TILE = 1 << 16 };
// A scale is a whole number of these, so that the sides of neighbouring tiles still meet exactly.
static const double SCALE_STEP = 1.0 / 1024;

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
    reader_properties(reader, root, &reader->map->properties);
}

static bool is_our_tileset(const Tileset *tileset) {
    const char *image = reader_text(node_child(tileset->node, "image"), "source"),
               *slash = strrchr(image, '/');
    return strcmp(reader_text(tileset->node, "name"), "snow") == 0 &&
           strcmp(slash ? slash + 1 : image, "snow.png") == 0 &&
           text_number(reader_text(tileset->node, "tilecount"), 6) == 6 && tileset->tile_size.x == 32;
}

// Also finds their images, which headless runs must know of too.
static bool has_image_layers(Reader *reader, const Node *parent) {
    bool any = false;
    for (const Node *node = parent->first_child; node && !reader->failed; node = node->next) {
        if (name_is_one_of(node_name(node), "image picture") && *reader_text(node, "source"))
            any |= images_find(reader, node) != NULL;
        else if (name_is_one_of(node_name(node), "group imagelayer"))
            any |= has_image_layers(reader, node);
    }
    return any;
}

// A map is ours if it uses tiled/snow.tsx, or has nothing but shapes.
static bool is_foreign(Reader *reader, const Node *root, const TilesetUses *tilesets) {
    bool has_others = has_image_layers(reader, root) || node_attribute(root, "ldtk");
    for (size_t i = 0; i < tilesets->count; i++) {
        if (tilesets->items[i].tileset && is_our_tileset(tilesets->items[i].tileset))
            return false;
        has_others |= !tilesets->items[i].is_editors;
    }
    return has_others;
}

static double round_scale(double scale) {
    return fmax(1, ceil(scale / SCALE_STEP)) * SCALE_STEP;
}

static void set_scale(Reader *reader, const Node *root) {
    Map *map = reader->map;
    const double asked = reader->options->hero_height,
                 hero = asked == MAP_OWN_HERO ? map->hero_height : asked;
    if (asked == MAP_OWN_HERO && hero == 0 && !reader->options->remembered)
        reader_fail(reader, root,
                    "no object shows how tall the map's hero is. Give --hero a height in tiles");
    const double height = hero > 0 ? round_scale(MAP_HERO_HEIGHT / hero) : 1;
    // Pictures must not be stretched, so with them a tile that is not square stays so.
    const double aspect =
        map->foreign && images_any_present(reader) ? reader->tile_size.x / reader->tile_size.y : 1;
    reader->tile_units = (Vec2){round_scale(height * aspect), height};
    map->unit_pixels = reader->tile_size.y / height;
}

static void note_image_layers(const Map *map, const Layers *layers) {
    for (size_t i = 0; i < layers->count && !map->art; i++) {
        const Layer *layer = &layers->items[i];
        if (layer->kind == LAYER_IMAGE && !node_child(layer->node, "picture"))
            notes_add(map->notes, NOTE_IGNORED, layer->node->line, "image layer \"%.100s\"", layer->path);
    }
}

static void read_map(Reader *reader, const Node *root) {
    Map *map = reader->map;
    TilesetUses tilesets = {0};
    Layers layers = {0};
    Drawing drawing = {0};
    Choices choices = {0};
    Palette palette = {.reader = reader, .tilesets = &tilesets};

    read_header(reader, root);
    tilesets_read(reader, root, &tilesets);
    tilesets_check_missing(reader, &tilesets);
    map->foreign = is_foreign(reader, root, &tilesets);
    layers_read(reader, root, &layers);
    object_layers_collect(reader, &layers, &tilesets, &drawing);
    map->hero_height = drawing_hero_height(reader, &drawing);
    set_scale(reader, root);

    tile_layers_survey(reader, &palette, &layers);
    object_layers_survey(reader, &drawing);
    choices_read(reader, &layers, &choices);
    if (!reader->failed)
        solidity_decide(reader, &layers, &choices);
    object_layers_build(reader, &drawing, &choices);
    tile_layers_build(reader, &palette, &layers, &choices);
    choices_check(reader, root, &choices);
    if (!reader->failed)
        solidity_note(reader, &layers);
    if (!reader->failed && reader->options->with_art)
        map->art = art_build(reader, root, &palette, &layers, &drawing);
    note_image_layers(map, &layers);

    palette_free(&palette);
    choices_free(&choices);
    drawing_free(&drawing);
    layers_free(&layers);
    ARRAY_FREE(tilesets);
}

static void finish(Map *map, Vec2 tile_units) {
    const Box solids = terrain_index(map->terrain);
    map->solid_count = map->terrain->placements.count;
    map->extent = (Box){{0, 0}, {map->notes->columns * tile_units.x, map->notes->rows * tile_units.y}};
    if (map->solid_count)
        map->extent = map->notes->infinite ? solids : box_union(map->extent, solids);
    else if (!map->undecided)
        notes_add(
            map->notes, NOTE_WARNING, 0,
            "nothing is solid, so the player will fall. Draw in a layer named \"solid\", or use --solid");
    spawns_settle(map, solids);
}

static Map *load_stream(FILE *stream, const char *name, bool is_file, const MapOptions *options,
                        Error *error) {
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

    Reader reader = {.map = map, .options = options, .error = error, .effort_left = MAP_MOST_EFFORT};
    const Node *root = documents_read(&reader, stream, name, "map");
    if (root)
        read_map(&reader, root);
    for (size_t i = 0; i < reader.tilesets.count; i++)
        tileset_free(reader.tilesets.items[i]);
    ARRAY_FREE(reader.tilesets);
    images_free(&reader);
    documents_free(&reader);
    if (reader.failed) {
        map_free(map);
        return NULL;
    }
    finish(map, reader.tile_units);
    return map;
}

Map *map_load_with(const char *path, const MapOptions *options, Error *error) {
    return load_stream(fopen(path, "rb"), path, true, options, error);
}

Map *map_load(const char *path, Error *error) {
    return map_load_with(path, &(MapOptions){0}, error);
}

Map *map_load_text_with(const char *name, const char *text, size_t size, const MapOptions *options,
                        Error *error) {
    return load_stream(fmemopen((void *)text, size, "r"), name, false, options, error);
}

Map *map_load_text(const char *name, const char *text, size_t size, Error *error) {
    return map_load_text_with(name, text, size, &(MapOptions){0}, error);
}

bool map_has_ending(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && name_is_one_of(dot + 1, "tmx tmj json ldtk");
}

static void layer_free(MapLayer *layer) {
    for (size_t i = 0; i < layer->classes.count; i++)
        free(layer->classes.items[i].name);
    ARRAY_FREE(layer->classes);
    free(layer->name);
}

void map_free(Map *map) {
    if (!map)
        return;
    for (size_t i = 0; i < map->files.count; i++)
        free(map->files.items[i]);
    for (size_t i = 0; i < map->objects.count; i++)
        object_free(&map->objects.items[i]);
    for (size_t i = 0; i < map->layers.count; i++)
        layer_free(&map->layers.items[i]);
    ARRAY_FREE(map->files);
    ARRAY_FREE(map->objects);
    ARRAY_FREE(map->layers);
    properties_free(&map->properties);
    terrain_free(map->terrain);
    art_free(map->art);
    notes_free(map->notes);
    free(map->name);
    free(map);
}
