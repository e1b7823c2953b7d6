#include "map/reader/stamp.h"

#include "map/reader/figure.h"
#include "map/terrain.h"

// The outline is in the tile's frame, whose bottom left is the cell's.
static void add_shape(Reader *reader, Figure *shape, Vec2 frame, Vec2 cell, Surface surface) {
    for (size_t i = 0; i < shape->outline.count; i++)
        shape->outline.items[i] =
            reader_to_units(reader, vec2_add(shape->outline.items[i], (Vec2){0, cell.y - frame.y}));
    figure_add_shapes(reader, shape, surface);
}

static bool same_box(Box a, Box b) {
    return vec2_distance(a.min, b.min) + vec2_distance(a.max, b.max) < 1e-9;
}

static void add_shapes(Reader *reader, const Node *at, Tile tile, Surface surface, Vec2 cell) {
    const Vec2 frame = tile_size_in_layer(reader, tile, cell);
    if (!tile_first_shape(tile)) {
        Vec2 corners[4];
        tile_draw_corners(reader, tile, frame, corners);
        add_shape(reader, &(Figure){.node = at, .form = FORM_AREA, .outline = {corners, 4}}, frame, cell,
                  surface);
    }
    reader_revisit(reader, at, tile.node);
    for (const Node *node = tile_first_shape(tile); node && !reader->failed; node = node_next(node)) {
        Figure shape = figure_read_tile_shape(reader, node, tile, frame);
        const Traits traits = traits_read(reader, shape.class_name, &shape.properties);
        if (traits_shape_is_solid(reader, traits))
            add_shape(reader, &shape, frame, cell, traits_surface(traits, surface));
        figure_free(&shape);
    }
}

void stamp_update(Reader *reader, const Node *at, Tile tile, Surface surface, Vec2 cell, Stamp *stamp) {
    if (stamp->surface == surface && stamp->cell.x == cell.x && stamp->cell.y == cell.y)
        return;
    Solids *shapes = &reader->map->terrain->shapes;
    *stamp = (Stamp){.surface = surface, .cell = cell, .first_shape = (uint32_t)shapes->count};
    add_shapes(reader, at, tile, surface, cell);
    if (shapes->count == stamp->first_shape + 1) {
        const Solid *only = &shapes->items[stamp->first_shape];
        if (only->is_box && same_box(only->box, box_between((Vec2){0, 0}, reader_to_units(reader, cell))))
            stamp->fill = (Fill)(CELL_FILLED + shapes->items[--shapes->count].surface);
    }
    stamp->shape_count = (uint32_t)shapes->count - stamp->first_shape;
}
