// libsidecam's debug shapes and the trails, drawn over a pane.
#include "lab/parts.h"
#include "view/camera/camera_point.h"

#define LINE_WIDTH 2.0
#define POINT_RADIUS 6.0
#define TRAIL_SECONDS 2.0
#define TRAIL_SPACING 6.0

// Strong colours, which hold against both snow and sky.
static const struct {
    const char *name;
    Color color;
} LAYERS[LAYER_COUNT] = {
    [LAYER_DEAD_ZONE] = {"Dead zone", RGB(0xFF8A1F)},  [LAYER_KEEP_IN_VIEW] = {"Keep in view", RGB(0xF0435F)},
    [LAYER_POINT] = {"Followed point", RGB(0xFF8A1F)}, [LAYER_LEAD] = {"Lead", RGB(0xFF8A1F)},
    [LAYER_TRAILS] = {"Trails", RGB(0x6CC8FF)},        [LAYER_BOUNDS] = {"Bounds", RGB(0xE040C8)},
    [LAYER_REGIONS] = {"Regions", RGB(0x17B978)},      [LAYER_CUES] = {"Cues", RGB(0x9A63FF)},
    [LAYER_RAILS] = {"Rails", RGB(0x2F7BFF)}};

static const Layer LAYER_OF_SHAPE[] = {[SIDECAM_SHAPE_DEAD_ZONE] = LAYER_DEAD_ZONE,
                                       [SIDECAM_SHAPE_KEEP_IN_VIEW] = LAYER_KEEP_IN_VIEW,
                                       [SIDECAM_SHAPE_TARGET] = LAYER_KEEP_IN_VIEW,
                                       [SIDECAM_SHAPE_POINT] = LAYER_POINT,
                                       [SIDECAM_SHAPE_LEAD] = LAYER_LEAD,
                                       [SIDECAM_SHAPE_BOUNDS] = LAYER_BOUNDS,
                                       [SIDECAM_SHAPE_OUTLINE] = LAYER_BOUNDS,
                                       [SIDECAM_SHAPE_REGION] = LAYER_REGIONS,
                                       [SIDECAM_SHAPE_CUE] = LAYER_CUES,
                                       [SIDECAM_SHAPE_RAIL] = LAYER_RAILS};

void overlay_checkboxes(Lab *lab) {
    const double width = ui_column_width(2);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        if (layer % 2)
            ui_same_line();
        bool shown = !lab->hidden[layer];
        ui_scope_begin(LAYERS[layer].name);
        ui_checkbox("##shown", &shown);
        ui_scope_end();
        lab->hidden[layer] = !shown;
        ui_same_line();
        ui_name(color_mix(LAYERS[layer].color, UI_WHITE, 0.3), LAYERS[layer].name, width - UI_ROW_HEIGHT);
    }
}

static Vec2 place_of(const Pane *pane, SidecamVec2 world) {
    return hud_project(&pane->shot, from_camera(world));
}

// Leaves out what is wholly off the picture: a level may have thousands of sides.
static void draw_path(const Pane *pane, SidecamPath path, bool closed, Color color, double width) {
    const Box picture = ui_from_pixels(pane->shot.viewport);
    for (size_t i = closed ? 0 : 1; i < path.count; i++) {
        const Vec2 from = place_of(pane, path.points[(i ? i : path.count) - 1]),
                   to = place_of(pane, path.points[i]);
        if (box_overlaps(box_between(from, to), picture))
            canvas_line(from, to, color, width);
    }
}

static Box box_on_screen(const Pane *pane, SidecamBox box) {
    const Vec2 corner = place_of(pane, box.min);
    return box_between(corner, place_of(pane, box.max));
}

static void draw_shape(const Lab *lab, const Pane *pane, SidecamShape shape) {
    const Layer layer = LAYER_OF_SHAPE[shape.kind];
    const bool strong = shape.active || layer == LAYER_DEAD_ZONE || layer == LAYER_POINT;
    const Color color = color_fade(LAYERS[layer].color, strong ? 1 : 0.6);
    const double width = strong && layer != LAYER_KEEP_IN_VIEW ? LINE_WIDTH : 1;
    const SidecamBox box = shape.box;
    const Vec2 first = place_of(pane, box.min), second = place_of(pane, box.max);
    const SidecamVec2 corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    const bool in_sight = box_overlaps(box_on_screen(pane, box), ui_from_pixels(pane->shot.viewport));
    switch (shape.kind) {
    case SIDECAM_SHAPE_POINT:
        canvas_circle(first, POINT_RADIUS, UI_NIGHT, 2 * LINE_WIDTH + 1);
        canvas_circle(first, POINT_RADIUS, color, LINE_WIDTH + 0.5);
        break;
    case SIDECAM_SHAPE_LEAD:
        canvas_line(first, second, color, LINE_WIDTH);
        break;
    case SIDECAM_SHAPE_CUE:
        if (in_sight)
            canvas_circle(vec2_mix(first, second, 0.5), vec2_distance(first, second) / sqrt(8), color, width);
        break;
    case SIDECAM_SHAPE_OUTLINE:
    case SIDECAM_SHAPE_RAIL:
        draw_path(pane, shape.path, shape.kind == SIDECAM_SHAPE_OUTLINE, color, 1.5 * width);
        break;
    default:
        draw_path(pane, (SidecamPath){corners, COUNT_OF(corners)}, true, color, width);
        if (lab->open && !lab->comparing && !lab->pulled_back && in_sight &&
            shape.kind != SIDECAM_SHAPE_TARGET)
            canvas_tag(vec2_add(box_on_screen(pane, box).min, (Vec2){3, 3}),
                       (UiText){.size = SMALL_TEXT, .color = color_mix(LAYERS[layer].color, UI_WHITE, 0.4)},
                       layer == LAYER_REGIONS ? "Region" : LAYERS[layer].name);
    }
}

static void stroke_trail(const Vec2 *points, int count, Color color) {
    canvas_path(points, count, false, color_fade(UI_NIGHT, 0.5), 2 * LINE_WIDTH);
    canvas_path(points, count, false, color, LINE_WIDTH);
}

static void draw_trail(const Pane *pane, const Lane *lane, bool of_target) {
    const Color color = of_target ? TARGET_COLOR : side_color(pane->side);
    const Vec2 head = of_target ? vec2_add(lane->now.target, pane->target_shift)
                                : vec2_add(lane->now.camera, pane->camera_shift);
    Vec2 points[LANE_MOST_SAMPLES] = {hud_project(&pane->shot, head)};
    int count = 1;
    const Sample *sample = lane_sample(lane, 0, TRAIL_SECONDS);
    for (size_t age = 1; sample && !sample->cut && (sample = lane_sample(lane, age, TRAIL_SECONDS)); age++) {
        const Vec2 place = hud_project(&pane->shot, of_target ? sample->target : sample->camera);
        if (vec2_distance(place, points[count - 1]) >= TRAIL_SPACING)
            points[count++] = place;
    }
    stroke_trail(points, count, color);
    if (!of_target) {
        canvas_fill_circle(points[0], 2 * LINE_WIDTH + 1, UI_NIGHT);
        canvas_fill_circle(points[0], 2 * LINE_WIDTH - 0.5, color);
    }
}

// Between a replay's rows, what belongs to the camera or the target glides with it.
static SidecamShape at_playhead(const Pane *pane, SidecamShape shape) {
    const bool of_camera = shape.kind == SIDECAM_SHAPE_DEAD_ZONE || shape.kind == SIDECAM_SHAPE_KEEP_IN_VIEW;
    const bool of_target = shape.kind == SIDECAM_SHAPE_TARGET || shape.kind == SIDECAM_SHAPE_POINT ||
                           shape.kind == SIDECAM_SHAPE_LEAD;
    const Vec2 shift = of_camera ? pane->camera_shift : of_target ? pane->target_shift : (Vec2){0, 0};
    const SidecamBox box = shape.box;
    shape.box =
        (SidecamBox){{box.min.x + shift.x, box.min.y + shift.y}, {box.max.x + shift.x, box.max.y + shift.y}};
    return shape;
}

static bool is_shown(const Lab *lab, Layer layer) {
    return lab->open ? !lab->hidden[layer]
                     : layer == LAYER_DEAD_ZONE || layer == LAYER_POINT || layer == LAYER_LEAD;
}

void overlay_draw_trail(const Lab *lab, const Pane *pane) {
    if (is_shown(lab, LAYER_TRAILS))
        draw_trail(pane, lab_lane(lab, pane->side), false);
}

void overlay_draw(Lab *lab, const Pane *pane) {
    const Lane *lane = lab_lane(lab, pane->side);
    const bool in_level = lab->open && (lab->mode != MODE_REPLAY || lab->playback.take.in_level);
    const SidecamLevel *level = in_level ? lab->level : NULL;
    ARRAY_RESERVE(lab->shapes, sidecam_debug_shapes(&lane->replay.camera, level, NULL, 0));
    lab->shapes.count =
        sidecam_debug_shapes(&lane->replay.camera, level, lab->shapes.items, lab->shapes.capacity);

    if (is_shown(lab, LAYER_TRAILS))
        draw_trail(pane, lane, true);
    overlay_draw_trail(lab, pane);
    for (size_t i = 0; i < lab->shapes.count; i++) {
        const SidecamShape shape = at_playhead(pane, lab->shapes.items[i]);
        if (!is_shown(lab, LAYER_OF_SHAPE[shape.kind]))
            continue;
        draw_shape(lab, pane, shape);
        if (lab->open && shape.kind == SIDECAM_SHAPE_DEAD_ZONE)
            zone_grips(lab, pane, box_on_screen(pane, shape.box), LAYERS[LAYER_DEAD_ZONE].color);
    }
}
