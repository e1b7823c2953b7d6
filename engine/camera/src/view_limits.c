#include "view_limits.h"

#include "rail.h"

// Keeping in view brakes over this part of the view's height, or for this many seconds.
static const double VIEW_SOFTNESS = 0.03, VIEW_BRAKE_TIME = 0.015;
// In view heights a second: the most by which the subject's velocity can run ahead of its smoothed one.
static const double SPEED_CHANGE = 1;
// The law aims this part of the height past a side, so that the brake lands the view exactly on it.
static const double OVERSHOOT = 1.5e-3;
enum { PLANE_ROUNDS = 2 };

// An axis that does not follow has its goal where the view is.
static Vec2 clamp_to_axis_modes(const SidecamSettings *settings, Vec2 point, Vec2 position) {
    for (int axis = X; axis < AXES; axis++) {
        const SidecamAxisMode mode = axis_mode(settings, axis);
        const double wanted = on_axis(point, axis), here = on_axis(position, axis);
        const bool follows = mode == SIDECAM_AXIS_FOLLOW ||
                             (mode == SIDECAM_AXIS_INCREASING && wanted > here) ||
                             (mode == SIDECAM_AXIS_DECREASING && wanted < here);
        set_axis(&point, axis, follows ? wanted : here);
    }
    return point;
}

// Opens both sides of the box on the axis that is nearest to `direction`.
static void open_along(Box *box, Vec2 direction) {
    const int axis = fabs(direction.x) > fabs(direction.y) ? X : Y;
    set_axis(&box->min, axis, -INFINITY);
    set_axis(&box->max, axis, INFINITY);
}

void sidecam__limit_goal(const Frame *frame, const Subject *subject, const Viewport *viewport,
                         const Room *room, const Goal *goal, const Route *route, Vec2 position,
                         Limits *limits) {
    const SidecamSettings *settings = frame->settings;
    Vec2 point = route->goal;
    if (!frame->config->axes_follow && !frame->fresh)
        point = clamp_to_axis_modes(settings, point, position);
    limits->bounds = limits->range = frame->config->bounds;
    limits->bounded = frame->config->bounded || room->confines;
    if (limits->bounded) {
        // A room counts only as far as it lies in the level, and its range only as far as the level's allows.
        limits->range = centre_range(limits->bounds, viewport->extent);
        if (room->confines) {
            limits->range = clamp_box(centre_range(room->bounds, viewport->extent), limits->range);
            limits->bounds = clamp_box(room->bounds, limits->bounds);
        }
        const double past = goal ? OVERSHOOT * viewport->height : 0;
        const Box range = box_grown(limits->range, (Vec2){past, past});
        const double softness = goal ? settings->bounds.softness * viewport->scale : 0;
        point = (Vec2){soft_clamp(point.x, range.min.x, range.max.x, softness),
                       soft_clamp(point.y, range.min.y, range.max.y, softness)};
    }
    limits->point = point;
    limits->push = goal ? sub(point, goal->point) : (Vec2){0, 0};
    limits->dead_zone = goal ? zone_scaled(goal->dead_zone, route->zone_parts) : (Box){{0, 0}, {0, 0}};
    const bool keeps_in_view = goal && settings->follow.keep_in_view;
    limits->in_view = keeps_in_view ? goal->in_view : open_box();
    limits->group_in_view = keeps_in_view ? goal->group_in_view : open_box();
    limits->keeps_in_view[X] = limits->keeps_in_view[Y] = keeps_in_view;
    if (!goal || is_zero(limits->push))
        return;

    // The far side of the dead zone stays where it was until the point has been pushed up to it.
    const Vec2 pushed = abs_vec(to_screen(&viewport->axes, limits->push)), none = {0, 0};
    limits->dead_zone = (Box){min_vec(add(limits->dead_zone.min, pushed), none),
                              max_vec(sub(limits->dead_zone.max, pushed), none)};
    const Vec2 place = to_screen(&viewport->axes, sub(point, subject->position));
    limits->in_view = opened_at(limits->in_view, place, EPSILON * viewport->height);
    limits->group_in_view = opened_at(limits->group_in_view, place, EPSILON * viewport->height);
    // On a rail or under a roll, the view cannot move on one axis for the subject's sake and not on the
    // other.
    if (!same_box(limits->in_view, goal->in_view) && (route->rail.count > 0 || viewport->roll != 0))
        limits->in_view = limits->group_in_view = open_box();
    for (int axis = X; axis < AXES && !frame->config->axes_follow; axis++)
        if (axis_mode(settings, axis) == SIDECAM_AXIS_LOCKED ||
            axis_mode(settings, axis) == SIDECAM_AXIS_SCROLL)
            open_along(&limits->in_view, to_screen(&viewport->axes, (Vec2){axis == X, axis == Y}));
    limits->keeps_in_view[X] = limits->in_view.max.x - limits->in_view.min.x < INFINITY;
    limits->keeps_in_view[Y] = limits->in_view.max.y - limits->in_view.min.y < INFINITY;
}

void sidecam__route_planes(const Frame *frame, const Subject *subject, const Viewport *viewport,
                           const Route *route, const Limits *limits, const SidecamMotion *follower,
                           double reach, Planes *planes) {
    if (route->outline.path.count > 0) {
        reach += frame->settings->bounds.softness * viewport->scale +
                 length(follower->velocity) * (frame->dt + 0.1);
        sidecam__outline_planes(&route->outline, follower->position, follower->velocity,
                                clamp_vec(route->best, limits->range), reach, planes);
    }
    planes->outline_count = planes->count;
    planes->growth = viewport->extent_rate;
    if (route->rail.count > 0) {
        const Vec2 gap = to_screen(&viewport->axes, sub(limits->point, follower->position));
        sidecam__rail_planes(route->rail, follower->position, limits->point, length(subject->smooth_velocity),
                             length(sub(gap, clamp_vec(gap, limits->dead_zone))), planes);
    }
}

Vec2 sidecam__brake_by_planes(const Brake *brake, const Planes *planes, const SidecamMotion *motion,
                              Vec2 step, bool only_kept) {
    const Vec2 offset = sub(motion->position, planes->origin);
    Brake yielding = *brake;
    yielding.yields = true;
    // Braking by one plane can turn the step into another.
    for (int round = 0; round < PLANE_ROUNDS; round++) {
        const Vec2 before = step;
        for (const Plane *plane = planes->items; plane < planes->items + planes->count; plane++) {
            const double space = clearance_at(*plane, offset), toward = -dot(plane->normal, step);
            const double retreat = plane < planes->items + planes->outline_count
                                       ? -dot(abs_vec(plane->normal), planes->growth)
                                       : 0;
            if (space - retreat * brake->dt >= -EPSILON * brake->height || !only_kept)
                step = add_scaled(step, plane->normal,
                                  toward - braked(&yielding, toward, space,
                                                  -dot(plane->normal, motion->velocity), retreat));
        }
        if (same(step, before))
            break;
    }
    return step;
}

Vec2 sidecam__keep_in_view(const Brake *brake, const Subject *subject, const Viewport *viewport,
                           const Limits *limits, const SidecamMotion *motion, Vec2 step, double foreseen,
                           bool only_kept) {
    const ScreenAxes *axes = &viewport->axes;
    const Box space = box_moved(limits->in_view, to_screen(axes, sub(subject->position, motion->position)));
    const Vec2 wanted = to_screen(axes, step), velocity = to_screen(axes, motion->velocity);
    // The subject's newest velocity is believed as far as an acceleration could explain it.
    const Vec2 change = {SPEED_CHANGE * brake->height, SPEED_CHANGE * brake->height};
    const Vec2 believed = clamp_vec(subject->body_velocity, box_about(subject->smooth_velocity, change));
    const Box zooming =
        box_scaled((Box){viewport->safe_area.max, viewport->safe_area.min}, -viewport->growth_rate);
    const Box drift = box_moved(zooming, to_screen(axes, believed));
    const double share = max(1 - foreseen, EPSILON);
    const Brake edge = {brake->dt,
                        brake->last_dt,
                        brake->height,
                        share * VIEW_SOFTNESS * brake->height,
                        share * VIEW_BRAKE_TIME,
                        false};
    Vec2 held = brake_in_box(&edge, wanted, velocity, space, drift);
    // The clamp is for the most violent launch, which no braking can meet.
    const Vec2 clamped = clamp_vec(held, space);
    held.x = motion->in_view[X] ? clamped.x : only_kept ? wanted.x : held.x;
    held.y = motion->in_view[Y] ? clamped.y : only_kept ? wanted.y : held.y;
    const Vec2 change_made = abs_vec(sub(held, wanted));
    return max(change_made.x, change_made.y) <= 1e-8 * EPSILON * brake->height ? step : to_world(axes, held);
}
