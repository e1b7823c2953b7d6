#include "map/reader/stamp.h"

#include "map/notes.h"
#include "map/reader/figure.h"
#include "map/terrain.h"

// Adds a tile's collision shapes to the terrain's, relative to the top left of a cell.
static void add_tile_shapes(Reader *reader, Tile tile, Material material) {
    const Vec2 size = tile.tileset->fits_grid ? reader->tile_size : tile_image_size(reader, tile);
    for (const Node *node = tile_first_shape(tile); node && !reader->failed; node = node_next(node)) {
        Figure shape = figure_read_tile_shape(reader, node, tile, size);
        for (size_t i = 0; i < shape.outline.count; i++) {
            Vec2 *point = &shape.outline.items[i];
            *point = (Vec2){point->x / reader->tile_size.x, (size.y - point->y) / reader->tile_size.y - 1};
        }
        const Material own = reader_material(material, shape.class_name, &shape.properties);
        if (own.solid)
            figure_add_shapes(reader, &shape, own.surface);
        figure_free(&shape);
    }
}

static bool fills_cell(const Solid *shape) {
    return shape->is_box && shape->box.min.x == 0 && shape->box.max.x == 1 && shape->box.min.y == -1 &&
           shape->box.max.y == 0;
}

static Stamp make_stamp(Stamps *stamps, uint32_t gid, Material layer) {
    Reader *reader = stamps->reader;
    Stamp stamp = {.gid = gid, .layer = layer};
    const Tile tile = tile_find(stamps->tilesets, gid);
    reader_revisit(reader, tile.node, tile.node);
    Properties properties = {0};
    reader_properties(reader, tile.node, &properties);
    const Material material = reader_material(layer, reader_class(tile.node), &properties);
    properties_free(&properties);
    if (!tile.tileset && stamps->tilesets->count == 0)
        notes_add(reader->map->notes, NOTE_ASSUMED, 0, "plain tiles, as the map has no tileset");
    if (!tile.tileset || !tile_first_shape(tile)) {
        stamp.fill = material.solid ? (Fill)(CELL_FILLED + material.surface) : CELL_EMPTY;
        return stamp;
    }
    Solids *shapes = &reader->map->terrain->shapes;
    stamp.first_shape = (uint32_t)shapes->count;
    add_tile_shapes(reader, tile, material);
    if (shapes->count == stamp.first_shape + 1 && fills_cell(&shapes->items[stamp.first_shape]))
        stamp.fill = (Fill)(CELL_FILLED + shapes->items[--shapes->count].surface);
    stamp.shape_count = (uint32_t)shapes->count - stamp.first_shape;
    return stamp;
}

static bool stamp_is(const Stamp *stamp, uint32_t gid, Material layer) {
    return stamp->gid == gid && stamp->layer.solid == layer.solid && stamp->layer.surface == layer.surface;
}

const Stamp *stamps_find(Stamps *stamps, uint32_t gid, Material layer) {
    enum { PROBES = 8 };
    const uint32_t hash = ((gid ^ gid >> 16) * 0x9E3779B1u) >> 16;
    Stamp *stamp = NULL;
    for (uint32_t probe = 0; probe < PROBES && (!stamp || stamp->gid); probe++) {
        stamp = &stamps->slots[(hash + probe) % STAMP_SLOTS];
        if (stamp_is(stamp, gid, layer))
            return stamp;
    }
    *stamp = make_stamp(stamps, gid, layer);
    return stamp;
}
