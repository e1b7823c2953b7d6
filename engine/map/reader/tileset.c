#include "map/reader/tileset.h"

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
    };
    for (const Node *tile = node_child(node, "tile"); tile; tile = node_next(tile))
        ARRAY_PUSH(tileset->entries,
                   (TileEntry){(uint32_t)reader_integer(reader, tile, "id", 0, GID_NUMBER), tile});
    if (tileset->entries.count)
        qsort(tileset->entries.items, tileset->entries.count, sizeof(TileEntry), compare_ids);
    ARRAY_PUSH(reader->tilesets, tileset);
    return tileset;
}

static int compare_first_gids(const void *a, const void *b) {
    const uint32_t first = ((const TilesetUse *)a)->first_gid, second = ((const TilesetUse *)b)->first_gid;
    return (first > second) - (first < second);
}

void tilesets_read(Reader *reader, const Node *owner, TilesetUses *uses) {
    for (const Node *use = node_child(owner, "tileset"); use && !reader->failed; use = node_next(use)) {
        const uint32_t first_gid = (uint32_t)reader_integer(reader, use, "firstgid", 1, GID_NUMBER);
        const Node *node =
            node_attribute(use, "source") ? reader_follow(reader, use, "source", "tileset") : use;
        if (node)
            ARRAY_PUSH(*uses, (TilesetUse){first_gid, read_tileset(reader, node)});
    }
    if (uses->count)
        qsort(uses->items, uses->count, sizeof(TilesetUse), compare_first_gids);
}

void tileset_free(Tileset *tileset) {
    ARRAY_FREE(tileset->entries);
    free(tileset);
}

Tile tile_find(const TilesetUses *uses, uint32_t gid) {
    const uint32_t number = gid & GID_NUMBER;
    size_t low = 0, high = uses->count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (uses->items[middle].first_gid <= number)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == 0)
        return (Tile){.gid = gid};
    const Tileset *tileset = uses->items[low - 1].tileset;
    const TileEntry key = {.id = number - uses->items[low - 1].first_gid}, *entry = NULL;
    if (tileset->entries.count)
        entry = bsearch(&key, tileset->entries.items, tileset->entries.count, sizeof key, compare_ids);
    return (Tile){tileset, entry ? entry->node : NULL, gid};
}

Vec2 tile_image_size(Reader *reader, Tile tile) {
    Vec2 size = tile.tileset ? tile.tileset->tile_size : reader->tile_size;
    size = reader_pair(reader, node_child(tile.node, "image"), "width", "height", size);
    size = reader_pair(reader, tile.node, "width", "height", size); // a part of the image
    return size.x >= 1 && size.y >= 1 ? size : reader->tile_size;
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
