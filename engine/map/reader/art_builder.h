// Layers into the map's art.
#pragma once

#include "map/art.h"
#include "map/reader/object_layer.h"
#include "map/reader/palette.h"

// Call once the solids are known. NULL if there is nothing to draw, or too much.
MapArt *art_build(Reader *reader, const Node *root, Palette *palette, const Layers *layers,
                  const Drawing *drawing);
