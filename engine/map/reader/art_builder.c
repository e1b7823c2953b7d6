#include "map/reader/art_builder.h"

#include "map/capacity.h"
#include "map/reader/images.h"
#include "map/reader/looks.h"
#include "map/reader/tile_blocks.h"

#include <string.h>

static const double ENDLESS = 1e12;

typedef struct {
    Reader *reader;
    MapArt *art;
    Looks looks;
    Palette *palette;
    const Layer *layer;
    size_t plane;
    uint32_t sketch; // the look of the layer's tiles that have none, or 0
    ArtPiece grid;   // that is being filled
    size_t grid_filled;
    size_t cells, pieces;  // against the limits
    size_t shown, missing; // tiles and pictures, by whether their images are there
} Builder;

static ArtLayer *present_layer(const Builder *builder) {
    return &builder->art->layers.items[builder->art->layers.count - 1];
}

static bool is_too_large(const Builder *builder) {
    return builder->cells > ART_MOST_TILES || builder->pieces > ART_MOST_PIECES;
}

static void add_piece(Builder *builder, ArtPiece piece) {
    piece.layer = (uint32_t)builder->art->layers.count - 1;
    builder->pieces++;
    ARRAY_PUSH(builder->art->planes.items[builder->plane].pieces, piece);
}

// `pixels` is from the layer's top left.
static void place_look(Builder *builder, uint32_t look, Vec2 pixels, double opacity) {
    if (!look || is_too_large(builder))
        return;
    const ArtLayer *layer = present_layer(builder);
    const Vec2 position =
        reader_to_world(builder->reader, vec2_add(builder->layer->offset, vec2_scale(pixels, layer->scale)));
    const Box reach = builder->art->looks.items[look].reach;
    Box box = {vec2_add(position, vec2_scale(reach.min, layer->scale)),
               vec2_add(position, vec2_scale(reach.max, layer->scale))};
    if (layer->repeats_x)
        box = (Box){{-ENDLESS, box.min.y}, {ENDLESS, box.max.y}};
    if (layer->repeats_y)
        box = (Box){{box.min.x, -ENDLESS}, {box.max.x, ENDLESS}};
    add_piece(builder,
              (ArtPiece){
                  .box = box, .position = position, .look = look, .opacity = (uint8_t)lround(255 * opacity)});
}

// The user cannot choose a layer without seeing it. Returns 0 if the ground is decided.
static uint32_t sketch(Builder *builder, Vec2 size) {
    const Map *map = builder->reader->map;
    if (!map->undecided)
        return 0;
    map->layers.items[builder->layer->listing].is_sketched = true;
    return looks_add_color(&builder->looks, art_sketch_color(builder->layer->listing), size);
}

static uint32_t counted(Builder *builder, uint32_t look) {
    *(look ? &builder->shown : &builder->missing) += 1;
    return look;
}

// Its 0, 0 is the bottom left of its cell.
static const PaletteEntry *entry_with_look(Builder *builder, uint32_t gid) {
    Reader *reader = builder->reader;
    PaletteEntry *entry = palette_find(builder->palette, builder->layer->node, gid);
    if (entry && !entry->has_look) {
        const Vec2 size = tile_size_in_layer(reader, entry->tile, reader->tile_size);
        entry->look = looks_add_tile(&builder->looks, builder->layer->node, entry->tile,
                                     (Framing){size, {0, size.y}, 0});
        entry->has_look = true;
    }
    return entry;
}

static void take_gids(void *context, const uint32_t *gids, size_t count) {
    Builder *builder = context;
    uint32_t look = 0;
    for (size_t i = 0; i < count; i++) {
        if (!(gids[i] & GID_NUMBER))
            continue;
        if (i == 0 || gids[i] != gids[i - 1]) {
            const PaletteEntry *entry = entry_with_look(builder, gids[i]);
            look = entry ? entry->look : 0;
        }
        // Empty cells are never written, so the system gives them no memory.
        if (counted(builder, look) || builder->sketch)
            builder->grid.cells[builder->grid_filled + i] = look ? look : builder->sketch;
    }
    builder->grid_filled += count;
}

static void add_grid(Builder *builder, Block block) {
    const Box reach = present_layer(builder)->reach;
    const Vec2 cell = present_layer(builder)->cell;
    const Vec2 corner = vec2_add(reader_to_world(builder->reader, builder->layer->offset),
                                 (Vec2){block.start.x * cell.x, -block.start.y * cell.y});
    const Box anchors = {{corner.x, corner.y - (double)block.rows * cell.y},
                         {corner.x + ((double)block.columns - 1) * cell.x, corner.y - cell.y}};
    builder->grid = (ArtPiece){.box = {vec2_add(anchors.min, reach.min), vec2_add(anchors.max, reach.max)},
                               .position = corner,
                               .cells = memory_new(block.columns * block.rows, sizeof(uint32_t)),
                               .column = (int32_t)block.start.x,
                               .row = (int32_t)block.start.y,
                               .columns = (int32_t)block.columns,
                               .rows = (int32_t)block.rows};
    builder->grid_filled = 0;
    block_read(builder->reader, block, take_gids, builder);
    add_piece(builder, builder->grid);
}

static void add_grids(Builder *builder) {
    Reader *reader = builder->reader;
    const Layer *layer = builder->layer;
    Box reach = {{0, 0}, present_layer(builder)->cell};
    bool lacks_pictures = false;
    for (size_t i = 0; i < layer->tiles.count; i++) {
        const uint32_t look =
            entry_with_look(builder, builder->palette->entries.items[layer->tiles.items[i]].tile.gid)->look;
        reach = box_union(reach, builder->art->looks.items[look].reach);
        lacks_pictures |= !look;
    }
    const Vec2 cell = layer_cell_size(reader, layer->node);
    builder->sketch = lacks_pictures ? sketch(builder, (Vec2){cell.x, -cell.y}) : 0;
    present_layer(builder)->reach = reach;
    for (Block block = block_first(reader, layer->node); block.node && layer->tiles.count;
         block = block_next(reader, block)) {
        builder->cells += block.columns * block.rows;
        if (!is_too_large(builder) && block.columns * block.rows > 0)
            add_grid(builder, block);
    }
}

static void add_loose_tiles(Builder *builder, const Node *sprites) {
    const char *rest = node_text(sprites);
    for (LooseTile tile = {0}; loose_tile_next(builder->reader, sprites, &rest, &tile);) {
        const PaletteEntry *entry = entry_with_look(builder, tile.gid);
        if (entry && counted(builder, entry->look) && entry->tile.tileset)
            place_look(builder, entry->look,
                       vec2_add(tile.position, (Vec2){0, entry->tile.tileset->tile_size.y}), tile.opacity);
    }
}

// LDtk's backgrounds and the pictures of its entities: a colour, or a part of an image, stretched over a box.
static void add_pictures(Builder *builder, const Node *owner) {
    Reader *reader = builder->reader;
    for (const Node *node = node_child(owner, "picture"); node; node = node_next(node)) {
        const Vec2 size = reader_pair(reader, node, "width", "height", (Vec2){0, 0});
        const Vec2 start = reader_pair(reader, node, "cropx", "cropy", (Vec2){0, 0});
        const Box source = {start,
                            vec2_add(start, reader_pair(reader, node, "cropwidth", "cropheight", size))};
        const uint32_t look =
            node_attribute(node, "source")
                ? counted(builder, looks_add_image(&builder->looks, images_find(reader, node), source, size))
                : looks_add_color(&builder->looks, reader_color(node, "color", 0), size);
        place_look(builder, look, reader_pair(reader, node, "x", "y", (Vec2){0, 0}), 1);
    }
}

static void add_image_layer(Builder *builder) {
    Reader *reader = builder->reader;
    const Node *node = builder->layer->node, *image_node = node_child(node, "image");
    add_pictures(builder, node);
    if (!*reader_text(image_node, "source") || node_child(node, "picture"))
        return;
    Image *image = images_find(reader, image_node);
    present_layer(builder)->repeats_x = reader_number(reader, node, "repeatx", 0) != 0;
    present_layer(builder)->repeats_y = reader_number(reader, node, "repeaty", 0) != 0;
    const Vec2 size = {image->width, image->height};
    // Before Tiled 0.15, x and y were its offset.
    place_look(builder, counted(builder, looks_add_image(&builder->looks, image, (Box){{0, 0}, size}, size)),
               reader_pair(reader, node, "x", "y", (Vec2){0, 0}), 1);
}

static int compare_heights(const void *a, const void *b) {
    const Drawn *first = *(const Drawn *const *)a, *second = *(const Drawn *const *)b;
    const double difference = first->figure.position.y - second->figure.position.y;
    return difference != 0 ? (difference > 0) - (difference < 0) : (first > second) - (first < second);
}

// The game has bodies of its own for these, which move.
static bool has_body(ObjectKind kind) {
    return kind == OBJECT_SPAWN || kind == OBJECT_CRATE || kind == OBJECT_MOVING_PLATFORM;
}

static void sketch_object(Builder *builder, const Figure *figure) {
    Box box = box_empty();
    for (size_t i = 0; i < figure->outline.count; i++)
        box = box_include(box, figure_place(figure, figure->outline.items[i]));
    box = box_grow(box, 1); // so that a line shows
    place_look(builder, sketch(builder, box_size(box)), box.min, 1);
}

static void add_objects(Builder *builder, const Drawn *first, const Drawn *end) {
    ARRAY(const Drawn *) shown = {0};
    for (const Drawn *drawn = first; drawn < end; drawn++)
        if (drawn->figure.visible && !has_body(drawn->kind))
            ARRAY_PUSH(shown, drawn);
    if (shown.count && !name_is_one_of(reader_text(builder->layer->node, "draworder"), "index"))
        qsort(shown.items, shown.count, sizeof(const Drawn *), compare_heights);
    for (size_t i = 0; i < shown.count; i++) {
        const Figure *figure = &shown.items[i]->figure;
        add_pictures(builder, figure->node);
        const Framing framing = {figure->size, figure->pivot, figure->angle};
        const uint32_t look =
            figure->tile.gid
                ? counted(builder, looks_add_tile(&builder->looks, figure->node, figure->tile, framing))
                : 0;
        place_look(builder, look, figure->position,
                   clamp(reader_number(builder->reader, figure->node, "opacity", 1), 0, 1));
        if (!look && shown.items[i]->thing.name && builder->reader->map->undecided)
            sketch_object(builder, figure);
    }
    ARRAY_FREE(shown);
}

// The first plane is for all layers without parallax. An LDtk layer has an origin of its own, and is seen
// only from within its level.
static void choose_plane(Builder *builder, const Node *root) {
    Reader *reader = builder->reader;
    const Layer *layer = builder->layer;
    builder->plane = layer_has_parallax(layer) ? builder->art->planes.count : 0;
    if (builder->plane == 0)
        return;
    Vec2 origin = reader_pair(reader, root, "parallaxoriginx", "parallaxoriginy", (Vec2){0, 0});
    origin = reader_pair(reader, layer->node, "parallaxoriginx", "parallaxoriginy", origin);
    ArtPlane plane = {.parallax = layer->parallax,
                      .origin = reader_to_world(reader, origin),
                      .seen_from = builder->art->planes.items[0].seen_from};
    const Node *group = layer->node->parent;
    if (node_attribute(group, "levelwidth")) {
        const Vec2 corner = reader_pair(reader, group, "offsetx", "offsety", (Vec2){0, 0});
        const Vec2 size = reader_pair(reader, group, "levelwidth", "levelheight", (Vec2){0, 0});
        plane.seen_from =
            box_between(reader_to_world(reader, corner), reader_to_world(reader, vec2_add(corner, size)));
    }
    ARRAY_PUSH(builder->art->planes, plane);
}

static void start_layer(Builder *builder, const Node *root, const Layer *layer) {
    const char *order = reader_text(root, "renderorder");
    const uint32_t alpha = (uint32_t)lround((layer->tint >> 24) * layer->opacity);
    const Vec2 cell = reader_to_units(builder->reader, layer_cell_size(builder->reader, layer->node));
    builder->layer = layer;
    ARRAY_PUSH(builder->art->layers,
               (ArtLayer){.tint = (layer->tint & 0xFFFFFFu) | alpha << 24,
                          .scale = clamp(reader_number(builder->reader, layer->node, "scale", 1), 0.01, 100),
                          .cell = {cell.x, -cell.y},
                          .listing = layer->kind == LAYER_IMAGE ? 0 : layer->listing + 1,
                          .leftwards = strncmp(order, "left", 4) == 0,
                          .upwards = strstr(order, "up") != NULL,
                          .in_front = !layer->holds_solids &&
                                      (layer->meaning == MEANS_FRONT || layer->parallax.x > 1)});
    choose_plane(builder, root);
}

static void add_layers(Builder *builder, const Node *root, const Layers *layers, const Drawing *drawing) {
    size_t next = 0, unsettled = 0; // the first object of the layer; the first layer that may be in front
    const Node *level = NULL;
    for (size_t i = 0; i < layers->count && !builder->reader->failed; i++) {
        const Layer *layer = &layers->items[i];
        const size_t first = next, pieces = builder->pieces;
        while (next < drawing->count && drawing->items[next].layer == layer)
            next++;
        if (!layer->visible || layer->opacity == 0)
            continue;
        start_layer(builder, root, layer);
        const Node *sprites = node_child(layer->node, "sprites");
        if (layer->kind == LAYER_IMAGE)
            add_image_layer(builder);
        else if (layer->kind == LAYER_OBJECTS && first < next)
            add_objects(builder, &drawing->items[first], &drawing->items[next]);
        else if (layer->kind == LAYER_TILES && sprites &&
                 (*node_text(sprites) || !builder->reader->map->undecided))
            add_loose_tiles(builder, sprites);
        else if (layer->kind == LAYER_TILES)
            add_grids(builder);
        // A layer stays in front of the player only if all that is drawn over it in its level does too.
        const size_t index = builder->art->layers.count - 1;
        if (layer->node->parent != level && node_attribute(layer->node->parent, "levelwidth"))
            unsettled = index;
        level = layer->node->parent;
        for (; builder->pieces > pieces && !present_layer(builder)->in_front && unsettled <= index;
             unsettled++)
            builder->art->layers.items[unsettled].in_front = false;
    }
}

MapArt *art_build(Reader *reader, const Node *root, Palette *palette, const Layers *layers,
                  const Drawing *drawing) {
    if (reader->images.count == 0 && !reader->map->undecided)
        return NULL;
    MapArt *art = memory_new(1, sizeof *art);
    art->background = reader_color(root, "backgroundcolor", 0);
    ARRAY_PUSH(art->images, (ArtImage){.width = 1, .height = 1});
    ARRAY_PUSH(art->looks, (ArtLook){0});
    ARRAY_PUSH(art->planes,
               (ArtPlane){.parallax = {1, 1}, .seen_from = {{-ENDLESS, -ENDLESS}, {ENDLESS, ENDLESS}}});
    Builder builder = {
        .reader = reader, .art = art, .looks = {.reader = reader, .art = art}, .palette = palette};
    add_layers(&builder, root, layers, drawing);
    if (is_too_large(&builder))
        notes_add(reader->map->notes, NOTE_WARNING, 0,
                  "the art is not drawn, as it is past the limit of %d cells or %d separate pictures",
                  ART_MOST_TILES, ART_MOST_PIECES);
    if (is_too_large(&builder) || (builder.shown == 0 && !reader->map->undecided)) {
        art_free(art);
        return NULL;
    }
    art->is_default = reader->map->undecided || (reader->map->foreign && builder.shown >= builder.missing);
    art_index(art);
    return art;
}
