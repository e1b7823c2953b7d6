// The limits stage: gathers all that restrains the view, clamps the goal to it, and brakes a step by it.
#pragma once

#include "brake.h"
#include "route.h"

typedef struct {
    Vec2 point;    // the goal's, where the view may reach it
    Vec2 push;     // from the goal's own point to that
    Box dead_zone; // what is left of the goal's
    Box bounds;    // of the view: the level's and the room's
    Box range;     // of its centre
    bool bounded;  // they have a side
    // On screen, from the subject. A side is open where the other limits make the view give the subject up.
    Box in_view, group_in_view;
    bool keeps_in_view[AXES]; // neither side is
} Limits;

// Clamps the goal, so that the law cannot wind up past the limits. `goal` is NULL while nothing is followed.
void sidecam__limit_goal(const Frame *frame, const Subject *subject, const Viewport *viewport,
                         const Room *room, const Goal *goal, const Route *route, Vec2 position,
                         Limits *limits);

// The half-planes of the outline and the rail, near `follower` or within `reach` of it.
void sidecam__route_planes(const Frame *frame, const Subject *subject, const Viewport *viewport,
                           const Route *route, const Limits *limits, const SidecamMotion *follower,
                           double reach, Planes *planes);

// Brakes by the half-planes; with `only_kept`, by those alone that the view is in.
Vec2 sidecam__brake_by_planes(const Brake *brake, const Planes *planes, const SidecamMotion *motion,
                              Vec2 step, bool only_kept);

// A view in motion->in_view stays so. Another is drawn there, unless `only_kept`. `foreseen` is the share of
// the braking that the law has taken on itself.
Vec2 sidecam__keep_in_view(const Brake *brake, const Subject *subject, const Viewport *viewport,
                           const Limits *limits, const SidecamMotion *motion, Vec2 step, double foreseen,
                           bool only_kept);

static inline Vec2 brake_in_range(const Brake *brake, const Viewport *viewport, Box range,
                                  const SidecamMotion *motion, Vec2 step) {
    // A zoom or a roll moves the sides, unless they have met.
    const Vec2 inward = {range.min.x < range.max.x ? viewport->extent_rate.x : 0,
                         range.min.y < range.max.y ? viewport->extent_rate.y : 0};
    return brake_in_box(brake, step, motion->velocity, box_moved(range, scaled(motion->position, -1)),
                        (Box){inward, scaled(inward, -1)});
}

// The part of a limited step that is to be kept as velocity. A clamp may move the view in an instant, when
// the subject blinks to the edge, and it must not be flung on at that speed.
static inline Vec2 lasting_step(Vec2 step, Vec2 wanted, const SidecamMotion *motion, const Subject *subject,
                                const Viewport *viewport, double dt) {
    const Vec2 margin = {viewport->height, viewport->height};
    const Vec2 speed = add(max_vec(abs_vec(motion->velocity), abs_vec(subject->smooth_velocity)), margin);
    return clamp_vec(step, box_about((Vec2){0, 0}, max_vec(abs_vec(wanted), scaled(speed, dt))));
}

// Opens each side of `box` that `place` is beyond.
static inline Box opened_at(Box box, Vec2 place, double epsilon) {
    return (Box){{place.x < box.min.x - epsilon ? -INFINITY : box.min.x,
                  place.y < box.min.y - epsilon ? -INFINITY : box.min.y},
                 {place.x > box.max.x + epsilon ? INFINITY : box.max.x,
                  place.y > box.max.y + epsilon ? INFINITY : box.max.y}};
}

// Notes on which axes the view has the subject, which is at `subject_position`, in view.
static inline void note_in_view(SidecamMotion *motion, const Limits *limits, const Viewport *viewport,
                                Vec2 subject_position) {
    const Vec2 place = to_screen(&viewport->axes, sub(motion->position, subject_position));
    const Vec2 out = abs_vec(sub(place, clamp_vec(place, limits->in_view)));
    motion->in_view[X] = limits->keeps_in_view[X] && out.x <= 1e-7 * viewport->height;
    motion->in_view[Y] = limits->keeps_in_view[Y] && out.y <= 1e-7 * viewport->height;
}

static inline SidecamAxisMode axis_mode(const SidecamSettings *settings, int axis) {
    return axis == X ? settings->axis.x : settings->axis.y;
}
