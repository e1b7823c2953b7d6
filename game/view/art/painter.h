// A map drawn with its own images, in place of the winter scene.
#pragma once

#include "map/art.h"
#include "render/renderer.h"

#include <sidecam/sidecam.h>

typedef struct ArtPainter ArtPainter;

typedef struct {
    bool with_solids;
    size_t singled_out; // as in ArtView
} ArtStyle;

// The map must have art, and outlive the painter. An image that cannot be drawn is left out, and the first
// such fills `error`; NULL means that nothing can be drawn.
ArtPainter *art_painter_create(Renderer *renderer, const Map *map, Error *error);
void art_painter_destroy(ArtPainter *painter);

// Within a pass, call these two in turn, and draw the actors between them. The first paints every pixel.
void art_paint_behind(ArtPainter *painter, const SidecamView *view, PixelRect viewport, double time,
                      ArtStyle style);
void art_paint_in_front(ArtPainter *painter);

// From the 0xAARRGGBB of a map.
Color art_color(uint32_t color);
