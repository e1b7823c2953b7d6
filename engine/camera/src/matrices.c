// The lens as matrices. This is the only file that needs cglm.
#include "frame.h"

#include <cglm/cglm.h>
#include <string.h>

// The near plane, as a part of the eye's distance.
static const double NEAR_PART = 0.05;

SidecamMatrices sidecam_matrices_for(const SidecamView *view, SidecamVec2 origin,
                                     SidecamClipSpace clip_space) {
    const SidecamVec2 eye = sub(view->centre, origin);
    mat4 to_eye, projection, both;
    glm_scale_make(to_eye, (vec3){1, (float)up_sign(view->y_down), 1});
    glm_rotate_z(to_eye, glm_rad((float)-view->roll), to_eye);
    glm_translate(to_eye, (vec3){(float)-eye.x, (float)-eye.y, (float)-view->distance});

    const float right = (float)(view->width / 2), top = (float)(view->height / 2), part = (float)NEAR_PART;
    const float near_z = (float)(view->distance * NEAR_PART), far_z = (float)(view->distance + view->depth);
    if (view->projection == SIDECAM_PERSPECTIVE)
        glm_frustum(-right * part, right * part, -top * part, top * part, near_z, far_z, projection);
    else
        glm_ortho(-right, right, -top, top, near_z, far_z, projection);
    if (clip_space != SIDECAM_CLIP_OPENGL) {
        mat4 to_clip;
        glm_translate_make(to_clip, (vec3){0, 0, 0.5f});
        glm_scale(to_clip, (vec3){1, clip_space == SIDECAM_CLIP_VULKAN ? -1 : 1, 0.5f});
        glm_mat4_mul(to_clip, projection, projection);
    }
    glm_mat4_mul(projection, to_eye, both);

    SidecamMatrices matrices;
    memcpy(matrices.view, to_eye, sizeof matrices.view);
    memcpy(matrices.projection, projection, sizeof matrices.projection);
    memcpy(matrices.view_projection, both, sizeof matrices.view_projection);
    return matrices;
}

SidecamMatrices sidecam_matrices(const SidecamView *view, SidecamVec2 origin) {
    return sidecam_matrices_for(view, origin, SIDECAM_CLIP_OPENGL);
}
