#include "ffi.h"

#include "ffi_tables.h"

#include <math.h>
#include <string.h>

static const FfiEntry *find_entry(const FfiEntry *table, const char *name) {
    for (; table->name; table++)
        if (strcmp(table->name, name) == 0)
            return table;
    return NULL;
}

size_t sidecam_size_of(const char *name) {
    const FfiEntry *entry = find_entry(sidecam__layout, name);
    return entry ? entry->size : 0;
}

int sidecam_offset_of(const char *name) {
    const FfiEntry *entry = find_entry(sidecam__layout, name);
    return entry ? entry->value : -1;
}

int sidecam_constant(const char *name) {
    const FfiEntry *entry = find_entry(sidecam__constants, name);
    return entry ? entry->value : -1;
}

SidecamRefusal sidecam_set(Sidecam *camera, const char *name, double value) {
    const SidecamSettingInfo *info = sidecam_setting_find(name);
    if (!info)
        return "there is no setting of that name";
    SidecamSettings settings = camera->settings;
    const SidecamRefusal refusal = sidecam_setting_set(&settings, info, value);
    return refusal ? refusal : sidecam_configure(camera, &settings);
}

double sidecam_get(const Sidecam *camera, const char *name) {
    const SidecamSettingInfo *info = sidecam_setting_find(name);
    return info ? sidecam_setting_get(&camera->settings, info) : (double)NAN;
}
