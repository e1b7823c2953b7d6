// An INI file that a person may have written. Changing a value keeps all else as it is: comments, order,
// spelling and line endings.
#pragma once

#include "core/error.h"

#include <entries.h>

typedef struct {
    const char *path; // borrowed
    char *text;
    size_t size;
} IniFile;

// A file that does not exist, or a device, is read as empty. On success, release it with free(file.text).
bool ini_file_read(IniFile *file, const char *path, Error *error);
// Hands over each `key = value` in turn.
bool ini_file_entries(const IniFile *file, IniHandler handler, void *context, Error *error);
// Changes the line that decides "section.key", or else adds one to its section. The text must be well formed.
void ini_file_set(IniFile *file, const char *name, const char *value);
// Replaces the file only once the new one is whole.
bool ini_file_write(const IniFile *file, Error *error);
