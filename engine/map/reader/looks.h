// Tiles and images into the art's looks.
#pragma once

#include "map/art.h"
#include "map/reader/tileset.h"

// Start with the first two fields set.
typedef struct {
    Reader *reader;
    MapArt *art;
    size_t pixels; // of the images that are used
} Looks;

// Where a tile's frame is drawn: it turns about its pivot, which goes to the look's 0, 0. All are in pixels.
typedef struct {
    Vec2 size, pivot;
    double angle; // radians clockwise
} Framing;

// These return 0 if there is nothing to show, and warn of an image that cannot be used.
uint32_t looks_add_tile(Looks *looks, const Node *at, Tile tile, Framing framing);
// `source` is the part of the image, and `size` what it is stretched to. Its top left is the look's 0, 0.
uint32_t looks_add_image(Looks *looks, Image *image, Box source, Vec2 size);
uint32_t looks_add_color(Looks *looks, uint32_t color, Vec2 size);
