// glide sets the view's jerk, so that a kink in the target's path does not reach the screen.
//
// It decides on ticks of its own, and between them the view rides a cubic curve, so the same motion gives the
// same path at any frame rate. The guard alone acts in every frame, since a launch cannot wait for a tick.
#include "glide_constants.h"
#include "law.h"

// What the constants were fitted for: the follow time, the foresight, and the dead zone's width in view
// heights.
static const double FITTED_TIME = 0.3, FITTED_FORESIGHT = 0.5, FITTED_ZONE = 7.0 / 18;
// A tick is a classic frame, or this part of the follow time if that is shorter.
static const double TICK_SHARE = 0.075;
// Of a very long frame, only so many ticks are played.
static const double MAX_TICKS = 600;
// The part of the dead zone into which the view draws a point that it has lost interest in.
static const double SETTLED_ZONE = 0.9;

// One axis, as a tick begins.
typedef struct {
    int axis;
    double gap, low, high; // from the view to the point, and to the dead zone's sides
    double velocity;
    double openness; // 0 with no dead zone, up to 1: the room that there is to coast to a stop in
    double rate;     // multiplies every rate of the law
} Tick;

static void configure_glide(SidecamConfig *config) {
    const double time = config->settings.glide.time,
                 times[AXES] = {time, time * config->settings.glide.y_ratio};
    SidecamGlideGains *gains = &config->glide;
    gains->tick = min(CLASSIC_FRAME, TICK_SHARE * min(times[X], times[Y]));
    gains->ticks_a_second = 1 / gains->tick;
    // A lazy view gets a softer spring more than slower reflexes, or it could not keep the target in view.
    for (int axis = X; axis < AXES; axis++) {
        gains->rate[axis] = max(FITTED_TIME / times[axis], sqrt(sqrt(FITTED_TIME / times[axis])));
        gains->softness[axis] = FITTED_TIME / times[axis] / gains->rate[axis];
    }
}

static double glide_foresight(const SidecamConfig *config) {
    return FITTED_FORESIGHT / max(config->glide.rate[X], config->glide.rate[Y]);
}

// Measures the point's motion. A box the size of the dead zone is dragged by the point alone, so the view's
// own motion cannot renew the interest, and someone who paces lets it fade.
static void watch_point(SidecamGlideAxis *state, const Tick *tick, const SidecamGlideGains *gains,
                        double height) {
    const double step = state->point_moved, time = tick->rate * gains->tick, width = tick->high - tick->low;
    const double top_speed = FITTED(MAX_SPEED) * height, top_acceleration = FITTED(MAX_ACCELERATION) * height;
    const double speed = clamp(step * gains->ticks_a_second, -top_speed, top_speed);
    const double acceleration =
        clamp((speed - state->speed) * gains->ticks_a_second, -top_acceleration, top_acceleration);
    state->point_acceleration =
        low_pass(state->point_acceleration, acceleration, min(1, FITTED(QUICK_RATE) * time));
    state->sustained_speed = low_pass(state->sustained_speed, speed, FITTED(SUSTAIN_RATE) * time);
    state->speed = speed;
    state->point_moved = 0;

    // A dead zone that shrinks does not push the box.
    const double place = clamp(state->box, -width / 2, width / 2) + step;
    state->box = clamp(place, -width / 2, width / 2);
    const double push = place - state->box, least_push = FITTED(REST_SPEED) * height * time;
    const double pushed = push == 0 ? 0 : fabs(push) >= least_push ? 1 : fabs(push) / least_push;
    state->travel = low_pass(state->travel, push * gains->ticks_a_second, FITTED(TRAVEL_RATE) * time);
    state->interest = max(pushed, state->interest - FITTED(FADE_RATE) * time);
    state->range_low = (1 - pushed) * clamp(state->range_low - step, -width, 0);
    state->range_high = (1 - pushed) * clamp(state->range_high - step, 0, width);
}

// The view wakes when the point leaves the dead zone. It sleeps when it is nearly still, the dead zone holds
// all the places that the point has lately been, and the point is still too or of no interest.
static bool stays_awake(const SidecamGlideAxis *state, const Tick *tick, double height) {
    const double slow = FITTED(REST_SPEED) * height * tick->rate, epsilon = EPSILON * height;
    if (!state->awake)
        return tick->gap > tick->high + epsilon || tick->gap < tick->low - epsilon ||
               fabs(tick->velocity) > slow;
    return fabs(tick->velocity) * tick->rate + fabs(state->acceleration) * 0.1 >= slow * tick->rate ||
           tick->gap + state->range_high > tick->high + epsilon ||
           tick->gap + state->range_low < tick->low - epsilon ||
           state->interest * fabs(state->speed) >= 0.3 * slow ||
           state->interest * fabs(state->sustained_speed) >= 5 * slow;
}

static double live_jerk(const SidecamGlideAxis *state, const Tick *tick, const SidecamGlideGains *gains,
                        const LawInput *input) {
    const int axis = tick->axis;
    const double rate = tick->rate, time = 1 / rate, gap = tick->gap, interest = state->interest;
    const double look =
        FITTED(LOOK_SPEED) * state->speed + FITTED(LOOK_ACCELERATION) * time * state->point_acceleration;
    const double ahead = gap + tick->openness * time * look;
    const double inner =
        FITTED(INNER_ZONE) * input->height / (input->height + FITTED(NARROWING) * time * fabs(state->travel));
    // As the interest fades, the view stops drawing the point to the middle, and only makes room for its
    // range.
    const double over =
        lerp(gap + state->range_high - SETTLED_ZONE * tick->high, ahead - inner * tick->high, interest);
    const double under =
        lerp(gap + state->range_low - SETTLED_ZONE * tick->low, ahead - inner * tick->low, interest);
    const double miss = max(over, 0) + min(under, 0);
    const double stiffness = 1 + FITTED(STIFFENING) * tick->openness * fabs(miss) * input->per_height;
    const double pull = FITTED_ON(SPRING, axis) * stiffness * miss +
                        FITTED_ON(ZONE_SPRING, axis) * excess(gap, tick->low, tick->high);

    const double cruise =
        FITTED(CRUISE) * on_axis(input->half, axis) * gains->rate[axis] * gains->softness[axis];
    const double feed = interest * tick->openness * FITTED_ON(FEED, axis) * state->sustained_speed;
    const double fast = input->keeps_in_view ? excess(state->sustained_speed, -cruise, cruise) : 0;
    return rate *
           (rate * (rate * gains->softness[axis] * pull - FITTED(DAMPING) * (tick->velocity - feed - fast)) -
            FITTED_ON(SMOOTHING, axis) * state->acceleration);
}

// With foresight the view compares where it is coasting with where the target will be. It has time in hand,
// so its gains are far lower, and while the target is busy it lets the point roam a wider zone.
static double preview_jerk(SidecamGlideAxis *state, const Tick *tick, const SidecamGlideGains *gains,
                           const LawInput *input, double body_gap_low, double body_gap_high,
                           double point_lead, double interest) {
    const Preview *preview = input->preview;
    const int axis = tick->axis;
    const double rate = FITTED_FORESIGHT / preview->span;
    const double margin =
        min((body_gap_high - body_gap_low) / 2, on_axis(input->half, axis)) * (1 - FITTED(PREVIEW_CLEAR));
    double edge = 0, furthest = 0, coast = 0;
    for (int i = 0; i < PREVIEW_SAMPLES; i++) {
        const double t = preview->span * (i + 1) / PREVIEW_SAMPLES;
        coast = t * (FITTED(PREVIEW_COAST) * tick->velocity +
                     FITTED(PREVIEW_CURVE) * t * state->acceleration / 2);
        const double place = coast - on_axis(preview->body[i], axis);
        edge -= excess(place, body_gap_low + margin, body_gap_high - margin) * PREVIEW_SAMPLES / (i + 1);
        furthest = max(furthest, fabs(on_axis(preview->point[i], axis)));
    }
    const double move = on_axis(preview->point[PREVIEW_SAMPLES - 1], axis) + point_lead;
    state->busy = low_pass(state->busy, min(1, furthest * input->per_height / FITTED(PREVIEW_MOVE)),
                           FITTED(PREVIEW_ZONE_RATE) * tick->rate * gains->tick);
    const double zone = lerp(SETTLED_ZONE, FITTED_ON(PREVIEW_ZONE, axis), state->busy);
    const double pull =
        FITTED(PREVIEW_SPRING) * excess(tick->gap + move - coast, zone * tick->low, zone * tick->high) +
        FITTED(PREVIEW_EDGE_SPRING) * edge;
    const double feed = interest * FITTED(PREVIEW_FEED) * (move / preview->span + state->sustained_speed);
    return rate *
           (rate * (rate * gains->softness[axis] * pull - FITTED(PREVIEW_DAMPING) * (tick->velocity - feed)) -
            FITTED(PREVIEW_SMOOTHING) * state->acceleration);
}

// `moved` is the view's step so far in this frame, and `left` the part of the frame that is still to come.
static inline void decide(SidecamLawState *law, const SidecamConfig *config, const LawInput *input, int axis,
                          double moved, double left) {
    const SidecamGlideGains *gains = &config->glide;
    SidecamGlideAxis *state = &law->glide[axis];
    const double point_lead = on_axis(input->point_step, axis) * left;
    Tick tick = {.axis = axis,
                 .gap = on_axis(input->gap, axis) - point_lead - moved,
                 .low = on_axis(input->dead_zone.min, axis),
                 .high = on_axis(input->dead_zone.max, axis),
                 .velocity = law->velocity[axis]};
    tick.openness = min(1, (tick.high - tick.low) * input->per_height * (1 / FITTED_ZONE));
    // With no dead zone, the view trails a steady run by exactly the follow time.
    const double trail = FITTED(DAMPING) / (FITTED_ON(SPRING, axis) + FITTED_ON(ZONE_SPRING, axis));
    tick.rate = gains->rate[axis] * lerp(trail / FITTED_TIME, 1, tick.openness);
    watch_point(state, &tick, gains, input->height);

    const Preview *preview = input->preview;
    const double trust = preview ? on_axis(preview->trust, axis) *
                                       smoothstep(3 * preview->span / glide_foresight(config) - 0.6)
                                 : 0;
    const bool leaves =
        trust > 0 && fabs(excess(tick.gap + point_lead + on_axis(preview->point[PREVIEW_SAMPLES - 1], axis),
                                 tick.low, tick.high)) > EPSILON * input->height;
    state->awake = leaves || stays_awake(state, &tick, input->height);
    // Asleep, it is still after two ticks.
    state->jerk = state->awake ? live_jerk(state, &tick, gains, input)
                               : -(tick.velocity * gains->ticks_a_second + 1.5 * state->acceleration) *
                                     gains->ticks_a_second;
    state->planned = 0;
    if (trust > 0 && state->awake) {
        const double interest = leaves ? 1 : min(1, 3 * state->interest);
        const double planned =
            preview_jerk(state, &tick, gains, input, on_axis(input->in_view.min, axis) - moved,
                         on_axis(input->in_view.max, axis) - moved, point_lead, interest);
        // With no room to coast in, the live law makes the stop.
        state->planned = trust * interest * lerp(min(1, 4 * state->busy), 1, tick.openness);
        state->jerk = lerp(state->jerk, planned, state->planned);
    }
}

// The jerk with which to brake a body that closes on the edge of the view. It is barely felt far from it.
static inline void guard(SidecamLawState *law, const LawInput *input, int axis, double *moved, double left,
                         double dt) {
    SidecamGlideAxis *state = &law->glide[axis];
    const double step = on_axis(input->body_step, axis), quick = FITTED(QUICK_RATE) * dt;
    state->body_speed = low_pass(state->body_speed, step * input->per_second, quick / (1 + quick));
    const double closing =
        state->body_speed + FITTED(GUARD_LOOK) * state->point_acceleration - law->velocity[axis];
    const double place = *moved + step * left;
    const double clearance =
        closing > 0 ? place - on_axis(input->in_view.min, axis) : on_axis(input->in_view.max, axis) - place;
    if (!state->awake || !input->guards[axis])
        return;
    const double urgency =
        closing / (max(clearance, 0) + FITTED(GUARD_TIME) * fabs(closing) + 50 * EPSILON * input->height);
    const double change = FITTED(GUARD) * (1 - state->planned) * urgency * urgency * closing * dt;
    state->acceleration += change;
    law->velocity[axis] += change * dt;
    *moved += change * dt * dt;
}

static inline void ride_curve(SidecamLawState *law, const LawInput *input, int axis, double *moved,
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
            decide(law, config, input, X, moved[X], left * input->per_second);
            decide(law, config, input, Y, moved[Y], left * input->per_second);
            law->tick_left += tick;
        }
        const double dt = left < law->tick_left + tolerance ? left : law->tick_left;
        ride_curve(law, input, X, &moved[X], dt);
        ride_curve(law, input, Y, &moved[Y], dt);
        law->tick_left -= dt;
        left -= dt;
        unguarded += dt;
        // In a long frame the guard acts about once a tick.
        if (left == 0 || unguarded + min(left, tick) > 1.5 * tick) {
            guard(law, input, X, &moved[X], left * input->per_second, unguarded);
            guard(law, input, Y, &moved[Y], left * input->per_second, unguarded);
            unguarded = 0;
        }
    }
    return (Vec2){moved[X], moved[Y]};
}

const Law sidecam__law_glide = {.step = step_glide,
                                .teleport = TELEPORT_TRAVELS,
                                .configure = configure_glide,
                                .foresight = glide_foresight};
