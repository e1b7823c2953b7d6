// Tile layers into solids: whole tiles merge into rectangles, and others place their collision shapes.
#pragma once

#include "map/reader/tileset.h"

typedef struct TileLayers TileLayers;

TileLayers *tile_layers_new(Reader *reader, const TilesetUses *tilesets);
void tile_layers_free(TileLayers *layers);

// Returns how many tiles a <layer> declares, and fails if they are too many.
size_t tile_layer_count(Reader *reader, const Node *node);
void tile_layer_read(TileLayers *layers, const Node *node, const Layer *layer);
// Call once all else has been read, to place the solids that were only counted.
void tile_layers_complete(TileLayers *layers);
