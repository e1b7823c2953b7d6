#include "map/reader/tileset.h"

#include "map/reader/documents.h"
#include "map/reader/images.h"

#include <string.h>

static int compare_ids(const void *a, const void *b) {
    const uint32_t first = ((const TileEntry *)a)->id, second = ((const TileEntry *)b)->id;
    return (first > second) - (first < second);
}

static Vec2 read_alignment(const Node *node) {
    const char *name = reader_text(node, "objectalignment");
    const double x = name_is_one_of(name, "top center bottom") ? 0.5 : strstr(name, "right") ? 1 : 0;
    const double y = name_is_one_of(name, "left center right") ? 0.5 : strstr(name, "top") ? 0 : 1;
    return (Vec2){x, y};
}

static const Tileset *read_tileset(Reader *reader, const Node *node) {
    reader_spend(reader, node, reader->tilesets.count / 4);
    for (size_t i = 0; i < reader->tilesets.count; i++)
        if (reader->tilesets.items[i]->node == node)
            return reader->tilesets.items[i];
    Tileset *tileset = memory_new(1, sizeof *tileset);
    *tileset = (Tileset){
        .node = node,
        .tile_size = reader_pair(reader, node, "tilewidth", "tileheight", reader->tile_size),
        .offset = reader_pair(reader, node_child(node, "tileoffset"), "x", "y", (Vec2){0, 0}),
        .alignment = read_alignment(node),
        .fits_grid = name_is_one_of(reader_text(node, "tilerendersize"), "grid"),
        .keeps_aspect = name_is_one_of(reader_text(node, "fillmode"), "preserve_aspect_fit"),
        .margin = reader_number(reader, node, "margin", 0),
        .spacing = reader_number(reader, node, "spacing", 0),
        .image = images_find(reader, node_child(node, "image")),
    };
    for (const Node *tile = node_child(node, "tile"); tile && !reader->failed; tile = node_next(tile))
        ARRAY_PUSH(tileset->entries, (TileEntry){(uint32_t)reader_integer(reader, tile, "id", 0, GID_NUMBER),
                                                 images_find(reader, node_child(tile, "image")), tile});
    if (tileset->entries.count)
        qsort(tileset->entries.items, tileset->entries.count, sizeof(TileEntry), compare_ids);
    ARRAY_PUSH(reader->tilesets, tileset);
    return tileset;
}

static int compare_first_gids(const void *a, const void *b) {
    const uint32_t first = ((const TilesetUse *)a)->first_gid, second = ((const TilesetUse *)b)->first_gid;
    return (first > second) - (first < second);
}

// Tiled's own tilesets, such as the one for automapping rules, are inside its program.
static bool is_inside_tiled(const char *source) {
    return strncmp(source, ":/", 2) == 0 || strncmp(source, "qrc:", 4) == 0;
}

void tilesets_read(Reader *reader, const Node *owner, TilesetUses *uses) {
    for (const Node *node = node_child(owner, "tileset"); node && !reader->failed; node = node_next(node)) {
        TilesetUse use = {.first_gid = (uint32_t)reader_integer(reader, node, "firstgid", 1, GID_NUMBER)};
        const char *source = node_attribute(node, "source");
        const Node *whole = node;
        if (source && is_inside_tiled(source))
            use.is_editors = true;
        else if (source && !documents_exist(reader, node, "source"))
            use.missing = node;
        else if (source)
            whole = documents_follow(reader, node, "source", "tileset");
        if (whole && !use.is_editors && !use.missing)
            use.tileset = read_tileset(reader, whole);
        ARRAY_PUSH(*uses, use);
    }
    if (uses->count)
        qsort(uses->items, uses->count, sizeof(TilesetUse), compare_first_gids);
}

void tilesets_check_missing(Reader *reader, const TilesetUses *uses) {
    for (size_t i = 0; i < uses->count; i++) {
        const Node *missing = uses->items[i].missing;
        if (missing && reader->tilesets.count == 0)
            documents_follow(reader, missing, "source", "tileset");
        else if (missing)
            notes_add(reader->map->notes, NOTE_IGNORED, missing->line,
                      "tileset \"%.200s\", which is missing and unused", reader_text(missing, "source"));
    }
}

void tileset_free(Tileset *tileset) {
    ARRAY_FREE(tileset->entries);
    free(tileset);
}

Tile tile_find(Reader *reader, const TilesetUses *uses, uint32_t gid) {
    const uint32_t number = gid & GID_NUMBER;
    size_t low = 0, high = uses->count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (uses->items[middle].first_gid <= number)
            low = middle + 1;
        else
            high = middle;
    }
    const TilesetUse use = low ? uses->items[low - 1] : (TilesetUse){0};
    if (use.missing)
        documents_follow(reader, use.missing, "source", "tileset"); // to fail with the cause
    if (!use.tileset)
        return (Tile){.gid = gid, .is_editors = use.is_editors};
    return tileset_tile(use.tileset, number - use.first_gid, gid);
}

Tile tileset_tile(const Tileset *tileset, uint32_t id, uint32_t gid) {
    const TileEntry key = {.id = id}, *entry = NULL;
    if (tileset->entries.count)
        entry = bsearch(&key, tileset->entries.items, tileset->entries.count, sizeof key, compare_ids);
    return (Tile){.tileset = tileset,
                  .node = entry ? entry->node : NULL,
                  .gid = gid,
                  .id = id,
                  .image = entry && entry->image ? entry->image : tileset->image};
}

static bool has_own_image(Tile tile) {
    return tile.tileset && tile.image && tile.image != tile.tileset->image;
}

Vec2 tile_image_size(Reader *reader, Tile tile) {
    Vec2 size = tile.tileset ? tile.tileset->tile_size : reader->tile_size;
    size = reader_pair(reader, node_child(tile.node, "image"), "width", "height", size);
    if (has_own_image(tile) && tile.image->path)
        size = (Vec2){tile.image->width, tile.image->height};
    size = reader_pair(reader, tile.node, "width", "height", size); // a part of the image
    return size.x >= 1 && size.y >= 1 ? size : reader->tile_size;
}

bool tile_source(Reader *reader, Tile tile, Box *source) {
    const Vec2 size = tile_image_size(reader, tile), whole = {tile.image->width, tile.image->height};
    Vec2 start = reader_pair(reader, tile.node, "x", "y", (Vec2){0, 0});
    if (!has_own_image(tile)) {
        const double margin = tile.tileset->margin, spacing = tile.tileset->spacing;
        const double columns = floor((whole.x - margin + spacing) / (size.x + spacing));
        start = (Vec2){margin + fmod(tile.id, columns) * (size.x + spacing),
                       margin + floor(tile.id / columns) * (size.y + spacing)};
    }
    *source = (Box){start, vec2_add(start, size)};
    return box_contains((Box){{0, 0}, whole}, source->min) && box_contains((Box){{0, 0}, whole}, source->max);
}

Vec2 tile_size_in_layer(Reader *reader, Tile tile, Vec2 cell) {
    return tile.tileset && !tile.tileset->fits_grid ? tile_image_size(reader, tile) : cell;
}

const Node *tile_first_shape(Tile tile) {
    return node_child(node_child(tile.node, "objectgroup"), "object");
}

void tile_draw_points(Reader *reader, Tile tile, Vec2 size, Points *points) {
    const Vec2 image = tile_image_size(reader, tile);
    Vec2 scale = {size.x / image.x, size.y / image.y};
    if (tile.tileset && tile.tileset->keeps_aspect)
        scale.x = scale.y = fmin(scale.x, scale.y);
    const Vec2 offset = tile.tileset ? tile.tileset->offset : (Vec2){0, 0};
    // With its axes swapped, a tile keeps its bottom-left corner.
    const bool swapped = tile.gid & GID_SWAP_AXES;
    Vec2 centre = swapped ? (Vec2){size.y / 2, size.y - size.x / 2} : vec2_scale(size, 0.5);
    centre = vec2_add(centre, (Vec2){offset.x * scale.x, offset.y * scale.y});
    for (size_t i = 0; i < points->count; i++) {
        Vec2 point = {(points->items[i].x - image.x / 2) * scale.x,
                      (points->items[i].y - image.y / 2) * scale.y};
        if (swapped)
            point = (Vec2){point.y, point.x};
        if (tile.gid & GID_FLIP_X)
            point.x = -point.x;
        if (tile.gid & GID_FLIP_Y)
            point.y = -point.y;
        points->items[i] = vec2_add(centre, point);
    }
}

void tile_draw_corners(Reader *reader, Tile tile, Vec2 size, Vec2 corners[4]) {
    const Vec2 image = tile_image_size(reader, tile);
    corners[0] = (Vec2){0, 0};
    corners[1] = (Vec2){image.x, 0};
    corners[2] = image;
    corners[3] = (Vec2){0, image.y};
    tile_draw_points(reader, tile, size, &(Points){.items = corners, .count = 4});
}
