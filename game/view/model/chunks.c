#include "view/model/chunks.h"

enum { IDLE_FRAMES_KEPT = 180 };

void model_upload(Model *model, const Canvas *canvas) {
    model->origin = canvas->origin;
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        mesh_upload(&model->meshes[paint], &canvas->layers[paint]);
}

void model_free(Model *model) {
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        mesh_free(&model->meshes[paint]);
}

Vec2 eye_project(const Eye *eye, Vec3 point) {
    const vec4s clip = glms_mat4_mulv(eye->matrix, glms_vec4(vec3_relative(point, eye->centre), 1));
    return (Vec2){clip.x / clip.w, clip.y / clip.w};
}

void model_draw(const Model *model, const Eye *eye, Paint paint) {
    const mat4s matrix = glms_translate(eye->matrix, vec3_relative(vec3_at(model->origin, 0), eye->centre));
    renderer_draw(eye->renderer, &model->meshes[paint], (const float *)matrix.raw, paint);
}

const Chunk *chunks_find(Chunks *chunks, ChunkKey key) {
    for (size_t i = 0; i < chunks->count; i++) {
        Chunk *chunk = &chunks->items[i];
        if (chunk->key.column == key.column && chunk->key.row == key.row && chunk->key.layer == key.layer) {
            chunk->idle_for = 0;
            return chunk;
        }
    }
    return NULL;
}

Chunk *chunks_add(Chunks *chunks, ChunkKey key, const Canvas *canvas) {
    Chunk chunk = {.key = key, .bounds = box_empty(), .nearest = -INFINITY, .furthest = INFINITY};
    model_upload(&chunk.model, canvas);
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        for (size_t i = 0; i < canvas->layers[paint].vertices.count; i++) {
            const Vertex vertex = canvas->layers[paint].vertices.items[i];
            chunk.bounds = box_include(chunk.bounds, vec2_add(canvas->origin, (Vec2){vertex.x, vertex.y}));
            chunk.nearest = fmax(chunk.nearest, vertex.z);
            chunk.furthest = fmin(chunk.furthest, vertex.z);
        }
    ARRAY_PUSH(*chunks, chunk);
    return &chunks->items[chunks->count - 1];
}

Box chunk_on_screen(const Chunk *chunk, const Eye *eye) {
    Box box = box_empty();
    for (int corner = 0; corner < 8; corner++)
        box = box_include(box, eye_project(eye, (Vec3){corner & 1 ? chunk->bounds.max.x : chunk->bounds.min.x,
                                                       corner & 2 ? chunk->bounds.max.y : chunk->bounds.min.y,
                                                       corner & 4 ? chunk->nearest : chunk->furthest}));
    return box;
}

void chunks_forget_idle(Chunks *chunks) {
    for (size_t i = chunks->count; i-- > 0;)
        if (++chunks->items[i].idle_for > IDLE_FRAMES_KEPT) {
            model_free(&chunks->items[i].model);
            chunks->items[i] = chunks->items[--chunks->count];
        }
}

void chunks_free(Chunks *chunks) {
    for (size_t i = 0; i < chunks->count; i++)
        model_free(&chunks->items[i].model);
    ARRAY_FREE(*chunks);
}
