// What the lab's buttons, keys and dropped files do.
#include "core/clock.h"
#include "lab/parts.h"
#include "tuning/profile.h"

static void complain(Lab *lab, const Error *error, const char *consequence) {
    notice_error(&lab->notice, "%s\n%s", error->message, consequence);
    error_report(error, "snowfight");
}

void lab_set_open(Lab *lab, bool open) {
    lab->open = open;
    if (open)
        return;
    lab->dialog = DIALOG_NONE;
    lab->quitting = false;
    lab_set_mode(lab, MODE_LIVE);
    lab_set_comparing(lab, false);
    lab->pacer = (Pacer){0};
    playback_set_pace(&lab->playback, PACE_REAL);
    lab->pulled_back = false;
    lab->trials = trials_default();
}

// A view this high with y down or on whole pixels is in a game's pixels, and not a wish to see the whole
// level.
static bool is_in_pixels(const SidecamSettings *settings) {
    return settings->view.height > sidecam_setting_find("view.height")->usual_max &&
           (settings->view.y_down || settings->pixels.per_unit == 1);
}

// Undo, or a profile from a file, may have brought other units since the settings were converted.
double lab_scale_of(const Lab *lab, const SidecamSettings *settings) {
    const double size = settings->view.height / sidecam_default_settings().view.height;
    if (lab && fabs(log(size / lab->settings_scale)) < fabs(log(size)))
        return lab->settings_scale;
    return is_in_pixels(settings) ? size : 1;
}

void lab_convert_settings(Lab *lab, double view_height) {
    const double height = lab_draft(lab)->settings->view.height;
    const double scale = lab_scale_of(lab, lab_draft(lab)->settings);
    for (int side = 0; side <= lab->has_b; side++) {
        SidecamSettings *settings = lab->drafts[side].settings;
        const SidecamRefusal refusal = sidecam_convert_settings(
            settings, settings->view.height / height * view_height, settings->view.y_down);
        if (refusal)
            notice_error(&lab->notice, "The settings cannot be converted: %s", refusal);
    }
    lab->settings_scale = scale * lab_draft(lab)->settings->view.height / height;
}

void lab_set_y_down(Lab *lab, bool y_down) {
    for (int side = 0; side <= lab->has_b; side++)
        *lab->drafts[side].settings = settings_with_y(*lab->drafts[side].settings, y_down);
}

void lab_swap_takes(Lab *lab) {
    const Take take = lab->playback.take;
    lab->playback.take = lab->other_take;
    lab->other_take = take;
}

void lab_set_mode(Lab *lab, Mode mode) {
    if (mode == MODE_RECORDING) {
        if (!lab->playback.take.recorded)
            lab_swap_takes(lab);
        ARRAY_FREE(lab->playback.take.rows);
        lab->playback.take = (Take){.recorded = true};
        lab->take_bounds = box_empty();
    }
    lab->mode = mode == MODE_REPLAY && lab->playback.take.rows.count == 0 ? MODE_LIVE : mode;
    if (lab->mode == MODE_REPLAY)
        playback_restart(&lab->playback);
}

void lab_set_comparing(Lab *lab, bool comparing) {
    lab->comparing = comparing;
    lab->side = comparing ? SIDE_B : SIDE_A;
    if (!comparing)
        return;
    if (!lab->has_b) {
        lab->b_settings = *lab->drafts[SIDE_A].settings;
        draft_start(&lab->drafts[SIDE_B], &lab->b_settings, NULL);
        snprintf(lab->drafts[SIDE_B].source, sizeof lab->drafts[SIDE_B].source, "copy of A");
        lab->playback.foresight[SIDE_B] = lab->playback.foresight[SIDE_A];
        lab->has_b = true;
    }
    lab->live[SIDE_A].meter = (Meter){0};
    lab->live[SIDE_B] = lab->live[SIDE_A];
    lab->observers[SIDE_B] = lab->observers[SIDE_A];
}

// Whether the settings are still in the units that a named profile, such as pixel-art, came with.
static bool has_named_units(const Draft *draft) {
    SidecamSettings own = sidecam_default_settings();
    Error unused;
    return profile_named(draft->source) && profile_load(draft->source, &own, &unused) && is_in_pixels(&own) &&
           own.view.height == draft->settings->view.height;
}

static void set_height_in_pixels(SidecamSettings *settings, double height) {
    const double per_unit = settings->pixels.per_unit;
    sidecam_convert_settings(settings, height, settings->view.y_down);
    settings->pixels.per_unit = per_unit;
}

// A named profile takes the units of the user's game, if the lab knows of any.
void lab_load_profile(Lab *lab, const char *name_or_path) {
    Error error;
    Draft *draft = lab_draft(lab);
    const bool leaves_units = profile_named(name_or_path) && has_named_units(draft);
    const double scale = leaves_units ? 1 : lab_scale_of(lab, draft->settings);
    if (leaves_units)
        *draft->settings = settings_with_y(*draft->settings, false);
    if (!draft_load(draft, name_or_path, &error)) {
        complain(lab, &error, "The settings are as they were.");
        return;
    }
    SidecamSettings *settings = draft->settings;
    if (draft->is_file) {
        snprintf(lab->file, sizeof lab->file, "%s", draft->source);
        notice_news(&lab->notice, "Loaded %s. Edits to it apply as you save them.", path_leaf(draft->source));
    } else {
        if (!is_in_pixels(settings))
            sidecam_scale_settings(settings, scale);
        else if (scale != 1)
            set_height_in_pixels(settings, scale * sidecam_default_settings().view.height);
        draft->as_loaded = *settings;
        lab->notice = (Notice){0};
    }
    lab->settings_scale = is_in_pixels(settings) ? lab_scale_of(NULL, settings) : scale;
}

static void open_trace_or_ask(Lab *lab, const char *path) {
    Error error;
    if (lab_open_trace(lab, path, &(TraceFormat){0}, &error))
        return;
    if (lab->import.findings.doubt == DOUBT_NONE) {
        complain(lab, &error, "A profile ends in .ini, and any file but that or a map is read as a trace.");
        return;
    }
    lab->open = true;
    lab->dialog = DIALOG_IMPORT;
}

void lab_open_file(Lab *lab, const char *path) {
    if (file_kind(path) == FILE_PROFILE)
        lab_load_profile(lab, path);
    else if (file_kind(path) == FILE_MAP)
        snprintf(lab->picked_map, sizeof lab->picked_map, "%s", path);
    else
        open_trace_or_ask(lab, path);
}

static bool tell_of_saving(Lab *lab, bool saved, const char *path, const char *use, const Error *error) {
    char whole[PATH_CAPACITY];
    if (saved)
        notice_news(&lab->notice, "Saved %s\n%s", realpath(path, whole) ? whole : path, use);
    else
        complain(lab, error, "Nothing was saved.");
    return saved;
}

bool lab_save_profile(Lab *lab, int side, const char *path) {
    Error error;
    const bool saved = draft_save(&lab->drafts[side], path, &error);
    if (saved && side == lab->side)
        snprintf(lab->file, sizeof lab->file, "%s", lab->drafts[side].source);
    return tell_of_saving(lab, saved, path, "Use it with --profile. Edits to it apply as you save them.",
                          &error);
}

bool lab_save_recording(Lab *lab, const char *path) {
    Error error;
    if (!lab->playback.take.recorded) {
        lab_swap_takes(lab);
        lab_set_mode(lab, MODE_REPLAY);
    }
    const SidecamSettings settings = lab_replay_settings(lab, SIDE_A);
    const bool saved = take_save(&lab->playback.take, path, &settings,
                                 lab->playback.take.in_level ? lab->level : NULL, &error);
    return tell_of_saving(lab, saved, path, "Open it here, or give it to sidecam compare.", &error);
}

void lab_reload_profiles(Lab *lab) {
    for (int side = 0; side <= lab->has_b; side++) {
        Error error;
        if (draft_reload(&lab->drafts[side], clock_now(), &error)) {
            notice_news(&lab->notice, "Reloaded %s", path_leaf(lab->drafts[side].source));
        } else if (error.kind != ERROR_NONE) {
            complain(lab, &error, "The last good settings are kept.");
        }
    }
}
