#include "render/quads.h"

#include "render/internal.h"
#include "render/overlay.h"

// Smaller copies of an image mix its tiles together, so few are made.
enum { SMALLEST_COPY = 4 };
// In texels. Rounding must never reach a neighbour of the source.
static const double SHARP_INSET = 1.0 / 64;

typedef struct {
    GLuint texture; // 0 if it is never drawn
    Vec2 size;
    bool has_smaller_copies, is_opaque;
} Image;

typedef struct {
    size_t image, first_quad, count;
    bool smooth, blends;
} Batch;

struct Quads {
    Renderer *renderer;
    Program program;
    GLuint samplers[2]; // sharp, smooth
    Mesh buffers;
    size_t indexed; // quads that the index buffer covers
    ARRAY(Image) images;
    ARRAY(OverlayVertex) vertices;
    ARRAY(Batch) batches;
};

Quads *quads_create(Renderer *renderer, Error *error) {
    Quads *quads = memory_new(1, sizeof *quads);
    quads->renderer = renderer;
    glGenSamplers(2, quads->samplers);
    for (int smooth = 0; smooth <= 1; smooth++) {
        glSamplerParameteri(quads->samplers[smooth], GL_TEXTURE_MIN_FILTER,
                            smooth ? GL_LINEAR_MIPMAP_NEAREST : GL_NEAREST);
        glSamplerParameteri(quads->samplers[smooth], GL_TEXTURE_MAG_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
    }
    if (program_create(&quads->program, "sprite.vert", "sprite.frag", error))
        return quads;
    quads_destroy(quads);
    return NULL;
}

void quads_destroy(Quads *quads) {
    if (!quads)
        return;
    for (size_t i = 0; i < quads->images.count; i++)
        glDeleteTextures(1, &quads->images.items[i].texture);
    glDeleteSamplers(2, quads->samplers);
    glDeleteProgram(quads->program.id);
    mesh_free(&quads->buffers);
    ARRAY_FREE(quads->images);
    ARRAY_FREE(quads->vertices);
    ARRAY_FREE(quads->batches);
    free(quads);
}

static bool are_opaque(const Color *pixels, size_t count) {
    while (count > 0 && pixels[count - 1].a == UINT8_MAX)
        count--;
    return count == 0;
}

bool quads_add_image(Quads *quads, const Color *pixels, int width, int height) {
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    const bool usable = pixels && width <= largest && height <= largest;
    ARRAY_PUSH(quads->images,
               (Image){.texture = usable ? texture_create(pixels, width, height) : 0,
                       .size = {width, height},
                       .is_opaque = usable && are_opaque(pixels, (size_t)width * (size_t)height)});
    return usable;
}

void quads_add(Quads *quads, const Quad *quad, double pixel) {
    const Image *image = &quads->images.items[quad->image];
    if (!image->texture)
        return;
    const Vec2 texels = box_size(quad->source);
    const double reduction = pixel * fmax(texels.x / vec2_distance(quad->corners[0], quad->corners[1]),
                                          texels.y / vec2_distance(quad->corners[0], quad->corners[3]));
    const bool smooth = reduction > 1.01 && image->size.x * image->size.y > 1;
    const double inset = smooth ? exp2(fmin(round(log2(reduction)), SMALLEST_COPY)) / 2 : SHARP_INSET;
    const Vec2 half = {fmax(0, texels.x / 2 - inset), fmax(0, texels.y / 2 - inset)};
    const Box source = box_around(box_centre(quad->source), half);
    for (int i = 0; i < 4; i++)
        ARRAY_PUSH(quads->vertices,
                   (OverlayVertex){(float)quad->corners[i].x, (float)quad->corners[i].y,
                                   (float)((i == 1 || i == 2 ? source.max.x : source.min.x) / image->size.x),
                                   (float)((i >= 2 ? source.max.y : source.min.y) / image->size.y),
                                   quad->tint});
    // A software rasteriser is much faster without blending.
    const bool blends = !image->is_opaque || quad->tint.a < UINT8_MAX;
    Batch *last = quads->batches.count ? &quads->batches.items[quads->batches.count - 1] : NULL;
    if (last && last->image == quad->image && last->smooth == smooth && last->blends == blends)
        last->count++;
    else
        ARRAY_PUSH(quads->batches, (Batch){quad->image, quads->vertices.count / 4 - 1, 1, smooth, blends});
}

static void upload(Quads *quads) {
    static const uint32_t CORNERS[] = {0, 1, 2, 0, 2, 3};
    if (mesh_bind(&quads->buffers))
        overlay_describe_vertices();
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(quads->vertices.count * sizeof(OverlayVertex)),
                 quads->vertices.items, GL_STREAM_DRAW);
    if (4 * quads->indexed >= quads->vertices.count)
        return;
    quads->indexed = quads->vertices.capacity / 4;
    uint32_t *indices = memory_new(quads->indexed, sizeof CORNERS);
    for (size_t i = 0; i < 6 * quads->indexed; i++)
        indices[i] = (uint32_t)(i / 6 * 4) + CORNERS[i % 6];
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(quads->indexed * sizeof CORNERS), indices,
                 GL_STATIC_DRAW);
    free(indices);
}

static void draw_batch(Quads *quads, const Batch *batch) {
    Image *image = &quads->images.items[batch->image];
    glBindTexture(GL_TEXTURE_2D, image->texture);
    if (batch->smooth && !image->has_smaller_copies) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, SMALLEST_COPY);
        glGenerateMipmap(GL_TEXTURE_2D);
        image->has_smaller_copies = true;
    }
    set_enabled(GL_BLEND, batch->blends);
    glBindSampler(0, quads->samplers[batch->smooth]);
    glDrawElementsBaseVertex(GL_TRIANGLES, (GLsizei)(6 * batch->count), GL_UNSIGNED_INT, NULL,
                             (GLint)(4 * batch->first_quad));
}

void quads_draw(Quads *quads, const float matrix[16]) {
    if (quads->batches.count == 0)
        return;
    upload(quads);
    renderer_use_program(quads->renderer, &quads->program, matrix);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_MULTISAMPLE); // it would blur the sides of tiles, and sample past them
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (size_t i = 0; i < quads->batches.count; i++)
        draw_batch(quads, &quads->batches.items[i]);
    glBindSampler(0, 0);
    renderer_blend_as_usual();
    glEnable(GL_MULTISAMPLE);
    glEnable(GL_DEPTH_TEST);
    quads->vertices.count = quads->batches.count = 0;
}
