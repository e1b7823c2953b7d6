#include "view/hud/hud.h"

#include "ui/ui.h"
#include "view/camera/camera_point.h"

static const Vec2 USUAL_STAGE = {1280, 720};
#define SMALLEST_ZOOM 0.4
#define DIVIDER_WIDTH 7.0

Vec2 hud_project(const SceneShot *shot, Vec2 world) {
    const Box area = ui_from_pixels(shot->viewport);
    const SidecamVec2 screen = sidecam_world_to_screen(shot->view, to_camera(world));
    return (Vec2){mix(area.min.x, area.max.x, (1 + screen.x) / 2),
                  mix(area.min.y, area.max.y, (1 - screen.y) / 2)};
}

Vec2 hud_unproject(const SceneShot *shot, Vec2 place) {
    const Box area = ui_from_pixels(shot->viewport);
    const Vec2 from_centre = vec2_sub(place, box_centre(area)), size = box_size(area);
    const SidecamVec2 world = sidecam_screen_to_world(
        shot->view, (SidecamVec2){2 * from_centre.x / size.x, -2 * from_centre.y / size.y});
    return from_camera(world);
}

double hud_zoom(PixelRect stage) {
    const Vec2 size = box_size(ui_from_pixels(stage));
    return fmax(SMALLEST_ZOOM, fmin(size.x / USUAL_STAGE.x, size.y / USUAL_STAGE.y));
}

double hud_past_split(const SceneShot *shot, Vec2 place) {
    const Vec2 from_centre = vec2_sub(place, box_centre(ui_from_pixels(shot->viewport)));
    const Vec2 from_line =
        vec2_sub((Vec2){from_centre.x, -from_centre.y}, vec2_scale(shot->split_point, 1 / ui_scale()));
    return vec2_dot(from_line, shot->split_normal);
}

bool hud_shows_fighter(const SceneShot *shot, Vec2 position, Box *body) {
    *body = box_empty();
    bool past_split = false;
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 offset = {(corner & 1 ? 0.5 : -0.5) * FIGHTER_WIDTH,
                             (corner & 2 ? 0.5 : -0.5) * FIGHTER_HEIGHT};
        const Vec2 place = hud_project(shot, vec2_add(position, offset));
        *body = box_include(*body, place);
        past_split |= hud_past_split(shot, place) >= 0;
    }
    return past_split && box_overlaps(*body, ui_from_pixels(shot->viewport));
}

// The line grows from nothing as the two views part.
void hud_draw_divider(const SceneShot *shots, int count) {
    if (count != 2 || vec2_length(shots[0].split_normal) == 0)
        return;
    const Box area = ui_from_pixels(shots[0].viewport);
    const Vec2 world = hud_unproject(&shots[0], box_centre(area));
    const double apart = vec2_distance(hud_project(&shots[1], world), box_centre(area));
    const double width = fmin(apart / 8, DIVIDER_WIDTH * hud_zoom(shots[0].viewport));
    const Vec2 shift = vec2_scale(shots[0].split_point, 1 / ui_scale());
    const Vec2 through = vec2_add(box_centre(area), (Vec2){shift.x, -shift.y});
    const Vec2 along =
        vec2_scale((Vec2){shots[0].split_normal.y, shots[0].split_normal.x}, vec2_length(box_size(area)));
    canvas_clip(area);
    canvas_line(vec2_sub(through, along), vec2_add(through, along), color_fade(UI_NIGHT, fmin(1, width)),
                width);
    canvas_unclip();
}
