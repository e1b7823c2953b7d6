#include "lab/draft.h"

#include "tuning/profile.h"

#include <string.h>
#include <strings.h>

bool settings_equal(const SidecamSettings *a, const SidecamSettings *b) {
    for (size_t i = 0; i < sidecam_setting_count(); i++)
        if (sidecam_setting_get(a, sidecam_setting_at(i)) != sidecam_setting_get(b, sidecam_setting_at(i)))
            return false;
    return true;
}

const char *path_leaf(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_has_extension(const char *path, const char *extension) {
    const char *own = strrchr(path_leaf(path), '.');
    return own && strcasecmp(own, extension) == 0;
}

static void take_source(Draft *draft, const char *source, bool is_file) {
    snprintf(draft->source, sizeof draft->source, "%s", source);
    draft->as_loaded = *draft->settings;
    draft->is_file = is_file;
    draft->written_here = false;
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

// Not on top of the present settings, so that a line taken out of a file takes its effect with it.
static bool apply(Draft *draft, SidecamSettings loaded, const CameraOptions *options, Error *error) {
    if (!camera_options_apply(options, &loaded, error))
        return false;
    *draft->settings = draft->as_loaded = loaded;
    return true;
}

bool draft_load(Draft *draft, const char *name_or_path, Error *error) {
    if (!apply(draft, sidecam_default_settings(), &(CameraOptions){.profile = name_or_path}, error))
        return false;
    take_source(draft, name_or_path, !profile_named(name_or_path));
    return true;
}

bool draft_reload(Draft *draft, double now, Error *error) {
    error->kind = ERROR_NONE;
    if (!draft->is_file || !file_watch_changed(&draft->watch, now))
        return false;
    draft->written_here = false;
    CameraOptions options = draft->overrides ? *draft->overrides : (CameraOptions){0};
    options.profile = draft->source;
    return apply(draft, draft->base, &options, error);
}

bool draft_would_destroy(const Draft *draft, const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 &&
           !(draft->written_here && strcmp(path, draft->source) == 0 && file_watch_is_current(&draft->watch));
}

bool draft_save(Draft *draft, const char *path, Error *error) {
    if (!profile_save(path, draft->settings, &draft->base, error))
        return false;
    take_source(draft, path, true);
    draft->written_here = true;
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
