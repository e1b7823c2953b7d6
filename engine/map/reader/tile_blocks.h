// The rectangles of cells that a tile layer is saved in: itself, or the chunks of an infinite one.
#pragma once

#include "map/reader/tile_data.h"

typedef struct {
    const Node *layer, *node; // `node` is NULL after the last
    size_t columns, rows;
    Vec2 start; // the column and row of its top left
} Block;

//     for (Block block = block_first(reader, node); block.node; block = block_next(reader, block))
// They end early when the reader has failed.
Block block_first(Reader *reader, const Node *layer);
Block block_next(Reader *reader, Block block);
// Hands over its gids, row by row.
void block_read(Reader *reader, Block block, void (*take)(void *context, const uint32_t *gids, size_t count),
                void *context);

// In pixels. Only LDtk's layers have a grid of their own.
Vec2 layer_cell_size(Reader *reader, const Node *layer);

// One of the <sprites> of an LDtk layer, which may lie off the grid and on each other.
typedef struct {
    Vec2 position; // of its top left, in pixels
    uint32_t gid;
    double opacity;
    uint32_t first_gid; // of the layer's tileset
} LooseTile;

// `rest` starts as the text of `sprites`, and `tile` as zero. False at the end.
bool loose_tile_next(Reader *reader, const Node *sprites, const char **rest, LooseTile *tile);
