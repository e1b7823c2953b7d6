#include "map/reader/tile_blocks.h"

#include "map/capacity.h"
#include "map/reader/tileset.h"

static Block block_at(Reader *reader, const Node *layer, const Node *node) {
    if (!node)
        return (Block){0};
    const size_t columns = (size_t)reader_integer(reader, node, "width", 0, MAP_FARTHEST);
    const size_t rows = (size_t)reader_integer(reader, node, "height", 0, MAP_FARTHEST);
    const Vec2 start = reader_pair(reader, node, "x", "y", (Vec2){0, 0});
    reader_check_reach(reader, node, &start, 1);
    return (Block){layer, reader->failed ? NULL : node, columns, rows, {round(start.x), round(start.y)}};
}

Block block_first(Reader *reader, const Node *layer) {
    const Node *chunk = node_child(node_child(layer, "data"), "chunk");
    // An empty layer of an infinite map has a size but no data.
    return block_at(reader, layer, chunk || reader->map->notes->infinite ? chunk : layer);
}

Block block_next(Reader *reader, Block block) {
    return block_at(reader, block.layer, block.node == block.layer ? NULL : node_next(block.node));
}

Vec2 layer_cell_size(Reader *reader, const Node *layer) {
    const double side = reader_number(reader, layer, "gridsize", 0);
    return side >= 1 ? (Vec2){side, side} : reader->tile_size;
}

bool loose_tile_next(Reader *reader, const Node *sprites, const char **rest, LooseTile *tile) {
    enum { X, Y, ID, FLIPS, OPACITY, FIELDS };
    if (!**rest || reader->failed)
        return false;
    double fields[FIELDS] = {[OPACITY] = 1};
    *rest = reader_list(reader, sprites, *rest, fields, FIELDS);
    const uint32_t flips = (uint32_t)clamp(fields[FLIPS], 0, 3);
    if (tile->first_gid == 0)
        tile->first_gid = (uint32_t)reader_integer(reader, sprites, "firstgid", 1, GID_NUMBER);
    tile->position = (Vec2){fields[X], fields[Y]};
    tile->gid = (uint32_t)clamp(tile->first_gid + fields[ID], 1, GID_NUMBER) | (flips & 1 ? GID_FLIP_X : 0) |
                (flips & 2 ? GID_FLIP_Y : 0);
    tile->opacity = clamp(fields[OPACITY], 0, 1);
    return !reader->failed;
}

// Each cell takes the topmost tile that lies on it.
static void read_loose_tiles(Reader *reader, Block block, const Node *sprites, GidSink sink) {
    const Vec2 cell = layer_cell_size(reader, block.layer);
    uint32_t *gids = memory_new(sink.expected, sizeof *gids);
    const char *rest = node_text(sprites);
    for (LooseTile tile = {0}; loose_tile_next(reader, sprites, &rest, &tile);) {
        const double column = round(tile.position.x / cell.x), row = round(tile.position.y / cell.y);
        if (column >= 0 && column < (double)block.columns && row >= 0 && row < (double)block.rows)
            gids[(size_t)row * block.columns + (size_t)column] = tile.gid;
    }
    if (!reader->failed)
        sink.take(sink.context, gids, sink.expected);
    free(gids);
}

void block_read(Reader *reader, Block block, void (*take)(void *context, const uint32_t *gids, size_t count),
                void *context) {
    const GidSink sink = {block.columns * block.rows, take, context};
    const Node *data = node_child(block.layer, "data"), *sprites = node_child(block.layer, "sprites");
    if (data)
        tile_data_read(reader, data, block.node == block.layer ? data : block.node, sink);
    else if (sprites)
        read_loose_tiles(reader, block, sprites, sink);
    else
        reader_fail(reader, block.layer, "the layer has no <data>. Save the map again from Tiled");
}
