#include "render/still.h"

#include "render/internal.h"

#include <string.h>

void still_free(Still *still) {
    glDeleteFramebuffers(1, &still->framebuffer);
    glDeleteTextures(1, &still->texture);
    *still = (Still){0};
}

static bool is_same(const StillView *a, const StillView *b) {
    bool same = a->width == b->width && a->height == b->height;
    for (size_t i = 0; i < COUNT_OF(a->matrix); i++)
        same &= a->matrix[i] == b->matrix[i];
    return same;
}

// Mesa copies plain memory only between pictures of one layout. A window's is BGRA, with the top row first.
static void keep(Renderer *renderer, Still *still, const Mesh *mesh, StillView view) {
    still_free(still);
    still->kept = view;
    glGenTextures(1, &still->texture);
    glBindTexture(GL_TEXTURE_2D, still->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, view.width, view.height, 0, GL_BGRA, GL_UNSIGNED_BYTE, NULL);
    glGenFramebuffers(1, &still->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, still->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, still->texture, 0);

    const Pass pass = renderer->pass;
    renderer_aim(renderer, &(Pass){.viewport = {0, renderer->height - view.height, view.width, view.height}});
    glDisable(GL_SCISSOR_TEST);
    for (int column = 0; column < 4; column++)
        view.matrix[4 * column + 1] *= -1;
    renderer_draw(renderer, mesh, view.matrix, PAINT_TRANSLUCENT);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    renderer_aim(renderer, &pass);
}

static void copy(const Renderer *renderer, const Still *still) {
    // The other half of a split screen may need what this one skips.
    const PixelRect area =
        vec2_length(renderer->pass.keep_normal) > 0 ? renderer->pass.viewport : renderer->drawn;
    const int top = renderer->height - area.y;
    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, still->framebuffer);
    glBlitFramebuffer(0, 0, area.width, area.height, area.x, top, area.x + area.width, top - area.height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    renderer_scissor(renderer, renderer->drawn);
}

void renderer_draw_still(Renderer *renderer, Still *still, const Mesh *mesh, const float matrix[16]) {
    StillView view = {.width = renderer->pass.viewport.width, .height = renderer->pass.viewport.height};
    memcpy(view.matrix, matrix, sizeof view.matrix);
    // A copy fills the whole viewport, and cannot go into a multisampled frame.
    const bool may_copy = !renderer->is_second_half && !renderer->multisampled.framebuffer;
    // While the view keeps changing, keeping it would be wasted work.
    if (may_copy && !is_same(&view, &still->kept) &&
        (!still->framebuffer || is_same(&view, &still->last_asked)))
        keep(renderer, still, mesh, view);
    still->last_asked = view;

    const bool is_kept = is_same(&view, &still->kept);
    if (is_kept && may_copy)
        copy(renderer, still);
    else if (!(is_kept && renderer->is_second_half && renderer->copied == still))
        renderer_draw(renderer, mesh, matrix, PAINT_TRANSLUCENT);
    renderer->copied = is_kept && may_copy ? still : NULL;
}
