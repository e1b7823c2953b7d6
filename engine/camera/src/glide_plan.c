// With foresight, glide compares where the view is coasting with where the target will be. It has time in
// hand, so its gains are far lower, and while the target is busy it lets the point roam a wider zone. The
// plan only changes the jerk, so foresight may come and go at any tick without a jolt.
#include "glide.h"

// The plan takes over as the foresight grows from the first of these parts of the most to the second.
static const double LEAST_FORESIGHT = 0.2, ENOUGH_FORESIGHT = 0.53;
// It hands back to the live law when the interest, or with a narrow dead zone the target's coming movement,
// has faded to this.
static const double HANDOVER = 0.3;

// How far the view will coast in `time`.
static double coast_in(const SidecamGlideAxis *state, const Tick *tick, double time) {
    return time *
           (FITTED(PREVIEW_COAST) * tick->velocity + FITTED(PREVIEW_CURVE) * time * state->acceleration / 2);
}

// How far the body will be too near the edge, summed over the samples. The sooner ones count for more.
static double edge_error(const SidecamGlideAxis *state, const Tick *tick, const LawInput *input,
                         double moved) {
    const double low = on_axis(input->in_view.min, tick->axis) - moved,
                 high = on_axis(input->in_view.max, tick->axis) - moved;
    const double margin =
        min((high - low) / 2, on_axis(input->half, tick->axis)) * (1 - FITTED(PREVIEW_CLEAR));
    double sum = 0;
    for (int i = 0; i < PREVIEW_SAMPLES; i++) {
        const double part = (i + 1.0) / PREVIEW_SAMPLES;
        const double place =
            coast_in(state, tick, part * input->preview->span) - on_axis(input->preview->body[i], tick->axis);
        sum -= excess(place, low + margin, high - margin) / part;
    }
    return sum;
}

void sidecam__plan_glide(SidecamGlideAxis *state, const Tick *tick, const SidecamConfig *config,
                         const LawInput *input, double moved, double step_left) {
    const Preview *preview = input->preview;
    const int axis = tick->axis;
    const double enough = smootherstep((preview->span / glide_foresight(config) - LEAST_FORESIGHT) /
                                       (ENOUGH_FORESIGHT - LEAST_FORESIGHT));
    const double trust = on_axis(preview->trust, axis) * enough;
    const double move = on_axis(preview->point[PREVIEW_SAMPLES - 1], axis) + step_left;
    double furthest = 0;
    for (int i = 0; i < PREVIEW_SAMPLES; i++)
        furthest = max(furthest, fabs(on_axis(preview->point[i], axis)));
    state->busy = low_pass(state->busy, min(1, furthest * input->per_height / FITTED(PREVIEW_MOVE)),
                           FITTED(PREVIEW_ZONE_RATE) * tick->rate * config->glide.tick);
    const bool leaves =
        trust > 0 && fabs(excess(tick->gap + move, tick->low, tick->high)) > EPSILON * input->height;
    state->awake |= leaves;

    const double interest = leaves ? 1 : min(1, state->interest / HANDOVER);
    const double zone = lerp(SETTLED_ZONE, FITTED_ON(PREVIEW_ZONE, axis), state->busy);
    const double error =
        excess(tick->gap + move - coast_in(state, tick, preview->span), zone * tick->low, zone * tick->high);
    const double pull = FITTED(PREVIEW_SPRING) * error * tick->spring_scale +
                        FITTED(PREVIEW_EDGE_SPRING) * edge_error(state, tick, input, moved);
    const double feed_forward =
        interest * FITTED(PREVIEW_FEED) * (move / preview->span + state->sustained_speed);
    const double rate = FITTED_FORESIGHT / preview->span;
    const double jerk =
        rate * (rate * (rate * pull - FITTED(PREVIEW_DAMPING) * (tick->velocity - feed_forward)) -
                FITTED(PREVIEW_SMOOTHING) * state->acceleration);
    state->planned = trust * interest * lerp(min(1, state->busy / HANDOVER), 1, tick->zone_share);
    state->jerk = lerp(state->jerk, jerk, state->planned);
}
