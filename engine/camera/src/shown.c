#include "shown.h"

#include "transition.h"

// The part of the way to the edge of the view that a peek may take the subject.
static const double MAX_PEEK = 0.85;

// As much of the player's peek as the limits allow.
static Vec2 allowed_peek(const SidecamMotion *follower, const FollowInput *input, const Planes *planes) {
    const Viewport *viewport = input->viewport;
    const Vec2 wanted = input->frame->input->peek, none = {0, 0};
    if (!usable_vec(wanted))
        *input->frame->refused = "the peek must be finite";
    if (!usable_vec(wanted) || is_zero(wanted) || !input->goal)
        return none;
    const Vec2 place = to_screen(&viewport->axes, sub(follower->position, input->subject->position));
    const Box clear = centre_range(input->limits->in_view, scaled(viewport->half, 1 - MAX_PEEK));
    const Box space = box_union(box_moved(clear, scaled(place, -1)), (Box){none, none});
    const Vec2 in_view = to_world(&viewport->axes, clamp_vec(scaled(wanted, viewport->scale), space));
    const SidecamSettings *settings = input->frame->settings;
    const Vec2 free_axes = {settings->axis.x == SIDECAM_AXIS_FOLLOW, settings->axis.y == SIDECAM_AXIS_FOLLOW};
    const Vec2 on_route = sidecam__brake_by_planes(&(Brake){.height = viewport->height}, planes, follower,
                                                   mul(in_view, free_axes), false);
    return clamp_vec(on_route, box_moved(input->limits->range, scaled(follower->position, -1)));
}

// Of each side of the range, the room's if the view is inside that, or else the level's, or else none.
static Box range_kept(const FollowInput *input, Vec2 position) {
    const Viewport *viewport = input->viewport;
    // A zoom may have moved a side past the view in this frame.
    const double tolerance = EPSILON * viewport->height + length(viewport->extent_rate) * input->frame->dt;
    const Box level =
        opened_at(centre_range(input->frame->config->bounds, viewport->extent), position, tolerance);
    return clamp_box(opened_at(input->limits->range, position, tolerance), level);
}

void sidecam__settle_shown(SidecamFollowState *state, const FollowInput *input, const Planes *planes) {
    state->peek = allowed_peek(&state->follower, input, planes);
    state->shown.position = add(state->follower.position, state->peek);
}

void sidecam__move_shown(SidecamFollowState *state, const FollowInput *input, const Brake *brake,
                         const Planes *planes) {
    const Frame *frame = input->frame;
    const Viewport *viewport = input->viewport;
    SidecamMotion *shown = &state->shown;
    const Vec2 peek = allowed_peek(&state->follower, input, planes), none = {0, 0};
    if (!same(peek, state->peek))
        sidecam__add_transition(&state->transition, sub(state->peek, peek), none, frame->settings->peek.time);
    state->peek = peek;
    sidecam__step_transition(&state->transition, frame->dt);

    const Vec2 position = add(state->follower.position, add(peek, transition_offset(&state->transition)));
    const Vec2 wanted = sub(position, shown->position);
    shown->in_view[X] &= state->follower.in_view[X];
    shown->in_view[Y] &= state->follower.in_view[Y];
    Vec2 step = sidecam__keep_in_view(brake, input->subject, viewport, input->limits, shown, wanted, 0, true);
    if (planes->count > 0)
        step = sidecam__brake_by_planes(brake, planes, shown, step, true);
    if (input->limits->bounded)
        step = brake_in_range(brake, viewport, range_kept(input, shown->position), shown, step);
    const Vec2 correction = sub(step, wanted);
    if (fabs(correction.x) + fabs(correction.y) > 1e-5 * EPSILON * viewport->height) {
        step = lasting_step(step, wanted, shown, input->subject, viewport, frame->dt);
        sidecam__add_transition(&state->transition, correction, scaled(sub(step, wanted), frame->per_second),
                                frame->settings->follow.transition);
    }
    shown->position = add(position, correction);
    shown->velocity = scaled(step, frame->per_second);
    note_in_view(shown, input->limits, viewport, input->subject->position);
}
