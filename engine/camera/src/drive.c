#include "drive.h"

// When it does not follow, the view's velocity eases to what is asked at these rates, per second.
static const double COAST_RATE = 8, STOP_RATE = 50;
// The fastest that the view coasts, in view heights a second.
static const double MAX_COAST = 7;

static Vec2 law_velocity(const SidecamLawState *law, const Viewport *viewport) {
    return to_world(&viewport->axes, (Vec2){law->velocity[X], law->velocity[Y]});
}

static void restart_law(SidecamLawState *law, const Viewport *viewport, Vec2 velocity) {
    const Vec2 on_screen = to_screen(&viewport->axes, velocity);
    *law = (SidecamLawState){.velocity = {on_screen.x, on_screen.y}};
}

// Eases `velocity` to `speed`, and returns the step.
static double coast(double *velocity, double speed, const FollowInput *input) {
    const double dt = input->frame->dt, height = input->viewport->height;
    const double rate = input->frame->input->follow == SIDECAM_FOLLOW_STOP ? STOP_RATE : COAST_RATE;
    const double fastest = MAX_COAST * height + fabs(speed), decay = decay_over(rate * dt);
    const double surplus = clamp(*velocity, -fastest, fastest) - speed;
    *velocity = speed + (fabs(surplus * decay) > rate * EPSILON * height / 4 ? surplus * decay : 0);
    return speed * dt + surplus * (1 - decay) / rate;
}

Vec2 sidecam__step_by_hand(SidecamFollowState *state, const FollowInput *input) {
    const Viewport *viewport = input->viewport;
    SidecamLawState *law = &state->law;
    // A zoom about the subject ends with the following, so the view coasts on with that motion too.
    Vec2 step, velocity = state->following && !viewport->has_pivot ? state->follower.velocity
                                                                   : law_velocity(law, viewport);
    if (input->hand->grabbed) {
        step = drag_step(input);
        velocity = scaled(step, input->frame->per_second);
    } else {
        const Vec2 push =
            to_world(&viewport->axes,
                     scaled(input->hand->push, input->frame->settings->manual.speed * viewport->scale));
        step = (Vec2){coast(&velocity.x, push.x, input), coast(&velocity.y, push.y, input)};
    }
    restart_law(law, viewport, velocity);
    return step;
}

Vec2 sidecam__step_by_law(SidecamFollowState *state, const FollowInput *input, const Law *law, Vec2 jump) {
    const Frame *frame = input->frame;
    const Viewport *viewport = input->viewport;
    const ScreenAxes *axes = &viewport->axes;
    const Limits *limits = input->limits;
    if (frame->settings->follow.law != state->last_law)
        restart_law(&state->law, viewport, law_velocity(&state->law, viewport));
    const Vec2 position = state->follower.position;
    LawInput law_input = {
        .dt = frame->dt,
        .per_second = frame->per_second,
        .gap = to_screen(axes, sub(limits->point, position)),
        .point_step = to_screen(axes, sub(sub(limits->point, state->point), jump)),
        .dead_zone = limits->dead_zone,
        .in_view = box_moved(limits->group_in_view, to_screen(axes, sub(input->subject->position, position))),
        .body_step = to_screen(axes, input->subject->motion),
        .half = viewport->half,
        .guards = {state->follower.in_view[X], state->follower.in_view[Y]},
        .height = viewport->height,
        .per_height = 1 / viewport->height};
    Preview preview;
    if (frame->input->foresight.count > 0 && law->foresight &&
        sidecam__preview(frame, input->subject, viewport, input->goal, limits, law->foresight(frame->config),
                         &preview))
        law_input.preview = &preview;
    return to_world(axes, law->step(&state->law, frame->config, &law_input));
}

Vec2 sidecam__step_by_zoom(const FollowInput *input, Vec2 position) {
    const Viewport *viewport = input->viewport;
    if (viewport->has_pivot)
        return scaled(sub(position, viewport->pivot), viewport->growth);
    if (!input->goal)
        return (Vec2){0, 0};
    // Where a limit, a cue or an anchor holds the point, the zoom is about that.
    const Vec2 pivot = input->subject->is_group
                           ? input->limits->point
                           : add(input->subject->position, add(input->limits->push, input->goal->held));
    return scaled(clamp_vec(sub(position, pivot), box_about((Vec2){0, 0}, viewport->extent)),
                  viewport->growth);
}

Vec2 sidecam__step_by_axis_modes(const FollowInput *input, Vec2 velocity, Vec2 step) {
    const SidecamSettings *settings = input->frame->settings;
    for (int axis = X; axis < AXES; axis++) {
        const SidecamAxisMode mode = axis_mode(settings, axis);
        const double wanted = on_axis(step, axis),
                     scroll = axis == X ? settings->axis.scroll_x : settings->axis.scroll_y;
        double speed = on_axis(velocity, axis);
        if (mode == SIDECAM_AXIS_INCREASING || mode == SIDECAM_AXIS_DECREASING) {
            set_axis(&step, axis, mode == SIDECAM_AXIS_INCREASING ? max(wanted, 0) : min(wanted, 0));
        } else if (mode != SIDECAM_AXIS_FOLLOW) {
            coast(&speed, mode == SIDECAM_AXIS_SCROLL && input->subject->present ? scroll : 0, input);
            set_axis(&step, axis, speed * input->frame->dt);
        }
    }
    return step;
}
