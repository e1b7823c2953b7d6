// The different tiles that a map's layers use, each looked up in its tileset once.
#pragma once

#include "map/reader/stamp.h"

typedef struct {
    Tile tile;
    Traits traits;
    const void *last_layer; // that it was found in
    bool is_solid;          // in the layer that is being built
    Stamp stamp;
    uint32_t look; // in the art, once `has_look`; 0 if it has no picture
    bool has_look;
} PaletteEntry;

// Start with the first two fields set.
typedef struct {
    Reader *reader;
    const TilesetUses *tilesets;
    ARRAY(PaletteEntry) entries;
    uint32_t *slots; // a hash table of entries' indexes plus one
    size_t slot_count;
} Palette;

// The gid must not be empty. The entry lasts until one is added. NULL past the limit.
PaletteEntry *palette_find(Palette *palette, const Node *at, uint32_t gid);
void palette_free(Palette *palette);
