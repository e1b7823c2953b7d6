// glide sets the view's jerk, so that a kink in the target's path does not reach the screen.
//
// It decides on ticks of its own, and between them the view rides a cubic curve, so the same motion gives the
// same path at any frame rate. The guard alone acts in every frame, since a launch cannot wait for a tick.
#include "glide.h"

// A dead zone counts as no wider than this many times its narrower side.
static const double MAX_LOPSIDEDNESS = 4;
// A tick is a classic frame, or this part of the follow time if that is shorter.
static const double TICK_SHARE = 0.075;
// Of a very long frame, only so many ticks are played.
static const double MAX_TICKS = 600;
// The guard ignores this much of the closing speed cubed over the distance squared, in view heights a second
// cubed. Ordinary play is then left to the ticks, and is the same at every frame rate.
static const double GUARD_THRESHOLD = 36;
// Nearer to the edge than this, in view heights, the brake of the limits stage does the rest.
static const double MIN_CLEARANCE = 0.04;

static void configure_glide(SidecamConfig *config) {
    const double time = config->settings.glide.time,
                 times[AXES] = {time, time * config->settings.glide.y_ratio};
    SidecamGlideGains *gains = &config->glide;
    gains->tick = min(CLASSIC_FRAME, TICK_SHARE * min(times[X], times[Y]));
    gains->ticks_a_second = 1 / gains->tick;
    // A lazy view gets a softer spring more than slower reflexes, or it could not keep the target in view.
    for (int axis = X; axis < AXES; axis++) {
        gains->rate[axis] = max(FITTED_TIME / times[axis], sqrt(sqrt(FITTED_TIME / times[axis])));
        gains->spring_scale[axis] = FITTED_TIME / times[axis] / gains->rate[axis];
        gains->cruise[axis] =
            config->settings.follow.keep_in_view ? FITTED(CRUISE) * max(1, gains->rate[axis]) : INFINITY;
    }
}

static inline void measure_point(SidecamGlideAxis *state, const Tick *tick, const SidecamGlideGains *gains,
                                 double height) {
    const double time = tick->rate * gains->tick, quick = min(1, FITTED(QUICK_RATE) * time);
    const double speed = clamp_size(state->point_moved * gains->ticks_a_second, FITTED(MAX_SPEED) * height);
    const double acceleration = (speed - state->speed) * gains->ticks_a_second;
    state->speed = speed;
    state->sustained_speed = low_pass(state->sustained_speed, speed, FITTED(SUSTAIN_RATE) * time);
    state->point_acceleration = low_pass(state->point_acceleration,
                                         clamp_size(acceleration, FITTED(MAX_ACCELERATION) * height), quick);
    if (tick->axis == X)
        return;
    state->gravity = low_pass(state->gravity, clamp_size(acceleration, FITTED(MAX_GRAVITY) * height), quick);
    // Falls are faster than jumps, so it takes a faster one to count as a launch.
    const double launch = max(speed, -0.75 * speed) / (FITTED(ALERT_SPEED) * height) - 1;
    state->alertness = max(clamp(2 * launch, 0, 1), state->alertness - FITTED(FADE_RATE) * time);
}

// A box the size of the dead zone is dragged by the point alone. So the view's own motion cannot renew the
// interest, and someone who paces lets it fade.
static inline void drag_box(SidecamGlideAxis *state, const Tick *tick, const SidecamGlideGains *gains,
                            const LawInput *input) {
    const double step = state->point_moved, time = tick->rate * gains->tick, width = tick->high - tick->low;
    const double place = clamp_size(state->box, width / 2) + step,
                 fade = FITTED(FADE_RATE) * max(time, gains->tick);
    state->box = clamp_size(place, width / 2);
    const double push = (place - state->box) * input->per_height, least_push = FITTED(REST_SPEED) * time;
    const double pushed = fabs(push) >= least_push ? 1 : push == 0 ? 0 : fabs(push) / least_push;
    state->interest = max(pushed, state->interest - fade);
    state->travel = clamp_size(
        state->travel - clamp_size(state->travel, fade / 5) + push * (1 / FITTED(TRAVEL_LENGTH)), 1);
    state->range_low = (1 - pushed) * clamp(state->range_low - step, -width, 0);
    state->range_high = (1 - pushed) * clamp(state->range_high - step, 0, width);
}

// The view wakes when the point leaves the dead zone. It sleeps when it is nearly still, the dead zone holds
// all the places that the point has lately been, and the point is still too or of no interest.
static inline bool stays_awake(const SidecamGlideAxis *state, const Tick *tick, double height) {
    const double slow = FITTED(REST_SPEED) * height * tick->rate, epsilon = EPSILON * height;
    if (fabs(tick->velocity) > slow || tick->gap > tick->high + epsilon || tick->gap < tick->low - epsilon)
        return true;
    const double top = tick->gap + state->range_high, bottom = tick->gap + state->range_low;
    // A range that is too wide to hold ends in a balance.
    const double error = max(top - SETTLED_ZONE * tick->high, 0) + min(bottom - SETTLED_ZONE * tick->low, 0);
    const bool makes_space =
        (top > tick->high + epsilon || bottom < tick->low - epsilon) && fabs(error) > epsilon;
    return state->awake &&
           (fabs(tick->velocity) + fabs(state->acceleration) * FITTED_TIME / (3 * tick->rate) >= slow ||
            makes_space || state->interest * fabs(state->speed) >= 0.3 * slow ||
            state->interest * fabs(state->sustained_speed) >= 5 * slow);
}

static inline double live_jerk(const SidecamGlideAxis *state, const Tick *tick,
                               const SidecamGlideGains *gains, const LawInput *input) {
    const int axis = tick->axis;
    const double rate = tick->rate * (1 + FITTED(ALERT_GAIN) * tick->zone_share * state->alertness),
                 time = 1 / rate;
    const double gap = tick->gap, interest = state->interest;
    double look = FITTED(LOOK_SPEED) * state->speed + FITTED(LOOK_ACCELERATION) * state->point_acceleration;
    if (axis == Y)
        look += FITTED(LOOK_RISE) * max(state->speed, 0) + FITTED(LOOK_GRAVITY) * time * state->gravity;
    const double ahead = gap + tick->zone_share * time * look;
    // Travel closes the inner zone on its own side only, or a stop would swing the view back.
    const double forward = max(state->travel, 0), back = min(state->travel, 0);
    const double inner_high = FITTED(INNER_ZONE) * (1 - forward * forward) * tick->high;
    const double inner_low = FITTED(INNER_ZONE) * (1 - back * back) * tick->low;
    // As the interest fades, the view stops drawing the point to the middle, and only makes room for its
    // range.
    const double over =
        lerp(gap + state->range_high - SETTLED_ZONE * tick->high, ahead - inner_high, interest);
    const double under = lerp(gap + state->range_low - SETTLED_ZONE * tick->low, ahead - inner_low, interest);
    const double error = max(over, 0) + min(under, 0);
    const double stiffness = 1 + FITTED(STIFFENING) * tick->zone_share * fabs(error) * input->per_height;
    const double pull = FITTED_ON(SPRING, axis) * tick->spring_scale *
                        (stiffness * error + excess(gap, tick->low, tick->high));

    const double cruise = on_axis(input->half, axis) * gains->cruise[axis];
    const double feed_forward = interest * tick->zone_share * FITTED_ON(FEED, axis) * state->sustained_speed +
                                state->sustained_speed - clamp_size(state->sustained_speed, cruise);
    return rate * (rate * (rate * pull - FITTED_ON(DAMPING, axis) * (tick->velocity - feed_forward)) -
                   FITTED_ON(SMOOTHING, axis) * state->acceleration);
}

// A lazy view gives up its laziness as the point nears the edge or the speed nears the cruise. It could not
// otherwise keep the subject in view, or stop after it.
static inline double urgency_of(const SidecamGlideAxis *state, const Tick *tick,
                                const SidecamGlideGains *gains, const LawInput *input) {
    if (gains->rate[tick->axis] >= 1 || gains->cruise[tick->axis] == INFINITY)
        return 0;
    const double speed = max(fabs(tick->velocity), fabs(state->sustained_speed)) / gains->cruise[tick->axis];
    const double zone = tick->gap > 0 ? tick->high : -tick->low, half = on_axis(input->half, tick->axis);
    return smootherstep(
        max(2 * speed / half - 0.5, 1.2 * (fabs(tick->gap) - zone) / max(half - zone, half / 4) - 0.2));
}

// `moved` is the view's step so far in this frame, and `left` the part of the frame that is still to come.
static inline void tick_axis(SidecamLawState *law, const SidecamConfig *config, const LawInput *input,
                             int axis, double moved, double left) {
    const SidecamGlideGains *gains = &config->glide;
    SidecamGlideAxis *state = &law->glide[axis];
    const double step_left = on_axis(input->point_step, axis) * left;
    Tick tick = {.axis = axis,
                 .gap = on_axis(input->gap, axis) - step_left - moved,
                 .low = on_axis(input->dead_zone.min, axis),
                 .high = on_axis(input->dead_zone.max, axis),
                 .velocity = law->velocity[axis]};
    const double width = min(tick.high - tick.low, MAX_LOPSIDEDNESS * min(tick.high, -tick.low));
    tick.zone_share = min(1, width * input->per_height * (1 / FITTED_ZONE));
    // With no dead zone, the view trails a steady run by exactly the follow time.
    const double trail = FITTED_ON(DAMPING, axis) / (2 * FITTED_ON(SPRING, axis));
    const double urgency = urgency_of(state, &tick, gains, input);
    tick.spring_scale = lerp(gains->spring_scale[axis], 1, urgency);
    tick.rate = lerp(gains->rate[axis], 1, urgency) * lerp(trail / FITTED_TIME, 1, tick.zone_share);
    measure_point(state, &tick, gains, input->height);
    drag_box(state, &tick, gains, input);
    state->point_moved = state->planned = 0;

    state->awake = stays_awake(state, &tick, input->height);
    state->jerk = state->awake ? live_jerk(state, &tick, gains, input) : 0;
    if (input->preview)
        sidecam__plan_glide(state, &tick, config, input, moved, step_left);
    // Asleep, it is still after two ticks.
    if (!state->awake)
        state->jerk =
            -(tick.velocity * gains->ticks_a_second + 1.5 * state->acceleration) * gains->ticks_a_second;
}

// Brakes a body that closes on the edge of the view, with a jerk that is barely felt far from it.
static inline void guard(SidecamLawState *law, const LawInput *input, int axis, double *moved, double left,
                         double dt, double smoothing) {
    SidecamGlideAxis *state = &law->glide[axis];
    const double step = on_axis(input->body_step, axis);
    state->body_speed = low_pass(state->body_speed, step * input->per_second, smoothing);
    // An acceleration is expected to go on, but only so far as the speed that it has given already.
    const double coming =
        clamp_size(FITTED(GUARD_LOOK) * state->point_acceleration, 0.6 * fabs(state->speed));
    const double closing = state->body_speed + coming - law->velocity[axis];
    const double place = *moved + step * left;
    const double clearance =
        closing > 0 ? place - on_axis(input->in_view.min, axis) : on_axis(input->in_view.max, axis) - place;
    const double distance =
                     max(clearance, MIN_CLEARANCE * input->height) + FITTED(GUARD_TIME) * fabs(closing),
                 brake_jerk = FITTED(GUARD) * closing * closing * closing;
    const double threshold = FITTED(GUARD) * GUARD_THRESHOLD * input->height;
    if (fabs(brake_jerk) <= threshold * distance * distance || !state->awake || !input->guards[axis])
        return;
    const double change =
        (1 - state->planned) * (brake_jerk / (distance * distance) - copysign(threshold, brake_jerk)) * dt;
    state->acceleration += change;
    law->velocity[axis] += change * dt;
    *moved += change * dt * dt;
}

static inline void integrate(SidecamLawState *law, const LawInput *input, int axis, double *moved,
                             double dt) {
    SidecamGlideAxis *state = &law->glide[axis];
    double *velocity = &law->velocity[axis];
    if (!state->awake &&
        fabs(*velocity) + fabs(state->acceleration) * CLASSIC_FRAME < 1e-5 * EPSILON * input->height)
        *velocity = state->acceleration = state->jerk = 0;
    *moved += dt * (*velocity + dt * (state->acceleration / 2 + dt * state->jerk * (1.0 / 6)));
    *velocity += dt * (state->acceleration + dt * state->jerk / 2);
    state->acceleration += dt * state->jerk;
    state->point_moved += on_axis(input->point_step, axis) * dt * input->per_second;
}

static Vec2 step_glide(SidecamLawState *law, const SidecamConfig *config, const LawInput *input) {
    const double tick = config->glide.tick, tolerance = 1e-6 * tick;
    double left = min(input->dt, MAX_TICKS * tick), unguarded = 0;
    const double skipped = (input->dt - left) * input->per_second;
    double moved[AXES] = {input->point_step.x * skipped, input->point_step.y * skipped};
    law->tick_left = min(law->tick_left, tick);
    while (left > 0) {
        if (law->tick_left < tolerance) {
            tick_axis(law, config, input, X, moved[X], left * input->per_second);
            tick_axis(law, config, input, Y, moved[Y], left * input->per_second);
            law->tick_left += tick;
        }
        const double dt = left < law->tick_left + tolerance ? left : law->tick_left;
        integrate(law, input, X, &moved[X], dt);
        integrate(law, input, Y, &moved[Y], dt);
        law->tick_left -= dt;
        left -= dt;
        unguarded += dt;
        // In a long frame the guard acts about once a tick.
        if (left == 0 || unguarded + min(left, tick) > 1.5 * tick) {
            const double smoothing = unguarded / (unguarded + 1 / FITTED(QUICK_RATE));
            guard(law, input, X, &moved[X], left * input->per_second, unguarded, smoothing);
            guard(law, input, Y, &moved[Y], left * input->per_second, unguarded, smoothing);
            unguarded = 0;
        }
    }
    return (Vec2){moved[X], moved[Y]};
}

const Law sidecam__law_glide = {.step = step_glide,
                                .teleport = TELEPORT_TRAVELS,
                                .configure = configure_glide,
                                .foresight = glide_foresight};
