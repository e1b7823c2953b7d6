#include "map/terrain.h"

void terrain_place(MapTerrain *terrain, size_t shape, Vec2 position) {
    ARRAY_PUSH(terrain->placements, (Placement){.position = position, .shape = (uint32_t)shape});
}

static Box placed_box(const void *owner, size_t id) {
    const MapTerrain *terrain = owner;
    const Placement *placement = &terrain->placements.items[id];
    const Box box = terrain->shapes.items[placement->shape].box;
    return (Box){vec2_add(box.min, placement->position), vec2_add(box.max, placement->position)};
}

static int compare_orders(const void *a, const void *b) {
    const uint32_t first = ((const Placement *)a)->order, second = ((const Placement *)b)->order;
    return (first > second) - (first < second);
}

Box terrain_index(MapTerrain *terrain) {
    const size_t count = terrain->placements.count;
    Box all = box_empty();
    for (size_t i = 0; i < count; i++)
        all = box_union(all, placed_box(terrain, i));
    for (size_t i = 0; i < count; i++)
        terrain->placements.items[i].order = box_tree_order(all, placed_box(terrain, i));
    if (count)
        qsort(terrain->placements.items, count, sizeof(Placement), compare_orders);
    terrain->tree = (BoxTree){.owner = terrain, .box_of = placed_box, .count = count};
    box_tree_build(&terrain->tree);
    return all;
}

void terrain_free(MapTerrain *terrain) {
    box_tree_free(&terrain->tree);
    ARRAY_FREE(terrain->shapes);
    ARRAY_FREE(terrain->placements);
    free(terrain);
}

Solid map_solid(const Map *map, SolidId id) {
    const Placement *placement = &map->terrain->placements.items[id];
    Solid solid = map->terrain->shapes.items[placement->shape];
    for (int i = 0; i < solid.count; i++)
        solid.points[i] = vec2_add(solid.points[i], placement->position);
    solid.box = placed_box(map->terrain, id);
    return solid;
}

void map_find_solids(const Map *map, Box area, SolidIds *found) {
    found->count = 0;
    box_tree_find(&map->terrain->tree, area, found);
}

bool map_is_clear(const Map *map, Box area) {
    static const double TOUCHING = 1e-6;
    // Shrunk, to let it rest against solids, but never to nothing, so that a point or a line can be asked of.
    const Vec2 half = vec2_scale(box_size(area), 0.5);
    const Box inside = box_around(box_centre(area), (Vec2){fmax(half.x - TOUCHING, TOUCHING / 2),
                                                           fmax(half.y - TOUCHING, TOUCHING / 2)});
    SolidIds found = {0};
    map_find_solids(map, inside, &found);
    bool clear = true;
    for (size_t i = 0; i < found.count && clear; i++) {
        const Solid solid = map_solid(map, found.items[i]);
        clear = solid.surface == SURFACE_ONE_WAY || (!solid.is_box && convex_clip(&solid, inside).count < 3);
    }
    ARRAY_FREE(found);
    return clear;
}
