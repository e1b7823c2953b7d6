// A picture that lies behind all else and seldom changes, such as the sky. It is drawn once and then copied,
// which a software rasteriser does ten times as fast.
#pragma once

#include "render/pass.h"

typedef struct {
    float matrix[16];
    int width, height;
} StillView;

// Zeroed, it is empty. Free it when its mesh changes.
typedef struct {
    uint32_t framebuffer, texture;
    StillView kept, last_asked;
} Still;

// Call first in a pass. The mesh must cover the viewport; its triangles are blended in their order.
void renderer_draw_still(Renderer *renderer, Still *still, const Mesh *mesh, const float matrix[16]);
void still_free(Still *still);
