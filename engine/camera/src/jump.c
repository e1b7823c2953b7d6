#include "jump.h"

// A teleport takes this part of follow.transition, since the player is out of sight meanwhile.
static const double TELEPORT_TIME = 0.5;
// In view heights: the longest gap that a classic law's formula is left to close after a teleport.
static const double LONGEST_FORMULA_GAP = 0.6;
// The part of the half view that a jump leaves between the subject and the edge.
static const double BRAKING_SPACE = 0.1;

static double jump_time(const FollowInput *input, const Law *law) {
    const SidecamSettings *settings = input->frame->settings;
    if (input->room->changed)
        return input->room->time;
    if (input->frame->config->bounds_changed)
        return settings->bounds.time;
    const bool teleports = !input->reframed || input->subject->teleport > 0;
    if (law->teleport == TELEPORT_CUTS && (teleports || input->subject->replaced))
        return 0;
    return settings->follow.transition * (teleports ? TELEPORT_TIME : 1);
}

Jump sidecam__find_jump(const SidecamFollowState *state, const FollowInput *input, const Law *law) {
    if (!input->goal && !input->reframed)
        return (Jump){.share = 0};
    const Vec2 step = sub(input->limits->point, state->point), push = input->limits->push;
    // The subject's motion moves the point only as far as that tracks it, and no limit holds it.
    const Vec2 motion = input->subject->motion, tracking = input->goal ? input->goal->tracking : (Vec2){0, 0};
    const Vec2 surprise = {step.x - (push.x == 0 ? motion.x * tracking.x : 0),
                           step.y - (push.y == 0 ? motion.y * tracking.y : 0)};
    const double own = teleport_share(surprise, longest_motion(input->viewport->height, input->frame->dt));
    const double share = input->reframed ? 1 : max(own, input->subject->teleport);
    if (share == 0)
        return (Jump){.share = 0};
    return (Jump){input->reframed || input->subject->teleport > 0 ? surprise : scaled(surprise, own), share,
                  jump_time(input, law)};
}

// On each axis, `move` if that is between nothing and `most`.
static Vec2 no_further(Vec2 move, Vec2 most) {
    return clamp_vec(move, (Box){min_vec(most, (Vec2){0, 0}), max_vec(most, (Vec2){0, 0})});
}

// The position nearest to `position` that has the subject in view and is within range, as the frame begins.
static Vec2 nearest_allowed(const FollowInput *input, Vec2 from, Vec2 position) {
    const ScreenAxes *axes = &input->viewport->axes;
    const Vec2 place = to_screen(axes, sub(position, sub(input->subject->position, input->subject->motion)));
    const Box clear = centre_range(input->limits->in_view, scaled(input->viewport->half, BRAKING_SPACE));
    // A follower that is not moved stays as near to the edge as it was.
    const Vec2 needed = sub(clamp_vec(place, input->limits->in_view), place),
               moved = abs_vec(to_screen(axes, sub(position, from)));
    const Vec2 most = add(scaled(abs_vec(needed), 2), moved);
    const Vec2 move =
        to_world(axes, clamp_vec(sub(clamp_vec(place, clear), place), box_about((Vec2){0, 0}, most)));
    const Vec2 growth = scaled(input->viewport->extent_rate, input->frame->dt);
    const Box range = input->limits->range;
    const Box before = box_grown(range, (Vec2){range.min.x < range.max.x ? max(growth.x, 0) : 0,
                                               range.min.y < range.max.y ? max(growth.y, 0) : 0});
    return clamp_vec(add(position, move), before);
}

// The gaps that the law may be left with. They include its present lag, so that it keeps its speed.
static Box gaps_allowed(const SidecamFollowState *state, const FollowInput *input, const Law *law, Vec2 gap) {
    const Limits *limits = input->limits;
    if (law->teleport == TELEPORT_FORMULA && !input->reframed) {
        const Vec2 point = to_screen(&input->viewport->axes, sub(limits->point, input->subject->position));
        const double most = LONGEST_FORMULA_GAP * input->viewport->height;
        const Box in_view = {sub(point, limits->in_view.max), sub(point, limits->in_view.min)};
        const Box allowed = clamp_box(box_about((Vec2){0, 0}, (Vec2){most, most}), in_view);
        return box_union(allowed, (Box){gap, gap});
    }
    Vec2 lag = sub(gap, clamp_vec(gap, state->dead_zone));
    if (law->trail && input->frame->config->changed) {
        const Vec2 speed = {fabs(state->law.velocity[X]), fabs(state->law.velocity[Y])};
        lag = clamp_vec(lag, box_about((Vec2){0, 0}, scaled(speed, law->trail(input->frame->settings))));
    }
    return box_union(limits->dead_zone, box_moved(limits->dead_zone, lag));
}

Vec2 sidecam__position_after_jump(const SidecamFollowState *state, const FollowInput *input, const Law *law,
                                  Vec2 jump) {
    const ScreenAxes *axes = &input->viewport->axes;
    const Vec2 old_gap = to_screen(axes, sub(state->point, state->follower.position));
    const Vec2 size = to_screen(axes, jump), gap = add(old_gap, size), none = {0, 0};
    const Vec2 step =
        sub(input->limits->point, add_scaled(state->point, state->follower.velocity, input->frame->dt));
    const Vec2 end_gap = add(old_gap, to_screen(axes, step));
    // The jump counts only as far as the gap is still too large when the frame's motion is over.
    const Box allowed = box_grown(gaps_allowed(state, input, law, old_gap),
                                  (Vec2){1e-9 * input->viewport->height, 1e-9 * input->viewport->height});
    const Vec2 needed =
        no_further(sub(gap, clamp_vec(gap, allowed)), sub(end_gap, clamp_vec(end_gap, allowed)));
    // It goes up to as far again toward the point's old place on screen. So a short jump moves it little, a
    // long one all the way, and no length is a threshold.
    const Vec2 further = law->teleport == TELEPORT_CUTS && input->subject->teleport > 0
                             ? none
                             : no_further(sub(size, needed), needed);
    return nearest_allowed(input, state->follower.position,
                           add(state->follower.position, to_world(axes, add(needed, further))));
}
