// Tilesets, and how Tiled draws a tile.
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
    Image *image; // its own, in a collection of images
    const Node *node;
} TileEntry;

struct Tileset {
    const Node *node;
    Vec2 tile_size, offset;
    Vec2 alignment; // the point of a tile object at its position, as parts of its size from the top left
    bool fits_grid, keeps_aspect;
    Image *image; // NULL for a collection of images
    double margin, spacing;
    ARRAY(TileEntry) entries; // by id
};

// The tilesets of a map or a template, by their first gids.
typedef struct {
    uint32_t first_gid;
    const Tileset *tileset; // NULL in the next two cases
    const Node *missing;    // names a file that is not there, which is an error only once a tile needs it
    bool is_editors;
} TilesetUse;
typedef ARRAY(TilesetUse) TilesetUses;

typedef struct {
    const Tileset *tileset; // NULL if the gid belongs to none
    const Node *node;       // NULL for a plain tile
    uint32_t gid, id;
    Image *image;    // NULL if it names none
    bool is_editors; // a mark for Tiled itself, which is no part of the level
} Tile;

void tilesets_read(Reader *reader, const Node *owner, TilesetUses *uses);
// Notes those that are missing. If all are, the map has been moved away from them, and this fails.
void tilesets_check_missing(Reader *reader, const TilesetUses *uses);
void tileset_free(Tileset *tileset);

Tile tile_find(Reader *reader, const TilesetUses *uses, uint32_t gid);
// Only the flags of `gid` matter.
Tile tileset_tile(const Tileset *tileset, uint32_t id, uint32_t gid);
// In pixels.
Vec2 tile_image_size(Reader *reader, Tile tile);
// The part of its image, which must be there, that it shows. False if the image is too small to hold it.
bool tile_source(Reader *reader, Tile tile, Box *source);
// Of the frame that it is drawn in, which shares its bottom-left corner with its cell.
Vec2 tile_size_in_layer(Reader *reader, Tile tile, Vec2 cell);
// The first of the objects that are its collision shapes, or NULL.
const Node *tile_first_shape(Tile tile);
// Moves points of the tile's image to where they are drawn in a frame of `size` with its top left at 0, 0.
void tile_draw_points(Reader *reader, Tile tile, Vec2 size, Points *points);
// The same for the image's corners, clockwise from its top left.
void tile_draw_corners(Reader *reader, Tile tile, Vec2 size, Vec2 corners[4]);
