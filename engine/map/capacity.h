// Past these a map is refused. docs/levels.md lists them for users.
#pragma once

enum {
    MAP_MOST_BYTES = 256 << 20, // of all its files together, images aside
    MAP_MOST_FILES = 4096,
    MAP_MOST_ELEMENTS = 500000,  // XML elements or JSON objects, not counting tiles and points
    MAP_MOST_ATTRIBUTES = 10000, // of one element
    MAP_DEEPEST_NESTING = 64,
    MAP_MOST_LAYERS = 50000,
    MAP_MOST_LAYER_TILES = 32 << 20, // which inflate to 128 MiB
    MAP_MOST_TILES = 128 << 20,
    MAP_MOST_DIFFERENT_TILES = 250000,
    MAP_MOST_OBJECTS = 200000,
    MAP_MOST_SOLIDS = 8000000,
    MAP_MOST_SHAPES = 250000,   // convex pieces of objects and of tiles' collision shapes
    MAP_MOST_EFFORT = 60000000, // bytes copied from templates, and steps taken to split polygons
    MAP_FARTHEST = 1000000,     // units from the origin
};

// Past these the map opens with a warning, and without the image or the art.
enum {
    ART_MOST_IMAGES = 8192,
    ART_LONGEST_SIDE = 16384,
    ART_MOST_PIXELS = 128 << 20, // of the images that are used, which take 512 MiB
    ART_MOST_TILES = 32 << 20,   // cells of the tile layers that are drawn, which take 128 MiB
    ART_MOST_PIECES = 4000000,   // tile objects, and LDtk's tiles
};
