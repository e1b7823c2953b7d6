#include "goal.h"

#include "lead.h"

// The part of the way to the edge that the point may draw the view, so that the subject rests clear of it.
static const double MAX_PULL = 0.85;
// The part of the safe area in which the view's centre may move, however large the body or the group is.
static const double MIN_SLACK = 0.1, MIN_GROUP_SLACK = 0.15, MIN_GUARD_SLACK = 0.3;
// The part of a group's spare space that may be dead zone.
static const double GROUP_ZONE = 0.5;
static const double MOTION_OFFSET_TIME = 1.0 / 60;
// In the air the focus needs this many times focus.commit to turn, so that wall jumps do not swing it.
static const double AIR_COMMIT = 3;
// A subject slower than this, in view heights a second, stands still.
static const double IDLE_SPEED = 0.01;
// Seconds in which the dead zone comes back after recentring.
static const double ZONE_RETURN_TIME = 0.3;

// From the subject to its target point.
static Vec2 target_point(SidecamGoalState *state, const Frame *frame, const Subject *subject,
                         const Viewport *viewport, Vec2 cursor, bool *changed) {
    const SidecamSettings *settings = frame->settings;
    const bool custom = frame->input->has_point && usable_vec(frame->input->point);
    if (frame->input->has_point && !custom)
        *frame->refused = "the point must be finite";
    *changed |= custom != state->custom;
    state->custom = custom;
    if (!custom && settings->target.point == SIDECAM_POINT_LEAD)
        return sidecam__lead(&state->lead, frame, subject, viewport, 1 - state->recentre[X]);
    state->lead = (SidecamLeadState){0};
    if (custom)
        return sub(frame->input->point, subject->position);
    if (settings->target.point != SIDECAM_POINT_CURSOR)
        return (Vec2){0, 0};
    // The cursor's place on screen is used, because the world point under it moves with the view.
    const double weight = settings->target.cursor_weight,
                 pull = settings->comfort.motion * weight / (1 - weight);
    const Vec2 place = clamp_vec(cursor, (Box){{-1, -1}, {1, 1}});
    return scaled(to_world(&viewport->axes, (Vec2){place.x * viewport->half.x, place.y * viewport->half.y}),
                  pull);
}

static Vec2 offset_of(SidecamGoalState *state, const Frame *frame, const Subject *subject,
                      const Viewport *viewport) {
    const SidecamSettings *settings = frame->settings;
    const Vec2 offset = scaled((Vec2){settings->offset.x, settings->offset.y}, viewport->scale);
    if (settings->offset.mode == SIDECAM_OFFSET_FIXED)
        return to_world(&viewport->axes, offset);
    const Vec2 forward = {offset.x, offset.y * up_sign(settings->view.y_down)};
    if (settings->offset.mode == SIDECAM_OFFSET_MOTION)
        return rotate_to(forward, scaled(subject->velocity, MOTION_OFFSET_TIME * settings->comfort.motion));
    if (usable(frame->input->target.angle))
        state->angle = frame->input->target.angle;
    else
        *frame->refused = "target.angle must be finite";
    return rotate_to(forward, unit_at(state->angle));
}

// Returns 1 or -1.
static double focus_side(SidecamGoalState *state, const Frame *frame, const Subject *subject,
                         const ScreenAxes *axes, bool *changed) {
    const SidecamSettings *settings = frame->settings;
    const bool airborne = frame->input->target.airborne;
    const int facing = frame->input->target.facing;
    const double side = state->looks_left ? -1 : 1;
    state->focus_travel =
        subject->replaced ? 0 : max(0, state->focus_travel - side * dot(subject->motion, axes->right));
    const bool committed = state->focus_travel > settings->focus.commit * (airborne ? AIR_COMMIT : 1);
    const bool turns = !settings->focus.turns ? state->looks_left
                       : facing == 0          ? committed
                                              : facing * side < 0 && (committed || !airborne);
    if (turns) {
        state->looks_left = !state->looks_left;
        state->focus_travel = 0;
        *changed = true;
    }
    return turns ? -side : side;
}

// From the subject up to the last ground, which a jump or fall that goes too far drags along. The further it
// is dragged, the further the view looks that way.
static double platform_offset(SidecamGoalState *state, const Frame *frame, const Subject *subject,
                              double scale, bool *changed) {
    const SidecamSettings *settings = frame->settings;
    const bool airborne = settings->platform.snap && frame->input->target.airborne && !subject->replaced &&
                          subject->teleport == 0;
    *changed |= state->airborne && !airborne;
    state->airborne = airborne;
    if (!airborne)
        return state->height = state->overrun = 0;
    const double up = up_sign(settings->view.y_down), height = state->height + up * subject->motion.y;
    const double look_up = settings->platform.look_up * scale,
                 look_down = settings->platform.look_down * scale;
    state->height = clamp(height, -settings->platform.fall * scale, settings->platform.rise * scale);
    state->overrun = clamp(state->overrun + height - state->height, -look_down, look_up);
    const double look = state->overrun > 0 ? look_up : -look_down;
    // It looks at once, since the subject is at full speed already, and less as it nears the whole distance.
    const double looked = state->overrun == 0 ? 0 : state->overrun * (2 - state->overrun / look);
    return up * (looked - state->height);
}

// The part of the dead zone that is left on one of the screen's axes.
static double recentre(SidecamGoalState *state, const Frame *frame, int axis, bool still) {
    const SidecamSettings *settings = frame->settings;
    state->idle[axis] = still && settings->recentre.enabled ? state->idle[axis] + frame->dt : 0;
    const double rate =
        state->idle[axis] > settings->recentre.delay ? 1 / settings->recentre.time : -1 / ZONE_RETURN_TIME;
    state->recentre[axis] = clamp(state->recentre[axis] + rate * frame->dt, 0, 1);
    return lerp(1, 10 * EPSILON, smootherstep(state->recentre[axis]));
}

static Box centres_that_show(Box body, Box safe_area) {
    const Vec2 centre = sub(box_centre(body), box_centre(safe_area)), safe = box_half(safe_area);
    return box_about(centre, max_vec(sub(safe, box_half(body)), scaled(safe, MIN_SLACK)));
}

// A group that does not fit is cut down toward its heaviest member.
static Box group_that_fits(const Subject *subject, Box safe_area) {
    const Vec2 body = box_half(subject->body), others = sub(box_half(subject->group), body);
    const Vec2 space = max_vec(sub(scaled(box_half(safe_area), 1 - MIN_GROUP_SLACK), body), (Vec2){0, 0});
    Box fits = subject->group;
    for (int axis = X; axis < AXES; axis++) {
        if (on_axis(others, axis) <= on_axis(space, axis))
            continue;
        const double part = on_axis(space, axis) / on_axis(others, axis);
        set_axis(&fits.min, axis, lerp(on_axis(subject->body.min, axis), on_axis(fits.min, axis), part));
        set_axis(&fits.max, axis, lerp(on_axis(subject->body.max, axis), on_axis(fits.max, axis), part));
    }
    return fits;
}

// Clamps the point and the dead zone, so that the subject is in view wherever the view may rest. What the
// designer has placed, an anchor or an offset, may put it at the very edge. All are on screen.
static Vec2 clamp_to_view(Goal *goal, Vec2 offset, Vec2 placed) {
    const Box in_view = goal->group_in_view;
    const Vec2 edge = clamp_vec(placed, in_view);
    const Box reach =
        box_union(box_grown(in_view, scaled(box_half(in_view), MAX_PULL - 1)), (Box){edge, edge});
    const Vec2 held = clamp_vec(offset, reach);
    goal->dead_zone = clamp_box(goal->dead_zone, (Box){sub(held, reach.max), sub(held, reach.min)});
    return held;
}

Goal sidecam__choose_goal(SidecamGoalState *state, const Frame *frame, const Subject *subject,
                          const Viewport *viewport, const Room *room, const Cues *cues, Vec2 cursor) {
    const SidecamSettings *settings = frame->settings;
    const ScreenAxes *axes = &viewport->axes;
    const Box safe_area = viewport->safe_area;
    Goal goal = {.in_view = centres_that_show(subject->body, safe_area),
                 .tracking = {1 - cues->weight, 1 - cues->weight},
                 .changed = cues->count != state->cue_count};
    goal.group_in_view = goal.in_view;
    state->cue_count = cues->count;

    Vec2 placed = offset_of(state, frame, subject, viewport);
    Vec2 offset = add(placed, target_point(state, frame, subject, viewport, cursor, &goal.changed));
    if (settings->offset.mode == SIDECAM_OFFSET_MOTION)
        placed = (Vec2){0, 0};
    if (settings->platform.snap || state->airborne)
        offset.y += platform_offset(state, frame, subject, viewport->scale, &goal.changed);
    if (settings->focus.distance != 0) {
        const double side = focus_side(state, frame, subject, axes, &goal.changed);
        offset = add_scaled(offset, axes->right, side * settings->focus.distance * viewport->scale);
    }
    offset = add(scaled(offset, 1 - cues->weight), cues->pull);
    if (room->region) {
        const SidecamRegion *region = room->region;
        offset = add_scaled(offset, to_world(axes, region->offset), viewport->scale);
        if (region->anchors_x)
            placed.x = offset.x = region->anchor.x - subject->position.x, goal.tracking.x = 0;
        if (region->anchors_y)
            placed.y = offset.y = region->anchor.y - subject->position.y, goal.tracking.y = 0;
    }
    goal.held = (Vec2){offset.x * (1 - goal.tracking.x), offset.y * (1 - goal.tracking.y)};
    if (settings->platform.snap)
        goal.tracking.y = 0;

    // The dead zone shrinks with the subject's share of the view, or the view would stop short of an anchor.
    Vec2 parts = scaled(shares_on_screen(axes, goal.tracking), viewport->scale);
    if (settings->recentre.enabled || state->recentre[X] + state->recentre[Y] > 0) {
        const Vec2 step = abs_vec(to_screen(axes, subject->motion));
        const double still = IDLE_SPEED * viewport->height * frame->dt;
        parts.x *= recentre(state, frame, X, step.x <= still);
        parts.y *= recentre(state, frame, Y, step.y <= still);
    }
    goal.dead_zone = zone_scaled(frame->config->dead_zone, parts);

    if (subject->is_group) {
        goal.group_in_view = centres_that_show(group_that_fits(subject, safe_area), safe_area);
        offset = sub(offset, to_world(axes, box_centre(safe_area)));
        const Vec2 spare = scaled(box_half(goal.group_in_view), GROUP_ZONE);
        goal.dead_zone = clamp_box(goal.dead_zone, (Box){scaled(spare, -1), spare});
    }
    if (settings->follow.keep_in_view)
        offset = to_world(axes, clamp_to_view(&goal, to_screen(axes, offset), to_screen(axes, placed)));
    // A group that barely fits leaves the law no room to brake in, so its outer members may slip out of view.
    if (subject->is_group) {
        const Box slack =
            box_about(box_centre(goal.group_in_view), scaled(box_half(safe_area), MIN_GUARD_SLACK));
        goal.group_in_view = clamp_box(box_union(goal.group_in_view, slack), goal.in_view);
    }
    goal.point = add(subject->position, offset);
    return goal;
}
