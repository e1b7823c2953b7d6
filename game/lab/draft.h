// The settings being edited, with the profile that they came from and a way back from each change.
#pragma once

#include "lab/paths.h"
#include "tuning/camera_options.h"

enum { DRAFT_MOST_UNDOS = 32 };

typedef struct {
    SidecamSettings *settings;  // borrowed, and always valid
    char source[PATH_CAPACITY]; // a profile's name or file
    SidecamSettings as_loaded;

    bool is_file;
    FileWatch watch;
    const CameraOptions *overrides; // their --set options go on top of a reload, or NULL
    SidecamSettings base;           // under a reload: the defaults, unless set after draft_start()

    SidecamSettings history[DRAFT_MOST_UNDOS + 1]; // oldest first; the last is the present
    int undo_count;
} Draft;

// `settings` are already those of `options`, which may be NULL for the defaults.
void draft_start(Draft *draft, SidecamSettings *settings, const CameraOptions *options);

// These three leave the settings as they were when they fail.
SidecamRefusal draft_set(Draft *draft, const SidecamSettingInfo *info, double value);
// Which way y points belongs to the game, so it stays unless the profile says otherwise.
bool draft_load(Draft *draft, const char *name_or_path, Error *error);
// True if the file has changed and was read; false with error->kind set if it is now broken.
// Only what changed in the file is taken, so changes that are not yet saved stay.
bool draft_reload(Draft *draft, double now, Error *error);

// Whether the settings differ from their source by more than the followed point, which a key chooses.
bool draft_is_unsaved(const Draft *draft);
// Whether there is a file at `path` other than this draft's own.
bool draft_would_replace(const Draft *draft, const char *path);
// Keeps the file's comments, and an edit that has not been reloaded yet. From then on it is watched.
bool draft_save(Draft *draft, const char *path, Error *error);

// Ends a step of undo, if anything has changed. Call it whenever no drag is under way.
void draft_checkpoint(Draft *draft);
void draft_undo(Draft *draft);

bool settings_equal(const SidecamSettings *a, const SidecamSettings *b);
// The same on screen, for a game whose y points the given way.
SidecamSettings settings_with_y(SidecamSettings settings, bool y_down);
