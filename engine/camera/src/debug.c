// Describes the camera's state as shapes, for an overlay.
#include "frame.h"

// Where an open side of the bounds is drawn, in views from the centre.
static const double OPEN_SIDE = 100;

typedef struct {
    SidecamShape *shapes;
    size_t capacity, count;
} ShapeList;

static void add_shape(ShapeList *list, SidecamShape shape) {
    if (list->count < list->capacity)
        list->shapes[list->count] = shape;
    list->count++;
}

static void add_box(ShapeList *list, SidecamShapeKind kind, bool active, SidecamBox box) {
    add_shape(list, (SidecamShape){.kind = kind, .active = active, .box = box});
}

static void add_path(ShapeList *list, SidecamShapeKind kind, bool active, SidecamPath path) {
    if (path.count > 0)
        add_shape(list, (SidecamShape){.kind = kind, .active = active, .path = path});
}

static void add_bounds(ShapeList *list, Box bounds, const SidecamView *view) {
    const Vec2 reach = {OPEN_SIDE * view->width, OPEN_SIDE * view->width};
    const Box open = box_about(view->centre, reach);
    if (!same_box(bounds, open_box()))
        add_box(list, SIDECAM_SHAPE_BOUNDS, view->touching != 0,
                (Box){{usable(bounds.min.x) ? bounds.min.x : open.min.x,
                       usable(bounds.min.y) ? bounds.min.y : open.min.y},
                      {usable(bounds.max.x) ? bounds.max.x : open.max.x,
                       usable(bounds.max.y) ? bounds.max.y : open.max.y}});
}

// The upright box round one that is given on screen, from `origin`.
static Box world_box(const ScreenAxes *axes, Vec2 origin, Box box) {
    return box_about(add(origin, to_world(axes, box_centre(box))), extent_of(box_half(box), axes->right));
}

static void add_follower(ShapeList *list, const Sidecam *camera) {
    const SidecamFollowState *follow = &camera->state.follow;
    const SidecamSubjectState *subject = &camera->state.subject;
    const ScreenAxes axes = screen_axes(camera->state.zoom.right, camera->view.y_down);
    const double scale = camera->state.zoom.scale.value;
    const Box zone = follow->following ? follow->goal_zone : box_scaled(camera->config.dead_zone, scale);
    add_box(list, SIDECAM_SHAPE_DEAD_ZONE, follow->following, world_box(&axes, follow->shown.position, zone));
    if (camera->config.settings.follow.keep_in_view) {
        const Box safe_area = box_scaled(camera->config.safe_area, scale);
        add_box(list, SIDECAM_SHAPE_KEEP_IN_VIEW, follow->shown.in_view[X] && follow->shown.in_view[Y],
                world_box(&axes, follow->shown.position, centre_range(safe_area, box_half(subject->body))));
    }
    if (!subject->present)
        return;
    add_box(list, SIDECAM_SHAPE_TARGET, follow->following,
            world_box(&axes, subject->position, subject->group));
    if (follow->following) {
        const Vec2 point = add(subject->position, follow->goal_offset);
        add_box(list, SIDECAM_SHAPE_LEAD, true, (Box){subject->position, point});
        add_box(list, SIDECAM_SHAPE_POINT, true, (Box){point, point});
    }
}

static void add_level(ShapeList *list, const Sidecam *camera, const SidecamLevel *level) {
    bool region_rail = false;
    for (size_t i = 0; i < level->region_count; i++) {
        const bool active = camera->state.room.region == i + 1;
        add_box(list, SIDECAM_SHAPE_REGION, active, level->regions[i].area);
        add_path(list, SIDECAM_SHAPE_RAIL, active, level->regions[i].rail);
        region_rail |= active && level->regions[i].rail.count > 0;
    }
    for (size_t i = 0; i < level->cue_count; i++) {
        const SidecamCue *cue = &level->cues[i];
        const double distance = length(sub(cue->position, camera->state.subject.position));
        const double radii[] = {cue->outer_radius, cue->inner_radius};
        for (int ring = 0; ring < 2; ring++)
            add_box(list, SIDECAM_SHAPE_CUE, distance < radii[ring],
                    box_about(cue->position, (SidecamVec2){radii[ring], radii[ring]}));
    }
    add_path(list, SIDECAM_SHAPE_RAIL, !region_rail, level->rail);
    add_path(list, SIDECAM_SHAPE_OUTLINE, camera->view.touching != 0, level->outline);
}

size_t sidecam_debug_shapes(const Sidecam *camera, const SidecamLevel *level, SidecamShape *shapes,
                            size_t capacity) {
    ShapeList list = {shapes, capacity, 0};
    add_follower(&list, camera);
    add_bounds(&list, camera->config.bounds, &camera->view);
    if (camera->state.room.confines)
        add_bounds(&list, camera->state.room.bounds, &camera->view);
    if (level)
        add_level(&list, camera, level);
    return list.count;
}
