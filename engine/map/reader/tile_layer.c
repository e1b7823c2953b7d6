#include "map/reader/tile_layer.h"

#include "map/capacity.h"
#include "map/reader/tile_blocks.h"
#include "map/terrain.h"

#include <string.h>

// The first reading keeps only this many solids and counts the rest, so that a map past the limit is refused
// in little memory. A map with more is read twice.
enum { KEPT_AT_FIRST = 500000 };
enum { SURFACE_COUNT = 3, TILE_EFFORT = 16 };

typedef struct {
    Reader *reader;
    Palette *palette;
    Layer *layer;
    Block block;
    Vec2 top_left, cell; // units; the cell's y is negative
    size_t row;
    ARRAY(Fill) cells; // of the row, so far
    Merger merger;
    size_t solids_met, cells_filled;
    bool reading_again;
    uint32_t rectangles[SURFACE_COUNT][LONGEST_RUN][LONGEST_RUN]; // their shapes plus one, once made
} Builder;

static Thing thing_of(const PaletteEntry *entry) {
    return (Thing){.kind = THING_TILE, .traits = entry->traits, .name = "", .width = 1};
}

static void check_counts(Reader *reader, const Layers *layers) {
    size_t total = 0;
    for (size_t i = 0; i < layers->count; i++) {
        if (layers->items[i].kind != LAYER_TILES)
            continue;
        size_t count = 0;
        for (Block block = block_first(reader, layers->items[i].node); block.node;
             block = block_next(reader, block))
            if ((count += block.columns * block.rows) > MAP_MOST_LAYER_TILES)
                reader_fail(reader, block.node,
                            "the layer has more tiles than the limit of %d. Make the map smaller",
                            MAP_MOST_LAYER_TILES);
        if ((total += count) > MAP_MOST_TILES)
            reader_fail(reader, layers->items[i].node,
                        "the layers have more tiles than the limit of %d. Remove some", MAP_MOST_TILES);
    }
}

typedef struct {
    Palette *palette;
    Layer *layer;
} Survey;

static void survey_gids(void *context, const uint32_t *gids, size_t count) {
    const Survey *survey = context;
    Reader *reader = survey->palette->reader;
    Layer *layer = survey->layer;
    for (size_t i = 0; i < count && !reader->failed; i++) {
        if (!(gids[i] & GID_NUMBER) || (i > 0 && gids[i] == gids[i - 1]))
            continue;
        PaletteEntry *entry = palette_find(survey->palette, layer->node, gids[i]);
        if (!entry || entry->last_layer == layer || entry->tile.is_editors)
            continue;
        entry->last_layer = layer;
        reader_spend(reader, layer->node, TILE_EFFORT);
        ARRAY_PUSH(layer->tiles, (uint32_t)(entry - survey->palette->entries.items));
        const Thing thing = thing_of(entry);
        solidity_survey(reader, layer, &thing);
    }
}

void tile_layers_survey(Reader *reader, Palette *palette, Layers *layers) {
    check_counts(reader, layers);
    for (size_t i = 0; i < layers->count; i++) {
        Layer *layer = &layers->items[i];
        if (layer->kind == LAYER_TILES)
            for (Block block = block_first(reader, layer->node); block.node;
                 block = block_next(reader, block))
                block_read(reader, block, survey_gids, &(Survey){palette, layer});
    }
}

static void place(Builder *builder, size_t shape, size_t column, size_t row) {
    if (++builder->solids_met > MAP_MOST_SOLIDS)
        reader_fail(builder->reader, builder->block.node,
                    "the tiles make more separate solids than the limit of %d. Make the map smaller",
                    MAP_MOST_SOLIDS);
    else if (builder->reading_again == (builder->solids_met > KEPT_AT_FIRST))
        terrain_place(builder->reader->map->terrain, shape,
                      vec2_add(builder->top_left,
                               (Vec2){(double)column * builder->cell.x, (double)row * builder->cell.y}));
}

static size_t rectangle_shape(Builder *builder, Patch patch) {
    const Surface surface = patch.fill - CELL_FILLED;
    uint32_t *known = &builder->rectangles[surface][patch.width - 1][patch.height - 1];
    if (!*known) {
        Solids *shapes = &builder->reader->map->terrain->shapes;
        const Box box = {{0, patch.height * builder->cell.y}, {patch.width * builder->cell.x, 0}};
        ARRAY_PUSH(*shapes, convex_box(box, surface));
        *known = (uint32_t)shapes->count;
    }
    return *known - 1;
}

static void place_finished_patches(Builder *builder) {
    for (size_t i = 0; i < builder->merger.finished.count; i++) {
        const Patch patch = builder->merger.finished.items[i];
        builder->cells_filled += (size_t)patch.width * patch.height;
        place(builder, rectangle_shape(builder, patch), patch.column, patch.row);
    }
}

static Stamp stamp_of(const Builder *builder, uint32_t gid) {
    if (!(gid & GID_NUMBER) || builder->reader->failed)
        return (Stamp){0};
    const PaletteEntry *entry = palette_find(builder->palette, builder->layer->node, gid);
    return entry && entry->is_solid ? entry->stamp : (Stamp){0};
}

// The gids go on the end of the present row, and fit there.
static void stamp_cells(Builder *builder, const uint32_t *gids, size_t count) {
    const size_t start = builder->cells.count;
    Fill *cells = builder->cells.items + start;
    Stamp stamp = {0};
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || gids[i] != gids[i - 1])
            stamp = stamp_of(builder, gids[i]);
        cells[i] = stamp.fill;
        for (size_t j = 0; j < stamp.shape_count && !builder->reader->failed; j++)
            place(builder, stamp.first_shape + j, start + i, builder->row);
    }
    builder->cells.count += count;
}

static void take_gids(void *context, const uint32_t *gids, size_t count) {
    Builder *builder = context;
    while (count > 0) {
        const size_t room = builder->block.columns - builder->cells.count,
                     taken = count < room ? count : room;
        stamp_cells(builder, gids, taken);
        gids += taken;
        count -= taken;
        if (taken == room) {
            merge_row(&builder->merger, builder->cells.items, builder->block.columns, builder->row++);
            place_finished_patches(builder);
            builder->cells.count = 0;
        }
    }
}

// False if none of the layer's tiles is solid.
static bool prepare_stamps(Builder *builder, const Choices *choices, Vec2 cell) {
    Layer *layer = builder->layer;
    for (size_t i = 0; i < layer->tiles.count && !builder->reader->failed; i++) {
        PaletteEntry *entry = &builder->palette->entries.items[layer->tiles.items[i]];
        const Thing thing = thing_of(entry);
        entry->is_solid = solidity_of(builder->reader, choices, layer, &thing);
        if (entry->is_solid)
            stamp_update(builder->reader, layer->node, entry->tile,
                         traits_surface(entry->traits, layer->surface), cell, &entry->stamp);
        else if (*thing.traits.class_name && layer->solidity == SOLID_UNLESS_MARKED &&
                 !builder->reading_again)
            notes_add(builder->reader->map->notes, NOTE_IGNORED, 0,
                      "tiles of the class \"%.60s\" in \"%.100s\"", thing.traits.class_name, layer->path);
    }
    return layer->holds_solids;
}

static void set_cell(Builder *builder, Vec2 cell) {
    if (cell.x != builder->cell.x || cell.y != builder->cell.y)
        memset(builder->rectangles, 0, sizeof builder->rectangles);
    builder->cell = cell;
    builder->merger.longest = (size_t)clamp(SOLID_LARGEST_SIZE / fmax(cell.x, -cell.y), 1, LONGEST_RUN);
}

static void build_layer(Builder *builder, Layer *layer, const Choices *choices) {
    Reader *reader = builder->reader;
    const Vec2 cell = layer_cell_size(reader, layer->node);
    builder->layer = layer;
    if (!prepare_stamps(builder, choices, cell))
        return;
    set_cell(builder, reader_to_units(reader, cell));
    builder->cells_filled = 0;
    for (Block block = block_first(reader, layer->node); block.node; block = block_next(reader, block)) {
        builder->block = block;
        builder->row = 0;
        builder->top_left =
            vec2_add(reader_to_world(reader, layer->offset),
                     (Vec2){block.start.x * builder->cell.x, block.start.y * builder->cell.y});
        if (!reader_check_reach(reader, block.node, &builder->top_left, 1))
            return;
        ARRAY_RESERVE(builder->cells, block.columns);
        block_read(reader, block, take_gids, builder);
        merge_end(&builder->merger);
        place_finished_patches(builder);
    }
    const MapNotes *notes = reader->map->notes;
    if (reader->map->foreign && builder->cells_filled > 0 && !notes->infinite &&
        cell.y == reader->tile_size.y &&
        builder->cells_filled == (size_t)notes->columns * (size_t)notes->rows && !builder->reading_again)
        notes_add(
            reader->map->notes, NOTE_WARNING, layer->node->line,
            "every cell of \"%.100s\" is solid. Choose other layers with --solid, or give the tiles of the "
            "ground the property collides",
            layer->path);
}

static void build_all(Builder *builder, Layers *layers, const Choices *choices) {
    builder->solids_met = 0;
    for (size_t i = 0; i < layers->count && !builder->reader->failed; i++)
        if (layers->items[i].kind == LAYER_TILES)
            build_layer(builder, &layers->items[i], choices);
}

void tile_layers_build(Reader *reader, Palette *palette, Layers *layers, const Choices *choices) {
    Builder *builder = memory_new(1, sizeof *builder);
    builder->reader = reader;
    builder->palette = palette;
    build_all(builder, layers, choices);
    builder->reading_again = builder->solids_met > KEPT_AT_FIRST;
    if (builder->reading_again)
        build_all(builder, layers, choices);
    ARRAY_FREE(builder->cells);
    merger_free(&builder->merger);
    free(builder);
}
