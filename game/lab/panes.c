// The stage's pictures: where each goes, and what is written around them.
#include "lab/parts.h"
#include "lab/setting.h"
#include "view/camera/camera_point.h"

#define DIVIDER 4.0
#define CAPTION_HEIGHT 26.0
#define LINE_HEIGHT 19.0
#define PULL_BACK 2.4
// The observer trails the camera, so that it is the frustum that is seen to move.
#define OBSERVER_SECONDS 1.5
#define OBSERVER_SLACK 0.45 // of the camera's view
#define GRID_LINES_ACROSS 12.0

static Box fit(Box cell, double aspect) {
    const Vec2 room = box_size(cell);
    const double height = fmin(room.y, room.x / aspect);
    return box_around(box_centre(cell), (Vec2){fmax(1, height * aspect / 2), fmax(1, height / 2)});
}

static SidecamView pull_back(SidecamView view, Vec2 *observer, double dt) {
    const Vec2 centre = {view.centre.x, view.centre.y};
    const Box slack = box_around(centre, vec2_scale((Vec2){view.width, view.height}, OBSERVER_SLACK));
    const Vec2 goal = {centre.x - 0.2 * view.width, centre.y + 0.25 * view.height};
    *observer = vec2_mix(*observer, goal, 1 - exp(-dt / OBSERVER_SECONDS));
    *observer =
        (Vec2){clamp(observer->x, slack.min.x, slack.max.x), clamp(observer->y, slack.min.y, slack.max.y)};
    view.centre = to_camera(*observer);
    view.width *= PULL_BACK;
    view.height *= PULL_BACK;
    view.distance *= PULL_BACK;
    view.zoom /= PULL_BACK;
    view.roll = 0;
    return view;
}

void panes_place(Lab *lab) {
    const bool replaying = lab->mode == MODE_REPLAY;
    for (int side = 0; side < lab_side_count(lab); side++) {
        Pane *pane = &lab->panes[side];
        *pane = (Pane){.side = side, .cell = lab->stage, .camera_view = lab->live[side].replay.camera.view};
        if (replaying) {
            const Sample row = lab->playback.shown[side].now;
            pane->camera_view = playback_view(&lab->playback, side, &pane->target);
            pane->camera_shift = vec2_sub(from_camera(pane->camera_view.centre), row.camera);
            pane->target_shift = vec2_sub(pane->target, row.target);
        }
        pane->view = pane->camera_view;
        if (lab->pulled_back)
            pane->view = pull_back(pane->view, &lab->observers[side], lab->dt);
        else
            lab->observers[side] = from_camera(pane->view.centre);

        if (lab->comparing)
            *(side == SIDE_A ? &pane->cell.max.x : &pane->cell.min.x) = box_centre(lab->stage).x;
        const Box room = lab->comparing ? box_grow(pane->cell, -DIVIDER / 2) : pane->cell;
        Box picture = replaying || lab->comparing ? fit(room, pane->view.width / pane->view.height) : room;
        const double rise = lab->comparing ? fmax(0, picture.min.y - room.min.y - CAPTION_HEIGHT) / 2 : 0;
        picture.min.y -= rise;
        picture.max.y -= rise;
        pane->shot = (SceneShot){.view = &pane->view,
                                 .viewport = ui_to_pixels(picture),
                                 .stand_in = replaying ? &pane->target : NULL};
    }
}

// Another game's trace has no level here, so a grid shows the motion.
static void draw_grid(const Pane *pane, Box picture, bool has_target) {
    canvas_box(picture, UI_MUTED, 0, 1);
    const SidecamBox seen = sidecam_visible(&pane->view, 0);
    const double pitch = exp2(round(log2(fmax(pane->view.width, pane->view.height) / GRID_LINES_ACROSS)));
    const Color color = UI_SLATE;
    for (int i = 0; i < 3 * GRID_LINES_ACROSS; i++) {
        const double x = (ceil(seen.min.x / pitch) + i) * pitch, y = (ceil(seen.min.y / pitch) + i) * pitch;
        if (x <= seen.max.x)
            canvas_line(hud_project(&pane->shot, (Vec2){x, seen.min.y}),
                        hud_project(&pane->shot, (Vec2){x, seen.max.y}), color, 1);
        if (y <= seen.max.y)
            canvas_line(hud_project(&pane->shot, (Vec2){seen.min.x, y}),
                        hud_project(&pane->shot, (Vec2){seen.max.x, y}), color, 1);
    }
    const double size = box_size(picture).y / 40 * pane->camera_view.height / pane->view.height;
    if (has_target)
        canvas_fill_box(box_around(hud_project(&pane->shot, pane->target), (Vec2){size, 2 * size}), UI_WHITE,
                        size);
}

// The side's name above its picture, and below it each setting in which the sides differ.
static void draw_caption(Lab *lab, const Pane *pane, Box picture) {
    const Draft *draft = &lab->drafts[pane->side];
    const bool edited = lab->side == pane->side;
    char text[3 * sizeof(Words)];
    snprintf(text, sizeof text, "%c  ·  %.60s%s", 'A' + pane->side, path_leaf(draft->source),
             edited ? "  ·  being edited" : "");
    const Box caption = {{pane->cell.min.x, pane->cell.min.y}, {pane->cell.max.x, picture.min.y}};
    canvas_text((Vec2){box_centre(picture).x, fmax(picture.min.y - CAPTION_HEIGHT, pane->cell.min.y)},
                (UiText){.size = 20, .color = side_color(pane->side), .anchor = {0.5, 0}, .shadowed = true},
                text);
    if (edited)
        canvas_box(box_grow(picture, 1), side_color(pane->side), 0, 2);
    if (ui_grip(pane->side == SIDE_A ? "side A" : "side B", caption).held)
        lab->side = pane->side;

    Vec2 place = {box_centre(picture).x, picture.max.y + UI_PADDING};
    const UiText style = {.size = UI_TEXT_SIZE, .color = UI_MUTED, .anchor = {0.5, 0}};
    for (size_t i = 0; i < sidecam_setting_count() && place.y < pane->cell.max.y; i++) {
        const SidecamSettingInfo *info = sidecam_setting_at(i);
        const double value = sidecam_setting_get(draft->settings, info);
        if (value == sidecam_setting_get(lab->drafts[!pane->side].settings, info))
            continue;
        snprintf(text, sizeof text, "%s: %s", setting_title(info).text, setting_show(info, value).text);
        canvas_text(place, style, text);
        place.y += LINE_HEIGHT;
    }
    if (edited && settings_equal(draft->settings, lab->drafts[!pane->side].settings))
        canvas_text(place, style, "The same so far: change a setting, or pick a profile");
}

void panes_draw(Lab *lab) {
    for (int side = 0; side < lab_side_count(lab); side++) {
        const Pane *pane = &lab->panes[side];
        const Box picture = ui_from_pixels(pane->shot.viewport);
        canvas_clip(picture);
        if (lab->mode == MODE_REPLAY && !lab->playback.take.in_level)
            draw_grid(pane, picture, lab_lane(lab, side)->now.has_target);
        overlay_draw(lab, pane);
        if (lab->pulled_back)
            frustum_draw(pane);
        canvas_unclip();

        canvas_clip(pane->cell);
        if (lab->comparing)
            draw_caption(lab, pane, picture);
        canvas_unclip();
    }
}
