// Flat pictures on the play plane, within a pass. They are painted in order, and ignore the depth buffer.
//
// A picture that is enlarged keeps its pixels sharp, and one that is reduced is smoothed. Neither shows
// anything from outside its own part of the image, so tiles have no seams.
#pragma once

#include "render/pass.h"

typedef struct Quads Quads;

typedef struct {
    Vec2 corners[4]; // where those of `source` go, clockwise from its top left
    Box source;      // in pixels, y down. Past the image's sides, the image repeats
    size_t image;    // counted in the order that they were added
    Color tint;
} Quad;

// NULL on failure.
Quads *quads_create(Renderer *renderer, Error *error);
void quads_destroy(Quads *quads);

// `pixels` is top row first, with colours multiplied by alpha. If it is NULL, or too large for the device,
// the image is never drawn and this returns false.
bool quads_add_image(Quads *quads, const Color *pixels, int width, int height);

// `pixel` is the size of one of the screen's, in the corners' units.
void quads_add(Quads *quads, const Quad *quad, double pixel);
// Draws those added since the last call. `matrix` takes them to OpenGL's clip space, column by column.
void quads_draw(Quads *quads, const float matrix[16]);
