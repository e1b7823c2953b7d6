// Flat, textured, blended triangles over the picture: all that Dear ImGui needs.
#pragma once

#include "render/renderer.h"

#include <stddef.h>

typedef uint32_t Texture;

// `pixels` holds width x height colours, top row first. Sampling is bilinear.
Texture texture_create(const Color *pixels, int width, int height);
// Replaces `row_count` whole rows of a texture that is `width` wide.
void texture_write_rows(Texture texture, const Color *pixels, int width, int first_row, int row_count);
void texture_destroy(Texture texture);

// Laid out like ImDrawVert, so that ImGui's buffers can be passed as they are.
typedef struct {
    float x, y; // from the top-left corner; times OverlayList.scale they are pixels
    float u, v;
    Color color;
} OverlayVertex;

typedef struct {
    Texture texture;
    PixelRect clip;
    size_t first_index, index_count;
    size_t first_vertex; // added to each index
} OverlayBatch;

typedef struct {
    const OverlayVertex *vertices;
    size_t vertex_count;
    const uint16_t *indices;
    size_t index_count;
    const OverlayBatch *batches;
    size_t batch_count;
    float scale; // pixels per unit of x and y
    // A point that is opaque white in the textures. Triangles that lie wholly on it are drawn with no
    // texture, which is much faster on a software rasteriser.
    float white_u, white_v;
} OverlayList;

void renderer_draw_overlay(Renderer *renderer, const OverlayList *list);
