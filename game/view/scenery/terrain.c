#include "map/convex.h"
#include "view/scenery/terrain_patch.h"

#define PLAIN_SIZE 64.0
// Beyond this many square units in view, terrain is drawn plain.
#define MOST_DETAILED_AREA 20000.0
// How far a chunk's snow and trees can stick out of its square.
#define SIDE_REACH 2.0
#define TOP_REACH 6.5

enum { DETAILED, PLAIN };

bool border_is_floor(const Border *border) {
    return border->normal.y > 0.55;
}

Vec2 border_point(const Border *border, double part) {
    return vec2_mix(border->from, border->to, part);
}

int border_pieces(const Border *border, double length) {
    return (int)fmax(1, round(vec2_distance(border->from, border->to) / length));
}

bool patch_owns(const Patch *patch, Vec2 point) {
    const Box area = patch->area;
    return point.x >= area.min.x && point.x < area.max.x && point.y >= area.min.y && point.y < area.max.y;
}

static bool solid_holds(const Solid *solid, Vec2 point) {
    for (int i = 0; i < solid->count; i++) {
        const Vec2 from = solid->points[i], to = solid->points[(i + 1) % solid->count];
        if (vec2_cross(vec2_sub(to, from), vec2_sub(point, from)) < 0)
            return false;
    }
    return true;
}

static bool any_holds(const Solid *solids, size_t count, Vec2 point) {
    for (size_t i = 0; i < count; i++)
        if (box_contains(solids[i].box, point) && solid_holds(&solids[i], point))
            return true;
    return false;
}

bool patch_is_solid(const Patch *patch, Vec2 point) {
    return any_holds(patch->solids.items, patch->solids.count, point);
}

double patch_depth(const Patch *patch, Vec2 point) {
    double nearest = PATCH_MARGIN;
    for (size_t i = 0; i < patch->borders.count; i++) {
        const Border *border = &patch->borders.items[i];
        if (border->surface == SURFACE_ONE_WAY)
            continue;
        const Vec2 side = vec2_sub(border->to, border->from);
        const double part = vec2_dot(vec2_sub(point, border->from), side) / fmax(vec2_dot(side, side), 1e-12);
        nearest = fmin(nearest, vec2_distance(point, border_point(border, clamp(part, 0, 1))));
    }
    return nearest;
}

// The part of `ray` that is travelled before it meets terrain: 1 if all of it.
static double free_run(const Patch *patch, Vec2 from, Vec2 ray) {
    double nearest = 1;
    for (size_t i = 0; i < patch->borders.count; i++) {
        const Border *border = &patch->borders.items[i];
        if (vec2_dot(border->normal, ray) >= -1e-9)
            continue;
        const Vec2 side = vec2_sub(border->to, border->from), gap = vec2_sub(border->from, from);
        const double across = vec2_cross(ray, side);
        const double run = vec2_cross(gap, side) / across, along = vec2_cross(gap, ray) / across;
        if (run > 0 && along >= 0 && along <= 1)
            nearest = fmin(nearest, run);
    }
    return nearest;
}

double patch_shade(const Patch *patch, Vec2 point) {
    if (patch->plain)
        return 0;
    const Canvas *canvas = patch->brush.canvas;
    const Vec2 sun = vec2_unit((Vec2){canvas->theme->to_sun.x, 1.3 * canvas->theme->to_sun.y});
    const int rays = canvas->fine ? 9 : 3;
    double shade = 0;
    for (int i = 0; i < rays; i++) {
        const Vec2 ray = vec2_rotate(vec2_scale(sun, PATCH_MARGIN), 0.5 * ((i + 0.5) / rays - 0.5));
        shade += smooth_step(1, 0.7, free_run(patch, vec2_add(point, (Vec2){0, 0.05}), ray));
    }
    return shade / rays;
}

// Ground that reaches the bottom of the map is drawn on down, under its edge there.
static void add_footing(Patch *patch, Edge underside, Surface surface) {
    const double height = box_size(patch->area).y, bottom = underside.from.y;
    const double lowest = patch->area.min.y - height;
    if (lowest >= bottom)
        return;
    ARRAY_PUSH(patch->solids, convex_box((Box){{underside.from.x, lowest}, underside.to}, surface));
    for (int side = -1; side <= 1; side += 2) {
        const double x = side < 0 ? underside.from.x : underside.to.x;
        if (!map_is_clear(patch->map, box_around((Vec2){x + 0.1 * side, bottom}, (Vec2){0.01, 0.01})))
            continue;
        // One wall for each row of patches, so that neighbours cut it alike.
        for (int row = 0; row < 3 && lowest + row * height < bottom; row++) {
            const Vec2 low = {x, lowest + row * height}, high = {x, fmin(low.y + height, bottom)};
            ARRAY_PUSH(patch->borders,
                       (Border){side < 0 ? high : low, side < 0 ? low : high, {side, 0}, surface, false});
        }
    }
}

static void gather(Patch *patch) {
    const double bottom = patch->map->extent.min.y + 0.001;
    Box around = box_grow(patch->area, PATCH_MARGIN + SIDE_REACH);
    around.max.y = fmax(around.max.y, bottom);
    SolidIds found = {0};
    Edges edges = {0};
    map_find_solids(patch->map, around, &found);
    for (size_t i = 0; i < found.count; i++) {
        const Solid solid = map_solid(patch->map, found.items[i]);
        if (solid.surface != SURFACE_ONE_WAY)
            ARRAY_PUSH(patch->solids, solid);
        map_exposed_edges(patch->map, found.items[i], &edges);
        for (size_t j = 0; j < edges.count; j++) {
            const Edge edge = edges.items[j];
            if (!box_overlaps(around, box_between(edge.from, edge.to)))
                continue;
            if (solid.surface != SURFACE_ONE_WAY && edge.normal.y < 0 &&
                fmax(edge.from.y, edge.to.y) < bottom)
                add_footing(patch, edge, solid.surface);
            else
                ARRAY_PUSH(patch->borders, (Border){edge.from, edge.to, edge.normal, solid.surface, false});
        }
    }
    for (const MapObject *cave = NULL; (cave = map_next_object(patch->map, OBJECT_CAVE, cave));)
        if (box_overlaps(cave->box, around))
            ARRAY_PUSH(patch->caves, cave);
    ARRAY_FREE(found);
    ARRAY_FREE(edges);
}

static void mark_house(Patch *patch, Box house) {
    for (size_t i = 0; i < patch->borders.count; i++) {
        Border *border = &patch->borders.items[i];
        const Vec2 middle = border_point(border, 0.5);
        border->of_house |= box_contains(box_grow(house, 0.01), middle) && middle.y > house.min.y + 0.01;
    }
}

static void build_border(const Patch *patch, const Border *border) {
    if (border->surface == SURFACE_ONE_WAY) {
        if (border_is_floor(border))
            patch_build_planks(patch, border);
    } else if (border_is_floor(border)) {
        patch_build_snow(patch, border);
        if (!patch->plain && border->surface == SURFACE_SOLID && !border->of_house)
            patch_build_scenery(patch, border);
    } else {
        patch_build_wall(patch, border);
        if (!patch->plain && border->normal.y < -0.5)
            patch_build_icicles(patch, border);
    }
}

static bool is_all_rock(const Patch *patch, Vec2 centre) {
    return patch_is_solid(patch, centre) && patch_depth(patch, centre) > sqrt(0.5);
}

static bool is_all_cave_or_rock(const Patch *patch, Vec2 centre) {
    bool backed = patch_in_cave(patch, centre);
    for (int row = -1; row <= 1; row++)
        for (int column = -1; backed && column <= 1; column++) {
            const Vec2 point = {centre.x + 0.5 * column, centre.y + 0.5 * row};
            backed = any_holds(patch->cave_facets.items, patch->cave_facets.count, point) ||
                     patch_is_solid(patch, point);
        }
    return backed;
}

static uint64_t find_cells(const Patch *patch, bool (*counts)(const Patch *patch, Vec2 centre)) {
    uint64_t cells = 0;
    for (int row = 0; row < DETAILED_SIZE && !patch->plain; row++)
        for (int column = 0; column < DETAILED_SIZE; column++)
            if (counts(patch, vec2_add(patch->area.min, (Vec2){column + 0.5, row + 0.5})))
                cells |= UINT64_C(1) << (row * DETAILED_SIZE + column);
    return cells;
}

static const Chunk *build_chunk(const Map *map, Chunks *chunks, ChunkKey key, Canvas *canvas, Box area) {
    canvas_start(canvas, area.min);
    Patch patch = {.map = map, .brush = brush_on(canvas), .area = area, .plain = key.layer == PLAIN};
    gather(&patch);
    for (const MapObject *house = NULL; (house = map_next_object(map, OBJECT_HOUSE_FRONT, house));)
        if (box_overlaps(house->box, box_grow(area, PATCH_MARGIN))) {
            mark_house(&patch, house->box);
            patch_build_house(&patch, house);
        }
    patch_build_faces(&patch);
    for (size_t i = 0; i < patch.borders.count; i++)
        build_border(&patch, &patch.borders.items[i]);
    const uint64_t rock_cells = find_cells(&patch, is_all_rock);
    patch_build_water(&patch, rock_cells);
    patch_build_caves(&patch);
    Chunk *chunk = chunks_add(chunks, key, canvas);
    chunk->opaque_cells = rock_cells | find_cells(&patch, is_all_cave_or_rock);
    ARRAY_FREE(patch.solids);
    ARRAY_FREE(patch.borders);
    ARRAY_FREE(patch.caves);
    ARRAY_FREE(patch.cave_facets);
    return chunk;
}

void terrain_sight(const Map *map, Chunks *chunks, Canvas *canvas, Box visible, const Eye *eye,
                   Sightings *sightings) {
    Box land = box_grow(map->extent, SIDE_REACH);
    land.min.y -= FOOTING_DEPTH;
    const Box wanted = {
        {fmax(visible.min.x - SIDE_REACH, land.min.x), fmax(visible.min.y - TOP_REACH, land.min.y)},
        {fmin(visible.max.x + SIDE_REACH, land.max.x), fmin(visible.max.y + SIDE_REACH, land.max.y)}};
    const Vec2 span = box_size(wanted);
    if (!(span.x > 0 && span.y > 0))
        return;
    const bool plain = span.x * span.y > MOST_DETAILED_AREA;
    const double size = plain ? PLAIN_SIZE : DETAILED_SIZE;
    ChunkKey key = {.layer = plain ? PLAIN : DETAILED};
    for (key.row = (int64_t)floor(wanted.min.y / size); (double)key.row * size < wanted.max.y; key.row++)
        for (key.column = (int64_t)floor(wanted.min.x / size); (double)key.column * size < wanted.max.x;
             key.column++) {
            const Chunk *chunk = chunks_find(chunks, key);
            if (!chunk) {
                const Vec2 corner = {(double)key.column * size, (double)key.row * size};
                chunk = build_chunk(map, chunks, key, canvas,
                                    (Box){corner, vec2_add(corner, (Vec2){size, size})});
            }
            if (box_overlaps(chunk->bounds, visible))
                ARRAY_PUSH(*sightings, (Sighting){eye, chunk->model, -1});
        }
}

// The top of the unbroken cover that rises from `from`, in its column of cells.
static double rock_top(Chunks *chunks, Vec2 from, double limit) {
    const double column = floor(from.x / DETAILED_SIZE);
    const int across = (int)(floor(from.x) - column * DETAILED_SIZE);
    double top = floor(from.y);
    while (top < limit) {
        const double row = floor(top / DETAILED_SIZE), end = (row + 1) * DETAILED_SIZE;
        const Chunk *chunk = chunks_find(chunks, (ChunkKey){DETAILED, (int64_t)column, (int64_t)row});
        for (int up = (int)(top - row * DETAILED_SIZE); up < DETAILED_SIZE; up++)
            if (!chunk || !(chunk->opaque_cells >> (up * DETAILED_SIZE + across) & 1))
                return row * DETAILED_SIZE + up;
        top = end;
    }
    return top;
}

Cover terrain_cover(Chunks *chunks, const SidecamView *view) {
    Cover cover = cover_none();
    // Rock fills the whole depth, so it hides whatever passes through it this far back.
    const SidecamBox seen = sidecam_visible(view, -TERRAIN_CAVE_WALL);
    const double half_width = (seen.max.x - seen.min.x) / 2, half_height = (seen.max.y - seen.min.y) / 2;
    if (view->roll != 0 || half_width * half_height > MOST_DETAILED_AREA || !(half_height > 0))
        return cover;
    for (int i = 0; i < COVER_COLUMNS; i++) {
        const double left = floor(view->centre.x + half_width * cover_column_side(i));
        const double right = view->centre.x + half_width * cover_column_side(i + 1);
        double top = seen.max.y;
        for (int cell = 0; left + cell < right; cell++)
            top = fmin(top, rock_top(chunks, (Vec2){left + cell, seen.min.y}, top));
        cover.heights[i] = fmax(-1, (top - view->centre.y) / half_height);
    }
    return cover;
}
