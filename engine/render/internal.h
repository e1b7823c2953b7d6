// What the renderer's own files share.
#pragma once

#include "render/still.h"

#include <glad/gl.h>

typedef struct {
    GLuint id;
    GLint matrix, keep; // uniforms' locations
} Program;

// Offscreen storage for anti-aliased frames.
typedef struct {
    GLuint framebuffer, color, depth;
    int width, height;
} Multisampled;

struct Renderer {
    Quality quality;
    int width, height;
    Program paints[PAINT_COUNT], fast_solid, overlay;
    Multisampled multisampled;
    Mesh overlay_buffers;
    bool clear_pending;  // put off until something is drawn
    Pass pass;           // the frame's latest; zero before its first
    PixelRect drawn;     // the part of its viewport that is not being skipped
    bool is_second_half; // of a split screen
    const Still *copied; // into the viewport of the last pass that drew one, or NULL
    int guard_band;      // OpenGL's viewport is this many times the pass's
    bool clips;          // the pass cuts triangles within the picture or at its edge
    float keep[4];       // the pass's half-plane, in clip space
};

// Links two of the files in shaders/.
bool program_create(Program *program, const char *vertex_file, const char *fragment_file, Error *error);

// Makes it current, with `matrix` fitted to the pass.
void renderer_use_program(const Renderer *renderer, const Program *program, const float matrix[16]);
void renderer_blend_as_usual(void);
void set_enabled(GLenum feature, bool enabled);

// Makes the mesh's buffers current, creating them on first use. True if they are new.
bool mesh_bind(Mesh *mesh);
// Describes one float or colour field of the current vertex buffer.
void vertex_attribute(GLuint location, GLint count, GLenum type, size_t stride, size_t offset);
// Describes all the fields of an OverlayVertex.
void overlay_describe_vertices(void);

// Sets where drawing goes, and clears nothing.
void renderer_aim(Renderer *renderer, const Pass *pass);
bool renderer_is_covered_by(const Renderer *renderer, PixelRect rect);
// Clears the frame, if that is still to be done.
void renderer_finish_clear(Renderer *renderer);
// Drawing and clearing reach only these pixels.
void renderer_scissor(const Renderer *renderer, PixelRect rect);
