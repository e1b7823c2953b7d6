// The solids in view as translucent shapes with bright edges, to lay over a map's own art.
#pragma once

#include "map/art.h"

// Zeroed, it is empty.
typedef struct {
    Sprites sprites;
    SolidIds found;
    Edges edges;
} SolidSprites;

// The result lasts until the next call.
const Sprites *solid_sprites_find(SolidSprites *solids, const Map *map, const ArtView *view);
void solid_sprites_free(SolidSprites *solids);

static inline Sprite plain_sprite(Vec2 a, Vec2 b, Vec2 c, Vec2 d, uint32_t color) {
    return (Sprite){.corners = {a, b, c, d}, .source = {{0, 0}, {1, 1}}, .tint = color};
}
