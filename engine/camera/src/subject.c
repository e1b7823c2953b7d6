#include "subject.h"

// How long a refused target is assumed to carry on as it was.
static const double LONGEST_GUESS = 0.25;
// Long enough to smooth over physics that is not interpolated.
static const double VELOCITY_TIME = 0.04;
// Such physics repeats its step after standing for up to this many seconds.
static const double STEP_MEMORY = 0.06;

typedef struct {
    Vec2 position;
    Box body, group;
    const Vec2 *velocity;
    uint64_t identity;
} Sample;

SidecamMember sidecam_member(uint32_t id, SidecamVec2 position) {
    return (SidecamMember){.id = id, .position = position, .weight = 1};
}

static bool usable_size(Vec2 size) {
    return usable_amount(size.x) && usable_amount(size.y);
}

static Box body_box(const ScreenAxes *axes, Vec2 centre, Vec2 size) {
    return box_about(to_screen(axes, centre), extent_of(scaled(size, 0.5), axes->right));
}

static bool sample_target(const Frame *frame, const ScreenAxes *axes, Sample *sample) {
    const SidecamTarget *target = &frame->input->target;
    if (!usable_vec(target->position)) {
        *frame->refused = "target.position must be finite";
        return false;
    }
    Vec2 half = {0, 0};
    if (usable_size(target->size))
        half = extent_of(scaled(target->size, 0.5), axes->right);
    else
        *frame->refused = "target.size must be finite and not negative";
    const Box body = {scaled(half, -1), half};
    *sample = (Sample){.position = target->position, .body = body, .group = body, .identity = target->id};
    if (target->has_velocity && usable_vec(target->velocity))
        sample->velocity = &target->velocity;
    else if (target->has_velocity)
        *frame->refused = "target.velocity must be finite";
    return true;
}

// The position is the weighted mean. A member lighter than 1 is framed as if it stood nearer to that.
static bool sample_group(const Frame *frame, const ScreenAxes *axes, Sample *sample) {
    const SidecamMember *members = frame->input->members, *heaviest = members;
    const size_t count = frame->input->member_count;
    Vec2 sum = {0, 0};
    double total = 0;
    uint64_t identity = 0;
    for (size_t i = 0; i < count; i++) {
        const SidecamMember *member = &members[i];
        if (!usable_vec(member->position) || !usable_size(member->size) || !usable_amount(member->weight)) {
            *frame->refused =
                "a member's position, size and weight must be finite, and the last two not negative";
            return false;
        }
        sum = add_scaled(sum, sub(member->position, members[0].position), member->weight);
        total += member->weight;
        heaviest = member->weight > heaviest->weight ? member : heaviest;
        identity += member->weight > 0 ? hash(member->id) : 0;
    }
    if (total == 0)
        return false;
    const Vec2 mean = add(members[0].position, (Vec2){sum.x / total, sum.y / total});
    const Box body = body_box(axes, sub(heaviest->position, mean), heaviest->size);
    Box group = body;
    for (size_t i = 0; i < count; i++) {
        const Box box = body_box(axes, sub(members[i].position, mean), members[i].size);
        const double weight = members[i].weight;
        group = box_union(group, weight >= 1 ? box : box_scaled(box, weight / min(1, heaviest->weight)));
    }
    *sample = (Sample){.position = mean,
                       .body = body,
                       .group = group,
                       .identity = (identity + heaviest->id) | (uint64_t)1 << 63};
    return true;
}

// A step that the last one or the given velocity foretold is no teleport, but very fast motion.
static double step_teleport(const Subject *subject, Vec2 step, Vec2 velocity, double longest, double dt) {
    const double share = teleport_share(step, longest);
    if (share == 0)
        return 0;
    const double foretold = min(teleport_share(add_scaled(step, velocity, -dt), longest),
                                teleport_share(add_scaled(step, subject->step_velocity, -dt), longest));
    return min(min(share, foretold),
               subject->step_age < STEP_MEMORY ? teleport_share(sub(step, subject->last_step), longest) : 1);
}

// A member of a large group can teleport while the mean hardly moves.
static double member_teleport(const Subject *subject, const Sample *sample, double longest) {
    const Vec2 moves = max_vec(abs_vec(sub(sample->group.min, subject->group.min)),
                               abs_vec(sub(sample->group.max, subject->group.max)));
    return teleport_share(max_vec(moves, abs_vec(sub(sample->body.min, subject->body.min))), longest);
}

static void measure_motion(Subject *subject, const Frame *frame, const ScreenAxes *axes, const Sample *sample,
                           double height) {
    const Vec2 step = sub(sample->position, subject->position);
    const Vec2 expected = sample->velocity ? *sample->velocity : subject->smooth_velocity;
    // A given velocity accounts for a launch, so a shorter step that it does not is a teleport too.
    const double longest = longest_motion(height, sample->velocity ? frame->dt / 2 : frame->dt);
    subject->teleport = step_teleport(subject, step, expected, longest, frame->dt);
    if (subject->is_group)
        subject->teleport = max(subject->teleport, member_teleport(subject, sample, longest));
    subject->motion =
        subject->teleport > 0 ? lerp_vec(step, scaled(expected, frame->dt), subject->teleport) : step;
    subject->step_age = is_zero(step) ? subject->step_age + frame->dt : 0;
    subject->last_step = is_zero(step) ? subject->last_step : step;
    subject->step_velocity = scaled(step, frame->per_second);
    subject->velocity = subject->body_velocity = scaled(subject->motion, frame->per_second);
    if (subject->is_group) {
        const Vec2 shift = to_world(axes, sub(box_centre(sample->body), box_centre(subject->body)));
        subject->body_velocity =
            add_scaled(subject->velocity, shift, (1 - subject->teleport) * frame->per_second);
    }
    subject->smooth_velocity =
        low_pass_vec(subject->smooth_velocity, subject->velocity, VELOCITY_TIME, frame->dt);
}

void sidecam__track_subject(Subject *subject, const Frame *frame, const SidecamZoomState *zoom) {
    const Vec2 right = frame->fresh ? unit_at(frame->settings->view.roll) : zoom->right;
    const ScreenAxes axes = screen_axes(right, frame->settings->view.y_down);
    const SidecamSubject follow = frame->input->follow;
    Sample sample = {0};
    const bool seen = follow == SIDECAM_FOLLOW_TARGET
                          ? sample_target(frame, &axes, &sample)
                          : follow == SIDECAM_FOLLOW_GROUP && sample_group(frame, &axes, &sample);
    if (paused(frame))
        return;
    subject->replaced = false;
    subject->teleport = 0;
    if (!seen) {
        subject->lost_time += frame->dt;
        subject->present &= *frame->refused && subject->lost_time <= LONGEST_GUESS;
        subject->motion = scaled(subject->velocity, subject->present ? frame->dt : 0);
        subject->position = add(subject->position, subject->motion);
        return;
    }
    if (subject->present && subject->identity == sample.identity) {
        measure_motion(subject, frame, &axes, &sample, frame->settings->view.height * zoom->scale.value);
    } else {
        const Vec2 velocity = sample.velocity ? *sample.velocity : (Vec2){0, 0};
        *subject = (Subject){.motion = scaled(velocity, frame->dt),
                             .body_velocity = velocity,
                             .smooth_velocity = velocity,
                             .identity = sample.identity,
                             .present = true,
                             .replaced = true,
                             .is_group = follow == SIDECAM_FOLLOW_GROUP};
    }
    if (sample.velocity)
        subject->velocity = *sample.velocity;
    subject->position = sample.position;
    subject->body = sample.body;
    subject->group = sample.group;
    subject->lost_time = 0;
}
