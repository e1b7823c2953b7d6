// Tile layers into solids: whole tiles merge into rectangles, and others place their shapes.
#pragma once

#include "map/reader/palette.h"
#include "map/reader/solidity.h"

// Finds which tiles each layer holds, and fails if they are damaged or too many.
void tile_layers_survey(Reader *reader, Palette *palette, Layers *layers);
// Call once all else has been read: a map that is refused then never holds millions of solids.
void tile_layers_build(Reader *reader, Palette *palette, Layers *layers, const Choices *choices);
