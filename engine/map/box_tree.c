#include "map/box_tree.h"

// Moves each of 16 bits to twice its place.
static uint32_t spread_bits(double number) {
    uint32_t bits = (uint32_t)clamp(number, 0, UINT16_MAX);
    bits = (bits | bits << 8) & 0x00FF00FFu;
    bits = (bits | bits << 4) & 0x0F0F0F0Fu;
    bits = (bits | bits << 2) & 0x33333333u;
    return (bits | bits << 1) & 0x55555555u;
}

uint32_t box_tree_order(Box all, Box box) {
    const double scale = UINT16_MAX / fmax(1, fmax(box_size(all).x, box_size(all).y));
    const Vec2 cell = vec2_scale(vec2_sub(box_centre(box), all.min), scale);
    return spread_bits(cell.x) | spread_bits(cell.y) << 1;
}

// Level -1 is the things themselves.
static size_t level_size(const BoxTree *tree, int level) {
    return level < 0 ? tree->count : tree->levels[level].count;
}

static Box level_box(const BoxTree *tree, int level, size_t index) {
    return level < 0 ? tree->box_of(tree->owner, index) : tree->levels[level].items[index];
}

void box_tree_build(BoxTree *tree) {
    for (int level = 0; level_size(tree, level - 1) > TREE_BRANCHES; tree->level_count = ++level) {
        for (size_t i = 0; i < level_size(tree, level - 1); i++) {
            if (i % TREE_BRANCHES == 0)
                ARRAY_PUSH(tree->levels[level], box_empty());
            Box *parent = &tree->levels[level].items[i / TREE_BRANCHES];
            *parent = box_union(*parent, level_box(tree, level - 1, i));
        }
    }
}

static void search(const BoxTree *tree, int level, size_t first, const Box *area, Indexes *found) {
    const size_t size = level_size(tree, level);
    for (size_t i = first; i < first + TREE_BRANCHES && i < size; i++) {
        if (!box_overlaps(level_box(tree, level, i), *area))
            continue;
        if (level < 0)
            ARRAY_PUSH(*found, (uint32_t)i);
        else
            search(tree, level - 1, i * TREE_BRANCHES, area, found);
    }
}

void box_tree_find(const BoxTree *tree, Box area, Indexes *found) {
    search(tree, tree->level_count - 1, 0, &area, found);
}

void box_tree_free(BoxTree *tree) {
    for (int level = 0; level < tree->level_count; level++)
        ARRAY_FREE(tree->levels[level]);
}
