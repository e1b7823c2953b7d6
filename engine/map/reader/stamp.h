// What a tile puts in a cell: it fills it, or adds its collision shapes. Each is worked out once.
#pragma once

#include "map/reader/merge.h"
#include "map/reader/tileset.h"

typedef struct {
    uint32_t gid;
    Material layer;
    Fill fill;
    uint32_t first_shape, shape_count; // among the terrain's shapes
} Stamp;

enum { STAMP_SLOTS = 1 << 16 };

typedef struct {
    Reader *reader;
    const TilesetUses *tilesets;
    Stamp slots[STAMP_SLOTS]; // by hash
} Stamps;

// The stamp of a gid that is not empty, in a layer of one material. It lasts until the next call.
const Stamp *stamps_find(Stamps *stamps, uint32_t gid, Material layer);
