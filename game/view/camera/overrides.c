#include "view/camera/overrides.h"

#include "map/notes.h"

#include <string.h>

static bool starts_with_section(const char *name) {
    const size_t length = strcspn(name, ".") + 1;
    for (size_t i = 0; i < sidecam_setting_count(); i++)
        if (strncmp(sidecam_setting_at(i)->name, name, length) == 0)
            return true;
    return false;
}

static void add_override(PropertyCheck *check, const MapObject *object, Overrides *overrides,
                         Property property) {
    const SidecamSettingInfo *info = sidecam_setting_find(property.name);
    if (!info && !starts_with_section(property.name)) {
        notes_add(check->map->notes, NOTE_IGNORED, object->line,
                  "property \"%.60s\" of a camera_trigger, which is no camera setting", property.name);
        return;
    }
    if (!info) {
        property_refuse(check, object, property.name, "no setting has that name: see `sidecam settings`");
        return;
    }
    const Properties only = {.items = &property, .count = 1};
    double value = property_number(&only, property.name, NAN);
    if (info->type == SIDECAM_SETTING_CHOICE)
        value = property_choice(info->choices, property.value);
    else if (info->type == SIDECAM_SETTING_SWITCH &&
             property_flag(&only, property.name, true) == property_flag(&only, property.name, false))
        value = property_flag(&only, property.name, false);
    SidecamSettings trial = sidecam_default_settings();
    const SidecamRefusal refusal = sidecam_setting_set(&trial, info, value);
    if (refusal)
        property_refuse(check, object, property.name, refusal);
    ARRAY_PUSH(*overrides, (Override){info, value});
}

Overrides overrides_read(PropertyCheck *check, const MapObject *object) {
    Overrides overrides = {0};
    for (size_t i = 0; i < object->properties.count && !check->failed; i++) {
        const Property property = object->properties.items[i];
        // On a region, a name that is nearly a setting's is the designer's own.
        if (object->kind == OBJECT_TRIGGER ? strchr(property.name, '.') != NULL
                                           : sidecam_setting_find(property.name) != NULL)
            add_override(check, object, &overrides, property);
    }
    return overrides;
}

SidecamSettings overrides_apply(const Overrides *overrides, const SidecamSettings *settings) {
    SidecamSettings changed = *settings;
    for (size_t i = 0; i < overrides->count; i++)
        sidecam_setting_set(&changed, overrides->items[i].info, overrides->items[i].value);
    // A map may calm the camera, but never undo the player's own wish for less motion.
    changed.comfort.motion = fmin(changed.comfort.motion, settings->comfort.motion);
    return sidecam_check_settings(&changed) ? *settings : changed;
}
