#include "view/camera/triggers.h"

#include "view/model/space.h"

#include "map/convex.h"
#include "map/notes.h"
#include "map/properties.h"

#include <stdio.h>
#include <string.h>

typedef enum {
    EFFECT_NONE,
    EFFECT_LOOK,
    EFFECT_SHAKE,
    EFFECT_PAN,
    EFFECT_GROUP,
    EFFECT_SPLIT,
    EFFECT_QUERIES
} Effect;
static const char *const EFFECT_NAMES[] = {"none", "look", "shake", "pan", "group", "split", "queries", NULL};

// An id that the game's own shots and members do not use.
enum { TRIGGER_ID = 0x7819 };
static const double SPLIT_FADE = 0.8; // seconds
static const double LETTING_GO = 1;   // units outside its box, so that a border does not flicker
static const double SHAKE_INTERVAL = 1.3, PARTING_DISTANCE = 12, QUERIED_DEPTH = 20;

typedef struct {
    const SidecamSettingInfo *info;
    double value;
} Override;

typedef struct {
    const MapObject *object;
    ARRAY(Override) overrides;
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

// Tiled can store an enum as its name or as its number. NaN if it is none of them.
static double choice_index(const char *const *choices, const char *text) {
    for (int i = 0; choices[i]; i++)
        if (name_is_one_of(text, choices[i]) || text_number(text, NAN) == i)
            return i;
    return NAN;
}

static bool starts_with_section(const char *name) {
    const size_t length = strcspn(name, ".") + 1;
    for (size_t i = 0; i < sidecam_setting_count(); i++)
        if (strncmp(sidecam_setting_at(i)->name, name, length) == 0)
            return true;
    return false;
}

static void add_override(PropertyCheck *check, Trigger *trigger, Property property) {
    const SidecamSettingInfo *info = sidecam_setting_find(property.name);
    if (!info && !starts_with_section(property.name)) {
        notes_add(check->map->notes, NOTE_IGNORED, trigger->object->line,
                  "property \"%.60s\" of a camera_trigger, which is no camera setting", property.name);
        return;
    }
    if (!info) {
        property_refuse(check, trigger->object, property.name,
                        "no setting has that name: see `sidecam settings`");
        return;
    }
    const Properties only = {.items = &property, .count = 1};
    double value = property_number(&only, property.name, NAN);
    if (info->type == SIDECAM_SETTING_CHOICE)
        value = choice_index(info->choices, property.value);
    else if (info->type == SIDECAM_SETTING_SWITCH &&
             property_flag(&only, property.name, true) == property_flag(&only, property.name, false))
        value = property_flag(&only, property.name, false);
    SidecamSettings trial = sidecam_default_settings();
    const SidecamRefusal refusal = sidecam_setting_set(&trial, info, value);
    if (refusal)
        property_refuse(check, trigger->object, property.name, refusal);
    ARRAY_PUSH(trigger->overrides, (Override){info, value});
}

static Trigger read_trigger(PropertyCheck *check, const MapObject *object) {
    Trigger trigger = {.object = object, .target = object->centre};
    trigger.zoom = property_zoom(check, object);
    trigger.strength = property_between(check, object, "strength", 0.8, 0, 1);
    trigger.seconds = property_between(check, object, "seconds", 1, 0, 600);
    if (object->path.count)
        trigger.target = box_centre(outline_box(object->path.items, object->path.count));
    const double effect = choice_index(EFFECT_NAMES, property_text(&object->properties, "effect", "none"));
    if (isnan(effect))
        property_refuse(check, object, "effect",
                        "it must be none, look, shake, pan, group, split or queries");
    else
        trigger.effect = (Effect)effect;
    for (size_t i = 0; i < object->properties.count && !check->failed; i++)
        if (strchr(object->properties.items[i].name, '.'))
            add_override(check, &trigger, object->properties.items[i]);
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
    SidecamSettings changed = *settings;
    for (size_t i = 0; i < trigger->overrides.count; i++)
        sidecam_setting_set(&changed, trigger->overrides.items[i].info, trigger->overrides.items[i].value);
    // A map may calm the camera, but never undo the player's own wish for less motion.
    changed.comfort.motion = fmin(changed.comfort.motion, settings->comfort.motion);
    // Otherwise the view would scroll on for ever without someone who stopped.
    trigger->gave_up |= target_lost && scrolls(&changed);
    if (!trigger->gave_up && !sidecam_check_settings(&changed))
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

static void perform(Triggers *triggers, const Trigger *trigger, Sidecam *camera, SidecamInput *input) {
    const Vec2 toward = vec2_unit(vec2_sub(trigger->target, from_camera(input->target.position)));
    if (trigger->effect == EFFECT_LOOK && trigger->since == 0) {
        SidecamShot shot = sidecam_shot(TRIGGER_ID, to_camera(trigger->target));
        shot.zoom = trigger->zoom;
        sidecam_look_at(camera, shot, trigger->seconds);
    } else if (trigger->effect == EFFECT_SHAKE && fmod(trigger->since, SHAKE_INTERVAL) < input->dt) {
        sidecam_shake(camera, trigger->strength * sidecam_falloff(camera, to_camera(trigger->target)));
    } else if (trigger->effect == EFFECT_PAN && trigger->since < trigger->seconds && !input->manual.grabbed) {
        input->manual.push = to_camera(vec2_scale(toward, trigger->strength));
    } else if (trigger->effect == EFFECT_GROUP) {
        follow_group(triggers, trigger, input);
    } else if (trigger->effect == EFFECT_SPLIT) {
        aim_second_camera(triggers, trigger, input);
    }
    triggers->querying |= trigger->effect == EFFECT_QUERIES;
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
