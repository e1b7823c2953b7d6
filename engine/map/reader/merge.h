// Merges a layer's filled cells into rectangles, a row at a time, so that the layer is never held whole.
// Each cell that no rectangle has taken starts the widest run that it can, which then grows downwards.
#pragma once

#include "map/map.h"

enum { LONGEST_RUN = (int)SOLID_LARGEST_SIZE };

// What is in a cell: CELL_EMPTY, or CELL_FILLED plus a surface.
typedef uint8_t Fill;
enum { CELL_EMPTY = 0, CELL_FILLED = 1 };

typedef struct {
    uint32_t column, row; // of its top left
    uint8_t width, height;
    Fill fill;
} Patch;

typedef struct {
    size_t longest; // side of a patch, up to LONGEST_RUN
    ARRAY(Patch) growing;
    ARRAY(Patch) finished; // by the latest call
} Merger;

// Spoils `cells`.
void merge_row(Merger *merger, Fill *cells, size_t columns, size_t row);
// Finishes all the rectangles, and is then ready for another layer.
void merge_end(Merger *merger);
void merger_free(Merger *merger);
