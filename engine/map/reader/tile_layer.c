#include "map/reader/tile_layer.h"

#include "map/capacity.h"
#include "map/notes.h"
#include "map/reader/figure.h"
#include "map/reader/stamp.h"
#include "map/reader/tile_data.h"
#include "map/terrain.h"

// The first reading keeps only this many solids and counts the rest, so that a map past the limit is refused
// in little memory. A map with more is read twice.
enum { KEPT_AT_FIRST = 500000 };
enum { SURFACE_COUNT = 3 };

typedef struct {
    const Node *node;
    Layer layer;
} TileLayer;

// A whole layer, or one chunk of an infinite one.
typedef struct {
    const Node *node;
    size_t columns, rows;
    Vec2 top_left; // units
    Material material;
    size_t row; // the one being read
} Block;

struct TileLayers {
    Reader *reader;
    ARRAY(TileLayer) list;
    Block block;
    ARRAY(Fill) cells; // of the block's row, so far
    Merger merger;
    size_t solids_met;
    bool reading_again;
    Stamps stamps;
    uint32_t rectangles[SURFACE_COUNT][LONGEST_RUN][LONGEST_RUN]; // their shapes plus one, once made
};

TileLayers *tile_layers_new(Reader *reader, const TilesetUses *tilesets) {
    TileLayers *layers = memory_new(1, sizeof *layers);
    layers->reader = layers->stamps.reader = reader;
    layers->stamps.tilesets = tilesets;
    return layers;
}

void tile_layers_free(TileLayers *layers) {
    ARRAY_FREE(layers->list);
    ARRAY_FREE(layers->cells);
    merger_free(&layers->merger);
    free(layers);
}

static Block block_of_size(Reader *reader, const Node *node) {
    const size_t columns = (size_t)reader_integer(reader, node, "width", 0, MAP_FARTHEST);
    return (Block){.node = node,
                   .columns = columns,
                   .rows = (size_t)reader_integer(reader, node, "height", 0, MAP_FARTHEST)};
}

// An empty layer of an infinite map has a size but no data.
static bool is_one_block(const Reader *reader, const Node *data) {
    return !reader->map->notes->infinite && !node_child(data, "chunk");
}

static const Node *first_block(const Reader *reader, const Node *layer) {
    const Node *data = node_child(layer, "data");
    return is_one_block(reader, data) ? layer : node_child(data, "chunk");
}

static const Node *next_block(const Node *block) {
    return node_is(block, "chunk") ? node_next(block) : NULL;
}

size_t tile_layer_count(Reader *reader, const Node *node) {
    size_t count = 0;
    for (const Node *each = first_block(reader, node); each && !reader->failed; each = next_block(each)) {
        const Block block = block_of_size(reader, each);
        count += block.columns * block.rows;
        if (count > MAP_MOST_LAYER_TILES)
            reader_fail(reader, each, "the layer has more tiles than the limit of %d. Make the map smaller",
                        MAP_MOST_LAYER_TILES);
    }
    return count;
}

static void place(TileLayers *layers, size_t shape, size_t column, size_t row) {
    if (++layers->solids_met > MAP_MOST_SOLIDS)
        reader_fail(layers->reader, layers->block.node,
                    "the tiles make more separate solids than the limit of %d. Make the map smaller",
                    MAP_MOST_SOLIDS);
    else if (layers->reading_again == (layers->solids_met > KEPT_AT_FIRST))
        terrain_place(layers->reader->map->terrain, shape,
                      vec2_add(layers->block.top_left, (Vec2){(double)column, -(double)row}));
}

static size_t rectangle_shape(TileLayers *layers, Surface surface, size_t width, size_t height) {
    uint32_t *known = &layers->rectangles[surface][width - 1][height - 1];
    if (!*known) {
        Solids *shapes = &layers->reader->map->terrain->shapes;
        ARRAY_PUSH(*shapes, convex_box((Box){{0, -(double)height}, {(double)width, 0}}, surface));
        *known = (uint32_t)shapes->count;
    }
    return *known - 1;
}

static void place_finished_patches(TileLayers *layers) {
    for (size_t i = 0; i < layers->merger.finished.count; i++) {
        const Patch patch = layers->merger.finished.items[i];
        place(layers, rectangle_shape(layers, patch.fill - CELL_FILLED, patch.width, patch.height),
              patch.column, patch.row);
    }
}

// The gids go on the end of the present row, and fit there.
static void stamp_cells(TileLayers *layers, const uint32_t *gids, size_t count) {
    const size_t start = layers->cells.count;
    Fill *cells = layers->cells.items + start;
    Stamp stamp = {0};
    for (size_t i = 0; i < count; i++) {
        if (gids[i] != stamp.gid)
            stamp = gids[i] & GID_NUMBER && !layers->reader->failed
                        ? *stamps_find(&layers->stamps, gids[i], layers->block.material)
                        : (Stamp){0};
        cells[i] = stamp.fill;
        for (size_t j = 0; j < stamp.shape_count && !layers->reader->failed; j++)
            place(layers, stamp.first_shape + j, start + i, layers->block.row);
    }
    layers->cells.count += count;
}

static void take_gids(void *context, const uint32_t *gids, size_t count) {
    TileLayers *layers = context;
    Block *block = &layers->block;
    while (count > 0) {
        const size_t room = block->columns - layers->cells.count, taken = count < room ? count : room;
        stamp_cells(layers, gids, taken);
        gids += taken;
        count -= taken;
        if (taken == room) {
            merge_row(&layers->merger, layers->cells.items, block->columns, block->row++);
            place_finished_patches(layers);
            layers->cells.count = 0;
        }
    }
}

static void read_layer(TileLayers *layers, const Node *node, const Layer *layer) {
    Reader *reader = layers->reader;
    const Node *data = node_child(node, "data");
    if (!data && is_one_block(reader, data))
        reader_fail(reader, node, "the layer has no <data>. Save the map again from Tiled");
    Block *block = &layers->block;
    for (const Node *each = first_block(reader, node); each && !reader->failed; each = next_block(each)) {
        *block = block_of_size(reader, each);
        const Vec2 start = reader_pair(reader, each, "x", "y", (Vec2){0, 0});
        block->top_left = vec2_add(reader_to_world(reader, layer->offset), (Vec2){start.x, -start.y});
        block->material = layer->material;
        if (!figure_check_reach(reader, each, &(Points){.items = &block->top_left, .count = 1}))
            return;
        ARRAY_RESERVE(layers->cells, block->columns);
        tile_data_read(reader, data, each == node ? data : each,
                       (GidSink){block->columns * block->rows, take_gids, layers});
        merge_end(&layers->merger);
        place_finished_patches(layers);
    }
}

void tile_layer_read(TileLayers *layers, const Node *node, const Layer *layer) {
    ARRAY_PUSH(layers->list, (TileLayer){node, *layer});
    read_layer(layers, node, layer);
}

void tile_layers_complete(TileLayers *layers) {
    if (layers->solids_met <= KEPT_AT_FIRST)
        return;
    layers->reading_again = true;
    layers->solids_met = 0;
    for (size_t i = 0; i < layers->list.count && !layers->reader->failed; i++)
        read_layer(layers, layers->list.items[i].node, &layers->list.items[i].layer);
}
