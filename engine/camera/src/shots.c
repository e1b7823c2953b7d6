// A blend starts from the last frame's pose, which coasts on to a stop inside the bounds. Whatever was
// happening before, even another blend, position and velocity are therefore continuous.
#include "shots.h"

#include "config.h"
#include "outline.h"
#include "transition.h"

#include <string.h>

// Numbers the scripted looks, above every shot's id.
static const uint64_t FIRST_LOOK = (uint64_t)1 << 33;
// The most that a zoom coasts, as a part of its scale.
static const double MAX_SCALE_COAST = 0.5;

SidecamShot sidecam_shot(uint32_t id, SidecamVec2 centre) {
    return (SidecamShot){.id = id, .priority = 1, .centre = centre, .zoom = 1, .blend_in = 1, .blend_out = 1};
}

static SidecamRefusal check_shot(const SidecamShot *shot) {
    if (usable_vec(shot->centre) && usable_zoom(shot->zoom) && usable(shot->roll) &&
        usable_amount(shot->blend_in) && usable_amount(shot->blend_out) &&
        (unsigned)shot->easing <= SIDECAM_EASING_LINEAR)
        return NULL;
    return "a shot needs a finite centre and roll, a zoom from 0.001 to 1000, blend times of 0 or more, and "
           "a "
           "known easing";
}

SidecamRefusal sidecam__add_look(SidecamShotState *state, SidecamShot shot, double hold, bool next) {
    const SidecamRefusal refused =
        usable_amount(hold) ? check_shot(&shot) : "the time to hold a look must be 0 or more";
    if (refused)
        return refused;
    if (next && state->look_count == SIDECAM_MAX_LOOKS)
        return "no more than 8 looks may wait";
    // Asking again, as a trigger does on every frame, only holds the look for longer.
    const SidecamLook *first = &state->looks[0];
    const bool again = !next && state->look_count > 0 && same(shot.centre, first->shot.centre) &&
                       shot.zoom == first->shot.zoom && shot.roll == first->shot.roll;
    const SidecamLook look = {shot, again ? max(first->time_left, hold) : shot.blend_in + hold};
    if (!next) {
        state->looks_done += !again;
        state->look_count = 0;
    }
    state->looks[state->look_count++] = look;
    return NULL;
}

// A look is shown for at least one frame, so that each one reports that it has finished.
static const SidecamShot *present_look(SidecamShotState *state) {
    if (state->look_count > 0 && state->looks[0].time_left < 0) {
        memmove(state->looks, state->looks + 1, --state->look_count * sizeof *state->looks);
        state->looks_done++;
    }
    return state->look_count > 0 ? &state->looks[0].shot : NULL;
}

// Of equal shots, the one on screen stays.
static const SidecamShot *choose_shot(SidecamShotState *state, const Frame *frame, uint64_t *source) {
    const SidecamShot *look = present_look(state), *best = look && look->priority > 0 ? look : NULL;
    *source = best ? FIRST_LOOK + state->looks_done : 0;
    for (size_t i = 0; i < frame->input->shot_count; i++) {
        const SidecamShot *shot = &frame->input->shots[i];
        const uint64_t id = (uint64_t)shot->id + 1;
        const SidecamRefusal refused = check_shot(shot);
        const int priority = best ? best->priority : 0;
        if (refused) {
            *frame->refused = refused;
        } else if (shot->priority > priority ||
                   (shot->priority == priority && id == state->source && best && best != look)) {
            best = shot;
            *source = id;
        }
    }
    // A look waits while a shot outranks it.
    if (look && (best == look || look->priority <= 0))
        state->looks[0].time_left -= frame->dt * (1 + 1e-9);
    return best;
}

// A shot is moved inside its bounds first, so that a blend ends softly there.
static SidecamPose pose_of(const SidecamShot *shot, const Frame *frame, const Room *room) {
    const SidecamConfig *config = frame->config;
    const Box bounds = shot->stays_in_room ? clamp_box(room->bounds, config->bounds) : config->bounds;
    const Vec2 right = unit_at(shot->roll);
    const double scale = min(1 / shot->zoom, largest_scale(config, bounds, right));
    const Vec2 extent = extent_of(scaled(config->half, scale), right);
    Vec2 centre = shot->centre;
    if (shot->stays_in_room)
        centre =
            sidecam__fit_level_outline(frame->input->level, extent, centre, centre, centre, frame->refused);
    centre = clamp_vec(clamp_vec(centre, centre_range(bounds, extent)), centre_range(config->bounds, extent));
    return (SidecamPose){centre, scale, shot->roll};
}

// The time in which something at that velocity stops within `space`, at a constant deceleration.
static double coast_time(double velocity, double space_below, double space_above, double longest) {
    const double space = max(0, velocity > 0 ? space_above : space_below);
    return fabs(velocity) * longest <= 2 * space ? longest : 2 * space / fabs(velocity);
}

static double coasted(double velocity, double time, double elapsed) {
    return elapsed < time ? velocity * elapsed * (1 - elapsed / (2 * time)) : velocity * time / 2;
}

static void start_blend(SidecamShotState *state, const Frame *frame, double duration, SidecamEasing easing) {
    const SidecamPose *pose = &state->pose, *velocity = &state->velocity;
    const Vec2 extent = extent_of(scaled(frame->config->half, pose->scale), unit_at(pose->roll));
    const Box space = box_moved(centre_range(frame->config->bounds, extent), scaled(pose->centre, -1));
    const double scale_space = MAX_SCALE_COAST * pose->scale;
    state->from = *pose;
    state->from_velocity = *velocity;
    state->coast_times = (SidecamPose){{coast_time(velocity->centre.x, -space.min.x, space.max.x, duration),
                                        coast_time(velocity->centre.y, -space.min.y, space.max.y, duration)},
                                       coast_time(velocity->scale, scale_space, scale_space, duration),
                                       duration};
    state->transition = (SidecamTransitionState){0};
    state->elapsed = 0;
    state->duration = duration;
    state->easing = easing;
}

static double eased_part(SidecamEasing easing, double t) {
    switch (easing) {
    case SIDECAM_EASING_IN_OUT:
        return smoothstep(t);
    case SIDECAM_EASING_IN:
        return t * t;
    case SIDECAM_EASING_OUT:
        return t * (2 - t);
    case SIDECAM_EASING_LINEAR:
        return t;
    default:
        return smootherstep(t);
    }
}

static SidecamPose blended(const SidecamShotState *state, SidecamPose to) {
    const SidecamPose *from = &state->from, *velocity = &state->from_velocity, *times = &state->coast_times;
    const double t = state->elapsed, part = eased_part(state->easing, t / state->duration);
    const Vec2 coast = {coasted(velocity->centre.x, times->centre.x, t),
                        coasted(velocity->centre.y, times->centre.y, t)};
    return (SidecamPose){lerp_vec(add(from->centre, coast), to.centre, part),
                         lerp(from->scale + coasted(velocity->scale, times->scale, t), to.scale, part),
                         lerp(from->roll + coasted(velocity->roll, times->roll, t), to.roll, part)};
}

// The shot's pose. With `moved`, its bounds are new, and it eases to where they put it.
static SidecamPose hold_shot(SidecamShotState *state, const Frame *frame, const Room *room,
                             const SidecamShot *shot, bool moved) {
    SidecamPose pose = pose_of(shot, frame, room);
    const Vec2 push = sub(pose.centre, shot->centre);
    const double time = frame->settings->bounds.time, fitted_scale = pose.scale * shot->zoom;
    if (moved && fabs(fitted_scale - state->fitted_scale) > 1e-9)
        start_blend(state, frame, max(time, state->duration - state->elapsed), SIDECAM_EASING_SMOOTH);
    else if (moved)
        sidecam__add_transition(&state->transition, sub(state->push, push), (Vec2){0, 0}, time);
    state->push = push;
    state->fitted_scale = fitted_scale;
    if (in_transition(&state->transition)) {
        sidecam__step_transition(&state->transition, frame->dt);
        pose.centre = add(pose.centre, transition_offset(&state->transition));
    }
    return pose;
}

// Starts the blend to another shot, or back to following. Returns the events.
static unsigned change_shot(SidecamShotState *state, const Frame *frame, const SidecamShot *shot,
                            uint64_t source, bool started) {
    const unsigned events = state->source != 0 ? SIDECAM_EVENT_SHOT_FINISHED : 0u;
    state->finished_shot = events ? state->shot : state->finished_shot;
    start_blend(state, frame,
                !started ? 0
                : shot   ? shot->blend_in
                         : state->blend_out,
                shot ? shot->easing : state->easing);
    state->source = source;
    state->shot = shot ? shot->id : state->shot;
    state->arriving = true;
    return events;
}

ShotResult sidecam__update_shots(SidecamShotState *state, const Frame *frame, const Room *room,
                                 SidecamPose followed, bool started, bool cut) {
    ShotResult result = {.pose = followed};
    if (!started)
        state->pose = followed;
    if (state->source != 0 || state->arriving || state->look_count > 0 || frame->input->shot_count > 0) {
        uint64_t source;
        const SidecamShot *shot = choose_shot(state, frame, &source);
        const bool changes = source != state->source;
        // A look is asked for as a move from the followed view, even on the first frame.
        if (changes)
            result.events = change_shot(state, frame, shot, source, started || source >= FIRST_LOOK);
        result.cut = changes && state->duration == 0;
        if (shot) {
            const bool moved = frame->config->bounds_changed || (shot->stays_in_room && room->changed);
            result.pose = hold_shot(state, frame, room, shot, moved && !changes);
            state->blend_out = shot->blend_out;
        }
        state->elapsed = min(state->elapsed + frame->dt * (1 + 1e-12), state->duration);
        const bool blends = state->elapsed < state->duration;
        if (blends)
            result.pose = blended(state, result.pose);
        else if (state->arriving)
            result.events |= shot ? SIDECAM_EVENT_SHOT_ARRIVED : SIDECAM_EVENT_FOLLOWING_RESUMED;
        state->arriving &= blends;
        result.active = shot || blends;
    }
    const SidecamPose pose = result.pose, last = state->pose;
    result.cut |= !started || (cut && !result.active);
    if (result.cut)
        state->velocity = (SidecamPose){{0, 0}, 0, 0};
    else if (frame->dt > 0 && !frame->config->resized)
        state->velocity = (SidecamPose){scaled(sub(pose.centre, last.centre), frame->per_second),
                                        (pose.scale - last.scale) * frame->per_second,
                                        (pose.roll - last.roll) * frame->per_second};
    state->pose = pose;
    return result;
}
