// The options that last between runs, in $XDG_CONFIG_HOME/snowfight/preferences.ini.
#pragma once

#include "app/bindings.h"
#include "core/file.h"
#include "render/renderer.h"

typedef struct {
    int volume; // per cent
    Quality quality;
    bool reduced_motion, fullscreen;
    Bindings bindings;
} Preferences;

Preferences preferences_default(void);
bool preferences_equal(const Preferences *a, const Preferences *b);

// False if the user has no home folder.
bool preferences_path(char path[PATH_CAPACITY]);
// With no file, gives the defaults. A damaged file gives the defaults and an error.
bool preferences_load(const char *path, Preferences *preferences, Error *error);
// Writes what differs between `before` and `after` into the file as it now is, and keeps the rest of it.
// Makes the folder if need be. Refuses to change a file that it cannot load.
bool preferences_save(const char *path, const Preferences *before, const Preferences *after, Error *error);
