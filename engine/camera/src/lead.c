#include "lead.h"

// The time in which the lead builds up and dies away. Taps and noise are too brief to move it.
static const double LEAD_EASE_TIME = 1;

// A subject that stops keeps its lead, up to the dead zone's width, so that a wall does not swing the view
// back. Moving either way uses up what is kept.
static double kept_lead(const SidecamLeadState *state, double before, double step, double most) {
    const double side = copysign(1, before + state->kept);
    const double lost = side * step < 0 ? 0 : side * (before - state->ahead[X].value);
    return side * clamp(side * state->kept + lost - fabs(step), 0, most);
}

Vec2 sidecam__lead(SidecamLeadState *state, const Frame *frame, const Subject *subject,
                   const Viewport *viewport, double keep) {
    const SidecamSettings *settings = frame->settings;
    const double time = settings->target.lead_time * settings->comfort.motion, before = state->ahead[X].value;
    const Vec2 goal = {subject->velocity.x * time,
                       subject->velocity.y * time * settings->target.lead_vertical};
    const EaseStep step = frame->fresh ? (EaseStep){0} : ease_step(LEAD_EASE_TIME, frame->dt);
    ease_by(&state->ahead[X], goal.x, step, EPSILON * viewport->height);
    ease_by(&state->ahead[Y], goal.y, step, EPSILON * viewport->height);

    const double width = (settings->dead_zone.left + settings->dead_zone.right) * viewport->scale;
    const double most =
        subject->replaced ? 0 : width * settings->comfort.motion * keep * (1 - subject->teleport);
    state->kept = kept_lead(state, before, subject->motion.x, most);
    return (Vec2){state->ahead[X].value + state->kept, state->ahead[Y].value};
}
