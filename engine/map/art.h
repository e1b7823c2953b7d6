// A map's own pictures: tile layers, tile objects and image layers. Ask each frame for the sprites in view.
//
// A *look* is what one tile or object shows: a part of an image, or several in turn. A *piece* is a grid of
// looks or a single one. Pieces that scroll together are on one *plane*, which finds them by place.
#pragma once

#include "map/box_tree.h"

// Colours are 0xAARRGGBB.
typedef struct {
    const char *path; // NULL for the first, which is one white pixel
    int width, height;
    uint32_t transparent; // a colour that stands for none, or 0
} ArtImage;

typedef struct {
    Vec2 corners[4]; // in units, where those of `source` go, clockwise from its top left
    Box source;      // in pixels, y down. Past the image's sides, the image repeats
    uint32_t image, tint;
} Sprite;
typedef ARRAY(Sprite) Sprites;

typedef struct {
    Sprite sprite;
    double until; // seconds into the animation
} ArtFrame;

typedef struct {
    uint32_t first_frame, frame_count;
    Box reach; // around all its frames
} ArtLook;

typedef struct {
    Box box;
    Vec2 position;   // of a single look, or the top left of a grid
    uint32_t *cells; // a grid's looks, row by row; NULL for a single one
    int32_t column, row, columns, rows;
    uint32_t look;
    uint32_t layer; // within one, pieces are drawn in the order of their plane's list
    uint8_t opacity;
} ArtPiece;

typedef struct {
    Vec2 parallax;
    Vec2 origin;   // where the view's centre is when the plane is not shifted
    Box seen_from; // it is drawn while the view's centre is in here
    ARRAY(ArtPiece) pieces;
    uint64_t *sorted; // for the tree: each is a sort key, and then a piece's index in the low 32 bits
    BoxTree tree;
} ArtPlane;

typedef struct {
    uint32_t tint;
    double scale;
    size_t listing; // its index in the map's list of layers, plus one; 0 for an image layer
    Vec2 cell;      // units
    Box reach;      // of its grids' looks, from the bottom left of a cell
    bool repeats_x, repeats_y;
    bool leftwards, upwards; // the order of its cells
    bool in_front;           // of the player
} ArtLayer;

struct MapArt {
    bool is_default;     // the map is another game's, and most of its pictures are there
    uint32_t background; // 0 if the map gives none
    ARRAY(ArtImage) images;
    ARRAY(ArtFrame) frames;
    ARRAY(ArtLook) looks; // the first shows nothing
    ARRAY(ArtLayer) layers;
    ARRAY(ArtPlane) planes;
};

typedef struct {
    Box seen;
    Vec2 centre;
    double pixel; // parallax shifts layers by whole numbers of this many units, to keep them crisp; or 0
    double time;  // seconds
    size_t singled_out; // a layer's `listing`: all others are dimmed. Or 0
} ArtView;

// Zeroed, it is empty.
typedef struct {
    Sprites behind, in_front; // of the player, each in drawing order
    Indexes found;
    ARRAY(struct ArtSighting) sightings;
} ArtSprites;

// Replaces the sprites with those that may be seen.
void art_find_sprites(const MapArt *art, const ArtView *view, ArtSprites *sprites);
void art_sprites_free(ArtSprites *sprites);

// An image's pixels as red, green, blue and alpha bytes, top row first, with colours multiplied by alpha; to
// be freed. NULL if the file is damaged or has changed size.
uint8_t *art_read_image(const ArtImage *image, Error *error);

// Of the layer at this index of the map's list, where it is sketched.
uint32_t art_sketch_color(size_t layer);

// For the reader: call once, after the last piece is added.
void art_index(MapArt *art);
void art_free(MapArt *art);
