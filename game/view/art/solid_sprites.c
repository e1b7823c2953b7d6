#include "view/art/solid_sprites.h"

static const uint32_t COLORS[] = {
    [SURFACE_SOLID] = 0xFF3D7F, [SURFACE_ICE] = 0x4DD8FF, [SURFACE_ONE_WAY] = 0xFFD23D};
static const uint32_t FILL_ALPHA = 0x55000000, EDGE_ALPHA = 0xFF000000;
static const double EDGE_PIXELS = 2;
// With more in view their edges are too small to see, and slow to find.
enum { MOST_SOLIDS_OUTLINED = 3000 };

static void add_fill(Sprites *sprites, const Solid *solid) {
    const Vec2 *points = solid->points;
    for (int i = 1; i + 1 < solid->count; i += 2)
        ARRAY_PUSH(*sprites, plain_sprite(points[0], points[i], points[i + 1],
                                          points[i + 2 < solid->count ? i + 2 : i + 1],
                                          FILL_ALPHA | COLORS[solid->surface]));
}

static void add_edges(SolidSprites *solids, const Map *map, SolidId id, double pixel) {
    map_exposed_edges(map, id, &solids->edges);
    for (size_t i = 0; i < solids->edges.count; i++) {
        const Edge *edge = &solids->edges.items[i];
        const Vec2 inwards = vec2_scale(edge->normal, -EDGE_PIXELS * pixel);
        ARRAY_PUSH(solids->sprites, plain_sprite(edge->from, edge->to, vec2_add(edge->to, inwards),
                                                 vec2_add(edge->from, inwards),
                                                 EDGE_ALPHA | COLORS[map_solid(map, id).surface]));
    }
}

const Sprites *solid_sprites_find(SolidSprites *solids, const Map *map, const ArtView *view) {
    solids->sprites.count = 0;
    map_find_solids(map, view->seen, &solids->found);
    for (size_t i = 0; i < solids->found.count; i++) {
        const Solid solid = map_solid(map, solids->found.items[i]);
        add_fill(&solids->sprites, &solid);
    }
    for (size_t i = 0; i < solids->found.count && solids->found.count <= MOST_SOLIDS_OUTLINED; i++)
        add_edges(solids, map, solids->found.items[i], view->pixel);
    return &solids->sprites;
}

void solid_sprites_free(SolidSprites *solids) {
    ARRAY_FREE(solids->sprites);
    ARRAY_FREE(solids->found);
    ARRAY_FREE(solids->edges);
}
