#include "route.h"

#include "rail.h"

// How far ahead the route looks: seconds, and the most as a part of the half view. Jumps make the vertical
// velocity a poor guide, so that is trusted less.
static const Vec2 LOOK_TIME = {0.9, 0.2}, MAX_LOOK = {0.8, 0.9};
static const double HEADING_TIME = 0.03;
// A climb or a fall is trusted for longer, by as much as its speed over CLIMB_TIME exceeds a jump's, in view
// heights a second.
static const double CLIMB_TIME = 0.6, JUMP_SPEED = 0.22, CLIMB_LOOK_TIME = 2;
// It looks further by the subject's own margin, reached at the speed that crosses that in this many seconds.
static const double MARGIN_TIME = 0.5;
// Seconds in which the dead zone turns with a rail.
static const double ZONE_TIME = 0.5;
// The goal's top speed is PACE times the wanted point's, plus a speed with which to catch up. That grows with
// the distance, at a rate per second, between two limits in view heights a second; and again past a view's
// width.
static const double PACE = 1.1, MIN_CATCH_UP = 0.06, MAX_CATCH_UP = 0.42, CATCH_UP_RATE = 1.5;
// The part of the way to the edge of the view at which the subject may be left.
static const double MAX_OFF_CENTRE = 0.93;

// The box round the subject that stays in view, along the world's axes.
static Box margin_of(const Goal *goal, const Viewport *viewport) {
    const Vec2 right = viewport->axes.right;
    const double turned = fabs(right.x) + fabs(right.y);
    const Vec2 slack = scaled(extent_of(box_half(goal->in_view), right), MAX_OFF_CENTRE / (turned * turned));
    const Box margin =
        box_about(to_world(&viewport->axes, box_centre(goal->in_view)), sub(viewport->extent, slack));
    return box_union(margin, (Box){{0, 0}, {0, 0}});
}

static LookAhead look_ahead(SidecamRouteState *state, const Frame *frame, const Subject *subject,
                            const Viewport *viewport, Box margin) {
    state->heading = low_pass_vec(state->heading, subject->smooth_velocity, HEADING_TIME, frame->dt);
    state->climb = low_pass(state->climb, state->heading.y, frame->dt / (CLIMB_TIME + frame->dt));
    const double jump = JUMP_SPEED * viewport->height, rise = state->heading.y;
    const double climb = clamp(excess(state->climb, -jump, jump), min(rise, 0), max(rise, 0));
    const Box most =
        box_about((Vec2){0, 0}, (Vec2){MAX_LOOK.x * viewport->extent.x, MAX_LOOK.y * viewport->extent.y});
    const Vec2 soon = add((Vec2){state->heading.x * LOOK_TIME.x, rise * LOOK_TIME.y},
                          clamp_vec(scaled(state->heading, MARGIN_TIME), margin));
    return (LookAhead){clamp_vec(soon, most),
                       clamp_vec((Vec2){soon.x, soon.y + climb * CLIMB_LOOK_TIME}, most)};
}

// From the best place to the goal.
static Vec2 limit_goal_speed(const SidecamRouteState *state, const Frame *frame, const Viewport *viewport,
                             Vec2 wanted, Vec2 best) {
    const Vec2 lag = sub(state->goal, best);
    const double distance = length(lag);
    const double speed =
        min(MIN_CATCH_UP * viewport->height + CATCH_UP_RATE * distance, MAX_CATCH_UP * viewport->height) +
        CATCH_UP_RATE * max(0, distance - 2 * viewport->extent.x);
    const double moves = length(sub(wanted, state->wanted)) + length(sub(viewport->extent, state->extent));
    const double stride = PACE * moves + speed * frame->dt;
    return distance > stride ? scaled(lag, 1 - stride / distance) : (Vec2){0, 0};
}

static Vec2 zone_parts(SidecamRouteState *state, const Frame *frame, bool rides, Vec2 along, bool restarts) {
    const double square = dot(along, along);
    for (int axis = X; axis < AXES; axis++) {
        const double part = on_axis(along, axis), lost = !rides       ? 0
                                                         : square > 0 ? 1 - part * part / square
                                                                      : 1;
        if (restarts)
            state->zone_lost[axis] = ease_at(lost);
        ease_toward(&state->zone_lost[axis], lost, ZONE_TIME, frame->dt, EPSILON);
    }
    return (Vec2){1 - state->zone_lost[X].value, 1 - state->zone_lost[Y].value};
}

void sidecam__find_route(SidecamRouteState *state, const Frame *frame, const Subject *subject,
                         const Viewport *viewport, const Room *room, const Goal *goal, Vec2 position,
                         bool jumps, Route *route) {
    const SidecamLevel *level = frame->input->level;
    const Vec2 wanted = goal ? goal->point : position, extent = viewport->extent;
    const SidecamPath outline = level ? level->outline : (SidecamPath){0};
    route->rail = !level || !goal                                ? (SidecamPath){0}
                  : room->region && room->region->rail.count > 0 ? room->region->rail
                                                                 : level->rail;
    route->outline = (Outline){0};
    route->best = route->goal = wanted;
    route->zone_parts = (Vec2){1, 1};
    const size_t points = level ? outline.count + level->rail.count : 0;
    route->changed = points != state->points;
    if (outline.count + route->rail.count == 0 && !state->active && !route->changed)
        return;

    const bool restarts = !state->active || frame->config->resized || route->changed || frame->fresh ||
                          subject->replaced || subject->teleport > 0 || !goal;
    const Vec2 last = restarts ? wanted : state->goal;
    const bool keeps_in_view = goal && frame->settings->follow.keep_in_view;
    const Box margin = keeps_in_view ? margin_of(goal, viewport) : (Box){{0, 0}, {0, 0}};
    const LookAhead ahead =
        keeps_in_view ? look_ahead(state, frame, subject, viewport, margin) : (LookAhead){{0, 0}, {0, 0}};
    Vec2 best = wanted, along = {0, 0};
    if (route->rail.count > 0 && !sidecam__fit_rail(route->rail, extent, ahead.later, last, &best, &along)) {
        *frame->refused = "a rail's points must be finite";
        route->rail.count = 0;
    }
    if (outline.count > 0)
        route->outline = sidecam__outline(outline, extent, keeps_in_view ? subject->position : best, margin,
                                          ahead, frame->refused);
    if (route->outline.path.count > 0)
        best = sidecam__fit_outline(&route->outline, best, last);

    const Vec2 lag = restarts ? (Vec2){0, 0}
                     : jumps  ? state->lag
                              : limit_goal_speed(state, frame, viewport, wanted, best);
    route->best = best;
    route->goal = add(best, lag);
    route->zone_parts =
        zone_parts(state, frame, route->rail.count > 0, to_screen(&viewport->axes, along), restarts);
    if (paused(frame))
        return;
    state->points = points;
    state->wanted = wanted;
    state->extent = extent;
    state->goal = route->goal;
    state->lag = lag;
    state->active =
        outline.count + route->rail.count > 0 || !is_zero(lag) || !same(route->zone_parts, (Vec2){1, 1});
}
