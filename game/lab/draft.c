#include "lab/draft.h"

#include "tuning/profile.h"

#include <string.h>

bool settings_equal(const SidecamSettings *a, const SidecamSettings *b) {
    for (size_t i = 0; i < sidecam_setting_count(); i++)
        if (sidecam_setting_get(a, sidecam_setting_at(i)) != sidecam_setting_get(b, sidecam_setting_at(i)))
            return false;
    return true;
}

SidecamSettings settings_with_y(SidecamSettings settings, bool y_down) {
    sidecam_convert_settings(&settings, settings.view.height, y_down);
    return settings;
}

static void take_source(Draft *draft, const char *source, bool is_file) {
    snprintf(draft->source, sizeof draft->source, "%s", source);
    draft->as_loaded = *draft->settings;
    draft->is_file = is_file;
    draft->overrides = NULL;
    draft->base = sidecam_default_settings();
    if (is_file)
        file_watch_start(&draft->watch, source);
}

void draft_start(Draft *draft, SidecamSettings *settings, const CameraOptions *options) {
    *draft = (Draft){.settings = settings, .history[0] = *settings};
    const char *profile = options ? options->profile : NULL;
    take_source(draft, profile ? profile : profile_label(embedded_profiles).name,
                profile && !profile_named(profile));
    draft->overrides = options;
}

SidecamRefusal draft_set(Draft *draft, const SidecamSettingInfo *info, double value) {
    SidecamSettings changed = *draft->settings;
    SidecamRefusal refusal = sidecam_setting_set(&changed, info, value);
    if (!refusal)
        refusal = sidecam_check_settings(&changed);
    if (!refusal)
        *draft->settings = changed;
    return refusal;
}

bool draft_load(Draft *draft, const char *name_or_path, Error *error) {
    const bool y_down = draft->settings->view.y_down, is_file = !profile_named(name_or_path);
    const SidecamSettings base = settings_with_y(sidecam_default_settings(), y_down && is_file);
    SidecamSettings loaded = base;
    if (!camera_options_apply(&(CameraOptions){.profile = name_or_path}, &loaded, error))
        return false;
    *draft->settings = y_down && !is_file ? settings_with_y(loaded, true) : loaded;
    take_source(draft, name_or_path, is_file);
    draft->base = base;
    return true;
}

// The file is laid over the base, so that a line taken out of it takes its effect with it.
static bool take_edits(Draft *draft, Error *error) {
    CameraOptions options = draft->overrides ? *draft->overrides : (CameraOptions){0};
    options.profile = draft->source;
    SidecamSettings loaded = draft->base, merged = *draft->settings;
    if (!camera_options_apply(&options, &loaded, error))
        return false;
    for (size_t i = 0; i < sidecam_setting_count(); i++) {
        const SidecamSettingInfo *info = sidecam_setting_at(i);
        if (sidecam_setting_get(&loaded, info) != sidecam_setting_get(&draft->as_loaded, info))
            sidecam_setting_set(&merged, info, sidecam_setting_get(&loaded, info));
    }
    *draft->settings = sidecam_check_settings(&merged) ? loaded : merged;
    draft->as_loaded = loaded;
    return true;
}

bool draft_reload(Draft *draft, double now, Error *error) {
    error->kind = ERROR_NONE;
    return draft->is_file && file_watch_changed(&draft->watch, now) && take_edits(draft, error);
}

bool draft_is_unsaved(const Draft *draft) {
    SidecamSettings settings = *draft->settings;
    settings.target.point = draft->as_loaded.target.point;
    return !settings_equal(&settings, &draft->as_loaded);
}

static bool is_own_file(const Draft *draft, const char *path) {
    return draft->is_file && file_is_same(path, draft->source);
}

bool draft_would_replace(const Draft *draft, const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && !is_own_file(draft, path);
}

bool draft_save(Draft *draft, const char *path, Error *error) {
    struct stat status;
    const bool edited =
        is_own_file(draft, path) && stat(path, &status) == 0 && !file_watch_is_current(&draft->watch);
    if ((edited && !take_edits(draft, error)) || !profile_save(path, draft->settings, &draft->base, error))
        return false;
    take_source(draft, path, true);
    return true;
}

void draft_checkpoint(Draft *draft) {
    if (settings_equal(draft->settings, &draft->history[draft->undo_count]))
        return;
    if (draft->undo_count == DRAFT_MOST_UNDOS)
        memmove(draft->history, draft->history + 1, (size_t)draft->undo_count-- * sizeof *draft->history);
    draft->history[++draft->undo_count] = *draft->settings;
}

void draft_undo(Draft *draft) {
    draft_checkpoint(draft);
    if (draft->undo_count > 0)
        *draft->settings = draft->history[--draft->undo_count];
}
