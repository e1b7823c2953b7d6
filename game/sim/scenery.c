// Everything solid, turned into the faces that physics and casts work with.
#include "sim/internals.h"

static const double CAST_PIECE = 4; // a long cast goes in pieces, so as to look only near its line

static Face face_of(Surface surface, HitKind kind, int index) {
    return (Face){.slippery = surface == SURFACE_ICE,
                  .one_way = surface == SURFACE_ONE_WAY,
                  .kind = kind,
                  .index = index};
}

// Exposed edges are slow to find, and the same few are wanted tick after tick.
static const Faces *faces_of_solid(const World *world, SolidId id) {
    CachedSolid *cached = &world->internals->solids[(id * 2654435761u >> 16) % CACHED_SOLIDS];
    if (cached->filled && cached->id == id)
        return &cached->faces;
    Edges *edges = &world->internals->scratch.edges;
    map_exposed_edges(world->map, id, edges);
    const Surface surface = map_solid(world->map, id).surface;
    const Face like = face_of(surface, surface == SURFACE_ONE_WAY ? HIT_PLATFORM : HIT_GROUND, NOBODY);
    cached->filled = true;
    cached->id = id;
    cached->faces.count = 0;
    for (size_t i = 0; i < edges->count; i++)
        faces_add(&cached->faces, like, edges->items[i].from, edges->items[i].to);
    return &cached->faces;
}

static void add_terrain(const World *world, Box area, unsigned kinds, Faces *found) {
    SolidIds *solids = &world->internals->scratch.solids;
    map_find_solids(world->map, area, solids);
    for (size_t i = 0; i < solids->count; i++) {
        const Faces *faces = faces_of_solid(world, solids->items[i]);
        for (size_t j = 0; j < faces->count; j++) {
            const Face *face = &faces->items[j];
            if ((face->kind & kinds) && box_overlaps(box_between(face->from, face->to), area))
                ARRAY_PUSH(*found, *face);
        }
    }
}

static void add_platform(const World *world, int index, Faces *found) {
    const Platform platform = platform_ahead(world, (size_t)index);
    Face like = face_of(world->internals->tracks.items[index].object->surface, HIT_PLATFORM, index);
    like.velocity = platform.velocity;
    faces_add_box(found, like, platform.pose.position, platform.half_size, 0);
}

static void add_crate(const World *world, int index, Faces *found) {
    const Crate *crate = &world->crates.items[index];
    const Body *body = world->internals->crates.items[index].body;
    const Face like = {.velocity = body ? body_velocity(body) : (Vec2){0},
                       .of_a_body = body,
                       .kind = HIT_CRATE,
                       .index = index};
    faces_add_box(found, like, crate->pose.position, crate->half_size, crate->pose.angle);
}

bool fort_block_is_covered(const World *world, int index) {
    if ((size_t)index + 1 == world->fort_blocks.count)
        return false;
    const FortBlock *block = &world->fort_blocks.items[index], *next = block + 1;
    return next->health > 0 && next->box.min.x == block->box.min.x && next->box.min.y == block->box.max.y;
}

static void add_fort_block(const World *world, int index, Faces *found) {
    const FortBlock *block = &world->fort_blocks.items[index];
    if (block->health == 0)
        return;
    const Face like = {.kind = HIT_FORT, .index = index};
    const Box box = block->box;
    const Vec2 top_left = {box.min.x, box.max.y}, bottom_right = {box.max.x, box.min.y};
    faces_add(found, like, top_left, box.min);
    faces_add(found, like, box.min, bottom_right);
    faces_add(found, like, bottom_right, box.max);
    if (!fort_block_is_covered(world, index))
        faces_add(found, like, box.max, top_left);
}

static void add_each(const World *world, const Grid *grid, Box area, void add(const World *, int, Faces *)) {
    Scratch *scratch = &world->internals->scratch;
    grid_find(grid, area, &scratch->indices);
    for (size_t i = 0; i < scratch->indices.count; i++)
        add(world, scratch->indices.items[i], &scratch->faces);
}

static void add_fighters(const World *world, Faces *found) {
    for (int i = 0; i < world->fighter_count; i++) {
        const Box box = fighter_box(&world->fighters[i]);
        if (!world->fighters[i].out)
            faces_add_box(found, (Face){.kind = HIT_FIGHTER, .index = i}, box_centre(box),
                          vec2_scale(box_size(box), 0.5), 0);
    }
}

const Faces *scenery_find(const World *world, Box area, unsigned kinds) {
    WorldInternals *internals = world->internals;
    Faces *found = &internals->scratch.faces;
    found->count = 0;
    if (kinds & (HIT_GROUND | HIT_PLATFORM))
        add_terrain(world, area, kinds, found);
    if (kinds & HIT_PLATFORM)
        add_each(world, &internals->platform_grid, area, add_platform);
    if (kinds & HIT_CRATE)
        add_each(world, &internals->crate_grid, area, add_crate);
    if (kinds & HIT_FORT)
        add_each(world, &internals->fort_grid, area, add_fort_block);
    if (kinds & HIT_FIGHTER)
        add_fighters(world, found);
    return found;
}

void scenery_forget(World *world) {
    for (int i = 0; i < CACHED_SOLIDS; i++) {
        world->internals->solids[i].filled = false;
        ARRAY_FREE(world->internals->solids[i].faces);
    }
}

bool world_cast(const World *world, Vec2 from, Vec2 to, double radius, unsigned kinds, WorldHit *hit) {
    const int pieces = (int)ceil(vec2_distance(from, to) / CAST_PIECE);
    for (int i = 1; i <= pieces; i++) {
        const double reached = (double)i / pieces;
        const Vec2 start = vec2_mix(from, to, (double)(i - 1) / pieces), end = vec2_mix(from, to, reached);
        const Box area = box_grow(box_between(start, end), radius);
        FaceHit met;
        if (faces_cast(scenery_find(world, area, kinds), from, to, radius, &met) && met.fraction <= reached) {
            *hit = (WorldHit){(HitKind)met.face.kind, met.face.index, met.fraction,
                              vec2_mix(from, to, met.fraction), met.normal};
            return true;
        }
    }
    return false;
}
