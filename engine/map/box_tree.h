// Finds, among many things, those whose boxes touch an area. The owner sorts them along a Z-order curve,
// which puts neighbours together. Each box of the tree is then around a few consecutive things, or a few
// boxes of the level below.
#pragma once

#include "map/map.h"

enum { TREE_BRANCHES = 8, TREE_MOST_LEVELS = 10 };

typedef struct {
    const void *owner;
    Box (*box_of)(const void *owner, size_t index);
    size_t count;
    ARRAY(Box) levels[TREE_MOST_LEVELS];
    int level_count;
} BoxTree;

// The key to sort by. `all` holds every box.
uint32_t box_tree_order(Box all, Box box);
// Call once, with the first three fields set and the things sorted.
void box_tree_build(BoxTree *tree);
// Appends their indexes, in order.
void box_tree_find(const BoxTree *tree, Box area, Indexes *found);
void box_tree_free(BoxTree *tree);
