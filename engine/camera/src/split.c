// Split screen. Each camera follows its own target, and the two views are then drawn toward each other. While
// they are near they meet, and are one view; beyond that they part with no change of speed.
#include "outline.h"
#include "output.h"

// In screen points: how far each view moves to meet the other, and how much further it gives once they part.
static const double MEETING_REACH = 0.36, PARTING_GIVE = 0.2;
// The further separation over which each view returns to its own zoom and roll.
static const double PARTING_DISTANCE = 0.5;
// In screen points: how near the middle, and how far from it, a parted target may be. It then has room ahead
// and behind in its own half.
static const double INNERMOST = 0.2, OUTERMOST = 0.62;
// Seconds in which a view is corrected for that, and for its room and outline.
static const double CORRECTION_TIME = 0.35;
// Seconds over which a target's place is smoothed, so that no kink in its path reaches the view.
static const double PLACE_TIME = 0.12;
// The most that it is taken to have moved in that time, as a part of the half view.
static const double PLACE_STRIDE = 0.2;
// The parts of the half view over which a view yields to its target, and to the level's bounds.
static const double EDGE_SOFTNESS = 0.15, BOUND_SOFTNESS = 0.06;
// How far the views differ, in view heights, when they count as wholly apart.
static const double WHOLLY_APART = 0.1;

typedef struct {
    Vec2 outward; // on screen, in screen points: a unit vector from the other view to this one
    double own;   // 0 while merged, rising to 1
    Shake shake;
} Parting;

// On screen, from the camera's own centre to its target, or to the edge if that is out of view.
static Vec2 target_place(const Sidecam *camera, const ScreenAxes *axes) {
    const SidecamPose *own = &camera->state.shots.pose;
    const Box view = box_about((Vec2){0, 0}, scaled(camera->config.half, own->scale));
    return clamp_vec(to_screen(axes, sub(camera->state.subject.position, own->centre)), view);
}

// Where the view should be instead of its pose: with the target well inside its half, and inside its limits.
static Vec2 corrected(const Sidecam *camera, const SidecamLevel *level, SidecamPose pose, Parting parting) {
    const SidecamState *state = &camera->state;
    const ScreenAxes axes = screen_axes(unit_at(pose.roll), camera->view.y_down);
    const Vec2 half = scaled(camera->config.half, pose.scale), extent = extent_of(half, axes.right);
    const Vec2 own = state->shots.pose.centre, outward = to_world(&axes, mul(parting.outward, half));
    Vec2 centre = pose.centre;
    if (camera->view.in_shot)
        return centre;
    if (state->follow.following) {
        const Vec2 per_point = {parting.outward.x / half.x, parting.outward.y / half.y};
        const double alone = dot(target_place(camera, &axes), per_point),
                     out = alone + dot(to_screen(&axes, sub(own, centre)), per_point);
        centre = add_scaled(centre, outward,
                            max(0, out - max(OUTERMOST, alone)) + parting.own * min(0, out - INNERMOST));
    }
    SidecamRefusal refused = NULL;
    centre = sidecam__fit_level_outline(level, extent, state->subject.position, centre, own, &refused);
    // The side of the view beyond the dividing line is not drawn, so it may leave the room.
    const Box range = box_union(centre_range(state->follow.bounds, extent), (Box){own, own});
    return clamp_vec(centre, box_union(range, box_moved(range, scaled(outward, -parting.own))));
}

// Meeting must not cost a camera its target, or show what the level's bounds hide.
static Vec2 softly_held(SidecamHalfState *half, const Sidecam *camera, SidecamPose pose, double dt,
                        bool cut) {
    const SidecamState *state = &camera->state;
    const ScreenAxes axes = screen_axes(unit_at(pose.roll), camera->view.y_down);
    const Vec2 own = state->shots.pose.centre, size = scaled(camera->config.half, pose.scale);
    const bool keeps_in_view =
        state->follow.following && !camera->view.in_shot && camera->config.settings.follow.keep_in_view;
    const Vec2 place = keeps_in_view ? target_place(camera, &axes) : (Vec2){0, 0};
    Vec2 shift = to_screen(&axes, sub(pose.centre, own));
    for (int axis = X; axis < AXES; axis++) {
        if (cut)
            half->place[axis] = ease_at(on_axis(place, axis));
        const double reach = on_axis(size, axis), last = half->place[axis].value;
        ease_toward(&half->place[axis], last + clamp_size(on_axis(place, axis) - last, PLACE_STRIDE * reach),
                    PLACE_TIME, dt, EPSILON * size.y);
        const double at = half->place[axis].value;
        set_axis(&shift, axis,
                 soft_clamp(on_axis(shift, axis), at - reach, at + reach, EDGE_SOFTNESS * reach));
    }
    const Vec2 centre = add(own, to_world(&axes, shift));
    const Box range =
        box_union(centre_range(camera->config.bounds, extent_of(size, axes.right)), (Box){own, own});
    return (Vec2){soft_clamp(centre.x, range.min.x, range.max.x, BOUND_SOFTNESS * size.y),
                  soft_clamp(centre.y, range.min.y, range.max.y, BOUND_SOFTNESS * size.y)};
}

static void finish_half(SidecamHalfState *half, const Sidecam *camera, const SidecamLevel *level,
                        SidecamPose pose, Parting parting, double dt, SidecamView *view) {
    const SidecamState *state = &camera->state;
    const bool cut = !half->started || state->cut;
    const Vec2 correction = sub(corrected(camera, level, pose, parting), pose.centre);
    for (int axis = X; axis < AXES; axis++) {
        if (cut)
            half->correction[axis] = ease_at(on_axis(correction, axis));
        ease_toward(&half->correction[axis], on_axis(correction, axis), CORRECTION_TIME, dt,
                    EPSILON * camera->view.height);
    }
    pose.centre = add(pose.centre, (Vec2){half->correction[X].value, half->correction[Y].value});
    pose.centre = softly_held(half, camera, pose, dt, cut);

    const SidecamView last = *view;
    *view = camera->view;
    half->output.easing = state->output.easing;
    half->started = true;
    const OutputInput input = {.pose = pose,
                               .shake = parting.shake,
                               .room = state->follow.bounds,
                               .target = state->subject.present && parting.own > 0 ? &state->subject.position
                                                                                   : NULL,
                               .dt = dt,
                               .travels = true,
                               .cut = cut && !state->output.easing};
    sidecam__output(&half->output, &camera->config, &input, view);
    view->moved = differs(view, &last);
}

// The line that lies midway between the targets as they are drawn, so that each is on its own side.
static void divide(SidecamSplit *split, const Sidecam *first, const Sidecam *second) {
    const Vec2 a = sidecam_world_to_screen(&split->views[0], first->state.subject.position);
    const Vec2 b = sidecam_world_to_screen(&split->views[1], second->state.subject.position);
    const double aspect = split->views[0].width / split->views[0].height;
    // Screen points are wider than they are tall, which skews a right angle.
    const Vec2 normal = {(b.x - a.x) * aspect * aspect, b.y - a.y};
    split->point = clamp_vec(lerp_vec(a, b, 0.5), (Box){{-1, -1}, {1, 1}});
    split->normal = length(normal) > 0 ? scaled(normal, 1 / length(normal)) : (Vec2){1, 0};
}

void sidecam_split(SidecamSplit *split, const Sidecam *first, const Sidecam *second, double dt,
                   const SidecamLevel *level) {
    const Sidecam *cameras[2] = {first, second};
    const SidecamPose a = first->state.shots.pose, b = second->state.shots.pose;
    const SidecamPose middle = {lerp_vec(a.centre, b.centre, 0.5), (a.scale + b.scale) / 2,
                                (a.roll + b.roll) / 2};
    const ScreenAxes axes = screen_axes(unit_at(middle.roll), first->view.y_down);
    const Vec2 half_way = sub(b.centre, middle.centre), half = scaled(first->config.half, middle.scale);
    const Vec2 apart = {dot(half_way, axes.right) / half.x, dot(half_way, axes.up) / half.y};
    const double separation = length(apart), beyond = max(0, separation - MEETING_REACH);
    const double parted = beyond > 0 ? beyond * beyond / (beyond + PARTING_GIVE) / separation : 0;
    const double own = smootherstep(beyond / PARTING_DISTANCE);

    for (int i = 0; i < 2; i++) {
        const SidecamPose *alone = &cameras[i]->state.shots.pose;
        const double side = i == 0 ? -1 : 1;
        const SidecamPose pose = {add_scaled(middle.centre, half_way, side * parted),
                                  lerp(middle.scale, alone->scale, own), lerp(middle.roll, alone->roll, own)};
        // One view feels the mean of the two shakes.
        const Shake mine = cameras[i]->state.shake.now, other = cameras[1 - i]->state.shake.now;
        const double share = (1 - own) / 2;
        const Parting parting = {
            scaled(apart, separation > 0 ? side / separation : 0),
            own,
            {lerp_vec(mine.offset, other.offset, share), lerp(mine.roll, other.roll, share),
             lerp(mine.amplitude, other.amplitude, share), lerp_vec(mine.directed, other.directed, share)}};
        finish_half(&split->private_halves[i], cameras[i], level, pose, parting,
                    dt > 0 && usable(dt) ? dt : 0, &split->views[i]);
    }
    const SidecamView *views = split->views;
    const double difference =
        length(sub(views[0].centre, views[1].centre)) + fabs(views[0].height - views[1].height);
    split->apart =
        difference > 1e-9 * views[0].height ? min(1, difference / (WHOLLY_APART * views[0].height)) : 0;
    if (split->apart == 0)
        split->views[1].centre = views[0].centre;
    divide(split, first, second);
}
