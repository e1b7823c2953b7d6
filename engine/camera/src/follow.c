#include "follow.h"

#include "drive.h"
#include "jump.h"
#include "shown.h"
#include "transition.h"

// A fast view brakes for a limit for at least this many seconds.
static const double BRAKE_TIME = 0.04;
// In view heights a second squared. At a jump, any acceleration this far beyond the law's own goes into the
// transition.
static const double USUAL_ACCELERATION = 2;
// It does so for this many seconds after, since the follower may have been put just short of a limit.
static const double SETTLING_TIME = 0.02;

static Brake brake_for(const SidecamFollowState *state, const FollowInput *input) {
    const Frame *frame = input->frame;
    // The world stays under the cursor or the pivot right up to a limit.
    const bool rigid = input->hand->grabbed || input->viewport->has_pivot;
    return (Brake){frame->dt,
                   state->dt > 0 ? state->dt : frame->dt,
                   input->viewport->height,
                   rigid ? 0 : frame->settings->bounds.softness * input->viewport->scale,
                   rigid ? 0 : BRAKE_TIME,
                   false};
}

// The limits act in rising order of rank, so that the strongest has the last word. The route's half-planes
// leave the subject in view wherever that can be done, and so they come after keeping it there.
static void move_follower(SidecamFollowState *state, const FollowInput *input, const Law *law, Vec2 jump,
                          const Brake *brake, const Planes *planes) {
    const Frame *frame = input->frame;
    const Viewport *viewport = input->viewport;
    const Limits *limits = input->limits;
    SidecamMotion *follower = &state->follower;
    Vec2 wanted =
        input->goal ? sidecam__step_by_law(state, input, law, jump) : sidecam__step_by_hand(state, input);
    if (viewport->growth != 0)
        wanted = add(wanted, sidecam__step_by_zoom(input, follower->position));

    Vec2 step = sidecam__keep_in_view(brake, input->subject, viewport, limits, follower, wanted,
                                      foreseen_share(&state->law), false);
    if (planes->count > 0) {
        const Vec2 held = sidecam__brake_by_planes(brake, planes, follower, step, false);
        // Pressing on an outline would only slide the view along it.
        const bool presses = input->route->rail.count == 0 && dot(sub(held, step), sub(step, wanted)) < 0;
        step = presses ? sidecam__brake_by_planes(brake, planes, follower, wanted, false) : held;
    }
    if (!frame->config->axes_follow)
        step = sidecam__step_by_axis_modes(input, follower->velocity, step);
    if (limits->bounded) {
        step = brake_in_range(brake, viewport, limits->range, follower, step);
        // The law is told of this clamp too.
        step = clamp_vec(step, box_moved(limits->range, scaled(follower->position, -1)));
    }
    follower->position = clamp_vec(add(follower->position, step), limits->range);
    if (!same(step, wanted)) {
        step = lasting_step(step, wanted, follower, input->subject, viewport, frame->dt);
        correct_law(&state->law, to_screen(&viewport->axes, scaled(sub(step, wanted), frame->per_second)));
    }
    follower->velocity = scaled(step, frame->per_second);
    note_in_view(follower, limits, viewport, input->subject->position);
}

// Puts the follower where it belongs. What is shown stays, unless the jump is a cut.
static void take_jump(SidecamFollowState *state, const FollowInput *input, const Law *law, const Jump *jump) {
    const Vec2 position = sidecam__position_after_jump(state, input, law, jump->size);
    const Vec2 offset = sub(state->follower.position, position);
    state->follower.position = position;
    state->cut = jump->time == 0 && !is_zero(offset);
    if (state->cut)
        state->shown.position = sub(state->shown.position, offset);
    // A subject who has left the room is about to be out of sight.
    if (input->room->left)
        sidecam__hasten_transition(&state->transition, offset, jump->time);
    sidecam__add_transition(&state->transition, offset, (Vec2){0, 0}, jump->time);
    const Vec2 subject_before = sub(input->subject->position, input->subject->motion);
    note_in_view(&state->follower, input->limits, input->viewport, subject_before);
    note_in_view(&state->shown, input->limits, input->viewport, subject_before);
}

// Hides the follower's change from `velocity` across a jump. A classic law that answers a teleport may start
// far faster than anything was moving, and that is its formula.
static void blend_velocity(SidecamFollowState *state, const FollowInput *input, const Jump *jump,
                           Vec2 velocity) {
    const Vec2 change = sub(velocity, state->follower.velocity), none = {0, 0};
    const double usual = USUAL_ACCELERATION * input->viewport->height;
    const Vec2 acceleration = to_world(&input->viewport->axes, law_acceleration(&state->law));
    const Vec2 smooth = scaled(add(abs_vec(acceleration), (Vec2){usual, usual}), input->frame->dt);
    // A locked axis coasts to rest, and must not be drawn back.
    const SidecamSettings *settings = input->frame->settings;
    const Vec2 unlocked = {settings->axis.x != SIDECAM_AXIS_LOCKED, settings->axis.y != SIDECAM_AXIS_LOCKED};
    Vec2 sudden = mul(sub(change, clamp_vec(change, box_about(none, smooth))), unlocked);
    if (!input->reframed)
        sudden = clamp_vec(sudden,
                           box_about(none, add(abs_vec(velocity), abs_vec(input->subject->smooth_velocity))));
    sidecam__add_transition(&state->transition, none, scaled(sudden, jump->share), jump->time);
}

static void find_planes(const SidecamFollowState *state, const FollowInput *input, Planes *planes) {
    planes->origin = state->follower.position;
    planes->count = 0;
    if (input->route->rail.count + input->route->outline.path.count == 0)
        return;
    const Vec2 peek = input->frame->input->peek;
    const double reach = length(sub(state->shown.position, state->follower.position)) +
                         (usable_vec(peek) ? length(peek) * input->viewport->scale : 0);
    sidecam__route_planes(input->frame, input->subject, input->viewport, input->route, input->limits,
                          &state->follower, reach, planes);
}

static void advance(SidecamFollowState *state, const FollowInput *input, Planes *planes) {
    const Frame *frame = input->frame;
    const Law *law = sidecam__law(frame->settings->follow.law);
    SidecamMotion *follower = &state->follower;
    const Vec2 velocity = follower->velocity;
    const Jump jump = sidecam__find_jump(state, input, law);
    if (jump.share > 0)
        take_jump(state, input, law, &jump);

    const bool peeks = !is_zero(frame->input->peek) || !is_zero(state->peek);
    find_planes(state, input, planes);
    const Brake brake = brake_for(state, input);
    // A law that sets its speed by the gap drops to that when the view gives the subject up.
    const bool lets_go = law->trail && ((state->kept_in_view[X] && !input->limits->keeps_in_view[X]) ||
                                        (state->kept_in_view[Y] && !input->limits->keeps_in_view[Y]));
    state->settling = input->reframed || lets_go ? SETTLING_TIME : max(0, state->settling - frame->dt);
    move_follower(state, input, law, jump.size, &brake, planes);
    if (jump.share > 0)
        blend_velocity(state, input, &jump, velocity);
    else if (state->settling > 0)
        blend_velocity(state, input, &(Jump){.share = 1, .time = frame->settings->bounds.time}, velocity);
    if (peeks || in_transition(&state->transition))
        sidecam__move_shown(state, input, &brake, planes);
    else
        state->shown = *follower;
}

// Moves the view with no transition, for a drag in a pause or a new window shape.
static void shift_at_once(SidecamFollowState *state, const FollowInput *input, Vec2 shift, Planes *planes) {
    const Viewport *viewport = input->viewport;
    const Vec2 from = state->follower.position;
    Vec2 position = add(from, shift);
    const Vec2 place = to_screen(&viewport->axes, sub(position, input->subject->position));
    const Vec2 move = sub(clamp_vec(place, input->limits->in_view), place);
    if (input->frame->config->resized && !input->reframed && input->subject->teleport == 0)
        position = add(position, to_world(&viewport->axes, (Vec2){state->follower.in_view[X] ? move.x : 0,
                                                                  state->follower.in_view[Y] ? move.y : 0}));
    find_planes(state, input, planes);
    for (const Plane *plane = planes->items; plane < planes->items + planes->count; plane++)
        position = add_scaled(position, plane->normal, max(0, -clearance_at(*plane, sub(position, from))));
    state->follower.position = clamp_vec(position, centre_range(state->bounds, viewport->extent));
    state->shown.position = add(state->shown.position, sub(state->follower.position, from));
}

Vec2 sidecam__follow(SidecamFollowState *state, const FollowInput *input, Planes *planes) {
    const Frame *frame = input->frame;
    const Limits *limits = input->limits;
    state->cut = false;
    if (frame->fresh || state->placed) {
        const bool placed = state->placed;
        *state = follower_at(clamp_vec(placed ? state->follower.position : limits->point, limits->range));
        note_in_view(&state->follower, limits, input->viewport, input->subject->position);
        state->shown = state->follower;
        state->following = !placed && input->goal;
        find_planes(state, input, planes);
        if (!placed)
            sidecam__settle_shown(state, input, planes);
    } else {
        if (frame->config->resized || (frame->dt == 0 && input->hand->grabbed))
            shift_at_once(state, input, frame->dt == 0 ? drag_step(input) : (Vec2){0, 0}, planes);
        if (frame->dt == 0) {
            find_planes(state, input, planes);
            return state->shown.position;
        }
        advance(state, input, planes);
        state->following = input->goal != NULL;
    }
    state->point = state->following ? limits->point : state->follower.position;
    state->dead_zone = state->following ? limits->dead_zone : (Box){{0, 0}, {0, 0}};
    if (state->following) {
        state->goal_zone = input->goal->dead_zone;
        state->goal_offset = sub(input->goal->point, input->subject->position);
    }
    state->kept_in_view[X] = limits->keeps_in_view[X];
    state->kept_in_view[Y] = limits->keeps_in_view[Y];
    state->bounds = limits->bounds;
    state->dt = frame->dt;
    state->last_law = frame->settings->follow.law;
    return state->shown.position;
}
