#include "view/camera/camera_property.h"

#include "map/properties.h"

#include <stdio.h>

void property_refuse(PropertyCheck *check, const MapObject *object, const char *name, const char *rule) {
    if (!check->failed)
        fail_at(check->error, check->map->name, object->line, "the property %.60s is \"%.40s\", but %s", name,
                property_text(&object->properties, name, ""), rule);
    check->failed = true;
}

double property_between(PropertyCheck *check, const MapObject *object, const char *name, double otherwise,
                        double low, double high) {
    if (!*property_text(&object->properties, name, ""))
        return otherwise;
    const double number = property_number(&object->properties, name, NAN);
    if (number >= low && number <= high)
        return number;
    char rule[80];
    snprintf(rule, sizeof rule, "it must be a number from %g to %g", low, high);
    property_refuse(check, object, name, rule);
    return otherwise;
}

double property_zoom(PropertyCheck *check, const MapObject *object) {
    return property_between(check, object, "zoom", 1, 0.05, 20);
}

double property_choice(const char *const *choices, const char *text) {
    for (int i = 0; choices[i]; i++)
        if (name_is_one_of(text, choices[i]) || text_number(text, NAN) == i)
            return i;
    return NAN;
}
