#include "view/art/painter.h"

#include "render/quads.h"
#include "view/art/solid_sprites.h"
#include "view/camera/camera_point.h"

// Behind a map that gives no colour, or a translucent one.
static const uint32_t USUAL_BACKGROUND = 0xFF5F7FA6;
// Of a pixel. At scales such as 2.5, the middle of a pixel would lie exactly between two texels, and flicker.
static const double TIE_BREAK = 0.137;

struct ArtPainter {
    const Map *map;
    Quads *quads;
    ArtSprites sprites;
    SolidSprites solids;
    ArtView view;
    ArtStyle style;
    float matrix[16]; // for places relative to the view's centre
};

Color art_color(uint32_t color) {
    Color result = color_from_hex(color);
    result.a = (uint8_t)(color >> 24);
    return result;
}

ArtPainter *art_painter_create(Renderer *renderer, const Map *map, Error *error) {
    Quads *quads = quads_create(renderer, error);
    if (!quads)
        return NULL;
    for (size_t i = 0; i < map->art->images.count; i++) {
        const ArtImage *image = &map->art->images.items[i];
        Error problem = {0};
        uint8_t *pixels = art_read_image(image, &problem);
        if (!quads_add_image(quads, (const Color *)pixels, image->width, image->height) && pixels)
            fail_at(&problem, image->path, 0, "the image is too large for this graphics device");
        if (problem.kind != ERROR_NONE && error->kind == ERROR_NONE)
            *error = problem;
        free(pixels);
    }
    ArtPainter *painter = memory_new(1, sizeof *painter);
    *painter = (ArtPainter){.map = map, .quads = quads};
    return painter;
}

void art_painter_destroy(ArtPainter *painter) {
    if (!painter)
        return;
    quads_destroy(painter->quads);
    art_sprites_free(&painter->sprites);
    solid_sprites_free(&painter->solids);
    free(painter);
}

// Moves by under a pixel, so that the map's pixels stay in step with the screen's and do not shimmer.
static double snap(double centre, int pixels_across, double pixel) {
    return (round(centre / pixel - pixels_across / 2.0) + pixels_across / 2.0 + TIE_BREAK) * pixel;
}

static void aim(ArtPainter *painter, const SidecamView *view, PixelRect viewport, double time) {
    const double pixel = view->height / viewport.height;
    const SidecamBox seen = sidecam_visible(view, 0);
    painter->view = (ArtView){
        .seen = box_grow(box_between(from_camera(seen.min), from_camera(seen.max)), pixel),
        .centre = {snap(view->centre.x, viewport.width, pixel), snap(view->centre.y, viewport.height, pixel)},
        .pixel = pixel,
        .time = time,
        .singled_out = painter->style.singled_out};
    // All of the play plane is equally far away, so perspective divides out.
    const SidecamMatrices matrices = sidecam_matrices(view, view->centre);
    for (int i = 0; i < 16; i++)
        painter->matrix[i] = i % 4 == 2 ? 0 : matrices.view_projection[i] / matrices.view_projection[15];
}

static void add_sprite(const ArtPainter *painter, const Sprite *sprite) {
    Quad quad = {.source = sprite->source, .image = sprite->image, .tint = art_color(sprite->tint)};
    for (int i = 0; i < 4; i++)
        quad.corners[i] = vec2_sub(sprite->corners[i], painter->view.centre);
    quads_add(painter->quads, &quad, painter->view.pixel);
}

static void add_sprites(const ArtPainter *painter, const Sprites *sprites) {
    for (size_t i = 0; i < sprites->count; i++)
        add_sprite(painter, &sprites->items[i]);
}

static void add_background(const ArtPainter *painter, uint32_t color) {
    const Box seen = painter->view.seen;
    const Sprite sprite = plain_sprite(seen.min, (Vec2){seen.max.x, seen.min.y}, seen.max,
                                       (Vec2){seen.min.x, seen.max.y}, color);
    add_sprite(painter, &sprite);
}

void art_paint_behind(ArtPainter *painter, const SidecamView *view, PixelRect viewport, double time,
                      ArtStyle style) {
    const MapArt *art = painter->map->art;
    painter->style = style;
    aim(painter, view, viewport, time);
    art_find_sprites(art, &painter->view, &painter->sprites);
    if (art_color(art->background).a < UINT8_MAX)
        add_background(painter, USUAL_BACKGROUND);
    if (art->background)
        add_background(painter, art->background);
    add_sprites(painter, &painter->sprites.behind);
    quads_draw(painter->quads, painter->matrix);
}

void art_paint_in_front(ArtPainter *painter) {
    add_sprites(painter, &painter->sprites.in_front);
    if (painter->style.with_solids)
        add_sprites(painter, solid_sprites_find(&painter->solids, painter->map, &painter->view));
    quads_draw(painter->quads, painter->matrix);
}
