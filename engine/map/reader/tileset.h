// Tilesets, and how Tiled draws a tile. Images are never opened: only their sizes matter.
#pragma once

#include "map/reader/reader.h"

// A gid's top four bits are flags. The fourth turns hexagonal tiles, and means nothing here.
#define GID_FLIP_X 0x80000000u
#define GID_FLIP_Y 0x40000000u
#define GID_SWAP_AXES 0x20000000u
#define GID_NUMBER 0x0FFFFFFFu

// A tile that its tileset says something about.
typedef struct {
    uint32_t id;
    const Node *node;
} TileEntry;

struct Tileset {
    const Node *node;
    Vec2 tile_size, offset;
    Vec2 alignment; // the point of a tile object at its position, as parts of its size from the top left
    bool fits_grid, keeps_aspect;
    ARRAY(TileEntry) entries; // by id
};

// The tilesets of a map or a template, by their first gids.
typedef struct {
    uint32_t first_gid;
    const Tileset *tileset;
} TilesetUse;
typedef ARRAY(TilesetUse) TilesetUses;

typedef struct {
    const Tileset *tileset; // NULL if the gid belongs to none
    const Node *node;       // NULL for a plain tile
    uint32_t gid;
} Tile;

void tilesets_read(Reader *reader, const Node *owner, TilesetUses *uses);
void tileset_free(Tileset *tileset);

Tile tile_find(const TilesetUses *uses, uint32_t gid);
// In pixels.
Vec2 tile_image_size(Reader *reader, Tile tile);
// The first of the objects that are its collision shapes, or NULL.
const Node *tile_first_shape(Tile tile);
// Moves points of the tile's image to where they are drawn in a frame of `size` with its top left at 0, 0.
void tile_draw_points(Reader *reader, Tile tile, Vec2 size, Points *points);
