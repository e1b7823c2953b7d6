// Split screen. Each camera follows its own target, and the two views are then drawn toward each other. While
// they are near they meet, and are one view; beyond that they part with no change of speed.
#include "outline.h"
#include "output.h"

// In screen points: how far each view moves to meet the other, and how much further it gives once they part.
static const double MEETING_REACH = 0.33, PARTING_GIVE = 0.16;
// The further separation over which each view returns to its own zoom and roll.
static const double PARTING_DISTANCE = 0.5;
// In screen points: how near the middle, and how far from it, a parted target may be. It then has room ahead
// and behind in its own half.
static const double INNERMOST = 0.2, OUTERMOST = 0.64;
// Seconds in which a view is corrected for that, and for its room and outline.
static const double CORRECTION_TIME = 0.35;
// The part of the way to the edge over which a view yields to its target.
static const double EDGE_SOFTNESS = 0.12;
// How far the views differ, in view heights, when they count as wholly apart.
static const double WHOLLY_APART = 0.1;

typedef struct {
    Vec2 outward; // on screen, in screen points: a unit vector from the other view to this one
    double own;   // 0 while merged, rising to 1
    Shake shake;
} Parting;

// Where the view should be instead of `centre`: with the target well inside its half, and inside its limits.
static Vec2 corrected(const Sidecam *camera, const SidecamLevel *level, SidecamPose pose, Parting parting) {
    const SidecamState *state = &camera->state;
    const ScreenAxes axes = screen_axes(unit_at(pose.roll), camera->view.y_down);
    const Vec2 half = scaled(camera->config.half, pose.scale), extent = extent_of(half, axes.right),
               none = {0, 0};
    Vec2 centre = pose.centre;
    if (state->follow.following && !camera->view.in_shot) {
        const Vec2 place = to_screen(&axes, sub(state->subject.position, centre));
        const double out = dot((Vec2){place.x / half.x, place.y / half.y}, parting.outward);
        const double move = parting.own * excess(out, INNERMOST, OUTERMOST);
        centre = add_scaled(
            centre, to_world(&axes, (Vec2){parting.outward.x * half.x, parting.outward.y * half.y}), move);
    }
    SidecamRefusal refused = NULL;
    const Vec2 own = state->shots.pose.centre;
    if (level && level->outline.count > 0 && !camera->view.in_shot) {
        const Outline outline = sidecam__outline(level->outline, extent, state->subject.position,
                                                 (Box){none, none}, (Way){none, none}, &refused);
        centre = refused ? centre : sidecam__fit_outline(&outline, centre, own);
    }
    const Box room = camera->view.in_shot ? camera->config.bounds : state->follow.bounds;
    return clamp_vec(centre, box_union(centre_range(room, extent), (Box){own, own}));
}

// Meeting must not cost a camera its target.
static Vec2 with_target_in_view(const Sidecam *camera, SidecamPose pose) {
    const SidecamState *state = &camera->state;
    const ScreenAxes axes = screen_axes(unit_at(pose.roll), camera->view.y_down);
    const Vec2 own = to_screen(&axes, sub(state->shots.pose.centre, state->subject.position));
    const Vec2 place = to_screen(&axes, sub(pose.centre, state->subject.position));
    const Box in_view =
        box_union(box_scaled(state->follow.in_view, pose.scale / state->shots.pose.scale), (Box){own, own});
    const Vec2 softness = scaled(camera->config.half, EDGE_SOFTNESS * pose.scale);
    const Vec2 held = {soft_clamp(place.x, in_view.min.x, in_view.max.x, softness.x),
                       soft_clamp(place.y, in_view.min.y, in_view.max.y, softness.y)};
    return add(pose.centre, to_world(&axes, sub(held, place)));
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
    if (state->follow.following && !camera->view.in_shot)
        pose.centre = with_target_in_view(camera, pose);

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
    const double own = smoothstep(beyond / PARTING_DISTANCE);

    for (int i = 0; i < 2; i++) {
        const SidecamPose *alone = &cameras[i]->state.shots.pose;
        const double side = i == 0 ? -1 : 1;
        const SidecamPose pose = {add_scaled(middle.centre, half_way, side * parted),
                                  lerp(middle.scale, alone->scale, own), lerp(middle.roll, alone->roll, own)};
        // One view feels the mean of the two shakes.
        const Shake mine = cameras[i]->state.shake.now, other = cameras[1 - i]->state.shake.now;
        const double share = (1 - own) / 2;
        const Parting parting = {scaled(apart, separation > 0 ? side / separation : 0),
                                 own,
                                 {lerp_vec(mine.offset, other.offset, share),
                                  lerp(mine.roll, other.roll, share),
                                  lerp(mine.amplitude, other.amplitude, share)}};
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
