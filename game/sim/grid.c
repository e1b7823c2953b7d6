#include "sim/grid.h"

#include <stdint.h>
#include <string.h>

static const double CELL_SIZE = 16;
enum { MOST_CELLS = 256 };

typedef struct {
    int64_t left, bottom, right, top;
} Cells;

static int64_t cell_at(double coordinate) {
    return (int64_t)floor(coordinate / CELL_SIZE);
}

static Cells cells_under(Box box) {
    if (box.min.x > box.max.x)
        return (Cells){0, 0, -1, -1};
    return (Cells){cell_at(box.min.x), cell_at(box.min.y), cell_at(box.max.x), cell_at(box.max.y)};
}

static Indices *bucket_at(const Grid *grid, int64_t x, int64_t y) {
    const uint64_t hash = ((uint64_t)x * 0x9E3779B97F4A7C15u + (uint64_t)y * 0xC2B2AE3D27D4EB4Fu) >> 32;
    return &grid->buckets[hash % grid->bucket_count];
}

static size_t position_in(const Indices *list, int item) {
    size_t i = 0;
    while (i < list->count && list->items[i] != item)
        i++;
    return i;
}

static void set_listed(Indices *list, int item, bool listed) {
    const size_t at = position_in(list, item);
    if (listed && at == list->count)
        ARRAY_PUSH(*list, item);
    else if (!listed && at < list->count)
        list->items[at] = list->items[--list->count];
}

static void set_in_cells(Grid *grid, int item, Cells cells, bool listed) {
    if ((double)(cells.right - cells.left + 1) * (double)(cells.top - cells.bottom + 1) > MOST_CELLS) {
        set_listed(&grid->large, item, listed);
        return;
    }
    for (int64_t y = cells.bottom; y <= cells.top; y++)
        for (int64_t x = cells.left; x <= cells.right; x++)
            set_listed(bucket_at(grid, x, y), item, listed);
}

Grid grid_new(size_t count) {
    Grid grid = {.boxes = memory_new(count + 1, sizeof(Box)), .bucket_count = 2 * count + 1};
    grid.buckets = memory_new(grid.bucket_count, sizeof(Indices));
    for (size_t i = 0; i < count; i++)
        grid.boxes[i] = box_empty();
    return grid;
}

void grid_free(Grid *grid) {
    for (size_t i = 0; i < grid->bucket_count; i++)
        ARRAY_FREE(grid->buckets[i]);
    ARRAY_FREE(grid->large);
    free(grid->buckets);
    free(grid->boxes);
    *grid = (Grid){0};
}

void grid_set(Grid *grid, int item, Box box) {
    const Cells before = cells_under(grid->boxes[item]), after = cells_under(box);
    grid->boxes[item] = box;
    if (memcmp(&before, &after, sizeof before) != 0) {
        set_in_cells(grid, item, before, false);
        set_in_cells(grid, item, after, true);
    }
}

// An item that spans several cells is taken from the first of them that is under the area.
static void gather(const Grid *grid, int64_t x, int64_t y, Box area, Indices *found) {
    const Indices *bucket = bucket_at(grid, x, y);
    for (size_t i = 0; i < bucket->count; i++) {
        const Box box = grid->boxes[bucket->items[i]];
        if (box_overlaps(box, area) && cell_at(fmax(box.min.x, area.min.x)) == x &&
            cell_at(fmax(box.min.y, area.min.y)) == y)
            ARRAY_PUSH(*found, bucket->items[i]);
    }
}

void grid_find(const Grid *grid, Box area, Indices *found) {
    found->count = 0;
    for (size_t i = 0; i < grid->large.count; i++)
        if (box_overlaps(grid->boxes[grid->large.items[i]], area))
            ARRAY_PUSH(*found, grid->large.items[i]);
    const Cells cells = cells_under(area);
    for (int64_t y = cells.bottom; y <= cells.top; y++)
        for (int64_t x = cells.left; x <= cells.right; x++)
            gather(grid, x, y, area, found);
}
