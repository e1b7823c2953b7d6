#include "map/art.h"

enum { DIMMING = 6 };

// A piece that is in view.
struct ArtSighting {
    const ArtPiece *piece;
    Vec2 shift; // by parallax
};
typedef struct ArtSighting Sighting;

typedef struct {
    const MapArt *art;
    const ArtView *view;
    const ArtLayer *layer;
    Sprites *sprites;
} Gathering;

static const ArtPiece *sorted_piece(const ArtPlane *plane, size_t index) {
    return &plane->pieces.items[(uint32_t)plane->sorted[index]];
}

static Box piece_box(const void *plane, size_t index) {
    return sorted_piece(plane, index)->box;
}

static int compare(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

static int compare_sort_keys(const void *a, const void *b) {
    const uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

void art_index(MapArt *art) {
    for (ArtPlane *plane = art->planes.items; plane < art->planes.items + art->planes.count; plane++) {
        Box all = box_empty();
        for (size_t i = 0; i < plane->pieces.count; i++)
            all = box_include(all, box_centre(plane->pieces.items[i].box));
        plane->sorted = memory_new(plane->pieces.count, sizeof *plane->sorted);
        for (size_t i = 0; i < plane->pieces.count; i++)
            plane->sorted[i] = (uint64_t)box_tree_order(all, plane->pieces.items[i].box) << 32 | i;
        qsort(plane->sorted, plane->pieces.count, sizeof *plane->sorted, compare_sort_keys);
        plane->tree = (BoxTree){.owner = plane, .box_of = piece_box, .count = plane->pieces.count};
        box_tree_build(&plane->tree);
    }
}

static Box shifted(Box box, Vec2 shift) {
    return (Box){vec2_add(box.min, shift), vec2_add(box.max, shift)};
}

static const Sprite *frame_at(const MapArt *art, const ArtLook *look, double time) {
    const ArtFrame *frames = art->frames.items + look->first_frame;
    size_t low = 0, high = look->frame_count - 1;
    const double moment = high > 0 && frames[high].until > 0 ? fmod(time, frames[high].until) : -1;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (frames[middle].until <= moment)
            low = middle + 1;
        else
            high = middle;
    }
    return &frames[low].sprite;
}

static Sprite *add_look(const Gathering *gathering, uint32_t look, Vec2 position, uint32_t opacity) {
    ARRAY_PUSH(*gathering->sprites,
               *frame_at(gathering->art, &gathering->art->looks.items[look], gathering->view->time));
    Sprite *sprite = &gathering->sprites->items[gathering->sprites->count - 1];
    for (int i = 0; i < 4; i++)
        sprite->corners[i] = vec2_add(position, vec2_scale(sprite->corners[i], gathering->layer->scale));
    // A look has a colour of its own only in a layer with no tint.
    const uint32_t tint = sprite->tint & gathering->layer->tint;
    if (gathering->view->singled_out && gathering->view->singled_out != gathering->layer->listing)
        opacity /= DIMMING;
    sprite->tint = (tint & 0xFFFFFFu) | (tint >> 24) * opacity / 255 << 24;
    return sprite;
}

// Widens an upright sprite by whole copies of itself, until it covers the view.
static void repeat(const Gathering *gathering, Sprite *sprite) {
    const Box seen = gathering->view->seen, one = box_between(sprite->corners[0], sprite->corners[2]);
    const Vec2 size = box_size(one), pixels = box_size(sprite->source);
    Box box = one;
    if (gathering->layer->repeats_x) {
        box.min.x += floor((seen.min.x - one.min.x) / size.x) * size.x;
        box.max.x += ceil((seen.max.x - one.max.x) / size.x) * size.x;
    }
    if (gathering->layer->repeats_y) {
        box.min.y += floor((seen.min.y - one.min.y) / size.y) * size.y;
        box.max.y += ceil((seen.max.y - one.max.y) / size.y) * size.y;
    }
    *sprite = (Sprite){
        {{box.min.x, box.max.y}, box.max, {box.max.x, box.min.y}, box.min},
        {{0, 0}, {round(box_size(box).x / size.x) * pixels.x, round(box_size(box).y / size.y) * pixels.y}},
        sprite->image,
        sprite->tint};
}

// The columns and rows of the whole layer whose tiles may reach into the view.
static Box cells_seen(const Gathering *gathering, const Sighting *sighting) {
    const ArtPiece *grid = sighting->piece;
    const Vec2 cell = gathering->layer->cell, corner = vec2_add(grid->position, sighting->shift);
    const Box seen = gathering->view->seen, reach = gathering->layer->reach;
    return (Box){
        {grid->column + fmax(0, ceil((seen.min.x - reach.max.x - corner.x) / cell.x)),
         grid->row + fmax(0, ceil((corner.y + reach.min.y - seen.max.y) / cell.y) - 1)},
        {grid->column + fmin(grid->columns - 1, floor((seen.max.x - reach.min.x - corner.x) / cell.x)),
         grid->row + fmin(grid->rows - 1, floor((corner.y + reach.max.y - seen.min.y) / cell.y) - 1)}};
}

static void add_row(const Gathering *gathering, const Sighting *sighting, int row) {
    const ArtPiece *grid = sighting->piece;
    if (row < grid->row || row >= grid->row + grid->rows)
        return;
    const Box range = cells_seen(gathering, sighting);
    const Vec2 cell = gathering->layer->cell, corner = vec2_add(grid->position, sighting->shift);
    const uint32_t *looks = grid->cells + (size_t)(row - grid->row) * (size_t)grid->columns;
    for (int i = 0; i <= range.max.x - range.min.x; i++) {
        const int column =
            (int)(gathering->layer->leftwards ? range.max.x - i : range.min.x + i) - grid->column;
        if (!looks[column])
            continue;
        const Vec2 position = {corner.x + column * cell.x, corner.y - (row - grid->row + 1) * cell.y};
        if (box_overlaps(shifted(gathering->art->looks.items[looks[column]].reach, position),
                         gathering->view->seen))
            add_look(gathering, looks[column], position, UINT8_MAX);
    }
}

// Row by row across all of a layer's grids, so that large tiles overlap as they do in Tiled.
static void add_grids(const Gathering *gathering, const Sighting *sightings, size_t count) {
    Box range = box_empty();
    for (size_t i = 0; i < count; i++)
        range = box_union(range, cells_seen(gathering, &sightings[i]));
    for (int i = 0; i <= range.max.y - range.min.y; i++)
        for (size_t j = 0; j < count; j++)
            add_row(gathering, &sightings[gathering->layer->leftwards ? count - 1 - j : j],
                    (int)(gathering->layer->upwards ? range.max.y - i : range.min.y + i));
}

static int compare_drawing_order(const void *a, const void *b) {
    const ArtPiece *first = ((const Sighting *)a)->piece, *second = ((const Sighting *)b)->piece;
    if (first->layer != second->layer)
        return compare(first->layer, second->layer);
    return first->cells ? compare(first->column, second->column) : compare(first - second, 0);
}

static void sight_plane(const ArtPlane *plane, const ArtView *view, ArtSprites *sprites) {
    const Vec2 away = vec2_sub(view->centre, plane->origin);
    Vec2 shift = {(1 - plane->parallax.x) * away.x, (1 - plane->parallax.y) * away.y};
    if (view->pixel > 0)
        shift =
            (Vec2){round(shift.x / view->pixel) * view->pixel, round(shift.y / view->pixel) * view->pixel};
    sprites->found.count = 0;
    box_tree_find(&plane->tree, shifted(view->seen, vec2_scale(shift, -1)), &sprites->found);
    for (size_t i = 0; i < sprites->found.count; i++)
        ARRAY_PUSH(sprites->sightings, (Sighting){sorted_piece(plane, sprites->found.items[i]), shift});
}

void art_find_sprites(const MapArt *art, const ArtView *view, ArtSprites *sprites) {
    sprites->behind.count = sprites->in_front.count = sprites->sightings.count = 0;
    for (size_t i = 0; i < art->planes.count; i++)
        if (box_contains(art->planes.items[i].seen_from, view->centre))
            sight_plane(&art->planes.items[i], view, sprites);
    const size_t count = sprites->sightings.count;
    if (count)
        qsort(sprites->sightings.items, count, sizeof(Sighting), compare_drawing_order);
    for (size_t first = 0, end; first < count; first = end) {
        const Sighting *sighting = &sprites->sightings.items[first];
        const ArtPiece *piece = sighting->piece;
        const ArtLayer *layer = &art->layers.items[piece->layer];
        const Gathering gathering = {art, view, layer,
                                     layer->in_front ? &sprites->in_front : &sprites->behind};
        for (end = first + 1;
             piece->cells && end < count && sprites->sightings.items[end].piece->layer == piece->layer;)
            end++;
        if (piece->cells) {
            add_grids(&gathering, sighting, end - first);
            continue;
        }
        Sprite *sprite =
            add_look(&gathering, piece->look, vec2_add(piece->position, sighting->shift), piece->opacity);
        if (layer->repeats_x || layer->repeats_y)
            repeat(&gathering, sprite);
    }
}

uint32_t art_sketch_color(size_t layer) {
    static const uint32_t COLORS[] = {0x6CC8FF, 0xFFB845, 0x6FE3B4, 0xFF7A8A,
                                      0xC39BFF, 0xF4F27A, 0xFFFFFF, 0xB98A5E};
    return 0xC0000000u | COLORS[layer % COUNT_OF(COLORS)];
}

void art_sprites_free(ArtSprites *sprites) {
    ARRAY_FREE(sprites->behind);
    ARRAY_FREE(sprites->in_front);
    ARRAY_FREE(sprites->found);
    ARRAY_FREE(sprites->sightings);
}

void art_free(MapArt *art) {
    if (!art)
        return;
    for (size_t i = 0; i < art->planes.count; i++) {
        ArtPlane *plane = &art->planes.items[i];
        for (size_t j = 0; j < plane->pieces.count; j++)
            free(plane->pieces.items[j].cells);
        ARRAY_FREE(plane->pieces);
        free(plane->sorted);
        box_tree_free(&plane->tree);
    }
    ARRAY_FREE(art->images);
    ARRAY_FREE(art->frames);
    ARRAY_FREE(art->looks);
    ARRAY_FREE(art->layers);
    ARRAY_FREE(art->planes);
    free(art);
}
