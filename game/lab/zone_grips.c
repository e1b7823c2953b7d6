// The grips by which the dead zone's edges are dragged.
#include "lab/parts.h"
#include "lab/setting.h"
#include "view/camera/camera_point.h"

#define REACH 9.0
static const Vec2 HALF_KNOB = {3.5, 11.5}; // of an upright edge

typedef struct {
    const char *setting;
    Vec2 outward; // in the window, y down
} ZoneEdge;

// How far out from the view's centre a place in the window lies, in the camera's units.
static double distance_out(const Pane *pane, ZoneEdge edge, Vec2 place) {
    const SidecamView *view = &pane->camera_view;
    const Vec2 world = hud_unproject(&pane->shot, place);
    const SidecamVec2 screen = sidecam_world_to_screen(view, to_camera(world));
    return vec2_dot((Vec2){screen.x * view->width, -screen.y * view->height}, edge.outward) * view->zoom / 2;
}

static void drag(Lab *lab, const Pane *pane, ZoneEdge edge, UiGrip grip) {
    Draft *draft = &lab->drafts[pane->side];
    const SidecamSettingInfo *info = sidecam_setting_find(edge.setting);
    const SidecamView *view = &pane->camera_view;
    const double unit =
        draft->settings->view.height / lab_lane(lab, pane->side)->replay.camera.settings.view.height;
    const double most = unit * (edge.outward.x != 0 ? view->width : view->height) * view->zoom / 2;
    const double reached = unit * distance_out(pane, edge, grip.mouse);
    // Near a bound the zone is not centred on the view, so the value moves with the mouse, not to it.
    if (grip.grabbed)
        lab->grip_offset = fmin(sidecam_setting_get(draft->settings, info), most) - reached;
    else
        draft_set(draft, info,
                  round_for_span(clamp(reached + lab->grip_offset, 0, most), draft->settings->view.height));
    lab->side = pane->side;
    lab->explained = info;
    lab->dragging = true;
}

static void offer_edge(Lab *lab, const Pane *pane, Box zone, ZoneEdge edge, Color color) {
    const bool upright = edge.outward.x != 0;
    const Vec2 half = vec2_scale(box_size(zone), 0.5);
    const Vec2 middle = vec2_add(box_centre(zone), (Vec2){edge.outward.x * half.x, edge.outward.y * half.y});
    // The grip lies mostly outside, so that the edges of a zone of no size can be told apart.
    const Box reach =
        box_around(vec2_add(middle, vec2_scale(edge.outward, REACH / 3)),
                   upright ? (Vec2){REACH, fmax(half.y, REACH / 3)} : (Vec2){fmax(half.x, REACH / 3), REACH});
    char name[48];
    snprintf(name, sizeof name, "%d %s", pane->side, edge.setting);
    const UiGrip grip = ui_grip(name, reach);
    if (grip.held)
        drag(lab, pane, edge, grip);

    const Box knob = box_around(middle, upright ? HALF_KNOB : (Vec2){HALF_KNOB.y, HALF_KNOB.x});
    canvas_fill_box(knob, grip.hovered || grip.held ? UI_WHITE : color, HALF_KNOB.x);
    canvas_box(knob, UI_NIGHT, HALF_KNOB.x, 1);
    const SidecamSettingInfo *info = sidecam_setting_find(edge.setting);
    if (grip.hovered || grip.held)
        canvas_tag((Vec2){middle.x, knob.min.y - 2},
                   (UiText){.size = UI_TEXT_SIZE, .color = UI_WHITE, .anchor = {0.5, 1}},
                   setting_show(info, sidecam_setting_get(lab->drafts[pane->side].settings, info)).text);
}

void zone_grips(Lab *lab, const Pane *pane, Box zone, Color color) {
    static const ZoneEdge edges[] = {{"dead_zone.left", {-1, 0}},
                                     {"dead_zone.right", {1, 0}},
                                     {"dead_zone.up", {0, -1}},
                                     {"dead_zone.down", {0, 1}}};
    // A zone larger than the view keeps its grips within reach.
    const Box picture = box_grow(ui_from_pixels(pane->shot.viewport), -REACH / 2);
    zone = (Box){{fmax(zone.min.x, picture.min.x), fmax(zone.min.y, picture.min.y)},
                 {fmin(zone.max.x, picture.max.x), fmin(zone.max.y, picture.max.y)}};
    for (size_t i = 0; i < COUNT_OF(edges); i++)
        offer_edge(lab, pane, zone, edges[i], color);
}
