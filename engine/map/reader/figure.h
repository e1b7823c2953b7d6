// One <object> as it was drawn, with what it takes from its template and its tile.
#pragma once

#include "map/reader/tileset.h"

typedef enum { FORM_POINT, FORM_LINE, FORM_AREA, FORM_TEXT } Form;

typedef struct {
    const Node *node;
    const char *name, *class_name;
    Properties properties;
    bool visible;
    Form form;
    bool is_flat;   // a rectangle with no height or no width, which is a point unless it is terrain
    Points outline; // pixels, in its own frame: a rectangle's top left is 0, 0
    Vec2 size;      // of that frame, for a tile object or a rectangle
    Tile tile;      // its gid is 0 unless it is a tile object
    Vec2 position, pivot;
    double angle; // radians clockwise
} Figure;

// `tilesets` are those of the file that holds the node.
Figure figure_read(Reader *reader, const Node *node, const TilesetUses *tilesets);
void figure_free(Figure *figure);

// From the figure's own frame to its layer's or tile's.
Vec2 figure_place(const Figure *figure, Vec2 point);

// Makes a flat rectangle into the line that it looks like.
void figure_unflatten(Figure *figure);

// Reads one of a tile's collision shapes, with its outline where tile_draw_points() puts it.
Figure figure_read_tile_shape(Reader *reader, const Node *node, Tile tile, Vec2 size);

// Splits an outline, which is in units, into new shapes of the terrain.
void figure_add_shapes(Reader *reader, const Figure *figure, Surface surface);
