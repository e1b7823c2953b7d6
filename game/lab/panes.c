// The stage's pictures: where each goes, and what is written around them.
#include "lab/parts.h"
#include "lab/setting.h"
#include "view/camera/camera_point.h"

#define DIVIDER 4.0
#define CAPTION_HEIGHT 26.0
#define LINE_HEIGHT 22.0
#define PULL_BACK 2.4
#define GHOST_ROOM 1.35 // how much more than A's view is shown, so that B's frame has somewhere to go
// The observer trails the camera, so that it is the frustum that is seen to move.
#define OBSERVER_SECONDS 1.5
#define OBSERVER_SLACK 0.45 // of the camera's view
#define GRID_LINES_ACROSS 12.0

static Box fit(Box cell, double aspect) {
    const Vec2 room = box_size(cell);
    const double height = fmin(room.y, room.x / aspect);
    return box_around(box_centre(cell), (Vec2){fmax(1, height * aspect / 2), fmax(1, height / 2)});
}

static SidecamView widen(SidecamView view, double factor) {
    view.width *= factor;
    view.height *= factor;
    view.distance *= factor;
    view.zoom /= factor;
    return view;
}

static SidecamView pull_back(SidecamView view, Vec2 *observer, double dt) {
    const Vec2 centre = {view.centre.x, view.centre.y};
    const Box slack = box_around(centre, vec2_scale((Vec2){view.width, view.height}, OBSERVER_SLACK));
    const Vec2 goal = {centre.x - 0.2 * view.width, centre.y + 0.25 * view.height};
    *observer = vec2_mix(*observer, goal, 1 - exp(-dt / OBSERVER_SECONDS));
    *observer =
        (Vec2){clamp(observer->x, slack.min.x, slack.max.x), clamp(observer->y, slack.min.y, slack.max.y)};
    view.centre = to_camera(*observer);
    view.roll = 0;
    return widen(view, PULL_BACK);
}

void panes_place(Lab *lab) {
    const bool replaying = lab->mode == MODE_REPLAY, halves = lab->comparing && lab->side_by_side;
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
        if (lab_shows_ghost(lab))
            pane->view = side == SIDE_B ? lab->panes[SIDE_A].view
                                        : widen(pane->view, lab->pulled_back ? 1 : GHOST_ROOM);

        if (halves)
            *(side == SIDE_A ? &pane->cell.max.x : &pane->cell.min.x) = box_centre(lab->stage).x;
        const Box room = halves ? box_grow(pane->cell, -DIVIDER / 2) : pane->cell;
        Box picture = replaying || halves || lab->trials.aspect > 0
                          ? fit(room, pane->view.width / pane->view.height)
                          : room;
        const double rise = halves ? fmax(0, picture.min.y - room.min.y - CAPTION_HEIGHT) / 2 : 0;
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

static void draw_name(const Lab *lab, int side, Vec2 place, double across) {
    char text[128];
    snprintf(text, sizeof text, "%c  ·  %.60s%s", 'A' + side, path_leaf(lab->drafts[side].source),
             lab->side == side ? "  ·  being edited" : "");
    canvas_tag(place, (UiText){.size = UI_TEXT_SIZE, .color = side_color(side), .anchor = {across, 0}}, text);
}

// Lists each setting in which the sides differ, downward from `place`.
static void draw_differences(const Lab *lab, int side, Vec2 place, double across, double bottom) {
    const SidecamSettings *own = lab->drafts[side].settings, *other = lab->drafts[!side].settings;
    const double *foresight = lab->playback.foresight;
    const bool foresight_differs = lab->mode == MODE_REPLAY && foresight[SIDE_A] != foresight[SIDE_B];
    const UiText style = {.size = SMALL_TEXT, .color = UI_WHITE, .anchor = {across, 0}};
    char text[3 * sizeof(Words)];
    if (foresight_differs) {
        snprintf(text, sizeof text, "Foresight: %g s", foresight[side]);
        canvas_tag(place, style, text);
        place.y += LINE_HEIGHT;
    }
    for (size_t i = 0; i < sidecam_setting_count() && place.y < bottom; i++) {
        const SidecamSettingInfo *info = sidecam_setting_at(i);
        const double value = sidecam_setting_get(own, info);
        if (value == sidecam_setting_get(other, info))
            continue;
        snprintf(text, sizeof text, "%s: %s", setting_title(info).text, setting_show(info, value).text);
        canvas_tag(place, style, text);
        place.y += LINE_HEIGHT;
    }
    if (lab->side == side && !foresight_differs && settings_equal(own, other))
        canvas_tag(place, style, "The same so far: change a setting, or pick a profile");
}

// Side by side, the name is above the picture and the differences below. Over a ghost they share a corner.
static void draw_caption(Lab *lab, const Pane *pane, Box picture) {
    const int side = pane->side;
    if (lab_shows_ghost(lab)) {
        const Vec2 corner = {side == SIDE_A ? picture.min.x + UI_SPACING : picture.max.x - UI_SPACING,
                             picture.min.y + UI_SPACING};
        draw_name(lab, side, corner, side);
        draw_differences(lab, side, (Vec2){corner.x, corner.y + CAPTION_HEIGHT}, side, box_centre(picture).y);
        return;
    }
    const double middle = box_centre(picture).x;
    draw_name(lab, side, (Vec2){middle, fmax(picture.min.y - CAPTION_HEIGHT, pane->cell.min.y)}, 0.5);
    draw_differences(lab, side, (Vec2){middle, picture.max.y + UI_PADDING}, 0.5, pane->cell.max.y);
    if (lab->side == side)
        canvas_box(box_grow(picture, 1), side_color(side), 0, 2);
    if (ui_grip(side == SIDE_A ? "side A" : "side B",
                (Box){pane->cell.min, {pane->cell.max.x, picture.min.y}})
            .held)
        lab->side = side;
}

// In a shared picture, only the side being edited has its whole overlay.
static void draw_pane(Lab *lab, const Pane *pane, Box picture) {
    const bool shared = lab_shows_ghost(lab), first = !shared || pane->side == SIDE_A;
    if (first && lab->mode == MODE_REPLAY && !lab->playback.take.in_level)
        draw_grid(pane, picture, lab_lane(lab, pane->side)->now.has_target);
    if (first && shared)
        ghost_draw(lab);
    if (shared && pane->side != lab->side)
        overlay_draw_trail(lab, pane);
    else
        overlay_draw(lab, pane);
    if (lab->pulled_back)
        frustum_draw(pane);
}

void panes_draw(Lab *lab) {
    for (int side = 0; side < lab_side_count(lab); side++) {
        const Box picture = ui_from_pixels(lab->panes[side].shot.viewport);
        canvas_clip(picture);
        draw_pane(lab, &lab->panes[side], picture);
        canvas_unclip();
    }
    for (int side = 0; side < SIDE_COUNT && lab->comparing; side++) {
        canvas_clip(lab->panes[side].cell);
        draw_caption(lab, &lab->panes[side], ui_from_pixels(lab->panes[side].shot.viewport));
        canvas_unclip();
    }
}
