// Object layers into solids and the game's objects. All are collected before any is built, because a
// line that a platform names as its path must not become terrain.
#pragma once

#include "map/reader/figure.h"
#include "map/reader/solidity.h"

typedef struct {
    Figure figure;
    Layer *layer;
    int id;
    ObjectKind kind; // OBJECT_KIND_COUNT if it is none of the game's
    bool is_marker;  // of a path, a target or the like, and so no terrain
    Thing thing;     // once surveyed, if it could be terrain
} Drawn;
typedef ARRAY(Drawn) Drawing; // in the file's order

// Still in pixels, so the map's scale need not be known.
void object_layers_collect(Reader *reader, Layers *layers, const TilesetUses *tilesets, Drawing *drawing);
// In tiles; 0 if the spawn is no picture or outline of the hero.
double drawing_hero_height(Reader *reader, const Drawing *drawing);
// Adds the game's objects, and surveys the rest.
void object_layers_survey(Reader *reader, Drawing *drawing);
void object_layers_build(Reader *reader, Drawing *drawing, const Choices *choices);
void drawing_free(Drawing *drawing);

// From the figure's own frame.
Vec2 drawn_to_world(const Reader *reader, const Drawn *drawn, Vec2 point);
