#include "map/reader/looks.h"

#include "map/capacity.h"
#include "map/convex.h"
#include "map/reader/images.h"

enum { FRAME_EFFORT = 64 };

static bool use_image(Looks *looks, Image *image) {
    if (!image || image->art_index)
        return image != NULL;
    const size_t pixels = (size_t)image->width * (size_t)image->height;
    if (image->path && looks->pixels + pixels > ART_MOST_PIXELS) {
        image->path = NULL;
        image->problem = "takes the map's images past the limit of 134217728 pixels";
    }
    if (!image->path) {
        if (image->problem && looks->reader->map->foreign)
            notes_add(looks->reader->map->notes, NOTE_WARNING, 0,
                      "the image \"%.200s\" %s, so it is not drawn", image->asked, image->problem);
        image->problem = NULL;
        return false;
    }
    looks->pixels += pixels;
    image->art_index = (uint32_t)looks->art->images.count;
    ARRAY_PUSH(looks->art->images, (ArtImage){image->path, image->width, image->height, image->transparent});
    return true;
}

// Of the frames from `first` on.
static uint32_t add_look(MapArt *art, size_t first) {
    if (first == art->frames.count)
        return 0;
    ArtLook look = {(uint32_t)first, (uint32_t)(art->frames.count - first), box_empty()};
    for (size_t i = first; i < art->frames.count; i++)
        look.reach = box_union(look.reach, outline_box(art->frames.items[i].sprite.corners, 4));
    ARRAY_PUSH(art->looks, look);
    return (uint32_t)art->looks.count - 1;
}

static void add_frame(Looks *looks, const Node *at, Tile tile, Framing framing, double until) {
    Reader *reader = looks->reader;
    Sprite sprite = {.tint = UINT32_MAX};
    reader_revisit(reader, at, node_child(tile.node, "image"));
    if (!reader_spend(reader, at, FRAME_EFFORT) || !use_image(looks, tile.image) ||
        !tile_source(reader, tile, &sprite.source))
        return;
    sprite.image = tile.image->art_index;
    tile_draw_corners(reader, tile, framing.size, sprite.corners);
    for (int i = 0; i < 4; i++)
        sprite.corners[i] =
            reader_to_units(reader, vec2_rotate(vec2_sub(sprite.corners[i], framing.pivot), framing.angle));
    ARRAY_PUSH(looks->art->frames, (ArtFrame){sprite, until});
}

uint32_t looks_add_tile(Looks *looks, const Node *at, Tile tile, Framing framing) {
    Reader *reader = looks->reader;
    const size_t first = looks->art->frames.count;
    const Node *frame = node_child(node_child(tile.node, "animation"), "frame");
    if (!frame)
        add_frame(looks, at, tile, framing, 0);
    for (double until = 0; frame && !reader->failed; frame = node_next(frame)) {
        until += fmax(0, reader_number(reader, frame, "duration", 0)) / 1000;
        const uint32_t id = (uint32_t)clamp(reader_number(reader, frame, "tileid", 0), 0, GID_NUMBER);
        add_frame(looks, at, tileset_tile(tile.tileset, id, tile.gid), framing, until);
    }
    return add_look(looks->art, first);
}

static uint32_t add_rectangle(Looks *looks, uint32_t image, Box source, uint32_t color, Vec2 pixels) {
    const Vec2 size = reader_to_units(looks->reader, pixels);
    ARRAY_PUSH(looks->art->frames,
               (ArtFrame){.sprite = {{{0, 0}, {size.x, 0}, size, {0, size.y}}, source, image, color}});
    return add_look(looks->art, looks->art->frames.count - 1);
}

uint32_t looks_add_image(Looks *looks, Image *image, Box source, Vec2 size) {
    return use_image(looks, image) ? add_rectangle(looks, image->art_index, source, UINT32_MAX, size) : 0;
}

uint32_t looks_add_color(Looks *looks, uint32_t color, Vec2 size) {
    return add_rectangle(looks, 0, (Box){{0, 0}, {1, 1}}, color, size);
}
