// Reading, writing and checking settings through their table.
#include "settings_table.h"

#include "maths.h"

#include <assert.h>
#include <string.h>

_Static_assert(sizeof(SidecamLaw) == sizeof(int), "a choice is read and written as an int");

const SidecamSettingInfo *sidecam_setting_at(size_t index) {
    assert(index < sidecam_setting_count());
    return &sidecam__settings[index];
}

const SidecamSettingInfo *sidecam_setting_find(const char *name) {
    for (size_t i = 0; i < sidecam_setting_count(); i++)
        if (strcmp(sidecam__settings[i].name, name) == 0)
            return &sidecam__settings[i];
    return NULL;
}

double sidecam_setting_get(const SidecamSettings *settings, const SidecamSettingInfo *info) {
    const void *field = (const char *)settings + info->offset;
    switch (info->type) {
    case SIDECAM_SETTING_SWITCH:
        return *(const bool *)field;
    case SIDECAM_SETTING_CHOICE:
        return *(const int *)field;
    default:
        return *(const double *)field;
    }
}

static void store(SidecamSettings *settings, const SidecamSettingInfo *info, double value) {
    void *field = (char *)settings + info->offset;
    switch (info->type) {
    case SIDECAM_SETTING_SWITCH:
        *(bool *)field = value != 0;
        break;
    case SIDECAM_SETTING_CHOICE:
        *(int *)field = (int)value;
        break;
    default:
        *(double *)field = value;
    }
}

static bool accepts(const SidecamSettingInfo *info, double value) {
    const bool in_range = value >= info->min && value <= info->max;
    switch (info->type) {
    case SIDECAM_SETTING_NUMBER:
        return in_range;
    case SIDECAM_SETTING_LIMIT:
        return !isnan(value);
    default:
        return in_range && value == floor(value);
    }
}

SidecamRefusal sidecam_setting_set(SidecamSettings *settings, const SidecamSettingInfo *info, double value) {
    if (!accepts(info, value))
        return info->refusal;
    store(settings, info, value);
    return NULL;
}

SidecamSettings sidecam_default_settings(void) {
    SidecamSettings settings;
    memset(&settings, 0, sizeof settings);
    for (size_t i = 0; i < sidecam_setting_count(); i++)
        store(&settings, &sidecam__settings[i], sidecam__settings[i].default_value);
    return settings;
}

void sidecam_scale_settings(SidecamSettings *settings, double factor) {
    // The motion offset multiplies a distance, so it is no length itself.
    if (settings->offset.mode == SIDECAM_OFFSET_MOTION) {
        settings->offset.x /= factor;
        settings->offset.y /= factor;
    }
    for (size_t i = 0; i < sidecam_setting_count(); i++) {
        const SidecamSettingInfo *info = &sidecam__settings[i];
        store(settings, info, sidecam_setting_get(settings, info) * pow(factor, info->length_power));
    }
}

static SidecamAxisMode mirrored(SidecamAxisMode mode) {
    return mode == SIDECAM_AXIS_INCREASING   ? SIDECAM_AXIS_DECREASING
           : mode == SIDECAM_AXIS_DECREASING ? SIDECAM_AXIS_INCREASING
                                             : mode;
}

SidecamRefusal sidecam_convert_settings(SidecamSettings *settings, double view_height, bool y_down) {
    SidecamSettings converted = *settings;
    sidecam_scale_settings(&converted, view_height / settings->view.height);
    converted.view.height = view_height;
    if (y_down != settings->view.y_down) {
        converted.view.y_down = y_down;
        converted.view.roll = 0 - converted.view.roll;
        converted.bounds.top = isinf(converted.bounds.top) ? converted.bounds.top : 0 - converted.bounds.top;
        converted.bounds.bottom =
            isinf(converted.bounds.bottom) ? converted.bounds.bottom : 0 - converted.bounds.bottom;
        converted.axis.scroll_y = 0 - converted.axis.scroll_y;
        converted.axis.y = mirrored(converted.axis.y);
    }
    const SidecamRefusal refused = sidecam_check_settings(&converted);
    if (!refused)
        *settings = converted;
    return refused;
}

// Games write an open side as the largest number they have: INT_MAX, FLT_MAX or DBL_MAX.
static double open_or(double side, double open) {
    return !usable(side) || fabs(fabs(side) - INT32_MAX) <= 1 ? open : side;
}

SidecamBox sidecam__settings_bounds(const SidecamSettings *settings) {
    const double low_y = settings->view.y_down ? settings->bounds.top : settings->bounds.bottom;
    const double high_y = settings->view.y_down ? settings->bounds.bottom : settings->bounds.top;
    return (SidecamBox){{open_or(settings->bounds.left, -INFINITY), open_or(low_y, -INFINITY)},
                        {open_or(settings->bounds.right, INFINITY), open_or(high_y, INFINITY)}};
}

SidecamRefusal sidecam_check_settings(const SidecamSettings *settings) {
    for (size_t i = 0; i < sidecam_setting_count(); i++)
        if (!accepts(&sidecam__settings[i], sidecam_setting_get(settings, &sidecam__settings[i])))
            return sidecam__settings[i].refusal;
    const SidecamBox bounds = sidecam__settings_bounds(settings);
    if (bounds.min.x > bounds.max.x)
        return "bounds.left must not be right of bounds.right";
    if (bounds.min.y > bounds.max.y)
        return "bounds.bottom must not be above bounds.top (view.y_down says which way is up)";
    if (settings->group.min_zoom > settings->group.max_zoom)
        return "group.min_zoom must not be more than group.max_zoom";
    if (settings->zoom.min > settings->zoom.max)
        return "zoom.min must not be more than zoom.max";
    return NULL;
}

bool sidecam__settings_equal(const SidecamSettings *a, const SidecamSettings *b) {
    for (size_t i = 0; i < sidecam_setting_count(); i++)
        if (sidecam_setting_get(a, &sidecam__settings[i]) != sidecam_setting_get(b, &sidecam__settings[i]))
            return false;
    return true;
}
