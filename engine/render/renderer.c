#include "render/internal.h"

enum { SAMPLES = 4 };

// The frame stays opaque, or a compositor might show the desktop through it.
void renderer_blend_as_usual(void) {
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

Renderer *renderer_create(GlLoader loader, Quality quality, Error *error) {
    if (gladLoadGL(loader) < GLAD_MAKE_VERSION(3, 3)) {
        fail(error, ERROR_SYSTEM, "OpenGL 3.3 is needed, and the graphics driver does not offer it");
        return NULL;
    }
    Renderer *renderer = memory_new(1, sizeof *renderer);
    renderer_set_quality(renderer, quality);
    if (!program_create(&renderer->paints[PAINT_SOLID], "mesh.vert", "solid.frag", error) ||
        !program_create(&renderer->paints[PAINT_TRANSLUCENT], "mesh.vert", "translucent.frag", error) ||
        !program_create(&renderer->paints[PAINT_SOFT_DISCS], "mesh.vert", "disc.frag", error) ||
        !program_create(&renderer->fast_solid, "mesh.vert", "solid_fast.frag", error) ||
        !program_create(&renderer->overlay, "overlay.vert", "overlay.frag", error)) {
        renderer_destroy(renderer);
        return NULL;
    }
    renderer_blend_as_usual();
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_DITHER);
    glClearColor(0, 0, 0, 1);
    return renderer;
}

static void multisampled_free(Multisampled *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteRenderbuffers(1, &target->color);
    glDeleteRenderbuffers(1, &target->depth);
    *target = (Multisampled){0};
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer)
        return;
    multisampled_free(&renderer->multisampled);
    mesh_free(&renderer->overlay_buffers);
    glUseProgram(0);
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        glDeleteProgram(renderer->paints[paint].id);
    glDeleteProgram(renderer->fast_solid.id);
    glDeleteProgram(renderer->overlay.id);
    free(renderer);
}

void renderer_set_quality(Renderer *renderer, Quality quality) {
    renderer->quality = quality == QUALITY_AUTO ? quality_for_device(renderer_device(renderer)) : quality;
}

Quality renderer_quality(const Renderer *renderer) {
    return renderer->quality;
}

const char *renderer_device(const Renderer *renderer) {
    (void)renderer; // it stands for the current context
    return (const char *)glGetString(GL_RENDERER);
}

static GLuint attach_storage(const Multisampled *target, GLenum attachment, GLenum format) {
    GLint most_samples = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most_samples);
    const GLint samples = most_samples < SAMPLES ? 0 : SAMPLES;
    GLuint storage = 0;
    glGenRenderbuffers(1, &storage);
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, target->width, target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage);
    return storage;
}

// False if the device has no room for it.
static bool multisampled_resize(Multisampled *target, int width, int height) {
    if (target->width == width && target->height == height)
        return true;
    multisampled_free(target);
    *target = (Multisampled){.width = width, .height = height};
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    target->color = attach_storage(target, GL_COLOR_ATTACHMENT0, GL_RGBA8);
    target->depth = attach_storage(target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

void renderer_set_background(Color color) {
    glClearColor((float)color.r / 255, (float)color.g / 255, (float)color.b / 255, 1);
}

void renderer_begin_frame(Renderer *renderer, int width, int height) {
    // A minimised window has no pixels.
    renderer->width = width > 1 ? width : 1;
    renderer->height = height > 1 ? height : 1;
    if (renderer->quality == QUALITY_LOW ||
        !multisampled_resize(&renderer->multisampled, renderer->width, renderer->height))
        multisampled_free(&renderer->multisampled);
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->multisampled.framebuffer);
    renderer->clear_pending = true;
    renderer->pass = (Pass){0};
}

void renderer_finish_clear(Renderer *renderer) {
    if (!renderer->clear_pending)
        return;
    renderer->clear_pending = false;
    glDisable(GL_SCISSOR_TEST);
    glClear(GL_COLOR_BUFFER_BIT);
}

void renderer_end_frame(Renderer *renderer) {
    renderer_finish_clear(renderer);
    if (!renderer->multisampled.framebuffer)
        return;
    const int width = renderer->width, height = renderer->height;
    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

bool renderer_is_covered_by(const Renderer *renderer, PixelRect rect) {
    return rect.x <= 0 && rect.y <= 0 && rect.x + rect.width >= renderer->width &&
           rect.y + rect.height >= renderer->height;
}

void renderer_scissor(const Renderer *renderer, PixelRect rect) {
    // A needless scissor would cost a software rasteriser its fast clear.
    if (renderer_is_covered_by(renderer, rect)) {
        glDisable(GL_SCISSOR_TEST);
        return;
    }
    glEnable(GL_SCISSOR_TEST);
    glScissor(rect.x, renderer->height - rect.y - rect.height, rect.width > 0 ? rect.width : 0,
              rect.height > 0 ? rect.height : 0);
}
