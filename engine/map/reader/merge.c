#include "map/reader/merge.h"

#include <string.h>

static size_t run_length(const Fill *cells, Fill fill, size_t longest) {
    size_t length = 0;
    while (length < longest && cells[length] == fill)
        length++;
    return length;
}

static bool grow(Patch *patch, Fill *cells, size_t longest) {
    Fill *below = cells + patch->column;
    if (patch->height == longest || run_length(below, patch->fill, patch->width) < patch->width)
        return false;
    memset(below, CELL_EMPTY, patch->width);
    patch->height++;
    return true;
}

// With no cells, nothing grows.
static void grow_or_finish(Merger *merger, Fill *cells) {
    size_t kept = merger->finished.count = 0;
    for (size_t i = 0; i < merger->growing.count; i++) {
        Patch patch = merger->growing.items[i];
        if (cells && grow(&patch, cells, merger->longest))
            merger->growing.items[kept++] = patch;
        else
            ARRAY_PUSH(merger->finished, patch);
    }
    merger->growing.count = kept;
}

void merge_row(Merger *merger, Fill *cells, size_t columns, size_t row) {
    grow_or_finish(merger, cells);
    for (size_t column = 0; column < columns;) {
        const Fill fill = cells[column];
        const size_t room = columns - column;
        const size_t width =
            run_length(cells + column, fill, room < merger->longest ? room : merger->longest);
        if (fill != CELL_EMPTY)
            ARRAY_PUSH(merger->growing, (Patch){(uint32_t)column, (uint32_t)row, (uint8_t)width, 1, fill});
        column += width;
    }
}

void merge_end(Merger *merger) {
    grow_or_finish(merger, NULL);
}

void merger_free(Merger *merger) {
    ARRAY_FREE(merger->growing);
    ARRAY_FREE(merger->finished);
}
