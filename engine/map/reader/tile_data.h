// The tile numbers of a layer, in each form that Tiled saves them. They are handed over in small batches,
// so data that inflates without end takes no memory.
#pragma once

#include "map/reader/reader.h"

typedef struct {
    size_t expected; // it is never given more than this in all
    void (*take)(void *context, const uint32_t *gids, size_t count);
    void *context;
} GidSink;

// `block` is the <data> itself or one of its chunks.
void tile_data_read(Reader *reader, const Node *data, const Node *block, GidSink sink);
