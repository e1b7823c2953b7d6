#include "render/internal.h"

// Pixels kept past the line, so that rounding leaves no gap between two passes that meet there.
#define SEAM_OVERLAP 0.25

void set_enabled(GLenum feature, bool enabled) {
    if (enabled)
        glEnable(feature);
    else
        glDisable(feature);
}

// Cutting triangles at the viewport's edge is slow in software. So the viewport is made three times too
// large, where that is allowed, and the picture is trimmed by the scissor instead. With multisampling,
// llvmpipe's scissor leaks.
static void set_viewport(Renderer *renderer, PixelRect area) {
    GLint largest[2] = {0};
    glGetIntegerv(GL_MAX_VIEWPORT_DIMS, largest);
    const int margin =
        !renderer->multisampled.framebuffer && 3 * area.width <= largest[0] && 3 * area.height <= largest[1];
    const int size = renderer->guard_band = 1 + 2 * margin;
    glViewport(area.x - margin * area.width, renderer->height - area.y - (1 + margin) * area.height,
               size * area.width, size * area.height);
}

void renderer_aim(Renderer *renderer, const Pass *pass) {
    const PixelRect area = pass->viewport;
    renderer->pass = *pass;
    set_viewport(renderer, area);
    renderer_scissor(renderer, area);

    // Triangles are cut at the line, so the hidden side costs no pixels.
    const Vec2 normal = vec2_unit(pass->keep_normal);
    set_enabled(GL_CLIP_DISTANCE0, vec2_length(normal) > 0);
    renderer->clips = renderer->guard_band == 1 || vec2_length(normal) > 0;
    renderer->keep[0] = (float)(normal.x * renderer->guard_band * area.width / 2);
    renderer->keep[1] = (float)(normal.y * renderer->guard_band * area.height / 2);
    renderer->keep[3] = (float)(SEAM_OVERLAP - vec2_dot(normal, pass->keep_point));
}

void renderer_begin_pass(Renderer *renderer, const Pass *pass) {
    if (pass->fills && renderer_is_covered_by(renderer, pass->viewport))
        renderer->clear_pending = false;
    renderer_finish_clear(renderer);
    renderer->is_second_half = vec2_dot(pass->keep_normal, renderer->pass.keep_normal) < 0;
    renderer_aim(renderer, pass);
    renderer->drawn = pass->viewport;
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
}

void renderer_skip_below(Renderer *renderer, double height) {
    PixelRect area = renderer->pass.viewport;
    area.height = (int)ceil(area.height * clamp((1 - height) / 2, 0, 1));
    renderer->drawn = area;
    renderer_scissor(renderer, area);
}

void renderer_use_program(const Renderer *renderer, const Program *program, const float matrix[16]) {
    float shrunk[16];
    for (int i = 0; i < 16; i++)
        shrunk[i] = i % 4 < 2 ? matrix[i] / (float)renderer->guard_band : matrix[i];
    glUseProgram(program->id);
    glUniformMatrix4fv(program->matrix, 1, GL_FALSE, shrunk);
    glUniform4fv(program->keep, 1, renderer->keep);
}

void renderer_draw(Renderer *renderer, const Mesh *mesh, const float matrix[16], Paint paint) {
    if (mesh->index_count == 0)
        return;
    const bool solid = paint == PAINT_SOLID;
    set_enabled(GL_CULL_FACE, solid);
    set_enabled(GL_BLEND, !solid);
    glDepthMask(solid);
    const Program *program = solid && !renderer->clips ? &renderer->fast_solid : &renderer->paints[paint];
    renderer_use_program(renderer, program, matrix);
    glBindVertexArray(mesh->layout);
    glDrawElements(GL_TRIANGLES, mesh->index_count, GL_UNSIGNED_INT, NULL);
}

void renderer_flush(Renderer *renderer) {
    (void)renderer; // it stands for the current context
    glFlush();
}
