// A and B in one picture: each view is a frame, and what A does not see is dimmed.
#include "lab/parts.h"

static void frame_corners(const Pane *pane, Vec2 corners[4]) {
    static const SidecamVec2 SCREEN[] = {{-1, 1}, {1, 1}, {1, -1}, {-1, -1}};
    for (int i = 0; i < 4; i++) {
        const SidecamVec2 world = sidecam_screen_to_world(&pane->camera_view, SCREEN[i]);
        corners[i] = hud_project(&pane->shot, (Vec2){world.x, world.y});
    }
}

// Four strips, because a software renderer pays for each pixel that it blends.
static void dim_around(Box inner, Box picture) {
    const Box strips[] = {{picture.min, {picture.max.x, inner.min.y}},
                          {{picture.min.x, inner.max.y}, picture.max},
                          {{picture.min.x, inner.min.y}, {inner.min.x, inner.max.y}},
                          {{inner.max.x, inner.min.y}, {picture.max.x, inner.max.y}}};
    for (size_t i = 0; i < COUNT_OF(strips); i++)
        canvas_fill_box(strips[i], color_fade(UI_NIGHT, 0.45), 0);
}

void ghost_draw(const Lab *lab) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Pane *pane = &lab->panes[side];
        Vec2 corners[4];
        frame_corners(pane, corners);
        if (side == SIDE_A)
            dim_around(box_union(box_between(corners[0], corners[2]), box_between(corners[1], corners[3])),
                       ui_from_pixels(pane->shot.viewport));
        canvas_path(corners, 4, true, color_fade(UI_NIGHT, 0.6), 5);
        canvas_path(corners, 4, true, side_color(side), 2.5);
        // At opposite corners, so that both can be read while the frames coincide.
        const double inward = side == SIDE_A ? UI_SPACING : -UI_SPACING;
        canvas_tag(vec2_add(corners[side == SIDE_A ? 3 : 2], (Vec2){inward, -UI_SPACING}),
                   (UiText){.size = 20, .color = side_color(side), .anchor = {side, 1}},
                   side == SIDE_A ? "A" : "B");
    }
}
