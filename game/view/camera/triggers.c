#include "view/camera/triggers.h"

#include "view/camera/overrides.h"
#include "view/model/space.h"

#include "map/convex.h"

#include <stdio.h>

typedef enum {
    EFFECT_NONE,
    EFFECT_LOOK,
    EFFECT_SHAKE,
    EFFECT_PAN,
    EFFECT_GROUP,
    EFFECT_SPLIT,
    EFFECT_QUERIES,
    EFFECT_SEQUENCE,
    EFFECT_QUAKES,
    EFFECT_RUMBLE,
    EFFECT_PEEK,
    EFFECT_FACING,
    EFFECT_CLIMB,
} Effect;
static const char *const EFFECT_NAMES[] = {"none",  "look",    "shake",    "pan",    "group",
                                           "split", "queries", "sequence", "quakes", "rumble",
                                           "peek",  "facing",  "climb",    NULL};

// An id that the game's own shots and members do not use.
enum { TRIGGER_ID = 0x7819 };
static const double SPLIT_FADE = 0.8; // seconds
static const double LETTING_GO = 1;   // units outside its box, so that a border does not flicker
static const double SHAKE_INTERVAL = 1.3, SWAY_FREQUENCY = 1.5, PARTING_DISTANCE = 12, QUERIED_DEPTH = 20;

typedef struct {
    const MapObject *object;
    Overrides overrides;
    Effect effect;
    double zoom, strength, seconds;
    Vec2 target;
    bool inside;
    bool gave_up; // its scrolling left the target behind
    double since; // seconds since the target came in
} Trigger;

struct Triggers {
    ARRAY(Trigger) list;
    SidecamMember members[2];
    bool querying, splitting;
    double split_share; // fades once the trigger is left, as the second camera may not have caught up
    char caption[160];
    Sidecam second; // follows the other half of a split screen
    SidecamInput second_input;
    SidecamSplit split, shown;
};

static Trigger read_trigger(PropertyCheck *check, const MapObject *object) {
    Trigger trigger = {.object = object, .target = object->centre};
    trigger.zoom = property_zoom(check, object);
    trigger.strength = property_between(check, object, "strength", 0.8, 0, 1);
    trigger.seconds = property_between(check, object, "seconds", 1, 0, 600);
    if (object->path.count)
        trigger.target = box_centre(outline_box(object->path.items, object->path.count));
    const double effect = property_choice(EFFECT_NAMES, property_text(&object->properties, "effect", "none"));
    if (isnan(effect))
        property_refuse(check, object, "effect",
                        "it must be none, look, shake, pan, group, split, queries, sequence, quakes, rumble, "
                        "peek, facing or climb");
    else
        trigger.effect = (Effect)effect;
    trigger.overrides = overrides_read(check, object);
    return trigger;
}

Triggers *triggers_new(PropertyCheck *check) {
    Triggers *triggers = memory_new(1, sizeof *triggers);
    for (const MapObject *each = NULL; (each = map_next_object(check->map, OBJECT_TRIGGER, each));)
        ARRAY_PUSH(triggers->list, read_trigger(check, each));
    return triggers;
}

void triggers_free(Triggers *triggers) {
    for (size_t i = 0; i < triggers->list.count; i++)
        ARRAY_FREE(triggers->list.items[i].overrides);
    ARRAY_FREE(triggers->list);
    free(triggers);
}

static bool scrolls(const SidecamSettings *settings) {
    return settings->axis.x == SIDECAM_AXIS_SCROLL || settings->axis.y == SIDECAM_AXIS_SCROLL;
}

static bool sees(const Sidecam *camera, Vec2 position) {
    const SidecamBox seen = sidecam_visible(&camera->view, 0);
    return box_contains((Box){from_camera(seen.min), from_camera(seen.max)}, position);
}

static void override_settings(Trigger *trigger, SidecamSettings *settings, bool target_lost) {
    const SidecamSettings changed = overrides_apply(&trigger->overrides, settings);
    // Otherwise the view would scroll on for ever without someone who stopped.
    trigger->gave_up |= target_lost && scrolls(&changed);
    if (!trigger->gave_up)
        *settings = changed;
}

static void follow_group(Triggers *triggers, const Trigger *trigger, SidecamInput *input) {
    triggers->members[0] = sidecam_member(TRIGGER_ID, input->target.position);
    triggers->members[1] = sidecam_member(TRIGGER_ID + 1, to_camera(trigger->target));
    triggers->members[0].size = triggers->members[1].size = input->target.size;
    input->follow = SIDECAM_FOLLOW_GROUP;
    input->members = triggers->members;
    input->member_count = COUNT_OF(triggers->members);
}

// At the trigger's sides the second camera follows the target too, so the screen parts and merges smoothly.
static void aim_second_camera(Triggers *triggers, const Trigger *trigger, const SidecamInput *input) {
    const Vec2 position = from_camera(input->target.position);
    const Box box = trigger->object->box;
    const double depth = clamp(fmin(position.x - box.min.x, box.max.x - position.x) / PARTING_DISTANCE, 0, 1);
    triggers->second_input.target.has_velocity = input->target.has_velocity && depth == 0;
    triggers->second_input.target.position =
        to_camera(vec2_mix(position, trigger->target, smooth_step(0, 1, depth)));
    triggers->splitting = true;
}

static void start_looks(const Trigger *trigger, Sidecam *camera) {
    const Points *path = &trigger->object->path;
    const bool several = trigger->effect == EFFECT_SEQUENCE && path->count > 0;
    for (size_t i = 0; i < (several ? path->count : 1); i++) {
        SidecamShot shot =
            sidecam_shot(TRIGGER_ID + (uint32_t)i, to_camera(several ? path->items[i] : trigger->target));
        shot.zoom = trigger->zoom;
        shot.stays_in_room = trigger->effect == EFFECT_SEQUENCE;
        (i == 0 ? sidecam_look_at : sidecam_look_next)(camera, shot, trigger->seconds);
    }
}

// A slow sway along the line to the target, and quick knocks across it.
static void start_quakes(const Trigger *trigger, Sidecam *camera, Vec2 toward, double dt) {
    SidecamQuake sway = sidecam_quake(2 * trigger->strength, 2 * SHAKE_INTERVAL),
                 knock = sidecam_quake(trigger->strength / 2, 0.4);
    sway.frequency = SWAY_FREQUENCY;
    sway.direction = to_camera(toward);
    knock.direction = (SidecamVec2){-toward.y, toward.x};
    if (fmod(trigger->since, sway.time) < dt)
        sidecam_add_quake(camera, sway);
    if (fmod(trigger->since, SHAKE_INTERVAL) < dt)
        sidecam_add_quake(camera, knock);
}

static void perform(Triggers *triggers, const Trigger *trigger, Sidecam *camera, SidecamInput *input) {
    const Vec2 toward = vec2_unit(vec2_sub(trigger->target, from_camera(input->target.position)));
    const double felt = trigger->strength * sidecam_falloff(camera, to_camera(trigger->target));
    switch (trigger->effect) {
    case EFFECT_NONE:
        break;
    case EFFECT_LOOK:
    case EFFECT_SEQUENCE:
        if (trigger->since == 0)
            start_looks(trigger, camera);
        break;
    case EFFECT_SHAKE:
        if (fmod(trigger->since, SHAKE_INTERVAL) < input->dt)
            sidecam_shake(camera, felt);
        break;
    case EFFECT_QUAKES:
        start_quakes(trigger, camera, toward, input->dt);
        break;
    case EFFECT_RUMBLE:
        input->rumble = fmax(input->rumble, felt);
        break;
    case EFFECT_PAN:
        if (trigger->since < trigger->seconds && !input->manual.grabbed)
            input->manual.push = to_camera(vec2_scale(toward, trigger->strength));
        break;
    case EFFECT_PEEK:
        if (trigger->since < trigger->seconds)
            input->peek = to_camera(vec2_scale(toward, trigger->strength * PEEK_DISTANCE));
        break;
    case EFFECT_FACING:
        input->target.facing = cos(radians(input->target.angle)) < 0 ? -1 : 1;
        break;
    case EFFECT_CLIMB:
        input->target.airborne = true;
        break;
    case EFFECT_GROUP:
        follow_group(triggers, trigger, input);
        break;
    case EFFECT_SPLIT:
        aim_second_camera(triggers, trigger, input);
        break;
    case EFFECT_QUERIES:
        triggers->querying = true;
        break;
    }
}

void triggers_act(Triggers *triggers, Sidecam *camera, SidecamSettings *settings, SidecamInput *input) {
    const Vec2 position = from_camera(input->target.position);
    const bool following = input->follow == SIDECAM_FOLLOW_TARGET;
    triggers->second_input = *input;
    triggers->querying = triggers->splitting = false;
    for (size_t i = 0; i < triggers->list.count; i++) {
        Trigger *trigger = &triggers->list.items[i];
        const bool lingers = trigger->inside && !box_contains(trigger->object->box, position) &&
                             box_contains(box_grow(trigger->object->box, LETTING_GO), position);
        trigger->inside = following && (lingers || map_object_contains(trigger->object, position));
        if (!trigger->inside) {
            trigger->since = 0;
            trigger->gave_up = false;
            continue;
        }
        override_settings(trigger, settings, trigger->since > 0 && !sees(camera, position));
        perform(triggers, trigger, camera, input);
        trigger->since += input->dt;
    }
}

const SidecamSplit *triggers_split(Triggers *triggers, const Sidecam *camera) {
    const bool under_way = triggers->split_share > 0;
    triggers->split_share =
        triggers->splitting ? 1 : triggers->split_share - triggers->second_input.dt / SPLIT_FADE;
    if (triggers->split_share <= 0)
        return NULL;
    if (under_way) {
        sidecam_configure(&triggers->second, &camera->settings);
        sidecam_update(&triggers->second, triggers->second_input);
    } else {
        triggers->second = *camera;
        triggers->split = (SidecamSplit){0};
    }
    sidecam_split(&triggers->split, camera, &triggers->second, triggers->second_input.dt,
                  triggers->second_input.level);
    const double share = smooth_step(0, 1, triggers->split_share);
    triggers->shown = triggers->split;
    triggers->shown.apart *= share;
    for (size_t i = 0; i < COUNT_OF(triggers->shown.views); i++) {
        SidecamVec2 *centre = &triggers->shown.views[i].centre;
        *centre = to_camera(vec2_mix(from_camera(camera->view.centre), from_camera(*centre), share));
    }
    return &triggers->shown;
}

const char *triggers_caption(Triggers *triggers, const SidecamView *view) {
    if (!triggers->querying)
        return NULL;
    const SidecamBox near = sidecam_visible(view, 0), far = sidecam_visible(view, QUERIED_DEPTH);
    snprintf(triggers->caption, sizeof triggers->caption, "Sees x %.0f to %.0f; at depth %g, %.0f to %.0f%s",
             near.min.x, near.max.x, QUERIED_DEPTH, far.min.x, far.max.x,
             view->touching ? "; at a bound" : "");
    return triggers->caption;
}
