// Scenery is built a piece at a time, when it first comes into view, and forgotten soon after it leaves.
// So a frame's time and memory follow what is seen, not the size of the map.
#pragma once

#include "view/model/brush.h"

// A canvas's shapes, on the device. Zeroed, it is empty.
typedef struct {
    Mesh meshes[PAINT_COUNT];
    Vec2 origin;
} Model;

void model_upload(Model *model, const Canvas *canvas);
void model_free(Model *model);

// Where models are seen from. The matrix takes points relative to `centre` to clip space.
typedef struct {
    Renderer *renderer;
    Vec2 centre;
    mat4s matrix;
} Eye;

// Where a point lies on screen, -1 to 1.
Vec2 eye_project(const Eye *eye, Vec3 point);
void model_draw(const Model *model, const Eye *eye, Paint paint);

typedef struct {
    int layer;
    int64_t column, row;
} ChunkKey;

typedef struct {
    ChunkKey key;
    Model model;
    Box bounds;               // of its vertices
    double nearest, furthest; // their z
    uint64_t opaque_cells;    // of terrain: a bit for each unit square that hides the backdrop, row by row
    int idle_for;             // frames since it was asked for
} Chunk;

// Zeroed, it is empty. Adding a chunk may move the others.
typedef ARRAY(Chunk) Chunks;

// NULL if it has to be built.
const Chunk *chunks_find(Chunks *chunks, ChunkKey key);
Chunk *chunks_add(Chunks *chunks, ChunkKey key, const Canvas *canvas);
// The box around it on screen.
Box chunk_on_screen(const Chunk *chunk, const Eye *eye);
// Call once a frame.
void chunks_forget_idle(Chunks *chunks);
void chunks_free(Chunks *chunks);

// The models of one view, nearest first.
typedef struct {
    const Eye *eye;
    Model model;
    double hidden_below; // on screen, -1 to 1: nearer things cover all of it below this height
} Sighting;
typedef ARRAY(Sighting) Sightings;
