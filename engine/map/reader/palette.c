#include "map/reader/palette.h"

#include "map/capacity.h"

static uint32_t *find_slot(const Palette *palette, uint32_t gid) {
    size_t index = (size_t)(gid * 0x9E3779B97F4A7C15u >> 40);
    for (;; index++) {
        uint32_t *slot = &palette->slots[index & (palette->slot_count - 1)];
        if (!*slot || palette->entries.items[*slot - 1].tile.gid == gid)
            return slot;
    }
}

static void grow(Palette *palette) {
    free(palette->slots);
    palette->slot_count = palette->slot_count ? 2 * palette->slot_count : 256;
    palette->slots = memory_new(palette->slot_count, sizeof *palette->slots);
    for (size_t i = 0; i < palette->entries.count; i++)
        *find_slot(palette, palette->entries.items[i].tile.gid) = (uint32_t)i + 1;
}

static PaletteEntry read_entry(Reader *reader, const TilesetUses *tilesets, uint32_t gid) {
    const Tile tile = tile_find(reader, tilesets, gid);
    reader_revisit(reader, tile.node, tile.node);
    Traits traits = traits_of_node(reader, tile.node);
    for (const Node *shape = tile_first_shape(tile); shape && traits.solid == UNSAID;
         shape = node_next(shape))
        if (traits_of_node(reader, shape).solid == SAID_YES)
            traits.solid = SAID_YES;
    if (tilesets->count == 0)
        notes_add(reader->map->notes, NOTE_ASSUMED, 0, "plain tiles, as the map has no tileset");
    return (PaletteEntry){.tile = tile, .traits = traits};
}

PaletteEntry *palette_find(Palette *palette, const Node *at, uint32_t gid) {
    if (2 * palette->entries.count >= palette->slot_count)
        grow(palette);
    uint32_t *slot = find_slot(palette, gid);
    if (*slot)
        return &palette->entries.items[*slot - 1];
    if (palette->entries.count == MAP_MOST_DIFFERENT_TILES) {
        reader_fail(palette->reader, at, "more different tiles than the limit of %d",
                    MAP_MOST_DIFFERENT_TILES);
        return NULL;
    }
    ARRAY_PUSH(palette->entries, read_entry(palette->reader, palette->tilesets, gid));
    *slot = (uint32_t)palette->entries.count;
    return &palette->entries.items[*slot - 1];
}

void palette_free(Palette *palette) {
    ARRAY_FREE(palette->entries);
    free(palette->slots);
}
