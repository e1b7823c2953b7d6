// Object layers into solids and the game's objects. All are collected before any is built, because a
// line that a platform names as its path must not become terrain.
#pragma once

#include "map/reader/figure.h"

typedef struct {
    Figure figure;
    Layer layer;
    int id;
    bool is_referred_to;
} Drawn;
typedef ARRAY(Drawn) Drawing;

void object_layer_collect(Reader *reader, const Node *node, const Layer *layer, const TilesetUses *tilesets,
                          Drawing *drawing);
// Also frees the drawing.
void object_layers_build(Reader *reader, Drawing *drawing);
