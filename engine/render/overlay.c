#include "render/overlay.h"

#include "render/internal.h"

Texture texture_create(const Color *pixels, int width, int height) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return texture;
}

void texture_write_rows(Texture texture, const Color *pixels, int width, int first_row, int row_count) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first_row, width, row_count, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

void texture_destroy(Texture texture) {
    glDeleteTextures(1, &texture);
}

void overlay_describe_vertices(void) {
    vertex_attribute(0, 2, GL_FLOAT, sizeof(OverlayVertex), offsetof(OverlayVertex, x));
    vertex_attribute(1, 4, GL_UNSIGNED_BYTE, sizeof(OverlayVertex), offsetof(OverlayVertex, color));
    vertex_attribute(2, 2, GL_FLOAT, sizeof(OverlayVertex), offsetof(OverlayVertex, u));
}

static void upload(Mesh *buffers, const OverlayList *list) {
    if (mesh_bind(buffers))
        overlay_describe_vertices();
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(list->vertex_count * sizeof *list->vertices), list->vertices,
                 GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(list->index_count * sizeof *list->indices),
                 list->indices, GL_STREAM_DRAW);
}

// From the cheapest to draw in software to the dearest.
typedef enum { FILL_OPAQUE, FILL_BLENDED, FILL_TEXTURED } Fill;
// In pixels. Blending a smaller triangle costs less than changing the fill for it.
#define SMALLEST_OPAQUE 1000.0

static Fill fill_of(const OverlayList *list, const OverlayBatch *batch, size_t first_index) {
    bool opaque = true;
    Vec2 corners[3];
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const OverlayVertex *vertex = &list->vertices[batch->first_vertex + list->indices[first_index + i]];
        if (vertex->u != list->white_u || vertex->v != list->white_v)
            return FILL_TEXTURED;
        opaque &= vertex->color.a == UINT8_MAX;
        corners[i] = vec2_scale((Vec2){vertex->x, vertex->y}, list->scale);
    }
    const double area =
        fabs(vec2_cross(vec2_sub(corners[1], corners[0]), vec2_sub(corners[2], corners[0]))) / 2;
    return opaque && area >= SMALLEST_OPAQUE ? FILL_OPAQUE : FILL_BLENDED;
}

static const Program *program_for(const Renderer *renderer, Fill fill) {
    return fill == FILL_TEXTURED ? &renderer->overlay
                                 : &renderer->paints[fill == FILL_OPAQUE ? PAINT_SOLID : PAINT_TRANSLUCENT];
}

// In runs of triangles with the same fill.
static void draw_batch(const Renderer *renderer, const OverlayList *list, const OverlayBatch *batch) {
    renderer_scissor(renderer, batch->clip);
    glBindTexture(GL_TEXTURE_2D, batch->texture);
    const size_t last = batch->first_index + batch->index_count;
    for (size_t start = batch->first_index, end = start; start < last; start = end) {
        const Fill fill = fill_of(list, batch, start);
        while (end < last && fill_of(list, batch, end) == fill)
            end += 3;
        set_enabled(GL_BLEND, fill != FILL_OPAQUE);
        glUseProgram(program_for(renderer, fill)->id);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
        const void *offset = (const void *)(start * sizeof *list->indices);
        glDrawElementsBaseVertex(GL_TRIANGLES, (GLsizei)(end - start), GL_UNSIGNED_SHORT, offset,
                                 (GLint)batch->first_vertex);
    }
}

void renderer_draw_overlay(Renderer *renderer, const OverlayList *list) {
    if (list->index_count == 0)
        return;
    renderer_finish_clear(renderer);
    glViewport(0, 0, renderer->width, renderer->height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_CLIP_DISTANCE0);
    const float x = 2 * list->scale / (float)renderer->width, y = -2 * list->scale / (float)renderer->height;
    const float matrix[16] = {[0] = x, [5] = y, [12] = -1, [13] = 1, [15] = 1};
    for (Fill fill = FILL_OPAQUE; fill <= FILL_TEXTURED; fill++) {
        const Program *program = program_for(renderer, fill);
        glUseProgram(program->id);
        glUniformMatrix4fv(program->matrix, 1, GL_FALSE, matrix);
        glUniform4f(program->keep, 0, 0, 0, 1); // Mesa's software drivers clip even when told not to
    }
    upload(&renderer->overlay_buffers, list);
    for (size_t i = 0; i < list->batch_count; i++)
        draw_batch(renderer, list, &list->batches[i]);
}
