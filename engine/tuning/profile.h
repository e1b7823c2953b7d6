// Profiles for the programs: the named ones that are built in, and writing settings out.
// The INI reader itself is <sidecam/profile.h>, which games can link too.
#pragma once

#include "core/embedded.h"
#include "core/error.h"

#include <sidecam/sidecam.h>
#include <stdio.h>

// The files of profiles/, such as "platformer.ini", with the default first.
extern const EmbeddedFile embedded_profiles[];

typedef struct {
    char name[32];     // "platformer"
    char summary[128]; // what it suits: its file's first line
} ProfileLabel;

ProfileLabel profile_label(const EmbeddedFile *profile);

// The built-in profile that `name_or_path` stands for, or NULL if it means a file. "./racer" and
// "racer.ini" are files, and "racer" is not.
const EmbeddedFile *profile_named(const char *name_or_path);

// Lays a named profile or a file over `settings`. A failure leaves them untouched.
bool profile_load(const char *name_or_path, SidecamSettings *settings, Error *error);

// Every setting with its help. Reading it back gives exactly `settings`.
void profile_write(FILE *stream, const SidecamSettings *settings);
// Makes the file give `settings`, whether it is laid over the defaults or over `base`. A new file lists every
// setting. In an old one only the values that differ change, and one that is no profile is left alone.
bool profile_save(const char *path, const SidecamSettings *settings, const SidecamSettings *base,
                  Error *error);

// " --set section.key=value" for each setting that differs from `before`.
void profile_write_changes(FILE *stream, const SidecamSettings *settings, const SidecamSettings *before);

// C statements that turn the defaults into `settings`. Free the result.
char *profile_as_code(const SidecamSettings *settings);

// The reference page, docs/settings.md.
void profile_write_reference(FILE *stream);
