#include "lab/trials.h"

#include "core/memory.h"

#include <string.h>

#define HOLD_SECONDS 0.6

// Where the shots look, in view heights from the target.
static const struct {
    Vec2 place;
    double zoom;
} SHOTS[] = {{{1, 0.2}, 1}, {{0, 0}, 2}, {{-1, 0.2}, 1}};

Trials trials_default(void) {
    return (Trials){.quake = sidecam_quake(0.04, 0.6)};
}

static void start_shots(const Trials *trials, Sidecam *camera, Vec2 target, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const Vec2 centre = vec2_add(target, vec2_scale(SHOTS[i].place, camera->settings.view.height));
        SidecamShot shot = sidecam_shot((uint32_t)i + 1, (SidecamVec2){centre.x, centre.y});
        shot.zoom = SHOTS[i].zoom;
        shot.easing = trials->easing;
        shot.stays_in_room = trials->stays_in_room;
        (i == 0 ? sidecam_look_at : sidecam_look_next)(camera, shot, HOLD_SECONDS);
    }
}

SidecamInput trials_apply(const Trials *trials, Sidecam *camera, SidecamInput input, Vec2 target) {
    const double height = camera->settings.view.height;
    SidecamQuake quake = trials->quake;
    quake.distance *= height;
    if (trials->action == TRIAL_QUAKE)
        sidecam_add_quake(camera, quake);
    else if (trials->action != TRIAL_NOTHING)
        start_shots(trials, camera, target, trials->action == TRIAL_SHOT ? 1 : COUNT_OF(SHOTS));
    if (trials->aspect > 0)
        sidecam_set_aspect(camera, trials->aspect);
    if (trials->facing)
        input.target.facing = trials->facing;
    input.peek.x += trials->peek.x * height;
    input.peek.y += trials->peek.y * height;
    input.rumble = fmax(input.rumble, trials->rumble);
    return input;
}

void trials_note(Trials *trials, const SidecamView *view) {
    static const struct {
        SidecamEvent event;
        const char *text;
    } EVENTS[] = {{SIDECAM_EVENT_ROOM_CHANGE_ENDED, "A room change ended"},
                  {SIDECAM_EVENT_ROOM_CHANGE_STARTED, "A room change started"},
                  {SIDECAM_EVENT_SHOT_FINISHED, "A shot finished"},
                  {SIDECAM_EVENT_SHOT_ARRIVED, "A shot arrived"},
                  {SIDECAM_EVENT_FOLLOWING_RESUMED, "Following resumed"}};
    trials->action = TRIAL_NOTHING;
    for (size_t i = 0; i < COUNT_OF(EVENTS); i++)
        if (view->events & EVENTS[i].event) {
            memmove(trials->events + 1, trials->events, (TRIAL_MOST_EVENTS - 1) * sizeof *trials->events);
            trials->events[0] = EVENTS[i].text;
        }
}
