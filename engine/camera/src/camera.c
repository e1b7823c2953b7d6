// The camera's calls, and the one path of an update through the stages.
#include "config.h"
#include "follow.h"
#include "output.h"
#include "shots.h"
#include "transition.h"
#include "zoom.h"

#include <string.h>

// A shorter frame counts as a pause, since speeds measured over it mean nothing. A longer one is cut to the
// longest.
static const double SHORTEST_FRAME = 1e-7, LONGEST_FRAME = 1e6;
// A pivot is the subject if it is within what that covers in this many seconds: a slow frame.
static const double PIVOT_LEAD = 0.05;
static const SidecamRefusal BAD_ZOOM = "the zoom must be from 0.001 to 1000";

Sidecam sidecam_new(void) {
    Sidecam camera;
    memset(&camera, 0, sizeof camera);
    camera.settings = sidecam_default_settings();
    camera.state.zoom = reset_zoom(1);
    sidecam__apply_settings(&camera.config, &camera.settings, NULL);
    // So that `view` can be asked about before the first frame.
    sidecam_update(&camera, (SidecamInput){.follow = SIDECAM_FOLLOW_NOTHING});
    camera.state.started = false;
    return camera;
}

SidecamRefusal sidecam_configure(Sidecam *camera, const SidecamSettings *settings) {
    // Games call this on every frame. Equal bytes are equal settings, though the reverse need not hold.
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
    if (settings != &camera->settings && memcmp(settings, &camera->settings, sizeof *settings) == 0)
        return NULL;
    const SidecamRefusal refused = sidecam_check_settings(settings);
    if (refused)
        return refused;
    SidecamConfig *config = &camera->config;
    memmove(&camera->settings, settings, sizeof *settings);
    sidecam__apply_settings(config, settings, config->from_region ? &config->settings : NULL);
    return NULL;
}

SidecamRefusal sidecam_set_aspect(Sidecam *camera, double aspect) {
    if (!(aspect >= 1e-3 && aspect <= 1e3))
        return "the aspect must be from 0.001 to 1000";
    sidecam__set_aspect(&camera->config, aspect);
    return NULL;
}

// A stage that is not named here forgets everything.
void sidecam_snap(Sidecam *camera) {
    const SidecamState *old = &camera->state;
    camera->state = (SidecamState){.events = old->events | unsent_room_events(&old->room) |
                                             unsent_shot_events(&old->shots),
                                   .subject = reset_subject(&old->subject),
                                   .room = reset_room(&old->room),
                                   .zoom = reset_zoom(old->zoom.chosen),
                                   .follow = follower_at(old->follow.shown.position),
                                   .shots = reset_shots(&old->shots)};
}

SidecamRefusal sidecam_warp(Sidecam *camera, SidecamVec2 shift) {
    if (!usable_vec(shift))
        return "the shift must be finite";
    SidecamState *state = &camera->state;
    camera->view.centre = add(camera->view.centre, shift);
    sidecam__warp_config(&camera->config, &camera->settings, shift);
    warp_subject(&state->subject, shift);
    warp_room(&state->room, shift);
    warp_zoom(&state->zoom, shift);
    warp_route(&state->route, shift);
    warp_follow(&state->follow, shift);
    warp_shots(&state->shots, shift);
    warp_output(&state->output, shift);
    return NULL;
}

SidecamRefusal sidecam_place(Sidecam *camera, SidecamVec2 centre) {
    if (!usable_vec(centre))
        return "the centre must be finite";
    camera->state.follow = follower_at(centre);
    camera->state.follow.placed = true;
    return NULL;
}

SidecamRefusal sidecam_zoom_to(Sidecam *camera, double zoom) {
    if (!usable_zoom(zoom))
        return BAD_ZOOM;
    sidecam__choose_zoom(&camera->state.zoom, zoom, NULL);
    return NULL;
}

SidecamRefusal sidecam_zoom_about(Sidecam *camera, double zoom, SidecamVec2 pivot) {
    if (!usable_vec(pivot))
        return "the pivot must be finite";
    if (!usable_zoom(zoom))
        return BAD_ZOOM;
    // A subject on the move takes its pivot along, and following need not wait.
    const Subject *subject = &camera->state.subject;
    const bool on_subject = camera->state.follow.following &&
                            length(sub(pivot, subject->position)) < PIVOT_LEAD * length(subject->velocity);
    sidecam__choose_zoom(&camera->state.zoom, zoom, on_subject ? NULL : &pivot);
    return NULL;
}

SidecamRefusal sidecam_look_at(Sidecam *camera, SidecamShot shot, double hold) {
    return sidecam__add_look(&camera->state.shots, shot, hold, false);
}

SidecamRefusal sidecam_look_next(Sidecam *camera, SidecamShot shot, double hold) {
    return sidecam__add_look(&camera->state.shots, shot, hold, true);
}

SidecamRefusal sidecam_shake(Sidecam *camera, double trauma) {
    return sidecam__add_trauma(&camera->state.shake, trauma);
}

SidecamRefusal sidecam_add_quake(Sidecam *camera, SidecamQuake quake) {
    return sidecam__add_quake(&camera->state.shake, quake);
}

SidecamRefusal sidecam_kick(Sidecam *camera, SidecamVec2 kick) {
    return sidecam__add_kick(&camera->state.shake, kick);
}

double sidecam_falloff(const Sidecam *camera, SidecamVec2 source) {
    if (!usable_vec(source))
        return 0;
    return 1 - smootherstep(length(sub(source, camera->view.centre)) / camera->settings.shake.range);
}

static void turn_wheel(Sidecam *camera, const ManualInput *hand) {
    const SidecamSettings *settings = &camera->settings;
    const SidecamZoomState *state = &camera->state.zoom;
    // Turns that the bounds have ignored need not be turned back.
    const double widest =
        largest_scale(&camera->config, camera->state.follow.bounds, state->right) / state->automatic.value;
    const double zoom = pow(settings->manual.wheel_step, hand->wheel) /
                        (hand->wheel > 0 ? min(state->chosen, max(widest, 1)) : state->chosen);
    const Vec2 pivot = sidecam_screen_to_world(&camera->view, hand->cursor);
    sidecam__choose_zoom(&camera->state.zoom, clamp(zoom, settings->zoom.min, settings->zoom.max), &pivot);
}

// The stages are inlined, so that what they hand each other stays in registers.
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
__attribute__((flatten))
#endif
SidecamView
sidecam_update(Sidecam *camera, SidecamInput input) {
    SidecamState *state = &camera->state;
    SidecamConfig *config = &camera->config;
    const Subject *subject = &state->subject;
    SidecamRefusal refused =
        input.dt >= 0 && input.dt < INFINITY ? NULL : "dt must be finite and not negative";
    const double dt = !refused && input.dt >= SHORTEST_FRAME ? min(input.dt, LONGEST_FRAME) : 0;
    const Frame frame = {&input,         config,  &config->settings, dt, dt > 0 ? 1 / dt : 0,
                         !state->framed, &refused};

    sidecam__track_subject(&state->subject, &frame, &state->zoom);
    const Room room = sidecam__find_room(&state->room, &frame, subject);
    const SidecamSettings *own_settings = room.region ? room.region->settings : NULL;
    if ((own_settings || config->from_region) && !paused(&frame)) {
        const SidecamRefusal bad = sidecam__apply_region(config, &camera->settings, own_settings);
        refused = bad ? bad : refused;
    }
    const ManualInput hand = sidecam__read_manual(&state->manual, &frame);
    if (hand.wheel != 0 && !frame.fresh)
        turn_wheel(camera, &hand);
    const Cues cues = sidecam__sum_cues(&frame, subject->position);
    const Viewport viewport = sidecam__zoom(&state->zoom, &frame, subject, &room, &cues, hand.active);

    Goal chosen;
    const Goal *goal = NULL;
    if (subject->present) {
        SidecamGoalState scratch;
        chosen = sidecam__choose_goal(paused(&frame) ? (scratch = state->goal, &scratch) : &state->goal,
                                      &frame, subject, &viewport, &room, &cues, hand.cursor);
        goal = (hand.active || viewport.has_pivot) && !frame.fresh ? NULL : &chosen;
    }
    const bool reframed = config->changed || room.changed ||
                          (goal && (goal->changed || subject->replaced || !state->follow.following));
    const Vec2 position = state->follow.follower.position;
    Route route;
    sidecam__find_route(&state->route, &frame, subject, &viewport, &room, goal, position, reframed, &route);
    Limits limits;
    sidecam__limit_goal(&frame, subject, &viewport, &room, goal, &route, position, &limits);

    const bool placed = state->follow.placed;
    Planes planes;
    const FollowInput follow = {
        &frame, subject, &viewport, &room, &hand, goal, &route, &limits, reframed || route.changed};
    const Vec2 centre = sidecam__follow(&state->follow, &follow, &planes);

    const ShotResult shots = sidecam__update_shots(
        &state->shots, &frame, &room, (SidecamPose){centre, viewport.scale, viewport.roll}, state->started,
        frame.fresh || placed || state->follow.cut);
    const OutputInput output = {.pose = shots.pose,
                                .shake = sidecam__shake(&state->shake, &frame),
                                .room = state->follow.bounds,
                                .planes = shots.active || planes.count == 0 ? NULL : &planes,
                                .target = subject->present ? &subject->position : NULL,
                                .dt = dt,
                                .travels = shots.active || in_transition(&state->follow.transition),
                                .cut = shots.cut};
    SidecamView view;
    sidecam__output(&state->output, config, &output, &view);
    view.moved = !state->started || differs(&view, &camera->view);
    view.in_shot = shots.active;
    view.events = state->events | room.events | shots.events;
    state->events = 0;
    view.shot = state->shots.shot;
    view.finished_shot = state->shots.finished_shot;
    view.room = report_room(&state->room);
    view.refused = refused;

    // A change made during a pause is met by the first frame after it.
    if (!paused(&frame))
        config->changed = config->bounds_changed = false;
    config->resized = false;
    state->framed |= subject->present || placed || hand.active;
    state->started = true;
    state->cut = shots.cut;
    return camera->view = view;
}
