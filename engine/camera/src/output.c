#include "output.h"

#include "config.h"

// Of the view's height: a gap that counts as touching a bound; and the most clearance that a shake could use.
static const double TOUCHING = 1e-3, AMPLE = 0.25;
// While the view travels, the clearance for a shake changes by at most this many view heights a second.
static const double CLEARANCE_SPEED = 1;
// A shake in a tight room never zooms in by more than this.
static const double TIGHTEST_FIT = 0.25;

typedef struct {
    SidecamPose pose;
    Vec2 right, extent;
} Shape;

static Shape shape_of(const SidecamConfig *config, SidecamPose pose) {
    const Vec2 right = unit_at(pose.roll);
    return (Shape){pose, right, extent_of(scaled(config->half, pose.scale), right)};
}

static void shrink(Shape *shape, double part) {
    shape->pose.scale *= part;
    shape->extent = scaled(shape->extent, part);
}

// The bounds bind at once, unless they are new and the view is still on its way inside them.
static Box hard_bounds(SidecamOutputState *state, const SidecamConfig *config, const OutputInput *input,
                       const Shape *shape) {
    state->easing = !input->cut && (config->bounds_changed || (state->easing && input->travels));
    return state->easing ? box_union(config->bounds, box_about(shape->pose.centre, shape->extent))
                         : config->bounds;
}

// The box that a shake may show.
static Box shake_bounds(SidecamOutputState *state, const OutputInput *input, const Shape *shape,
                        double height) {
    const Box view = box_about(shape->pose.centre, shape->extent);
    const Box ample = {{0, 0}, {AMPLE * height, AMPLE * height}};
    Box clearance = {clamp_vec(sub(view.min, input->room.min), ample),
                     clamp_vec(sub(input->room.max, view.max), ample)};
    if (input->travels && state->shaking) {
        const Vec2 most = {CLEARANCE_SPEED * height * input->dt, CLEARANCE_SPEED * height * input->dt};
        clearance = (Box){clamp_vec(clearance.min, box_about(state->clearance.min, most)),
                          clamp_vec(clearance.max, box_about(state->clearance.max, most))};
    }
    state->clearance = clearance;
    return (Box){sub(view.min, clearance.min), add(view.max, clearance.max)};
}

// What would cross a limit turns back from it.
static Vec2 reflect_in_box(Vec2 point, Box box) {
    const Vec2 held = clamp_vec(point, box);
    return clamp_vec(add(held, sub(held, point)), box);
}

// The route never zooms the view in, so a shake loses its roll where there is no clearance for it.
static Shake fit_to_planes(Shake shake, const Planes *planes, const Shape *shape) {
    const Vec2 offset = sub(shape->pose.centre, planes->origin);
    const double swing = fabs(shake.roll) * (PI / 180) * length(shape->extent);
    double part = 1;
    for (int round = 0; round < 2; round++) {
        for (const Plane *plane = planes->items; plane < planes->items + planes->count; plane++) {
            const double space = max(0, clearance_at(*plane, offset)),
                         left = space + dot(plane->normal, shake.offset);
            shake.offset = add_scaled(shake.offset, plane->normal, max(0, -left) * (round == 0 ? 2 : 1));
            if (round == 1 && swing > 0)
                part = min(part, min(space, max(0, left)) / swing);
        }
    }
    shake.roll *= part;
    return shake;
}

// In a room that the view only just fits, it zooms in far enough to roll, to move on one axis, and to move on
// any that a shake keeps to.
static double part_that_fits(Vec2 space, Vec2 extent, double amplitude, Vec2 directed) {
    const double to_move = max((space.x - amplitude) / extent.x, (space.y - amplitude) / extent.y);
    const double to_keep = min((space.x - directed.x) / extent.x, (space.y - directed.y) / extent.y);
    return min(clamp(min(to_move, to_keep), TIGHTEST_FIT, 1), min(space.x / extent.x, space.y / extent.y));
}

static void add_shake(SidecamOutputState *state, const SidecamConfig *config, const OutputInput *input,
                      Shape *shape) {
    const SidecamSettings *settings = &config->settings;
    const double scale = shape->pose.scale;
    const ScreenAxes axes = screen_axes(shape->right, settings->view.y_down);
    Shake shake = {to_world(&axes, scaled(input->shake.offset, scale)),
                   input->shake.roll * up_sign(settings->view.y_down), input->shake.amplitude * scale,
                   scaled(extent_of(input->shake.directed, shape->right), scale)};
    const bool confined = !settings->shake.passes_bounds;
    if (confined && input->planes)
        shake = fit_to_planes(shake, input->planes, shape);
    const Box bounds =
        confined ? shake_bounds(state, input, shape, settings->view.height * scale) : open_box();
    const Vec2 centre = add(shape->pose.centre, shake.offset);
    if (shake.roll != 0)
        *shape = shape_of(config, (SidecamPose){centre, scale, shape->pose.roll + shake.roll});
    // Pixel art has one right size.
    const double most = settings->pixels.per_unit > 0 ? 0 : AMPLE * settings->view.height * scale;
    if (confined)
        shrink(shape, part_that_fits(box_half(bounds), shape->extent, min(shake.amplitude, most),
                                     min_vec(shake.directed, (Vec2){most, most})));
    shape->pose.centre = reflect_in_box(centre, centre_range(bounds, shape->extent));
}

static void clamp_to_bounds(const SidecamConfig *config, Box bounds, Shape *shape) {
    if (shape->pose.scale > 1 || shape->pose.roll != 0)
        shrink(shape, min(1, largest_scale(config, bounds, shape->right) / shape->pose.scale));
    shape->pose.centre = clamp_vec(shape->pose.centre, centre_range(bounds, shape->extent));
}

static unsigned side_facing(Vec2 normal, bool y_down) {
    if (fabs(normal.x) > fabs(normal.y))
        return normal.x > 0 ? SIDECAM_SIDE_LEFT : SIDECAM_SIDE_RIGHT;
    return (normal.y > 0) != y_down ? SIDECAM_SIDE_BOTTOM : SIDECAM_SIDE_TOP;
}

static unsigned touched_sides(const OutputInput *input, const Shape *shape, double near, bool y_down) {
    const Box view = box_about(shape->pose.centre, add(shape->extent, (Vec2){near, near})),
              room = input->room;
    unsigned sides = (view.min.x <= room.min.x ? SIDECAM_SIDE_LEFT : 0u) |
                     (view.max.x >= room.max.x ? SIDECAM_SIDE_RIGHT : 0u) |
                     (view.min.y <= room.min.y ? side_facing((Vec2){0, 1}, y_down) : 0u) |
                     (view.max.y >= room.max.y ? side_facing((Vec2){0, -1}, y_down) : 0u);
    for (int i = 0; input->planes && i < input->planes->count; i++)
        if (clearance_at(input->planes->items[i], sub(shape->pose.centre, input->planes->origin)) <= near)
            sides |= side_facing(input->planes->items[i].normal, y_down);
    return sides;
}

void sidecam__output(SidecamOutputState *state, const SidecamConfig *config, const OutputInput *input,
                     SidecamView *view) {
    const SidecamSettings *settings = &config->settings;
    Shape shape = shape_of(config, input->pose);
    Box bounds = hard_bounds(state, config, input, &shape);
    if (config->bounded)
        clamp_to_bounds(config, bounds, &shape);
    view->touching =
        touched_sides(input, &shape, TOUCHING * config->half.y * shape.pose.scale, settings->view.y_down);
    const bool shakes = input->shake.amplitude > 0 || input->shake.roll != 0;
    if (shakes) {
        add_shake(state, config, input, &shape);
        if (settings->shake.passes_bounds)
            bounds = open_box();
        else if (config->bounded)
            clamp_to_bounds(config, bounds, &shape);
    }
    state->shaking = shakes;

    const bool dolly =
        settings->lens.zoom_by == SIDECAM_ZOOM_DOLLY && settings->lens.projection == SIDECAM_PERSPECTIVE;
    view->centre = shape.pose.centre;
    view->remainder = (Vec2){0, 0};
    view->roll = shape.pose.roll;
    view->width = 2 * config->half.x * shape.pose.scale;
    view->height = 2 * config->half.y * shape.pose.scale;
    view->zoom = settings->view.height / view->height;
    view->distance = config->lens_distance * (dolly ? view->height : 2 * config->half.y);
    view->depth = settings->lens.depth;
    view->projection = settings->lens.projection;
    view->y_down = settings->view.y_down;
    if (settings->pixels.per_unit > 0) {
        // Snapping shows nothing beyond the room that the view did not show already.
        const Box shown = box_union(input->room, box_about(view->centre, shape.extent));
        const Box range = clamp_box(centre_range(shown, shape.extent), centre_range(bounds, shape.extent));
        sidecam__snap_to_pixels(&state->pixels, settings, input->target, range, input->dt,
                                input->cut || shakes, view);
    }
}
